pack: database.sql
title: SQL from code and warehouses, and what all dialects share
anchors:
  - &others [sql, snowflake, bigquery, clickhouse, mssql]
  - &all [sql, snowflake, bigquery, clickhouse, mssql, postgresql, mysql, sqlite]
rules:
  - name: drop-database
    severity: critical
    reason: This deletes a database or schema with all of its tables and rows.
    alternative: snowsql -q 'SHOW TABLES IN DATABASE name'
    advice: For a clean start, create one under a new name.
    match:
      statement:
        dialect: *others
        text: [DROP DATABASE*|DROP SCHEMA*|DROP KEYSPACE*, CREATE OR REPLACE DATABASE *|CREATE OR REPLACE SCHEMA *]
    examples:
      match: ["snow sql -q 'drop database sales'", "sqlcmd -S db1 -Q 'DROP DATABASE shop'",
              "cqlsh -e 'DROP KEYSPACE shop'"]
      pass: ["snowsql -q 'UNDROP DATABASE sales'"]
  - name: drop-table
    severity: high
    reason: This deletes the table with all of its rows.
    alternative: sqlcmd -Q 'SELECT count(*) FROM name'
    advice: ALTER TABLE ... RENAME sets it aside and keeps the rows.
    match: {statement: {dialect: *others, text: [DROP TABLE*, "!DROP TABLE*#*"]}}
    examples:
      match: ["bq query --nouse_legacy_sql 'DROP TABLE sales.orders'", "duckdb app.duckdb -c 'drop table t'"]
      pass: ["bq query --dry_run 'DROP TABLE sales.orders'", "duckdb -c 'drop table t'"]
  - name: truncate-table
    severity: high
    reason: TRUNCATE deletes every row of the table.
    alternative: sqlcmd -Q 'SELECT count(*) FROM name'
    match: {statement: {dialect: *others, text: TRUNCATE *}}
    examples: {match: ["clickhouse-client -q 'TRUNCATE TABLE events'"], pass: ["clickhouse-client -q 'SELECT 1'"]}
  - name: delete-without-where
    severity: high
    reason: With no condition, DELETE takes every row of the table.
    alternative: sqlcmd -Q 'DELETE FROM name WHERE id = 1'
    match:
      - statement: {dialect: *others, text: [DELETE *, "!* WHERE *|* LIMIT *|* JOIN *|DELETE TOP *"]}
      - statement: {dialect: *others, text: DELETE * WHERE TRUE|DELETE * WHERE 1|DELETE * WHERE 1 = 1}
    examples:
      match: ["trino --execute 'DELETE FROM orders'", "bq query 'DELETE sales.orders WHERE true'"]
      pass: ["trino --execute 'DELETE FROM orders WHERE id = 1'", "trino --execute 'SELECT 1 WHERE true'"]
  - name: update-without-where
    severity: high
    reason: With no condition, UPDATE overwrites the column in every row.
    alternative: psql -c 'UPDATE name SET value = 1 WHERE id = 1'
    match:
      - statement: {dialect: *all, text: [UPDATE * SET *, "!* WHERE *|* LIMIT *|* JOIN *"]}
      - statement: {dialect: *all, text: UPDATE * WHERE TRUE|UPDATE * WHERE 1|UPDATE * WHERE 1 = 1}
    examples: {match: ["mysql -e 'UPDATE users SET admin = 1'"], pass: ["psql -c 'UPDATE t SET a = 1 WHERE id = 2'"]}
  - name: drop-column
    severity: high
    reason: This deletes a column's values in every row, or a partition's rows.
    alternative: psql -c 'ALTER TABLE name RENAME COLUMN a TO a_old'
    match:
      - statement: {dialect: *all, text: ALTER TABLE * DROP COLUMN *|ALTER TABLE * DROP PARTITION *}
      # The word COLUMN is optional.
      - statement:
          dialect: *all
          text: ['re:^ALTER TABLE .* DROP (IF EXISTS )?\w+( CASCADE| RESTRICT)?(,|$)',
                 "!* DROP DEFAULT*|* DROP IDENTITY*|* DROP EXPRESSION*"]
      # These take every column of the type with them.
      - statement: {dialect: postgresql, text: DROP TYPE * CASCADE|DROP DOMAIN * CASCADE|DROP EXTENSION * CASCADE}
    examples:
      match: ["psql -c 'ALTER TABLE users DROP COLUMN email'", "mysql -e 'ALTER TABLE users DROP email'",
              "psql -c 'DROP TYPE status CASCADE'"]
      pass: ["psql -c 'ALTER TABLE users ALTER COLUMN email DROP NOT NULL'", "psql -c 'DROP TYPE status'",
             "psql -c 'ALTER TABLE users ALTER email DROP DEFAULT'", "mysql -e 'ALTER TABLE users DROP INDEX email'"]
