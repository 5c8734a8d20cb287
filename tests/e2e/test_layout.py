"""The source keeps to what docs/architecture.md and the other pages say of it."""

import re
import unittest

from support import SOURCE


class Layout(unittest.TestCase):
    def test_includes_run_one_way(self):
        table = (SOURCE / "docs/architecture.md").read_text().split("## Folders")[1].split("\n## ")[0]
        rows = [row.split("|")[1] for row in table.splitlines() if row.startswith("| `")]
        rank = {name: number for number, row in enumerate(rows) for name in re.findall(r"(\w+)`", row)}
        files = [*SOURCE.glob("analyzer/*/**/*.[ch]*"), *SOURCE.glob("hooks/**/*.[ch]*")]
        self.assertGreater(len(files), 100)
        for file in (file for file in files if file.suffix in (".h", ".cpp")):
            own = [part for part in file.relative_to(SOURCE).parts if part != "analyzer"][0]
            for other in set(re.findall(r'#include "(\w+)/', file.read_text())) - {own}:
                self.assertLess(rank[other], rank[own], f"{file} includes {other}/")

    def test_every_error_code_is_documented(self):
        codes = re.findall(r"= (\d{4}),", (SOURCE / "analyzer/base/error.h").read_text())
        self.assertEqual(codes, re.findall(r"^\| GUARD-(\d+)", (SOURCE / "docs/errors.md").read_text(), re.M))

    def test_links_lead_somewhere(self):
        for page in [SOURCE / "README.md", *SOURCE.glob("docs/**/*.md")]:
            for target, anchor in re.findall(r"\]\((?!https?:)([\w./-]+)(?:#([\w-]+))?\)", page.read_text()):
                headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text(), re.M)
                anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
                self.assertIn(anchor, ["", *anchors], f"{page} links to {target}")
