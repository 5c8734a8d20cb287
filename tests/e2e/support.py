"""Runs the real binary with a new HOME and a scratch repository. Commands under test are only ever data."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GUARD_BUILD", SOURCE / "build"))
GUARD = str(BUILD / "guard")


class Sandbox(unittest.TestCase):
    def setUp(self):
        self.home = Path(tempfile.mkdtemp(prefix="guard-test-")).resolve()
        self.addCleanup(shutil.rmtree, self.home, ignore_errors=True)
        self.project = self.home / "app"
        self.project.mkdir()
        self.env = {"HOME": str(self.home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "GIT_CONFIG_NOSYSTEM": "1"}
        self.write("~/.gitconfig", "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n")
        self.git("init", "-q")

    def path(self, name):
        """A path in the project, or under the home with `~/`."""
        return self.home / name[2:] if name.startswith("~/") else self.project / name

    def write(self, name, content):
        path = self.path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_program(self, argv, stdin="", env=None, cwd=None):
        run = subprocess.run([str(word) for word in argv], input=stdin if isinstance(stdin, bytes) else stdin.encode(),
                             env={**self.env, **(env or {})}, cwd=cwd or self.project, capture_output=True, timeout=120)
        run.stdout, run.stderr = (stream.decode(errors="surrogateescape") for stream in (run.stdout, run.stderr))
        return run

    def git(self, *arguments):
        run = self.run_program(["git", *arguments])
        self.assertEqual(run.returncode, 0, run.stderr)
        return run.stdout

    def commit_all(self):
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "state")

    def guard(self, *arguments, **options):
        return self.run_program([GUARD, *arguments], **options)

    def guard_json(self, *arguments, **options):
        return json.loads(self.guard(*arguments, "--format", "json", **options).stdout)

    def payload(self, command=None, **fields):
        """Claude Code's PreToolUse payload."""
        return json.dumps({"session_id": "test", "transcript_path": "", "cwd": str(self.project),
                           "permission_mode": "default", "hook_event_name": "PreToolUse", "tool_name": "Bash",
                           "tool_input": {"command": command}, "tool_use_id": "toolu_test", **fields})

    def hook(self, command=None, env=None, **fields):
        """The reply's hookSpecificOutput, which is empty when the hook is silent."""
        run = self.guard("hook", stdin=self.payload(command, **fields), env=env)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return json.loads(run.stdout)["hookSpecificOutput"] if run.stdout else {}

    def decision(self, command=None, **fields):
        """`deny`, `ask`, `warn` or `allow`."""
        reply = self.hook(command, **fields)
        return reply.get("permissionDecision", "warn" if reply else "allow")
