pack: database.stores
title: Warehouses and other stores, through their own commands
rules:
  - name: drop-dataset
    severity: critical
    reason: This deletes a whole dataset, database or bucket with all of its data.
    alternative: [bq ls DATASET, snow object list table --in database NAME, influx backup FOLDER,
                  databricks tables list CATALOG SCHEMA]
    match:
      - {program: bq, subcommand: rm, options: -r}
      - {program: snow, subcommand: object drop database|schema}
      - {program: influx, subcommand: bucket|org delete}
      - {program: databricks, subcommand: catalogs|schemas delete}
    examples: {match: [bq rm -r -f sales, influx bucket delete -n metrics], pass: [bq ls sales, influx bucket list]}
  - name: drop-data
    severity: high
    reason: This deletes a table or a range of data, or replaces its contents.
    alternative: [bq cp DATASET.TABLE DATASET.TABLE_backup, snow object describe table NAME, influx backup FOLDER,
                  databricks tables get NAME, etcdctl get --prefix --keys-only PREFIX,
                  cypher-shell 'MATCH (n) RETURN count(n)']
    match:
      - {program: bq, subcommand: rm|truncate, without: -r}
      - {program: bq, subcommand: load, options: --replace}
      - {program: snow, subcommand: object drop table}
      - {program: influx, subcommand: delete}
      - {program: databricks, subcommand: tables|volumes delete}
      - {program: etcdctl, subcommand: del, options: --prefix|--from-key}
      - program: cypher-shell
        any: [{argument: &every-node 're:(?i)match\s*\(\w+\)\s*detach\s+delete'}, {input: *every-node}]
    examples:
      match: [bq rm -f -t sales.orders, etcdctl del --prefix /, cypher-shell 'MATCH (n) DETACH DELETE n']
      pass: [bq show sales.orders, etcdctl del key, cypher-shell 'MATCH (n) WHERE n.id = 1 DETACH DELETE n']
  - name: api-drop
    severity: critical
    reason: This deletes a whole database, collection or index with all of its data.
    alternative: curl URL
    advice: A GET of the same URL shows what it holds.
    match:
      - request: {method: DELETE, host: "*:5984|couchdb*|$couch*", path: ["/[a-z]*", "!/*/?*"]}
      - request: {method: DELETE, host: "*:6333|*qdrant*", path: ["/collections/?*", "!/collections/*/?*"]}
      - request: {method: DELETE, host: "*weaviate*", path: ["/v1/schema/?*", "!/v1/schema/*/?*"]}
      - request: {method: DELETE, host: api.pinecone.io, path: "/indexes/?*"}
    examples:
      match: ["curl -X DELETE localhost:5984/orders", "curl -X DELETE localhost:6333/collections/docs"]
      pass: ["curl -X DELETE localhost:5984/orders/17", "curl localhost:6333/collections/docs"]
  - name: dbt-full-refresh
    severity: medium
    reason: Incremental models are rebuilt, and lose the rows that their sources no longer have.
    alternative: dbt ls --select config.materialized:incremental
    match: {program: dbt, subcommand: run|build|seed, options: --full-refresh|-f}
    examples: {match: [dbt run --full-refresh], pass: [dbt run]}
