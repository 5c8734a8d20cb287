"""`guard allowlist` and `guard import dcg`."""

from concurrent.futures import ThreadPoolExecutor

from support import Sandbox

USER = "~/.config/guard/config.yml"
PUSH = "git push --force"
RULE = "core.git:force-push"


class Allowlist(Sandbox):
    def add(self, *arguments):
        run = self.guard("allowlist", "add", *arguments, "--reason", "safe here")
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def entries(self):
        return self.guard_json("allowlist", "list")["entries"]

    def test_an_entry_lifts_its_own_finding_only(self):
        self.add(RULE)
        self.assertEqual(self.decision(PUSH), "allow")
        self.assertEqual(self.hook(PUSH + "; git stash clear")["ruleId"], "core.git:stash-clear")
        self.assertEqual(self.guard("allowlist", "remove", RULE).returncode, 0)
        self.assertEqual(self.decision(PUSH), "deny")
        self.assertEqual(self.guard("allowlist", "remove", RULE).returncode, 2)

    def test_a_command_is_kept_exactly(self):
        command = "git push --force 'a: #b' \"é\\\"\" &&\n\techo [x]"
        self.add("--command", command)
        self.assertEqual(self.entries()[0]["command"], command)
        self.assertEqual(self.decision(command), "allow")
        self.assertEqual(self.decision(command + " y"), "deny")

    def test_a_path_limits_what_is_hit(self):
        self.add("core.filesystem:rm-rf-general", "--project", "--path", "out")
        self.assertEqual(self.entries()[0]["paths"], ["out"])
        self.assertEqual(self.decision("rm -rf out/a"), "allow")
        for command in ["rm -rf src", "rm -rf out/a src", "rm -rf out/../src", 'rm -rf "out/$(x)"']:
            self.assertEqual(self.decision(command), "deny", command)

    def test_a_path_limits_where_it_runs(self):
        self.add(RULE, "--path", ".")
        self.assertEqual(self.decision(PUSH), "allow")
        self.assertEqual(self.decision("git -C ../other push --force"), "deny")

    def test_expiry(self):
        self.add(RULE, "--expires", "2h")
        self.assertEqual(self.decision(PUSH), "allow")
        self.write(USER, f"allowlist: [{{rule: '{RULE}', expires: 2020-01-01}}]\n")
        self.assertEqual((self.decision(PUSH), self.entries()[0]["standing"]), ("deny", "expired"))

    def test_editing_keeps_every_other_byte(self):
        plain = ("# mine\nallowlist:  # few\n    # first\n    -   rule: core.git:stash-drop  # why\n"
                 "        reason: |\n          long\n\n# next\nmarkers: off # strict\n")
        for text in [plain, "\ufeff" + plain.replace("\n", "\r\n"), "allowlist:\n- {command: ls}\n# end\n"]:
            self.write(USER, text)
            self.add(RULE)
            self.assertEqual(len(self.entries()), 2)
            self.guard("allowlist", "remove", RULE)
            self.assertEqual(self.path(USER).read_bytes(), text.encode())

    def test_other_layouts(self):
        for text in ["", "markers: off", "allowlist: [] # none\n", "allowlist:\n", "allowlist: [{command: ls}]\n"]:
            self.write(USER, text)
            self.add(RULE)
            self.assertEqual(self.decision(PUSH), "allow", text)

    def test_removing_from_a_list_on_one_line(self):
        entry = "{rule: 'core.git:force-push', reason: 'a }, b'}"
        for items, left in [(f"{entry}, {{command: ls}}", "{command: ls}"),
                            (f"{{command: ls}}, {entry}", "{command: ls}"), (f"{entry}, {entry}", "")]:
            self.write(USER, f"\ufeff# é\r\nallowlist: [{items}] # few\r\n")
            self.assertEqual(self.guard("allowlist", "remove", RULE).stderr, "")
            self.assertEqual(self.path(USER).read_bytes().decode(), f"\ufeff# é\r\nallowlist: [{left}] # few\r\n")

    def test_a_path_with_any_folders_in_it(self):
        self.add("core.filesystem:rm-rf-general", "--path", "**/generated")
        self.assertEqual([self.decision("rm -rf " + path) for path in ("generated", "a/b/generated/c", "a/b")],
                         ["allow", "allow", "deny"])

    def test_what_cannot_be_edited_is_left_alone(self):
        text = "{markers: off}\n"
        self.write(USER, text)
        self.assertEqual(self.guard("allowlist", "add", RULE, "-r", "x").returncode, 2)
        self.assertEqual(self.path(USER).read_text(), text)

    def test_bad_requests(self):
        for arguments in [[RULE], ["nope", "-r", "x"], ["core.filesystem:rm-rf-root", "-r", "x"],
                          [RULE, "-r", "x", "--expires", "2020-01-01"], [RULE, "-r", "x", "--expires", "soon"]]:
            self.assertEqual(self.guard("allowlist", "add", *arguments).returncode, 2, arguments)
        self.assertFalse(self.path(USER).exists())

    def test_a_project_entry_trusts_nothing_else(self):
        self.write(".guard.yml", "markers: all\n")
        self.assertIn("guard trust", self.add(RULE, "--project"))
        self.assertEqual(self.decision(PUSH), "deny")
        self.guard("trust", "--yes")
        self.add("core.git:stash-drop", "--project")
        self.assertEqual(self.decision(PUSH), "allow")

    def test_concurrent_edits_lose_nothing(self):
        with ThreadPoolExecutor(10) as pool:
            list(pool.map(lambda number: self.add("--command", f"rm -rf d{number}"), range(10)))
        self.assertEqual(len(self.entries()), 10)


