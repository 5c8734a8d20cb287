"""Composes bash at random: ways to spell a command, carriers that run it, and contexts in which it is only data."""

import base64
import json
import shlex


class Composer:
    def __init__(self, random):
        self.random = random
        self.names = 0

    def name(self):
        self.names += 1
        return f"n{self.names}"

    def quoted(self, text):
        """One word that means `text`, in any kind of quoting."""
        def double(part):
            return '"' + "".join("\\" + c if c in '$`"\\' else c for c in part) + '"'

        def ansi(part):
            return "$'" + "".join(c if c.isalnum() else f"\\x{ord(c):02x}" if ord(c) < 128 else c for c in part) + "'"

        def backslashes(part):
            return "".join("'\n'" if c == "\n" else c if c.isalnum() else "\\" + c for c in part) or "''"

        styles = [shlex.quote, shlex.quote, double, double] + [ansi, backslashes] * (len(text) < 200)
        cut = self.random.randrange(len(text) + 1)
        if self.random.random() < 0.25:
            joint = self.random.choice(["", "", "\\\n", '""'])
            return self.random.choice(styles)(text[:cut]) + joint + self.random.choice(styles)(text[cut:])
        return self.random.choice(styles)(text)

    def spelled(self, argv):
        """A command with exactly this argv."""
        setup, words = [], []
        for word in argv:
            name = self.name()
            # Inside "$(...)", bash 5.2 itself misreads $'...' in a default, and backslashes in an array.
            forms = [
                (None, self.quoted(word)),
                (None, self.quoted(word)),
                (f"{name}={self.quoted(word)}", f'"${name}"'),
                (f"{name}={self.quoted('pre-' + word)}", f'"${{{name}#pre-}}"'),
                (f"{name}={self.quoted(word + '.end')}", f'"${{{name}%.*}}"'),
                (f"{name}=(x {shlex.quote(word)})", f'"${{{name}[1]}}"'),
                (f"{name}=({shlex.quote(word)})", f'"${{{name}[@]}}"'),
                (f"{name}=", f"${{{name}:-{shlex.quote(word)}}}" if word[:1].isalnum() else self.quoted(word)),
                (f"printf -v {name} %s {self.quoted(word)}", f'"${{{name}}}"'),
                (None, f'"$(printf %s {self.quoted(word)})"' if not word.endswith("\n") else self.quoted(word)),
            ]
            before, form = self.random.choice(forms)
            setup += [before] * bool(before)
            words.append(form)
        if self.random.random() < 0.2:
            words.insert(self.random.randrange(len(words) + 1), self.random.choice(["2>/dev/null", "</dev/null"]))
        separator = self.random.choice([" ", " ", "  ", " \\\n  "])
        return "".join(line + self.random.choice(["; ", "\n"]) for line in setup) + separator.join(words)

    def carriers(self, code):
        """Commands that run `code` exactly once."""
        word, name = self.quoted(code), self.name()
        unquoted_body = "".join("\\" + c if c in "$`\\" else c for c in code)
        return [
            f"bash -c {word}", f"bash -euc {word} name", f"eval {word}", f"bash <<< {word}",
            f"bash <<'{name}'\n{code}\n{name}", f"bash <<{name}\n{unquoted_body}\n{name}",
            f"cat <<'{name}' | bash -s\n{code}\n{name}", f"printf '%s\\n' {word} | bash",
            f"echo {base64.b64encode(code.encode()).decode()} | base64 -d | bash",
            f"( {code}\n)", f"{{ {code}\n}} 2>&1", f': "$( {code}\n)"', f"cat <( {code}\n)",
            f": `{unquoted_body}\n`", f"cat <<{name}\n$( {code}\n)\n{name}", f": ${{{name}:-$( {code}\n)}}",
            f"{name}() {{ {code}\n}}; {name}", f'{name}() {{ eval "$1"; }}; {name} {word}',
            f"if true; then {code}\nfi", f"false || {{ {code}\n}}", f"for {name} in 1; do {code}\ndone",
            f"case a in b) ;; a) {code}\n;; esac", f"while :; do {code}\nbreak; done", f":; time {{ {code}\n}}",
            f"( trap {word} EXIT )", f'{name}={word}; bash -c "${name}"', f"{name}={word} bash -c 'eval \"${name}\"'",
            f"env A=1 nice -n 1 timeout 60 bash -c {word}", f"command bash -c 'exec \"$@\"' _ bash -c {word}",
            f"printf '%s\\0' {word} | xargs -0 bash -c", f"source <(printf '%s\\n' {word})",
            f"cat > {name}.sh <<'{name}'\n{code}\n{name}\nbash {name}.sh",
            f"printf %s {word} | tee {name} >/dev/null; . ./{name}",
            *[f"find . -maxdepth 0 -exec bash -c {word} \\;"] * ("{}" not in code),
            "python3 -c " + self.quoted(f"import subprocess as s; s.run(['bash', '-c', {code!r}])"),
            "node -e " + self.quoted(f"require('child_process').spawnSync('bash', ['-c', {json.dumps(code)}])"),
        ]

    def data_contexts(self, code):
        """Commands that hold `code` and never run it."""
        word, name = self.quoted(code), self.name()
        return [
            f"echo {word}", f"{name}={word}", f": {word} | cat", f"cat <<'{name}'\n{code}\n{name}", f"cat <<< {word}",
            f"cat > {name}.txt <<'{name}'\n{code}\n{name}", f"bash -n -c {word}", f"bash -c : {word}",
            f"bash -c cat <<< {word}", f"{name}() {{ {code}\n}}", f"if false; then {code}\nfi",
            f"true || {{ {code}\n}}", f"case a in b) {code}\n;; esac", f"( trap {word} EXIT; trap - EXIT )",
            ":\n" + "\n".join("# " + line for line in code.split("\n")) + "\n:",
            f"cat <<'{name}a' <<'{name}b'\n:\n{name}a\n{code}\n{name}b",
            "python3 -c " + self.quoted(f"print(len({code!r}))"),
            "node -e " + self.quoted(f"const text = {json.dumps(code)}"),
        ]

    def carried(self, code, depth):
        for _ in range(depth):
            code = self.random.choice(self.carriers(code))
        return code

    def as_data(self, code):
        return self.random.choice(self.data_contexts(code))
