"""Real bash is the oracle: the argv that a harmless stub receives must be the one that guard predicted.

GUARD_CASES and GUARD_SEED make a longer or another run.
"""

import os
import random
import shutil
import sys

from composer import Composer
from support import Sandbox

PROGRAMS = "bash cat env nice timeout xargs find base64 tee node tr cut rev sed".split()
WORDS = ["plain", "--flag", "two words", "", "it's", 'say "hi"', "$HOME", "`id`", "a\\b", "*", "{a,b}", "~", "#x",
         "line\nbreak", "a;b|c&d", "é→", "(x)", "%s", "!1"]
ARRAY_STEPS = ["a[0]=p", "a[1]=q", "a[7]=r", "a[12]='s t'", "a[1]+=u", "a+=([3]=v [2]=w)", "a=([5]=x [0]=y)", "a+=z",
               "unset 'a[0]'", "unset 'a[1]'", "unset 'a[7]'", "read 'a[2]' <<< m", "printf -v 'a[9]' %s n"]
FILTERS = ["tr a-c x", "tr -d 'b:'", "tr -s ' :'", "tr -cd '[:alpha:]\\n'", "tr '[:lower:]' '[:upper:]'",
           "tr -s ab -", "tr -c 'a\\n' _", "tr : '\\n'", "cut -d: -f2", "cut -d' ' -f1,3-", "cut -c-3", "cut -c2,4-5",
           "rev", "sed 's/^ *//'", "sed 's/[[:space:]]*$//'", "sed s/a/bb/g"]


def seeds():
    first = int(os.environ.get("GUARD_SEED", 1))
    return range(first, first + int(os.environ.get("GUARD_CASES", 150)))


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
        for seed in seeds():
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

    def assert_predicts(self, script):
        with self.subTest(script=script):
            self.assertEqual(self.predicted(script), self.received(script))

    def test_predicts_the_elements_of_arrays(self):
        for chance in map(random.Random, seeds()):
            is_associative = chance.random() < 0.5
            # The order of an associative array's elements is bash's own.
            steps = chance.choices(ARRAY_STEPS + ["a+=(e f)"] * 3, k=chance.randrange(1, 6))
            whole = "" if is_associative else '"${!a[@]}" "${a[@]}"'
            self.assert_predicts("\n".join([f"declare -{'aA'[is_associative]} a=()", *steps,
                                            f'stub "$a" "${{a[1]}}" "${{a[2]}}" "${{a[7]}}" ${{#a[@]}} {whole}']))

    def test_predicts_what_filters_print(self):
        for chance in map(random.Random, seeds()):
            text = "".join(chance.choices("aabbcZ::  \n", k=chance.randrange(12)))
            filters = " | ".join(chance.choices(FILTERS, k=chance.randrange(1, 3)))
            self.assert_predicts(f"stub \"$(echo '{text}' | {filters})\"")
