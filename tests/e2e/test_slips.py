"""A slip in an argument or a file gives the right result or the cause, and loses nothing."""

import json

from support import Sandbox

CRITICAL = "rm -rf /etc\n"


class Scanning(Sandbox):
    def rules(self, *arguments, **options):
        return [finding["ruleId"] for finding in self.guard_json("scan", *arguments, **options)["findings"]]

    def test_a_file_is_read_whole_by_any_spelling_of_its_path(self):
        self.write(".github/workflows/ci.yml", "#" * 300 + "\njobs: {a: {steps: [run: git push -f]}}\n")
        self.path(".github/actions").mkdir()
        self.assertEqual(self.rules("../workflows/ci.yml", cwd=self.path(".github/actions")), ["core.git:force-push"])

    def test_a_file_counts_once(self):
        self.write("a.sh", CRITICAL)
        self.assertEqual(len(self.rules("a.sh", "./a.sh", ".")), 1)
        self.commit_all()
        for branch in "one", "two":
            self.git("checkout", "-qb", branch, "main")
            self.write("a.sh", f"{CRITICAL}echo {branch}\n")
            self.commit_all()
        self.assertEqual(self.run_program(["git", "merge", "one"]).returncode, 1)
        self.assertEqual(self.guard_json("scan")["summary"]["scanned"], 1)

    def test_a_baseline_replaces_only_a_baseline(self):
        script = self.write("a.sh", CRITICAL)
        self.assertIn("not a baseline", self.guard("scan", "--write-baseline", "a.sh").stderr)
        self.assertEqual(script.read_text(), CRITICAL)
        baseline = self.write("known.json", '{"version": 1, "findings": [\n<<<<<<< HEAD\n')
        self.assertEqual(self.guard("scan", "--write-baseline", "known.json").returncode, 0)
        self.assertEqual(len(json.loads(baseline.read_text())["findings"]), 1)

    def test_an_unfinished_analysis_is_a_problem(self):
        self.write("a.sh", "eval " * 20 + CRITICAL)
        run = self.guard("scan", "--quiet", "--strict")
        self.assertEqual(run.returncode, 1)
        self.assertIn("a.sh: the analysis did not finish", run.stdout)

    def test_a_projects_description_hides_nothing_until_it_is_trusted(self):
        self.write("a.sh", "wrap git reset --hard\nwrap " + CRITICAL)
        both = ["core.git:reset-hard", "core.filesystem:rm-rf-root"]
        self.assertEqual(self.rules(), both)
        self.write(".guard/rules/a.yml", "programs: [{name: wrap}]")
        self.assertEqual(self.rules(), both)
        self.guard("trust", "--yes")
        self.assertEqual(self.rules(), ["core.filesystem:rm-rf-root"])

    def test_json_holds_no_control_and_no_runner_command(self):
        command = "rm -rf /etc '\x9b31m \u202e ##[error] ##vso[task.complete] é'"
        self.write("a.sh", command)
        for name in "json", "sarif":
            output = self.guard("scan", "--format", name).stdout
            self.assertNotRegex(output, r"\x9b|\u202e|##(vso)?\[")
            self.assertIn(json.dumps(command), json.dumps(json.loads(output)))


class Policies(Sandbox):
    def test_lines_that_end_in_cr_alone(self):
        policy = "# Ours.\rprotected_paths: [data]\rallowlist: []\r"
        path = self.write(".guard.yml", policy)
        self.assertEqual(self.decision("rm data"), "deny")
        self.assertIn("make it by hand", self.guard("allowlist", "add", "--project", "core.git:*", "-r", "x").stderr)
        self.assertEqual(path.read_bytes(), policy.encode())

    def test_a_repeated_item_is_shown_once_and_removed_whole(self):
        self.write("~/.config/guard/config.yml", "temp_roots: [/scratch/a, /scratch/b, /scratch/a, /scratch/b]")
        self.write(".guard.yml", "temp_roots: {remove: [/scratch/b, /var/tmp]}")
        self.assertEqual(self.guard_json("config")["settings"]["temp_roots"]["value"], ["/tmp", "/scratch/a"])

    def test_validating_a_projects_folder_checks_guards_files(self):
        self.write("compose.yml", "services: {}")
        self.write(".guard.yml", "markers: never")
        self.assertRegex(self.guard("validate", ".").stdout, r"\.guard.yml:1: `never`.*\n1 file checked: 1 fault")

    def test_an_import_leaves_out_what_would_break_the_policy(self):
        self.write("a.toml", '[packs]\ndisabled = ["core.guard"]\n[[allow]]\nexact_command = "a"\npaths = ["~bob"]\n')
        self.assertEqual(len(self.guard_json("import", "dcg", "a.toml")["leftOut"]), 2)
        self.assertEqual(self.guard("validate").returncode, 0)


class Arguments(Sandbox):
    def test_each_names_its_cause(self):
        add = ["allowlist", "add", "-r", "x"]
        for arguments, cause in [([*add, "core.git:*", "--path", ""], "`--path` needs a value"),
                                 ([*add, "core.guard:*"], "yields to no allowlist"),
                                 (["allowlist", "remove", "core.git:*", "--path", "a"], "--path goes with `add`"),
                                 (["scan", "--quiet=yes"], "`--quiet` takes no value"),
                                 (["history", "--since", "2027-02-31"], "--since takes a date"),
                                 (["test", "ls --format json -l", "extra"], "give one command"),
                                 ([""], "unknown command")]:
            with self.subTest(arguments):
                run = self.guard(*arguments)
                self.assertEqual((run.returncode, run.stdout), (2, ""))
                self.assertIn(cause, run.stderr)

    def test_a_time_may_have_an_offset(self):
        self.hook("git reset --hard")
        self.assertEqual([len(self.guard_json("history", "--since", f"{year}-01-01T10:00:00+02:00"))
                          for year in (2020, 2300)], [1, 0])

    def test_a_comment_that_names_a_script_is_not_judged_by_that_script(self):
        self.write("reset.sh", "git reset --hard\n")
        allowances = self.guard_json("test", "ls # bash reset.sh\nls # git clean -fd")["allowances"]
        self.assertEqual([each["span"]["line"] for each in allowances], [2])
