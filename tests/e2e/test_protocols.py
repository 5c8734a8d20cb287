"""The bytes, streams and exit code of the hook for every host."""

import json
import re
from typing import Any

import jsonschema
from support import SOURCE, Sandbox

CASES = [json.loads(line) for line in (SOURCE / "tests/e2e/payloads.jsonl").read_text().splitlines()]
PAYLOADS = {case["agent"]: case["payload"] for case in CASES}
ALLOWED, WARNED, ASKED, REFUSED = "git status", "git stash drop", "eval " * 20 + "true", "git reset --hard"


def nested(**members: str) -> dict[str, Any]:
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **members}}


NESTED = nested(permissionDecision="deny", permissionDecisionReason="R")
NESTED_WARNING = {"systemMessage": "R", **nested(additionalContext="R")}
DECISION = {"decision": "deny", "reason": "R"}
COPILOT = None, {"additionalContext": "R"}, {"permissionDecision": "deny", "permissionDecisionReason": "R"}
CURSOR = {"permission": "allow"}, {"permission": "allow"}, {"permission": "deny", "user_message": "R",
                                                            "agent_message": "R"}
# The replies that allow, warn and refuse, with R for the message. None is silence.
REPLIES = {
    "claude-code": (None, NESTED_WARNING, NESTED),
    "codex": (None, NESTED_WARNING, NESTED),
    "gemini-cli": (None, {"systemMessage": "R"}, DECISION),
    "copilot-cli": COPILOT, "copilot-cli-string-args": COPILOT, "copilot-cli-pascalcase": COPILOT,
    "vscode": (None, NESTED_WARNING, NESTED),
    "cursor": CURSOR, "cursor-pretooluse": CURSOR,
    "crush": (None, {"context": "R"}, DECISION),
    "hermes": (None, None, {"action": "block", "message": "R"}),
    "grok": (None, nested(additionalContext="R"), DECISION),
    "antigravity": ({"decision": "ask"}, {"decision": "ask"}, DECISION),
    "dsh-claude-bridge": (None, None, NESTED),
}
PROMPTS = {"claude-code": nested(permissionDecision="ask", permissionDecisionReason="R"),
           "grok": {"decision": "ask", "reason": "R"}}
CLAUDE_DETAILS = ("ruleId", "packId", "severity", "confidence", "remediation", "allowOnceCode", "allowOnceFullHash")


def outline(value: Any) -> Any:
    """The reply with R for each message."""
    if isinstance(value, dict):
        return {key: outline(member) for key, member in value.items()}
    return "R" if str(value).startswith("guard ") else value


def compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False) + "\n"


