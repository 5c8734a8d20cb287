#!/usr/bin/env python3
"""Times the hook on other people's code of 1 to 4 KB, given inline: real_code.py build/guard FOLDER...

It takes a seeded sample of the shell, Python and JavaScript files in the folders. No command is run.
"""

import random
import statistics
import sys
from pathlib import Path

from harness import bench, heredoc
from scan import shell_scripts

SAMPLE = 150


def sample(paths: list[Path]) -> list[str]:
    texts = sorted({path.read_text(errors="replace") for path in paths
                    if path.is_file() and 1000 < path.stat().st_size < 4000})
    return random.Random(1).sample(texts, min(SAMPLE, len(texts)))


def main() -> None:
    guard, folders = str(Path(sys.argv[1]).resolve()), sys.argv[2:]

    def inline(start: str, pattern: str) -> list[str]:
        paths = [path for folder in folders for path in Path(folder).rglob(pattern)]
        return [heredoc(start, text) for text in sample(paths)]

    classes = {"Shell": sample(list(shell_scripts(folders))), "Python": inline("python3 -", "*.py"),
               "JavaScript": inline("node -", "*.js")}
    print("| Code | Files | p50 | p90 | Worst | Above 3x |\n|---|--:|--:|--:|--:|--:|")
    with bench(guard) as place:
        for name, commands in classes.items():
            best = [[min(times) for times in place.in_turn([place.empty, [guard, "hook"]], place.payload(command), 9)]
                    for command in commands]
            floor = statistics.median(empty for empty, _ in best)
            ratios = [cost / floor for _, cost in best]
            deciles = statistics.quantiles(ratios, n=10)
            print(f"| {name} | {len(ratios)} | {deciles[4]:.2f}x | {deciles[8]:.2f}x | {max(ratios):.1f}x |",
                  f"{sum(ratio > 3 for ratio in ratios) / len(ratios):.0%} |")


if __name__ == "__main__":
    main()
