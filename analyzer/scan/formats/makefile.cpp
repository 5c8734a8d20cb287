// Makefiles. Recipes are expanded once the whole file is read, as make does, and each line gets a shell of its own.

#include <utility>

#include "base/strings.h"
#include "scan/formats.h"
#include "scan/formats/make_variables.h"

namespace guard::scan {
namespace {

constexpr size_t kNotFound = std::string_view::npos;

// Takes the line at `at`, with the lines that backslashes join to it.
Text take_line(const Text& text, size_t& at) {
  const std::string_view bytes = text.view();
  size_t end = at;
  for (; end < bytes.size() && bytes[end] != '\n'; ++end) end += bytes[end] == '\\' ? 1 : 0;
  const size_t begin = std::exchange(at, end + 1);
  return text.substr(begin, end - begin);
}

// In a recipe the shell gets each continuation, less the next line's prefix. Elsewhere it becomes one space.
Text rejoined(const Text& line, std::optional<char> recipe_prefix = std::nullopt) {
  const std::string_view bytes = line.view();
  Text out;
  size_t copied = 0;
  for (size_t at = 0; (at = bytes.find("\\\n", copied)) != kNotFound;) {
    out.append(line.substr(copied, at - copied)).append(recipe_prefix ? "\\\n" : " ");
    copied = recipe_prefix ? at + (bytes.substr(at + 2).starts_with(*recipe_prefix) ? 3 : 2)
                           : bytes.find_first_not_of(" \t", at + 2);
  }
  return out.append(line.substr(copied));
}

std::string_view first_word(std::string_view line) {
  line = trim(line);
  return line.substr(0, line.find_first_of(" \t("));
}

// What make takes off a recipe's line. In `$(Q)rm`, a variable that is set elsewhere is by custom `@` or nothing.
Text without_prefixes(const Text& line) {
  const Text command = without_leading(line, " \t@-+");
  const bool has_variable = command.size() > kHoleSize && find_hole(command.view()) == 0 &&
                            std::isalpha(static_cast<unsigned char>(command.view()[kHoleSize])) != 0;
  return has_variable ? command.substr(kHoleSize) : command;
}

class Makefile {
 public:
  // Which value a variable has when an assignment under a condition would replace a plain one.
  enum class Choice { kLater, kEarlier };

  Makefile(Document& document, Choice choice) : document_(document), variables_(document), choice_(choice) {}

  void run() {
    while (at_ < document_.text.size()) {
      const Text line = take_line(document_.text, at_);
      if (is_in_rule_ && line.view().starts_with(recipe_prefix_)) {
        recipes_.back().push_back(rejoined(line.substr(1), recipe_prefix_));
      } else {
        read_statement(without_leading(rejoined(line)));
      }
    }
    Site site{.shell = shell_of(cat(variables_.value_of("SHELL"), ' ', variables_.value_of(".SHELLFLAGS")))};
    // SHELL is often computed, or filled in by configure, and then it is still a shell.
    if (!site.shell) site.shell = Shell();
    for (const std::string& name : exported_) site.set(name, Text(variables_.value_of(name)));
    for (const std::vector<Text>& recipe : recipes_) run_recipe(recipe, site);
  }

  bool had_choice = false;

 private:
  void read_statement(Text line) {
    bool is_exported = false;
    size_t begin = 0;
    for (std::string_view word;
         is_one_of(word = first_word(line.view().substr(begin)), {"export", "override", "private"});) {
      is_exported |= word == "export";
      begin = line.view().find(word, begin) + word.size();
    }
    line = without_leading(line.substr(begin));
    const Text code = line.substr(0, find_make_syntax(line.view(), "#"));
    const std::string_view keyword = first_word(code.view());
    // Every branch counts. `if` is automake's.
    const bool opens_condition = is_one_of(keyword, {"if", "ifeq", "ifneq", "ifdef", "ifndef"});
    open_conditions_ += opens_condition ? 1 : keyword == "endif" ? -1 : 0;
    if (code.empty() || opens_condition || is_one_of(keyword, {"else", "endif"})) return;
    is_in_rule_ = false;
    variables_.has_includes |= is_one_of(keyword, {"include", "-include", "sinclude"});
    if (keyword == "define") return read_definition(code.view().substr(keyword.size()));
    if (read_assignment(code, is_exported)) return;
    const size_t colon = find_make_syntax(code.view(), ":");
    if (colon != kNotFound) return read_rule(line, code, colon);
    const Text rest = variables_.expand(code);
    for (const std::string_view name : split(is_exported ? rest.view() : "", kWhitespace)) exported_.emplace_back(name);
  }

