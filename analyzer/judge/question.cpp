#include "judge/question.h"

#include <map>

#include "base/embed.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/yaml.h"
#include "match/path_patterns.h"
#include "scan/ignore.h"
#include "store/redaction.h"

namespace guard {
GUARD_EMBED(judge_yaml, GUARD_JUDGE_KNOWLEDGE)
}

namespace guard::opinion {
namespace {

constexpr size_t kMaxFactBytes = 8000;
constexpr size_t kMaxPathBytes = 500;
constexpr size_t kEllipsisBytes = 3;

std::span<const YamlNode> knowledge(std::string_view key) {
  static const YamlNode root = parse_yaml(judge_yaml(), "rules/judge.yml");
  return YamlReader::items(root.find(key));
}

bool any_text(const YamlNode* list, const auto& predicate) {
  const std::span<const YamlNode> items = YamlReader::items(list);
  return std::any_of(items.begin(), items.end(), [&](const YamlNode& item) { return predicate(item.scalar); });
}

// `entry` is an item of a list in rules/judge.yml.
bool fits(const YamlNode& entry, const Invocation& invocation) {
  const std::span<const Word> arguments = std::span(invocation.argv).subspan(1);
  const auto starts_so = [&](std::string_view form) {
    const std::vector<std::string_view> words = split(form, " ");
    return words.size() <= invocation.argv.size() && glob_matches(words.front(), invocation.program) &&
           (entry.find("exactly") == nullptr || words.size() == invocation.argv.size()) &&
           std::equal(words.begin() + 1, words.end(), arguments.begin(),
                      [](std::string_view pattern, const Word& word) { return glob_matches(pattern, word.view()); });
  };
  const auto is_given = [&](std::string_view pattern) {
    return std::any_of(arguments.begin(), arguments.end(),
                       [&](auto& word) { return glob_matches(pattern, word.view()); });
  };
  return any_text(entry.find("commands"), starts_so) && !any_text(entry.find("unless"), is_given);
}

bool is_listed(std::string_view list, const Invocation& invocation) {
  const std::span<const YamlNode> entries = knowledge(list);
  return invocation.language == Language::kBash && !invocation.argv.empty() &&
         std::any_of(entries.begin(), entries.end(), [&](const YamlNode& entry) { return fits(entry, invocation); });
}

bool is_read_only(const Invocation& invocation) {
  return is_listed("read_only", invocation) && invocation.argv.front().text.is_known() &&
         !is_run_from_own_folder(invocation.argv.front().view());
}

// The entries of a package.json that are run. Not their code as lowered, whose added arguments are quoted in a way
// that hides secrets from the redaction.
std::string entries_run(const Source& manifest, const Analysis& analysis) try {
  std::string entries;
  const Json scripts = Json::parse(manifest.text.view())["scripts"];
  for (const auto& [name, script] : scripts.members()) {
    const auto runs_it = [&, text = script.text()](const Source& code) {
      return code.kind == Source::Kind::kCode && !text.empty() && code.text.view().starts_with(text) &&
             analysis.in_original({code.id, 0, 1}).source == manifest.id;
    };
    if (std::any_of(analysis.sources.begin(), analysis.sources.end(), runs_it)) {
      entries += cat(name, ": ", script.text(), '\n');
    }
  }
  return entries;
} catch (const Error&) {
  return "";
}

// Each file that is run, with its text.
std::vector<std::pair<std::string, std::string>> scripts_of(const Analysis& analysis) {
  std::vector<std::pair<std::string, std::string>> scripts;
  for (const Source& file : analysis.sources) {
    if (file.id == 0 || file.kind != Source::Kind::kOriginal) continue;
    std::pair script(file.path, base_name(file.path) == "package.json" ? entries_run(file, analysis) : file.text.str());
    if (!script.second.empty() && std::count(scripts.begin(), scripts.end(), script) == 0) {
      scripts.push_back(std::move(script));
    }
  }
  return scripts;
}

}  // namespace

bool is_in_grey_zone(const Analysis& analysis) {
  // In a loop, one span is several invocations.
  std::map<Span, bool> is_cleared;
  for (const Invocation& invocation : analysis.invocations) {
    if (!invocation.is_dry_run && is_listed("runs_unread_code", invocation)) return true;
    if (analysis.opaque.empty()) continue;
    is_cleared.try_emplace(invocation.span, true).first->second &= is_read_only(invocation);
  }
  return std::any_of(analysis.opaque.begin(), analysis.opaque.end(), [&](Span span) { return !is_cleared[span]; });
}

Json facts_of(const Analysis& analysis, const std::string& cwd, const std::vector<std::string>& private_paths) {
  scan::IgnoreRules sensitive;
  for (const YamlNode& pattern : knowledge("sensitive_paths")) sensitive.add("/", pattern.scalar);
  sensitive.add("/", join(private_paths, "\n"));

  size_t room = kMaxFactBytes;
  const auto fitted = [&room](std::string_view text, size_t most) {
    std::string kept = room > kEllipsisBytes ? redact(text, std::min(most, room - kEllipsisBytes)) : "";
    room -= std::min(room, kept.size());
    return kept;
  };
  Json facts = Json::object({{"cwd", fitted(cwd, kMaxPathBytes)}});
  facts.set("command", fitted(analysis.sources.front().text.view(), room));
  Json scripts = Json::array();
  for (const auto& [path, text] : scripts_of(analysis)) {
    if (room <= path.size() + kEllipsisBytes || sensitive.covers(path)) continue;
    Json script = Json::object({{"path", fitted(path, kMaxPathBytes)}});
    scripts.push(script.set("text", fitted(text, room)));
  }
  return facts.set("scripts", scripts);
}

}  // namespace guard::opinion
