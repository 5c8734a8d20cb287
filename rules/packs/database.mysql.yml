pack: database.mysql
title: MySQL and MariaDB
rules:
  - name: drop-database
    severity: critical
    reason: This deletes the database with all of its tables and rows.
    alternative: mysqldump --result-file=backup.sql DATABASE
    advice: For a clean start, create a database under a new name.
    match: {statement: {dialect: mysql, text: DROP DATABASE*|DROP SCHEMA*}}
    examples: {match: ["mysql -uroot -psecret -e 'DROP DATABASE shop'"], pass: ["mysql -e 'SHOW DATABASES'"]}
  - name: mysqladmin-drop
    severity: critical
    reason: This deletes the database with all of its tables and rows.
    alternative: mysqldump --result-file=backup.sql DATABASE
    match: {program: mysqladmin, operand: drop}
    examples: {match: [mysqladmin -u root -p -f drop shop], pass: [mysqladmin status]}
  - name: drop-table
    severity: high
    reason: This deletes the table with all of its rows, and no transaction undoes it.
    alternative: mysql -e 'RENAME TABLE name TO name_old'
    match: {statement: {dialect: mysql, text: DROP TABLE*}}
    examples: {match: ["mysql -e '/*!50000 DROP TABLE refunds */'"], pass: ["mysql -e 'DROP TEMPORARY TABLE t'"]}
  - name: truncate-table
    severity: high
    reason: TRUNCATE deletes every row of the table, and no transaction undoes it.
    alternative: mysql -e 'SELECT count(*) FROM name'
    match: {statement: {dialect: mysql, text: TRUNCATE *}}
    examples: {match: ["mariadb shop -e 'truncate table carts'"], pass: ["mysql -e 'SELECT TRUNCATE(1.5, 0)'"]}
  - name: delete-without-where
    severity: high
    reason: With no condition, DELETE takes every row of the table.
    alternative: mysql -e 'DELETE FROM name WHERE id = 1'
    match:
      - statement: {dialect: mysql, text: [DELETE *, "!* WHERE *|* LIMIT *|* JOIN *"]}
      - statement: {dialect: mysql, text: DELETE * WHERE TRUE|DELETE * WHERE 1|DELETE * WHERE 1 = 1}
    examples: {match: ["mysql -e 'DELETE FROM carts'"], pass: ["mysql -e 'DELETE FROM carts WHERE id = 1'"]}
  - name: drop-user
    severity: high
    reason: The account's password and grants are lost, and whatever uses it cannot connect.
    alternative: mysql -e 'ALTER USER name ACCOUNT LOCK'
    match: {statement: {dialect: mysql, text: DROP USER *}}
    examples: {match: ["mysql -e 'DROP USER app'"], pass: ["mysql -e 'SHOW GRANTS FOR app'"]}
  - name: grant-all
    severity: medium
    reason: This gives the account every privilege on every database.
    alternative: mysql -e 'GRANT ALL ON shop.* TO app'
    match: {statement: {dialect: mysql, text: "GRANT ALL* ON [*].[*]*"}}
    examples:
      match: ["mysql -e 'GRANT ALL PRIVILEGES ON *.* TO app'"]
      pass: ["mysql -e 'GRANT ALL ON shop.* TO app'"]
  - name: reset-master
    severity: high
    reason: This deletes the binary logs, which replicas and point-in-time recovery need.
    alternative: mysql -e 'SHOW BINARY LOGS'
    match: {statement: {dialect: mysql, text: RESET MASTER*|RESET BINARY LOGS*}}
    examples: {match: ["mysql -e 'RESET MASTER'"], pass: ["mysql -e 'SHOW MASTER STATUS'"]}
  - name: mysqldump-add-drop-database
    severity: medium
    reason: This dump drops the whole database on the server that it is loaded into.
    alternative: mysqldump DATABASE
    match: {program: mysqldump, options: --add-drop-database}
    examples: {match: [mysqldump --add-drop-database --databases shop], pass: [mysqldump shop]}
  - name: mysqldump-add-drop-table
    severity: medium
    reason: This dump drops the existing tables of the database that it is loaded into.
    alternative: mysqldump --skip-add-drop-table DATABASE
    match: {program: mysqldump, options: --add-drop-table, without: --add-drop-database}
    examples: {match: [mysqldump --add-drop-table shop], pass: [mysqldump --skip-add-drop-table shop]}
