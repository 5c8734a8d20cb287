#include "catalog/compiler.h"

#include <map>
#include <set>

#include "catalog/catalog.h"
#include "catalog/index_keys.h"
#include "catalog/keys.h"
#include "catalog/program_reader.h"
#include "catalog/query_reader.h"

namespace guard {
namespace {

// In one bundle. The hook compiles a layer's rules itself, and a host runs the command when the hook times out.
constexpr size_t kMaxValues = 200'000;
constexpr size_t kMaxTreeQueries = 200;

std::string read_identifier(const YamlReader& yaml, const YamlNode& node, std::string_view extra) {
  std::string text = yaml.text(&node);
  if (text.empty() ||
      text.find_first_not_of(cat("abcdefghijklmnopqrstuvwxyz0123456789-_", extra)) != std::string::npos) {
    yaml.fail(node, cat('`', text, "` may hold only lower-case letters, digits and -_", extra));
  }
  return text;
}

std::unique_ptr<compiled::RuleTextT> read_rule_text(const YamlReader& yaml, const YamlNode& node) {
  auto text = std::make_unique<compiled::RuleTextT>();
  text->reason = trim(yaml.text(node.find("reason")));
  for (const std::string& each : yaml.texts(node.find("alternative"))) text->alternatives.emplace_back(trim(each));
  if (text->alternatives.empty()) yaml.fail(*node.find("alternative"), "a rule needs an alternative");
  text->advice = trim(yaml.text(node.find("advice")));
  const YamlNode& examples = *node.find("examples");
  yaml.check_keys(examples, keys::kExamples);
  for (const YamlNode& side : examples.children) {
    if (YamlReader::items(&side).empty()) yaml.fail(side, "a rule needs examples both ways");
    for (const YamlNode& item : YamlReader::items(&side)) {
      auto& example = text->examples.emplace_back(std::make_unique<compiled::ExampleT>());
      example->command = yaml.text(&item);
      example->must_match = side.key == "match";
      example->line = item.line;
    }
  }
  return text;
}

class Compiler {
 public:
  explicit Compiler(const Catalog& earlier) {
    for (const RuleRef& rule : earlier.rules()) rule_files_.emplace(view(rule.compiled().id()), rule.pack().file);
    for (const Pack& pack : earlier.packs()) pack_files_.emplace(pack.id, pack.file);
  }

  void add_file(const RuleFile& file) {
    collect_error(errors_, [&] {
      const YamlReader yaml(file.path, ErrorCode::kInvalidRule);
      const YamlNode root = parse_yaml(file.text, file.path);
      count(yaml, root);
      yaml.check_keys(root, keys::kFile);
      for (const YamlNode& node : YamlReader::items(root.find("programs"))) {
        collect_error(errors_, [&] { add_program(yaml, node); });
      }
      if (root.find("rules") != nullptr) add_pack(yaml, root);
    });
  }

  CompiledRules finish() {
    std::vector<uint32_t>& slots = bundle_.slots;
    slots.resize(2 * index_.size() + 1);
    for (auto& [key, entry] : index_) {
      size_t slot = first_slot(key, slots.size());
      while (slots[slot] != 0) slot = (slot + 1) % slots.size();
      slots[slot] = bundle_.index.size() + 1;
      entry.key = key;
      bundle_.index.push_back(std::make_unique<compiled::EntryT>(std::move(entry)));
    }
    flatbuffers::FlatBufferBuilder builder;
    builder.Finish(compiled::Bundle::Pack(builder, &bundle_));
    return {std::string(reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize()),
            std::move(errors_), std::move(descriptions_)};
  }

 private:
  void count(const YamlReader& yaml, const YamlNode& node) {
    if (++values_ > kMaxValues) yaml.fail(node, cat("a folder of rules may hold at most ", kMaxValues, " values"));
    if (node.key == "tree" && ++tree_queries_ > kMaxTreeQueries) {
      yaml.fail(node, cat("a folder of rules may hold at most ", kMaxTreeQueries, " tree queries"));
    }
    for (const YamlNode& child : node.children) count(yaml, child);
  }

  static void claim(std::map<std::string, std::string>& owners, std::string_view what, const std::string& id,
                    const YamlReader& yaml, const YamlNode& node) {
    const auto [owner, is_new] = owners.emplace(id, yaml.file());
    if (is_new) return;
    throw Error(ErrorCode::kDuplicateRule, cat("duplicate ", what, " `", id, "`: ", owner->second, " already has it"),
                yaml.file(), node.line);
  }

  void add_program(const YamlReader& yaml, const YamlNode& node) {
    std::unique_ptr<compiled::ProgramT> program = read_program(yaml, node);
    const auto language = static_cast<Language>(read_enum<Language>(yaml, node.find("language")));
    std::set<std::string> keys;
    for (const auto* names : {&program->names, &program->aliases}) {
      for (const std::string& name : *names) {
        claim(program_files_, "description", language == Language::kBash ? name : cat(name_of(language), ' ', name),
              yaml, node);
        keys.insert(language == Language::kBash && has_wildcard(name) ? family_key(name) : name_key(language, name));
      }
    }
    for (const std::string& key : keys) index_[key].programs.push_back(bundle_.programs.size());
    descriptions_.push_back({join(program->names, ", "), yaml.file(), node.line});
    bundle_.programs.push_back(std::move(program));
  }

