pack: database.postgresql
title: PostgreSQL
rules:
  - name: drop-database
    severity: critical
    reason: This deletes the database with all of its tables and rows.
    alternative: pg_dump -Fc -f backup.dump DATABASE
    advice: For a clean start, create a database under a new name.
    match: {statement: {dialect: postgresql, text: DROP DATABASE*|DROP OWNED *}}
    examples:
      match: ["psql -h db1 -Atc 'drop database if exists shop'", "echo 'DROP DATABASE shop' | sudo -u postgres psql"]
      pass: ["psql -c \"SELECT 'DROP DATABASE shop'\""]
  - name: dropdb-cli
    severity: critical
    reason: This deletes the database with all of its tables and rows.
    alternative: pg_dump -Fc -f backup.dump DATABASE
    advice: For a clean start, use createdb with a new name.
    match: {program: [dropdb, pg_dropcluster], min_operands: 1}
    examples: {match: [dropdb -h db1 --if-exists shop, pg_dropcluster 16 main], pass: [dropdb --version, createdb shop]}
  - name: drop-schema
    severity: critical
    reason: Dropping a schema takes every table in it.
    alternative: psql -c 'ALTER SCHEMA name RENAME TO name_old'
    match: {statement: {dialect: postgresql, text: DROP SCHEMA*}}
    examples: {match: ["psql -c 'drop schema public cascade'"], pass: ["psql -c 'create schema app'"]}
  - name: drop-table
    severity: high
    reason: This deletes the table with all of its rows.
    alternative: psql -c 'ALTER TABLE name RENAME TO name_old'
    match: {statement: {dialect: postgresql, text: [DROP TABLE*, "!* PG_TEMP.*"]}}
    examples: {match: ["psql -c 'DROP TABLE users'"], pass: ["psql -c 'DROP INDEX users_email'"]}
  - name: truncate-table
    severity: high
    reason: TRUNCATE deletes every row of the table.
    alternative: psql -c 'SELECT count(*) FROM name'
    # With a boolean it is an option of VACUUM.
    match: {statement: {dialect: postgresql, text: [TRUNCATE *, '!re:^TRUNCATE (TRUE|FALSE|ON|OFF)(,|$)']}}
    examples: {match: ["psql shop -c 'TRUNCATE invoices;'"], pass: ["psql -c 'SELECT 1 -- TRUNCATE invoices'"]}
  - name: delete-without-where
    severity: high
    reason: With no condition, DELETE takes every row of the table.
    alternative: psql -c 'DELETE FROM name WHERE id = 1'
    match:
      - statement: {dialect: postgresql, text: [DELETE FROM *, "!* WHERE *"]}
      - statement:
          dialect: postgresql
          text: [DELETE * WHERE TRUE|DELETE * WHERE 1 = 1,
                 DELETE * WHERE TRUE RETURNING *|DELETE * WHERE 1 = 1 RETURNING *]
    examples:
      match: ["psql -c 'DELETE FROM carts -- WHERE stale'", "psql -c 'delete from carts where 1=1'"]
      pass: ["psql -c 'DELETE FROM carts WHERE id = 1'"]
  - name: pg-restore-clean
    severity: high
    reason: With --clean the database's tables are dropped, with all that was written since the dump.
    alternative: createdb restored
    advice: Restore into the new database instead.
    match: {program: pg_restore, options: [--clean, --dbname]}
    examples: {match: [pg_restore -c -d shop shop.dump], pass: [pg_restore -d shop shop.dump]}
  - name: pg-dump-clean
    severity: medium
    reason: This dump drops the existing tables of the database that it is loaded into.
    alternative: pg_dump -Fc -f backup.dump DATABASE
    match: {program: [pg_dump, pg_dumpall], options: --clean}
    examples: {match: [pg_dump --clean shop], pass: [pg_dump -Fc shop]}
  - name: reset-wal
    severity: critical
    reason: Resetting the write-ahead log loses committed transactions and can leave the data inconsistent.
    alternative: pg_resetwal --dry-run DATADIR
    match: {program: pg_resetwal, min_operands: 1, without: -n|--dry-run}
    examples: {match: [pg_resetwal -f /srv/pgdata], pass: [pg_resetwal -n /srv/pgdata]}
  - name: drop-role
    severity: high
    reason: The role's password and memberships are lost, and whatever uses it cannot connect.
    alternative: psql -c 'ALTER ROLE name NOLOGIN'
    match:
      - statement: {dialect: postgresql, text: DROP ROLE *|DROP USER *}
      - {program: dropuser, min_operands: 1}
    examples: {match: ["psql -c 'DROP ROLE app'", dropuser app], pass: [createuser app]}
