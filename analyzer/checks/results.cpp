#include "checks/results.h"

#include "base/strings.h"
#include "base/unicode.h"

namespace guard::checks {

std::string Result::summary() const {
  constexpr std::string_view kPhrases[] = {"passed on", "is disabled in", "failed on", "could not judge",
                                           "did not run on"};
  return printable(cat(rule_id, ' ', kPhrases[static_cast<size_t>(outcome)], ' ',
                       files.size() == 1 ? files.front() : counted(files.size(), "file"), cause.empty() ? "" : ": ",
                       cause));
}

std::string Result::quoted_output() const {
  std::string text;
  for (const std::string_view line : split(output, "\r\n")) text += "\n  " + printable(replace_all(line, "\t", "    "));
  return text;
}

Json Result::as_json() const {
  return Json::object({{"ruleId", rule_id},
                       {"files", Json::array_of(files)},
                       {"outcome", name_of(outcome)},
                       {"cause", cause},
                       {"output", output}});
}

}  // namespace guard::checks
