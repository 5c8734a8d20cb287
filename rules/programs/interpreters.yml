# Programs that run code: given inline, in a file, or on standard input.
programs:
  - name: [bash, sh, dash, zsh, ksh, ash, mksh, yash, posh, rbash, fish, csh, tcsh]
    distinctive: true
    options_until: 1
    options: [-o +o=, -O +O=, --rcfile --init-file=, -c --command, -s, -n --no-execute, -e +e, -u +u, -x +x, -v +v,
              -f +f, -h +h, -m +m, -l --login, -i, --norc, --noprofile, --posix, --version]
    dry_run: [-n, -o=noexec, --version]
    runs:
      - {code: "operands[0]", when: {options: -c}, arguments: "operands[1:]", names_itself: true, set_options: true}
      - {script: "operands[0]", when: {without: -s}, arguments: "operands[1:]", set_options: true}
      - {code: stdin, arguments: operands, set_options: true}
  - name: python
    aliases: ["python[0-9]*", "pypy*", py, ipython]
    distinctive: true
    options_until: 1
    options: [-c=..., -m=..., -W=, -X=, --check-hash-based-pycs=, -V --version, -u, -B, -I, -E, -s, -S, -O, -q, -i]
    dry_run: -V
    runs:
      - {code: -c, language: python, arguments: operands}
      - {command: -m operands, when: {options: -m}}
      - {script: "operands[0]", language: python, arguments: "operands[1:]"}
      - {code: stdin, language: python}
  - name: [node, tsx, ts-node, zx]
    aliases: nodejs
    options_until: 1
    options: [-e --eval=, -p --print=, -pe=, -r --require=, --import=, --loader --experimental-loader=,
              -C --conditions=, --env-file=, --input-type=, --tsconfig=, -P --project=, --run=, -c --check,
              -v --version, --test]
    dry_run: [-c, -v]
    runs:
      - {code: -e -p -pe, language: javascript, arguments: operands}
      - {package_script: --run, arguments: operands}
      - {script: "operands[0]", when: {without: --test}, language: javascript, arguments: "operands[1:]"}
      - {code: stdin, language: javascript}
  - name: deno
    subcommands:
      - name: eval
        options_until: 1
        runs: [{code: "operands[0]", language: javascript, arguments: "operands[1:]"}]
      - name: run
        options_until: 1
        options: [-c --config=, --import-map=]
        runs: [{script: "operands[0]", language: javascript, arguments: "operands[1:]"}]
  - name: ruby
    options_until: 1
    options: [-e=, -r=, -I=, -C=, "-i=?", "-F=?", -c]
    dry_run: -c
    changes: [{modify: operands, when: {options: [-i, -e]}}]
    runs:
      - {code: -e, language: ruby, arguments: operands}
      - {script: "operands[0]", language: ruby, arguments: "operands[1:]"}
      - {code: stdin, language: ruby}
  - name: perl
    options_until: 1
    options: [-e -E=, -I=, "-M -m=?", "-i=?", "-F=?", -c]
    dry_run: -c
    changes: [{modify: operands, when: {options: [-i, -e]}}]
    runs:
      - {code: -e, language: perl, arguments: operands}
      - {script: "operands[0]", language: perl, arguments: "operands[1:]"}
      - {code: stdin, language: perl}
  - name: php
    aliases: "php[0-9]*"
    distinctive: true
    options_until: 1
    options: [-r --run=, -d --define=, -c=, -f --file=, -l --syntax-check, -S=, -t=]
    dry_run: -l
    runs:
      - {code: -r, language: php, arguments: operands}
      - {script: -f, language: php, arguments: operands}
      - {script: "operands[0]", language: php, arguments: "operands[1:]"}
      - {code: stdin, language: php}
  - name: osascript
    options: [-e=, -l=]
    runs: [{code: -e, extract: 'do shell script "([^"]*)"'}]
  - name: awk
    aliases: [gawk, mawk, nawk]
    options_until: 1
    options: [-F --field-separator=, -v --assign=, -f --file=, -e --source=, -i --include=]
    changes: [{modify: "operands[1:]", when: {options: -i=inplace}}]
    runs:
      - {script: -f, language: awk}
      - {code: "-e|operands[0]", language: awk}
