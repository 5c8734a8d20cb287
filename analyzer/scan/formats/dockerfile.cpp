// Dockerfiles: RUN in a build, whose files are disposable, and what the finished container runs.

#include <map>

#include "base/scoped.h"
#include "base/strings.h"
#include "scan/formats.h"
#include "scan/scalars.h"
#include "scan/templates.h"
#include "syntax/regex.h"

namespace guard::scan {
namespace {

// Takes the first word off the text.
std::string take_word(Text& text) {
  text = without_leading(text);
  std::string word(text.view().substr(0, text.view().find_first_of(" \t")));
  text = without_leading(text.substr(word.size()));
  return word;
}

// Takes `--mount=...` and its like off the text.
void take_flags(Text& text) {
  size_t at = 0;
  while (at < text.size() && text.view().substr(at).starts_with("--")) {
    at = text.view().find_first_not_of(" \t", text.view().find_first_of(" \t", at));
  }
  text = text.substr(at);
}

// The words of an instruction, as written: blanks in quotes do not part them.
std::vector<Text> words_of(const Text& text) {
  std::vector<Text> words;
  for (std::string_view rest = text.view();;) {
    const auto word = regex_search(R"re((?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\])+)re", rest);
    if (!word) return words;
    words.push_back(text.part(*word));
    rest = {word->end(), rest.end()};
  }
}

Text unquoted(const Text& word) {
  const bool is_quoted = word.size() > 1 && contains("\"'", word.view()[0]) && word.view().back() == word.view()[0];
  return is_quoted ? word.substr(1, word.size() - 2) : word;
}

// The list of an instruction in exec form. Docker gives anything that is not a JSON list to the shell.
std::optional<YamlNode> exec_form(const Text& arguments) {
  if (!arguments.view().starts_with('[')) return std::nullopt;
  try {
    return parse_json_with_offsets(arguments.view());
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool is_script(const YamlNode& entrypoint) {
  return !entrypoint.children.empty() && (entrypoint.children.back().scalar.ends_with(".sh") ||
                                          contains(entrypoint.children.back().scalar, "entrypoint"));
}

class Dockerfile {
 public:
  explicit Dockerfile(Document& document) : document_(document) {
    const std::string_view directive = R"(\A(?:#\s*\w+\s*=[^\n]*\n)*?#\s*(?i:escape)\s*=\s*`)";
    if (contains(document.text.view(), '`') && regex_search(directive, document.text.view())) escape_ = '`';
  }

  void run() {
    while (at_ < document_.text.size()) {
      Text arguments = next_instruction();
      std::string keyword = to_upper(take_word(arguments));
      if (keyword == "ONBUILD") keyword = to_upper(take_word(arguments));
      take_flags(arguments);
      carry_out(keyword, std::move(arguments));
    }
    end_stage();
  }

 private:
  struct Heredoc {
    Text body;
    Text whole;  // with its last line
  };

  Text next_line() {
    Text line = line_at(document_.text, at_);
    at_ += line.size() + 1;
    return line;
  }

  // Joins continued lines, and drops the comments and blank lines among them.
  Text next_instruction() {
    Text instruction;
    while (at_ < document_.text.size()) {
      const Text line = next_line();
      const std::string_view content = trim(line.view());
      if (content.empty() || content.starts_with('#')) continue;
      if (!content.ends_with(escape_)) return instruction.append(line);
      instruction.append(line.substr(0, line.view().rfind(escape_)));
    }
    return instruction;
  }

  std::vector<Heredoc> take_heredocs(const Text& arguments) {
    std::vector<Heredoc> heredocs;
    for (const Text& word : contains(arguments.view(), "<<") ? words_of(arguments) : std::vector<Text>()) {
      const std::optional<std::string_view> name = regex_search(R"(^\d*<<-?["']?([^<"']+)["']?$)", word.view());
      if (!name) continue;
      const size_t begin = at_;
      size_t end = at_;
      const std::string_view indentation = contains(word.view(), "<<-") ? "\t" : "";
      for (; without_leading(next_line(), indentation).view() != *name; end = at_) {
        if (at_ >= document_.text.size())
          throw Error(ErrorCode::kUnreadableFile, cat("heredoc ", *name, " never ends"));
      }
      heredocs.push_back({document_.text.substr(begin, end - begin), document_.text.substr(begin, at_ - begin)});
    }
    return heredocs;
  }

  Text value_of(const Text& word) { return interpolate(unquoted(word), site_, document_.budget); }

  void carry_out(std::string_view keyword, Text arguments) {
    if (keyword == "FROM") return start_stage(arguments);
    if (keyword == "RUN") return run_in_build(arguments);
    if (keyword == "ENV" || keyword == "ARG") return assign(keyword == "ARG", std::move(arguments));
    if (keyword == "WORKDIR") return site_.enter(value_of(arguments).view());
    if (keyword == "SHELL") return choose_shell(arguments);
    if (keyword == "COPY" || keyword == "ADD") take_heredocs(arguments);
    if (keyword == "HEALTHCHECK" && to_upper(take_word(arguments)) == "CMD") run_at(Place::kContainer, arguments);
    if (keyword == "ENTRYPOINT" || keyword == "CMD") (keyword == "CMD" ? command_ : entrypoint_) = std::move(arguments);
  }

  void start_stage(const Text& arguments) {
    end_stage();
    if (!stage_name_) global_arguments_ = site_;
    if (stage_name_ && !stage_name_->empty()) stages_[*stage_name_] = site_;
    const std::string lower = to_lower(arguments.view());
    const std::vector<std::string_view> words = split(lower, kWhitespace);
    const auto base = words.empty() ? stages_.end() : stages_.find(words.front());
    site_ = base == stages_.end() ? Site{.cwd = std::string(hole_text(Hole::kUnknown))} : base->second;
    stage_name_ = words.size() == 3 ? words.back() : "";
  }

  // CMD gives its words to an ENTRYPOINT, when both are in exec form.
  void end_stage() {
    const Text entrypoint = std::exchange(entrypoint_, {});
    const Text command = std::exchange(command_, {});
    const std::optional<YamlNode> program = exec_form(entrypoint);
    if (const std::optional<YamlNode> words = exec_form(command); program && words) {
      run_words(Place::kContainer, command_text(entrypoint, *program).append(command_text(command, *words)));
    } else {
      run_at(Place::kContainer, entrypoint);
    }
    // An entrypoint script most often ends by running its arguments.
    if (!program || is_script(*program)) run_at(Place::kContainer, command);
  }

  void choose_shell(const Text& arguments) {
    const YamlNode list = exec_form(arguments).value_or(YamlNode());
    std::string line;
    for (const YamlNode& word : list.children) line += word.scalar + ' ';
    site_.shell = shell_of(line);
  }

  void assign(bool is_argument, Text arguments) {
    const auto set = [&](std::string name, const Text& value) { site_.set(std::move(name), value_of(value)); };
    const std::vector<Text> words = words_of(arguments);
    if (!is_argument && !words.empty() && !contains(words.front().view(), '=')) {
      std::string name = take_word(arguments);
      return set(std::move(name), arguments);
    }
    for (const Text& word : words) {
      const size_t equals = word.view().find('=');
      const Text* global = global_arguments_.variable(word.view());
      if (equals != std::string_view::npos) set(word.str().substr(0, equals), word.substr(equals + 1));
      if (global != nullptr) set(word.str(), *global);
    }
  }

  void run_in_build(const Text& arguments) {
    if (const auto list = exec_form(arguments)) return run_words(Place::kDisposable, command_text(arguments, *list));
    const std::vector<Heredoc> heredocs = take_heredocs(arguments);
    if (heredocs.size() == 1 && words_of(arguments).size() == 1) {
      const std::string_view shebang = shebang_of(heredocs.front().body.view());
      const Scoped shell(site_.shell, shebang.empty() ? site_.shell : shell_of(shebang));
      return run_code(Place::kDisposable, heredocs.front().body);
    }
    Text code = arguments;
    if (!heredocs.empty()) code.append("\n");
    for (const Heredoc& heredoc : heredocs) code.append(heredoc.whole);
    run_code(Place::kDisposable, code);
  }

  // In shell form or exec form.
  void run_at(Place place, const Text& arguments) {
    const std::optional<YamlNode> list = exec_form(arguments);
    list ? run_words(place, command_text(arguments, *list)) : run_code(place, arguments);
  }

  void run_words(Place place, const Text& command) {
    const Scoped shell(site_.shell, Shell());
    run_code(place, command);
  }

  void run_code(Place place, const Text& code) {
    site_.place = place;
    document_.run(code, site_);
  }

  Document& document_;
  size_t at_ = 0;
  char escape_ = '\\';
  Site site_;
  Site global_arguments_;
  std::optional<std::string> stage_name_;  // nothing before the first FROM
  std::map<std::string, Site, std::less<>> stages_;
  Text entrypoint_;
  Text command_;
};

}  // namespace

void extract_dockerfile(Document& document) { Dockerfile(document).run(); }

}  // namespace guard::scan
