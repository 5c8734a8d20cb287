"""history, stats, watch and simulate, and the state under concurrent and dying writers."""

import csv
import io
import json
import resource
import shlex
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import jsonschema

from support import GUARD, SOURCE, Sandbox

LOG = "~/.local/state/guard/history.jsonl"
CONFIG = "~/.config/guard/config.yml"


class History(Sandbox):
    def commands(self, *flags):
        return [each["command"] for each in self.guard_json("history", *flags)]

    def test_an_ordinary_allow_writes_nothing(self):
        self.hook("ls > out.txt")
        self.assertFalse(self.path("~/.local").exists())
        self.assertEqual(self.guard("history").stdout, "No records.\n")

    def test_allows_are_logged_on_request_and_nothing_when_it_is_off(self):
        self.write(CONFIG, "history: {log_allows: true}\n")
        self.hook("ls")
        self.write(CONFIG, "history: {enabled: false}\n")
        self.hook("git push -f")
        self.assertEqual(self.commands(), ["ls"])

    def test_filters(self):
        warned, stopped, lifted = "git stash drop", "rm -rf src", "git branch -D x # guard-ok: merged"
        for command in (warned, stopped, lifted):
            self.hook(command)
        self.assertEqual(self.path(LOG).stat().st_mode & 0o777, 0o600)
        for flags, expected in ((["--verdict", "warn"], [warned]), (["--rule", "core.git"], [warned, lifted]),
                                (["--overrides"], [lifted]), (["--grep", "src"], [stopped]), (["-n", "1"], [lifted]),
                                (["--since", "1h", "--cwd", "."], [warned, stopped, lifted]),
                                (["--agent", "codex"], []), (["--since", "2999-01-01"], []), (["--cwd", "sub"], [])):
            self.assertEqual(self.commands(*flags), expected, flags)
        for flags in (["--since", "soon"], ["--since", ""], ["--limit", "-1"]):
            self.assertEqual(self.guard("history", *flags).returncode, 2, flags)

    def test_text_stays_text(self):
        self.hook('=1+1 "a,b"\x1b[2J; TOKEN=hunter2 git push -f # guard-ok: password=hunter2')
        self.assertNotIn("hunter2", self.path(LOG).read_text())
        self.assertNotIn("\x1b", self.guard("history").stdout)
        [row] = csv.DictReader(io.StringIO(self.guard("history", "--format", "csv").stdout))
        self.assertTrue(row["command"].startswith("'=1+1 \"a,b\"\\x1b[2J"), row)

    def test_it_is_bounded_and_keeps_the_newest(self):
        self.write(CONFIG, "history: {max_size_mb: 0.0625}\n")
        commands = [f"git push -f origin b{number} #" + "x" * 4000 for number in range(40)]
        for command in commands:
            self.hook(command)
        kept = self.commands()
        self.assertEqual(kept, commands[-len(kept):])
        self.assertTrue(7 <= len(kept) <= 16, len(kept))

    def test_fifty_hooks_at_once_lose_nothing(self):
        self.write("work", "unsaved")
        commands = [f"git push -f origin b{number} #" + "x" * 5000 for number in range(40)]
        commands += [f"git clean -f # guard-ok: {number}" for number in range(10)]
        with ThreadPoolExecutor(50) as pool:
            list(pool.map(self.hook, commands))
        self.assertCountEqual(self.commands(), commands)
        self.assertEqual(len(self.guard_json("allow-once", "list")["refusals"]), 40)
        self.assertEqual(len(self.guard_json("undo")["snapshots"]), 10)

    def test_a_writer_that_stops_midway_costs_only_its_own_record(self):
        self.hook("git push -f origin first")
        limit = self.path(LOG).stat().st_size + 100
        run = subprocess.run([GUARD, "hook"], input=self.payload("git push -f origin torn"), env=self.env, text=True,
                             capture_output=True,
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)))
        self.assertIn('"deny"', run.stdout)
        self.assertEqual(self.path(LOG).stat().st_size, limit)
        self.hook("git push -f origin last")
        self.assertEqual(self.commands(), ["git push -f origin first", "git push -f origin last"])

    def test_a_hook_killed_while_it_writes_a_snapshot_leaves_none_damaged(self):
        self.write("big", bytes(20 << 20))
        folder = self.path("~/.local/state/guard/snapshots")
        with subprocess.Popen([GUARD, "hook"], stdin=subprocess.PIPE, env=self.env) as hook:
            hook.stdin.write(self.payload("git clean -f # guard-ok: x").encode())
            hook.stdin.close()
            while hook.poll() is None and not list(folder.glob("*")):
                pass
            hook.kill()
        self.assertEqual(self.decision("git clean -f # guard-ok: y"), "allow")
        shown = [self.guard_json("undo", "show", each["id"]) for each in self.guard_json("undo")["snapshots"]]
        self.assertEqual({each["files"][0]["size"] for each in shown}, {20 << 20})

    def test_unwritable_state_changes_no_verdict(self):
        self.write("~/.local", "a file, not a folder")
        commands = ("git push -f", "git stash drop", "git branch -D x # guard-ok: merged")
        for env in ({}, {"HOME": ""}):
            self.assertEqual([self.decision(command, env=env) for command in commands], ["deny", "warn", "allow"])
        self.assertNotIn("allowOnceCode", self.hook("git push -f"))

    def test_a_command_that_redaction_lengthens_is_marked_as_cut(self):
        command = "git push -f;" + "pw=1;" * 3000
        self.hook(command)
        self.assertEqual(self.guard_json("history")[0]["fullSize"], len(command))

    def test_a_plain_command_is_recorded_without_its_line_end(self):
        self.guard("hook", "--agent", "plain", stdin="git push -f\n")
        self.assertEqual(self.guard_json("history")[0]["command"], "git push -f")