class Protocols(Sandbox):
    def payload_of(self, agent: str, command: str) -> dict[str, Any]:
        text = json.dumps(PAYLOADS[agent]).replace("/home/dev/project", str(self.project))
        return json.loads(text.replace(REFUSED, command))

    def send(self, payload: Any) -> tuple[int, str, str]:
        run = self.guard("hook", stdin=payload if isinstance(payload, (str, bytes)) else json.dumps(payload))
        return run.returncode, run.stdout, run.stderr

    def expect(self, agent: str, payload: dict[str, Any], expected: Any) -> str:
        status, output, errors = self.send(payload)
        self.assertEqual((status, errors), (0, ""))
        reply = json.loads(output) if output else None
        self.assertEqual(output, compact(reply) if output else "")
        for key in CLAUDE_DETAILS if agent == "claude-code" and reply else ():
            reply["hookSpecificOutput"].pop(key, None)
        self.assertEqual(compact(outline(reply)), compact(expected))
        return output

    def test_every_host_gets_its_own_reply(self) -> None:
        self.assertEqual(set(REPLIES), set(PAYLOADS))
        for agent, (allow, warn, refuse) in REPLIES.items():
            with self.subTest(agent):
                self.expect(agent, self.payload_of(agent, ALLOWED), allow)
                self.expect(agent, self.payload_of(agent, WARNED), warn)
                self.assertIn("core.git:reset-hard", self.expect(agent, self.payload_of(agent, REFUSED), refuse))
                output = self.expect(agent, self.payload_of(agent, ASKED), PROMPTS.get(agent, refuse))
                self.assertEqual("guard allow-once" in output, agent not in PROMPTS)

    def test_ask_becomes_a_refusal_in_modes_that_would_not_prompt(self) -> None:
        for agent, key in (("claude-code", "permission_mode"), ("grok", "permissionMode")):
            for mode in ("bypassPermissions", "dontAsk", "somethingNew"):
                self.expect(agent, {**self.payload_of(agent, ASKED), key: mode}, REPLIES[agent][2])
        older_grok = self.payload_of("grok", ASKED)
        del older_grok["hook_event_name"]
        self.expect("grok", older_grok, DECISION)

    def test_a_call_is_judged_in_its_own_working_directory(self) -> None:
        keys = {"gemini-cli": "dir_path", "cursor-pretooluse": "working_directory", "crush": "working_dir",
                "hermes": "workdir", "dsh-claude-bridge": "workdir", "antigravity": "Cwd"}
        for agent, key in keys.items():
            with self.subTest(agent):
                payload = self.payload_of(agent, "rm -rf out")
                self.expect(agent, payload, REPLIES[agent][2])
                (payload.get("tool_input") or payload["toolCall"]["args"])[key] = "/tmp/guard-test-elsewhere"
                self.expect(agent, payload, REPLIES[agent][0])
        # Claude Code has no such argument, and would run this in the project.
        self.assertEqual(self.decision(tool_input={"command": "rm -rf out", "workdir": "/tmp/x"}), "deny")

    def test_the_projects_policy_follows_a_call_into_another_folder(self) -> None:
        self.write(".guard.yml", "packs: {enabled: [workflow.pr]}\n")
        payload = self.payload_of("crush", "gh pr create")
        payload["tool_input"]["working_dir"] = "/"
        self.assertIn("workflow.pr", self.expect("crush", payload, DECISION))

    def test_one_grant_serves_a_call_that_reaches_the_hook_twice(self) -> None:
        for agent, key in (("grok", "toolUseId"), ("vscode", "tool_use_id"), ("cursor", "generation_id")):
            payload = self.payload_of(agent, "git push --force")
            # Grok passes on no more of the message than this.
            refusal = self.expect(agent, payload, REPLIES[agent][2])[:256 if agent == "grok" else None]
            self.guard("allow-once", re.search(r"allow-once (\w+)`", refusal)[1], "--yes")
            self.expect(agent, payload, REPLIES[agent][0])
            self.expect(agent, payload, REPLIES[agent][0])
            self.expect(agent, {**payload, key: "another"}, REPLIES[agent][2])

    def test_other_tools_and_events_pass(self) -> None:
        mcp_server = {**PAYLOADS["cursor"], "hook_event_name": "beforeMCPExecution", "tool_name": "search"}
        self.expect("cursor", mcp_server, CURSOR[0])
        for payload in (self.payload(REFUSED, tool_name="mcp__notes__add"), self.payload(tool_name="Monitor"),
                        self.payload(REFUSED, hook_event_name="PostToolUse"), {"hook_event_name": "Stop"},
                        {"tool_name": "Read", "tool_input": {"file_path": "x"}}):
            self.assertEqual(self.send(payload), (0, "", ""))

    def test_every_kind_of_shell_tool_is_judged(self) -> None:
        task = {"task": {"command": "git", "args": ["reset", "--hard"]}}
        for tool, arguments in (("Monitor", {"command": REFUSED}), ("PowerShell", {"command": REFUSED}),
                                ("terminal_send", {"text": REFUSED}), ("create_and_run_task", task)):
            self.assertIn("core.git:reset-hard", self.send(self.payload(tool_name=tool, tool_input=arguments))[1], tool)

    def test_the_least_payload_is_claude_codes(self) -> None:
        reply = json.loads(self.send({"tool_name": "Bash", "tool_input": {"command": REFUSED}})[1])
        output = reply["hookSpecificOutput"]
        self.assertEqual((output["permissionDecision"], output["ruleId"]), ("deny", "core.git:reset-hard"))
        self.assertEqual(output["remediation"]["allowOnceCommand"], f"guard allow-once {output['allowOnceCode']}")

    def test_an_unknown_caller_is_answered_by_exit_code(self) -> None:
        for payload in ({"command": REFUSED}, {"tool_name": "execute", "tool_input": {"command": REFUSED}},
                        {"hook_event_name": "beforeRun", "tool": "bash", "args": {"command": REFUSED}}):
            status, output, errors = self.send(payload)
            self.assertEqual((status, output), (2, ""))
            self.assertIn("core.git:reset-hard", errors)
        self.assertEqual(self.send({"command": ALLOWED}), (0, "", ""))

    def test_what_cannot_be_read_is_never_allowed(self) -> None:
        truncated = {**PAYLOADS["grok"], "toolInput": '{"command": "echo', "toolInputTruncated": True}
        half_arguments = {**PAYLOADS["copilot-cli"], "toolArgs": '{"command": "git'}
        for payload in ("", "[]", "{}", self.payload(ALLOWED)[:-9], self.payload(["git", "status"]), self.payload(),
                        self.payload(7), self.payload("x" * (33 << 20)), {**PAYLOADS["hermes"], "tool_input": None},
                        truncated, {**truncated, "toolName": "write"}, half_arguments):
            status, output, errors = self.send(payload)
            self.assertEqual((status, output), (2, ""), str(payload)[:200])
            self.assertRegex(errors, r"^guard: error GUARD-3\d{3}: .+\n$")

    def test_odd_text_is_judged_and_stays_text(self) -> None:
        payload = self.payload('git reset --hard "100%\\"@@" # \ud800').encode().replace(b"@@", b"\xff")
        self.assertIn('"100%\\"', json.loads(self.send(b"\xef\xbb\xbf" + payload)[1])["hookSpecificOutput"][
            "permissionDecisionReason"])

    def test_real_output_fits_the_schemas(self) -> None:
        reply, error = (json.loads((SOURCE / f"docs/schemas/{name}.schema.json").read_text())
                        for name in ("hook-reply", "error"))
        for command in (WARNED, ASKED, REFUSED):
            jsonschema.validate(json.loads(self.send(self.payload(command))[1]), reply)
        self.assertFalse(jsonschema.Draft7Validator(reply).is_valid(NESTED))
        self.write(".guard.yml", "\nnonsense: 1\n")
        for arguments in (["test"], ["install", "--agent", "nope"], ["packs"]):
            jsonschema.validate(self.guard_json(*arguments), error)


