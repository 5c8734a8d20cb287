pack: a.b
programs:
  - name: t
    aliases: "t[0-9]*"
    options: [-f --force, -c=, "-o=?", -m=...]
    options_until: 2
    abbreviations: true
    dry_run: [-n, {operand: plan}]
    runs: [{code: -c, language: python, arguments: "operands[1:]"}, {command: rest|operands, place: remote}]
    changes: [{move: "operands[:-1]", to: "operands[-1]"}, {delete: of=, recursive: -f}]
    requests: [{url: "operands[0]", method: -m|=GET, body: stdin}]
    prints: [{kind: base-name, of: "operands[0]"}]
    subcommands: [{name: s, syntax: words, runs: [{handler: xargs}]}]
rules:
  - name: r
    severity: by-target
    reason: x
    alternative: t plan
    match:
      - {program: t, subcommand: "** s|u", options: -f|-o=a*, operand: ["re:^a+$", "!b"], not: {path: temp}}
      - {effect: {kind: delete, class: [root, "!temp"]}}
      - {request: {method: GET, host: "*"}}
      - {statement: {dialect: sql, text: "DROP *"}}
      - {language: bash, keywords: t, tree: '((command (word)+ @w) @match (#match? @w "a") (#not-eq? @w "b"))'}
    examples: {match: [t -f s aa, "t1 -c 'import os' of=/ -f"], pass: [t -- t x y]}