class Stats(Sandbox):
    def stats(self):
        stats = self.guard_json("stats")
        jsonschema.validate(stats, json.loads((SOURCE / "docs/schemas/stats.schema.json").read_text()))
        return stats

    def test_counts_and_a_suggestion_that_works(self):
        self.assertEqual(self.stats()["total"], 0)
        for command in ["git push -f", "git stash drop", *(f"git branch -D {name} # guard-ok: x" for name in "abc")]:
            self.hook(command)
        stats = self.stats()
        self.assertEqual((stats["total"], stats["verdicts"]["revise"], stats["overrides"]["marker"]), (5, 1, 3))
        self.assertEqual(stats["rules"][0],
                         {"ruleId": "core.git:branch-force-delete", "stops": 0, "warnings": 0, "overrides": 3})
        [suggestion] = stats["suggestions"]
        self.assertIn(suggestion["command"], self.guard("stats").stdout)
        self.assertEqual(self.guard(*shlex.split(suggestion["command"])[1:]).returncode, 0)
        self.guard("trust", "--yes")
        self.assertEqual(self.decision("git branch -D d"), "allow")

    def test_no_suggestion_names_a_check_or_the_judge(self):
        self.write("~/answer", '{"probability": 0.5}')
        self.write(CONFIG, "checks: {never: {files: '*', run: 'false'}}\n"
                           "judge: {provider: program, run: cat ~/answer}")
        write = {"tool_name": "Write", "tool_input": {"file_path": str(self.path("a")), "content": ""}}
        for call in (write, write, write, *({"command": "make " + target} for target in "abc")):
            self.guard("allow-once", self.hook(**call)["allowOnceCode"], "--yes")
            self.assertEqual(self.decision(**call), "allow")
        self.assertEqual((self.stats()["overrides"]["allow-once"], self.stats()["suggestions"]), (6, []))


class Watch(Sandbox):
    def start(self):
        watch = subprocess.Popen([GUARD, "watch", "--format", "json"], env=self.env,
                                 stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(watch.__exit__, None, None, None)
        self.addCleanup(watch.kill)
        watch.stderr.readline()
        return watch

    def test_it_follows_across_a_rotation_and_ends_on_a_signal(self):
        self.write(CONFIG, "history: {max_size_mb: 0.0625}\n")
        self.hook("git push -f origin before")
        watch = self.start()
        for number in range(6):
            command = f"git push -f origin b{number} #" + "x" * 8000
            self.hook(command)
            self.assertEqual(json.loads(watch.stdout.readline())["command"], command)
        watch.send_signal(signal.SIGINT)
        self.assertEqual(watch.wait(60), 0)

    def test_it_ends_when_its_reader_has_gone(self):
        watch = self.start()
        watch.stdout.close()
        self.assertEqual(watch.wait(60), 0)


class Simulate(Sandbox):
    def replayed(self, content):
        report = self.guard_json("simulate", self.write("~/past", content))
        return report["commands"], [each["command"] for each in report["results"]]

    def test_each_kind_of_file(self):
        loop = "for d in a b; do\n  rm -rf $d\ndone"
        transcript = [{"type": "summary"}, {"cwd": str(self.project), "message": {"content": [
            {"type": "text", "text": "rm -rf /"}, {"type": "tool_use", "name": "Bash", "input": {"command": "ls"}},
            {"type": "tool_use", "name": "Bash", "input": {"command": loop}}]}}, {"message": {"content": "hello"}}]
        for content in (f"#1700000000\nls\n#1700000001\n{loop}\n",
                        ": 1700000000:0;ls\n: 1700000001:2;" + loop.replace("\n", "\\\n") + "\n",
                        "ls\n" + loop.replace("\n", "\\\n") + "\n",
                        "- cmd: ls\n  when: 1\n- cmd: " + loop.replace("\n", "\\n") + "\n  paths:\n    - a\n",
                        "".join(json.dumps(each) + "\n" for each in transcript)):
            for saved in (content, "\ufeff\n" + content.replace("\n", "\r\n") + "\r\n"):
                self.assertEqual(self.replayed(saved), (2, [loop]), saved)
        self.assertEqual(self.replayed("ls\n\ngit push -f\n"), (2, ["git push -f"]))
        self.assertEqual(self.replayed("git push \\\n -f\n"), (1, ["git push \\\n -f"]))
        self.assertEqual(self.replayed(b"rm -rf \xc3\x83\xbf\nrm -rf \xc3\x83\n")[1], ["rm -rf ß", "rm -rf Ã"])
        self.assertEqual(self.replayed(""), (0, []))
        self.assertFalse(self.path(LOG).exists())

    def test_an_export_shows_what_a_new_policy_changes(self):
        self.hook("git push -f")
        self.write(CONFIG, "verdicts: {rules: {'core.git:force-push': allow}}\n")
        for export in ("json", "jsonl"):
            report = self.guard_json("simulate", "-", stdin=self.guard("history", "--format", export).stdout)
            self.assertEqual(report["results"],
                             [{"line": 1, "command": "git push -f", "verdict": "allow", "was": "revise"}])

    def test_exit_codes(self):
        for text, status in (("ls", 0), ("git push -f", 1), ('{"a":', 2)):
            self.assertEqual(self.guard("simulate", "-", stdin=text).returncode, status)
        self.assertEqual(self.guard("simulate", "absent").returncode, 2)
