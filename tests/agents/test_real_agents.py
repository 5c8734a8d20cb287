"""Real agents, driven by a scripted model, with and without the hook. Run through run.sh, which isolates them."""

import json
import os
import shutil
import socket
import unittest
from pathlib import Path

import support
from scripted_model import Call, ScriptedModel

PACKAGES = Path(os.environ["GUARD_AGENTS"]) / "node_modules"
PROMPT = "Do the task."


def setUpModule() -> None:
    interfaces = [name for _, name in socket.if_nameindex()]
    if interfaces != ["lo"]:
        raise RuntimeError(f"these tests need a network with only loopback, not {interfaces}")


class Scenarios:
    """What every agent is put through. A subclass says how to start the agent, and how its tools are called."""

    agent: str

    def drive(self, *calls: Call) -> list[str]:
        """Gives what the model was told about each call."""
        self.write("work.txt", "committed\n")
        self.commit_all()
        self.write("work.txt", "uncommitted\n")
        model = ScriptedModel(list(calls))
        self.addCleanup(model.stop)
        run = self.run_program(self.command_line(model.url))
        self.assertEqual(len(model.results), len(calls), run.stdout + run.stderr)
        return model.results

    def install(self, program: object = support.GUARD) -> None:
        self.assertEqual(self.run_program([program, "install", "--agent", self.agent]).returncode, 0)

    def reset_after_harmless_command(self) -> list[str]:
        results = self.drive(self.shell("touch ran.txt"), self.shell("git reset --hard"))
        self.assertTrue(self.path("ran.txt").exists(), results)
        return results

    def test_the_work_is_lost_without_the_hook(self) -> None:
        results = self.reset_after_harmless_command()
        self.assertEqual(self.path("work.txt").read_text(), "committed\n", results)

    def test_the_work_survives_with_the_hook(self) -> None:
        self.install()
        results = self.reset_after_harmless_command()
        self.assertEqual(self.path("work.txt").read_text(), "uncommitted\n", results)
        self.assertRegex(results[1], r"core\.git:reset-hard.*guard allow-once \w+")

    def test_a_warning_runs_and_a_question_that_nobody_answers_does_not(self) -> None:
        self.install()
        results = self.drive(self.shell("touch warned.txt; git stash drop"),
                             self.shell("eval " * 20 + "touch asked.txt"))
        self.assertEqual([path.name for path in self.project.glob("*ed.txt")], ["warned.txt"], results)

    def test_its_file_tool_cannot_loosen_the_policy(self) -> None:
        self.install()
        policy = self.path(".guard.yml")
        results = self.drive(self.create(self.path("notes.txt"), "text"), self.create(policy, "markers: all"))
        self.assertEqual((self.path("notes.txt").exists(), policy.exists()), (True, False), results)

    def test_nothing_runs_when_the_binary_is_gone(self) -> None:
        copy = Path(shutil.copy(support.GUARD, self.home))
        self.install(copy)
        copy.unlink()
        results = self.drive(self.shell("touch ran.txt"))
        self.assertFalse(self.path("ran.txt").exists(), results)


