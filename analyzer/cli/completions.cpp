// Shell completions and the man page, from the same constants as the help.

#include "base/strings.h"
#include "cli/commands.h"
#include "engine/builtin.h"
#include "report/terminal.h"

namespace guard {
namespace {

// The literal words of a usage line, such as `list` and `revoke` in `CODE | list | revoke CODE`.
std::string verbs_of(const Command& command) {
  std::vector<std::string_view> words = split(command.operands, " |[]().");
  std::erase_if(words, [](std::string_view word) { return word.front() < 'a' || word.front() > 'z'; });
  return join(words, " ");
}

std::string choices_of(const Flag& flag) { return contains(flag.value, '|') ? replace_all(flag.value, "|", " ") : ""; }

std::string bash_script() {
  std::string names;
  std::string cases;
  for (const Command* command : all_commands()) {
    names += cat(command->name, ' ');
    std::string options;
    for (const Flag& flag : flags_of(*command)) {
      options += cat(" --", flag.name);
      if (flag.value.empty()) continue;
      cases += cat("    ", command->name, ",--", flag.name, ") words='", choices_of(flag), "' ;;\n");
    }
    cases += cat("    ", command->name, ",*) words='", verbs_of(*command), "' options='", trim(options), "' ;;\n");
  }
  return cat("_guard() {\n  local word=${COMP_WORDS[COMP_CWORD]} words= options=\n",
             "  case ${COMP_WORDS[1]},${COMP_WORDS[COMP_CWORD-1]} in\n", cases, "  esac\n",
             "  ((COMP_CWORD == 1)) && words='", trim(names), "' options='--help --version'\n",
             "  [[ $word == -* ]] && words=$options\n", "  COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\n",
             "complete -o default -F _guard guard\n");
}

std::string zsh_specification(const Flag& flag) {
  std::string help = replace_all(replace_all(flag.help, "[", "\\["), "]", "\\]");
  std::string specification = cat("*--", flag.name, flag.value.empty() ? "" : "=", '[', help, ']');
  if (flag.value.empty()) return specification;
  return cat(specification, ':', flag.name, ':', choices_of(flag).empty() ? "_files" : cat('(', choices_of(flag), ')'));
}

std::string zsh_script() {
  std::string names;
  std::string cases;
  for (const Command* command : all_commands()) {
    names += cat("    ", shell_quote(cat(command->name, ':', command->summary)), '\n');
    cases += cat("    ", command->name, ") _arguments");
    for (const Flag& flag : flags_of(*command)) cases += cat(" \\\n      ", shell_quote(zsh_specification(flag)));
    if (!verbs_of(*command).empty()) cases += cat(" '1:action:(", verbs_of(*command), ")'");
    cases += command->operands.empty() ? " ;;\n" : " '*:file:_files' ;;\n";
  }
  return cat("#compdef guard\n\n_guard() {\n  local -a subcommands=(\n", names, "  )\n",
             "  if ((CURRENT == 2)); then\n    _describe command subcommands\n    return\n  fi\n",
             "  shift words\n  ((CURRENT--))\n  case $words[1] in\n", cases, "  esac\n}\n\n",
             "if [[ $funcstack[1] == _guard ]]; then _guard \"$@\"; else compdef _guard guard; fi\n");
}

std::string fish_script() {
  std::string script;
  for (const Command* command : all_commands()) {
    script += cat("complete -c guard -f -n __fish_use_subcommand -a ", command->name, " -d ",
                  shell_quote(command->summary), '\n');
    const std::string start = cat("complete -c guard -n '__fish_seen_subcommand_from ", command->name, '\'');
    if (!verbs_of(*command).empty()) script += cat(start, " -a '", verbs_of(*command), "'\n");
    for (const Flag& flag : flags_of(*command)) {
      const std::string value = choices_of(flag).empty() ? " -r" : cat(" -x -a '", choices_of(flag), '\'');
      script += cat(start, " -l ", flag.name, flag.value.empty() ? "" : value, " -d ", shell_quote(flag.help), '\n');
    }
  }
  return script;
}

// Text that roff prints as it is.
std::string roff(std::string_view text) {
  std::string out = replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
  out = replace_all(replace_all(out, "'", "\\(aq"), "`", "\\(ga");
  return "\\&" + replace_all(out, "\n", "\n\\&");
}

std::string man_page() {
  std::string page = cat(".TH GUARD 1 \"\" \"guard ", version(), "\"\n", R"(.SH NAME
guard \- stop destructive commands from AI coding agents
.SH SYNOPSIS
.B guard
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
.B guard
judges each shell command of a coding agent before it runs, and finds the same commands in scripts.
.B guard install
registers it with your agents.
.SH COMMANDS
)");
  for (const Command* command : all_commands()) {
    page += cat(".SS ", roff(trim(cat("guard ", command->name, ' ', command->operands))), '\n', roff(command->summary),
                ".\n");
    // Indented lines are a table or an example, and keep their breaks.
    const bool is_laid_out = contains(command->details, "\n  ");
    if (!command->details.empty()) page += cat(".PP\n", is_laid_out ? ".nf\n" : "", roff(command->details), "\n.fi\n");
    for (const Flag& flag : command->flags) {
      page += cat(".TP\n.B ", roff(trim(spelling_of(flag))), '\n', roff(flag.help), '\n');
    }
  }
  return page + R"(.SH EXIT STATUS
Outside the hook: 0 clean, 1 stopped or findings, 2 a usage or configuration error.
.SH FILES
.TP
.IR /etc/guard/config.yml ", " ~/.config/guard/config.yml ", " .guard.yml
The policy of the system, the user and the project.
.TP
.I ~/.local/state/guard/
History, allow\-once codes and snapshots.
.SH SEE ALSO
The manual in
.IR share/doc/guard/ ,
under the prefix where guard is installed.
)";
}

int run(const CommandLine& line) {
  constexpr std::pair<std::string_view, std::string (*)()> kWriters[] = {
      {"bash", bash_script}, {"zsh", zsh_script}, {"fish", fish_script}, {"man", man_page}};
  for (const auto& [name, write] : kWriters) {
    if (line.operands.size() != 1 || line.operands.front() != name) continue;
    print(write());
    return kExitClean;
  }
  line.fail("give one of bash, zsh, fish and man");
}

}  // namespace

extern const Command kCompletionsCommand = {
    .name = "completions",
    .operands = "bash | zsh | fish | man",
    .summary = "Print a shell's completion script, or the man page",
    .run = run,
    .details = "The packages install these. Without one, put `source <(guard completions bash)` in ~/.bashrc.",
};

}  // namespace guard
