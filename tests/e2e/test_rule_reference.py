"""docs/rules/ says what the binary's rules do, and no published ID is gone."""

import runpy
import unittest

from support import GUARD, SOURCE

generator = runpy.run_path(str(SOURCE / "docs/generate_rules.py"))


class RuleReference(unittest.TestCase):
    def setUp(self):
        self.published, self.present = generator["published"](), generator["render"](GUARD)

    def test_it_is_current(self):
        stale = [name for name in self.published | self.present if self.published.get(name) != self.present.get(name)]
        self.assertEqual(stale, [], "run docs/generate_rules.py")

    def test_no_published_id_has_vanished(self):
        self.assertEqual(generator["vanished_ids"](self.published, self.present), [])

    def test_a_renamed_rule_would_show(self):
        renamed = {name: text.replace(":reset-hard`", ":hard-reset`") for name, text in self.present.items()}
        self.assertEqual(generator["vanished_ids"](self.present, renamed), ["core.git:reset-hard"])
