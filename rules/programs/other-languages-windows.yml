# PowerShell and cmd. Their own commands are written in lower case, and their parameters and switches as `--name`.
programs:
  - name: [pwsh, powershell]
    aliases: [PowerShell, Powershell]
    syntax: words
    options_until: 1
    options: [-Command -command -c -C=..., -File -file -f=..., -ExecutionPolicy -executionpolicy -ep=,
              -WorkingDirectory -wd=, -WindowStyle=, -InputFormat=, -OutputFormat=, -NoProfile, -NonInteractive, -NoLogo]
    directory: -wd
    runs:
      - {code: stdin, language: powershell, when: {options: -c=-}}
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
    options: [--recurse --rf --fr, --force, --path=, --literalpath --lp=, --filter=, --include=, --exclude=, --whatif,
              --erroraction --ea=]
    dry_run: --whatif
    changes:
      - {delete: operands --path --literalpath, recursive: --recurse, when: {without: --filter|--include}}
      - {delete: operands --path --literalpath, reach: selection, when: {options: --filter|--include}}
  - name: get-childitem
    aliases: [gci, ls, dir]
    language: powershell
    options: [--recurse, --path --literalpath=, --filter=, --include=, --exclude=, --depth=, --erroraction --ea=]
  - name: set-location
    aliases: [cd, sl, chdir, push-location, pushd]
    language: powershell
    options: [--path --literalpath=]
  - name: invoke-webrequest
    aliases: [iwr, irm, invoke-restmethod]
    language: powershell
    prints: download
  - name: invoke-expression
    aliases: iex
    language: powershell
    runs: [{code: operands, language: powershell}]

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
  - name: set-location
    aliases: [cd, chdir, pushd]
    language: cmd
