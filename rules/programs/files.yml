# Programs that delete, write or move files.
programs:
  - name: rm
    aliases: grm
    distinctive: true
    abbreviations: true
    options: [-r -R --recursive, -f --force, -d --dir, -i, -I, "--interactive=?", -v --verbose, "--preserve-root=?",
              --no-preserve-root, --one-file-system, --version]
    dry_run: --version
    changes: [{delete: operands, recursive: -r}]
  - name: unlink
    changes: [{delete: operands}]
  - name: [rimraf, del-cli, del, premove]
    options: [-g --glob, --dry-run]
    dry_run: --dry-run
    changes: [{delete: operands, reach: tree}]
  - name: [shred, gshred, srm]
    options: [-n --iterations=, -s --size=, --random-source=, -u, "--remove=?", -r -R --recursive]
    changes:
      - {delete: operands, recursive: -r}
      - {overwrite: operands}
  - name: [trash, trash-put]
    changes: [{move: operands}]
  - name: mv
    aliases: gmv
    abbreviations: true
    options: &transfer-options [-t --target-directory=, -S --suffix=, -T --no-target-directory, -f --force,
                                -n --no-clobber, -v --verbose, -r -R --recursive, -a --archive, -s --symbolic]
    changes:
      - {move: operands, into: -t, when: {options: -t}}
      - {move: "operands[:-1]", to: "operands[-1]", when: {without: -t}}
  - name: cp
    aliases: gcp
    abbreviations: true
    options: *transfer-options
    changes:
      - {copy: operands, into: -t, recursive: -r|-a, when: {options: -t}}
      - {copy: "operands[:-1]", to: "operands[-1]", recursive: -r|-a, when: {without: -t}}
  - name: install
    options: [-t --target-directory=, -m --mode=, -o --owner=, -g --group=, -S --suffix=, -d --directory]
    changes:
      - {copy: operands, into: -t, when: {options: -t}}
      - {copy: "operands[:-1]", to: "operands[-1]", when: {without: -t|-d}}
  - name: ln
    options: *transfer-options
    changes:
      - {overwrite: "operands[-1]", when: {options: -f, without: -t, min_operands: 2}}
      - {link: operands, into: -t, when: {options: -t}}
      - {link: operands, into: =., when: {without: -t, max_operands: 1}}
      - {link: "operands[:-1]", to: "operands[-1]", when: {without: -t}}
  - name: [tee, sponge]
    options: [-a --append, -i --ignore-interrupts, -p]
    changes:
      - {overwrite: operands, content: stdin, when: {without: -a}}
      - {modify: operands, content: stdin, when: {options: -a}}
    prints: [{kind: input, of: =-}]
  - name: dd
    distinctive: true
    changes: [{overwrite: of=, when: {operand: "if=*"}}, {overwrite: of=, content: stdin, when: {not: {operand: "if=*"}}}]
    prints: [{kind: input, of: if=, when: {not: {operand: "of=*|skip=*|count=*"}}}]
  - name: truncate
    aliases: gtruncate
    options: [-s --size=, -r --reference=, -c --no-create]
    changes: [{overwrite: operands}]
  - name: tar
    aliases: [gtar, bsdtar]
    options: [-x --extract --get, -f --file=, -C --directory=, -T --files-from=, --exclude=, --remove-files,
              --to-command=, --checkpoint-action=]
    directory: -C
    runs: [{code: --to-command, also: true}, {code: --checkpoint-action, extract: '(?s)^exec=(.*)', also: true}]
    changes:
      - {modify: =., when: {options: -C, any: [{options: -x}, {first_operand: x*}]}}
      - {move: operands, when: {options: --remove-files}}
    prints: unknown
  - name: zip
    options: [-m --move, -x --exclude=, -P --password=]
    changes: [{move: "operands[1:]", when: {options: -m}}]
    prints: unknown
  - name: unzip
    options: [-d=, -P=]
    changes: [{modify: -d}]
    prints: unknown
  - name: [gzip, bzip2, xz]
    options: [-c --stdout, -k --keep, -l --list, -t --test, -S --suffix=]
    changes: [{move: operands, when: {without: -c|-k|-l|-t}}]
    prints: unknown
  - name: sed
    aliases: gsed
    abbreviations: true
    options: [-e --expression=, -f --file=, "-i --in-place=?", "-I=?", -n --quiet --silent, -E -r --regexp-extended,
              -l --line-length=, -s --separate, -z --null-data]
    changes:
      - {modify: operands, when: {options: [-i|-I, -e|-f]}}
      - {modify: "operands[1:]", when: {options: -i|-I, without: -e|-f}}
    prints:
      - {kind: substituted, of: operands, when: {options: -e, without: &plain-sed -i|-I|-f|-z}}
      - {kind: substituted, of: "operands[1:]", when: {without: *plain-sed}}
      - {kind: unknown}
  - name: [ed, red, nano, sudoedit, touch]
    options: [-c --cmd=, -p=, -r --reference=, -d --date=, -t=, -R]
    changes: [{modify: operands, when: {without: -R}}]
  - name: [ex, vi, vim, nvim]
    options: [-c --cmd=, -t=, -R]
    changes: [{modify: operands, when: {without: -R}}]
    runs: [{code: -c, extract: '^[: ]*(?:sil(?:ent)?!? +)?!(.*)', also: true}]
  - name: [dos2unix, unix2dos]
    changes: [{modify: operands}]
    prints: [{kind: some-input, when: {max_operands: 0}}]
  - name: patch
    options: [-i --input=, -o --output=, -p --strip=, -d --directory=, --dry-run]
    directory: -d
    dry_run: --dry-run
    changes: [{modify: "-o|operands[0]"}]
  - name: yq
    options: [-i --inplace --in-place]
    changes: [{modify: "operands[1:]", when: {options: -i}}]
    prints: unknown
  - name: sd
    changes: [{modify: "operands[2:]"}]
    prints: unknown
  - name: chmod
    distinctive: true
    abbreviations: true
    options: [-R --recursive, --reference=, -v --verbose, -f --silent --quiet, -c --changes]
    # A mode such as -w reads as an option, which leaves no operand before the paths.
    changes:
      - {permissions: "operands[1:]", recursive: -R}
      - {permissions: "operands[0]", recursive: -R, when: {options: -r|-w|-x|--reference}}
  - name: [chown, chgrp, chattr]
    abbreviations: true
    options: [-R --recursive, --reference=, --from=, -h --no-dereference, -v --verbose]
    changes: [{permissions: "operands[1:]", recursive: -R}]
  - name: setfacl
    options: [-R --recursive, -m --modify=, -x --remove=, -M --modify-file=, --set=, -b --remove-all, --test]
    dry_run: --test
    changes: [{permissions: operands, recursive: -R}]
  - name: [mkdir, rmdir, sleep, wait, sync, umask, hash, ulimit]
    prints: nothing
