#include "cli/entries.h"

#include "base/strings.h"
#include "base/unicode.h"

namespace guard {

std::string describe_origin(const Entry& entry) {
  constexpr std::string_view kRemarks[] = {"", "; needs `guard trust`", "; locked by the system's policy",
                                           "; suspended while a file is broken"};
  return cat(printable(entry.file), ':', entry.line, kRemarks[static_cast<size_t>(entry.standing)]);
}

Json entry_json(const Entry& entry, const Layer& layer) {
  return Json::object({{"key", entry.key},
                       {"name", entry.name},
                       {"value", entry.value},
                       {"layer", name_of(layer.location.kind)},
                       {"file", entry.file},
                       {"line", entry.line},
                       {"standing", name_of(entry.standing)}});
}

}  // namespace guard
