#!/usr/bin/env bash
# Regenerates parser.tar.xz and grammar.sha256 from grammar.js.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
export NODE_PATH="${NODE_PATH:+$NODE_PATH:}$here/../node_modules"

fail() {
  echo "regenerate.sh: $1" >&2
  exit 1
}

need() {
  command -v "$1" >/dev/null || fail "$1 is not on PATH; install $2"
}

need tree-sitter "tree-sitter-cli 0.26 (conda-forge, npm or cargo)"
need node nodejs
need xz xz-utils
need sha256sum coreutils
[[ $(tar --version) == *GNU* ]] || fail "tar is not GNU tar, which a reproducible archive needs"
node -e 'require.resolve("tree-sitter-bash/grammar")' 2>/dev/null ||
  fail "tree-sitter-bash is missing; run 'npm ci --ignore-scripts' in grammars/"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp "$here/grammar.js" "$work"
echo '{"grammars":[{"name":"bash","scope":"source.bash"}],"metadata":{"version":"0.25.1"}}' \
  >"$work/tree-sitter.json"
(cd "$work" && tree-sitter generate --abi 15)

tar --create --directory "$work/src" --format=ustar --sort=name --mtime=@946684800 \
  --owner=0 --group=0 --numeric-owner --mode=u=rwX,go=rX parser.c tree_sitter |
  xz -9 --threads=1 >"$work/parser.tar.xz"
mv "$work/parser.tar.xz" "$here"
(cd "$here" && sha256sum grammar.js >grammar.sha256)
