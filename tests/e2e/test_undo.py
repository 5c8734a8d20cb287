"""Really loses work in a scratch repository, and gets it back."""

import json
import os
import shutil
import subprocess

from support import GUARD, Sandbox

MARKER = " # guard-ok: intended"
ODD_NAMES = ["sp ace", "new\nline", "-dash", 'q"uo\'te', "ünï", os.fsdecode(b"latin\xe9"), "*", "back\\slash",
             "n" * 255]


class Undo(Sandbox):
    def setUp(self):
        super().setUp()
        for name in ("a", "both", "gone", "removed", "tool", "src/clean", "src/changed", *ODD_NAMES):
            self.write(name, "committed\n")
        self.write(".gitignore", ".env\n__pycache__/\n")
        self.commit_all()

    def make_a_mess(self):
        self.write("both", "staged\r\n")
        self.write("added", bytes(range(256)))
        self.git("add", "both", "added")
        self.git("rm", "-q", "removed")
        for name in ("a", "both", "src/changed", "src/deep/new", *ODD_NAMES, *("src/" + name for name in ODD_NAMES)):
            self.write(name, b"unstaged\0\xff\r\n")
        self.write("private", "").chmod(0o600)
        self.path("tool").chmod(0o755)
        self.path("gone").unlink()
        self.path("link").symlink_to("nowhere")
        self.git("add", "link")
        self.path("src/link").symlink_to("../a")

    def files(self, skip=".git"):
        return {path: (path.lstat().st_mode, os.readlink(path) if path.is_symlink() else path.read_bytes())
                for path in self.project.rglob("*") if skip not in path.parts and (path.is_symlink() or path.is_file())}

    def state(self):
        return self.files(), self.git("ls-files", "--stage", "-z")

    def snapshots(self):
        return self.guard_json("undo", "--all")["snapshots"]

    def restore(self, *arguments, status=0):
        run = self.guard("undo", "restore", *arguments)
        self.assertEqual(run.returncode, status, run.stdout + run.stderr)

    def reason(self, command, decision="ask"):
        reply = self.hook(command)
        self.assertEqual(reply.get("permissionDecision"), decision)
        return reply["permissionDecisionReason"]

    def test_everything_comes_back_byte_for_byte(self):
        self.make_a_mess()
        before = self.state()
        self.assertEqual(self.decision(f"git reset --hard{MARKER}\ngit clean -fd{MARKER}"), "allow")
        self.git("reset", "--hard")
        self.git("clean", "-fdx")
        self.git("gc", "-q", "--prune=now")
        self.assertNotEqual(self.state(), before)
        for _ in range(2):
            self.restore()
            self.assertEqual(self.state(), before)
        self.git("fsck", "--no-dangling")

    def test_a_deleted_folder_comes_back_whole(self):
        self.make_a_mess()
        before = self.state()
        self.assertEqual(self.decision("rm -rf src" + MARKER), "allow")
        shutil.rmtree(self.path("src"))
        self.restore()
        self.assertEqual(self.state(), before)

    def test_empty_and_private_folders_come_back(self):
        def folders(root):
            return {path.relative_to(root): path.stat().st_mode for path in (root / "data").rglob("*")}
        self.git("init", "-q", "--bare", "data/bare.git")
        self.write("data/private/key", "").parent.chmod(0o700)
        self.path("data/private/open").mkdir()
        before = folders(self.project)
        for command in ("rm -rf data", "git clean -fd"):
            self.assertEqual(self.decision(command + MARKER), "allow")
            shutil.rmtree(self.path("data"))
            self.restore(self.snapshots()[0]["id"], "data/private")
            self.assertEqual((os.listdir(self.path("data")), self.path("data/private").stat().st_mode),
                             (["private"], 0o40700))
            self.restore()
            self.assertEqual(folders(self.project), before)
        self.restore("--into", self.home / "out")
        self.assertEqual(folders(self.home / "out"), before)

    def test_a_clean_saves_no_folder_that_it_leaves(self):
        self.path("src").chmod(0o700)
        self.path("src/__pycache__/empty").mkdir(parents=True)
        self.assertEqual((self.decision("git clean -fd" + MARKER), self.snapshots()), ("allow", []))

    def test_a_change_that_keeps_size_and_time_is_saved(self):
        self.git("config", "core.trustctime", "false")
        self.git("config", "core.checkStat", "minimal")
        os.utime(self.path("a"), (1e9, 1e9))
        self.git("update-index", "--refresh")
        os.utime(self.write("new", "same size\n").rename(self.path("a")), (1e9, 1e9))
        self.assertEqual(self.decision("git reset --hard" + MARKER), "allow")
        self.assertEqual([file["path"] for file in self.guard_json("undo", "show")["files"]], ["a"])

    def test_a_folder_that_cannot_be_read_needs_a_human(self):
        folder = self.write("data/locked/file", "mine").parent
        copy = shutil.copy(GUARD, self.home)
        user = os.geteuid() or 65534  # root can read any folder
        self.run_program(["chown", "-R", user, self.home])
        folder.chmod(0)
        self.addCleanup(folder.chmod, 0o700)
        payload = self.payload("chmod -R u+rwx data && rm -rf data" + MARKER)
        run = subprocess.run([copy, "hook"], input=payload, env=self.env, cwd=self.project, user=user, text=True,
                             capture_output=True, timeout=120)
        self.assertIn("data/locked/ cannot be read", run.stdout)

    def test_a_work_tree_that_lies_elsewhere_needs_a_human(self):
        self.git("config", "core.worktree", self.write("~/elsewhere/a", "changed").parent)
        self.assertIn("core.worktree", self.reason("git reset --hard" + MARKER))

    def test_a_file_and_a_folder_that_changed_places(self):
        self.path("a").unlink()
        self.write("a/inner", "x")
        shutil.rmtree(self.path("src"))
        self.write("src", "now a file")
        before = self.state()
        self.assertEqual(self.decision("git reset --hard" + MARKER), "allow")
        self.git("reset", "--hard")
        self.restore()
        self.assertEqual(self.state(), before)

    def test_a_repository_without_a_commit(self):
        shutil.rmtree(self.path(".git"))
        self.git("init", "-q")
        self.git("add", "a")
        before = self.state()
        self.assertEqual(self.decision("git reset --hard" + MARKER), "allow")
        self.git("reset", "--hard")
        self.restore()
        self.assertEqual(self.state(), before)

    def test_the_repository_is_not_touched_and_runs_nothing(self):
        witness = self.home / "ran"
        stub = self.write("~/stub", f"#!/bin/sh\ntouch {witness}\ncat\n")
        stub.chmod(0o755)
        clean_index = self.path(".git/index").read_bytes()
        self.make_a_mess()
        self.write(".git/info/attributes", "* filter=x\n")
        for key in ("filter.x.clean", "filter.x.smudge", "core.fsmonitor"):
            self.git("config", key, stub)
        self.git("config", "filter.x.required", "true")
        shutil.copy(stub, self.path(".git/hooks/post-index-change"))
        self.write("src/clean", "same size\n")
        before = self.files(skip=None)
        self.assertEqual(self.decision("git reset --hard" + MARKER), "allow")
        self.assertEqual(self.files(skip=None), before)
        self.write(".git/index", clean_index)
        self.restore()
        self.assertFalse(witness.exists())

    def test_newer_work_stays(self):
        for name in ("a", "both", "tool", "new"):
            self.write(name, "saved")
        self.git("add", "new")
        self.assertEqual(self.decision("git reset --hard" + MARKER), "allow")
        self.git("reset", "--hard")
        self.write("both", "newer, committed")
        self.git("commit", "-qm", "newer", "both")
        self.write("a", "newer")
        self.write("new", "newer")
        self.restore(status=1)
        suffix = ".guard-" + self.snapshots()[0]["id"]
        self.assertEqual([self.path(name).read_text() for name in ("a", "both", "new", "tool")],
                         ["newer", "newer, committed", "newer", "saved"])
        self.assertEqual({self.path(name + suffix).read_text() for name in ("a", "both", "new")}, {"saved"})

    def test_nothing_is_written_through_a_new_symlink(self):
        self.assertEqual(self.decision("rm -rf src" + MARKER), "allow")
        shutil.rmtree(self.path("src"))
        self.write("~/elsewhere/keep", "")
        self.path("src").symlink_to(self.home / "elsewhere")
        self.restore(status=2)
        self.assertEqual(os.listdir(self.home / "elsewhere"), ["keep"])

    def test_some_paths_or_another_folder(self):
        self.make_a_mess()
        self.decision("git reset --hard" + MARKER)
        self.git("reset", "--hard")
        identifier = self.snapshots()[0]["id"]
        self.assertIn("both", [file["path"] for file in self.guard_json("undo", "show", identifier)["files"]])
        self.restore(identifier, "--into", self.home / "out")
        self.assertEqual(self.path("~/out/both.staged").read_bytes(), b"staged\r\n")
        self.restore(identifier, "src")
        self.assertEqual(self.path("a").read_bytes(), b"committed\n")
        self.assertEqual(self.path("src/changed").read_bytes(), b"unstaged\0\xff\r\n")

    def test_what_git_is_told_not_to_look_at_is_saved(self):
        self.git("update-index", "--assume-unchanged", "a")
        self.write("a", "hidden")
        self.assertEqual(self.decision("git checkout -- a" + MARKER), "allow")
        self.restore("--into", self.home / "out")
        self.assertEqual(self.path("~/out/a").read_text(), "hidden")

    def test_the_repository_that_the_command_acts_on(self):
        self.git("worktree", "add", "-q", "../linked")
        self.write("~/linked/a", "changed")
        self.write("a", "changed")
        for command in ("git -C ../linked reset --hard", "cd ../linked/src && git checkout :/"):
            self.assertEqual(self.decision(command + MARKER), "allow")
        self.assertEqual([each["workTree"] for each in self.snapshots()], [str(self.home / "linked")] * 2)

    def test_where_the_host_hides_the_folder_the_command_must_name_it(self):
        def codex(command):
            return self.hook(command, turn_id="1").get("permissionDecisionReason", "")
        self.write("src/data/new", "mine")
        for command in ("rm -rf data", "rm -rf data" + MARKER, "git reset --hard" + MARKER,
                        "cd src && git clean -fd" + MARKER):
            self.assertEqual(codex(command).count("`cd /ABSOLUTE/PATH &&`"), 1, command)
        self.assertEqual(self.snapshots(), [])
        for command in (f"cd {self.project}/src && rm -rf data", f"rm -rf {self.project}/src/data",
                        f"git -C {self.project} clean -fd", "git branch -D other"):
            self.assertEqual(codex(command + MARKER), "", command)
        self.assertEqual([each["fileCount"] for each in self.snapshots()], [1] * 3)

    def test_ignored_files_and_nested_repositories_need_a_human(self):
        self.write("src/__pycache__/a.pyc", "")
        self.assertEqual(self.decision("rm -rf src" + MARKER), "allow")
        self.write("src/.env", "KEY=1")
        self.assertIn("src/.env is ignored", self.reason("rm -rf src" + MARKER))
        self.assertEqual(self.decision("git clean -fd" + MARKER), "allow")
        self.git("init", "-q", "vendor/lib")
        self.assertIn("vendor/lib/ is a repository", self.reason("rm -rf vendor" + MARKER))
        self.assertIn("vendor/lib/ is a repository", self.reason("git clean -ffd" + MARKER))

    def test_a_repository_among_tracked_files_needs_a_human(self):
        self.write("src/lib/a", "")
        self.commit_all()
        self.git("init", "-q", "src/lib")
        self.assertIn("src/lib is a repository", self.reason("rm -rf src" + MARKER))

    def test_work_in_submodules_needs_a_human(self):
        self.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", self.project, "sub")
        self.commit_all()
        self.write("sub/a", "changed")
        self.assertEqual(self.decision("git -C sub reset --hard" + MARKER), "allow")
        self.assertEqual([each["workTree"] for each in self.snapshots()], [str(self.path("sub"))])
        self.assertEqual(self.decision("git reset --hard" + MARKER), "allow")
        for command in ("git submodule foreach git reset --hard", "git reset --hard --recurse-submodules"):
            self.assertIn("not recoverable", self.reason(command + MARKER))
        self.git("config", "submodule.recurse", "1")
        self.assertIn("work in submodules", self.reason("git reset --hard" + MARKER))

    def test_a_clean_after_a_reset_that_takes_an_ignore_rule_away(self):
        self.write(".gitignore", "data\n")
        self.write("data", "ignored only until the reset")
        self.assertIn("data is ignored", self.reason(f"git reset --hard{MARKER}\ngit clean -fd{MARKER}"))

    def test_a_clean_under_other_ignore_rules(self):
        clean = "git clean -fd" + MARKER
        others = ("rm .gitignore; " + clean, "git checkout other && " + clean, "git pull && " + clean,
                  "HOME=/x " + clean, "git -c core.excludesFile=/dev/null clean -fd" + MARKER)
        self.assertEqual({self.decision(command) for command in others}, {"allow"})
        self.write(".env", "KEY=1")
        for command in others:
            self.assertIn(".env is ignored", self.reason(command), command)
        self.assertEqual(self.decision(f"git checkout -- .{MARKER}\n{clean}"), "allow")

    def commit_on_a_branch(self, *names):
        self.git("checkout", "-qb", "other")
        for name in names:
            self.write(name, "theirs")
        self.git("add", "-f", *names)
        self.git("commit", "-qm", "other")
        self.git("checkout", "-q", "main")

    def test_untracked_files_in_another_commits_way_come_back(self):
        self.commit_on_a_branch("large", "file", "folder/inner")
        self.write("large", "x" * 9_000_000)
        self.write("file/mine", "mine")
        self.write("folder", "mine")
        self.write("apart", "not in the way")
        self.write(".env", "not in the way")
        before = self.state()
        self.assertEqual(self.decision("git reset --hard other" + MARKER), "allow")
        self.assertEqual(self.snapshots()[0]["fileCount"], 3)
        self.git("reset", "--hard", "other")
        self.git("reset", "--hard", "HEAD~")
        self.restore()
        self.assertEqual(self.state(), before)

    def test_an_ignored_file_in_another_commits_way_needs_a_human(self):
        self.commit_on_a_branch(".env")
        self.git("update-ref", "refs/remotes/origin/remote-only", "other")
        self.assertEqual(self.decision("git reset --hard other" + MARKER), "allow")
        self.write(".env", "KEY=1")
        for command in ("git reset --hard other", "git checkout other -- .", "git restore --source=other .",
                        "git checkout -f -", "git switch -f remote-only", 'git reset --hard "$(pick)"',
                        "git fetch && git reset --hard origin/main"):
            self.assertIn(".env, which no snapshot saves", self.reason(command + MARKER), command)
        for command in ("git reset --hard main", "git fetch && git reset --hard HEAD", "git checkout a"):
            self.assertEqual(self.decision(command + MARKER), "allow", command)

    def test_files_that_an_earlier_step_exposes_come_back(self):
        for steps in ([["add", "-A"], ["reset", "--hard"]], [["reset"], ["clean", "-fd"]]):
            self.write("untracked", "mine")
            self.write("staged", "mine")
            self.git("add", "staged")
            before = self.files()
            self.assertEqual(self.decision(" && ".join("git " + " ".join(step) for step in steps) + MARKER), "allow")
            for step in steps:
                self.git(*step)
            self.restore()
            self.assertEqual(self.files(), before)

    def test_a_search_from_the_root_saves_what_it_would_find(self):
        for name in ("x.bak", "src/.y.bak", ".env"):
            self.write(name, "mine")
        self.assertEqual(self.decision("find . -name '*.bak' -delete" + MARKER), "allow")
        self.assertEqual([file["path"] for file in self.guard_json("undo", "show")["files"]], ["src/.y.bak", "x.bak"])
        self.assertIn(".env is ignored", self.reason("find . -name '*env' -delete" + MARKER))
        self.assertIn("git's own data", self.reason("find . -name '*HEAD' -delete" + MARKER))

    def test_the_oldest_make_room(self):
        self.write("~/.config/guard/config.yml", "snapshots: {max_size_mb: 0.1}\n")
        self.write("a", "x" * 100_000)
        for number in range(12):
            self.assertEqual(self.decision(f"git reset --hard{MARKER} {number}"), "allow")
        self.assertEqual([int(each["command"].split()[-1]) for each in self.snapshots()], list(range(11, 1, -1)))

    def test_a_dry_verdict_says_that_it_depends_on_one(self):
        command = "git reset --hard" + MARKER
        for run in (self.guard("test", command), self.guard("explain", command),
                    self.guard("simulate", "-", stdin=command)):
            self.assertIn("a snapshot can hold the work", run.stdout)
        self.assertTrue(self.guard_json("test", command)["needsSnapshot"])
        self.assertNotIn("needsSnapshot", self.guard_json("test", "git branch -D x" + MARKER))

    def test_past_the_budget_the_reply_says_why(self):
        self.write("~/.config/guard/config.yml", "snapshots: {max_size_mb: 1}\n")
        self.write("a", "x" * 2_000_000)
        self.assertIn("larger than the snapshot limit", self.reason("git reset --hard" + MARKER))
        reply = self.hook("git reset --hard", env={"GUARD_BYPASS": "1"})
        self.assertNotIn("permissionDecision", reply)
        self.assertIn("cannot be undone", reply["additionalContext"])

    def test_without_a_place_to_save_a_marker_only_asks(self):
        self.write("a", "changed")
        self.write("~/.local", "a file, not a folder")
        self.assertIn("not recoverable", self.reason("git reset --hard" + MARKER))

    def test_every_way_through_takes_one(self):
        self.write("a", "changed")
        command = "git reset --hard"
        code = self.hook(command)["allowOnceCode"]
        self.assertEqual(self.snapshots(), [])
        self.guard("allow-once", code, "--yes")
        self.assertEqual([self.decision(command), self.decision(command, env={"GUARD_BYPASS": "1"})], ["allow"] * 2)
        self.write("~/.config/guard/config.yml", "allowlist: [{rule: 'core.git:reset-hard', reason: test}]\n")
        self.assertEqual(self.decision(command), "allow")
        self.write("~/.config/guard/config.yml", "verdicts: {rules: {'core.git:reset-hard': ask}}\n")
        self.assertIn("guard undo show", self.reason(command))
        self.assertEqual([each["snapshots"][0] for each in self.guard_json("history")[1:]],
                         [each["id"] for each in reversed(self.snapshots())])
        self.assertEqual(len(self.snapshots()), 4)

    def test_old_ones_expire_and_damaged_ones_are_refused(self):
        self.write("a", "changed")
        self.decision("git reset --hard" + MARKER)
        [file] = self.path("~/.local/state/guard/snapshots").iterdir()
        summary, rest = file.read_bytes().split(b"\n", 1)
        file.write_bytes(summary + b"\n" + rest[:-1])
        self.assertIn("damaged", self.guard("undo", "restore").stderr)
        file.write_bytes(json.dumps({**json.loads(summary), "expires": "2020-01-01T00:00:00Z"}).encode() + b"\n" + rest)
        self.assertEqual((self.snapshots(), file.exists()), ([], False))

    def test_drop(self):
        self.write("a", "changed")
        self.decision("git reset --hard" + MARKER)
        self.assertEqual(self.guard("undo", "drop", self.snapshots()[0]["id"]).returncode, 0)
        self.assertEqual(self.snapshots(), [])
