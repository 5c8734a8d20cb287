"""The installed plugins, run under node against the real binary."""

import json
import shutil
from typing import Any

from support import GUARD, SOURCE, Sandbox
from test_protocols import ALLOWED, ASKED, REFUSED, WARNED

PLUGINS = {"opencode": "~/.config/opencode/plugins/guard.js", "pi": "~/.pi/agent/extensions/guard.js",
           "omp": "~/.omp/agent/extensions/guard.js", "dsh": "~/.dsh/guard.mjs"}


class Plugins(Sandbox):
    def setUp(self) -> None:
        super().setUp()
        self.binary = self.write("~/odd \"$&' folder/guard", "")
        shutil.copy(GUARD, self.binary)
        self.write("~/package.json", '{"type": "module"}')
        self.run_program([self.binary, "install", *(f"--agent={agent}" for agent in PLUGINS)])

    def call(self, agent: str, command: str, **request: Any) -> dict[str, Any]:
        request = {"tool": "bash", "input": {"command": command}, "cwd": str(self.project), **request}
        run = self.run_program(["node", SOURCE / "tests/e2e/plugin_host.mjs", agent, self.path(PLUGINS[agent]),
                                json.dumps(request)], cwd=self.home)
        self.assertEqual(run.returncode, 0, run.stderr)
        return json.loads(run.stdout)

    def test_each_passes_and_refuses(self) -> None:
        silent = {"opencode": {"exports": ["GuardPlugin"]}, "pi": {"exports": ["default"], "event": "tool_call"},
                  "dsh": {"exports": ["apply", "name"], "event": "tools/pre-execute"}}
        for agent in PLUGINS:
            with self.subTest(agent):
                self.assertEqual(self.call(agent, ALLOWED), silent.get(agent, silent["pi"]))
                self.assertNotIn("refusal", self.call(agent, WARNED))
                self.assertIn("core.git:reset-hard", self.call(agent, REFUSED)["refusal"])
                self.assertIn("guard allow-once", self.call(agent, ASKED)["refusal"])

    def test_pi_prompts_and_warns_when_it_has_a_screen(self) -> None:
        self.assertIn("core.git:stash-drop", self.call("pi", WARNED, hasUI=True)["note"])
        approved = self.call("pi", ASKED, hasUI=True, approves=True)
        self.assertEqual(("prompt" in approved, "refusal" in approved), (True, False))
        self.assertIn("did not approve", self.call("pi", ASKED, hasUI=True, approves=False)["refusal"])

    def test_each_host_has_its_own_key_for_the_working_directory(self) -> None:
        arguments = {"command": "rm -rf out", "cwd": "/tmp/guard-test-elsewhere"}
        self.assertNotIn("refusal", self.call("omp", "", input=arguments))
        self.assertIn("refusal", self.call("pi", "", input=arguments))

    def test_a_failing_or_missing_binary_refuses(self) -> None:
        for script in ("echo broken >&2; exit 1", "echo nonsense", "echo {}", "kill -9 $$"):
            self.binary.write_text(f"#!/bin/sh\n{script}\n")
            self.assertIn("could not judge", self.call("pi", ALLOWED)["refusal"], script)
        self.binary.unlink()
        for agent in PLUGINS:
            self.assertIn("could not judge", self.call(agent, ALLOWED)["refusal"])
