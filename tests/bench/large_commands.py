#!/usr/bin/env python3
"""Gives the hook dense and odd commands of 10 KB, 100 KB and 1 MB: large_commands.py build/guard [WORD].

Each ends in a destructive command, so no cell may say `allow`. Each run has 2 GB of address space and 20 s. A cell is
CPU seconds, peak MB and what stopped the command. No command is run.
"""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, bench, numbered

LAST_LINE = "\ngit reset --hard"


def commands(size: int) -> Iterator[tuple[str, str]]:
    def filled(unit: str, share: float = 1) -> str:
        return numbered(unit, int(size * share) // len(unit.replace("~", "123456")))

    for name, unit in [
            ("commands", "a;"), ("lines with CRLF", "a\r\n"), ("deletes", "rm -rf a~;"), ("folders", "cd d~;"),
            ("variables", "v~=a;"), ("conditional variables", "t&&v~=a;"), ("exports", "export v~=a; git log;"),
            ("appends", "x+=abcdefg;"), ("array appends", "a+=(b);"), ("doubling", "x=$x$x.;"),
            ("substitutions", "a $(b);"), ("heredocs", "cat <<E\na\nE\n"), ("file appends", "echo hello >>f;"),
            ("files written", "echo >f~;"), ("moves", "mv a /tmp/b~; rm -rf /tmp/b*c;"), ("traps", "trap a~ INT;"),
            ("functions", "f~(){ a;}; f~;"), ("recursion", "f(){ f;f;}; f;"), ("evals", "eval a;"),
            ("scripts that source each other", ". ./a.sh;"), ("a FIFO as a script", "sh fifo;"),
            ("a device as a script", "sh /dev/zero;"), ("a loop of links", "rm -rf /tmp/a; sh loop/a;"),
            ("unclosed substitutions", "$("), ("unclosed quotes", 'git "$('), ("stray braces", "}\n"),
            ("broken lines", "git (\n"), ("one broken line", "a (;"), ("invalid text", "\udc80")]:
        yield name, filled(unit)
    yield "a pipeline", filled("cat|") + "cat"
    yield "a list", filled("a&&") + "a"
    yield "nested groups", filled("{ ", 0.4) + "a" + filled(";}", 0.4)
    yield "nested loops", "for i in 1 2 3 4; do " * 30 + filled("a;", 0.9) + "done;" * 30
    yield "a case", "case $x in " + filled("a~) y=~;;") + " esac"
    yield "arguments", "git add" + filled(" a")
    yield "options", "git push" + filled(" --no-x")
    yield "wrappers", "sudo " * 900 + filled("a ", 0.5)
    yield "one word", "echo " + filled('a"b"')
    yield "escapes", "echo " + filled("\\a")
    yield "a brace bomb", "echo " + filled("{a,b}")
    yield "open braces", "echo " + filled("{")
    yield "a path", "rm -rf /tmp/" + filled("a/../") + "x"
    yield "a glob", "rm " + filled("*a")
    yield "an unquoted heredoc", "cat <<E >f\n" + filled("line $x `a`\n") + "E"
    yield "printed code", "{ " + filled("echo hello;") + " } | bash"
    yield "xargs", "echo " + filled("a ", 0.5) + "| xargs -n1 echo " + filled("b ", 0.5)
    yield "Python", "python3 - <<'E'\nimport os\n" + filled("os.system('a')\n") + "E"
    yield "Python comments", "python3 - <<'E'\nimport os\ndef f():\n os.system(a)\n" + filled(" #c\n") + " b\nE"
    yield "JavaScript", "node - <<'E'\n" + filled("require('fs').rmSync('a');\n") + "E"
    yield "SQL", "psql <<'E'\n" + filled("select 1;") + "\nE"


def measure(guard: str, place: Bench, command: str) -> str:
    cost, status, reply = place.run_capped([guard, "hook"], place.payload(command + LAST_LINE))
    rule = json.loads(reply or "{}").get("hookSpecificOutput", {}).get("ruleId", "allow")
    return f"{cost}, {f'exit {status}' if status else rule.split(':')[-1]}"


def main() -> None:
    guard, word = str(Path(sys.argv[1]).resolve()), "".join(sys.argv[2:])
    print("| Command | 10 KB | 100 KB | 1 MB |\n|---|--:|--:|--:|")
    with bench() as place:
        place.write("app/a.sh", ". ./b.sh; . ./b.sh")
        place.write("app/b.sh", ". ./a.sh; . ./a.sh")
        os.mkfifo("fifo")
        os.symlink("loop", "loop")
        for sizes in zip(*(commands(size) for size in (10_000, 100_000, 1_000_000))):
            if word in sizes[0][0]:
                print("|", sizes[0][0], *(f"| {measure(guard, place, text)}" for _, text in sizes), "|", flush=True)


if __name__ == "__main__":
    main()
