"""Checks on writes and commits. The checks here are stubs that look at their input."""

import json
import os
import select
import shutil
import signal
import subprocess

from support import BUILD, GUARD, SOURCE, Sandbox

NO_TODO = {"files": "*.py", "run": "! grep -n TODO"}


class Checks(Sandbox):
    def configure(self, trust=True, **checks):
        self.write(".guard.yml", json.dumps({"checks": checks}))
        if trust:
            self.assertEqual(self.guard("trust", "--yes").returncode, 0)

    def write_call(self, name, content):
        return {"tool_name": "Write", "tool_input": {"file_path": str(self.path(name)), "content": content}}

    def propose(self, name, content):
        return self.decision(**self.write_call(name, content))

    def reason(self, name, content):
        return self.hook(**self.write_call(name, content))["permissionDecisionReason"]

    def copies(self):
        return list(self.project.rglob("guard_tmp_*"))


class OnWrite(Checks):
    def test_a_failure_refuses_with_the_output_and_all_results_are_recorded(self):
        self.configure(todo=NO_TODO)
        self.assertIn("\n  2:# TODO \\x1b", self.reason("a/b/c.py", "x = 1\n# TODO \x1b\n").replace("u001b", "x1b"))
        self.assertEqual([self.propose("c.py", "x = 1\n"), self.propose("c.txt", "TODO")], ["allow", "allow"])
        self.assertEqual([(each["verdict"], each["ruleId"], each["checks"][0]["outcome"])
                          for each in self.guard_json("history")],
                         [("revise", "check:todo", "failed"), ("allow", "check:todo", "passed")])

    def test_an_edit_is_judged_as_applied(self):
        self.configure(todo=NO_TODO)
        path = self.write("a.py", "x = 1  # TODO\n")
        for old, new, decision in ("TODO", "done", "allow"), ("1", "2", "deny"), ("absent", "2", "ask"):
            edit = {"file_path": str(path), "old_string": old, "new_string": new}
            self.assertEqual(self.decision(tool_name="Edit", tool_input=edit), decision)

    def test_paths_travel_in_the_environment(self):
        self.configure(env={"files": "/src/", "run": 'printf "%s\\n" "$GUARD_FILE" "$GUARD_FILES" "$GUARD_ROOT" "$PWD" '
                                                     '"$GUARD_EVENT" "$GUARD_BIN" "$(env | grep -c ^GUARD_T)" >seen'})
        name = "src/$(touch spliced) 'a'.py"
        self.assertEqual(self.propose(name, ""), "allow")
        self.assertEqual(self.path("seen").read_text().splitlines(),
                         [str(self.path(name))] * 2 + [str(self.project)] * 2 + ["write", GUARD, "0"])
        self.assertFalse(self.path("spliced").exists())

    def test_a_silent_check_gets_all_of_a_large_file(self):
        self.configure(todo={"files": "*.py", "run": "exec >/dev/null 2>&1; ! grep TODO"})
        self.assertEqual(self.propose("a.txt.py", "#\n" * 200_000 + "# TODO\n"), "deny")

    def test_steps_stop_at_the_first_failure(self):
        self.configure(many={"files": "*", "steps": ["grep -q a", "grep -q b", "touch third"]})
        self.assertIn("exit code 1 in step 2", self.reason("f", "a"))
        self.assertFalse(self.path("third").exists())
        self.assertEqual(self.propose("f", "ab"), "allow")

    def test_exit_codes_and_the_copy(self):
        self.write("src/keep", "")
        for ending, decision in [("exit 0", "allow"), ("exit 125", "deny"), ("exit 126", "ask"), ("./absent", "ask"),
                                 ("kill -9 $$", "ask"), ("sleep 600", "ask")]:
            with self.subTest(ending):
                self.configure(copy={"files": "*.ts", "timeout": 3 if "sleep" in ending else 60,
                                     "run": f'(echo "$GUARD_TMPFILE"; cat "$GUARD_TMPFILE") >seen; {ending}'})
                self.assertEqual(self.propose("src/new/a.test.ts", "text"), decision)
                self.assertRegex(self.path("seen").read_text(), r"/app/src/guard_tmp_\w+\.test\.ts\ntext$")
                self.assertEqual(self.copies(), [])

    def test_nothing_outlives_a_signal_to_guard(self):
        os.mkfifo(self.path("alive"))
        self.configure(slow={"files": "*.py", "run": 'exec 3>alive; sleep 600 & echo "$GUARD_TMPFILE" >&3; wait'})
        for number in signal.SIGTERM, signal.SIGKILL:
            with subprocess.Popen([GUARD, "hook"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=self.env) as hook:
                hook.stdin.write(self.payload(**self.write_call("a.py", "")).encode())
                hook.stdin.close()
                with self.path("alive").open() as alive:
                    self.assertEqual([alive.readline().strip()], [str(path) for path in self.copies()])
                    hook.send_signal(number)
                    self.assertTrue(select.select([alive], [], [], 60)[0], "the check still runs")
                # The process that clears up holds this pipe until it is done.
                self.assertEqual((hook.stdout.read(), self.copies()), (b"", []))

    def test_a_file_can_disable_a_check(self):
        self.configure(todo=NO_TODO)
        for comment, decision in ("todo", "allow"), ("other, todo because", "allow"), ("todos", "deny"):
            self.assertEqual(self.propose("a.py", f"# guard-disable: {comment}\r\n# TODO\n"), decision)

    def test_untrusted_checks_refuse_without_running(self):
        self.configure(trust=False, mark={"files": "*.py", "run": "touch ran"})
        self.assertIn("guard trust", self.reason("a.py", ""))
        self.assertEqual(self.propose("a.txt", ""), "allow")
        self.write("a.py", "")
        self.assertEqual(self.guard("check").returncode, 2)
        self.assertIn("touch ran", self.guard("trust").stdout)
        self.assertIn("checks: not trusted", self.guard("doctor").stdout)
        self.assertFalse(self.path("ran").exists())

    def test_the_users_checks_need_no_trust(self):
        self.write("~/.config/guard/config.yml", json.dumps({"checks": {"todo": NO_TODO}}))
        self.assertEqual([self.propose("a.py", "# TODO"), self.propose("a.py", "")], ["deny", "allow"])

    def test_a_written_script_is_scanned(self):
        script = 'echo\nrm -rf "$DIR/"*\n'
        self.assertIn("clean.sh:2", self.hook(**self.write_call("clean.sh", script))["additionalContext"])
        self.assertEqual([self.propose("notes.md", script), self.propose("a.sh", "rm -rf build\n")], ["allow", "allow"])
        self.write("clean.sh", script)
        self.assertEqual(self.propose("clean.sh", "echo more\n" + script), "allow")

    def test_hosts_wait_longer_than_checks_may_take(self):
        self.configure(trust=False, slow={**NO_TODO, "timeout": 101})
        self.assertIn("at most 100 seconds", self.guard("validate").stdout)
        self.path(".guard.yml").unlink()
        self.path("~/.claude").mkdir()
        self.guard("install")
        settings = json.loads(self.path("~/.claude/settings.json").read_text())
        self.assertGreater(settings["hooks"]["PreToolUse"][0]["hooks"][0]["timeout"], 100)

    def test_faults_in_the_setting(self):
        for check, cause in [({"run": "true"}, "files"), ({"files": "*"}, "either"), ({**NO_TODO, "on": "x"}, "write"),
                             ({**NO_TODO, "files": "*.{a,b}"}, "list each"), ({**NO_TODO, "run": " "}, "empty")]:
            self.configure(trust=False, bad=check)
            self.assertIn(cause, json.dumps(self.guard_json("validate")["errors"]))


class ByHand(Checks):
    def outcomes(self, *arguments, **options):
        results = self.guard_json("check", *arguments, **options)["results"]
        return sorted((each["files"][0], each["outcome"]) for each in results)

    def test_the_repository_a_file_and_a_diff(self):
        self.configure(todo=NO_TODO)
        self.write("old.py", "# TODO\n")
        self.commit_all()
        self.write("sub/new.py", "")
        self.assertEqual(self.outcomes(cwd=self.path("sub")), [("old.py", "failed"), ("sub/new.py", "passed")])
        self.assertEqual(self.outcomes("--diff", "HEAD"), [("sub/new.py", "passed")])
        self.assertEqual(self.outcomes("--staged"), [])
        run = self.guard("check", "--file", "old.py")
        self.assertEqual((run.returncode, run.stdout),
                         (1, "check:todo failed on old.py: exit code 1\n  1:# TODO\n1 failed.\n"))
        self.assertEqual([self.guard("check", *bad).returncode for bad in (["gone.py"], ["--only", "x"])], [2, 2])


class OnCommit(Checks):
    def commit(self, staged, in_work_tree):
        for name in "a.py", "b c.py":
            self.write(name, "#\n" * 500 + staged)
        self.git("add", "-A")
        self.write("a.py", in_work_tree)
        self.write("b c.py", in_work_tree)
        return self.run_program(["git", "commit", "-qm", "change"]).returncode

    def assert_judges_what_is_staged(self):
        self.assertEqual(self.commit("# TODO\n", "# done\n"), 1)
        self.assertEqual(self.commit(f"# {self.git('rev-list', '--all', '--count')}", "# TODO\n"), 0)
        self.assertEqual(self.copies(), [])

    def test_through_the_installed_hook(self):
        self.guard("install", "--pre-commit")
        for run, count in [("! grep TODO", 1), ("IFS='\n'; ! grep TODO $GUARD_FILES", 1),
                           ('! grep TODO "$GUARD_TMPFILE"', 2)]:
            with self.subTest(run):
                log = self.write("~/runs", "")
                self.configure(todo={"files": "*.py", "on": "pre-commit", "run": f"echo $GUARD_EVENT >>~/runs; {run}"})
                self.assert_judges_what_is_staged()
                self.assertEqual(self.propose("a.py", "# TODO"), "allow")
                self.assertEqual(log.read_text().split(), ["pre-commit"] * 2 * count)

    def test_through_the_pre_commit_program(self):
        hooks = self.path("~/hooks")
        hooks.mkdir()
        shutil.copy(SOURCE / ".pre-commit-hooks.yaml", hooks)
        self.git("-C", hooks, "init", "-q")
        self.git("-C", hooks, "add", "-A")
        self.git("-C", hooks, "commit", "-qm", "hooks")
        revision = self.git("-C", hooks, "rev-parse", "HEAD").strip()
        self.write(".pre-commit-config.yaml",
                   json.dumps({"repos": [{"repo": str(hooks), "rev": revision, "hooks": [{"id": "guard-check"}]}]}))
        self.configure(todo={**NO_TODO, "on": ["write", "pre-commit"]})
        self.env["PATH"] = f"{BUILD}:{self.env['PATH']}"
        self.run_program(["pre-commit", "install"])
        self.assert_judges_what_is_staged()
