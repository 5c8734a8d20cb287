#include "report/model_json.h"

#include "policy/markers.h"

namespace guard {
namespace {

Json carriers_json(const Analysis& analysis, const Context& context) {
  Json names = Json::array();
  for (const Carrier* carrier : analysis.carrier_chain(context)) names.push(carrier->name);
  return names;
}

Json invocation_json(Locator& locator, const Invocation& invocation) {
  Json argv = Json::array();
  for (const Word& word : invocation.argv) argv.push(show_holes(word.view()));
  Json redirections = Json::array();
  for (const Redirection& each : invocation.redirections) {
    redirections.push(Json::object(
        {{"descriptor", each.descriptor}, {"operator", each.operation}, {"target", show_holes(each.target.view())}}));
  }
  return Json::object({{"language", name_of(invocation.language)},
                       {"program", show_holes(invocation.program)},
                       {"argv", argv},
                       {"redirections", redirections},
                       {"cwd", show_holes(invocation.context.cwd)},
                       {"place", name_of(invocation.context.place)},
                       {"carriers", carriers_json(locator.analysis, invocation.context)},
                       {"confidence", confidence_of(invocation.context.guesses)},
                       {"dryRun", invocation.is_dry_run},
                       {"effects", Json::array()},
                       {"span", span_json(locator, invocation.span)}});
}

Json finding_json(Locator& locator, const Finding& finding, const Ruling& ruling) {
  const Analysis& analysis = locator.analysis;
  Json json = Json::object({{"ruleId", finding.rule.id},
                            {"packId", finding.rule.pack},
                            {"severity", name_of(finding.severity)},
                            {"verdict", name_of(ruling.verdict)},
                            {"confidence", finding.confidence()},
                            {"reason", finding.rule.reason},
                            {"safeAlternative", finding.rule.alternative},
                            {"text", analysis.text_of(analysis.in_original(finding.span))},
                            {"span", span_json(locator, finding.span)},
                            {"carriers", carriers_json(analysis, finding.context)}});
  if (!finding.detail.empty()) json.set("detail", finding.detail);
  if (!ruling.why.empty()) json.set("why", ruling.why);
  return json;
}

}  // namespace

Json span_json(Locator& locator, Span span) {
  const auto [source, original, position] = locator.find(span);
  Json json = Json::object(
      {{"start", original.begin}, {"end", original.end}, {"line", position.line}, {"column", position.column}});
  return source.path.empty() ? json : json.set("file", source.path);
}

Json invocations_json(const Analysis& analysis) {
  Locator locator(analysis);
  std::vector<Json> invocations;
  invocations.reserve(analysis.invocations.size());
  for (const Invocation& invocation : analysis.invocations) invocations.push_back(invocation_json(locator, invocation));
  for (const Effect& effect : analysis.effects) {
    invocations[effect.invocation]["effects"].push(Json::object({{"kind", name_of(effect.kind)},
                                                                 {"reach", name_of(effect.reach)},
                                                                 {"path", show_holes(effect.resolved)},
                                                                 {"loss", name_of(effect.loss)}}));
  }
  return Json::array_of(invocations);
}

Json judgment_json(const Judgment& judgment) {
  const auto& [analysis, decision] = judgment;
  Locator locator(analysis);
  Json findings = Json::array();
  for (size_t i = 0; i < analysis.findings.size(); ++i) {
    findings.push(finding_json(locator, analysis.findings[i], decision.rulings[i]));
  }
  const bool has_cause = decision.verdict() != Verdict::kAllow;
  Json json = Json::object({{"verdict", name_of(decision.verdict())},
                            {"ruleId", has_cause ? Json(analysis.findings[decision.primary()].rule.id) : Json()},
                            {"findings", findings}});
  if (depends_on_snapshot(decision)) json.set("needsSnapshot", true);
  return decision.note.empty() ? json : json.set("note", decision.note);
}

Json explanation_json(const Judgment& judgment, const std::vector<Allowance>& allowances, bool in_full) {
  Json json = judgment_json(judgment);
  Locator locator(judgment.analysis);
  Json reasons = Json::array();
  for (const Allowance& each : allowances) {
    reasons.push(Json::object({{"kind", each.kind}, {"why", each.why}, {"span", span_json(locator, each.span)}}));
  }
  json.set("allowances", reasons);
  return in_full ? json.set("invocations", invocations_json(judgment.analysis)) : json;
}

Json error_json(const Error& error) {
  Json context = Json::object();
  if (!error.file.empty()) context.set("file", error.file);
  if (error.line > 0) context.set("line", error.line);
  return Json::object({{"error", Json::object({{"code", error.code_name()},
                                               {"category", error.category()},
                                               {"message", error.what()},
                                               {"context", context}})}});
}

}  // namespace guard
