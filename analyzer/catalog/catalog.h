#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/rule.h"
#include "model/settings.h"
#include "syntax/language.h"

namespace guard {

namespace compiled {
struct Bundle;
struct Program;
struct Rule;
}  // namespace compiled

struct Pack {
  std::string_view id;
  std::string_view title;
  std::string_view file;
  bool is_enabled_by_default = true;
};

bool is_enabled(const Pack& pack, const Settings& settings);

struct Example {
  std::string_view command;
  bool must_match = true;
  int line = 0;
};

// A rule in a catalog.
class RuleRef {
 public:
  RuleRef(const compiled::Bundle* bundle, uint32_t index) : bundle_(bundle), index_(index) {}

  [[nodiscard]] const compiled::Rule& compiled() const;
  [[nodiscard]] Rule describe() const;
  [[nodiscard]] std::vector<std::string_view> alternatives() const;
  // The first alternative that names the program, or else the first of all.
  [[nodiscard]] std::string_view alternative_for(std::string_view program) const;
  [[nodiscard]] Pack pack() const;
  [[nodiscard]] int line() const;
  [[nodiscard]] std::vector<Example> examples() const;

  [[nodiscard]] bool shares_bundle_with(const RuleRef& other) const { return bundle_ == other.bundle_; }

 private:
  const compiled::Bundle* bundle_;
  uint32_t index_;
};

// The rules and program descriptions in force: the built-in bundle, then users' bundles. Cheap to copy.
class Catalog {
 public:
  // Adds what compile_bundle made; the bytes must outlive the catalog. An untrusted bundle adds rules, but its
  // descriptions cannot replace an earlier one, since that could hide a command from the rules.
  void add(std::string_view bundle, bool is_trusted = true);
  void add(std::shared_ptr<const std::string> bundle, bool is_trusted = true);

  struct Description {
    const compiled::Program* program = nullptr;
    std::string_view name;  // the main name, for an alias
  };

  // `name` is a program's base name, or a call's full name.
  [[nodiscard]] Description describe(Language language, std::string_view name) const;

  // The rules filed under an index key (see index_keys.h).
  [[nodiscard]] std::vector<RuleRef> rules_for(std::string_view key) const;

  // Whether any rule or description is filed under the key.
  [[nodiscard]] bool has_key(std::string_view key) const;

  // The patterns for the names that the descriptions and rules under a key are about.
  [[nodiscard]] std::vector<std::string_view> names_for(std::string_view key) const;

  [[nodiscard]] std::vector<RuleRef> rules() const;
  [[nodiscard]] std::vector<Pack> packs() const;
  [[nodiscard]] std::optional<RuleRef> find_rule(std::string_view id) const;

 private:
  struct Layer {
    const compiled::Bundle* bundle;
    bool is_trusted;
    std::shared_ptr<const std::string> storage;
  };

  std::vector<Layer> layers_;
};

}  // namespace guard