  bool read_assignment(const Text& code, bool is_exported, bool is_for_target = false) {
    const std::string_view text = code.view();
    const size_t first = find_make_syntax(text, ":=;");
    const size_t equals = text.find_first_not_of(':', first);
    if (equals == kNotFound || text[equals] != '=') return false;
    const size_t begin = first > 0 && contains("?+!", text[first - 1]) ? first - 1 : first;
    const std::string name(trim(variables_.expand(code.substr(0, begin)).view()));
    const std::string_view operation = text.substr(begin, equals + 1 - begin);
    const bool is_choice =
        open_conditions_ > 0 && !is_one_of(operation, {"?=", "+="}) && variables_.has_plain_value(name);
    had_choice |= is_choice;
    // A target's own value stands in only where the file has no other.
    const bool yields = is_for_target || (is_choice && choice_ == Choice::kEarlier);
    variables_.assign(name, yields ? "?=" : operation, without_leading(code.substr(equals + 1)));
    if (is_exported) exported_.push_back(name);
    if (name == ".RECIPEPREFIX") recipe_prefix_ = (variables_.value_of(name) + '\t').front();
    return true;
  }

  void read_definition(std::string_view header) {
    const size_t begin = at_;
    size_t end = at_;
    for (int depth = 1; depth > 0 && at_ < document_.text.size();) {
      end = at_;
      const Text line = take_line(document_.text, at_);
      depth += first_word(line.view()) == "define" ? 1 : first_word(line.view()) == "endef" ? -1 : 0;
    }
    variables_.assign(std::string(trim(header, " \t:?+=")), "=",
                      document_.text.substr(begin, std::max(end - begin, size_t{1}) - 1));
  }

  void read_rule(const Text& line, const Text& code, size_t colon) {
    if (read_assignment(code.substr(code.view().find_first_not_of(':', colon)), false, true)) return;
    is_one_shell_ |= trim(code.view().substr(0, colon)) == ".ONESHELL";
    is_in_rule_ = true;
    recipes_.emplace_back();
    const size_t semicolon = find_make_syntax(code.view(), ";", colon);
    if (semicolon != kNotFound) recipes_.back().push_back(line.substr(semicolon + 1));
  }

  void run_recipe(const std::vector<Text>& recipe, const Site& site) {
    Text script;
    for (const Text& written : recipe) {
      // A variable from `define` holds several lines.
      const Text lines = variables_.expand(written);
      for (size_t at = 0; at < lines.size();) {
        const Text line = take_line(lines, at);
        const bool is_verbatim = is_one_shell_ && !script.empty() && site.shell->language != Language::kBash;
        script.append(is_verbatim ? line : without_prefixes(line)).append("\n");
        if (!is_one_shell_) document_.run(std::exchange(script, {}), site);
      }
    }
    document_.run(script, site);
  }

  Document& document_;
  MakeVariables variables_;
  Choice choice_;
  size_t at_ = 0;
  int open_conditions_ = 0;
  char recipe_prefix_ = '\t';
  bool is_in_rule_ = false;
  bool is_one_shell_ = false;
  std::vector<std::string> exported_;
  std::vector<std::vector<Text>> recipes_;
};

}  // namespace

void extract_makefile(Document& document) {
  Makefile makefile(document, Makefile::Choice::kLater);
  makefile.run();
  if (makefile.had_choice) Makefile(document, Makefile::Choice::kEarlier).run();
}

}  // namespace guard::scan
