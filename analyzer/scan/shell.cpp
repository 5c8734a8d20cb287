#include "scan/shell.h"

#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace guard::scan {
namespace {

std::optional<Language> language_of(std::string_view program) {
  const std::string name = replace_all(to_lower(program), ".exe", "");
  if (is_one_of(name, {"sh", "dash", "ash", "ksh", "mksh", "zsh"})) return Language::kBash;
  if (name.starts_with("python") || name.starts_with("pypy")) return Language::kPython;
  if (is_one_of(name, {"node", "nodejs", "zx", "bun", "deno"})) return Language::kJavaScript;
  return name == "pwsh" ? Language::kPowerShell : from_name<Language>(name);
}

}  // namespace

std::string_view interpreter_name(std::string_view command_line) {
  for (const std::string_view word : split(command_line, kWhitespace)) {
    const std::string_view name = base_name(word);
    if (!is_one_of(name, {"env", "busybox"}) && !word.starts_with('-') && !contains(word, '=')) return name;
  }
  return "";
}

std::optional<Shell> shell_of(std::string_view command_line) {
  const std::optional<Language> language = language_of(interpreter_name(command_line));
  if (!language) return std::nullopt;
  Shell shell{*language};
  if (shell.language != Language::kBash) return shell;
  for (const std::string_view word : split(command_line, kWhitespace)) {
    const bool is_cluster = word.starts_with('-') && !word.starts_with("--");
    shell.exits_on_error |= word == "errexit" || (is_cluster && contains(word, 'e'));
    shell.rejects_unset |= word == "nounset" || (is_cluster && contains(word, 'u'));
  }
  return shell;
}

std::string_view shebang_of(std::string_view text) {
  text = without_bom(text);
  return text.starts_with("#!") ? text.substr(2, text.find('\n') - 2) : "";
}

}  // namespace guard::scan
