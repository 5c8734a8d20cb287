#!/usr/bin/env python3
"""Times `guard scan` against ShellCheck and ast-grep on this machine's shell scripts, and at ten times their size."""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SHEBANG = re.compile(rb"#! ?/\S*/(env +)?(ba|da)?sh\b")
SYSTEM_FOLDERS = ["/usr", "/etc", "/var/lib/dpkg/info"]
AST_GREP_PATTERN = "rm -rf $$$ARGS"


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.wall:8.3f} s wall {self.cpu:8.3f} s CPU {self.megabytes:7.1f} MB"


def shell_scripts(folders: list[str]) -> Iterator[Path]:
    for folder in folders:
        for path in sorted(Path(parent, name) for parent, _, names in os.walk(folder) for name in names):
            if path.is_file() and not path.is_symlink() and os.access(path, os.R_OK):
                with path.open("rb") as file:
                    if path.suffix == ".sh" or SHEBANG.match(file.read(64)):
                        yield path


def copy_scripts(scripts: list[Path], folder: Path) -> list[str]:
    """Each copy ends in .sh, which is how ast-grep knows a shell script."""
    folder.mkdir(parents=True)
    return [str(shutil.copyfile(script, folder / f"{str(script).strip('/').replace('/', '_')}.sh"))
            for script in scripts]


def run_once(argv: list[str], folder: Path) -> Cost:
    # GNU time reads the peak, because a child of this process would start with this process's own.
    peak = folder / "peak"
    start = time.perf_counter()
    child = subprocess.Popen(["time", "-f", "%M", "-o", str(peak), *argv], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"{argv[0]} failed")
    return Cost(wall, usage.ru_utime + usage.ru_stime, int(peak.read_text().split()[-1]) / 1024)


def medians(commands: list[list[str]], folder: Path, rounds: int) -> list[Cost]:
    """The commands take turns, so that a change in the machine's load touches them alike."""
    costs = [[run_once(argv, folder) for argv in commands] for _ in range(rounds)]
    return [Cost(*(statistics.median(each) for each in zip(*of_command))) for of_command in zip(*costs)]


def enable_all_packs(guard: Path, folder: Path) -> None:
    listed = subprocess.run([guard, "packs", "--format=json"], cwd=folder, capture_output=True, check=True)
    enabled = [pack["id"] for pack in json.loads(listed.stdout)["packs"]]
    (folder / "config/guard").mkdir(parents=True)
    (folder / "config/guard/config.yml").write_text(json.dumps({"packs": {"enabled": enabled}}))


def compare(options: argparse.Namespace, folder: Path) -> None:
    scripts = list(shell_scripts(options.folders))
    copies = copy_scripts(scripts, folder / "once")
    for number in range(10):
        copy_scripts(scripts, folder / "tenfold" / str(number))
    os.environ.update(HOME=str(folder), XDG_CONFIG_HOME=str(folder / "config"))
    scan = [str(options.guard.resolve()), "scan"]

    result = json.loads(subprocess.run([*scan, "--format=json", "once"], cwd=folder, capture_output=True).stdout)
    failing = sorted({each["file"] for each in result["findings"] if each["severity"] == "critical"})
    print(f"{len(scripts)} scripts, {sum(map(os.path.getsize, copies)) / 1e6:.2f} MB, {os.cpu_count()} cores")
    print(f"The default run fails {len(failing)} ({len(failing) / len(scripts):.1%}):", *failing, sep="\n  ")

    enable_all_packs(options.guard.resolve(), folder)
    ast_grep_argv = [options.ast_grep, "run", "--lang", "bash", "--pattern", AST_GREP_PATTERN, "once"]
    guard, ast_grep = medians([[*scan, "once"], ast_grep_argv], folder, options.rounds)
    [tenfold] = medians([[*scan, "tenfold"]], folder, 3)
    sample = copies[::options.sample]
    [guard_on_sample] = medians([[*scan, *sample]], folder, options.rounds)
    [shellcheck] = medians([["shellcheck", *sample]], folder, 1)
    for name, cost in [("guard, all packs", guard), ("ast-grep, one pattern", ast_grep), ("guard, ten copies", tenfold),
                       (f"guard, {len(sample)} scripts", guard_on_sample),
                       (f"ShellCheck, {len(sample)} scripts", shellcheck)]:
        print(f"{name:26}{cost}")
    for name, first, second in [("guard / ast-grep", guard, ast_grep), ("ten copies / one", tenfold, guard),
                                ("ShellCheck / guard", shellcheck, guard_on_sample)]:
        print(f"{name:26}{first.wall / second.wall:8.2f} x wall {first.cpu / second.cpu:8.2f} x CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", default=SYSTEM_FOLDERS, help="where to look for shell scripts")
    parser.add_argument("--guard", type=Path, default=Path(__file__).resolve().parents[2] / "build/guard")
    parser.add_argument("--ast-grep", default="ast-grep")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--sample", type=int, default=1, metavar="N", help="give ShellCheck only every Nth script")
    options = parser.parse_args()
    for program in options.guard, options.ast_grep, "shellcheck", "time":
        if shutil.which(program) is None:
            parser.error(f"{program} is not installed")
    with tempfile.TemporaryDirectory(prefix="guard-bench-") as folder:
        compare(options, Path(folder))


if __name__ == "__main__":
    main()
