# Programs that run a command, or reach files, on another machine.
programs:
  - name: [ssh, autossh, mosh]
    distinctive: true
    options_until: 2
    options: [-B=, -b=, -c=, -D=, -E=, -e=, -F=, -I=, -i=, -J=, -L=, -l=, -m=, -O=, -o=, -P=, -p=, -Q=, -R=, -S=, -W=,
              -w=, -4, -6, -A, -a, -C, -f, -G, -g, -K, -k, -M, -N, -n, -q, -s, -T, -t, -V, -v, -X, -x, -Y, -y]
    dry_run: -G
    runs:
      - {code: "operands[1:]", join: true, place: remote}
      - {code: stdin, when: {without: -N|-n|-W}, place: remote}
  - name: scp
    options: [-c=, -D=, -F=, -i=, -J=, -l=, -o=, -P=, -S=, -X=, -r]
    changes: [{copy: "operands[:-1]", to: "operands[-1]", recursive: -r, remote_paths: true}]
  # Their commands are written as the shell's are, and `rm` means the same.
  - name: sftp
    options: [-B=, -b=, -c=, -D=, -F=, -i=, -J=, -l=, -o=, -P=, -R=, -S=, -s=, -X=]
    runs: [{code: stdin, place: remote}]
  - name: lftp
    options: [-c=, -e=, -f=, -p=, -u=, --rcfile=]
    runs: [{code: -c -e stdin, place: remote}]
  - {name: mrm, changes: [{delete: operands, recursive: -r}]}
  - name: rsync
    distinctive: true
    options: [-n --dry-run, -a --archive, -r --recursive, -e --rsh=, -f --filter=, --exclude=, --include=,
              --exclude-from=, --include-from=, --files-from=, --rsync-path=, -T --temp-dir=, --link-dest=,
              --compare-dest=, --copy-dest=, --backup-dir=, --suffix=, --chmod=, --chown=, --bwlimit=, --timeout=,
              --port=, --log-file=, --max-size=, --min-size=, --max-delete=, --password-file=, -M --remote-option=,
              -B --block-size=, --info=, --out-format=, --list-only, --remove-source-files, --partial-dir=,
              --contimeout=, --modify-window=, --compress-level=, --compress-choice=, --checksum-choice=, --usermap=,
              --groupmap=, --log-file-format=, --iconv=, --stop-after=, --write-batch=, --only-write-batch=,
              --delete --del --delete-before --delete-during --delete-delay --delete-after --delete-excluded]
    dry_run: [-n, --list-only, --only-write-batch]
    changes:
      - {copy: "operands[:-1]", to: "operands[-1]", recursive: -r|-a, remote_paths: true}
      # With a trailing slash the source stands for the destination itself; without, for one folder in it.
      - delete: operands[-1]
        when: {options: --delete, min_operands: 2, first_operand: "*/|*/.|."}
        reach: contents
        remote_paths: true
      - delete: operands[-1]
        when: {options: --delete, min_operands: 2, first_operand: "!*/|*/.|."}
        reach: selection
        remote_paths: true
      - {move: "operands[:-1]", when: {options: --remove-source-files}, remote_paths: true}
    prints: unknown
  - name: [multipass, lxc, incus]
    subcommands: [{name: exec, runs: [{command: "rest|operands[1:]", place: remote}]}]
  - name: vagrant
    dry_run: -h
    subcommands:
      - {name: ssh, options: [-c --command=], runs: [{code: -c, place: remote}]}
  - name: limactl
    subcommands:
      - {name: shell, options_until: 1, options: [--workdir=], runs: [{command: "operands[1:]", place: remote}]}
  - name: adb
    options: [-s=, -t=]
    subcommands: [{name: shell, options_until: 1, runs: [{code: operands, join: true, place: remote}]}]
  - name: wsl
    options_until: 1
    options: [-d --distribution=, -u --user=, --cd=, -e --exec]
    runs: [{command: operands, place: remote}]
