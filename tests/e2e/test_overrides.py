"""allow-once, GUARD_BYPASS and self-protection, through the hook."""

import json
import os
import pty
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

from support import GUARD, Sandbox

PUSH = "git push --force"
STATE = "~/.local/state/guard/"


class AllowOnce(Sandbox):
    def allow(self, command, *flags, **fields):
        run = self.guard("allow-once", self.hook(command, **fields)["allowOnceCode"], "--yes", *flags)
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def test_a_refusal_carries_its_code(self):
        reply = self.hook(PUSH)
        self.assertTrue(reply["allowOnceFullHash"].startswith(reply["allowOnceCode"]))
        self.assertEqual(reply["remediation"]["allowOnceCommand"], "guard allow-once " + reply["allowOnceCode"])
        self.assertIn(reply["remediation"]["allowOnceCommand"], reply["permissionDecisionReason"])

    def test_exactly_that_command_in_that_folder_once(self):
        self.assertIn(PUSH, self.allow(PUSH))
        self.assertEqual(self.decision(PUSH + " origin"), "deny")
        self.assertEqual(self.decision(PUSH, cwd=str(self.home)), "deny")
        self.assertEqual([self.decision(PUSH), self.decision(PUSH)], ["allow", "deny"])
        self.assertEqual([each["lift"] for each in self.guard_json("history", "--overrides")], ["allow-once"])

    def test_reusable_until_revoked(self):
        self.allow(PUSH, "--reusable")
        self.assertEqual([self.decision(PUSH), self.decision(PUSH)], ["allow", "allow"])
        [grant] = self.guard_json("allow-once", "list")["grants"]
        self.assertEqual(self.guard("allow-once", "revoke", grant["code"]).returncode, 0)
        self.assertEqual(self.decision(PUSH), "deny")

    def test_grants_and_codes_expire(self):
        self.allow(PUSH)
        [grant] = self.path(STATE + "grants").iterdir()
        grant.write_text(json.dumps({**json.loads(grant.read_text()), "expires": "2020-01-01T00:00:00Z"}))
        code = self.hook(PUSH)["allowOnceCode"]
        refusals = self.path(STATE + "refusals.jsonl")
        old = {**json.loads(refusals.read_text().splitlines()[0]), "time": "2020-01-01T00:00:00Z"}
        refusals.write_text(json.dumps(old) + "\n")
        run = self.guard("allow-once", code, "--yes")
        self.assertEqual(run.returncode, 2)
        self.assertIn("no refusal of the last 24 hours", run.stderr)

    def test_one_of_fifty_racing_hooks_gets_the_grant(self):
        self.allow(PUSH)
        with ThreadPoolExecutor(50) as pool:
            decisions = list(pool.map(self.decision, [PUSH] * 50))
        self.assertEqual((decisions.count("allow"), decisions.count("deny")), (1, 49))

    def test_it_asks_at_a_terminal_and_needs_yes_elsewhere(self):
        code = self.hook(PUSH)["allowOnceCode"]
        self.assertEqual(self.guard("allow-once", code, stdin="y\n").returncode, 2)
        for answer, decision in ((b"\n", "deny"), (b"y\n", "allow")):
            ours, theirs = pty.openpty()
            os.write(ours, answer)
            subprocess.run([GUARD, "allow-once", code], stdin=theirs, env=self.env, capture_output=True, timeout=60)
            os.close(ours)
            os.close(theirs)
            self.assertEqual(self.decision(PUSH), decision)

    def test_no_secret_is_stored(self):
        command = "GITHUB_TOKEN=hunter2 " + PUSH
        self.allow(command)
        for file in self.path(STATE).rglob("*.json*"):
            self.assertNotIn("hunter2", file.read_text())
            self.assertEqual(file.stat().st_mode & 0o777, 0o600)
        self.assertEqual(self.decision(command.replace("hunter2", "other")), "deny")
        self.assertEqual(self.decision(command), "allow")

    def test_a_host_that_cannot_prompt_is_told_the_truth(self):
        command = PUSH + " # guard-ok: my branch"
        self.assertEqual(self.decision(command), "ask")
        reply = self.hook(command, permission_mode="dontAsk")
        self.assertEqual(reply["permissionDecision"], "deny")
        self.assertIn("nobody has been asked", reply["permissionDecisionReason"])
        self.allow(command, permission_mode="dontAsk")
        self.assertEqual(self.decision(command, permission_mode="dontAsk"), "allow")

    def test_a_file_tool_is_allowed_for_exactly_that_content(self):
        def write(content):
            return {"tool_name": "Write", "tool_input": {"file_path": str(self.path(".guard.yml")), "content": content}}
        self.assertIn(".guard.yml", self.allow(None, **write("a")))
        self.assertEqual([self.decision(**write("b")), self.decision(**write("a"))], ["deny", "allow"])

    def test_an_edit_whose_result_is_not_known_is_allowed_for_exactly_its_arguments(self):
        def edit(text):
            change = {"file_path": str(self.write(".guard.yml", "# a\n")), "old_string": "#  a", "new_string": text}
            return {"tool_name": "Edit", "tool_input": change}
        self.allow(None, **edit("# b"))
        self.assertEqual([self.decision(**edit("markers: all")), self.decision(**edit("# b"))], ["deny", "allow"])

    def test_a_script_is_allowed_as_it_was(self):
        self.write("run.sh", PUSH)
        self.allow("sh run.sh", "--reusable")
        self.assertEqual(self.decision("sh run.sh"), "allow")
        self.write("run.sh", PUSH + "\ngit stash clear")
        self.assertEqual(self.decision("sh run.sh"), "deny")

    def test_a_brief_refusal_offers_no_empty_alternative(self):
        self.write("~/.config/guard/config.yml", "checks: {never: {files: '*', run: 'false'}}")
        payload = {"hookEventName": "pre_tool_use", "toolName": "write", "toolInput": {"path": "a", "content": ""}}
        reason = json.loads(self.guard("hook", stdin=json.dumps(payload)).stdout)["reason"]
        self.assertRegex(reason, r"`guard allow-once \w+`\. The new content fails a check")


