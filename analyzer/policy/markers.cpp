#include "policy/markers.h"

#include "base/strings.h"
#include "base/unicode.h"
#include "match/path_patterns.h"
#include "model/firm_rules.h"
#include "policy/recovery.h"

namespace guard {
namespace {

constexpr size_t kMaxReasonBytes = 200;

// Each finding is tried against each marker.
constexpr size_t kMaxMarkers = 256;

struct Marker {
  Span command;
  std::string_view reason;
};

std::string_view reason_in(std::string_view comment) {
  if (!comment.starts_with('#')) return {};
  comment = trim(comment.substr(1));
  for (const std::string_view label : {"guard-ok:", "destructive-guard-ok:"}) {
    if (comment.starts_with(label)) return trim(comment.substr(label.size()));
  }
  return {};
}

bool is_command(const Node& node) {
  return is_one_of(node.kind, {"command", "declaration_command", "test_command", "expression_statement"});
}

void add_markers(const Source& source, std::vector<Marker>& markers) {
  if (!source.tree || !contains(source.text.view(), "guard-ok:")) return;
  // Of the commands seen so far, those that are still open enclose the present node.
  std::vector<const Node*> open;
  const Node* last = nullptr;
  for (const Node& node : source.tree->root().descendants()) {
    for (; !open.empty() && open.back()->end <= node.begin; open.pop_back()) last = open.back();
    if (is_command(node)) open.push_back(&node);
    if (node.kind != "comment" || last == nullptr) continue;
    const std::string_view reason = reason_in(source.text_of(node));
    const bool is_trailing = source.text.view().find('\n', last->end) > node.begin;
    if (is_trailing && !reason.empty()) markers.push_back({source.span_of(*last), reason});
  }
}

// Follows carried code and scripts outwards, up to the marker's own source.
bool lies_in(Span span, Span command, const Analysis& analysis) {
  while (span.source > command.source) {
    const Source& source = analysis.sources[span.source];
    const Span outer = source.kind == Source::Kind::kCode ? source.text.origin(span.begin, span.end) : Span();
    span = outer.empty() ? source.origin : outer;
  }
  return command.encloses(span);
}

// A function, a heredoc or a pipe puts the text somewhere else than the command that runs it.
const Marker* marker_of(const Finding& finding, const std::vector<Marker>& markers, const Analysis& analysis) {
  const std::vector<const Carrier*> carriers = analysis.carrier_chain(finding.context);
  for (const Marker& marker : markers) {
    const auto is_marked = [&](const Carrier* carrier) { return lies_in(carrier->span, marker.command, analysis); };
    if (lies_in(finding.span, marker.command, analysis) || std::any_of(carriers.begin(), carriers.end(), is_marked)) {
      return &marker;
    }
  }
  return nullptr;
}

// Deleting a home or a system folder counts under any rule's name.
bool yields_to_no_marker(const Finding& finding, const Analysis& analysis) {
  return is_firm(finding.rule) || std::any_of(finding.effects.begin(), finding.effects.end(), [&](int at) {
           const Effect& effect = analysis.effects[at];
           return effect.kind == EffectKind::kDelete && effect.loss == Loss::kVital &&
                  effect.classes.has_any({PathClass::kRoot, PathClass::kHome, PathClass::kSystem});
         });
}

// What a search would find is known only once the disk has been searched.
bool takes_protected_path(const Recoverability& recoverability, const Policy& policy) {
  const auto is_protected = [&](const std::string& path) {
    const std::vector<std::string>& patterns = policy.settings.protected_paths;
    return std::any_of(patterns.begin(), patterns.end(),
                       [&](auto& pattern) { return may_be_within(path, pattern, false); });
  };
  return std::any_of(recoverability.at_risk.begin(), recoverability.at_risk.end(), [&](const AtRisk& risk) {
    return std::any_of(risk.paths.begin(), risk.paths.end(), is_protected);
  });
}

}  // namespace

void apply_markers(Decision& decision, const Analysis& analysis, const Policy& policy, const World& world) {
  if (policy.markers == Markers::kOff || !is_stop(decision.verdict())) return;
  std::vector<Marker> markers;
  for (const Source& source : analysis.sources) add_markers(source, markers);
  markers.resize(std::min(markers.size(), kMaxMarkers));

  const bool lifts_all = policy.markers == Markers::kAll;
  for (size_t i = 0; i < decision.rulings.size(); ++i) {
    const Finding& finding = analysis.findings[i];
    Ruling& ruling = decision.rulings[i];
    if (!(lifts_all ? is_stop(ruling.verdict) : ruling.verdict == Verdict::kRevise)) continue;
    const Marker* marker = marker_of(finding, markers, analysis);
    if (marker == nullptr || yields_to_no_marker(finding, analysis)) continue;

    ruling = {.why = cat("the marker says \"", abbreviate(show_holes(marker->reason), kMaxReasonBytes), '"'),
              .lift = Lift::kMarker};
    if (lifts_all) continue;
    const Recoverability recoverability = recoverability_of(finding, analysis, world);
    ruling.needs_snapshot = !recoverability.at_risk.empty();
    if (!recoverability.obstacle.empty()) {
      withhold_lift(ruling, recoverability.obstacle);
    } else if (takes_protected_path(recoverability, policy)) {
      withhold_lift(ruling, "the path is protected");
    }
  }
}

bool may_yield_to_marker(const Finding& finding, const Analysis& analysis, const Policy& policy) {
  if (policy.markers == Markers::kOff || finding.context.place != Place::kLocal) return false;
  const auto is_in_project = [&](int at) { return analysis.effects[at].classes.has(PathClass::kInProject); };
  return !yields_to_no_marker(finding, analysis) &&
         (finding.rule.recovery != Recovery::kNone ||
          (!finding.effects.empty() && std::all_of(finding.effects.begin(), finding.effects.end(), is_in_project)));
}

bool depends_on_snapshot(const Decision& decision) {
  return !is_stop(decision.verdict()) && std::any_of(decision.rulings.begin(), decision.rulings.end(),
                                                     [](const Ruling& ruling) { return ruling.needs_snapshot; });
}

void withhold_lift(Ruling& ruling, std::string_view obstacle) {
  ruling = {Verdict::kAsk, cat(ruling.why, ", but the loss is not recoverable: ", obstacle)};
}

}  // namespace guard
