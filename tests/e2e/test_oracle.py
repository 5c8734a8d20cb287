"""Real bash is the oracle: the argv that a harmless stub receives must be the one that guard predicted.

GUARD_CASES and GUARD_SEED make a longer or another run.
"""

import os
import random
import shutil
import sys

from composer import Composer
from support import Sandbox

PROGRAMS = ["bash", "cat", "env", "nice", "timeout", "xargs", "find", "base64", "tee", "node"]
WORDS = ["plain", "--flag", "two words", "", "it's", 'say "hi"', "$HOME", "`id`", "a\\b", "*", "{a,b}", "~", "#x",
         "line\nbreak", "a;b|c&d", "é→", "(x)", "%s", "!1"]


class Oracle(Sandbox):
    def setUp(self):
        super().setUp()
        self.bin = self.path("~/bin")
        self.log = self.path("~/calls")
        stub = f"#!{shutil.which('bash')}\nprintf '%s\\0' \"$@\" $'\\1' >> '{self.log}'\n"
        self.write("~/bin/stub", stub).chmod(0o755)
        for program in PROGRAMS:
            (self.bin / program).symlink_to(shutil.which(program))
        (self.bin / "python3").symlink_to(sys.executable)

    def received(self, script):
        self.log.write_bytes(b"")
        self.run_program([self.bin / "bash", self.write("~/script", script)], env={"PATH": str(self.bin)})
        return {tuple(call.split("\0")[:-1]) for call in self.log.read_bytes().decode().split("\1\0")[:-1]}

    def predicted(self, script):
        invocations = self.guard_json("explain", "-", stdin=script)["invocations"]
        return {tuple(each["argv"][1:]) for each in invocations if each["program"] == "stub"}

    def test_predicts_what_bash_runs(self):
        first = int(os.environ.get("GUARD_SEED", 1))
        for seed in range(first, first + int(os.environ.get("GUARD_CASES", 150))):
            chance = random.Random(seed)
            compose = Composer(chance)
            arguments = tuple(chance.choices(WORDS, k=chance.randrange(4)))
            script = compose.carried(compose.spelled(["stub", *arguments]), chance.randrange(3))
            is_data = chance.random() < 0.3
            script = compose.carried(compose.as_data(script) if is_data else script, chance.randrange(2))
            with self.subTest(seed=seed, script=script):
                predicted = self.predicted(script)
                self.assertEqual(predicted, self.received(script))
                self.assertEqual(predicted, set() if is_data else {arguments})
            for leftover in self.project.glob("n*"):
                leftover.unlink()
