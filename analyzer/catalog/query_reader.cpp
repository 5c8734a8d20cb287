#include "catalog/query_reader.h"

#include "catalog/index_keys.h"
#include "catalog/keys.h"
#include "model/analysis.h"
#include "syntax/regex.h"
#include "syntax/tree_query.h"

namespace guard {
namespace {

using Patterns = std::vector<std::unique_ptr<compiled::PatternT>>;

std::unique_ptr<compiled::PatternT> read_pattern(const YamlReader& yaml, const YamlNode& node, std::string_view text) {
  auto pattern = std::make_unique<compiled::PatternT>();
  pattern->is_negated = text.starts_with('!');
  text.remove_prefix(pattern->is_negated ? 1 : 0);
  pattern->is_regex = text.starts_with("re:");
  pattern->text = text.substr(pattern->is_regex ? 3 : 0);
  if (pattern->is_regex) {
    if (const auto error = regex_error(pattern->text)) yaml.fail(node, "bad regex: " + *error);
    pattern->keywords = regex_keywords(pattern->text);
  }
  return pattern;
}

// An empty value would otherwise drop the test, and make the rule wider than it reads.
std::span<const YamlNode> filled_items(const YamlReader& yaml, const YamlNode* node) {
  const std::span<const YamlNode> items = YamlReader::items(node);
  const auto is_empty = [](const YamlNode& item) { return item.kind != YamlNode::Kind::kMap && item.scalar.empty(); };
  if (node != nullptr && (items.empty() || std::any_of(items.begin(), items.end(), is_empty))) {
    yaml.fail(*node, cat('`', node->key, "` has an empty value; quote one that starts with ! or #"));
  }
  return items;
}

std::vector<std::string> read_texts(const YamlReader& yaml, const YamlNode* node) {
  filled_items(yaml, node);
  return yaml.texts(node);
}

Patterns read_patterns(const YamlReader& yaml, const YamlNode* node) {
  Patterns patterns;
  for (const YamlNode& item : filled_items(yaml, node)) patterns.push_back(read_pattern(yaml, item, yaml.text(&item)));
  return patterns;
}

template <typename Enum>
unsigned read_flags(const YamlReader& yaml, const YamlNode* node) {
  Flags<Enum> flags;
  for (const YamlNode& item : filled_items(yaml, node)) flags.add(static_cast<Enum>(read_enum<Enum>(yaml, &item)));
  return flags.bits();
}

std::unique_ptr<compiled::ClassTestT> read_classes(const YamlReader& yaml, const YamlNode* node) {
  if (node == nullptr) return nullptr;
  auto test = std::make_unique<compiled::ClassTestT>();
  for (YamlNode item : filled_items(yaml, node)) {
    const bool is_negated = item.scalar.starts_with('!');
    item.scalar.erase(0, is_negated ? 1 : 0);
    (is_negated ? test->none : test->any) |= read_flags<PathClass>(yaml, &item);
  }
  return test;
}

std::unique_ptr<compiled::RequestTestT> read_request(const YamlReader& yaml, const YamlNode* node) {
  if (node == nullptr) return nullptr;
  yaml.check_keys(*node, keys::kRequestTest);
  auto test = std::make_unique<compiled::RequestTestT>();
  for (const std::string& method : read_texts(yaml, node->find("method"))) test->methods.push_back(to_upper(method));
  test->host = read_patterns(yaml, node->find("host"));
  test->path = read_patterns(yaml, node->find("path"));
  test->body = read_patterns(yaml, node->find("body"));
  return test;
}

std::unique_ptr<compiled::StatementTestT> read_statement(const YamlReader& yaml, const YamlNode* node) {
  if (node == nullptr) return nullptr;
  yaml.check_keys(*node, keys::kStatementTest);
  auto test = std::make_unique<compiled::StatementTestT>();
  test->dialects = read_texts(yaml, node->find("dialect"));
  test->text = read_patterns(yaml, node->find("text"));
  return test;
}

std::unique_ptr<compiled::EffectTestT> read_effect(const YamlReader& yaml, const YamlNode* node) {
  if (node == nullptr) return nullptr;
  yaml.check_keys(*node, keys::kEffectTest);
  auto test = std::make_unique<compiled::EffectTestT>();
  test->kinds = read_flags<EffectKind>(yaml, node->find("kind"));
  test->losses = read_flags<Loss>(yaml, node->find("loss"));
  test->reaches = read_flags<Reach>(yaml, node->find("reach"));
  test->classes = read_classes(yaml, node->find("class"));
  test->path = read_patterns(yaml, node->find("path"));
  return test;
}

std::unique_ptr<compiled::TreeTestT> read_tree(const YamlReader& yaml, const YamlNode& query, Language language) {
  const YamlNode* node = query.find("tree");
  if (node == nullptr) return nullptr;
  auto test = std::make_unique<compiled::TreeTestT>();
  test->keywords = read_texts(yaml, query.find("keywords"));
  const std::string source = yaml.text(node);
  try {
    const TreeQuery compiled = TreeQuery::compile(language, source);
    if (!compiled.has_captures()) throw Error(ErrorCode::kInvalidQuery, "the query needs a capture, such as @match");
    test->image = compiled.image();
  } catch (const Error& error) {
    // A block scalar starts on the line after its key.
    throw Error(error.code, error.what(), yaml.file(), node->line + (contains(source, '\n') ? error.line : 0));
  }
  return test;
}

void read_names(const YamlReader& yaml, const YamlNode& node, compiled::QueryT& query) {
  const YamlNode* call = node.find("call");
  if (call != nullptr && (node.find("program") != nullptr || query.language == 0)) {
    yaml.fail(*call, "`call` goes with `language`, and not with `program`");
  }
  const YamlNode* names = call != nullptr ? call : node.find("program");
  query.programs = read_texts(yaml, names);
  for (const std::string& name : query.programs) {
    const std::string key = name_key(static_cast<Language>(query.language), name);
    if (has_wildcard(key) || key.find_first_of("|/ ") != std::string::npos) {
      yaml.fail(*names, cat('`', name, "` must end in one literal name; give several as a list"));
    }
  }
}

QueryPointer read_query(const YamlReader& yaml, const YamlNode& node) {
  yaml.check_keys(node, keys::kQuery);
  if (node.children.empty()) yaml.fail(node, "this query is empty");
  auto query = std::make_unique<compiled::QueryT>();
  query->language = read_enum<Language>(yaml, node.find("language"));
  read_names(yaml, node, *query);
  query->subcommands = read_texts(yaml, node.find("subcommand"));
  for (const YamlNode& item : filled_items(yaml, node.find("options"))) {
    query->options.push_back(read_option_test(yaml, item));
  }
  for (const YamlNode& item : filled_items(yaml, node.find("without"))) {
    query->without.push_back(read_option_test(yaml, item));
  }
  for (const auto& [key, patterns] :
       std::initializer_list<std::pair<std::string_view, Patterns*>>{{"operand", &query->operand},
                                                                     {"first_operand", &query->first_operand},
                                                                     {"last_operand", &query->last_operand},
                                                                     {"argument", &query->argument},
                                                                     {"env", &query->env},
                                                                     {"input", &query->input},
                                                                     {"input_file", &query->input_file},
                                                                     {"piped_from", &query->piped_from},
                                                                     {"redirect", &query->redirect},
                                                                     {"via", &query->via}}) {
    *patterns = read_patterns(yaml, node.find(key));
  }
  query->min_operands = static_cast<int>(std::clamp(yaml.number(node.find("min_operands")), 0.0, 1e6));
  query->max_operands = static_cast<int>(std::clamp(yaml.number(node.find("max_operands"), -1), -1.0, 1e6));
  query->after_dashes = yaml.flag(node.find("after_dashes"));
  query->takes_list = yaml.flag(node.find("takes_list"));
  query->path = read_classes(yaml, node.find("path"));
  query->places = read_flags<Place>(yaml, node.find("place"));
  for (const auto& [key, queries] :
       {std::pair{"any", &query->any_of}, {"all", &query->all_of}, {"not", &query->none_of}}) {
    for (const YamlNode& item : filled_items(yaml, node.find(key))) queries->push_back(read_condition(yaml, &item));
  }
  query->request = read_request(yaml, node.find("request"));
  query->statement = read_statement(yaml, node.find("statement"));
  query->effect = read_effect(yaml, node.find("effect"));
  query->events = read_flags<EventKind>(yaml, node.find("event"));
  query->tree = read_tree(yaml, node, static_cast<Language>(query->language));
  return query;
}

// Statements, events and trees are no invocations, so most keys would mean nothing beside them.
void check_stands_alone(const YamlReader& yaml, const YamlNode& node, std::string_view subject) {
  if (node.find(subject) == nullptr) return;
  for (const YamlNode& entry : node.children) {
    const bool goes_with_tree = subject == "tree" && is_one_of(entry.key, {"language", "keywords"});
    if (!goes_with_tree && !is_one_of(entry.key, {subject, "place", "via"})) {
      yaml.fail(entry, cat('`', entry.key, "` does not go with `", subject, '`'));
    }
  }
}

}  // namespace

std::unique_ptr<compiled::OptionTestT> read_option_test(const YamlReader& yaml, const YamlNode& node) {
  const std::string text = yaml.text(&node);
  const size_t equals = text.find('=');
  auto test = std::make_unique<compiled::OptionTestT>();
  test->names = text.substr(0, equals);
  if (any_part(test->names, '|', [](std::string_view name) { return !name.starts_with('-') || contains(name, ' '); })) {
    yaml.fail(node, cat('`', text, "` is not an option; write -f, -a|-b or --name=PATTERN"));
  }
  if (equals != std::string::npos) test->value.push_back(read_pattern(yaml, node, text.substr(equals + 1)));
  return test;
}

QueryPointer read_condition(const YamlReader& yaml, const YamlNode* node) {
  if (node == nullptr) return nullptr;
  for (const std::string_view subject : {"statement", "effect", "event", "tree"}) {
    if (const YamlNode* entry = node->find(subject)) {
      yaml.fail(*entry, cat('`', subject, "` stands only at the top of a rule's query"));
    }
  }
  return read_query(yaml, *node);
}

QueryPointer read_rule_query(const YamlReader& yaml, const YamlNode& node) {
  QueryPointer query = read_query(yaml, node);
  for (const std::string_view subject : {"statement", "event", "tree"}) check_stands_alone(yaml, node, subject);
  if (index_keys_of(*query).empty()) {
    yaml.fail(node, "a query needs one of program, call, request, statement, effect, event or tree");
  }
  return query;
}

std::vector<std::string> index_keys_of(const compiled::QueryT& query) {
  const auto language = static_cast<Language>(query.language);
  std::vector<std::string> keys;
  if (query.tree) {
    keys.push_back(tree_key(language));
  } else if (query.events != 0) {
    keys.emplace_back(kEventKey);
  } else if (query.statement) {
    for (const std::string& dialect : query.statement->dialects) keys.push_back(statement_key(dialect));
  } else if (query.effect) {
    for (size_t number = 0; number < std::size(kNames<EffectKind>); ++number) {
      const auto kind = static_cast<EffectKind>(number);
      if (Flags<EffectKind>(query.effect->kinds).has(kind)) keys.push_back(effect_key(kind));
    }
  } else if (query.request) {
    for (const std::string& method : query.request->methods) keys.push_back(request_key(method));
  } else {
    for (const std::string& name : query.programs) keys.push_back(name_key(language, name));
  }
  return keys;
}

}  // namespace guard
