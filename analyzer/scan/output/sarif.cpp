// SARIF 2.1.0, with all that GitHub's code scanning requires.

#include <cstdio>
#include <map>

#include "base/strings.h"
#include "base/unicode.h"
#include "engine/builtin.h"
#include "report/wording.h"
#include "scan/output.h"

namespace guard::scan {
namespace {

constexpr size_t kMaxDescriptionBytes = 1000;

// By severity. GitHub turns the scores back into the same four names.
constexpr std::string_view kLevels[] = {"note", "note", "warning", "error"};
constexpr std::string_view kScores[] = {"2.0", "5.5", "8.0", "9.5"};

std::string uri_of(std::string_view path) {
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const unsigned char byte : path) {
    char escaped[4];
    std::snprintf(escaped, sizeof escaped, std::isalnum(byte) != 0 || contains("/-._~", byte) ? "%c" : "%%%02X", byte);
    uri += escaped;
  }
  return uri;
}

Json text_json(std::string_view text) { return Json::object({{"text", text}}); }

// In a message, brackets would make a link and braces a placeholder.
Json message_json(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) escaped += cat(contains("\\[]", c) ? "\\" : contains("{}", c) ? cat(c) : "", c);
  return text_json(escaped);
}

Json locations_json(const FileResult& file, const Json& region) {
  Json physical = Json::object({{"artifactLocation", Json::object({{"uri", uri_of(file.project_path)}})}});
  if (!region.is_null()) physical.set("region", region);
  return Json::array({Json::object({{"physicalLocation", physical}})});
}

Json rule_json(const Rule& rule) {
  const auto severity = static_cast<size_t>(rule.severity);
  const Json description = text_json(abbreviate(rule.reason, kMaxDescriptionBytes));
  return Json::object({{"id", rule.id},
                       {"shortDescription", description},
                       {"fullDescription", description},
                       {"help", text_json("Instead: " + describe_remedy(rule))},
                       {"defaultConfiguration", Json::object({{"level", kLevels[severity]}})},
                       {"properties", Json::object({{"security-severity", kScores[severity]}})}});
}

Json result_json(const FileResult& file, const Hit& hit, size_t rule_index, bool fails) {
  const Json region = Json::object({{"startLine", hit.start.line},
                                    {"startColumn", hit.start.column},
                                    {"endLine", hit.end.line},
                                    {"endColumn", hit.end.column},
                                    {"snippet", text_json(hit.text)}});
  return Json::object({{"ruleId", hit.rule.id},
                       {"ruleIndex", rule_index},
                       {"level", fails ? "error" : kLevels[static_cast<size_t>(hit.severity)]},
                       {"message", message_json(message_of(hit))},
                       {"locations", locations_json(file, region)},
                       {"partialFingerprints", Json::object({{"primaryLocationLineHash", hit.fingerprint}})}});
}

Json notification_json(const FileResult& file, const Problem& problem) {
  const Json region = problem.line == 0 ? Json() : Json::object({{"startLine", problem.line}});
  return Json::object({{"level", problem.is_unreadable ? "error" : "warning"},
                       {"message", message_json(problem.message)},
                       {"locations", locations_json(file, region)}});
}

}  // namespace

Json report_sarif(const Report& report) {
  std::map<std::string_view, size_t> rule_indexes;
  Json rules = Json::array();
  Json results = Json::array();
  Json notifications = Json::array();
  for (const FileResult& file : report.files) {
    for (const Hit& hit : file.hits) {
      const auto [entry, is_new] = rule_indexes.try_emplace(hit.rule.id, rule_indexes.size());
      if (is_new) rules.push(rule_json(hit.rule));
      results.push(result_json(file, hit, entry->second, report.fails(hit)));
    }
    for (const Problem& problem : file.problems) notifications.push(notification_json(file, problem));
  }
  const Json driver = Json::object({{"name", "guard"}, {"version", version()}, {"rules", rules}});
  const Json invocation =
      Json::object({{"executionSuccessful", !report.has_unreadable}, {"toolExecutionNotifications", notifications}});
  return Json::object({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                       {"version", "2.1.0"},
                       {"runs", Json::array({Json::object({{"tool", Json::object({{"driver", driver}})},
                                                           {"invocations", Json::array({invocation})},
                                                           {"columnKind", "unicodeCodePoints"},
                                                           {"results", results}})})}});
}

}  // namespace guard::scan
