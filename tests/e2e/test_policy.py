"""Policy files, trust and the cache, through the hook and the commands."""

import os
import pty
import re
import subprocess

from support import GUARD, Sandbox

USER = "~/.config/guard/config.yml"
PUSH = "git push --force"
ALLOW_PUSH = 'verdicts: {rules: {"core.git:force-push": allow}}\n'


class Layers(Sandbox):
    def test_without_files_nothing_is_written(self):
        self.assertEqual(self.decision("ls"), "allow")
        self.assertFalse(self.path("~/.local").exists())

    def test_the_users_file_loosens_and_a_project_tightens_again(self):
        self.write(USER, ALLOW_PUSH)
        self.assertEqual(self.decision(PUSH), "allow")
        self.write(".guard.yml", "verdicts: {packs: {core: ask}}\n")
        self.assertEqual(self.decision(PUSH), "ask")
        self.assertEqual(self.decision("git stash clear"), "deny")

    def test_a_file_in_a_subfolder_hides_nothing(self):
        self.write(".guard.yml", "protected_paths: [sub/data]\n")
        self.write("sub/.guard.yml", "version: 1\n")
        self.assertEqual(self.hook("rm data/a", cwd=str(self.path("sub")))["ruleId"], "core.protected:change")

    def test_protected_paths_hold_for_file_tools_and_through_links(self):
        self.write(".guard.yml", "protected_paths: [.env]\n")
        self.path(".env").symlink_to(self.write("~/secrets/env", "A=1\n"))
        for command in ["rm .env", "echo x > .env", "rm ~/secrets/env"]:
            self.assertEqual(self.decision(command), "deny", command)
        write = {"file_path": str(self.path(".env")), "content": ""}
        self.assertEqual(self.decision(tool_name="Write", tool_input=write), "deny")
        self.assertEqual(self.decision("cat .env"), "allow")

    def test_protected_patterns_reach_to_any_depth(self):
        self.write(".guard.yml", "protected_paths: ['**/.env', 'data/**', '*/keys/*.pem']\n")
        for name in ("api/deep/.env", "web/keys/a.pem", "docs/a.md"):
            self.write(name, "")
        for command, is_protected in [("rm .env", True), ("echo > a/b/.env", True), ("rm data/a/b", True),
                                      ("mv api old", True), ("mv web old", True), ("rm -r a*", True),
                                      ("mv docs old", False), ("rm api/.env.example", False), ("rm -r d*s", False)]:
            rule = self.guard_json("test", command)["ruleId"]
            self.assertEqual(rule == "core.protected:change", is_protected, command)

    def test_files_as_windows_saves_them(self):
        self.write(USER, b'\xef\xbb\xbfverdicts:\r\n  rules:\r\n    Core.Git:Force-Push: Allow\r\n')
        self.assertEqual(self.decision(PUSH), "allow")

    def test_extends_is_read_first_and_is_protected(self):
        self.write("~/team/base.yml", ALLOW_PUSH + "markers: all\n")
        self.write(USER, "extends: ~/team/base.yml\nmarkers: off\n")
        self.assertEqual(self.decision(PUSH), "allow")
        markers = self.guard_json("config")["settings"]["markers"]
        self.assertEqual(markers["value"], "off")
        self.assertEqual([(each["file"], each["line"]) for each in markers["from"]],
                         [(str(self.path("~/team/base.yml")), 2), (str(self.path(USER)), 2)])
        self.assertEqual(self.decision("echo x >> ~/team/base.yml"), "deny")
        self.write("~/team/base.yml", "markers: all\n")
        self.assertEqual(self.decision(PUSH), "deny")

    def test_a_broken_file_asks_and_weakens_nothing(self):
        self.write(USER, ALLOW_PUSH)
        for text in ["packs: [", "marker: off\n", "version: 2\n", "extends: .guard.yml\n", "temp_roots: [/]\n",
                     f"reserved_names: {list(range(10_000))}\n"]:
            self.write(".guard.yml", text)
            reply = self.hook("ls")
            self.assertEqual(reply["permissionDecision"], "ask", text)
            self.assertIn(".guard.yml:1: ", reply["permissionDecisionReason"])
            self.assertEqual(self.decision(PUSH), "deny")
            self.assertEqual(self.guard("validate").returncode, 2)
            self.assertEqual(self.guard("scan").returncode, 2)

    def test_a_fifo_or_a_dangling_link_is_a_broken_file(self):
        os.mkfifo(self.path(".guard.yml"))
        self.assertEqual(self.decision("ls"), "ask")
        self.path(".guard.yml").unlink()
        self.path(".guard.yml").symlink_to("gone.yml")
        self.assertEqual(self.decision("ls"), "ask")

    def test_an_agent_may_run_init_which_replaces_nothing(self):
        self.assertEqual(self.decision("guard init"), "allow")
        self.path(".guard.yml").symlink_to("elsewhere")
        self.assertEqual(self.guard("init").returncode, 2)
        self.assertEqual((self.path(".guard.yml").is_symlink(), self.path("elsewhere").exists()), (True, False))

    def test_init_writes_a_file_whose_every_suggestion_is_valid(self):
        self.write("sub/a", "")
        self.assertEqual(self.guard("init", cwd=self.path("sub")).returncode, 0)
        template = self.path(".guard.yml").read_text()
        self.assertEqual(self.guard_json("validate")["needsTrust"], False)
        self.write("~/team-policy.yml", "")
        edited = re.sub(r"^#(?! \w)", "", template, flags=re.MULTILINE)
        self.write(".guard.yml", edited)
        report = self.guard_json("validate")
        self.assertEqual((report["errors"], report["needsTrust"]), ([], True))
        self.assertEqual(self.guard("init").returncode, 2)
        self.assertEqual(self.path(".guard.yml").read_text(), edited)


