// The build step that turns rules/secrets.yml into constants: compile_signs FILE OUTPUT
// Parsing it at each refusal would double the cost of one.

#include <cstdio>

#include "base/files.h"
#include "base/strings.h"
#include "base/yaml.h"

namespace guard {
namespace {

constexpr size_t kMaxFileBytes = 1 << 20;
constexpr YamlKey kOptionKeys[] = {{.name = "programs", .required = true}, {"options"}, {"place"}, {"separator"}};

// `name_parts` becomes `kNameParts`.
std::string constant_for(std::string_view key) {
  std::string name = "k";
  for (const std::string_view word : split(key, "_")) name += cat(to_upper(word.substr(0, 1)), word.substr(1));
  return name;
}

std::string header_for(const std::string& path) {
  const YamlReader reader(path, ErrorCode::kInvalidRule);
  const YamlNode root = parse_yaml(read_file(path, kMaxFileBytes), path);
  const auto literal = [&](const YamlNode* list) { return Json(join(reader.texts(list), "|")).dump(); };
  std::string out = "#pragma once\n#include \"store/secrets/option.h\"\nnamespace guard::secrets {\n";
  for (const YamlNode& list : root.children) {
    if (list.key == "options") continue;
    out += cat("inline constexpr std::string_view ", constant_for(list.key), " = ", literal(&list), ";\n");
  }
  out += "inline constexpr Option kOptions[] = {\n";
  for (const YamlNode& entry : YamlReader::items(root.find("options"))) {
    reader.check_keys(entry, kOptionKeys);
    const std::string place = entry.find("place") == nullptr ? "value" : reader.text(entry.find("place"));
    out += cat('{', literal(entry.find("programs")), ", ", literal(entry.find("options")),
               ", Place::", constant_for(place), ", ", literal(entry.find("separator")), "},\n");
  }
  return out + "};\n}\n";
}

}  // namespace
}  // namespace guard

int main(int argc, char** argv) try {
  if (argc == 3) guard::write_file_atomically(argv[2], guard::header_for(argv[1]));
  return argc == 3 ? 0 : 1;
} catch (const guard::Error& error) {
  std::fprintf(stderr, "%s\n", error.describe().c_str());
  return 1;
}
