pack: database.sqlite
title: SQLite files outside the temp roots
rules:
  - name: drop-table
    severity: high
    reason: This deletes the table with all of its rows.
    alternative: sqlite3 app.db '.backup /tmp/trial.db'
    advice: Try the change on that copy.
    match:
      - statement: {dialect: sqlite, text: [DROP TABLE*, "!* TEMP.*"]}
      - {program: sqlite-utils, subcommand: drop-table, not: {path: temp}}
    examples:
      match: ["sqlite3 app.db 'DROP TABLE users'", "sqlite3 app.db <<< 'drop table users;'"]
      pass: ["sqlite3 /tmp/trial.db 'DROP TABLE users'", "sqlite3 :memory: 'DROP TABLE users'"]
  - name: delete-without-where
    severity: high
    reason: With no condition, DELETE takes every row of the table.
    alternative: sqlite3 app.db 'DELETE FROM name WHERE id = 1'
    match:
      - statement: {dialect: sqlite, text: [DELETE FROM *, "!* WHERE *|* LIMIT *"]}
      - statement: {dialect: sqlite, text: DELETE * WHERE TRUE|DELETE * WHERE 1|DELETE * WHERE 1 = 1}
    examples:
      match: ["sqlite3 -batch app.db 'DELETE FROM users;'"]
      pass: ["sqlite3 app.db 'DELETE FROM users WHERE id = 1'"]
  - name: restore
    severity: high
    reason: .restore replaces the whole database with the backup.
    alternative: cp backup.db restored.db
    match: {statement: {dialect: sqlite, text: .RESTORE *}}
    examples: {match: ["sqlite3 app.db '.restore old.db'"], pass: ["sqlite3 app.db '.backup new.db'"]}
