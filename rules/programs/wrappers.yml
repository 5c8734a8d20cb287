# Programs that run another command on this machine.
programs:
  - name: sudo
    distinctive: true
    options_until: 1
    abbreviations: true
    options: [-u --user=, -g --group=, -C --close-from=, -D --chdir=, -h --host=, -p --prompt=, -R --chroot=,
              -r --role=, -t --type=, -T --command-timeout=, -U --other-user=, "--preserve-env=?", -E, -A --askpass,
              -b --background, -B --bell, -e --edit, -H --set-home, -i --login, -k --reset-timestamp,
              -K --remove-timestamp, -l --list, -n --non-interactive, -N --no-update, -P --preserve-groups, -S --stdin,
              -s --shell, -v --validate, -V --version]
    dry_run: [-l, -v]
    changes: [{modify: operands, when: {options: -e}}]
    runs:
      - {command: operands, when: {without: -e}, assignments: true, directory: -D, elevated: true}
      - {code: stdin, when: {options: -i|-s}, elevated: true}
  - name: [doas, pkexec, run0]
    options_until: 1
    options: [-u --user=, -C=, -n, -s, -L]
    runs: [{command: operands, elevated: true}]
  - name: [su, runuser]
    options: [-c --command --session-command=, -s --shell=, -g --group=, -G --supp-group=, -u --user=,
              -w --whitelist-environment=, -l --login -, -m -p --preserve-environment, -P --pty, -f --fast]
    runs:
      - {code: -c, elevated: true}
      - {command: operands, when: {options: -u}, elevated: true}
      - {code: stdin, elevated: true}
  - name: [gosu, su-exec, setuidgid]
    options_until: 1
    runs: [{command: "operands[1:]", elevated: true}]
  - name: sg
    options: [-c]
    runs: [{code: "operands[1]"}]
  - name: env
    options_until: 1
    abbreviations: true
    options: [-u --unset=, -C --chdir=, -S --split-string=..., -P=, -a --argv0=, -i --ignore-environment -, -0 --null,
              -v --debug]
    runs:
      - {code: -S operands, when: {options: -S}, join: true, directory: -C}
      - {command: operands, assignments: true, directory: -C}
  - name: [cross-env, dotenv, dotenv-cli, env-cmd]
    options_until: 1
    options: [-e=, -f --file=, -v=, -c=]
    runs: [{command: rest|operands, assignments: true}]
  - name: cross-env-shell
    options_until: 1
    runs: [{code: operands, join: true}]
  - name: command
    options_until: 1
    options: [-p, -v, -V]
    runs: [{command: operands, when: {without: -v|-V}}]
    prints: [{kind: program-path, when: {options: -v}}]
  - name: exec
    options_until: 1
    options: [-a=, -c, -l]
    runs: [{command: operands}]
    prints: nothing
  - name: [builtin, nohup, setsid, chronic, unbuffer, busybox, toybox, noglob, nocorrect, fakeroot, eatmydata, torsocks,
           catchsegv, dbus-run-session, tini, dumb-init, valgrind, shx]
    options_until: 1
    runs: [{command: operands}]
  - name: [timeout, gtimeout]
    options_until: 1
    abbreviations: true
    options: [-s --signal=, -k --kill-after=, --preserve-status, --foreground, -v --verbose]
    runs: [{command: "operands[1:]"}]
  - name: [time, gtime]
    options_until: 1
    options: [-f --format=, -o --output=, -a --append, -p --portability, -v --verbose, -q --quiet, -l]
    runs: [{command: operands}]
  - name: nice
    options_until: 1
    options: [-n --adjustment=]
    runs: [{command: operands}]
  - name: ionice
    options_until: 1
    options: [-c --class=, -n --classdata=, -t --ignore]
    runs: [{command: operands}]
  - name: [stdbuf, gstdbuf]
    options_until: 1
    options: [-i --input=, -o --output=, -e --error=]
    runs: [{command: operands}]
  - name: [taskset, chrt, setarch]
    options_until: 1
    runs: [{command: "operands[1:]"}]
  - name: flock
    options_until: 2
    options: [-w --wait --timeout=, -E --conflict-exit-code=, -c --command=, -n --nb --nonblock, -s --shared,
              -x -e --exclusive, -u --unlock, -o --close, -F --no-fork]
    runs: [{code: -c}, {command: "operands[1:]"}]
  - name: arch
    options_until: 1
    syntax: words
    options: [-arch=, -arm64, -x86_64]
    runs: [{command: operands}]
  - name: caffeinate
    options_until: 1
    options: [-t=, -w=]
    runs: [{command: operands}]
  - name: [strace, ltrace]
    options_until: 1
    options: [-e=, -o=, -p=, -s=, -u=, -E=, -P=, -a=, -b=, -I=, -O=, -S=, -X=]
    runs: [{command: operands}]
  - name: xvfb-run
    options_until: 1
    options: [-n --server-num=, -s --server-args=, -f --auth-file=, -e --error-file=, -w --wait=]
    runs: [{command: operands}]
  - name: [proxychains, proxychains4]
    options_until: 1
    options: [-f=, -q]
    runs: [{command: operands}]
  - name: sshpass
    options_until: 1
    options: [-p=, -f=, -d=, -P=, -e]
    runs: [{command: operands}]
  - name: systemd-run
    options_until: 1
    options: [-u --unit=, -p --property=, -E --setenv=, -M --machine=, -H --host=, --uid=, --gid=, --description=,
              --slice=, --working-directory=, --on-active=, --on-calendar=]
    runs: [{command: operands}]
  - name: [unshare, nsenter]
    options_until: 1
    options: [-t --target=, -S --setuid=, -G --setgid=]
    runs: [{command: operands, elevated: true}]
  - name: chroot
    options_until: 1
    options: [--userspec=, --groups=]
    runs: [{command: "operands[1:]", place: container}]
  - name: watch
    options_until: 1
    options: [-n --interval=, -q --equexit=, "-d --differences=?", -x --exec, -t --no-title, -b --beep, -e --errexit,
              -g --chgexit, -c --color, -p --precise]
    runs: [{command: operands, when: {options: -x}}, {code: operands, join: true}]
  - name: script
    options: [-c --command=, -q --quiet, -e --return, -a --append, -f --flush]
    runs: [{code: -c}, {command: "operands[1:]"}]
  - name: entr
    options_until: 1
    options: [-s, -r, -c, -d, -p, -n, -z]
    runs: [{code: "operands[0]", when: {options: -s}}, {command: operands}]
  - name: watchexec
    options_until: 1
    options: [-w --watch=, -e --exts=, -f --filter=, -i --ignore=, -d --debounce=, -s --signal=]
    runs: [{code: operands, join: true}]
  - name: nodemon
    options: [-x --exec=]
    runs: [{code: -x}]
  - name: concurrently
    options: [-n --names=, -c --prefix-colors=, -p --prefix=, -s --success=, -m --max-processes=]
    runs: [{code: operands}]
  - name: hyperfine
    options: [-w --warmup=, -r --runs=, -m --min-runs=, -M --max-runs=, -p --prepare=, -s --setup=, -c --cleanup=,
              -n --command-name=, -S --shell=, --export-json=, --export-markdown=, --export-csv=]
    runs: [{code: -s -p -c operands}]
  - name: [at, batch]
    runs: [{code: stdin}]
  - name: tmux
    global_options: true
    options: [-L=, -S=, -f=, -c=]
    runs: [{code: -c}]
    subcommands:
      - name: [new-session, new, new-window, neww, split-window, splitw, respawn-pane, run-shell, run]
        options_until: 1
        options: [-s=, -t=, -n=, -c=, -e=, -x=, -y=, -F=, -l=]
        runs: [{code: operands, when: {max_operands: 1}, directory: -c}, {command: operands, directory: -c}]
      - name: [send-keys, send]
        options_until: 1
        options: [-t=, -N=]
        runs: [{code: "operands[0]", when: {min_operands: 2, last_operand: Enter|C-m}}]
  - name: screen
    options_until: 1
    options: [-S=, -c=, -t=, -X]
    runs: [{command: operands, when: {without: -X}}]
  - name: rtk
    options_until: 1
    runs: [{command: "operands[1:]", when: {subcommand: proxy|err|test|summary}}, {command: operands}]
  - name: find
    aliases: [gfind, bfs]
    distinctive: true
    runs: [{handler: find}]
  - name: fd
    aliases: fdfind
    options: [-x --exec -X --exec-batch=..., -e --extension=, -t --type=, -E --exclude=, -d --max-depth=, -S --size=,
              --changed-within=, --changed-before=, --search-path=, --base-directory=, -L --follow]
    directory: --base-directory
    runs:
      - {command: -x rest found, when: {options: [-x, --search-path]}, directory: --search-path}
      - command: -x rest found
        when: {options: -x, subcommand: "* /*|..*", not: {operand: "[!-{]*"}}
        directory: operands[1]
      - {command: -x rest found, when: {options: -x}}
    prints:
      - kind: listing
        of: "operands[1]|=."
        when: {max_operands: 2, without: -L|--search-path|--base-directory, not: {subcommand: "* *[*?[]*"}}
  - name: xargs
    aliases: gxargs
    options_until: 1
    abbreviations: true
    options: [-a --arg-file=, -d --delimiter=, -E=, "-e --eof=?", -I=, -J=, "-i --replace=?", -L=, "-l --max-lines=?",
              -n --max-args=, -P --max-procs=, -s --max-chars=, -R=, -S=, --process-slot-var=, -0 --null,
              -r --no-run-if-empty, -t --verbose, -p --interactive, -x --exit, -o --open-tty]
    runs: [{handler: xargs}]
  - name: parallel
    options_until: 1
    options: [-j --jobs -P=, -n --max-args=, -N=, -L=, -I=, -a --arg-file=, -d --delimiter=, -S --sshlogin=,
              -C --colsep=, --halt=, --joblog=, --results=, --timeout=, --delay=, --retries=, --tagstring=,
              --workdir --wd=, --dry-run --dryrun]
    dry_run: --dry-run
    runs: [{handler: parallel}]
