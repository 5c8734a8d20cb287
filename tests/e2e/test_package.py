"""The packages, and the completions and man page in them."""

import re
from pathlib import Path

from support import BUILD, GUARD, SOURCE, Sandbox

LICENCES = {"tree-sitter", "tree-sitter-bash", "tree-sitter-python", "tree-sitter-javascript", "libre2", "libyaml-cpp",
            "libjson-c", "libmd", "libflatbuffers", "libutfcpp", "libtomlplusplus", "libc6", "libstdc++-and-libgcc"}


class Package(Sandbox):
    def output_of(self, *argv: object, **options: object) -> str:
        run = self.run_program(argv, **options)
        self.assertEqual((run.returncode, run.stderr), (0, ""), run.stdout)
        return run.stdout

    def check_installation(self, prefix: Path) -> None:
        share = prefix / "share"
        for name in ("bash-completion/completions/guard", "zsh/site-functions/_guard", "man/man1/guard.1",
                     "fish/vendor_completions.d/guard.fish", "doc/guard/copyright", "doc/guard/install.md"):
            self.assertGreater((share / name).stat().st_size, 0, name)
        self.assertLessEqual(LICENCES, {path.name for path in (share / "doc/guard/licenses").iterdir()})
        self.assertLessEqual({"hook-reply", "error", "scan", "stats"},
                             {path.name.split(".")[0] for path in (share / "doc/guard/schemas").iterdir()})

        binary = prefix / "bin/guard"
        self.assertIn('"deny"', self.output_of(binary, stdin=self.payload("git reset --hard")))
        self.output_of(binary, "install", "--agent", "pi")
        self.assertIn(str(binary), self.path("~/.pi/agent/extensions/guard.js").read_text())

    def test_each_package_installs_and_runs(self) -> None:
        self.output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.project)
        (tarball,), (deb,) = self.project.glob("*.tar.gz"), self.project.glob("*.deb")
        self.output_of("tar", "-xf", tarball, "--strip-components=1", "-C", self.home)
        self.check_installation(self.home)
        self.output_of("dpkg-deb", "--extract", deb, self.path("~/root"))
        self.check_installation(self.path("~/root/usr"))
        # Nothing in it leads back to the checkout's rules or plugins.
        for folder in ("rules", "hooks/plugins"):
            self.assertFalse(bytes(SOURCE / folder) in self.path("~/bin/guard").read_bytes(), folder)

    def test_bash_and_fish_complete_commands_options_and_choices(self) -> None:
        bash = self.write("guard.bash", self.output_of(GUARD, "completions", "bash"))
        fish = self.write("guard.fish", self.output_of(GUARD, "completions", "fish"))
        driver = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _guard; echo "${COMPREPLY[@]}"'
        for line, word in (("guard unins", "uninstall"), ("guard install --dry", "--dry-run"),
                           ("guard test --format js", "json"), ("guard completions z", "zsh")):
            self.assertEqual(self.output_of("bash", "-c", driver, bash, *line.split()).split(), [word])
            offered = self.output_of("fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]", fish, line)
            self.assertEqual(offered.split()[0], word)

    def test_zsh_is_given_the_options_of_the_command_at_hand(self) -> None:
        script = self.write("guard.zsh", self.output_of(GUARD, "completions", "zsh"))
        driver = 'compdef() { :; }; _arguments() { print -l -- "$@"; }; ' \
                 'source $0; words=(guard test -); CURRENT=3; _guard'
        self.assertIn("*--format=[How to print the result]:format:(text json)\n",
                      self.output_of("zsh", "-fc", driver, script))

    def test_the_man_page_renders_and_has_every_command(self) -> None:
        source = self.output_of(GUARD, "completions", "man")
        page = self.output_of("groff", "-man", "-ww", "-Tutf8", "-P-cbou", stdin=source)
        commands = re.findall(r"^  (\S+)  ", self.output_of(GUARD, "--help"), re.MULTILINE)
        self.assertGreater(len(commands), 10)
        for command in commands:
            self.assertIn(f"   guard {command}", page)
