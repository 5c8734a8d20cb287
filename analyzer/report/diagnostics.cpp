#include "report/diagnostics.h"

#include "base/strings.h"
#include "base/unicode.h"
#include "report/excerpt.h"
#include "report/wording.h"

namespace guard {
namespace {

std::string circumstances(const Analysis& analysis, const Invocation& invocation) {
  const Context& context = invocation.context;
  std::vector<std::string> notes;
  if (context.carrier != kNone) notes.push_back("via " + describe_carriers(analysis, context));
  if (context.place != Place::kLocal) notes.emplace_back(name_of(context.place));
  if (context.cwd != analysis.cwd && context.place == Place::kLocal) notes.push_back("in " + show_holes(context.cwd));
  if (!context.guesses.empty()) notes.push_back("confidence " + format_fixed(confidence_of(context.guesses), 2));
  if (invocation.is_dry_run) notes.emplace_back("dry run");
  return notes.empty() ? "" : cat("  (", printable(join(notes, ", ")), ')');
}

}  // namespace

Color color_of(Verdict verdict) {
  return verdict == Verdict::kAllow ? Color::kGreen : verdict <= Verdict::kAsk ? Color::kYellow : Color::kRed;
}

std::string render_span(Locator& locator, Span span, Color color, const Style& style) {
  const auto [source, original, position] = locator.find(span);
  return render_excerpt(source.path.empty() ? "command" : source.path, position, source.text.view(), original.begin,
                        original.end, color, style);
}

std::string render_finding(Locator& locator, const Finding& finding, const Ruling& ruling, bool in_full,
                           const Style& style) {
  const Analysis& analysis = locator.analysis;
  const Color color = color_of(ruling.verdict);
  std::string out = cat(style.paint(color, cat(name_of(ruling.verdict), '[', finding.rule.id, ']')), ": ",
                        style.paint(Color::kBold, printable(finding.rule.reason)), '\n');
  if (analysis.in_original(finding.span).source != 0) {
    out += render_span(locator, analysis.in_input(finding.span), Color::kBlue, style);
  }
  out += render_span(locator, finding.span, color, style);
  const auto note = [&](std::string_view label, std::string_view text) {
    if (!text.empty()) out += render_note(label, text, style);
  };
  note("via", describe_carriers(analysis, finding.context));
  if (in_full && finding.invocation != kNone)
    note("runs", describe_invocation(analysis.invocations[finding.invocation]));
  note("note", finding.detail);
  note("severity", name_of(finding.severity));
  note("confidence", describe_confidence(finding.context));
  note(name_of(ruling.verdict), ruling.why);
  if (ruling.verdict != Verdict::kAllow) note("instead", describe_remedy(finding.rule));
  return out;
}

std::string render_invocations(const Analysis& analysis, const Style& style) {
  std::vector<std::string> effects(analysis.invocations.size());
  for (const Effect& effect : analysis.effects)
    effects[effect.invocation] += cat("    ", printable(describe_effect(effect)), '\n');
  std::string out;
  for (size_t index = 0; index < analysis.invocations.size(); ++index) {
    const Invocation& invocation = analysis.invocations[index];
    out += cat("  ", printable(describe_invocation(invocation)),
               style.paint(Color::kDim, circumstances(analysis, invocation)), '\n', effects[index]);
    for (const HttpRequest& request : invocation.requests) {
      out += cat("    request ", printable(show_holes(cat(request.method, ' ', request.host, request.path))), '\n');
    }
  }
  for (const Statement& statement : analysis.statements) {
    out += cat("  ", printable(statement.dialect), " statement: ", printable(show_holes(statement.text)), '\n');
  }
  return out;
}

}  // namespace guard
