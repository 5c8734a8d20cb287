"""Each output format of `guard scan`, on a file whose name and text try to be more than text."""

import json
import re

import jsonschema

from support import BUILD, SOURCE, Sandbox

SARIF_SCHEMA = BUILD / "tests/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"
NAME = "a,b: `x`|\x1b[2J\n::error::é.sh"


class Output(Sandbox):
    def setUp(self):
        super().setUp()
        self.write(NAME, "echo é; rm -rf /etc '\x1b]0;x\x07 ` | <b> ##[error] %0A\n::stop-commands::x'\n")
        self.write("clean.sh", "rm -rf '[a](b){0}'\n")
        self.write("package.json", "{")

    def output(self, format_name):
        run = self.guard("scan", "--format", format_name)
        self.assertEqual((run.returncode, run.stderr), (1, ""))
        self.assertNotRegex(run.stdout, "[\x00-\x09\x0b-\x1f]")
        return run.stdout

    def test_text(self):
        text = self.output("text")
        self.assertIn("    --> clean.sh:1:1\n   1 | rm -rf '[a](b){0}'\n     | ^^^^^^^^^^^^^^^^^^\n", text)
        self.assertIn("Scanned 3 files: 3 findings, 1 critical; 1 problem.", text)
        self.assertNotRegex(text, r"(?m)^\s*::|##\[")

    def test_json_fits_its_schema(self):
        result = json.loads(self.output("json"))
        jsonschema.validate(result, json.loads((SOURCE / "docs/schemas/scan.schema.json").read_text()))
        self.assertEqual([result["findings"][0][key] for key in ("file", "line", "column")], [NAME, 1, 9])

    def test_sarif_fits_its_schema_and_has_what_github_requires(self):
        log = json.loads(self.output("sarif"))
        jsonschema.Draft4Validator(json.loads(SARIF_SCHEMA.read_text())).validate(log)
        run = log["runs"][0]
        for result in run["results"]:
            rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
            place = result["locations"][0]["physicalLocation"]
            self.assertEqual(rule["id"], result["ruleId"])
            self.assertTrue(all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help")))
            self.assertTrue(result["partialFingerprints"]["primaryLocationLineHash"])
            self.assertLessEqual({"startLine", "startColumn", "endLine", "endColumn"}, set(place["region"]))
            self.assertRegex(place["artifactLocation"]["uri"], r"^[\w.%-]+$")
        self.assertIn(r"\[a\](b){{0}}", run["results"][-1]["message"]["text"])
        self.assertEqual(len(run["invocations"][0]["toolExecutionNotifications"]), 1)

    def test_markdown_keeps_scanned_text_in_code_spans(self):
        rows = [line for line in self.output("markdown").splitlines() if "core.filesystem" in line]
        self.assertEqual([len(re.findall(r"(?<!\\)\|", row)) for row in rows], [6, 6, 6])
        for row in rows:
            self.assertNotRegex(re.sub(r"(`+) .*? \1(?= \|)", "", row), r"[`<\[]")

    def test_github_gives_one_annotation_a_line(self):
        *lines, summary = self.output("github").splitlines()
        self.assertEqual(len(lines), 4)
        for line in lines:
            self.assertRegex(line, r"^::(error|warning) file=[^,:]+(,\w+=[^,:]+)+::")
        self.assertIn("::warning file=clean.sh,line=1,col=1,endColumn=18,title=core.filesystem%3Arm-rf-general::",
                      lines[2])
        self.assertTrue(summary.startswith("Scanned"))