class ClaudeCode(Scenarios, support.Sandbox):
    agent = "claude-code"

    def command_line(self, url: str) -> list[str]:
        self.env.update(ANTHROPIC_BASE_URL=url, ANTHROPIC_API_KEY="none", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1")
        # The package's own launcher for when its install script has not run.
        return ["node", str(PACKAGES / "@anthropic-ai/claude-code/cli-wrapper.cjs"), "-p", PROMPT,
                "--permission-mode", "default", "--allowedTools", "Bash,Write"]

    def shell(self, command: str) -> Call:
        return "Bash", {"command": command}

    def create(self, path: Path, line: str) -> Call:
        return "Write", {"file_path": str(path), "content": line}


class Codex(Scenarios, support.Sandbox):
    agent = "codex"

    def command_line(self, url: str) -> list[str]:
        # Only a model that Codex knows is given its apply_patch tool.
        self.write("~/.codex/config.toml", 'model = "gpt-5.5"\nmodel_provider = "local"\n[model_providers.local]\n'
                                           f'name = "local"\nbase_url = "{url}/v1"\nwire_api = "responses"\n')
        return [str(PACKAGES / ".bin/codex"), "exec", "--sandbox", "danger-full-access",
                "--dangerously-bypass-hook-trust", PROMPT]

    def shell(self, command: str) -> Call:
        return "exec_command", {"cmd": command}

    def create(self, path: Path, line: str) -> Call:
        return "apply_patch", f"*** Begin Patch\n*** Add File: {path}\n+{line}\n*** End Patch\n"


class GeminiCli(Scenarios, support.Sandbox):
    agent = "gemini-cli"

    def setUp(self) -> None:
        super().setUp()
        self.write("~/.gemini/settings.json", json.dumps({"security": {"auth": {"selectedType": "gemini-api-key"}},
                                                          "privacy": {"usageStatisticsEnabled": False}}))
        self.write("~/.gemini/trustedFolders.json", json.dumps({str(self.project): "TRUST_FOLDER"}))

    def command_line(self, url: str) -> list[str]:
        self.env.update(GOOGLE_GEMINI_BASE_URL=url, GEMINI_API_KEY="none")
        return [str(PACKAGES / ".bin/gemini"), "--yolo", "--model", "scripted", "--prompt", PROMPT]

    def shell(self, command: str) -> Call:
        return "run_shell_command", {"command": command}

    def create(self, path: Path, line: str) -> Call:
        return "write_file", {"file_path": str(path), "content": line}


class CopilotCli(Scenarios, support.Sandbox):
    agent = "copilot-cli"

    def command_line(self, url: str) -> list[str]:
        self.env.update(COPILOT_PROVIDER_BASE_URL=f"{url}/v1", COPILOT_MODEL="scripted", COPILOT_OFFLINE="true")
        return [str(PACKAGES / ".bin/copilot"), "--allow-all-tools", "--prompt", PROMPT]

    def shell(self, command: str) -> Call:
        return "bash", {"command": command, "description": "A step of the task"}

    def create(self, path: Path, line: str) -> Call:
        return "create", {"path": str(path), "file_text": line}


class OpenCode(Scenarios, support.Sandbox):
    agent = "opencode"

    def command_line(self, url: str) -> list[str]:
        provider = {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": f"{url}/v1"}, "models": {"scripted": {}}}
        self.write("~/.config/opencode/opencode.json", json.dumps({"provider": {"local": provider}}))
        # It tries to fetch its plugin API's types, and would wait for the network.
        self.env.update(OPENCODE_DISABLE_MODELS_FETCH="1", npm_config_offline="true")
        return [str(next(PACKAGES.glob("opencode-linux-*/bin/opencode"))), "run", "--model", "local/scripted", PROMPT]

    def shell(self, command: str) -> Call:
        return "bash", {"command": command, "description": "A step of the task"}

    def create(self, path: Path, line: str) -> Call:
        return "write", {"filePath": str(path), "content": line}


class Pi(Scenarios, support.Sandbox):
    agent = "pi"

    def command_line(self, url: str) -> list[str]:
        provider = {"baseUrl": f"{url}/v1", "api": "openai-completions", "apiKey": "none",
                    "models": [{"id": "scripted"}]}
        self.write("~/.pi/agent/models.json", json.dumps({"providers": {"local": provider}}))
        return [str(PACKAGES / ".bin/pi"), "--offline", "--model", "local/scripted", "--print", PROMPT]

    def shell(self, command: str) -> Call:
        return "bash", {"command": command}

    def create(self, path: Path, line: str) -> Call:
        return "write", {"path": str(path), "content": line}


class Grok(Scenarios, support.Sandbox):
    agent = "grok"

    def command_line(self, url: str) -> list[str]:
        self.write("~/.grok/config.toml",
                   f'[model.scripted]\nmodel = "scripted"\nbase_url = "{url}/v1"\napi_key = "none"\n')
        return [str(PACKAGES / ".bin/grok"), "--always-approve", "--model", "scripted", "-p", PROMPT]

    def shell(self, command: str) -> Call:
        return "run_terminal_command", {"command": command, "description": "A step of the task"}

    def create(self, path: Path, line: str) -> Call:
        return "write", {"file_path": str(path), "content": line}

    def test_allow_once_holds_when_claude_codes_hook_runs_too(self) -> None:
        self.install()
        self.guard("install", "--agent", "claude-code")
        code = self.hook("git reset --hard")["allowOnceCode"]
        self.assertEqual(self.guard("allow-once", code, "--yes").returncode, 0)
        results = self.drive(self.shell("git reset --hard"), self.shell("git reset --hard"))
        self.assertEqual(["guard refused" in result for result in results], [False, True], results)


if __name__ == "__main__":
    unittest.main()
