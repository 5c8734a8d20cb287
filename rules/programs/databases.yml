# Database clients, and the statements that they send.
anchors:
  # A database that lives in memory or under a temp root holds nothing to lose.
  - &kept {min_operands: 1, not: [{first_operand: ":memory:|file::memory:*"}, {operand: "!* *", path: temp}]}
programs:
  - name: psql
    aliases: [pgcli, usql]
    distinctive: true
    abbreviations: true
    options: [-c --command=, -f --file=, -d --dbname=, -h --host=, -p --port=, -U --username=, -v --set --variable=,
              -o --output=, -L --log-file=, -F --field-separator=, -R --record-separator=, -P --pset=, -T --table-attr=,
              -a, -A, -b, -e, -E, -q, -t, -w, -W, -x, -X, -1]
    runs:
      - {code: -c, language: sql, dialect: postgresql, also: true}
      - {script: -f, language: sql, dialect: postgresql}
      - {code: stdin, when: {without: -c}, language: sql, dialect: postgresql}
  - {name: [dropdb, dropuser, pg_dropcluster], distinctive: true, options: [-h --host=, -p --port=, -U --username=]}
  - name: [pg_dump, pg_dumpall, pg_restore]
    options: [-c --clean, -d --dbname=, -f --file=, -F --format=, -h --host=, -p --port=, -U --username=, -t --table=,
              -n --schema=, -N --exclude-schema=, -j --jobs=, -E --encoding=, -L --use-list=, -S=, -T=, -Z=]
  - name: mysql
    aliases: [mariadb, mycli, mysqlsh]
    distinctive: true
    options: &mysql-options [-e --execute=, -u --user=, "-p --password=?", -h --host=, -P --port=, -D --database=,
                             -S --socket=, --init-command=, -B, -N, -f, -s, -t, -v]
    runs:
      - {code: --init-command, language: sql, dialect: mysql, also: true}
      - {code: -e|stdin, language: sql, dialect: mysql}
  - {name: mysqladmin, aliases: mariadb-admin, options: *mysql-options}
  - {name: mysqldump, aliases: mariadb-dump}
  - name: sqlite3
    aliases: [sqlite, litecli]
    distinctive: true
    syntax: words
    options: [-cmd=, -init=, -separator=, -newline=, -nullvalue=, -vfs=, -mmap=, -maxsize=, -nonce=, -escape=,
              -readonly]
    runs:
      - {code: "-cmd operands[1:] stdin", when: {without: -readonly, all: *kept}, language: sql, dialect: sqlite}
      # No rule is about this dialect, but `.shell` still runs a command.
      - {code: "-cmd operands[1:] stdin", language: sql, dialect: scratch}
  - name: duckdb
    syntax: words
    options: [-c -s -cmd=, -f -init=, -separator=, -readonly]
    runs:
      - {code: "-c operands[1:] stdin", when: {without: -readonly, all: *kept}, language: sql, dialect: sql, also: true}
      - {script: -f, when: *kept, language: sql, dialect: sql}
  - name: redis-cli
    aliases: [valkey-cli, keydb-cli, iredis]
    distinctive: true
    options_until: 1
    options: [-h=, -p=, -s=, -a --pass=, -u=, -n=, -r=, -i=, -d=, -t=, --user=, --cacert=, --cert=, --key=, --sni=,
              --pattern=, --count=, --eval=, --rdb=, --cluster=, --cacertdir=, --name=, -D=, --tls-ciphers=,
              --tls-ciphersuites=, --pipe-timeout=, -c, -x, --tls, --raw, --scan, --no-auth-warning]
    prints: [{kind: listing, of: =keys, when: {any: &lists-keys [{options: --scan}, {subcommand: keys|KEYS}]}}]
    runs: [{code: operands|stdin, join: true, when: {not: *lists-keys}, language: lines, dialect: redis}]
  - name: mongosh
    aliases: mongo
    distinctive: true
    options: [--eval -eval=, -f --file=, --host=, --port=, -u --username=, -p --password=, --authenticationDatabase=,
              --authenticationMechanism=, --apiVersion=, --tlsCAFile=, --tlsCertificateKeyFile=, --quiet, -h]
    dry_run: -h
    runs:
      - {code: --eval, language: javascript, also: true}
      - {script: -f, language: javascript}
      - {script: "operands[-1]", when: {last_operand: "*.js"}, language: javascript}
      - {code: stdin, language: javascript}
  - name: snowsql
    options: [-q --query=, -f --filename=, -a=, -u=, -d=, -s=, -r=, -w=, -c=, -o=, -D=]
    runs: &snowflake
      - {code: -q|stdin, language: sql, dialect: snowflake}
      - {script: -f, language: sql, dialect: snowflake}
  - name: snow
    options: [-c --connection=]
    subcommands: [{name: sql, options: [-q --query=, -f --filename=], runs: *snowflake}]
  - name: bq
    options: [--project_id=, --location=, --dataset_id=, --format=, --dry_run, -r --recursive, -f --force, -d, -t]
    dry_run: --dry_run
    subcommands: [{name: query, runs: [{code: operands|stdin, language: sql, dialect: bigquery}]}]
  - name: [clickhouse-client, clickhouse]
    options: [-q --query=, --queries-file=, -h --host=, -u --user=, -d --database=]
    runs:
      - {code: -q|stdin, when: {not: {subcommand: local}}, language: sql, dialect: clickhouse}
      - {script: --queries-file, language: sql, dialect: clickhouse}
  - name: sqlcmd
    options: [-Q -q --query=, -i --input-file=, -S=, -U=, -P=, -d=, -o=, -v=]
    runs: [{code: -Q|stdin, language: sql, dialect: mssql}, {script: -i, language: sql, dialect: mssql}]
  - name: [cqlsh, trino, presto, cockroach, spark-sql, beeline, hive, sqlplus]
    options: [-e --execute=, -f --file=, -u=, -p=, -k=]
    runs: [{code: -e|stdin, language: sql, dialect: sql}, {script: -f, language: sql, dialect: sql}]
