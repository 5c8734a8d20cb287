#include "report/wording.h"

#include "base/strings.h"
#include "base/unicode.h"

namespace guard {
namespace {

constexpr size_t kMaxQuotedBytes = 160;
constexpr size_t kMaxListedFindings = 4;

std::string quoted(const Word& word) {
  const std::string text = abbreviate(show_holes(word.view()), kMaxQuotedBytes);
  return word.is_glob || !word.text.is_known() ? text : shell_quote(text);
}

std::string_view headline(Verdict verdict) {
  switch (verdict) {
    case Verdict::kBlock: return "guard blocked this. Only a human can let it through.";
    case Verdict::kRevise: return "guard refused this. Use the safer form below, or ask the user.";
    case Verdict::kAsk: return "guard needs a human's approval for this.";
    default: return "guard warns about this.";
  }
}

std::string describe_finding(const Analysis& analysis, const Finding& finding, const Ruling& ruling) {
  const Span span = analysis.in_original(finding.span);
  const Source& source = analysis.sources[span.source];
  std::string match = cat('`', abbreviate(analysis.text_of(span), kMaxQuotedBytes), '`');
  if (span.source != 0) match += cat(" in ", source.path, ':', position_in(source.text.view(), span.begin).line);
  if (finding.context.carrier != kNone)
    match += cat(", via ", abbreviate(describe_carriers(analysis, finding.context), kMaxQuotedBytes));

  std::string loss(finding.rule.reason);
  if (!finding.detail.empty()) loss += cat(" Here ", abbreviate(finding.detail, 2 * kMaxQuotedBytes), '.');
  if (!ruling.why.empty()) loss += cat(" The verdict is ", name_of(ruling.verdict), " because ", ruling.why, '.');
  return cat("\nMatched ", finding.rule.id, " (", name_of(finding.severity), "): ", printable(match),
             "\nWhy: ", printable(loss), "\nInstead: ", printable(describe_remedy(finding.rule)));
}

}  // namespace

std::string describe_carriers(const Analysis& analysis, const Context& context) {
  std::vector<std::string> names;
  for (const Carrier* carrier : analysis.carrier_chain(context)) names.push_back(show_holes(carrier->name));
  return join(names, " > ");
}

std::string describe_confidence(const Context& context) {
  std::vector<std::string_view> causes;
  for (const GuessWeight& weight : kGuessWeights) {
    if (context.guesses.has(weight.guess)) causes.push_back(weight.why);
  }
  return cat(format_fixed(confidence_of(context.guesses), 2), ", ",
             causes.empty() ? "it runs as read" : join(causes, "; "));
}

std::string describe_invocation(const Invocation& invocation) {
  std::vector<std::string> words;
  for (const Word& word : invocation.argv) words.push_back(quoted(word));
  if (invocation.language != Language::kBash) {
    for (const Option& option : invocation.arguments.options) {
      words.push_back(cat(trim(option.name, "-"), '=', option.value ? quoted(*option.value) : ""));
    }
    return cat(show_holes(invocation.program), '(', join(std::span(words).subspan(1), ", "), ')');
  }
  for (const Redirection& each : invocation.redirections) {
    const bool is_usual = each.descriptor == (each.operation.starts_with('<') ? 0 : 1);
    words.push_back(cat(is_usual ? "" : std::to_string(each.descriptor), each.operation,
                        each.operation.starts_with("<<") ? "…" : quoted(each.target)));
  }
  return join(words, " ");
}

std::string describe_effect(const Effect& effect) {
  return cat(name_of(effect.kind), ' ', show_holes(effect.resolved), " (reach ", name_of(effect.reach), ", loss ",
             name_of(effect.loss), ')');
}

std::string describe_remedy(const Rule& rule) {
  if (rule.alternative.empty()) return std::string(rule.advice);
  return cat('`', rule.alternative, '`', rule.advice.empty() ? "" : ". ", rule.advice);
}

std::string agent_message(const Judgment& judgment) {
  const auto& [analysis, decision] = judgment;
  const Verdict verdict = decision.verdict();
  std::vector<size_t> listed;
  for (size_t i = 0; i < decision.rulings.size(); ++i) {
    if (decision.rulings[i].verdict >= std::clamp(verdict, Verdict::kWarn, Verdict::kAsk)) listed.push_back(i);
  }
  std::stable_sort(listed.begin(), listed.end(), [&](size_t a, size_t b) {
    return judgment.decision.rulings[a].verdict > judgment.decision.rulings[b].verdict;
  });
  std::string message(headline(verdict));
  for (const size_t i : std::span(listed).first(std::min(listed.size(), kMaxListedFindings))) {
    message += describe_finding(analysis, analysis.findings[i], decision.rulings[i]);
  }
  if (listed.size() > kMaxListedFindings)
    message += cat("\nAnd ", listed.size() - kMaxListedFindings, " more; `guard explain` lists them.");
  if (!decision.note.empty()) message += cat('\n', decision.note);
  return message;
}

}  // namespace guard
