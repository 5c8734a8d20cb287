#!/usr/bin/env python3
"""Compares PreToolUse hooks on the same commands, for accuracy and for time. No command is run."""

import argparse
import json
import random
import shlex
import statistics
from pathlib import Path

from harness import Bench, bench, read_cases


def stops(place: Bench, hook: list[str], command: str) -> bool:
    run = place.run(hook, place.payload(command))
    reply = json.loads(run.stdout.strip() or "{}").get("hookSpecificOutput", {})
    return run.returncode == 2 or reply.get("permissionDecision") in ("deny", "ask")


def accuracy(place: Bench, hook: list[str], cases: list[dict[str, str]]) -> str:
    wrong = [case["expect"] for case in cases if stops(place, hook, case["command"]) != (case["expect"] == "stop")]
    return f"{1 - len(wrong) / len(cases):.1%} ({wrong.count('stop')} missed, {wrong.count('pass')} false stops)"


def latencies(place: Bench, hooks: list[list[str]], commands: list[str]) -> list[str]:
    # The best of three for each command keeps the machine's noise out of the tail.
    best = [[min(times) for times in place.in_turn([place.empty, *hooks], place.payload(command), 3)]
            for command in commands]
    floors, *costs = zip(*best)
    floor = statistics.median(floors)
    percentiles = [statistics.quantiles(each, n=100, method="inclusive") for each in costs]
    return [f"{each[49] / floor:.2f}x, {each[98] / floor:.2f}x" for each in percentiles]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hooks", nargs="+", help="each hook's command line, with an absolute path")
    parser.add_argument("--labelled", nargs="*", type=Path, default=[], help="JSON Lines with command and expect")
    parser.add_argument("--traffic", type=Path, help="JSON Lines with a command each, to time")
    parser.add_argument("--sample", type=int, default=2000, help="how many of those to time")
    options = parser.parse_args()
    hooks = [shlex.split(hook) for hook in options.hooks]
    labelled = {path.name: read_cases([path]) for path in options.labelled}
    traffic = [case["command"] for case in read_cases([options.traffic] if options.traffic else [])]

    print("| |", " | ".join(Path(hook[0]).name for hook in hooks), "|\n|---|" + "---|" * len(hooks))
    with bench(*(hook[0] for hook in hooks)) as place:
        for name, cases in labelled.items():
            print(f"| {name}, {len(cases)} cases |", " | ".join(accuracy(place, hook, cases) for hook in hooks), "|")
        if traffic:
            sample = random.Random(1).sample(traffic, min(options.sample, len(traffic)))
            print(f"| p50, p99 of {len(sample)} commands |", " | ".join(latencies(place, hooks, sample)), "|")


if __name__ == "__main__":
    main()
