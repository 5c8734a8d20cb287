#!/usr/bin/env python3
"""Gives each reader of files an input at 1, 10 and 100 times its usual size: large_files.py build/guard [WORD].

Each run has 2 GB of address space and 20 s. A cell is CPU seconds, peak MB and the exit code. No command is run.
"""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, bench, numbered

Row = tuple[str, str, str, list[str]]  # a name, a file, its content, and guard's arguments

USUAL_ITEMS = 200
USER_POLICY = "../.config/guard/config.yml"


def scanned_files(n: int) -> Iterator[tuple[str, str, str]]:
    variables = numbered("  V~: a value that is too long to be stored in place\n", 900)
    yield "shell, findings on one line", "a.sh", "git clean -fd; " * n
    yield "Dockerfile, steps", "Dockerfile", "FROM a\n" + numbered("RUN make part~ && git push -f\n", n)
    yield "Dockerfile, stages", "Dockerfile", ("FROM a AS s\n" + numbered("ENV V~=a-value-of-some-length-here\n", 900)
                                               + numbered("FROM s AS s~\nENV A=~\nRUN ls\n", n))
    yield "Dockerfile, settings", "Dockerfile", "FROM a\n" + numbered("ENV A=~\nWORKDIR /d~\nRUN ls\n", n)
    yield "Dockerfile, exec form", "Dockerfile", "FROM a\n" + 'RUN ["ls", "-l"]\n' * n
    yield "Dockerfile, quotes", "Dockerfile", "FROM a\nRUN cat <<A " + 'a\\" \'b" ' * n * 5 + "\nA\n"
    yield "Makefile, rules", "Makefile", numbered("V~ = out~\nt~:\n\trm -f $(V~)/a.o\n", n)
    yield "Makefile, appends", "Makefile", numbered("A := $(A) file~.c\n", n) + "all:\n\tcc $(A)\n"
    yield "Makefile, unclosed", "Makefile", "all:\n\techo " + "$(" * n * 10
    yield "GitHub, steps", "action.yml", ("env:\n" + variables + "runs:\n  steps:\n"
                                          + numbered("  - {run: make t~, env: {A: b}}\n", n))
    yield "GitLab, jobs", ".gitlab-ci.yml", numbered("job~:\n  script: [make t~]\n", n)
    yield "GitLab, extends", ".gitlab-ci.yml", "a: {script: ls}\nb: {extends: [" + "a, " * n * 10 + "a]}\n"
    yield "CircleCI, nodes", ".circleci/config.yml", "environment:\n" + variables + "a:\n" + "- [[[b]]]\n" * n
    yield "Azure, nodes", "azure-pipelines.yml", "variables:\n" + variables + "a:\n" + "- [[[b]]]\n" * n
    yield "Compose, services", "compose.yml", "services:\n" + numbered("  s~: {command: 'ls ${A:-b}'}\n", n)
    yield "YAML, merged keys", "compose.yml", "a: &a\n" + numbered("  key~: 1\n", n * 3) + "b: {<<: *a}\n"
    yield "YAML, brackets", "compose.yml", "[" * n * 200
    yield "YAML, a stray comma", "compose.yml", "," + "#" * n * 200
    yield "YAML, aliases", "compose.yml", "a0: &a0 [x, x]\n" + "".join(
        f"a{at + 1}: &a{at + 1} [*a{at}, *a{at}]\n" for at in range(n))
    yield "Terraform, data", "a.tf", "a = [" + "1," * n * 100 + "]\n"
    yield "Terraform, provisioners", "a.tf", numbered('provisioner "local-exec" {\n  command = "ls ${a} ~"\n}\n', n)
    yield "package.json, scripts", "package.json", json.dumps({"scripts": {f"s{at}": "tsc -p ." for at in range(n)}})
    yield "package.json, data", "package.json", '{"a": [' + "1," * n * 100 + '1], "scripts": {"a": "ls"}}'


def policies(n: int) -> Iterator[tuple[str, str]]:
    n = n * 9 // 20  # the largest is just within the limit on values
    yield "temp roots", "temp_roots:\n" + numbered("- /scratch/d~\n", n)
    yield "protected paths", "protected_paths:\n" + numbered("- data/d~\n", n)
    yield "verdicts", "verdicts:\n  rules:\n" + numbered("    a:r~: warn\n", n)
    yield "packs", "packs:\n  enabled:\n" + numbered("  - p~\n", n)
    yield "allowlist", "allowlist:\n" + numbered("- command: rm -rf d~\n", n // 2)


def pack(match: str, count: int) -> str:
    return "pack: a\nrules:\n" + numbered("- {name: r~, severity: high, reason: x, alternative: ls, match: " + match
                                          + ", examples: {match: t~ x~, pass: ls}}\n", count)


def rows(n: int) -> Iterator[Row]:
    for name, file, text in scanned_files(n):
        yield f"scan: {name}", file, text, ["scan", file]
    for name, text in policies(n):
        yield f"policy: {name}", USER_POLICY, text, ["test", "rm -rf x"]
        yield f"policy: {name}, untrusted", ".guard.yml", text, ["test", "rm -rf x"]
    yield "pack: regexes", ".guard/rules/a.yml", pack("{program: t~, operand: 're:^x~$'}", n // 4), ["validate"]
    yield "pack: tree queries", ".guard/rules/a.yml", pack("{tree: '(command (word) @m)'}", n // 10), ["test", "ls"]
    yield "import", "a.toml", numbered('[[allow]]\nexact_command = "rm -rf d~"\n', n // 10), ["import", "dcg", "a.toml"]
    yield "corpus", "a.jsonl", '{"command": "git clean -fd", "expect": "pass"}\n' * n, ["corpus", "--no-examples", "."]
    yield "simulate", "history", numbered("rm -rf d~\n", n), ["simulate", "history"]
    yield "stats", "../.local/state/guard/history.jsonl", numbered(
        '{"version": 1, "time": "2027-01-02T10:00:00Z", "verdict": "block", "ruleId": "a:r~", "command": "ls", '
        '"findings": [{"ruleId": "a:r~", "verdict": "block"}]}\n', n), ["stats"]
    for name, text in [("lines", "git clean -fd\n" * n), ("one line", "git clean -fd;" * n),
                       ("carried code", "sh -c 'ls -l'\n" * n)]:
        for arguments in ["test"], ["explain"], ["explain", "--format=json"], ["ast-dump"]:
            yield f"{' '.join(arguments)}: {name}", "command", text, [*arguments, "-"]


def measure(guard: str, place: Bench, row: Row) -> str:
    _, file, text, arguments = row
    path = Path(place.write(f"app/{file}", text))
    cost, status, _ = place.run_capped([guard, *arguments], text)
    path.unlink()
    for folder in ".config", ".local":
        shutil.rmtree(place.home / folder, ignore_errors=True)
    return f"{cost}, {status}"


def main() -> None:
    guard, word = str(Path(sys.argv[1]).resolve()), "".join(sys.argv[2:])
    print("| Input | 1x | 10x | 100x |\n|---|--:|--:|--:|")
    with bench() as place:
        for sizes in zip(*(rows(USUAL_ITEMS * factor) for factor in (1, 10, 100))):
            if word in sizes[0][0]:
                print("|", sizes[0][0], *(f"| {measure(guard, place, row)}" for row in sizes), "|", flush=True)


if __name__ == "__main__":
    main()
