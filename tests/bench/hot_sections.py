#!/usr/bin/env python3
"""Rewrites analyzer/hot_sections.ld from what the hook really runs: hot_sections.py BUILD_FOLDER. Needs valgrind."""

import bisect
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "analyzer/hot_sections.ld"

# Each group adds only what the earlier ones did not run, so the commonest code lies closest together.
GROUPS = [
    ["git status --short", "cd /srv/app && gh pr view 12 --json title 2>&1 | grep -n \"a b\" | head -20"],
    ["x=$(cat <<'E'\na\nE\n); for f in *.c; do [ -f \"$f\" ] && sed -n 1p \"${f%.c}\" > /tmp/out; done; npm test",
     "rm -rf /tmp/job; echo \"$HOME\" `date`; find . -name x | xargs wc; curl -s http://localhost/; ./run.sh"],
    ["git reset --hard; rm -rf src"],
    ["sqlite3 a.db 'SELECT 1'", "python3 -c 'import json, os\nfor k in json.load(open(\"f\")): os.system(f\"ls {k}\")'",
     "node -e 'const fs = require(\"fs\"); fs.writeFileSync(`f`, [1].map(x => x + 1))'"],
]

POLICY = """{packs: {disabled: dns}, verdicts: {severity: {medium: ask}}, protected_paths: .env, markers: all,
             allowlist: [{command: ls, expires: 2999-01-01}]}"""
PACK = """{pack: a, rules: [{name: a, severity: high, reason: a, alternative: ls, match: {program: a},
                             examples: {match: a, pass: ls}}]}"""

HEADER = """/* The code that a hook call runs, placed together so that it takes few page faults to map.
   Written by tests/bench/hot_sections.py. A stale line costs only speed. */
"""


def input_sections(link_map: str) -> list[tuple[int, str]]:
    """Each text section's address, and a pattern for it."""
    sections = []
    for name, address, size, member in re.findall(r"^ (\.text\S*)\s+0x(\w+)\s+0x(\w+) (\S+)$", link_map, re.M):
        archive = re.fullmatch(r".*/(\S+\.a)\((\S+)\)", member)
        if name.count(".") > 1 and not re.fullmatch(r"\.text\.(startup|avx\w*|evex\w*|sse[\w.]*)", name):
            pattern = f"*({name})"
        elif archive and "-avx" in archive[2]:
            # The C library picks a string function for the processor, and valgrind hides the newer ones.
            members = [archive[2], *(re.sub("-avx2?", newer, archive[2]) for newer in ("-evex", "-avx512"))]
            pattern = " ".join(f"*{archive[1]}:{each}(.text*)" for each in members)
        elif archive:
            pattern = f"*{archive[1]}:{archive[2]}({name})"
        else:
            pattern = f"*{Path(member).name}({name})"
        if int(size, 16):
            sections.append((int(address, 16), pattern))
    return sorted(sections)


def addresses_run(guard: Path, command: str, home: Path) -> set[int]:
    payload = {"hook_event_name": "PreToolUse", "cwd": str(home / "app"), "tool_name": "Bash",
               "tool_input": {"command": command}}
    subprocess.run(["valgrind", "-q", "--tool=callgrind", "--dump-instr=yes", "--compress-pos=no",
                    f"--callgrind-out-file={home}/profile", guard, "hook"], input=json.dumps(payload).encode(),
                   env={"HOME": str(home), "PATH": "/usr/bin"}, stdout=subprocess.DEVNULL, check=True)
    return {int(address, 16) for address in re.findall(r"^0x(\w+)", (home / "profile").read_text(), re.M)}


def configure(guard: Path, home: Path) -> None:
    """A trusted policy and a pack, in the cache as they usually are."""
    (home / "app/.guard/rules").mkdir(parents=True)
    (home / "app/.guard/rules/a.yml").write_text(PACK)
    (home / "app/.guard.yml").write_text(POLICY)
    subprocess.run([guard, "trust", "--yes"], env={"HOME": str(home)}, cwd=home / "app", check=True)


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    sections = input_sections((build / "analyzer/guard.map").read_text())
    starts = [start for start, _ in sections]
    patterns: dict[str, None] = {}
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "app/.git").mkdir(parents=True)
        configure(build / "guard", home)
        for group in GROUPS:
            addresses = set().union(*(addresses_run(build / "guard", command, home) for command in group))
            run = {sections[bisect.bisect(starts, address) - 1][1] for address in addresses if address >= starts[0]}
            patterns.update(dict.fromkeys(sorted(run)))
    lines = "".join(f"    {pattern}\n" for pattern in patterns)
    SCRIPT.write_text(f"{HEADER}SECTIONS {{\n  .text.hook : {{\n{lines}  }}\n}} INSERT BEFORE .text;\n")


if __name__ == "__main__":
    main()
