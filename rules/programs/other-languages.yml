# Calls in the languages that have no grammar here. `backticks` is a command in backticks, `qx` or `%x`.
# `::` and `->` are written as a dot. A method that is called without arguments gets its object as one.
# An alias of a Python or JavaScript function whose value guard works out, such as os.getcwd, has the same value.
programs:
  - {name: os.homedir, aliases: [Dir.home], language: ruby}
  - {name: os.getcwd, aliases: [Dir.pwd], language: ruby}
  - {name: os.chdir, aliases: [Dir.chdir, FileUtils.cd], language: ruby}
  - {name: os.tmpdir, aliases: [Dir.tmpdir], language: ruby}
  - {name: tempfile.mkdtemp, aliases: [Dir.mktmpdir], language: ruby}
  - {name: path.join, aliases: [File.join], language: ruby}
  - {name: pathlib.Path, aliases: [Pathname, Pathname.new], language: ruby}
  - {name: os.path.expanduser, aliases: [File.expand_path], language: ruby}
  - {name: os.path.dirname, aliases: [File.dirname], language: ruby}
  - {name: os.path.basename, aliases: [File.basename], language: ruby}
  - {name: glob.glob, aliases: [Dir, Dir.glob], language: ruby}
  - {name: os.listdir, aliases: [Dir.children, Dir.entries, Dir.each_child, Dir.foreach], language: ruby}
  - {name: os.scandir, aliases: [Find.find], language: ruby}
  - {name: os.getenv, aliases: [ENV, ENV.fetch], language: ruby}
  - {name: shlex.quote, aliases: [Shellwords.escape], language: ruby}
  - {name: uuid.uuid4, aliases: [Process.pid, SecureRandom.hex, SecureRandom.uuid, rand], language: ruby}
  - name: [FileUtils.rm_rf, FileUtils.rm_r, FileUtils.rmtree, FileUtils.remove_dir, FileUtils.remove_entry,
           FileUtils.remove_entry_secure, rm_rf, rm_r, rmtree, "*.rmtree"]
    language: ruby
    dry_run: --noop
    changes: &deletes-trees [{delete: operands, reach: tree}]
  - name: [File.delete, File.unlink, FileUtils.rm, FileUtils.rm_f]
    language: ruby
    dry_run: --noop
    changes: &deletes-files [{delete: operands}]
  - name: [File.write, IO.write]
    language: ruby
    changes: &writes [{overwrite: "operands[0]", content: "operands[1]"}]
  - name: [File.rename, FileUtils.mv]
    language: ruby
    changes: &moves [{move: "operands[0]", to: "operands[1]"}]
  - name: [system, exec, spawn, sh, backticks, Kernel.system, Kernel.exec, Process.spawn, Open3.capture2,
           Open3.capture2e, Open3.capture3, Open3.popen3]
    language: ruby
    runs: &runs-line-or-list
      - {code: operands, when: {max_operands: 1}, directory: --chdir, input: --stdin_data}
      - {command: operands, directory: --chdir, input: --stdin_data}
  - {name: eval, language: ruby, runs: [{code: "operands[0]", language: ruby}]}
  - name: IO.popen
    language: ruby
    runs: [{command: "operands[0]", when: {takes_list: true}}, {code: "operands[0]"}]
  - name: [execute, "*.execute", "*.exec", "*.exec_query", "DB.run", "Sequel.*.run"]
    language: ruby
    runs: &sends-sql [{code: "operands[0]", language: sql, dialect: sql}]
  - name: [drop_table, "*.drop_table", "*.drop_table?"]
    language: ruby
    runs: &drops-table [{code: =DROP =TABLE =name, join: true, language: sql, dialect: sql}]
  - name: ["*.connection.truncate", "*.connection.truncate_tables"]
    language: ruby
    runs: [{code: =TRUNCATE =name, join: true, language: sql, dialect: sql}]
  - name: "*.update_all"
    language: ruby
    runs:
      - {code: =UPDATE =name =SET =value, join: true, language: sql, dialect: sql,
         when: {language: ruby, call: "[A-Z]*.update_all", not: {language: ruby, call: "*.[a-z]*.update_all"}}}
  - {name: "*.flushall", language: ruby, runs: &flushes-all [{code: =FLUSHALL, language: lines, dialect: redis}]}
  - {name: "*.flushdb", language: ruby, runs: &flushes-one [{code: =FLUSHDB, language: lines, dialect: redis}]}

  - {name: os.getcwd, aliases: [getcwd, cwd], language: perl}
  - {name: os.chdir, aliases: [chdir], language: perl}
  - {name: tempfile.mkdtemp, aliases: [tempdir, File.Temp.tempdir, File.Temp.newdir], language: perl}
  - {name: path.join, aliases: [File.Spec.catfile, File.Spec.catdir, catfile, catdir], language: perl}
  - {name: pathlib.Path, aliases: [path], language: perl}
  - {name: glob.glob, aliases: [glob], language: perl}
  - {name: str.join, aliases: [join], language: perl}
  - {name: os.listdir, aliases: [readdir], language: perl}
  - {name: os.getenv, aliases: [$ENV], language: perl}
  - {name: uuid.uuid4, aliases: [time], language: perl}
  - name: [rmtree, File.Path.rmtree]
    language: perl
    changes: [{delete: "operands[0]", reach: tree}]
  - name: [remove_tree, "*.remove_tree"]
    language: perl
    changes: *deletes-trees
  - name: unlink
    language: perl
    changes: *deletes-files
  - name: rename
    language: perl
    changes: *moves
  - name: [system, exec, readpipe, backticks]
    language: perl
    runs: *runs-line-or-list
  - name: open
    language: perl
    runs:
      - {code: "operands[2]", when: {operand: 're:^(-\||\|-)$', max_operands: 3}}
      - {command: "operands[2:]", when: {operand: 're:^(-\||\|-)$'}}
      - {code: "operands[1]", when: {max_operands: 2, last_operand: 're:\|\s*$'}, extract: '(?s)^(.*)\|'}
      - {code: "operands[1]", when: {max_operands: 2}, extract: '(?s)^\|(.*)'}
  - name: ["*.do", "*.prepare"]
    language: perl
    runs: *sends-sql

  - {name: os.getcwd, aliases: [getcwd], language: php}
  - {name: os.chdir, aliases: [chdir], language: php}
  - {name: os.tmpdir, aliases: [sys_get_temp_dir], language: php}
  - {name: os.path.dirname, aliases: [dirname], language: php}
  - {name: os.path.basename, aliases: [basename], language: php}
  - {name: glob.glob, aliases: [glob], language: php}
  - {name: str.join, aliases: [implode, join], language: php}
  - {name: os.listdir, aliases: [scandir, readdir], language: php}
  - {name: os.scandir, aliases: [DirectoryIterator, RecursiveDirectoryIterator, FilesystemIterator], language: php}
  - {name: iter, aliases: [RecursiveIteratorIterator, array_diff, array_filter, realpath], language: php}
  - {name: os.getenv, aliases: [getenv], language: php}
  - {name: shlex.quote, aliases: [escapeshellarg], language: php}
  - {name: uuid.uuid4, aliases: [uniqid, getmypid, time, mt_rand, rand], language: php}
  - name: unlink
    language: php
    changes: [{delete: "operands[0]"}]
  - name: array_map
    language: php
    changes: [{delete: "operands[1]", when: {first_operand: unlink}}]
  - name: [File.deleteDirectory, Filesystem().remove]
    language: php
    changes: [{delete: "operands[0]", reach: tree}]
  - name: file_put_contents
    language: php
    changes: *writes
  - name: rename
    language: php
    changes: *moves
  - name: [system, exec, shell_exec, passthru, popen, proc_open, backticks, Process, Process.run,
           Process.fromShellCommandline]
    language: php
    runs: [{command: "operands[0]", when: {takes_list: true}}, {code: "operands[0]"}]
  - name: ["*.exec", "*.query", "*.prepare", DB.statement, DB.unprepared, DB.delete]
    language: php
    runs: *sends-sql
  - name: [mysqli_query, pg_query]
    language: php
    runs: [{code: "operands[1]|operands[0]", language: sql, dialect: sql}]
  - {name: [Schema.drop, Schema.dropIfExists, Schema.dropAllTables], language: php, runs: *drops-table}
  - name: [DB.table().delete, "*.query().delete"]
    language: php
    runs: [{code: =DELETE =FROM =name, join: true, language: sql, dialect: sql, when: {options: --given}}]
  - {name: Artisan.call, language: php, runs: [{code: "=artisan operands[0]", join: true}]}
  - {name: ["*.flushAll", "*.flushall"], language: php, runs: *flushes-all}
  - {name: ["*.flushDB", "*.flushdb"], language: php, runs: *flushes-one}

  - {name: os.getenv, aliases: ENVIRON, language: awk}
  - name: system
    language: awk
    runs: [{code: "operands[0]", input: --input}]