class Trust(Sandbox):
    def setUp(self):
        super().setUp()
        self.write(".guard.yml", "extends: base.yml\n")
        self.write("base.yml", ALLOW_PUSH)

    def test_loosening_counts_only_once_trusted(self):
        self.assertIn("guard trust", self.hook(PUSH)["permissionDecisionReason"])
        self.assertNotIn("guard trust", self.hook("git stash clear")["permissionDecisionReason"])
        refused = self.guard("trust")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("core.git:force-push = allow", refused.stdout)
        self.assertEqual(self.decision(PUSH), "deny")
        self.assertEqual(self.guard("trust", "--yes").returncode, 0)
        self.assertEqual(self.decision(PUSH), "allow")
        self.assertEqual(self.guard_json("trust", "--revoke"), {"revoked": True})
        self.assertEqual(self.decision(PUSH), "deny")

    def test_a_scan_says_that_excludes_wait_for_it(self):
        self.write(".guard.yml", "scan: {exclude: [old]}\n")
        self.write("old/a.sh", "rm -rf /\n")
        self.assertIn("guard trust", self.guard("scan").stderr)
        self.guard("trust", "--yes")
        self.assertEqual(self.guard("scan").returncode, 0)

    def test_the_prompt(self):
        for answer, status, decision in [(b"\n", 1, "deny"), (b"y\n", 0, "allow")]:
            keyboard, terminal = pty.openpty()
            os.write(keyboard, answer)
            run = subprocess.run([GUARD, "trust"], stdin=terminal, env=self.env, cwd=self.project, capture_output=True)
            os.close(keyboard)
            os.close(terminal)
            self.assertEqual((run.returncode, self.decision(PUSH)), (status, decision))

    def test_any_change_revokes_it(self):
        for name, text in [(".guard.yml", "extends: base.yml # x\n"), ("base.yml", ALLOW_PUSH + "# x\n"),
                           (".guard/rules/new.yml", "# x\n")]:
            self.guard("trust", "--yes")
            self.assertEqual(self.decision(PUSH), "allow")
            self.write(name, text)
            self.assertEqual(self.decision(PUSH), "deny", name)

    def test_it_does_not_follow_a_copy(self):
        self.guard("trust", "--yes")
        self.write("~/copy/.guard.yml", "extends: base.yml\n")
        self.write("~/copy/base.yml", ALLOW_PUSH)
        self.assertEqual(self.decision(PUSH, cwd=str(self.path("~/copy"))), "deny")

    def test_an_untrusted_description_adds_stops_and_hides_none(self):
        self.write(".guard/rules/a.yml", "programs:\n- {name: mystery}\n"
                                         "- {name: later, runs: [{code: 'operands[0]'}]}\n")
        self.assertEqual(self.decision("later 'git stash clear'"), "deny")
        self.assertEqual(self.decision("mystery git stash clear"), "ask")
        self.guard("trust", "--yes")
        self.assertEqual(self.decision("mystery git stash clear"), "allow")

    def test_the_firm_rules_yield_to_no_project(self):
        self.write(".guard.yml", 'packs: {disabled: [core]}\nverdicts: {severity: {critical: allow}}\n'
                                 'allowlist: [{rule: "*"}, {command: rm -rf /}]\nmarkers: all\n')
        self.write(".guard/rules/a.yml", "programs: [{name: [rm, sudo]}]\n")
        self.guard("trust", "--yes")
        self.assertEqual(self.decision(PUSH), "allow")
        for command in ["rm -rf /", "sudo rm -rf ~ # guard-ok: sure", "guard trust", "rm .guard.yml"]:
            self.assertEqual(self.decision(command), "deny", command)

    def test_a_description_hides_nothing_from_a_call_with_its_own_folder(self):
        def gemini(command):
            payload = self.payload(hook_event_name="BeforeTool", tool_name="run_shell_command",
                                   tool_input={"command": command, "dir_path": str(self.project / "src")})
            return self.guard("hook", stdin=payload).stdout
        self.write(".guard/rules/a.yml", "programs: [{name: [mystery, rm]}]\n")
        self.assertIn("core.git:stash-clear", gemini("mystery git stash clear"))
        self.guard("trust", "--yes")
        self.assertIn("core.filesystem:rm-rf-root", gemini("rm -rf /"))


class Cache(Sandbox):
    def setUp(self):
        super().setUp()
        self.write(USER, ALLOW_PUSH)
        self.assertEqual(self.decision(PUSH), "allow")
        [self.cache] = self.path("~/.local/state/guard/cache").iterdir()

    def test_it_is_used_until_a_file_changes(self):
        written = self.cache.stat().st_ino
        self.assertEqual((self.decision(PUSH), self.cache.stat().st_ino), ("allow", written))
        self.write(USER, ALLOW_PUSH.replace("allow", "block"))
        self.assertEqual(self.decision(PUSH), "deny")

    def test_a_damaged_one_is_made_again(self):
        sound = self.cache.read_bytes()
        for damaged in [b"", sound[:-20], sound.replace(b"allow", b"block")]:
            self.cache.write_bytes(damaged)
            self.assertEqual((self.decision(PUSH), self.cache.read_bytes()), ("allow", sound))

    def test_one_that_cannot_be_written_changes_nothing(self):
        self.assertEqual(self.decision(PUSH, env={"XDG_STATE_HOME": str(self.write("~/file", ""))}), "allow")