  void add_pack(const YamlReader& yaml, const YamlNode& root) {
    const YamlNode* id = root.find("pack");
    if (id == nullptr) yaml.fail(*root.find("rules"), "rules need a `pack`");
    auto pack = std::make_unique<compiled::PackInfoT>();
    pack->id = read_identifier(yaml, *id, ".");
    pack->title = yaml.text(root.find("title"));
    pack->file = yaml.file();
    pack->is_enabled = yaml.flag(root.find("enabled"), true);
    const bool is_local = yaml.flag(root.find("local"));
    claim(pack_files_, "pack ID", pack->id, yaml, *id);
    bundle_.packs.push_back(std::move(pack));
    for (const YamlNode& node : YamlReader::items(root.find("rules"))) {
      collect_error(errors_, [&] { add_rule(yaml, node, is_local); });
    }
  }

  void add_rule(const YamlReader& yaml, const YamlNode& node, bool is_local) {
    yaml.check_keys(node, keys::kRule);
    const std::string& pack = bundle_.packs.back()->id;
    auto rule = std::make_unique<compiled::RuleT>();
    rule->id = cat(pack, pack.starts_with("heredoc.") ? '.' : ':', read_identifier(yaml, *node.find("name"), ""));
    rule->pack = bundle_.packs.size() - 1;
    rule->line = node.line;
    rule->is_by_target = node.find("severity")->scalar == "by-target";
    rule->severity =
        rule->is_by_target ? static_cast<uint8_t>(Severity::kHigh) : read_enum<Severity>(yaml, node.find("severity"));
    if (const YamlNode* verdict = node.find("verdict")) {
      rule->verdict = static_cast<int8_t>(read_enum<Verdict>(yaml, verdict));
    }
    rule->recovery = read_enum<Recovery>(yaml, node.find("recovery"));
    rule->is_local = yaml.flag(node.find("local"), is_local);
    rule->is_fallback = yaml.flag(node.find("fallback"));
    std::set<std::string> keys;
    for (const YamlNode& item : YamlReader::items(node.find("match"))) {
      rule->queries.push_back(read_rule_query(yaml, item));
      for (const std::string& key : index_keys_of(*rule->queries.back())) keys.insert(key);
    }
    std::unique_ptr<compiled::RuleTextT> text = read_rule_text(yaml, node);
    claim(rule_files_, "rule ID", rule->id, yaml, node);

    for (const std::string& key : keys) index_[key].rules.push_back(bundle_.rules.size());
    // A call that only an effect or request rule names must still be known, for its source to be parsed.
    for (const QueryPointer& query : rule->queries) {
      for (const std::string& name : query->programs) index_[name_key(static_cast<Language>(query->language), name)];
    }
    bundle_.rules.push_back(std::move(rule));
    bundle_.texts.push_back(std::move(text));
  }

  compiled::BundleT bundle_;
  std::map<std::string, compiled::EntryT> index_;
  std::map<std::string, std::string> rule_files_;
  std::map<std::string, std::string> pack_files_;
  std::map<std::string, std::string> program_files_;
  std::vector<Error> errors_;
  std::vector<CompiledRules::Description> descriptions_;
  size_t values_ = 0;
  size_t tree_queries_ = 0;
};

}  // namespace

CompiledRules compile_bundle(const std::vector<RuleFile>& files, const Catalog& earlier) {
  Compiler compiler(earlier);
  for (const RuleFile& file : files) compiler.add_file(file);
  return compiler.finish();
}

Json rule_file_schema() {
  const Json definitions = Json::object({
      {"texts", Json::parse(R"({"anyOf":[{"type":["string","number"]},
                                         {"type":"array","items":{"type":["string","number"]}}]})")},
      {"queries", Json::parse(R"({"anyOf":[{"$ref":"#/definitions/query"},
                                           {"type":"array","items":{"$ref":"#/definitions/query"}}]})")},
      {"rule", object_schema(keys::kRule)},
      {"examples", object_schema(keys::kExamples)},
      {"query", object_schema(keys::kQuery)},
      {"request", object_schema(keys::kRequestTest)},
      {"statement", object_schema(keys::kStatementTest)},
      {"effect", object_schema(keys::kEffectTest)},
      {"program", object_schema(keys::kProgram)},
      {"run", object_schema(keys::kRun)},
      {"change", object_schema(keys::kChange)},
      {"sends", object_schema(keys::kRequest)},
      {"print", object_schema(keys::kPrint)},
  });
  return object_schema(keys::kFile)
      .set("$schema", "http://json-schema.org/draft-07/schema#")
      .set("title", "guard rule file")
      .set("definitions", definitions);
}

}  // namespace guard
