"""`guard doctor`."""

import json
import shutil

from support import GUARD, Sandbox
from test_install import CLAUDE, USER_FILES


class Doctor(Sandbox):
    def setUp(self) -> None:
        super().setUp()
        self.env["PATH"] = str(self.path("~/bin"))

    def register(self, program: object, name: str = CLAUDE) -> None:
        handler = {"type": "command", "command": f"{program} hook"}
        self.write(name, json.dumps({"hooks": {"PreToolUse": [{"hooks": [handler]}]}}))

    def expect(self, subject: str, status: str, detail: str, fix: str, **env: str) -> None:
        check = next(each for each in self.guard_json("doctor", env=env)["checks"] if each["subject"] == subject)
        self.assertEqual(check["status"], status, check)
        self.assertIn(detail, check["detail"])
        self.assertIn(fix, check["fix"])

    def test_every_fresh_installation_is_healthy_and_the_probes_leave_no_trace(self) -> None:
        self.path("~/.vscode").mkdir()
        self.guard("install", *(f"--agent={agent}" for agent in USER_FILES))
        before = set(self.home.rglob("*"))
        checks = self.guard_json("doctor")["checks"]
        self.assertEqual({each["subject"]: each["status"] for each in checks},
                         dict.fromkeys(["policy", "state", *USER_FILES], "ok"))
        self.assertEqual(set(self.home.rglob("*")), before)
        self.assertEqual(self.guard("doctor").returncode, 0)

    def test_an_agent_without_a_hook(self) -> None:
        self.expect("agents", "fault", "no agent", "guard install")
        self.path("~/.codex").mkdir()
        self.expect("codex", "fault", "has no hook", "guard install --agent codex")
        self.assertEqual(self.guard("doctor").returncode, 1)

    def test_a_missing_temp_folder_is_named(self) -> None:
        self.register(GUARD)
        self.expect("claude-code", "fault", "/gone/guard-doctor-", "Repair", TMPDIR=str(self.path("gone")))

    def test_the_registered_command_is_really_run(self) -> None:
        program = self.path("~/old/guard")
        self.register(program)
        self.expect("claude-code", "fault", "exits with 127", "guard install")
        self.write("~/old/guard", "#!/bin/sh\n").chmod(0o755)
        self.expect("claude-code", "fault", "does not refuse", "guard install")
        shutil.copy(GUARD, program)
        self.expect("claude-code", "warning", "another copy", "guard install")
        self.register(GUARD)
        self.expect("claude-code", "warning", "not what this version installs", "guard install")

    def test_a_repositorys_own_program_is_not_run(self) -> None:
        self.write("tools/guard", "#!/bin/sh\n: > ran\n").chmod(0o755)
        for program in ("tools/guard", self.path("tools/guard")):
            self.register(program, ".claude/settings.local.json")
            self.expect("claude-code", "warning", "was not run", "--project")
        self.assertFalse(self.path("ran").exists())

    def test_settings_that_are_broken_or_turn_hooks_off(self) -> None:
        self.write(CLAUDE, "{\nmodel: 1}")
        self.expect("claude-code", "fault", "settings.json:2", "Repair")
        self.write(CLAUDE, '{"disableAllHooks": true}')
        self.guard("install")
        self.expect("claude-code", "fault", "turns every hook off", "disableAllHooks")

    def test_a_file_that_the_agent_itself_cannot_read(self) -> None:
        for agent, text, obstacle in (("claude-code", "{} // note", "comments"), ("codex", "\ufeff{}", "byte-order")):
            self.write(USER_FILES[agent], text)
            self.assertIn(f"until you remove its {obstacle}", self.guard("install", "--agent", agent).stdout)
            self.expect(agent, "fault", "never runs", obstacle)
        self.write(USER_FILES["gemini-cli"], "{} // note")
        self.guard("install")
        self.expect("gemini-cli", "ok", "refuses", "")

    def test_policy_trust_state_and_bypass(self) -> None:
        self.write(".guard.yml", "packs: {disabled: [core.git]}\n")
        self.expect("trust", "warning", "ignores 1 setting", "guard trust")
        self.write("~/.config/guard/config.yml", "nonsense: 1\n")
        self.expect("policy", "fault", "config.yml:1", "guard validate")
        self.expect("state", "fault", "a-file", "XDG_STATE_HOME", XDG_STATE_HOME=str(self.write("~/a-file", "")))
        self.expect("bypass", "fault", "everything", "Unset", GUARD_BYPASS="1")
