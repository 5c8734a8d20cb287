"""Real commits, through the pre-commit program and through the plain git hook."""

import shutil

from support import BUILD, SOURCE, Sandbox


class Committing(Sandbox):
    def commit(self, name, content):
        self.write(name, content)
        self.git("add", "-A")
        run = self.run_program(["git", "commit", "-qm", "change"])
        return run.returncode, run.stdout + run.stderr

    def assert_guards_commits(self):
        status, output = self.commit("-wipe it.sh", 'rm -rf "$DIR/"*\n')
        self.assertEqual(status, 1, output)
        self.assertIn("-wipe it.sh:1:1", output)
        status, output = self.commit("-wipe it.sh", 'rm -rf "${DIR:?}/"*\n')
        self.assertEqual(status, 0, output)


class PreCommitProgram(Committing):
    def test_the_shipped_hook_stops_a_commit(self):
        hooks = self.path("~/hooks")
        hooks.mkdir()
        shutil.copy(SOURCE / ".pre-commit-hooks.yaml", hooks)
        for arguments in ["init", "-q"], ["add", "-A"], ["commit", "-qm", "hooks"], ["tag", "v1"]:
            self.git("-C", hooks, *arguments)
        self.write(".pre-commit-config.yaml", f"repos:\n- {{repo: '{hooks}', rev: v1, hooks: [{{id: guard-scan}}]}}\n")
        self.env["PATH"] = f"{BUILD}:{self.env['PATH']}"
        self.assertEqual(self.run_program(["pre-commit", "install"]).returncode, 0)
        self.assert_guards_commits()


class PlainHook(Committing):
    def set_up(self, command, *arguments):
        run = self.guard(command, "--pre-commit", *arguments)
        self.assertEqual(run.returncode, 0, run.stderr)

    def test_install_and_uninstall(self):
        self.set_up("install", "--dry-run")
        self.assertFalse(self.path(".git/hooks/pre-commit").exists())
        self.set_up("install")
        self.set_up("uninstall", "--dry-run")
        self.assert_guards_commits()
        self.set_up("uninstall")
        self.assertFalse(self.path(".git/hooks/pre-commit").exists())
        self.assertEqual(sorted(path.name for path in self.home.iterdir()), [".gitconfig", "app"])

    def test_an_earlier_hook_in_hooks_path_runs_under_its_name_and_comes_back(self):
        earlier = '#!/usr/bin/env sh\necho "ran $(basename "$0")"\ntest ! -e veto\n'
        hook = self.write("~/my hooks/pre-commit", earlier)
        hook.chmod(0o755)
        self.git("config", "core.hooksPath", hook.parent)
        self.set_up("install")
        self.set_up("install")
        self.assert_guards_commits()
        self.assertEqual(self.commit("veto", ""), (1, "ran pre-commit\n"))
        self.set_up("uninstall")
        self.set_up("uninstall")
        self.assertEqual((hook.read_text(), list(hook.parent.iterdir())), (earlier, [hook]))

    def test_outside_a_repository(self):
        run = self.guard("install", "--pre-commit", cwd=self.home)
        self.assertEqual(run.returncode, 2)
        self.assertIn("not a git repository", run.stderr)
