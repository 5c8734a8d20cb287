#include "catalog/program_reader.h"

#include "base/strings.h"
#include "catalog/keys.h"
#include "catalog/query_reader.h"
#include "catalog/selector.h"
#include "model/effect.h"
#include "syntax/regex.h"

namespace guard {
namespace {

// In the order of the enums in bundle.fbs.
constexpr std::string_view kRunKeys[] = {"command", "code", "script", "package_script", "handler"};
constexpr std::string_view kHandlers[] = {"find", "xargs", "parallel", "git-alias"};
constexpr std::string_view kChangeKeys[] = {"delete",      "overwrite", "modify", "move",
                                            "permissions", "copy",      "link",   "new_repository"};
constexpr std::string_view kSyntaxes[] = {"gnu", "words"};
constexpr std::string_view kPrintKinds[] = {
    "unknown",      "nothing",        "input",     "some-input",     "download",    "words",
    "formatted",    "base64-decoded", "temp-path", "directory-name", "base-name",   "real-path",
    "project-root", "program-path",   "name",      "listing",        "paths",       "substituted",
    "translated",   "fields",         "columns",   "reversed",       "hex-decoded", "some-lines"};

std::string read_selector(const YamlReader& yaml, const YamlNode* node) {
  std::string selector = yaml.text(node);
  for (const std::string_view term : split(selector, "| ")) {
    if (SelectorTerm::parse(term)) continue;
    yaml.fail(*node,
              cat('`', term, "` selects nothing; use operands[1:], rest, -x, key=, stdin, download, found or =text"));
  }
  return selector;
}

// The position in `kinds` of the one key among them that the node has.
size_t find_kind(const YamlReader& yaml, const YamlNode& node, std::span<const std::string_view> kinds) {
  const auto is_present = [&](std::string_view kind) { return node.find(kind) != nullptr; };
  if (std::count_if(kinds.begin(), kinds.end(), is_present) != 1) {
    yaml.fail(node, "give exactly one of " + join(kinds, ", "));
  }
  return std::find_if(kinds.begin(), kinds.end(), is_present) - kinds.begin();
}

std::string read_option(const YamlReader& yaml, const YamlNode& node) {
  const std::string text = yaml.text(&node);
  const compiled::Arity arity = text.ends_with("=?")     ? compiled::Arity::Optional
                                : text.ends_with("=...") ? compiled::Arity::Final
                                : text.ends_with('=')    ? compiled::Arity::Required
                                                         : compiled::Arity::None;
  const std::vector<std::string_view> spellings = split(std::string_view(text).substr(0, text.rfind('=')), " ");
  const auto is_spelling = [](std::string_view name) {
    return (name.starts_with('-') || name.starts_with('+')) && name.find_first_of("=|") == std::string_view::npos;
  };
  if (spellings.empty() || !std::all_of(spellings.begin(), spellings.end(), is_spelling) ||
      (arity == compiled::Arity::None && contains(text, '='))) {
    yaml.fail(node, cat('`', text, "` is not an option; write its spellings, as in `-u --user=`"));
  }
  return cat(static_cast<int>(arity), ' ', join(spellings, " "), ' ');
}

std::unique_ptr<compiled::RunT> read_run(const YamlReader& yaml, const YamlNode& node) {
  yaml.check_keys(node, keys::kRun);
  auto run = std::make_unique<compiled::RunT>();
  const size_t kind = find_kind(yaml, node, kRunKeys);
  const YamlNode* handler = node.find("handler");
  run->kind = static_cast<compiled::RunKind>(kind + (handler == nullptr ? 0 : yaml.choice(*handler, kHandlers)));
  if (handler == nullptr) run->selector = read_selector(yaml, node.find(kRunKeys[kind]));
  run->when = read_condition(yaml, node.find("when"));
  run->language = read_enum<Language>(yaml, node.find("language"));
  run->dialect = yaml.text(node.find("dialect"));
  run->extract = yaml.text(node.find("extract"));
  if (const auto error = regex_error(run->extract)) yaml.fail(*node.find("extract"), "bad regex: " + *error);
  run->arguments = read_selector(yaml, node.find("arguments"));
  run->directory = read_selector(yaml, node.find("directory"));
  run->input = read_selector(yaml, node.find("input"));
  run->environment = read_selector(yaml, node.find("environment"));
  run->place = read_enum<Place>(yaml, node.find("place"));
  run->is_elevated = yaml.flag(node.find("elevated"));
  run->takes_assignments = yaml.flag(node.find("assignments"));
  run->names_itself = yaml.flag(node.find("names_itself"));
  run->joins = yaml.flag(node.find("join"));
  run->takes_set_options = yaml.flag(node.find("set_options"));
  run->also = yaml.flag(node.find("also"));
  return run;
}

std::unique_ptr<compiled::ChangeT> read_change(const YamlReader& yaml, const YamlNode& node) {
  yaml.check_keys(node, keys::kChange);
  auto change = std::make_unique<compiled::ChangeT>();
  const size_t kind = find_kind(yaml, node, kChangeKeys);
  change->kind = static_cast<compiled::ChangeKind>(kind);
  change->selector = read_selector(yaml, node.find(kChangeKeys[kind]));
  change->when = read_condition(yaml, node.find("when"));
  change->reach = read_enum<Reach>(yaml, node.find("reach"));
  if (const YamlNode* recursive = node.find("recursive")) change->recursive = read_option_test(yaml, *recursive)->names;
  change->to = read_selector(yaml, node.find("to"));
  change->into = read_selector(yaml, node.find("into"));
  change->content = read_selector(yaml, node.find("content"));
  change->has_remote_paths = yaml.flag(node.find("remote_paths"));
  return change;
}

std::unique_ptr<compiled::RequestT> read_request(const YamlReader& yaml, const YamlNode& node) {
  yaml.check_keys(node, keys::kRequest);
  auto request = std::make_unique<compiled::RequestT>();
  request->when = read_condition(yaml, node.find("when"));
  request->method = read_selector(yaml, node.find("method"));
  request->url = read_selector(yaml, node.find("url"));
  request->body = read_selector(yaml, node.find("body"));
  request->host = yaml.text(node.find("host"));
  return request;
}

std::unique_ptr<compiled::PrintT> read_print(const YamlReader& yaml, const YamlNode& node) {
  const bool is_bare_kind = node.kind == YamlNode::Kind::kScalar;
  if (!is_bare_kind) yaml.check_keys(node, keys::kPrint);
  auto print = std::make_unique<compiled::PrintT>();
  print->kind = static_cast<compiled::PrintKind>(yaml.choice(is_bare_kind ? node : *node.find("kind"), kPrintKinds));
  print->selector = node.find("of") == nullptr ? "operands" : read_selector(yaml, node.find("of"));
  print->when = read_condition(yaml, node.find("when"));
  return print;
}

QueryPointer read_dry_run(const YamlReader& yaml, const YamlNode& node) {
  if (node.kind == YamlNode::Kind::kMap) return read_condition(yaml, &node);
  auto query = std::make_unique<compiled::QueryT>();
  query->options.push_back(read_option_test(yaml, node));
  return query;
}

template <typename Read>
auto read_each(const YamlReader& yaml, const YamlNode* list, Read read) {
  std::vector<decltype(read(yaml, *list))> items;
  for (const YamlNode& item : YamlReader::items(list)) items.push_back(read(yaml, item));
  return items;
}

}  // namespace

std::unique_ptr<compiled::ProgramT> read_program(const YamlReader& yaml, const YamlNode& node) {
  yaml.check_keys(node, keys::kProgram);
  auto program = std::make_unique<compiled::ProgramT>();
  program->names = yaml.texts(node.find("name"));
  if (program->names.empty()) yaml.fail(node, "`name` is empty");
  program->aliases = yaml.texts(node.find("aliases"));
  program->options = read_each(yaml, node.find("options"), read_option);
  if (const YamlNode* syntax = node.find("syntax")) {
    program->syntax = static_cast<compiled::Syntax>(yaml.choice(*syntax, kSyntaxes));
  }
  program->options_until = static_cast<uint32_t>(std::clamp(yaml.number(node.find("options_until")), 0.0, 1e6));
  program->has_abbreviations = yaml.flag(node.find("abbreviations"));
  program->has_global_options = yaml.flag(node.find("global_options"));
  program->is_distinctive = yaml.flag(node.find("distinctive"));
  program->directory = read_selector(yaml, node.find("directory"));
  program->dry_run = read_each(yaml, node.find("dry_run"), read_dry_run);
  program->runs = read_each(yaml, node.find("runs"), read_run);
  program->changes = read_each(yaml, node.find("changes"), read_change);
  program->requests = read_each(yaml, node.find("requests"), read_request);
  program->prints = read_each(yaml, node.find("prints"), read_print);
  program->subcommands = read_each(yaml, node.find("subcommands"), read_program);
  return program;
}

}  // namespace guard