class PlainHook(Sandbox):
    def test_a_refusal_is_one_line_and_exit_code_2(self) -> None:
        for command, status, lines in ((ALLOWED, 0, 0), ("", 0, 0), (WARNED, 0, 1), (ASKED, 2, 1),
                                       (f"cd .\n{REFUSED}\n", 2, 1), (f"\ufeff{REFUSED}", 2, 1)):
            run = self.guard("hook", "--agent", "plain", stdin=command)
            self.assertEqual((run.returncode, run.stdout, run.stderr.count("\n")), (status, "", lines), command)

    def test_other_shells(self) -> None:
        for shell, command in (("powershell", "Remove-Item -Recurse -Force src"), ("cmd", "rd /s /q src")):
            self.assertEqual(self.guard("hook", "--agent", "plain", "--shell", shell, stdin=command).returncode, 2)


class SkillHook(Sandbox):
    def skill(self, name: str, command: Any) -> tuple[int, str, str]:
        run = self.guard("hook", "--skill", name, stdin=json.dumps({"tool_input": {"command": command}}))
        return run.returncode, run.stdout, run.stderr

    def test_each_skill_refuses_its_own_commands(self) -> None:
        for name, command, mention in (("pr", "gh pr create", "create-pr.sh"), ("merge-pr", "gh pr merge", "squash-"),
                                       ("watch-pr", "gh run watch", "watcher"), ("fix-pr", "git push -f", "lease"),
                                       ("pr", "gh pr create # guard-ok: I mean it", "create-pr.sh"),
                                       ("pr", ASKED, "could not be analysed")):
            with self.subTest(command):
                status, output, errors = self.skill(name, command)
                self.assertEqual((status, output), (2, ""))
                self.assertTrue(errors.startswith(f"Blocked by the {name} skill guard.\n\n"), errors)
                self.assertIn(mention, errors)

    def test_everything_else_is_silent(self) -> None:
        self.write("create-pr.sh", "#!/bin/sh\ngh pr create --fill\n").chmod(0o755)
        for command in ("gh pr view 1", "echo 'gh pr create'", REFUSED, "./create-pr.sh", None, 7):
            self.assertEqual(self.skill("pr", command), (0, "", ""), command)
        run = self.guard("hook", "--skill", "pr", stdin="{not json")
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "", ""))

    def test_entry_points_can_be_renamed(self) -> None:
        self.write("~/.config/guard/config.yml", "workflow: {entry_points: {create-pr.sh: tools/open-pr}}\n")
        self.assertIn("through tools/open-pr,", self.skill("pr", "gh pr create")[2])

    def test_an_unknown_skill_is_a_usage_error(self) -> None:
        status, _, errors = self.skill("nope", ALLOWED)
        self.assertEqual(status, 2)
        self.assertRegex(errors, "GUARD-2001: unknown skill `nope`.*watch-pr")
