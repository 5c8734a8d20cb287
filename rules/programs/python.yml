# Python's library calls. A method of a path or an open file gets that path as its first argument.
programs:
  - name: [shutil.rmtree, distutils.dir_util.remove_tree]
    language: python
    changes: [{delete: "operands[0]|--path", reach: tree}]
  - name: [os.remove, os.unlink, pathlib.Path.unlink]
    language: python
    changes: [{delete: "operands[0]|--path"}]
  - name: [open, pathlib.Path.open]
    language: python
    changes:
      - overwrite: "operands[0]|--file"
        content: "="
        when: {any: [{last_operand: "w|wb|wt|w+|wb+|w+b|x|xb", min_operands: 2}, {options: "--mode=w*|x*"}]}
      - modify: "operands[0]|--file"
        when: {any: [{last_operand: "a|ab|at|a+|ab+|r+|rb+|r+b", min_operands: 2}, {options: "--mode=a*|r*+*"}]}
  - name: open().write
    language: python
    changes: [{modify: "operands[0]", content: "operands[1]"}]
  - name: [pathlib.Path.write_text, pathlib.Path.write_bytes]
    language: python
    changes: [{overwrite: "operands[0]", content: "operands[1]|--data"}]
  - name: os.truncate
    language: python
    changes: [{overwrite: "operands[0]"}]
  - name: [os.rename, os.renames, os.replace, shutil.move, pathlib.Path.rename, pathlib.Path.replace]
    language: python
    changes: [{move: "operands[0]|--src", to: "operands[1]|--dst|--target"}]
  - name: [shutil.copy, shutil.copy2, shutil.copyfile]
    language: python
    changes: [{copy: "operands[0]|--src", to: "operands[1]|--dst"}]
  - name: shutil.copytree
    language: python
    changes: [{copy: "operands[0]|--src", to: "operands[1]|--dst", reach: tree}]
  - name: [os.symlink, os.link]
    language: python
    changes: [{link: "operands[0]|--src", to: "operands[1]|--dst"}]
  - name: [pathlib.Path.symlink_to, pathlib.Path.hardlink_to]
    language: python
    changes: [{link: "operands[1]", to: "operands[0]"}]
  - name: [os.chmod, os.chown, shutil.chown, pathlib.Path.chmod]
    language: python
    changes: [{permissions: "operands[0]|--path"}]

  - name: [os.system, os.popen, subprocess.getoutput, subprocess.getstatusoutput, asyncio.create_subprocess_shell,
           pexpect.run, pexpect.spawn, invoke.run]
    language: python
    runs: [{code: "operands[0]|--command|--cmd", directory: --cwd, input: --input}]
  - name: [subprocess.run, subprocess.call, subprocess.check_call, subprocess.check_output, subprocess.Popen]
    language: python
    runs:
      - {code: "operands[0]|--args", when: {options: --shell}, directory: --cwd, input: --input|--stdin}
      - {command: "operands[0]|--args", directory: --cwd, input: --input|--stdin}
  - name: [asyncio.create_subprocess_exec, pty.spawn]
    language: python
    runs: [{command: operands, directory: --cwd, input: --input}]
  - name: [os.execv, os.execvp, os.execve, os.execvpe, os.posix_spawn, os.posix_spawnp]
    language: python
    runs: [{command: "operands[1]"}]
  - name: [os.execl, os.execlp]
    language: python
    runs: [{command: "operands[1:]"}]
  - name: [os.spawnl, os.spawnlp, os.spawnv, os.spawnvp]
    language: python
    runs: [{command: "operands[2:]"}]
  - {name: sh.rm, language: python, runs: [{command: =rm operands}]}
  - {name: sh.git, language: python, runs: [{command: =git operands}]}
  - {name: "*.git.reset", language: python, runs: [{command: =git =reset operands}]}
  - {name: "*.git.clean", language: python, runs: [{command: =git =clean operands}]}
  - {name: "*.git.checkout", language: python, runs: [{command: =git =checkout operands}]}
  - {name: "*.git.push", language: python, runs: [{command: =git =push operands}]}
  - {name: "*.git.branch", language: python, runs: [{command: =git =branch operands}]}
  - {name: "*.git.stash", language: python, runs: [{command: =git =stash operands}]}
  - {name: "*.head.reset", language: python, runs: [{command: =git =reset =--hard, when: {options: --working_tree}}]}
  - name: ["*.exec_command", "fabric.Connection().run", "fabric.Connection().sudo"]
    language: python
    runs: [{code: "operands[0]", place: remote}]
  - name: runpy.run_path
    language: python
    runs: [{script: "operands[0]", language: python}]
  - name: base64.b64decode
    language: python
    runs: [{command: =base64 =-d, input: "operands[0]"}]

  - name: ["*.execute", "*.executemany", "*.executescript", "*.exec_driver_sql", duckdb.sql, duckdb.connect().sql,
           spark.sql, "*.getOrCreate().sql", "*.bigquery.Client().query"]
    language: python
    runs:
      - {code: =DELETE =FROM =name, join: true, language: sql, dialect: sql,
         when: {options: "--given=sql*.delete()|*.__table__.delete()"}}
      - {code: =DELETE =FROM =name, join: true, language: sql, dialect: sql,
         when: {language: python, call: "*.[A-Z]*.delete().execute", not: {language: python, call: "*).delete().execute"}}}
      - {code: "operands[0]|--statement|--query|--sql", language: sql, dialect: sql}

  # Whatever has this main name takes the path of a database, which holds nothing to lose under a temp root.
  - {name: sqlite3.connect, aliases: [aiosqlite.connect, duckdb.connect], language: python}

  # Libraries that build a statement, or call a service, are read as that statement or as the service's own command.
  - name: ["*.__table__.drop", "sqlalchemy.Table().drop", "*.drop_table", "*.drop_tables"]
    language: python
    runs: [{code: =DROP =TABLE =name, join: true, language: sql, dialect: sql}]
  - name: "*.truncate_table"
    language: python
    runs: [{code: =TRUNCATE =name, join: true, language: sql, dialect: sql}]
  - name: "pymongo*.drop"
    language: python
    runs: [{code: =db.name.drop(), language: javascript}]
  - {name: "*.execute_command", language: python, runs: [{code: operands, join: true, language: lines, dialect: redis}]}
  - {name: django.core.management.call_command, language: python, runs: [{command: =django-admin operands}]}
  - {name: "boto3*.delete_bucket", language: python, runs: [{command: =aws =s3api =delete-bucket =--bucket --Bucket}]}
  - name: ["boto3*.objects.all().delete", "boto3*.objects.delete", "boto3*.object_versions.delete"]
    language: python
    runs: [{command: =aws =s3 =rm =--recursive =s3://bucket}]
  - {name: "boto3*.delete_table", language: python, runs: [{command: =aws =dynamodb =delete-table}]}
  - {name: "boto3*.terminate_instances", language: python, dry_run: --DryRun,
     runs: [{command: =aws =ec2 =terminate-instances}]}
  - {name: "boto3*.delete_db_instance", language: python, runs: [{command: =aws =rds =delete-db-instance}]}
  - {name: "boto3*.delete_db_cluster", language: python, runs: [{command: =aws =rds =delete-db-cluster}]}
  - {name: "boto3*.delete_stack", language: python, runs: [{command: =aws =cloudformation =delete-stack}]}
  - name: ["google.cloud.storage.*.bucket().delete", "google.cloud.storage.*.get_bucket().delete"]
    language: python
    runs: [{command: "=gsutil =rm =-r =gs://bucket", when: {options: --force}}]
  - {name: "docker*.volumes.prune", language: python, runs: [{command: =docker =volume =prune}]}
  - {name: "kubernetes*.delete_namespace", language: python, dry_run: --dry_run,
     runs: [{command: "=kubectl =delete =namespace operands[0] --name"}]}
  - name: "elasticsearch*.indices.delete"
    language: python
    requests: [{method: =DELETE, url: "operands[0]|--index", host: "elasticsearch:9200"}]

  - name: [requests.get, httpx.get, urllib.request.urlopen]
    language: python
    prints: download
  - name: [requests.delete, httpx.delete, requests.Session().delete, httpx.*Client().delete]
    language: python
    requests: [{method: =DELETE, url: "operands[0]|--url", body: --json --data}]
  - name: [requests.post, httpx.post, requests.Session().post, httpx.*Client().post]
    language: python
    requests: [{method: =POST, url: "operands[0]|--url", body: "operands[1] --json --data"}]
  - name: [requests.put, httpx.put, requests.Session().put, httpx.*Client().put]
    language: python
    requests: [{method: =PUT, url: "operands[0]|--url", body: "operands[1] --json --data"}]
  - name: [requests.patch, httpx.patch, requests.Session().patch, httpx.*Client().patch]
    language: python
    requests: [{method: =PATCH, url: "operands[0]|--url", body: "operands[1] --json --data"}]
  - name: [requests.request, httpx.request, requests.Session().request, httpx.*Client().request]
    language: python
    requests: [{method: "operands[0]|--method", url: "operands[1]|--url", body: --json --data}]
  - name: urllib.request.Request
    language: python
    requests: [{method: --method, url: "operands[0]|--url", body: "operands[1]|--data"}]
