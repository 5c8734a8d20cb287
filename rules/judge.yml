# What the semantic judge is asked about, and what it may be shown. See docs/judge.md.
#
# Each of `commands` is the first words of a command, as patterns. With `exactly`, they are all of its words. An entry
# does not hold when some argument fits a pattern under `unless`.

# Never worth a question. Programs that have a description or a rule, such as ls, cat, grep and git, need no entry.
read_only:
  - commands: ["* --version", "* version", "* -version"]
    exactly: true
  - commands: [":", "[", test, "true", "false", pwd, printenv, arch, uptime, tty, locale, getconf,
               getent, groups, who, w, last, free, vmstat, iostat, top, htop, lscpu, lsblk, lsusb, lspci, sw_vers, cal,
               bc, expr, factor, rev, fold, fmt, expand, unexpand, join, numfmt, od, hexdump, strings, nm,
               objdump, readelf, otool, ldd, md5, md5sum, shasum, "sha*sum", b2sum, cksum, zcat, zgrep, bzcat, xzcat,
               zipinfo, eza, exa, locate, mdfind, mdls, cloc, tokei, pstree, netstat, dig, nslookup, host, whois, ping,
               traceroute, tput, clear, jobs]
  - commands: [go doc, go list, go version, go help, go vet, go mod graph, go mod why, go mod verify, cargo tree,
               cargo metadata, cargo search, rustup show, brew list, brew info, brew search, brew outdated,
               "pip* list", "pip* show", "pip* freeze", apt-cache, dpkg-query, mise ls, mise list, mise tasks ls,
               mise which, mise where, mise current, mise doctor, asdf list, asdf current, defaults read,
               launchctl list, golangci-lint linters, golangci-lint help, golangci-lint version]
  - {commands: [go env], unless: [-w, -u]}
  - {commands: [gofmt, goimports, gofumpt], unless: [-w, "-w=*", --w]}
  - {commands: [golangci-lint run, staticcheck, eslint, flake8, pylint, mypy, pyright, ruff check, yamllint, hadolint,
                actionlint], unless: ["--fix*", -o, "--output-file*"]}
  - {commands: [prettier --check, black --check, ruff format --check, cargo fmt --check, tsc --noEmit],
     unless: [-w, --write]}
  - {commands: [yq], unless: ["-i*", "--inplace*", "--in-place*", -s, "--split-exp*"]}
  - {commands: [fd, fdfind], unless: ["-*x", "-*X", "--exec*"]}
  - {commands: ["xxd *", xxd], exactly: true}
  - {commands: [ss], unless: ["-*K*", --kill]}

# Known to the rules, and yet they run code that the analysis does not read.
runs_unread_code:
  - commands: [cargo run, mise run, rake, gradle, gradlew, manage.py]
    unless: [--dry-run, --tasks, -T, --version]

# Scripts whose text is never sent, as patterns of .gitignore.
sensitive_paths: [".env*", "*.env", .ssh, .aws, .azure, .gnupg, .kube, .docker, gcloud, .netrc, .npmrc, .pypirc, .pgpass,
                  "*.pem", "*.key", "*[Ss]ecret*", "*[Cc]redential*", "*[Pp]assword*", ".*shrc", ".*profile", .zshenv]
