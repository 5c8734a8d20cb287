#!/usr/bin/env python3
"""Times every interface as a whole process: interfaces.py build/guard [WORD]. With a word, only the rows that have it.

The larger inputs are this repository's own files, which nothing was tuned to. No command is run.
"""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import SOURCE, Bench, bench, heredoc, read_cases

Row = tuple[str, list[str], str]

ORDINARY = "cd src && git diff main -- parser.c | grep -n 'static int' | head -20"
FEW_KB = 3900


def whole_blocks(pattern: str, size: int) -> str:
    """The start of the largest such file, cut where a top-level block begins."""
    text = max((path.read_text() for path in SOURCE.glob(pattern)), key=len)
    blocks = text[:size].split("\n\n")
    while len(text) > size and blocks.pop().startswith(" "):
        pass
    return "\n\n".join(blocks)


def commands(place: Bench) -> Iterator[tuple[str, str]]:
    prose = "".join(path.read_text() for path in sorted(SOURCE.glob("docs/*.md"))) * 4
    script = (SOURCE / "setup.sh").read_text()
    plugins = "".join(path.read_text() for path in sorted(SOURCE.glob("hooks/plugins/*.js")))
    place.write("app/setup.sh", script)
    place.write("app/package.json", json.dumps({"scripts": {"test": "tsc -p . && vitest run"}}))
    yield "allow", ORDINARY
    yield "allow, with a file written", "make test > build.log 2>&1; rm -rf /tmp/job"
    yield "refuse", "git fetch && git reset --hard origin/main"
    yield "refuse a delete", "rm -rf node_modules dist"
    yield "refuse, 4 KB", heredoc("cat > notes.md", prose[:FEW_KB]) + "\ngit reset --hard"
    yield "warn", "git stash drop"
    yield "heredoc, 4 KB", heredoc("cat > notes.md", prose[:FEW_KB])
    yield "heredoc, 100 KB", heredoc("cat > notes.md", prose[:100_000])
    yield "heredoc, unquoted, 100 KB", heredoc("cat > notes.md", prose[:100_000].replace("`", ""), "END_OF_TEXT")
    yield "shell, 2 KB", script
    yield "Python, one line", "python3 -c 'import json, sys; print(json.load(sys.stdin)[\"name\"])'"
    yield "Python, refused", "python3 -c 'import shutil; shutil.rmtree(\"data\")'"
    yield "Python, 4 KB", heredoc("python3 -", whole_blocks("tests/bench/scan.py", FEW_KB))
    yield "JavaScript, one line", "node -e 'console.log(require(\"./package.json\").version)'"
    yield "JavaScript, refused", "node -e 'require(\"fs\").rmSync(\"data\", {recursive: true})'"
    yield "JavaScript, 4 KB", heredoc("node -", plugins[:FEW_KB])
    yield "SQL", "psql shop -c \"SELECT id, total FROM orders WHERE state = 'open' ORDER BY 2 DESC\""
    yield "SQL, refused", "psql shop -c 'DELETE FROM orders'"
    yield "SQL, 4 KB", heredoc("sqlite3 shop.db", "UPDATE orders SET paid = 1 WHERE id IN (SELECT 7);\n" * 75)
    yield "a followed script, 2 KB", "bash setup.sh test"
    yield "a package script", "npm test"


def hook_rows(guard: str, place: Bench) -> Iterator[Row]:
    hook = [guard, "hook"]
    for name, command in commands(place):
        yield f"hook: {name}", hook, place.payload(command)
    write = {"file_path": "a.c", "content": "int a;"}
    yield "hook: a Write call", hook, place.payload("", tool_name="Write", tool_input=write)
    yield "hook: Codex", hook, place.payload(ORDINARY, turn_id="1")
    yield "hook: Gemini CLI", hook, place.payload(ORDINARY, hook_event_name="BeforeTool", tool_name="run_shell_command")
    yield "hook: Cursor", hook, json.dumps({"cursor_version": "3", "hook_event_name": "beforeShellExecution",
                                            "command": ORDINARY, "cwd": str(place.project)})


def configure(guard: str, place: Bench) -> None:
    place.write(".config/guard/config.yml", "rebuildable_paths: allow\npacks: {enabled: [strict_git]}\n")
    place.write("app/.guard.yml", "packs: {disabled: [email]}\nprotected_paths: [data]\n")
    place.run([guard, "trust", "--yes"]).check_returncode()


def add_pack(place: Bench) -> None:
    rules = [{"name": f"r{n}", "severity": "high", "reason": "It is gone.", "alternative": "ls",
              "match": {"program": ["git", "gh", f"tool{n}"], "subcommand": f"wipe{n}", "operand": "re:^prod-\\d+$"},
              "examples": {"match": [f"git wipe{n} prod-1"], "pass": ["git status"]}} for n in range(50)]
    place.write(".config/guard/rules/acme.yml", json.dumps({"pack": "acme", "rules": rules}, indent=1))


def rows(guard: str, place: Bench) -> Iterator[Row]:
    yield from hook_rows(guard, place)
    nested = "sudo bash -c \"python3 -c 'import os; os.system(\\\"git clean -fd\\\")'\""
    for verb in ["test", "explain", "ast-dump"]:
        yield f"{verb}: one line", [guard, verb, nested], ""
        yield f"{verb}: 2 KB", [guard, verb, "-"], (SOURCE / "setup.sh").read_text()

    cases = (read_cases(sorted(SOURCE.glob("corpus/*.jsonl"))) * 20)[:20_000]
    yield "corpus: 20,000 commands", [guard, "corpus", "--no-examples", "-"], "\n".join(map(json.dumps, cases))
    past = "\n".join(case["command"].split("\n")[0] for case in cases)
    yield "simulate: 20,000 commands", [guard, "simulate", "-"], past
    yield "scan: one file", [guard, "scan", "setup.sh"], ""
    for copy in range(1000):
        place.write(f"many/{copy}.sh", (SOURCE / "setup.sh").read_text())
    yield "scan: 1,000 files", [guard, "scan", str(place.home / "many")], ""

    shutil.rmtree(place.home / ".local", ignore_errors=True)
    place.run([guard, "hook"], place.payload("git reset --hard"))
    history = place.home / ".local/state/guard/history.jsonl"
    history.write_text(history.read_text() * 10_000)
    yield "stats: 10,000 records", [guard, "stats"], ""
    yield "hook: refuse, with that history", [guard, "hook"], place.payload("git reset --hard")
    configure(guard, place)
    yield "hook: allow, with user and project config", [guard, "hook"], place.payload(ORDINARY)
    add_pack(place)
    yield "hook: allow, with those and a 50-rule pack", [guard, "hook"], place.payload(ORDINARY)


def main() -> None:
    guard, word = str(Path(sys.argv[1]).resolve()), "".join(sys.argv[2:])
    print("| Interface | ms | x empty | Peak MB |\n|---|--:|--:|--:|")
    with bench(guard) as place:
        for name, argv, stdin in rows(guard, place):
            if word not in name:
                continue
            if (first := place.run(argv, stdin)).returncode > 1:
                sys.exit(f"{name}: {first.stderr}")
            seconds, ratio = place.median_and_ratio(argv, stdin, 5 if ",000" in name else 301)
            megabytes = place.peak_megabytes(argv, stdin)
            print(f"| {name} | {seconds * 1e3:.2f} | {ratio:.2f} | {megabytes:.1f} |", flush=True)


if __name__ == "__main__":
    main()
