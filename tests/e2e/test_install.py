"""`guard install` and `guard uninstall`, on files as users save them."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from support import GUARD, Sandbox

USER_FILES = {
    "claude-code": "~/.claude/settings.json", "codex": "~/.codex/hooks.json", "gemini-cli": "~/.gemini/settings.json",
    "copilot-cli": "~/.copilot/hooks/guard.json", "vscode": "~/.copilot/hooks/guard.json",
    "cursor": "~/.cursor/hooks.json", "crush": "~/.config/crush/crush.json", "hermes": "~/.hermes/config.yaml",
    "grok": "~/.grok/hooks/guard.json", "antigravity": "~/.gemini/config/hooks.json",
    "opencode": "~/.config/opencode/plugins/guard.js", "pi": "~/.pi/agent/extensions/guard.js",
    "omp": "~/.omp/agent/extensions/guard.js", "dsh": "~/.dsh/cordis.patch.yml",
}
CLAUDE, HERMES = USER_FILES["claude-code"], USER_FILES["hermes"]
OTHER_HOOK = {"matcher": "Bash", "hooks": [{"type": "command", "command": "lint"}]}
SETTINGS = {"model": "é", "hooks": {"Stop": [], "PreToolUse": [OTHER_HOOK]}, "n": -1.50}

JSON_FILES = [
    "", "\n", "{}", "{ }\n", "{\n}\n", '{"hooks": {}}', '{\n  "hooks": {\n    "PreToolUse": []\n  }\n}\n',
    json.dumps(SETTINGS), json.dumps(SETTINGS, indent=4), json.dumps(SETTINGS, indent="\t", ensure_ascii=False),
    "\ufeff" + json.dumps(SETTINGS, indent=2).replace("\n", "\r\n") + "\r\n",
    '// top\n{\n  "a": 1 // why  \n  /* more */\n}\n// end', '{\r\n  // only this\r\n}', '{"a": 1 /* x */}',
    '{"hooks": {"Stop": []}, "hooks": {"PreToolUse": [ // none yet\n]}}', '{"ho\\u006fks": {}, "version": 1}',
]
YAML_FILES = [
    "", "# only a comment", "model: x", "---\r\nmodel: é # why\r\nother:\r\n- 1\r\n", "\ufeffhooks:\n",
    "hooks: {}\na: 1\n", "hooks: null # none\na: 1\n", "hooks: ~", "hooks:\n    post_tool_call:\n    - command: log\n",
    "hooks:\n  pre_tool_call: []\n",
    "hooks:\n  pre_tool_call:\n  # mine\n  - matcher: terminal\n    command: lint\nz: 1",
    "hooks: {pre_tool_call: [{command: lint}]}\n", "{a: 1}\n", "prompt: |\n  hooks:\n  text\n",
]


def is_subsequence(part: bytes, whole: bytes) -> bool:
    rest = iter(whole)
    return all(byte in rest for byte in part)


class Installation(Sandbox):
    def setUp(self) -> None:
        super().setUp()
        self.env["PATH"] = str(self.path("~/bin"))

    def succeed(self, *arguments: str, **options: object) -> str:
        run = self.guard(*arguments, **options)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout

    def files(self) -> set[Path]:
        return {path for path in self.home.rglob("*") if path.is_file()}

    def settings(self, name: str = CLAUDE) -> dict:
        return json.loads(self.path(name).read_text())

    def round_trip(self, agent: str, original: str) -> bytes:
        """Gives the file as it was while guard was installed."""
        path = self.write(USER_FILES[agent], original)
        self.succeed("install", "--agent", agent)
        installed = path.read_bytes()
        self.assertIn("already installed", self.succeed("install", "--agent", agent))
        self.assertEqual(path.read_bytes(), installed)
        if "\r\n" in original:
            self.assertNotIn(b"\n", installed.replace(b"\r\n", b""))
        self.succeed("uninstall", "--agent", agent)
        self.assertEqual(path.read_bytes(), original.encode())
        return installed

    def test_every_agent_gets_the_absolute_path_and_uninstall_leaves_no_file(self) -> None:
        before = self.files()
        for agent, name in USER_FILES.items():
            with self.subTest(agent):
                self.succeed("install", "--agent", agent)
                self.assertIn(GUARD, self.path("~/.dsh/guard.mjs" if agent == "dsh" else name).read_text())
                self.assertIn(f"{agent}: removed", self.succeed("uninstall", "--agent", agent))
                self.assertEqual(self.files(), before)

    def test_entries_fail_closed_where_the_host_can(self) -> None:
        self.succeed("install", "--agent", "claude", "--agent", "cursor", "--agent", "hermes")
        self.assertEqual(self.settings()["hooks"]["PreToolUse"][0]["hooks"],
                         [{"type": "command", "command": f"{GUARD} hook", "timeout": 120, "onFailure": "block"}])
        cursor = self.settings(USER_FILES["cursor"])
        self.assertEqual((cursor["version"], cursor["hooks"]["beforeShellExecution"][0]["failClosed"]), (1, True))
        self.assertIn('"fail_closed":true', self.path(HERMES).read_text())

    def test_elsewhere_the_command_itself_refuses_when_guard_is_gone(self) -> None:
        copy = shutil.copy(GUARD, self.home)
        for agent in "codex", "grok", "crush":
            subprocess.run([copy, "install", "--agent", agent], env=self.env, capture_output=True, check=True)
        os.remove(copy)
        for agent in "codex", "grok", "crush":
            entry = self.settings(USER_FILES[agent])["hooks"]["PreToolUse"][0]
            run = subprocess.run(["sh", "-c", entry.get("hooks", [entry])[0]["command"]], capture_output=True)
            self.assertEqual((run.returncode, run.stdout, copy.encode() in run.stderr), (2, b"", True), agent)

    def test_agents_are_found_by_folder_variable_or_program(self) -> None:
        self.assertIn("no agent was found", self.guard("install").stderr)
        self.path("~/.cursor").mkdir()
        self.path("~/elsewhere").mkdir()
        self.write("~/bin/codex", "").chmod(0o755)
        report = self.guard_json("install", env={"CLAUDE_CONFIG_DIR": str(self.path("~/elsewhere"))})["agents"]
        self.assertEqual([(each["agent"], each["status"]) for each in report],
                         [("claude-code", "installed"), ("codex", "installed"), ("cursor", "installed")])
        self.assertEqual(report[0]["file"], str(self.path("~/elsewhere/settings.json")))
        self.assertIn("/hooks", report[1]["next_step"])

    def test_json_keeps_every_byte(self) -> None:
        for agent in ("claude-code", "cursor"):
            for original in JSON_FILES:
                with self.subTest(agent=agent, original=original):
                    self.assertTrue(is_subsequence(original.encode(), self.round_trip(agent, original)))

    def test_json_follows_the_files_indentation(self) -> None:
        for indent in (2, 4, "\t"):
            installed = self.round_trip("claude-code", json.dumps(SETTINGS, indent=indent)).decode()
            self.assertEqual(installed, json.dumps(json.loads(installed), indent=indent))

    def test_yaml_keeps_every_byte(self) -> None:
        for original in YAML_FILES:
            with self.subTest(original):
                kept = original.replace(" null", "").replace(" ~", "")
                self.assertTrue(is_subsequence(kept.encode(), self.round_trip("hermes", original)))
        for original in ("[]\n", "# patches\n- insert:\n    - id: other\n      name: other\n"):
            self.assertIn(b'"id":"guard"', self.round_trip("dsh", original))

    def test_uninstall_keeps_what_the_user_added_since(self) -> None:
        self.succeed("install", "--agent", "claude-code")
        settings = self.settings()
        settings["hooks"]["PreToolUse"][0]["hooks"].append(OTHER_HOOK["hooks"][0])
        self.write(CLAUDE, json.dumps({**settings, "model": "new"}, indent=2))
        self.succeed("uninstall")
        del settings["hooks"]["PreToolUse"][0]["hooks"][0]
        self.assertEqual(self.path(CLAUDE).read_text(), json.dumps({**settings, "model": "new"}, indent=2))

    def test_uninstall_finds_the_entry_after_the_agent_rewrote_its_yaml(self) -> None:
        entry = f"  - command: {GUARD}\n      hook\n    # note\n    fail_closed: true\n"
        for rest, left in (("  - command: lint\n", "hooks:\n  pre_tool_call:\n    # note\n  - command: lint\nz: 1\n"),
                           ("", "    # note\nz: 1\n")):
            self.write(HERMES, f"hooks:\n  pre_tool_call:\n{entry}{rest}z: 1\n")
            self.succeed("uninstall")
            self.assertEqual(self.path(HERMES).read_text(), left)

    def test_a_moved_binary_replaces_its_old_entry_but_not_a_wrapper(self) -> None:
        wrapper = {"hooks": [{"type": "command", "command": "nice /usr/bin/guard hook"}]}
        original = self.write(CLAUDE, json.dumps({"hooks": {"PreToolUse": [wrapper]}})).read_bytes()
        self.succeed("install", "--agent", "claude-code")
        moved = self.write("~/it's 100% new/guard", b"")
        shutil.copy(GUARD, moved)
        self.assertEqual(self.run_program([moved, "install"]).returncode, 0)
        kept, own = self.settings()["hooks"]["PreToolUse"]
        self.assertEqual(kept, wrapper)
        reply = self.run_program(["/bin/sh", "-c", own["hooks"][0]["command"]], stdin=self.payload("git reset --hard"))
        self.assertIn('"deny"', reply.stdout)
        self.succeed("uninstall")
        self.assertEqual(self.path(CLAUDE).read_bytes(), original)

    def test_a_link_on_path_is_registered_rather_than_its_target(self) -> None:
        self.path("~/bin").mkdir()
        self.path("~/bin/guard").symlink_to(GUARD)
        self.succeed("install", "--agent", "claude-code")
        self.assertIn(f'"{self.home}/bin/guard hook"', self.path(CLAUDE).read_text())

    def test_links_and_modes_stay(self) -> None:
        target = self.write("~/dotfiles/claude.json", "{}\n")
        target.chmod(0o600)
        self.path("~/.claude").mkdir()
        self.path(CLAUDE).symlink_to(os.path.relpath(target, self.path("~/.claude")))
        for action, has_hooks in (("install", True), ("uninstall", False)):
            self.succeed(action)
            self.assertEqual((self.path(CLAUDE).is_symlink(), target.stat().st_mode & 0o777), (True, 0o600))
            self.assertEqual("hooks" in self.settings(), has_hooks)

    def test_a_file_that_cannot_be_parsed_is_left_alone_and_the_others_go_on(self) -> None:
        self.path("~/.codex").mkdir()
        broken = [(CLAUDE, text) for text in ('{"a": 1', '{"a": 1,}', "{'a': 1}", "[]", '{"hooks": []}', '{"a": 1} x',
                                              '{"hooks": null}', '{"hooks": {"PreToolUse": {}}}',
                                              "{}".encode("utf-16"))]
        broken += [(HERMES, text) for text in ("a: [", "hooks: off", "- 1", "a: &a {}\nhooks: *a\n",
                                               "a: 1\n---\nb: 1")]
        for name, text in broken:
            with self.subTest(text):
                original = self.write(name, text).read_bytes()
                run = self.guard("install")
                self.assertEqual((run.returncode, self.path(name).read_bytes()), (2, original))
                self.assertIn(str(self.path(name)), run.stderr)
                self.assertIn("codex: ", run.stdout)

    def test_someone_elses_plugin_is_left_alone(self) -> None:
        plugin = self.write(USER_FILES["pi"], "// mine\n")
        self.assertEqual(self.guard("install").returncode, 2)
        self.succeed("uninstall")
        self.assertEqual(plugin.read_text(), "// mine\n")

    def test_a_dry_run_changes_nothing_and_its_diff_applies(self) -> None:
        path = self.write(CLAUDE, json.dumps(SETTINGS, indent=2))
        before = self.files(), path.read_bytes()
        self.assertIn(f'+            "command": "{GUARD} hook",\n', self.succeed("install", "--dry-run"))
        diff = self.guard_json("install", "--dry-run")["agents"][0]["diff"]
        self.assertEqual((self.files(), path.read_bytes()), before)
        run = self.run_program(["git", "apply"], stdin=diff.replace(str(self.home), "a"), cwd=self.home,
                               env={"PATH": os.environ["PATH"]})
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertIn("already installed", self.succeed("install"))

    def test_project_files_are_at_the_repositorys_root(self) -> None:
        self.path("src").mkdir()
        self.succeed("install", "--project", "--agent", "copilot-cli", cwd=self.path("src"))
        self.assertEqual(self.settings(".github/hooks/guard.json")["hooks"]["preToolUse"][0]["bash"],
                         f"{GUARD} hook || exit 2")
        self.assertIn("not installed", self.succeed("uninstall"))
        self.succeed("uninstall", "--project")
        self.assertFalse(self.path(".github").exists())

    def test_usage_errors_name_the_cause(self) -> None:
        for arguments, env, cause in ((["--agent", "nope"], {}, "the agents are claude-code"),
                                      (["--agent", "hermes", "--project"], {}, "no hooks for one project"),
                                      (["--agent", "codex"], {"HOME": ""}, "HOME is not set")):
            run = self.guard("install", *arguments, env=env)
            self.assertEqual(run.returncode, 2)
            self.assertIn(cause, run.stderr)
