#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/json.h"

namespace guard {

// A YAML value with its position. Aliases and merge keys are expanded.
struct YamlNode {
  enum class Kind { kNull, kScalar, kList, kMap };

  // The value under `name`, or null.
  [[nodiscard]] const YamlNode* find(std::string_view name) const;

  Kind kind = Kind::kNull;
  std::string key;  // when this is a value in a map
  std::string scalar;
  std::vector<YamlNode> children;
  int line = 0;       // from 1; of the key, for a value in a map
  size_t offset = 0;  // where the value starts, in bytes after any byte-order mark
};

// Throws kLimitReached for YAML or JSON with so many values in brackets that a parser would need hundreds of megabytes.
void limit_brackets(std::string_view text, const std::string& file);

// Throws kInvalidYaml, also when aliases expand to more than a file could hold.
std::vector<YamlNode> parse_yaml_documents(std::string_view text, const std::string& file);

// The same for a file that holds one document. An empty file gives a null node.
YamlNode parse_yaml(std::string_view text, const std::string& file);

// A key that a map may hold. One table of these both checks a file and gives editors its JSON Schema.
struct YamlKey {
  std::string_view name;
  std::string_view schema;  // JSON
  std::string_view help;
  bool required = false;
};

// The schemas that many keys share. A file's schema must define `texts`.
inline constexpr std::string_view kTextSchema = R"({"type":"string"})";
inline constexpr std::string_view kTextsSchema = R"({"$ref":"#/definitions/texts"})";
inline constexpr std::string_view kFlagSchema = R"({"type":"boolean"})";
inline constexpr std::string_view kFractionSchema = R"({"type":"number","minimum":0,"maximum":1})";

Json object_schema(std::span<const YamlKey> keys);

// Reads typed values out of one file, and fails with the file, the line and the cause.
class YamlReader {
 public:
  YamlReader(std::string file, ErrorCode code) : file_(std::move(file)), code_(code) {}

  [[noreturn]] void fail(const YamlNode& node, const std::string& cause) const;

  // The node is a map that holds each key once.
  void check_map(const YamlNode& node) const;

  // The same, with only these keys and all the required ones.
  void check_keys(const YamlNode& node, std::span<const YamlKey> keys) const;

  // Each takes an absent value, so that it can be given the result of `find`.
  [[nodiscard]] std::string text(const YamlNode* node) const;
  [[nodiscard]] bool flag(const YamlNode* node, bool otherwise = false) const;
  [[nodiscard]] double number(const YamlNode* node, double otherwise = 0) const;
  [[nodiscard]] std::vector<std::string> texts(const YamlNode* node) const;

  // The items of a list; a single value counts as a list of one.
  [[nodiscard]] static std::span<const YamlNode> items(const YamlNode* node);

  // The position of the value among `names`, whatever its letter case.
  [[nodiscard]] size_t choice(const YamlNode& node, std::span<const std::string_view> names) const;

  [[nodiscard]] const std::string& file() const { return file_; }

 private:
  std::string file_;
  ErrorCode code_;
};

}  // namespace guard
