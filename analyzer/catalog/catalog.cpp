#include "catalog/catalog.h"

#include "base/dotted.h"
#include "base/paths.h"
#include "base/strings.h"
#include "catalog/compiled.h"
#include "catalog/index_keys.h"

namespace guard {
namespace {

const compiled::Entry* find_entry(const compiled::Bundle& bundle, std::string_view key) {
  const auto& slots = each(bundle.slots());
  for (size_t slot = first_slot(key, slots.size()); slots[slot] != 0; slot = (slot + 1) % slots.size()) {
    const compiled::Entry* entry = bundle.index()->Get(slots[slot] - 1);
    if (view(entry->key()) == key) return entry;
  }
  return nullptr;
}

Catalog::Description find_description(const compiled::Bundle& bundle, std::string_view key, std::string_view name) {
  const compiled::Entry* entry = find_entry(bundle, key);
  if (entry == nullptr) return {};
  Catalog::Description by_pattern;
  for (const uint32_t index : each(entry->programs())) {
    const compiled::Program* program = bundle.programs()->Get(index);
    const auto fits = [name](const flatbuffers::String* pattern) { return glob_matches(view(pattern), name); };
    if (is_listed(program->names(), name)) return {program, name};
    if (any_in(program->aliases(), fits)) return {program, view(program->names()->Get(0))};
    if (by_pattern.program == nullptr && any_in(program->names(), fits)) by_pattern = {program, name};
  }
  return by_pattern;
}

Pack describe_pack(const compiled::PackInfo& pack) {
  return {view(pack.id()), view(pack.title()), view(pack.file()), pack.is_enabled()};
}

}  // namespace

bool is_enabled(const Pack& pack, const Settings& settings) {
  if (!settings.only_pack.empty()) return pack.id == settings.only_pack;
  bool enabled = pack.is_enabled_by_default;
  size_t longest = 0;
  for (const auto& [prefix, is_enabled] : settings.packs) {
    if (!has_dotted_prefix(pack.id, prefix) || prefix.size() < longest) continue;
    longest = prefix.size();
    enabled = is_enabled;
  }
  return enabled;
}

const compiled::Rule& RuleRef::compiled() const { return *bundle_->rules()->Get(index_); }
Pack RuleRef::pack() const { return describe_pack(*bundle_->packs()->Get(compiled().pack())); }
int RuleRef::line() const { return compiled().line(); }

Rule RuleRef::describe() const {
  const compiled::Rule& rule = compiled();
  const compiled::RuleText& text = *bundle_->texts()->Get(index_);
  return {.id = view(rule.id()),
          .pack = pack().id,
          .reason = view(text.reason()),
          .alternative = view(text.alternatives()->Get(0)),
          .advice = view(text.advice()),
          .severity = static_cast<Severity>(rule.severity()),
          .verdict = rule.verdict() < 0 ? std::nullopt : std::optional(static_cast<Verdict>(rule.verdict())),
          .recovery = static_cast<Recovery>(rule.recovery()),
          .is_by_target = rule.is_by_target(),
          .is_local = rule.is_local(),
          .is_fallback = rule.is_fallback()};
}

std::vector<std::string_view> RuleRef::alternatives() const {
  std::vector<std::string_view> commands;
  for (const auto* command : each(bundle_->texts()->Get(index_)->alternatives())) commands.push_back(view(command));
  return commands;
}

std::string_view RuleRef::alternative_for(std::string_view program) const {
  const std::vector<std::string_view> commands = alternatives();
  const auto named = std::find_if(commands.begin(), commands.end(), [&](std::string_view command) {
    return any_part(command, ' ', [&](std::string_view word) { return base_name(word) == program; });
  });
  return named == commands.end() ? commands.front() : *named;
}

std::vector<Example> RuleRef::examples() const {
  std::vector<Example> examples;
  for (const compiled::Example* example : each(bundle_->texts()->Get(index_)->examples())) {
    examples.push_back({view(example->command()), example->must_match(), example->line()});
  }
  return examples;
}

void Catalog::add(std::string_view bundle, bool is_trusted) {
  layers_.push_back({compiled::GetBundle(bundle.data()), is_trusted, nullptr});
}

void Catalog::add(std::shared_ptr<const std::string> bundle, bool is_trusted) {
  add(*bundle, is_trusted);
  layers_.back().storage = std::move(bundle);
}

Catalog::Description Catalog::describe(Language language, std::string_view name) const {
  Description found;
  for (const Layer& layer : layers_) {
    if (found.program != nullptr && !layer.is_trusted) continue;
    Description here = find_description(*layer.bundle, name_key(language, name), name);
    if (here.program == nullptr && language == Language::kBash) {
      here = find_description(*layer.bundle, family_key(name), name);
    }
    // Neither may an untrusted alias rename a program that earlier rules know by name alone.
    if (here.program != nullptr && (layer.is_trusted || find_entry(*layers_.front().bundle, name) == nullptr)) {
      found = here;
    }
  }
  return found;
}

std::vector<RuleRef> Catalog::rules_for(std::string_view key) const {
  std::vector<RuleRef> rules;
  for (const Layer& layer : layers_) {
    const compiled::Entry* entry = find_entry(*layer.bundle, key);
    if (entry == nullptr) continue;
    for (const uint32_t index : each(entry->rules())) rules.emplace_back(layer.bundle, index);
  }
  return rules;
}

bool Catalog::has_key(std::string_view key) const {
  return std::any_of(layers_.begin(), layers_.end(), [key](auto& layer) { return find_entry(*layer.bundle, key); });
}

std::vector<std::string_view> Catalog::names_for(std::string_view key) const {
  std::vector<std::string_view> names;
  const auto add = [&names](const auto* patterns) {
    for (const flatbuffers::String* pattern : each(patterns)) names.push_back(view(pattern));
  };
  for (const Layer& layer : layers_) {
    const compiled::Entry* entry = find_entry(*layer.bundle, key);
    if (entry == nullptr) continue;
    for (const uint32_t index : each(entry->programs())) {
      add(layer.bundle->programs()->Get(index)->names());
      add(layer.bundle->programs()->Get(index)->aliases());
    }
    for (const uint32_t index : each(entry->rules())) {
      for (const compiled::Query* query : each(layer.bundle->rules()->Get(index)->queries())) add(query->programs());
    }
  }
  return names;
}

std::vector<RuleRef> Catalog::rules() const {
  std::vector<RuleRef> rules;
  for (const Layer& layer : layers_) {
    for (uint32_t index = 0; index < each(layer.bundle->rules()).size(); ++index)
      rules.emplace_back(layer.bundle, index);
  }
  return rules;
}

std::vector<Pack> Catalog::packs() const {
  std::vector<Pack> packs;
  for (const Layer& layer : layers_) {
    for (const compiled::PackInfo* pack : each(layer.bundle->packs())) packs.push_back(describe_pack(*pack));
  }
  return packs;
}

std::optional<RuleRef> Catalog::find_rule(std::string_view id) const {
  for (const RuleRef& rule : rules()) {
    if (view(rule.compiled().id()) == id) return rule;
  }
  return std::nullopt;
}

}  // namespace guard
