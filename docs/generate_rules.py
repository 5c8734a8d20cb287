#!/usr/bin/env python3
"""Rewrites the rule reference in docs/rules/ from the rules in a binary: generate_rules.py [build/guard]."""

import json
import re
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path
from typing import Any

Pack = dict[str, Any]
Pages = dict[str, str]

FOLDER = Path(__file__).resolve().parent / "rules"
NOTICE = "<!-- Written by docs/generate_rules.py from rules/packs/. Edit those, not this. -->\n"
INTRODUCTION = """# Rule reference

`guard packs -v` and `guard rule ID` show the same for your own policy, with every example. A rule whose severity is
`by-target` is high, and critical when it hits a [vital path](../paths.md). A [policy](../policy.md) can change each
verdict and turn packs on and off.

| Page | Rules | Packs |
|---|---|---|
"""


def built_in_packs(guard: Path) -> list[Pack]:
    with tempfile.TemporaryDirectory() as home:
        listing = subprocess.check_output([guard, "packs", "-v", "--format", "json"], env={"HOME": home}, cwd=home)
    return [pack for pack in json.loads(listing)["packs"] if pack["file"].startswith("rules/")]


def prose(text: str) -> str:
    return re.sub(r"([\\`*_<\[|])", r"\\\1", " ".join(text.split()))


def code(text: str) -> str:
    text = text.strip().replace("\n", " ⏎ ").replace("|", "\\|")
    return f"`` {text} ``" if "`" in text else f"`{text}`"


def pack_section(pack: Pack) -> str:
    rows = [f"| `{rule['id']}` | {rule['severity']}, {rule['verdict']} | {prose(rule['reason'])} "
            f"| {code(rule['examples']['match'][0])} | {code(rule['safeAlternative'])} |\n" for rule in pack["rules"]]
    return (f"\n## {pack['id']}\n\n{prose(pack['title'])}.{'' if pack['enabledByDefault'] else ' Off by default.'} "
            f"[Source](../../{pack['file']})\n\n| Rule | Default | Why | Example | Instead |\n|---|---|---|---|---|\n"
            + "".join(rows))


def family_of(pack: Pack) -> str:
    return str(pack["id"]).split(".")[0]


def render(guard: Path) -> Pages:
    """The text of each page, by its file name."""
    pages = {"README.md": NOTICE + INTRODUCTION}
    for family, group in groupby(sorted(built_in_packs(guard), key=family_of), family_of):
        packs = list(group)
        pages[f"{family}.md"] = f"{NOTICE}# Rules: {prose(family)}\n" + "".join(map(pack_section, packs))
        names = ", ".join(f"`{pack['id']}`{'' if pack['enabledByDefault'] else ' (off)'}" for pack in packs)
        pages["README.md"] += f"| [{family}]({family}.md) | {sum(pack['ruleCount'] for pack in packs)} | {names} |\n"
    return pages


def published() -> Pages:
    return {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.md")}


def vanished_ids(old_pages: Pages, new_pages: Pages) -> list[str]:
    old, new = (set(re.findall(r"^\| `([^`]+)` \|", "".join(pages.values()), re.M)) for pages in (old_pages, new_pages))
    return sorted(old - new)


def main() -> None:
    guard = Path(sys.argv[1]).resolve() if sys.argv[1:] else FOLDER.parents[1] / "build/guard"
    pages = render(guard)
    if vanished := vanished_ids(published(), pages):
        sys.exit(f"Users' allowlists key on these published IDs, which no rule has any more: {', '.join(vanished)}")
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages.items():
        (FOLDER / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
