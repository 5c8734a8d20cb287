# The library calls of Node, Deno and Bun. `fs` also stands for fs/promises, fs-extra and graceful-fs.
programs:
  - name: [fs.rm, fs.rmSync, Deno.remove, Deno.removeSync]
    language: javascript
    changes: [{delete: "operands[0]", recursive: --recursive}]
  - name: [fs.rmdir, fs.rmdirSync]
    language: javascript
    changes: [{delete: "operands[0]", reach: tree, when: {options: --recursive}}]
  - name: [fs.unlink, fs.unlinkSync, open().delete]
    language: javascript
    changes: [{delete: "operands[0]"}]
  - name: [fs.remove, fs.removeSync, rimraf, rimraf.sync, rimraf.rimraf, rimraf.rimrafSync, del, del.deleteAsync,
           del.deleteSync]
    language: javascript
    dry_run: --dryRun
    changes: [{delete: "operands[0]", reach: tree}]
  - name: [fs.emptyDir, fs.emptyDirSync]
    language: javascript
    changes: [{delete: "operands[0]", reach: contents}]
  - name: [fs.writeFile, fs.writeFileSync, fs.outputFile, fs.outputFileSync, fs.writeJson, fs.writeJsonSync, Bun.write,
           Deno.writeTextFile, Deno.writeTextFileSync, Deno.writeFile, Deno.writeFileSync]
    language: javascript
    changes:
      - {modify: "operands[0]", content: "operands[1]", when: &appends {any: [{options: "--flag=a*"}, {options: --append}]}}
      - {overwrite: "operands[0]", content: "operands[1]", when: {not: *appends}}
  - name: [fs.appendFile, fs.appendFileSync, open().write, open().end]
    language: javascript
    changes: [{modify: "operands[0]", content: "operands[1]"}]
  - name: [fs.createWriteStream, fs.truncate, fs.truncateSync]
    language: javascript
    changes:
      - {modify: "operands[0]", when: {options: "--flags=a*"}}
      - {overwrite: "operands[0]", content: "=", when: {without: "--flags=a*"}}
  - name: [fs.open, fs.openSync]
    language: javascript
    changes:
      - {overwrite: "operands[0]", when: {last_operand: "w|w+", min_operands: 2}}
      - {modify: "operands[0]", when: {last_operand: "a|a+|r+", min_operands: 2}}
  - name: [fs.rename, fs.renameSync, fs.move, fs.moveSync, Deno.rename, Deno.renameSync]
    language: javascript
    changes: [{move: "operands[0]", to: "operands[1]"}]
  - name: [fs.copyFile, fs.copyFileSync, fs.cp, fs.cpSync, fs.copy, fs.copySync, Deno.copyFile, Deno.copyFileSync]
    language: javascript
    changes: [{copy: "operands[0]", to: "operands[1]", recursive: --recursive}]
  - name: [fs.symlink, fs.symlinkSync, fs.link, fs.linkSync, Deno.symlink, Deno.symlinkSync]
    language: javascript
    changes: [{link: "operands[0]", to: "operands[1]"}]
  - name: [fs.chmod, fs.chmodSync, fs.chown, fs.chownSync, Deno.chmod, Deno.chmodSync]
    language: javascript
    changes: [{permissions: "operands[0]"}]

  - name: [child_process.exec, child_process.execSync, execa.execaCommand, execa.execaCommandSync, execa.command,
           shelljs.exec, $, $.sync, $(), Bun.$, execa.$, execa.$.sync, execa.$(), dax.$]
    language: javascript
    runs: [{code: "operands[0]", when: {first_operand: "!{*}"}, directory: --cwd, input: --input}]
  - name: [child_process.spawn, child_process.spawnSync, child_process.execFile, child_process.execFileSync, execa,
           execa.execa, execa.execaSync, execa.sync, cross-spawn, cross-spawn.sync]
    language: javascript
    runs:
      # The arguments may be left out, so that the options come second.
      - {code: "operands[0]", when: {options: --shell, max_operands: 2}, directory: --cwd, input: --input}
      - {code: "operands[:2]", join: true, when: {options: --shell}, directory: --cwd, input: --input}
      - {command: "operands[0]", when: {max_operands: 2, last_operand: "{*}"}, directory: --cwd, input: --input}
      - {command: "operands[:2]", directory: --cwd, input: --input}
  - name: [Bun.spawn, Bun.spawnSync, Deno.run]
    language: javascript
    runs: [{command: "--cmd|operands[0]", directory: --cwd, input: --input}]
  - name: Deno.Command
    language: javascript
    runs: [{command: "operands[0] --args", directory: --cwd}]
  - name: shelljs.rm
    language: javascript
    runs: [{code: =rm operands, join: true}]
  - {name: simple-git*().raw, language: javascript, runs: [{command: =git operands}]}
  - {name: simple-git*().reset, language: javascript, runs: [{command: =git =reset operands}]}
  - {name: simple-git*().push, language: javascript, runs: [{command: =git =push operands}]}
  - name: simple-git*().clean
    language: javascript
    runs: [{command: "=git =clean =-f operands[1:]", when: {first_operand: ["*f*", "!*n*"]}}]
  - name: [vm.runInThisContext, vm.runInNewContext]
    language: javascript
    runs: [{code: "operands[0]", language: javascript}]
  - name: atob
    language: javascript
    runs: [{command: =base64 =-d, input: "operands[0]"}]

  - name: ["*.query", "*.execute", "*.exec", "*.prepare", "*.raw", "*.unsafe", "*.$executeRaw", "*.$executeRawUnsafe",
           "*.$queryRaw", "*.$queryRawUnsafe", "*.Database().run", sqlite.open().run, "*db.run",
           postgres(), "*.neon()", "*.sql"]
    language: javascript
    runs: [{code: "--text|--sql|operands[0]", language: sql, dialect: sql}]

  # Whatever has this main name takes the path of a database, which holds nothing to lose under a temp root.
  - name: sqlite3.connect
    aliases: [better-sqlite3, sqlite3.Database, sqlite3.verbose().Database, sqlite.DatabaseSync, "bun:sqlite.Database"]
    language: javascript

  # Libraries that build a statement, or call a service, are read as that statement or as the service's own command.
  # These are knex, Sequelize, Kysely, Drizzle and TypeORM.
  - name: ["*.dropTable", "*.dropTableIfExists", "*.dropAllTables", "*sequelize.drop", "*Sequelize().drop"]
    language: javascript
    dry_run: &only-shown {options: "--followed-by=*.toString*|*.toSQL*|*.toQuery*|*.compile*|*.getSql*|*.getQuery*"}
    runs: [{code: =DROP =TABLE =name, join: true, language: sql, dialect: sql}]
  - name: ["*.dropSchema", "*.dropSchemaIfExists", "*.dropAllSchemas", "*.clearDatabase"]
    language: javascript
    dry_run: *only-shown
    runs: [{code: =DROP =SCHEMA =name, join: true, language: sql, dialect: sql}]
  - name: "*.sync"
    language: javascript
    runs:
      - {code: =DROP =TABLE =name, join: true, language: sql, dialect: sql,
         when: {options: --force, without: --match, first_operand: "{*}"}}
  - name: "*.synchronize"
    language: javascript
    runs:
      - {code: =DROP =TABLE =name, join: true, language: sql, dialect: sql,
         when: {first_operand: "true"}}
  - name: ["*.truncate", "*.getRepository().clear", "*.clearTable"]
    language: javascript
    dry_run: *only-shown
    runs:
      - code: =TRUNCATE =name
        join: true
        language: sql
        dialect: sql
        when:
          any: [{max_operands: 0}, {options: --cascade}, {language: javascript, call: "*.clearTable"}]
          not: {language: javascript, call: ["open().truncate", "Deno.*.truncate"]}
  - name: ["*().del", "*().delete", "*db.delete", "*.deleteFrom", "*.destroy"]
    language: javascript
    dry_run: [*only-shown, {options: "--followed-by=*[wW]here*|*.limit*|*Join*"}]
    runs:
      - code: =DELETE =FROM =name
        join: true
        language: sql
        dialect: sql
        when:
          any:
            - {language: javascript, call: "*.destroy", any: [{options: --truncate}, {options: "--where={}"}]}
            - {language: javascript, call: "*.deleteFrom"}
            - {language: javascript, call: ["*db.delete", "drizzle*().delete"], options: "--given=*[!)]",
               without: "--given=*[iI]d|*[kK]ey"}
            - {language: javascript, call: ["*().del", "*().delete"], max_operands: 0,
               not: {language: javascript, call: ["*.*().del", "*.*().delete"]}}
            - {language: javascript, max_operands: 0,
               call: ["*.db().del", "*.db().delete", "*.knex().del", "*.knex().delete", "*.table().del",
                      "*.createQueryBuilder().delete"]}
  - {name: "*.collection.drop", language: javascript, runs: [{code: =db.name.drop(), language: javascript}]}
  - {name: "*.flushAll", language: javascript, runs: [{code: =FLUSHALL, language: lines, dialect: redis}]}
  - {name: "@aws-sdk.DeleteBucketCommand", language: javascript, runs: [{command: =aws =s3api =delete-bucket}]}
  - {name: "@aws-sdk.DeleteTableCommand", language: javascript, runs: [{command: =aws =dynamodb =delete-table}]}
  - {name: "@aws-sdk.TerminateInstancesCommand", language: javascript, dry_run: --DryRun,
     runs: [{command: =aws =ec2 =terminate-instances}]}

  - name: [fetch, node-fetch]
    language: javascript
    requests: [{method: --method, url: "operands[0]", body: --body}]
    prints: download
  - name: [axios, axios.request]
    language: javascript
    requests: [{method: --method, url: "--url|operands[0]", body: --data}]
  - name: axios.delete
    language: javascript
    requests: [{method: =DELETE, url: "operands[0]", body: --data}]
  - name: axios.post
    language: javascript
    requests: [{method: =POST, url: "operands[0]", body: "operands[1]"}]
  - name: axios.put
    language: javascript
    requests: [{method: =PUT, url: "operands[0]", body: "operands[1]"}]
