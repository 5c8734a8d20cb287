#!/usr/bin/env bash
# Fetches the pinned agents into the build folder, then tests them in a network that has only loopback.
# pi needs Node.js 22.19 or later.
# Usage: run.sh BUILD_FOLDER [TEST_CLASS...]
set -euo pipefail
build=$(cd "$1" && pwd)
agents=$build/real-agents
shift
cd "$(dirname "$0")"

if ! cmp -s package-lock.json "$agents/installed-lock.json"; then
  mkdir -p "$agents"
  cp package.json package-lock.json "$agents"
  # `npm ci` would refuse the lockfile, which has Grok only for linux-x64.
  npm install --prefix "$agents" --ignore-scripts --no-audit --no-fund
  cp package-lock.json "$agents/installed-lock.json"
fi

exec unshare --net --map-root-user \
  env -i PATH="$PATH:/usr/sbin" PYTHONPATH=../e2e GUARD_BUILD="$build" GUARD_AGENTS="$agents" \
  sh -c 'ip link set lo up && exec "$@"' sh python3 -B test_real_agents.py -v "$@"
