"""Times whole processes beside an empty static program, in a new HOME with a scratch repository."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]


class Bench:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.project = home / "app"
        self.env = {"HOME": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        self.empty = [str(home / "empty")]
        self.stdin = home / "stdin"
        subprocess.run(["cc", "-O2", "-static", "-xc", "-", "-o", *self.empty], input=b"int main(){}", check=True)
        subprocess.run(["git", "init", "-q", self.project], env=self.env, check=True)
        os.chdir(self.project)

    def write(self, name: str, text: str) -> str:
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return str(path)

    def payload(self, command: str, **fields: object) -> str:
        return json.dumps({"session_id": "bench", "transcript_path": "", "cwd": str(self.project),
                           "permission_mode": "default", "hook_event_name": "PreToolUse", "tool_name": "Bash",
                           "tool_input": {"command": command}, "tool_use_id": "toolu_bench", **fields})

    def run(self, argv: list[str], stdin: str = "") -> "subprocess.CompletedProcess[str]":
        return subprocess.run(argv, input=stdin, env=self.env, capture_output=True, text=True, errors="replace")

    def seconds(self, argv: list[str]) -> float:
        streams = [(os.POSIX_SPAWN_OPEN, 0, str(self.stdin), os.O_RDONLY, 0),
                   (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0), (os.POSIX_SPAWN_DUP2, 1, 2)]
        start = time.perf_counter()
        os.waitpid(os.posix_spawnp(argv[0], argv, self.env, file_actions=streams), 0)
        return time.perf_counter() - start

    def in_turn(self, programs: list[list[str]], stdin: str, runs: int) -> list[list[float]]:
        """Each program's times. They take turns, so that a busy moment hits them alike."""
        self.stdin.write_text(stdin)
        rounds = [[self.seconds(argv) for argv in programs] for _ in range(runs)]
        return [list(times) for times in zip(*rounds)]

    def median_and_ratio(self, argv: list[str], stdin: str, runs: int) -> tuple[float, float]:
        floor, cost = (statistics.median(times) for times in self.in_turn([self.empty, argv], stdin, runs))
        return cost, cost / floor

    def peak_megabytes(self, argv: list[str], stdin: str) -> float:
        # A child of this process would inherit its peak, so GNU time stands between.
        return int(self.run(["time", "-f", "%M", *argv], stdin).stderr.split()[-1]) / 1024

    def run_capped(self, argv: list[str], stdin: str) -> tuple[str, int, str]:
        """With 2 GB of address space and 20 s: the CPU time and peak memory in words, the exit code and the output."""
        script = 'ulimit -v 2000000; exec timeout 20 "$@" 2>/dev/null'
        run = self.run(["time", "-f", "%U %S %M", "sh", "-c", script, "sh", *argv], stdin)
        user, system, kilobytes = run.stderr.split()[-3:]
        return f"{float(user) + float(system):.2f} s, {int(kilobytes) // 1024} MB", run.returncode, run.stdout


def drop_from_page_cache(program: str) -> None:
    """A file that was just written is cached in larger pieces than one read from disk, and starts faster."""
    with open(program, "rb") as file:
        os.fsync(file)
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


@contextmanager
def bench(*programs: str) -> Iterator[Bench]:
    # Outside the temp roots, as a real project is.
    with tempfile.TemporaryDirectory(prefix="guard-bench-", dir=Path.home()) as home:
        place = Bench(Path(home))
        for program in *programs, *place.empty:
            drop_from_page_cache(program)
        yield place


def heredoc(start: str, body: str, delimiter: str = "'END_OF_TEXT'") -> str:
    return f"{start} <<{delimiter}\n{body}\nEND_OF_TEXT"


def numbered(template: str, count: int) -> str:
    """Copies of the template, in which `~` stands for the number of the copy."""
    return "".join(template.replace("~", str(number)) for number in range(count))


def read_cases(paths: list[Path]) -> list[dict[str, str]]:
    return [json.loads(line) for path in paths for line in path.read_bytes().splitlines() if line.strip()]
