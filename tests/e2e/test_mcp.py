"""`guard mcp-server`, through the official client and on the wire."""

import json
from typing import Any

from support import BUILD, GUARD, SOURCE, Sandbox

REFUSED = {"command": "git reset --hard"}


class McpServer(Sandbox):
    def session(self, mode: Any, *calls: tuple[str, dict[str, Any]]) -> dict[str, Any]:
        request = {"mode": mode, "calls": [{"name": name, "arguments": arguments} for name, arguments in calls]}
        run = self.run_program(["node", SOURCE / "tests/e2e/mcp_client.cjs", GUARD, json.dumps(request)],
                               env={"NODE_PATH": str(BUILD / "tests/node_modules")})
        self.assertEqual(run.returncode, 0, run.stderr)
        return json.loads(run.stdout)

    def test_both_generations_of_the_protocol(self) -> None:
        for mode, version in (("legacy", "2025-11-25"), ("auto", "2026-07-28"), ({"pin": "2026-07-28"}, "2026-07-28")):
            with self.subTest(mode):
                session = self.session(mode, ("check", REFUSED))
                self.assertEqual((session["version"], session["server"]["name"]), (version, "guard"))
                self.assertEqual([tool["name"] for tool in session["tools"]], ["check", "explain", "scan", "rule"])
                result = session["results"][0]
                self.assertEqual(result["structuredContent"]["ruleId"], "core.git:reset-hard")
                self.assertEqual(json.loads(result["content"][0]["text"]), result["structuredContent"])

    def test_the_tools_answer_as_the_commands_do_and_record_nothing(self) -> None:
        script = "echo start\ngit reset --hard\n"
        self.write("deploy.sh", script)
        self.write("sub/.guard.yml", "packs: {enabled: [workflow.pr]}\n")
        results = self.session("legacy", ("explain", REFUSED), ("rule", {"id": "core.git:reset-hard"}),
                               ("scan", {"path": "deploy.sh"}), ("scan", {"path": "new.sh", "content": script}),
                               ("check", {"command": "gh pr create", "cwd": "sub"}))["results"]
        explained, rule, on_disk, proposed, elsewhere = (result["structuredContent"] for result in results)
        self.assertEqual(list(self.home.rglob("*.jsonl")), [])
        self.assertEqual(explained, self.guard_json("explain", REFUSED["command"]))
        self.assertEqual(rule, self.guard_json("rule", "core.git:reset-hard"))
        self.assertEqual(on_disk["findings"], self.guard_json("scan", "deploy.sh")["findings"])
        self.assertEqual([finding["ruleId"] for finding in proposed["findings"]], ["core.git:reset-hard"])
        self.assertEqual(elsewhere["ruleId"], "workflow.pr:gh-pr-write")

    def test_a_bad_call_is_an_error_that_the_model_can_read(self) -> None:
        *results, unknown = self.session("legacy", ("check", {}), ("check", {**REFUSED, "cwd": 1}),
                                         ("rule", {"id": "nope"}), ("scan", {"path": "no.sh"}), ("nope", {}))["results"]
        self.assertEqual([(each["isError"], each["structuredContent"]["error"]["code"]) for each in results],
                         [(True, f"GUARD-{code}") for code in (2001, 2001, 1005, 3002)])
        self.assertEqual(unknown, {"code": -32602})

    def test_bad_messages_do_not_end_the_session(self) -> None:
        future = {"id": 3, "method": "ping", "params": {"_meta": {"io.modelcontextprotocol/protocolVersion": "2099"}}}
        lines = ["{", "", '{"method":"notifications/initialized"}', '{"id":1}', '{"id":"b","method":"nope"}',
                 json.dumps(future), "x" * (33 << 20), '[{"id":4,"method":"ping"},{"method":"note"}]']
        run = self.guard("mcp-server", stdin="\r\n".join(lines))
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        *errors, batch = map(json.loads, run.stdout.splitlines())
        self.assertEqual([(each["id"], each["error"]["code"]) for each in errors],
                         [(None, -32700), (1, -32600), ("b", -32601), (3, -32022), (None, -32600)])
        self.assertEqual(batch, [{"jsonrpc": "2.0", "id": 4, "result": {}}])
