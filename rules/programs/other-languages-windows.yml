# PowerShell and cmd. Their own commands are written in lower case, and their parameters and switches as `--name`.
# `[System.IO.File]::Delete` is io.file.delete, and a method of a file or a folder is item.NAME. --path is also the
# first operand. An alias of a Python or JavaScript function whose value guard works out has the same value.
programs:
  - name: [pwsh, powershell]
    aliases: [PowerShell, Powershell]
    syntax: words
    options_until: 1
    options: [-Command -command -c -C=..., -File -file -f=..., -ExecutionPolicy -executionpolicy -ep=,
              -EncodedCommand -encodedcommand -enc -ec -e=,
              -WorkingDirectory -wd=, -WindowStyle=, -InputFormat=, -OutputFormat=, -NoProfile, -NonInteractive, -NoLogo]
    directory: -wd
    runs:
      - {code: stdin, language: powershell, when: {options: -c=-}}
      - {code: -EncodedCommand, language: powershell, dialect: encoded}
      - {script: -File, language: powershell}
      - {script: "operands[0]", language: powershell, when: {first_operand: "*.ps1", without: -c}}
      - {code: -c operands, join: true, language: powershell}
      - {code: stdin, language: powershell}
  - name: cmd
    options_until: 1
    runs: [{code: operands, join: true, extract: '(?is)(?:^|\s)//?[ck]\s*(.*)', language: cmd}]

  - name: remove-item
    aliases: [ri, rm, rmdir, rd, del, erase]
    language: powershell
    options: [--recurse --rf --fr, --force, --path --literalpath --lp=, --filter=, --include=, --exclude=, --whatif,
              --erroraction --ea=]
    dry_run: --whatif
    changes:
      - {delete: operands, recursive: --recurse, when: {without: --filter|--include}}
      - {delete: operands, reach: selection, when: {options: --filter|--include}}
  - name: [io.directory.delete, io.file.delete, item.delete]
    language: powershell
    changes:
      - {delete: "operands[0]", reach: tree, when: &recursively {min_operands: 2, last_operand: "true"}}
      - {delete: "operands[0]", when: {not: *recursively}}
  - {name: [format-volume, clear-disk, remove-partition], language: powershell, options: [--whatif], dry_run: --whatif}
  - name: get-childitem
    aliases: [gci, ls, dir]
    language: powershell
    options: [--recurse, --path --literalpath=, --filter=, --include=, --exclude=, --depth=, --erroraction --ea=]
  - {name: where-object, aliases: [where, "?", select-object, select, sort-object, sort], language: powershell}
  - {name: foreach-object, aliases: [foreach, "%"], language: powershell}
  - name: os.chdir
    aliases: [set-location, cd, sl, chdir]
    language: powershell
    options: [--path --literalpath=]
  - {name: push-location, aliases: pushd, language: powershell, options: [--path --literalpath=]}
  - {name: pop-location, aliases: popd, language: powershell}
  - {name: path.join, aliases: [join-path, io.path.combine], language: powershell, options: [--path=, --childpath=]}
  - name: iter
    aliases: [get-item, gi, resolve-path, new-item]
    language: powershell
    options: [--path --literalpath=, --itemtype --type=, --erroraction --ea=]
  - {name: os.getcwd, aliases: [get-location, pwd], language: powershell}
  - {name: os.tmpdir, aliases: io.path.gettemppath, language: powershell}
  - {name: uuid.uuid4, aliases: [get-random, new-guid, guid.newguid, io.path.getrandomfilename], language: powershell}
  - name: invoke-webrequest
    aliases: [iwr, irm, invoke-restmethod]
    language: powershell
    options: [--uri=, --method=, --body=, --headers=, --contenttype=, --outfile=]
    requests: [{method: --method, url: "--uri|operands[0]", body: --body}]
    prints: download
  - {name: item.downloadstring, language: powershell, prints: download}
  - name: invoke-expression
    aliases: iex
    language: powershell
    runs: [{code: operands, language: powershell}]
  - name: start-process
    aliases: [saps, start]
    language: powershell
    options: [--filepath=, --argumentlist --args=, --workingdirectory=, --verb=, --windowstyle=, --wait]
    runs: [{code: --filepath operands --argumentlist, join: true, language: cmd, directory: --workingdirectory}]
  - name: invoke-sqlcmd
    language: powershell
    options: [--query=, --inputfile=, --serverinstance=, --database=, --connectionstring=, --username=, --password=]
    runs:
      - {script: --inputfile, language: sql, dialect: mssql}
      - {code: "--query|operands[0]", language: sql, dialect: mssql}
  - name: remove-azresourcegroup
    language: powershell
    options: [--name=, --whatif]
    dry_run: --whatif
    runs: [{command: =az =group =delete =--name --name operands}]

  - name: rd
    aliases: rmdir
    language: cmd
    changes: [{delete: operands, reach: tree, when: {options: --s}}]
  - name: del
    aliases: erase
    language: cmd
    changes:
      - {delete: operands, reach: tree, when: {options: --s}}
      - {delete: operands, when: {without: --s}}
  - name: robocopy
    language: cmd
    options: [--mir, --purge]
    dry_run: --l
    changes: [{delete: "operands[1]", reach: selection, when: {options: --mir|--purge}}]
  - {name: format, language: cmd}
  - name: os.chdir
    aliases: [cd, chdir]
    language: cmd
  - {name: push-location, aliases: pushd, language: cmd}
  - {name: pop-location, aliases: popd, language: cmd}
