"""Which files `guard scan` reads, and what makes it fail."""

import json
import os
import shutil

from support import Sandbox

CRITICAL = "rm -rf /etc\n"


class Scanning(Sandbox):
    def places(self, *arguments, **options):
        findings = self.guard_json("scan", *arguments, **options)["findings"]
        return [f"{finding['file']}:{finding['line']}" for finding in findings]

    def status(self, *arguments):
        return self.guard("scan", *arguments).returncode


class Failing(Scanning):
    def test_only_critical_findings_fail_by_default(self):
        self.write("a.sh", "rm -rf data\n")
        self.assertEqual((self.places(), self.status(), self.status("--fail-on", "high")), (["a.sh:1"], 0, 1))
        self.assertEqual(self.guard("scan", "--quiet").stdout, "")
        self.write("a.sh", CRITICAL)
        self.assertEqual(self.status(), 1)

    def test_unreadable_files_are_errors_and_the_rest_is_still_scanned(self):
        self.write("a.sh", CRITICAL)
        os.mkfifo(self.path("pipe.sh"))
        result = self.guard_json("scan", "a.sh", "missing.sh", "pipe.sh")
        self.assertEqual([(each["file"], each["kind"]) for each in result["problems"]],
                         [("missing.sh", "unreadable"), ("pipe.sh", "unreadable")])
        self.assertEqual((len(result["findings"]), self.status("missing.sh")), (1, 2))

    def test_what_is_not_understood_is_reported_and_fails_only_when_strict(self):
        self.write("package.json", "{")
        self.assertIn("package.json: invalid JSON", self.guard("scan").stdout)
        self.assertEqual((self.status(), self.status("--strict")), (0, 1))

    def test_a_named_file_of_unknown_kind_is_reported(self):
        self.write("notes.txt", CRITICAL)
        self.assertIn("notes.txt: not a kind of file", self.guard("scan", "notes.txt").stdout)
        self.assertEqual(self.guard("scan", "-q", "--ignore-unknown", "notes.txt").stdout, "")

    def test_bad_arguments_name_their_cause(self):
        self.write("other.json", '{"version": 2, "findings": []}')
        for arguments, cause in [(["--jobs", "0"], "--jobs"), (["--diff", "nowhere"], "nowhere"),
                                 (["--diff=--output=x"], "takes a revision"), (["--baseline", "no.json"], "no.json"),
                                 (["--baseline", "other.json"], "not of version 1")]:
            run = self.guard("scan", *arguments)
            self.assertEqual(run.returncode, 2, arguments)
            self.assertIn(cause, run.stderr)

    def test_the_result_does_not_depend_on_the_machine_or_the_threads(self):
        for number in range(20):
            self.write(f"s{number}.sh", '. ./lib.inc\nrm -rf "$TMPDIR"/* "$HOME"/x\n' + CRITICAL)
        first = self.guard("scan", "-j1").stdout
        self.write("lib.inc", "exit\n")
        second = self.guard("scan", "-j4", "--exclude", "lib.inc", env={"TMPDIR": "/tmp/mine"}).stdout
        self.assertEqual(first.split("Scanned")[0], second.split("Scanned")[0])


class Folders(Scanning):
    def test_gitignore_means_the_same_inside_and_outside_a_repository(self):
        self.write(".gitignore",
                   "# a.sh\n/top.sh\nbuild/\n*.gen.sh\n!keep.gen.sh\ndocs/**/x.sh\nlogs/**\n\\#odd.sh \r\n")
        self.write("sub/.gitignore", "local.sh\n!b.gen.sh\n")
        kept = ["a.sh", "docs/y.sh", "keep.gen.sh", "local.sh", "sub/b.gen.sh", "sub/top.sh"]
        ignored = ["top.sh", "build/a.sh", "sub/build/keep.gen.sh", "sub/a.gen.sh", "docs/x.sh", "docs/a/b/x.sh",
                   "logs/a/b.sh", "#odd.sh", "sub/local.sh"]
        for name in kept + ignored:
            self.write(name, CRITICAL)
        self.path("loop").symlink_to(".")
        for _ in "inside", "outside":
            self.assertEqual(self.places(), [f"{name}:1" for name in kept])
            self.assertEqual(self.places("sub"), ["sub/b.gen.sh:1", "sub/top.sh:1"])
            self.assertEqual(self.places("build", "top.sh", "./top.sh")[-1:], ["top.sh:1"])
            self.assertEqual(self.places("build"), ["build/a.sh:1"])
            shutil.rmtree(self.path(".git"), ignore_errors=True)

    def test_a_nested_repository_is_scanned(self):
        self.write("vendor/lib/a.sh", CRITICAL)
        self.git("-C", "vendor/lib", "init", "-q")
        self.assertEqual(self.places(), ["vendor/lib/a.sh:1"])

    def test_excludes(self):
        for name in "a.sh", "vendor/b.sh", "tests/data/c.sh":
            self.write(name, CRITICAL)
        self.assertEqual(self.places("--exclude", "vendor", "--exclude", "./tests/**/*.sh"), ["a.sh:1"])
        self.write("~/.config/guard/config.yml", "scan:\n  exclude: [tests/data/]\n")
        self.assertEqual(self.places("a.sh", "tests/data/c.sh"), ["a.sh:1"])


class Git(Scanning):
    def test_staged_reads_the_index(self):
        self.write("sub/staged", "#!/bin/sh\n" + CRITICAL)
        self.write("clean.sh", "ls\n")
        self.write("large.bin", bytes(9 << 20))
        self.git("add", "-A")
        self.write("sub/staged", "#!/bin/sh\nls\n")
        self.write("clean.sh", CRITICAL)
        self.assertEqual(self.places("--staged"), ["sub/staged:2"])
        self.assertEqual(self.places("--staged", "clean.sh"), [])
        self.assertEqual(self.places("--staged", cwd=self.path("sub")), ["../sub/staged:2"])

    def test_diff_reports_changed_lines_only(self):
        odd = 'é "odd"\n name.sh'
        for name in odd, "with space.sh":
            self.write(name, CRITICAL + "ls\n")
        self.write("moved.sh", "rm -rf /var\necho a file that is only renamed\n")
        self.commit_all()
        self.git("mv", "moved.sh", "renamed.sh")
        for name in odd, "with space.sh":
            self.write(name, "++ b/other\n" + CRITICAL + "ls\nrm -rf /usr\n")
        self.write("new.sh", CRITICAL)
        self.assertEqual(self.places("--diff", "HEAD"), ["new.sh:1", "with space.sh:4", f"{odd}:4"])
        self.assertEqual(self.places("--diff", "HEAD", "--staged"), [])

    def test_outside_a_repository(self):
        run = self.guard("scan", "--staged", cwd=self.home)
        self.assertEqual(run.returncode, 2)
        self.assertIn("not a git repository", run.stderr)

    def test_a_baseline_survives_moved_lines_but_not_a_repeat(self):
        self.write("sub/a.sh", CRITICAL)
        self.assertEqual(self.status("--write-baseline", "base.json"), 0)
        self.assertEqual(json.loads(self.path("base.json").read_text())["version"], 1)
        self.write("sub/a.sh", "ls\r\nif true; then\r\n  rm  -rf /etc\r\nfi\r\n")
        self.assertEqual(self.places("--baseline", "../base.json", cwd=self.path("sub")), [])
        self.write("sub/a.sh", CRITICAL * 2)
        self.assertEqual(self.places("--baseline", "base.json"), ["sub/a.sh:2"])
