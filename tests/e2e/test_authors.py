"""Users' own packs, and the commands that check and look up rules."""

import re
import shlex

from support import SOURCE, Sandbox

PACK = """pack: acme
rules:
  - name: wipe
    severity: high
    reason: It is all gone.
    alternative: deploy list
    match: {program: deploy, subcommand: wipe}
    examples:
      match: [deploy wipe]
      pass: [deploy list]
"""
OWN = "~/.config/guard/rules/acme.yml"


class Authors(Sandbox):
    def test_the_tutorial_does_what_it_says(self):
        blocks = re.findall(r"```(yaml|console)\n(.*?)```", (SOURCE / "docs/writing-rules.md").read_text(), re.S)
        self.assertGreater(len(blocks), 8)
        for kind, text in blocks:
            if kind == "yaml":
                self.write(text.split()[1], text)
            for arguments, shown in re.findall(r"^\$ guard (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
                pattern = re.escape(shown).replace(re.escape("...\n"), "(?s:.*)")
                self.assertRegex(self.guard(*shlex.split(arguments)).stdout, rf"\A{pattern}\Z")

    def test_a_pack_is_in_force_as_saved(self):
        for text in [PACK, "\ufeff" + PACK.replace("\n", "\r\n")]:
            self.write(OWN, text)
            self.assertEqual(self.hook("sudo deploy wipe")["ruleId"], "acme:wipe")
        self.write(OWN, PACK.replace("subcommand: wipe", "subcommand: purge"))
        self.assertEqual(self.decision("deploy wipe"), "allow")

    def test_the_alternative_is_the_one_for_the_program(self):
        pack = PACK.replace("program: deploy", "program: [deploy, ship, launch]")
        self.write(OWN, pack.replace("alternative: deploy list", "alternative: [deploy list, npx ship ls]"))
        for program, alternative in [("deploy", "deploy list"), ("ship", "npx ship ls"), ("launch", "deploy list")]:
            [finding] = self.guard_json("test", f"{program} wipe")["findings"]
            self.assertEqual(finding["safeAlternative"], alternative)
        path = self.write(OWN, pack.replace("alternative: deploy list", "alternative: [deploy list, ship wipe]"))
        self.assertEqual(self.guard("validate", str(path)).returncode, 1)

    def test_a_work_tree_within_its_repository_may_repeat_a_pack(self):
        for folder in [".", "trees/a"]:
            self.write(f"{folder}/.guard/rules/acme.yml", PACK)
        self.assertEqual(self.decision("ls", cwd=str(self.path("trees/a"))), "allow")
        self.assertEqual(self.decision("deploy wipe", cwd=str(self.path("trees/a"))), "deny")

    def test_validate_names_file_line_and_cause(self):
        for old, new, code, line, status in [("reason:", "raeson:", 1001, 5, 2),
                                             ("subcommand: wipe", "operand: 're:('", 1001, 7, 2),
                                             ("{program: deploy, subcommand: wipe}", "{language: bash, tree: (nope)}",
                                              1002, 7, 2),
                                             ("pack: acme", "pack: core.git", 1003, 1, 2),
                                             ("[deploy list]", "[deploy wipe x]", 1004, 10, 1)]:
            path = str(self.write(OWN, PACK.replace(old, new)))
            for operands in [[], [path]]:
                [error] = self.guard_json("validate", *operands)["errors"]
                self.assertEqual((error["code"], error["context"]), (f"GUARD-{code}", {"file": path, "line": line}))
                self.assertEqual(self.guard("validate", *operands).returncode, status)

    def test_validate_finds_what_would_silently_do_nothing(self):
        self.write(".guard.yml", "packs: {enabled: [core.gti]}\nverdicts: {rules: {core.git:nope: block}}\n")
        self.write(".guard.yaml", "")
        self.assertEqual([each["context"].get("line") for each in self.guard_json("validate")["errors"]], [1, 2, None])

    def test_packs_and_rule_show_the_policy_in_force(self):
        self.write(OWN, PACK)
        self.write("~/.config/guard/config.yml", "packs: {disabled: core}\nverdicts: {rules: {acme:wipe: ask}}\n")
        enabled = {pack["id"]: pack["enabled"] for pack in self.guard_json("packs")["packs"]}
        self.assertEqual([enabled[name] for name in ["acme", "core.git", "core.guard"]], [True, False, True])
        rule = self.guard_json("rule", "acme:wipe")
        self.assertEqual((rule["verdict"], rule["line"], rule["examples"]["pass"]), ("ask", 3, ["deploy list"]))
        self.assertEqual(self.guard_json("packs", "-v", "acme")["packs"][0]["rules"], [rule])
        self.assertIn("acme:wipe", self.guard_json("rule", "acme:wip")["error"]["message"])

    def test_a_rules_text_stays_text(self):
        self.write(OWN, PACK.replace("It is all gone.", '"\\e[2Jgone"'))
        for arguments in [["rule", "acme:wipe"], ["packs", "-v", "acme"]]:
            self.assertRegex(self.guard(*arguments).stdout, r"\A[^\x1b]*2Jgone[^\x1b]*\Z")

    def test_the_schema_and_the_manual_have_every_setting(self):
        schema, manual = self.guard_json("schema", "policy"), (SOURCE / "docs/policy.md").read_text()
        for key in self.guard_json("config")["settings"].keys() - {"programs"}:
            node = schema
            for name in key.split("."):
                node = node["properties"][name]
            self.assertTrue(node["description"])
            self.assertIn(key, manual)
        self.assertIn("rule", self.guard_json("schema")["rules"]["definitions"])
