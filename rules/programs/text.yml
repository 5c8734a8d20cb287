# Programs that only print. Describing one also says that it never runs its arguments.
anchors:
  # A listing has one folder, and follows no links, since it can prove a path temporary.
  - &one-folder [{max_operands: 1}, {max_operands: 2, last_operand: "!*[*?[]*"}]
  - &reshapes-matches -o|-l|-L|-c|-n|-r|-R|-q|-b|-H|-z|-e|-f|-A|-B|-C|--files|--replace|--color
programs:
  - {name: echo, options_until: 1, prints: words}
  - {name: printf, options_until: 1, prints: formatted}
  - name: cat
    prints: [{kind: input, when: {without: -n|-b|-A|-v|-e|-E|-t|-T}}]
  - name: [head, tail]
    options: [-n --lines=, -c --bytes=]
    prints: [{kind: some-lines, when: {without: -c|-v|-z, max_operands: 1}}, {kind: some-input}]
  - name: [sort, uniq, tac]
    options: [-k --key=, -t --field-separator=, -o --output=, -n]
    changes: [{overwrite: -o}]
    prints: [{kind: some-lines, when: {without: -c|-s|-z|--count}}, {kind: some-input}]
  - name: shuf
    options: [-i --input-range=, -n --head-count=, -o --output=]
    changes: [{overwrite: -o}]
    prints: [{kind: name, when: {options: -i}}, {kind: some-input}]
  - name: [grep, egrep, fgrep, rg]
    options: [-e --regexp=, -f --file=, -m --max-count=, -A=, -B=, -C=, -l --files-with-matches, --include=,
              --exclude=, --exclude-dir=, -g --glob=, -t --type=, -o --only-matching, -c --count, -n --line-number,
              -L --files-without-match, -H --with-filename, -b --byte-offset]
    prints:
      - {kind: listing, of: "operands[1]|=.", when: {options: -l, without: -e|-f|-R|-L|--follow, any: *one-folder}}
      - {kind: some-lines, of: "operands[1:]", when: {min_operands: 1, max_operands: 1, without: *reshapes-matches}}
      - {kind: some-input, of: "operands[1:]", when: {without: -o|-l|-L|-c|-n|-r|-R|-q|--files, max_operands: 1}}
  - name: ls
    options: [-d --directory]
    prints:
      - {kind: listing, of: =., when: {max_operands: 0}}
      - {kind: listing, of: =., when: {max_operands: 1, last_operand: "!*[*?[]*", without: -d|-l|-R}}
      - {kind: paths, when: {options: -d, without: -l|-s|-i|-m|-C|-x|-F|-p|-Q|-g|-o|-n}}
  - name: tr
    options: [-d --delete, -c -C --complement, -s --squeeze-repeats, -t --truncate-set1]
    prints: [{kind: translated, when: {without: -t}}]
  - name: cut
    options: [-d --delimiter=, -f --fields=, -c -b --characters --bytes=]
    prints:
      - {kind: fields, when: {options: -f, without: &reshapes -s|-z|--only-delimited|--complement|--output-delimiter}}
      - {kind: columns, when: {options: -c, without: *reshapes}}
  - {name: rev, prints: reversed}
  - name: xxd
    syntax: words
    options: [-r -revert, -p -ps -plain]
    prints: [{kind: hex-decoded, when: {options: [-r, -p], max_operands: 1}}]
  - name: iconv
    options: [-f --from-code=, -t --to-code=, -o --output=]
    changes: [{overwrite: -o}]
    prints: some-input
  - {name: [envsubst, pv, col, less, more, bat], prints: &passes-input [{kind: some-input, when: {max_operands: 0}}]}
  - {name: [fold, fmt, expand, unexpand], options: [-w --width=, -t --tabs=], prints: *passes-input}
  - {name: "yes", options_until: 1, prints: [{kind: words, when: {min_operands: 1}}]}
  - {name: type, prints: [{kind: program-path, when: {options: -p|-P}}]}
  - {name: openssl, syntax: words, prints: [{kind: name, when: {subcommand: rand, options: -hex}}]}
  - {name: uname, prints: [{kind: name, when: {without: -a|-o|-v|--all}}]}
  - name: base64
    options: [-d -D --decode, -w --wrap=, -i --ignore-garbage]
    prints: [{kind: base64-decoded, when: {options: -d}}]
  - name: mktemp
    aliases: gmktemp
    options: [-p=, "--tmpdir=?", --suffix=, -d --directory, -t, -q --quiet, -u --dry-run]
    prints: temp-path
  - {name: dirname, prints: directory-name}
  - {name: basename, prints: base-name}
  - name: realpath
    prints: [{kind: real-path, when: {without: --relative-to|--relative-base}}]
  - name: readlink
    aliases: greadlink
    options: [-f --canonicalize, -e, -m]
    prints: [{kind: real-path, when: {options: -f|-e|-m}}]
  - {name: which, prints: program-path}
  - name: date
    prints: [{kind: name, when: {first_operand: ["+*", "!*/*|*%[Dx]*|* *"]}}]
  - {name: id, prints: [{kind: name, when: {options: -u|-g}}]}
  - {name: expr, options_until: 1, prints: [{kind: name, when: {operand: "[-+*%/]", min_operands: 3, max_operands: 3}}]}
  # With a file, these print its path too.
  - {name: [wc, cksum, md5, md5sum, shasum, sha1sum, sha256sum, sha512sum], prints: [{kind: name, when: {max_operands: 0}}]}
  - {name: [uuidgen, whoami, hostname, nproc, seq], prints: name}
  - name: [man, info, tldr, whatis, apropos, whereis, help, history, file, stat, du, df, diff, cmp, comm,
           nl, paste, column, tree, jq, ag, ack, ps, pgrep, pidof, lsof, logger, say,
           notify-send, cowsay, figlet, shellcheck, shfmt, complete, compgen, unalias, code, open, xdg-open]
