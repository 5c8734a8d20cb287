"""Seeded properties of verdicts. Nothing here is run: the commands only go to guard's standard input."""

import json
import os
import random

from composer import Composer
from support import SOURCE, Sandbox

STOPPED = [["git", "reset", "--hard"], ["rm", "-rf", "src"], ["git", "push", "--force", "origin", "main"],
           ["rm", "-r", "-f", "/"], ["git", "clean", "-fdx"], ["psql", "-c", "DROP TABLE users"],
           ["kubectl", "delete", "namespace", "shop"]]


def spans_in(value):
    if isinstance(value, dict) and "start" in value:
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from spans_in(inner)


class Properties(Sandbox):
    def cases(self):
        for seed in range(int(os.environ.get("GUARD_CASES", 200))):
            chance = random.Random(seed)
            compose = Composer(chance)
            yield chance, compose, compose.carried(compose.spelled(chance.choice(STOPPED)), chance.randrange(4))

    def test_a_carrier_keeps_a_command_stopped(self):
        for _, _, command in self.cases():
            self.assertEqual(self.decision(command), "deny", command)

    def test_a_command_that_is_data_passes(self):
        for chance, compose, command in self.cases():
            data = compose.carried(compose.as_data(command), chance.randrange(2))
            self.assertEqual(self.decision(data), "allow", data)

    def test_spans_lie_inside_the_input_and_output_repeats(self):
        corpus = [json.loads(line)["command"] for line in (SOURCE / "corpus/shell.jsonl").read_text().splitlines()]
        for chance, _, command in self.cases():
            cut = chance.randrange(len(command))
            for text in (command, command[:cut] + chance.choice(corpus) + command[cut:]):
                outputs = [self.guard(verb, "-", "--format", "json", stdin=text).stdout
                           for verb in ("explain", "explain", "ast-dump")]
                self.assertEqual(outputs[0], outputs[1], text)
                for span in spans_in([json.loads(output) for output in outputs]):
                    self.assertTrue(0 <= span["start"] <= span["end"] <= len(text.encode()), (span, text))