class Bypass(Sandbox):
    def test_it_counts_only_in_the_hooks_own_environment(self):
        self.assertEqual(self.decision("GUARD_BYPASS=1 " + PUSH), "deny")
        self.assertEqual(self.decision(PUSH, env={"GUARD_BYPASS": "0"}), "deny")
        self.assertEqual(self.decision(PUSH, env={"GUARD_BYPASS": "1"}), "allow")
        self.assertEqual(self.guard_json("history")[-1]["lift"], "bypass")


class SelfProtection(Sandbox):
    def edit(self, path, old, new):
        change = {"file_path": str(path), "old_string": old, "new_string": new}
        return self.decision(tool_name="Edit", tool_input=change)

    def test_every_installed_registration_is_protected(self):
        for agent in ("claude-code codex gemini-cli copilot-cli cursor crush hermes grok antigravity opencode pi omp "
                      "dsh").split():
            self.assertEqual(self.guard("install", "--agent", agent).returncode, 0, agent)
        files = [path for path in self.home.rglob("*") if path.is_file() and ".local" not in path.parts
                 and ".git" not in path.parts and "guard" in path.read_text()]
        self.assertGreaterEqual(len(files), 13)
        for path in files:
            with self.subTest(path):
                write = {"file_path": str(path), "content": path.read_text()}
                self.assertEqual(self.decision(tool_name="Write", tool_input=write), "allow")
                self.assertEqual(self.decision(tool_name="Write", tool_input={**write, "content": "{}"}), "deny")
                self.assertEqual(self.decision(f"rm {path}"), "deny")

    def test_edits_that_leave_the_hook_in_force_are_free(self):
        settings = self.write("~/.claude/settings.json", '{"model": "a"}')
        self.guard("install", "--agent", "claude-code")
        self.assertEqual(self.edit(settings, '"model": "a"', '"model": "b"'), "allow")
        self.assertEqual(self.edit(settings, '"model": "a"', '"disableAllHooks": true'), "deny")
        self.assertEqual(self.edit(settings, "PreToolUse", "Stop"), "deny")

    def test_the_running_binary(self):
        copy = shutil.copy(GUARD, self.home / "guard")
        self.assertEqual(self.run_program([copy, "test", f"rm {copy}"]).returncode, 1)
        self.assertEqual(self.guard("test", f"rm {copy}").returncode, 0)

    def test_a_file_that_the_policy_extends(self):
        shared = self.write("team/base.yml", "markers: off\n")
        self.write(".guard.yml", "extends: team/base.yml\n")
        self.assertEqual(self.edit(shared, "off", "all"), "deny")
        self.assertEqual(self.decision("rm team/base.yml"), "deny")

    def test_files_that_are_links_into_dotfiles(self):
        self.write("~/dotfiles/config/guard/config.yml", "")
        self.path("~/.config").symlink_to("dotfiles/config")
        self.path(".guard.yml").symlink_to(self.write("~/team/policy.yml", ""))
        for command in ("echo > ~/dotfiles/config/guard/rules/new.yml", "mv ~/dotfiles ~/old", "rm ~/dot*/*/*/c*",
                        "echo > ~/team/policy.yml"):
            self.assertEqual(self.guard_json("test", command)["ruleId"], "core.guard:change-own-files", command)
        self.assertEqual(self.decision("echo > ~/dotfiles/config/other.yml"), "allow")

    def test_a_persons_script_may_run_guard(self):
        self.write("setup.sh", "#!/bin/sh\nguard install\necho x > .guard.yml\n")
        self.assertEqual(self.guard("scan", "setup.sh").returncode, 0)