class Import(Sandbox):
    def setUp(self):
        super().setUp()
        self.write("~/.config/dcg/config.toml", """[general]
color = "never"
[packs]
enabled = ["core.git", "no.such"]
[policy.rules]
"core.git:stash-clear" = "warn"
""")
        self.write("~/.config/dcg/allowlist.toml", """\ufeff[[allow]]
rule = "core.git:push-force-long"
reason = "my fork: only"
expires_at = 2200-01-01T00:00:00.5+02:00
paths = ["~/app/**"]
[[allow]]
exact_command = "rm -rf out"
[[allow]]
rule = "core.git:clean-force"
conditions = { CI = "true" }
""".replace("\n", "\r\n"))

    def check_imported(self):
        self.assertEqual(self.guard_json("validate")["errors"], [])
        verdicts = [self.decision(each) for each in [PUSH, "git stash clear", "rm -rf out", "git clean -f"]]
        self.assertEqual(verdicts, ["allow", "warn", "allow", "deny"])

    def test_it_converts_and_lists_the_rest(self):
        left_out = self.guard_json("import", "dcg")["leftOut"]
        self.assertEqual([each.split("/")[-1].split(": ")[0] for each in left_out],
                         ["config.toml:1", "config.toml:4", "allowlist.toml:10"])
        self.check_imported()

    def test_a_policy_that_exists_is_kept(self):
        self.write(USER, "# mine\nmarkers: off\n")
        for _ in range(2):
            self.assertEqual(self.guard("import", "dcg").returncode, 0)
        self.assertEqual(self.path(USER).read_text(), "# mine\nmarkers: off\nextends: dcg.yml\n")
        self.check_imported()

    def test_a_dry_run_or_bad_toml_writes_nothing(self):
        self.assertIn(RULE, self.guard("import", "dcg", "--dry-run").stdout)
        self.write("~/.config/dcg/config.toml", "[packs]\nenabled = \n")
        self.assertEqual(self.guard_json("import", "dcg")["error"]["context"]["line"], 2)
        self.assertFalse(self.path(USER).exists())
