pack: database.stores
title: Warehouses and other stores, through their own commands
rules:
  - name: drop-dataset
    severity: critical
    reason: This deletes a whole dataset, database or bucket with all of its data.
    alternative: bq ls DATASET
    match:
      - {program: bq, subcommand: rm, options: -r}
      - {program: snow, subcommand: object drop database|schema}
      - {program: influx, subcommand: bucket|org delete}
      - {program: databricks, subcommand: catalogs|schemas delete}
    examples: {match: [bq rm -r -f sales, influx bucket delete -n metrics], pass: [bq ls sales, influx bucket list]}
  - name: drop-data
    severity: high
    reason: This deletes a table or a range of data, or replaces its contents.
    alternative: bq cp DATASET.TABLE DATASET.TABLE_backup
    match:
      - {program: bq, subcommand: rm|truncate, without: -r}
      - {program: bq, subcommand: load, options: --replace}
      - {program: snow, subcommand: object drop table}
      - {program: influx, subcommand: delete}
      - {program: databricks, subcommand: tables|volumes delete}
      - {program: etcdctl, subcommand: del, options: --prefix|--from-key}
    examples: {match: [bq rm -f -t sales.orders, etcdctl del --prefix /], pass: [bq show sales.orders, etcdctl del key]}
  - name: dbt-full-refresh
    severity: medium
    reason: Incremental models are rebuilt, and lose the rows that their sources no longer have.
    alternative: dbt ls --select config.materialized:incremental
    match: {program: dbt, subcommand: run|build|seed, options: --full-refresh|-f}
    examples: {match: [dbt run --full-refresh], pass: [dbt run]}
