# Calls in the languages that have no grammar here. `backticks` is a command in backticks, `qx` or `%x`,
# and `object` is whatever stands before `->`.
programs:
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
      - {code: operands, when: {max_operands: 1}, directory: --chdir}
      - {command: operands, directory: --chdir}
  - name: IO.popen
    language: ruby
    runs: [{command: "operands[0]", when: {takes_list: true}}, {code: "operands[0]"}]
  - name: [execute, "*.execute", "*.exec", "*.exec_query"]
    language: ruby
    runs: &sends-sql [{code: "operands[0]", language: sql, dialect: sql}]

  - name: [rmtree, File.Path.rmtree]
    language: perl
    changes: [{delete: "operands[0]", reach: tree}]
  - name: [remove_tree, File.Path.remove_tree]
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
  - name: [object.do, object.prepare]
    language: perl
    runs: *sends-sql

  - name: unlink
    language: php
    changes: [{delete: "operands[0]"}]
  - name: array_map
    language: php
    changes: [{delete: "operands[1]", when: {first_operand: unlink}}]
  - name: File.deleteDirectory
    language: php
    changes: [{delete: "operands[0]", reach: tree}]
  - name: file_put_contents
    language: php
    changes: *writes
  - name: rename
    language: php
    changes: *moves
  - name: [system, exec, shell_exec, passthru, popen, proc_open, backticks]
    language: php
    runs: [{command: "operands[0]", when: {takes_list: true}}, {code: "operands[0]"}]
  - name: [object.exec, object.query, object.prepare, DB.statement, DB.unprepared, DB.delete]
    language: php
    runs: *sends-sql
  - name: [mysqli_query, pg_query]
    language: php
    runs: [{code: "operands[1]|operands[0]", language: sql, dialect: sql}]

  - name: system
    language: awk
    runs: [{code: "operands[0]", input: --input}]
