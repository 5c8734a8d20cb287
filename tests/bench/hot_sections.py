#!/usr/bin/env python3
"""Rewrites analyzer/hot_sections.ld from what the hook really runs: hot_sections.py BUILD_FOLDER. Needs valgrind."""

import bisect
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from harness import SOURCE

SCRIPT = SOURCE / "analyzer/hot_sections.ld"

# Each group adds only what the earlier ones did not use, so the commonest code lies closest together.
COMMONEST = ["git status --short 'a b' $HOME",
             "cd /srv/app && gh pr view 12 --json title 2>&1 | grep -n \"a b\" | head -20"]
COMMON = ["git commit -m \"$(cat <<'E'\na\nE\n)\"; ls *.c 2>/dev/null || echo 'no'; sed -n 1p a; go test ./...",
          "find . -name x | xargs wc; npm test"]
LESS_COMMON = [
    ["for f in *.c; do [ -f \"$f\" ] && sed -n 1p \"${f%.c}\" > /tmp/out; done; curl -s http://localhost/",
     "rm -rf /tmp/job; x=`date`; echo \"$HOME\" $x; ./run.sh test; bash .ci/lint"],
    ["git reset --hard; rm -rf src", "cat <<E >a\nkey: 'b' = c://d\nE\ngit stash drop"],
    ["sqlite3 a.db 'SELECT 1'", "python3 -c 'import json, os\nfor k in json.load(open(\"f\")): os.system(f\"ls {k}\")'",
     "node -e 'const fs = require(\"fs\"); fs.writeFileSync(`f`, [1].map(x => x + 1))'"],
    ["python3 tests/e2e/support.py", "python3 docs/generate_rules.py", "node tests/e2e/plugin_host.mjs"],
]

OWN_FILES = [".ci/lint", "tests/e2e/support.py", "docs/generate_rules.py", "tests/e2e/plugin_host.mjs"]
FILES = {"package.json": '{"scripts": {"test": "tsc"}}',
         "run.sh": """#!/bin/sh
             set -eu
             f() { local a=("$@") || exit; a+=(1); while read -r b; do ((b++)) || return; done; }
             export A=1; case ${1:-a} in test) if [[ $1 == t* ]]; then f a | f {1..9}; fi;; esac""",
         **{name: (SOURCE / name).read_text() for name in OWN_FILES}}
POLICY = """{packs: {disabled: dns}, verdicts: {severity: {medium: ask}}, protected_paths: .env, markers: all,
             allowlist: [{command: ls, expires: 2999-01-01}]}"""
PACK = """{pack: a, rules: [{name: a, severity: high, reason: a, alternative: ls, match: {program: a},
                             examples: {match: a, pass: ls}}]}"""

# A larger one is a table that is read here and there, and gains nothing from its neighbours.
LARGEST_SECTION = 32 << 10

# The linker merges these, so the map does not tell whose they are.
LITERALS = "*(.rodata*.str1.* .rodata.cst*)"

# The C library runs these to find the kernel's vDSO, which valgrind does not map.
VDSO = " ".join(f"*libc.a:dl-{name}.o(.text)" for name in ["object", "lookup", "lookup-direct", "setup_hash"])

HEADER = """/* What a hook call runs and reads, placed together so that it takes few page faults to map.
   Written by tests/bench/hot_sections.py. A stale line costs only speed. */
"""


class Section(NamedTuple):
    address: int
    size: int
    pattern: str


def pattern_for(name: str, member: str) -> str:
    archive = re.fullmatch(r".*/(\S+\.a)\((\S+)\)", member)
    if "._Z" in name:
        return f"*({name})"
    if not archive:
        return f"*{Path(member).name}({name})"
    if "-avx" not in archive[2]:
        return f"*{archive[1]}:{archive[2]}({name})"
    # The C library picks a string function for the processor, and valgrind hides the newer ones.
    members = [archive[2], *(re.sub("-avx2?", newer, archive[2]) for newer in ("-evex", "-avx512"))]
    return " ".join(f"*{archive[1]}:{each}(.text*)" for each in members)


def input_sections(link_map: str) -> list[Section]:
    rows = re.findall(r"^ (\.(?:text|rodata)\S*)\s+0x(\w+)\s+0x(\w+) (\S+)$", link_map, re.M)
    return sorted(Section(int(address, 16), int(size, 16), pattern_for(name, member))
                  for name, address, size, member in rows
                  if int(address, 16) and int(size, 16) and not re.search(r"\.str\d|\.cst\d", name)
                  and (int(size, 16) <= LARGEST_SECTION or name.startswith(".text")))


def addresses_used(guard: Path, command: str, home: Path) -> set[int]:
    payload = {"hook_event_name": "PreToolUse", "cwd": str(home / "app"), "tool_name": "Bash",
               "tool_input": {"command": command}}
    subprocess.run(["valgrind", "-q", "--tool=lackey", "--trace-mem=yes", f"--log-file={home}/trace", guard, "hook"],
                   input=json.dumps(payload).encode(), env={"HOME": str(home), "PATH": "/usr/bin"},
                   stdout=subprocess.DEVNULL, check=True)
    return {int(address, 16) for address in set(re.findall(r"^(?:I | L) (\w+),", (home / "trace").read_text(), re.M))}


def patterns_used(guard: Path, commands: list[str], home: Path, sections: list[Section]) -> list[str]:
    addresses = set().union(*(addresses_used(guard, command, home) for command in commands))
    nearest = ((sections[bisect.bisect(sections, (address + 1,)) - 1], address) for address in addresses)
    return sorted({each.pattern for each, address in nearest if 0 <= address - each.address < each.size})


def configure(guard: Path, home: Path) -> None:
    """A trusted policy and a pack, in the cache as they usually are."""
    (home / "app/.guard/rules").mkdir(parents=True)
    (home / "app/.guard/rules/a.yml").write_text(PACK)
    (home / "app/.guard.yml").write_text(POLICY)
    subprocess.run([guard, "trust", "--yes"], env={"HOME": str(home)}, cwd=home / "app", check=True)
    subprocess.run([guard, "test", "ls"], env={"HOME": str(home)}, cwd=home / "app", check=True)


def main() -> None:
    guard = Path(sys.argv[1]).resolve() / "guard"
    sections = input_sections((guard.parent / "analyzer/guard.map").read_text())
    with tempfile.TemporaryDirectory(dir=Path.home()) as folder:
        home = Path(folder)
        (home / "app/.git").mkdir(parents=True)
        for name, text in FILES.items():
            (home / "app" / name).parent.mkdir(parents=True, exist_ok=True)
            (home / "app" / name).write_text(text)
        patterns = [LITERALS, VDSO, *patterns_used(guard, COMMONEST, home, sections),
                    *patterns_used(guard, COMMON, home, sections)]
        configure(guard, home)
        for group in COMMONEST, *LESS_COMMON:
            patterns += patterns_used(guard, group, home, sections)
    lines = "".join(f"    {pattern}\n" for pattern in dict.fromkeys(patterns))
    SCRIPT.write_text(f"{HEADER}SECTIONS {{\n  .text.hook : {{\n{lines}  }}\n}} INSERT BEFORE .text;\n")


if __name__ == "__main__":
    main()
