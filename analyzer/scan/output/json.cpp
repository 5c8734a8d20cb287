#include "scan/output.h"

namespace guard::scan {

Json hit_json(const FileResult& file, const Hit& hit) {
  Json json = Json::object({{"file", file.path},
                            {"line", hit.start.line},
                            {"column", hit.start.column},
                            {"endLine", hit.end.line},
                            {"endColumn", hit.end.column},
                            {"format", file.format},
                            {"ruleId", hit.rule.id},
                            {"packId", hit.rule.pack},
                            {"severity", name_of(hit.severity)},
                            {"confidence", hit.confidence},
                            {"reason", hit.rule.reason},
                            {"safeAlternative", hit.rule.alternative},
                            {"text", hit.text},
                            {"fingerprint", hit.fingerprint}});
  if (!hit.via.empty()) json.set("via", hit.via);
  if (!hit.detail.empty()) json.set("detail", hit.detail);
  return json;
}

Json problem_json(const FileResult& file, const Problem& problem) {
  Json json = Json::object({{"file", file.path},
                            {"kind", problem.is_unreadable ? "unreadable" : "not-understood"},
                            {"message", problem.message}});
  return problem.line == 0 ? json : json.set("line", problem.line);
}

Json report_json(const Report& report) {
  Json findings = Json::array();
  Json problems = Json::array();
  for (const FileResult& file : report.files) {
    for (const Hit& hit : file.hits) findings.push(hit_json(file, hit));
    for (const Problem& problem : file.problems) problems.push(problem_json(file, problem));
  }
  return Json::object({{"findings", findings},
                       {"problems", problems},
                       {"summary", Json::object({{"scanned", report.scanned},
                                                 {"skipped", report.skipped},
                                                 {"findings", report.findings},
                                                 {"failOn", name_of(report.fail_on)},
                                                 {"failing", report.failing},
                                                 {"silenced", report.silenced},
                                                 {"inBaseline", report.in_baseline}})}});
}

}  // namespace guard::scan
