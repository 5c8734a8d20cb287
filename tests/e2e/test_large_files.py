"""Large and tangled files are read in little time and memory, or refused with the cause."""

import os

from support import GUARD, Sandbox

PACK = "pack: a\nrules:\n"
RULE = "- {name: r~, severity: high, reason: x, alternative: ls, match: MATCH, examples: {match: t~, pass: ls}}\n"


def numbered(template, count):
    return "".join(template.replace("~", str(number)) for number in range(count))


class Limited(Sandbox):
    def limited(self, *arguments, stdin=""):
        """What guard prints, given 3 s of CPU time and 500 MB. Sanitizers need far more of both."""
        with open(GUARD, "rb") as binary:
            limits = "" if b"__asan_init" in binary.read() else "ulimit -t 3; ulimit -d 500000; "
        run = self.run_program(["sh", "-c", limits + 'exec "$@"', "sh", GUARD, *arguments], stdin=stdin)
        self.assertIn(run.returncode, (0, 1, 2))
        return run.stdout + run.stderr

    def scanned(self, name, content):
        self.write(name, content)
        return self.limited("scan", name)


class Scans(Limited):
    def test_stages_share_their_variables(self):
        start = "FROM a AS s\n" + numbered("ENV V~=--force\n", 900) + numbered("FROM s AS s~\nENV A=~\n", 20_000)
        self.assertIn("1 file: 1 finding, 0 critical.", self.scanned("Dockerfile", start + "RUN git push $V1\n"))

    def test_a_long_value_in_every_stage(self):
        start = f"FROM a AS s\nENV V={'v' * 60_000}\n"
        stages = numbered("FROM s AS s~\nENV A=$V\n", 20_000)
        self.assertIn("too many steps", self.scanned("Dockerfile", start + stages))

    def test_many_jobs(self):
        jobs = numbered("j~: {script: ls}\n", 15_000) + "z: {script: git push -f}\n"
        self.assertIn("1 file: 1 finding, 0 critical.", self.scanned(".gitlab-ci.yml", jobs))

    def test_many_merged_keys(self):
        keys = "a: &a\n" + numbered("  key~: 1\n", 100_000) + "b: {<<: *a}\n"
        self.assertIn("1 file: no findings.", self.scanned("compose.yml", keys))

    def test_data_around_a_provisioner(self):
        data = "a = [" + "1," * 3_000_000 + ']\nprovisioner "local-exec" { command = "git push -f" }\n'
        self.assertIn("1 file: 1 finding, 0 critical.", self.scanned("a.tf", data))

    def test_what_is_refused(self):
        deep = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} {'[' * 60}*a{n}{']' * 60}\n" for n in range(3))
        for name, content, cause in [("compose.yml", "[" * 4_000_000, "brackets and commas"),
                                     ("package.json", "[" + "1," * 3_000_000 + "1]", "brackets and commas"),
                                     ("compose.yml", "," + "#" * 7_000_000, "unexpected character"),
                                     ("compose.yml", deep, "nested too deeply"),
                                     ("a.sh", "#" * 9_000_000, "larger than the limit")]:
            with self.subTest(cause):
                self.assertIn(cause, self.scanned(name, content))


class Policies(Limited):
    def test_many_temp_roots(self):
        self.write("~/.config/guard/config.yml", "temp_roots:\n" + numbered("- /scratch/d~\n", 9000))
        self.assertIn("verdict: allow", self.limited("test", "rm -rf /scratch/d8999/x"))

    def test_too_many_rules(self):
        self.write(".guard/rules/a.yml", PACK + numbered(RULE.replace("MATCH", "{tree: (word) @m}"), 201))
        self.assertIn("a.yml:203: a folder of rules may hold at most 200 tree queries", self.limited("validate"))
        self.write(".guard/rules/a.yml", PACK + numbered(RULE.replace("MATCH", "{program: t~}"), 20_000))
        self.assertIn("at most 200000 values", self.limited("validate"))
        self.assertEqual(self.decision("ls"), "ask")

    def test_rules_at_any_depth_and_among_loops_of_links(self):
        self.write(".guard/rules/a/b/c/d/e/f/a.yml", PACK + numbered(RULE.replace("MATCH", "{program: t~}"), 1))
        self.write(".guard/rules/a.jsonl", '{"command": "t0", "expect": "stop"}')
        for number in range(40):
            os.symlink(".", self.path(f".guard/rules/loop{number}"))
        self.assertEqual(self.limited("validate"), "1 file checked: no faults\n")
        self.assertIn("1 case and 0 rule examples: 0 missed", self.limited("corpus", "--no-examples", ".guard/rules"))

    def test_a_long_import(self):
        entry = '[[allow]]\nexact_command = "rm -rf d~"\n'
        self.write("a.toml", "a" + ".a" * 20_000 + " = 1")
        self.assertIn("`a` has no counterpart", self.limited("import", "dcg", "a.toml", "--dry-run"))
        self.write("a.toml", "a" + ".a" * 1_000_000 + " = 1")
        self.assertIn("more than 20000 dots", self.limited("import", "dcg", "a.toml"))
        self.write("a.toml", numbered(entry, 6000))
        self.assertIn("nothing was imported, since a policy may hold", self.limited("import", "dcg", "a.toml"))
        self.write("a.toml", numbered(entry, 3000))
        self.assertIn("Wrote", self.limited("import", "dcg", "a.toml"))
        self.assertEqual(self.decision("rm -rf d2999"), "allow")


class Reports(Limited):
    def test_trees_too_large_for_json(self):
        deep = "{ " * 400 + "ls;" * 20_000 + " };" * 400
        self.assertIn("too large for JSON", self.limited("ast-dump", "--format=json", "-", stdin=deep))

    def test_many_findings_on_one_line(self):
        command = "git clean -fd;" * 20_000
        self.assertIn(f"command:1:{len(command) - 13}\n", self.limited("explain", "-", stdin=command))
        self.assertIn("And 19950 more", self.limited("test", "-", stdin=command))
