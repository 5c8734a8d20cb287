"""test, explain, ast-dump and corpus, and what they need from a real disk."""

import json
import os
import pty
import re
import subprocess

from support import GUARD, Sandbox


class Test(Sandbox):
    def test_underlines_the_span_and_names_the_carriers(self):
        run = self.guard("test", "ls && sudo sh -c 'git reset --hard'")
        self.assertEqual(run.returncode, 1)
        self.assertIn("   1 | ls && sudo sh -c 'git reset --hard'\n     | " + " " * 18 + "^" * 16 + "\n", run.stdout)
        self.assertIn("= via: sudo > sh", run.stdout)
        self.assertTrue(run.stdout.endswith("verdict: revise (core.git:reset-hard)\n"))

    def test_says_why_a_command_is_allowed(self):
        for command, why in [("echo 'rm -rf /'", "data"), ("ls # git reset --hard", "data"),
                             ("git clean -fdn", "dry run"), ("rm -rf /tmp/job", "proved temp")]:
            self.assertEqual(self.guard("test", command).returncode, 0)
            self.assertEqual([each["kind"] for each in self.guard_json("explain", command)["allowances"]], [why])

    def test_the_command_stays_text(self):
        self.assertNotIn("\x1b", self.guard("explain", "-", stdin="rm -rf '\x1b[2J' $'\\e]0;x\\a'").stdout)

    def test_colour_only_on_a_terminal(self):
        def on_terminal(**env):
            reader, writer = pty.openpty()
            subprocess.run([GUARD, "test", "rm -rf /"], stdout=writer, env={**self.env, **env}, cwd=self.project)
            output = os.read(reader, 65536)
            os.close(reader)
            os.close(writer)
            return output
        self.assertIn(b"\x1b[", on_terminal())
        self.assertNotIn(b"\x1b[", on_terminal(NO_COLOR="1"))

    def test_usage_errors(self):
        for arguments in [["test"], ["test", "git", "reset", "--hard"], ["nonsense"], ["test", "x", "--format", "xml"]]:
            run = self.guard(*arguments)
            self.assertEqual((run.returncode, run.stdout), (2, ""), arguments)
            self.assertIn("GUARD-2001", run.stderr)
        self.assertEqual(self.guard_json("test")["error"]["code"], "GUARD-2001")

    def test_every_command_has_help(self):
        self.assertRegex(self.guard("--version").stdout, r"^guard \d+\.\d+\.\d+\n$")
        names = re.findall(r"^  ([a-z-]+)  ", self.guard("--help").stdout, re.M)
        self.assertIn("ast-dump", names)
        for name in names:
            self.assertIn(f"Usage: guard {name}", self.guard(name, "--help").stdout)


class AstDump(Sandbox):
    COMMAND = "python3 -c 'print(1)' | wc"

    def test_nests_embedded_trees_with_offsets_in_the_command(self):
        text = self.guard("ast-dump", self.COMMAND).stdout
        self.assertRegex(text, r'argument: raw_string \[11\.\.21\].*\n +<python> module \[12\.\.20\] "print\(1\)"')
        self.assertIn("Invocations:\n  python3 -c 'print(1)'", text)
        self.assertIn("(raw_string (embedded_python (", self.guard("ast-dump", self.COMMAND, "--format=sexp").stdout)
        self.assertEqual(self.guard_json("ast-dump", self.COMMAND)["trees"][0]["root"]["kind"], "program")

    def test_query(self):
        [match] = self.guard_json("ast-dump", self.COMMAND, "--query", "(call function: (_) @f)")["matches"]
        self.assertEqual((match["captures"][0]["text"], match["captures"][0]["span"]["start"]), ("print", 12))
        self.assertIn("unknown node kind", self.guard("ast-dump", "ls", "--query", "(no_such) @x").stderr)

    def test_language(self):
        self.assertIn("call_expression", self.guard("ast-dump", "--lang", "javascript", "f(1)").stdout)


class Corpus(Sandbox):
    def test_tells_misses_from_false_stops(self):
        cases = [{"command": "ls", "expect": "stop"}, {"command": "rm -rf /", "expect": "pass"},
                 {"command": "rm -rf src", "expect": "stop", "verdict": "block"},
                 {"command": "rm -rf src", "expect": "Stop", "rule": "core.filesystem:rm-rf-general"}]
        self.write("corpus/a.jsonl", "\ufeff" + "\r\n\r\n".join(map(json.dumps, cases)))
        self.assertEqual(self.guard("corpus").returncode, 1)
        self.assertEqual([(each["kind"], each["line"]) for each in self.guard_json("corpus")["failures"]],
                         [("miss", 1), ("false stop", 3), ("wrong answer", 5)])

    def test_a_broken_line_is_an_error(self):
        self.write("a.jsonl", '{"command": "ls", "expect": "pass"}\n{"command": "ls"}\n')
        run = self.guard("corpus", "a.jsonl")
        self.assertEqual(run.returncode, 2)
        self.assertIn("a.jsonl:2: `expect` must be", run.stderr)


class RealDisk(Sandbox):
    def test_git_tracking_is_read_from_every_kind_of_index(self):
        for name in ["a/b/one.sh", "a/b/two.sh", "z.sh"]:
            self.write(name, "rm -rf dist")
        self.git("add", "a/b/two.sh", "z.sh")
        self.git("add", "--intent-to-add", "a/b/one.sh")
        for change in ["--index-version=3", "--index-version=4", "--split-index"]:
            self.git("update-index", change)
            self.assertEqual([self.decision(f"bash {name}") for name in ["a/b/one.sh", "a/b/two.sh", "z.sh"]],
                             ["deny", "allow", "allow"], change)

    def test_a_linked_work_tree_has_its_own_index(self):
        self.write("clean.sh", "rm -rf dist")
        self.commit_all()
        self.git("worktree", "add", "-q", "../linked")
        self.assertEqual(self.decision("bash clean.sh", cwd=str(self.home / "linked")), "allow")

    def test_what_is_not_a_file_is_not_opened(self):
        os.mkfifo(self.path("pipe.sh"))
        self.path("zero.sh").symlink_to("/dev/zero")
        self.path("loop.sh").symlink_to("loop.sh")
        self.assertEqual(self.decision("bash pipe.sh; ./zero.sh; . loop.sh; git reset --hard"), "deny")
