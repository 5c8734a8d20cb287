"""On a broken machine the hook still refuses, and never ends in a way that a host takes for an allow."""

import json
import os
import resource
import signal
import subprocess
from pathlib import Path

from support import GUARD, Sandbox


class BadMachine(Sandbox):
    def refuses(self, command="git reset --hard", prepare=None, env=None, **fields):
        run = subprocess.run([GUARD, "hook"], input=self.payload(command, **fields).encode(), capture_output=True,
                             env=self.env if env is None else env, cwd=self.project, preexec_fn=prepare, timeout=120)
        if run.returncode == 0:
            return json.loads(run.stdout)["hookSpecificOutput"]["permissionDecision"] in ("deny", "ask")
        return run.returncode == 2 and run.stderr != b""

    def test_no_home(self):
        self.assertTrue(self.refuses(env={}))
        self.assertTrue(self.refuses("rm -rf ~", env={}))

    def test_a_deleted_cwd(self):
        gone = self.path("gone")
        gone.mkdir()
        self.assertTrue(self.refuses("rm -rf *", prepare=lambda: (os.chdir(gone), gone.rmdir()), cwd=None))
        self.assertTrue(self.refuses("rm -rf *", cwd=str(gone)))

    def test_closed_stdout(self):
        self.assertTrue(self.refuses(prepare=lambda: os.close(1)))

    def test_no_room_to_write(self):
        self.assertTrue(self.refuses(prepare=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))))

    def test_a_host_that_ignores_sigchld(self):
        self.write("~/.config/guard/config.yml", "checks: {never: {files: '*', run: 'false'}}")
        self.assertTrue(self.refuses(prepare=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN), tool_name="Write",
                                     tool_input={"file_path": str(self.path("a")), "content": ""}))

    def test_a_small_stack(self):
        deep = "echo " + "$(" * 300 + "git reset --hard" + ")" * 300
        self.assertTrue(self.refuses(deep, prepare=lambda: resource.setrlimit(resource.RLIMIT_STACK, (1 << 18,) * 2)))

    def test_a_cap_on_memory(self):
        if b"__asan_init" in Path(GUARD).read_bytes():
            self.skipTest("AddressSanitizer reserves more than any cap")
        for megabytes in (32, 64, 128):
            def cap():
                resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
            self.assertTrue(self.refuses("a;" * 400_000 + "git reset --hard", prepare=cap))
