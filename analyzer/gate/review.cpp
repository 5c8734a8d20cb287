#include "gate/review.h"

#include <set>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "config/load.h"
#include "engine/analyzer.h"
#include "gate/layers.h"
#include "gate/safekeeping.h"
#include "machine/disk_world.h"
#include "policy/markers.h"
#include "report/wording.h"
#include "store/allow_once.h"
#include "store/history.h"
#include "store/log.h"

namespace guard {
namespace {

constexpr std::string_view kNameTheFolder =
    "this host does not say in which folder a command runs, so start the line with `cd /ABSOLUTE/PATH &&`";

// Whether the step succeeded. A failure to keep state never changes a verdict.
template <typename Step>
bool attempt(Step step) {
  try {
    step();
    return true;
  } catch (const Error&) {
    return false;
  }
}

Subject subject_of(const ToolCall& call) {
  if (call.command) return {call.agent, call.start(), *call.command};
  std::vector<std::string> lines;
  lines.reserve(call.writes.size());
  for (const FileWrite& write : call.writes) lines.push_back(cat(write.deletes ? "delete " : "write ", write.path));
  return {call.agent, call.cwd, join(lines, "\n"), true};
}

Judgment judge_call(const ToolCall& call, const Subject& subject, const Policy& policy) {
  const DiskWorld world;
  if (call.writes.empty() && call.directory.empty()) return judge(subject.text, call.cwd, policy, world, call.language);
  const auto analyze = [&](const Catalog& catalog, const Settings& settings) {
    Analyzer analyzer(catalog, world, settings, subject.text, call.cwd);
    if (call.command) analyzer.run_code(call.language, analyzer.input(), {.cwd = call.directory});
    for (const FileWrite& write : call.writes) {
      analyzer.change_file(write.path, write.deletes ? EffectKind::kDelete : EffectKind::kOverwrite, write.content);
    }
    return std::move(analyzer).finish();
  };
  return judge(analyze, policy, world);
}

// Exactly this call, in this folder, with the scripts that it runs as they are now.
std::string hash_of(const ToolCall& call, const Subject& subject, const Analysis& analysis) {
  std::string identity = cat(DiskWorld().real_path(subject.cwd), '\0', subject.text);
  for (const FileWrite& write : call.writes) identity += cat('\0', write.content.value_or(call.edits));
  for (const Source& script : analysis.sources) {
    if (script.id != 0 && script.kind == Source::Kind::kOriginal) identity += cat('\0', script.text.view());
  }
  return sha256(identity);
}

void lift_stops(Decision& decision, Lift lift) {
  for (Ruling& ruling : decision.rulings) {
    if (is_stop(ruling.verdict) || ruling.needs_snapshot) ruling = {.lift = lift};
  }
}

// Takes a call from its judgment to its answer.
class Gate {
 public:
  explicit Gate(const ToolCall& call)
      : call_(call),
        subject_(subject_of(call)),
        policy_(load_policy(call.cwd)),
        judgment_(judge_call(call, subject_, policy_)) {}

  Review pass() {
    if (call_.hides_directory) withhold_lifts_that_need_the_folder();
    if (environment_value("GUARD_BYPASS") == "1") {
      lift_stops(judgment_.decision, Lift::kBypass);
    } else if (Layers::may_apply(call_, policy_)) {
      layers_.consult(call_, policy_, judgment_);
    }
    if (!is_refused()) saved_ = save_work_at_risk(judgment_, policy_, subject_.text);
    if (is_stop(verdict())) use_allow_once();

    Review answer = describe();
    if (!is_notable() && !layers_.is_notable() && !policy_.history.logs_allows) return answer;
    Json record = judgment_record(subject_, judgment_);
    layers_.add_to_record(record);
    if (is_refused()) {
      add_ways_through(answer, record);
    } else {
      add_snapshot_notes(answer);
    }
    if (!saved_.snapshots.empty()) record.set("snapshots", Json::array_of(saved_.snapshots));
    if (policy_.history.is_enabled) attempt([&] { append_record(kHistoryLog, record, policy_.history.max_bytes); });
    return answer;
  }

 private:
  [[nodiscard]] Verdict verdict() const { return judgment_.decision.verdict(); }
  [[nodiscard]] bool is_refused() const {
    return verdict() > Verdict::kAsk || (verdict() == Verdict::kAsk && !call_.can_ask);
  }

  [[nodiscard]] bool is_notable() const {
    const auto had_a_say = [](const Ruling& ruling) {
      return ruling.verdict != Verdict::kAllow || ruling.lift != Lift::kNone;
    };
    return std::any_of(judgment_.decision.rulings.begin(), judgment_.decision.rulings.end(), had_a_say);
  }

  // Elsewhere, the same words would destroy other files than those that the snapshot holds.
  void withhold_lifts_that_need_the_folder() {
    std::vector<Ruling>& rulings = judgment_.decision.rulings;
    const auto is_marked = [](const Ruling& ruling) { return ruling.lift == Lift::kMarker; };
    if (std::none_of(rulings.begin(), rulings.end(), is_marked)) return;
    ToolCall anywhere = call_;
    anywhere.directory = hole_text(Hole::kUnknown);
    const auto [analysis, decision] = judge_call(anywhere, subject_, policy_);
    std::set<Span> stopped;
    for (size_t i = 0; i < decision.rulings.size(); ++i) {
      if (is_stop(decision.rulings[i].verdict)) stopped.insert(analysis.in_input(analysis.findings[i].span));
    }
    for (size_t i = 0; i < rulings.size(); ++i) {
      if (is_marked(rulings[i]) && stopped.contains(judgment_.analysis.in_input(judgment_.analysis.findings[i].span))) {
        rulings[i] = {Verdict::kRevise, cat("a marker needs more here: ", kNameTheFolder)};
      }
    }
  }

  void use_allow_once() {
    hash_ = hash_of(call_, subject_, judgment_.analysis);
    bool is_granted = false;
    attempt([&] { is_granted = use_grant(hash_, call_.id); });
    if (!is_granted) return;
    lift_stops(judgment_.decision, Lift::kAllowOnce);
    if (saved_.snapshots.empty()) saved_ = save_work_at_risk(judgment_, policy_, subject_.text);
  }

  [[nodiscard]] Review describe() const {
    if (verdict() == Verdict::kAllow) return {};
    const Finding& finding = judgment_.analysis.findings[judgment_.decision.primary()];
    return {.verdict = verdict(),
            .message = agent_message(judgment_) + layers_.quoted_output(),
            .rule_id = std::string(finding.rule.id),
            .pack_id = std::string(finding.rule.pack),
            .severity = finding.severity,
            .confidence = finding.confidence(),
            .alternative = std::string(finding.rule.alternative),
            .explanation = std::string(finding.rule.reason)};
  }

  [[nodiscard]] bool would_marker_help() const {
    const auto& [analysis, decision] = judgment_;
    const auto stops = std::count_if(decision.rulings.begin(), decision.rulings.end(),
                                     [](const Ruling& ruling) { return is_stop(ruling.verdict); });
    return verdict() == Verdict::kRevise && stops == 1 && !subject_.is_file_tool && !layers_.has_objected() &&
           may_yield_to_marker(analysis.findings[decision.primary()], analysis, policy_);
  }

  void add_ways_through(Review& answer, Json& record) const {
    if (would_marker_help()) {
      answer.message +=
          "\nIf this loss is intended, put `# guard-ok: REASON` right after that command, at the end of its line. "
          "guard then lets it run if the loss can be undone.";
      if (call_.hides_directory && !contains(answer.message, kNameTheFolder)) {
        answer.message += cat(" But ", kNameTheFolder, '.');
      }
    }
    if (answer.verdict == Verdict::kAsk) {
      answer.verdict = Verdict::kBlock;
      answer.message += "\nThis host cannot prompt for that approval, so nobody has been asked and nothing was run.";
    }
    if (!attempt([&] { note_refusal(record, hash_); })) {
      answer.message += "\nNo allow-once code could be stored, so the user would have to do this themselves.";
      return;
    }
    answer.allow_once_code = code_of(hash_);
    answer.allow_once_hash = hash_;
    record.set("code", answer.allow_once_code);
    answer.message += cat("\nTo approve it, the user runs `guard allow-once ", answer.allow_once_code,
                          "` in their own terminal; then send exactly the same call again.");
  }

  void add_snapshot_notes(Review& answer) const {
    if (!saved_.failure.empty() && !contains(answer.message, printable(saved_.failure))) {
      answer.verdict = std::max(answer.verdict, Verdict::kWarn);
      answer.message += cat(answer.message.empty() ? "" : "\n",
                            "guard could take no snapshot, so this cannot be undone: ", printable(saved_.failure), '.');
    }
    if (answer.verdict != Verdict::kAsk) return;
    for (const std::string& id : saved_.snapshots) {
      answer.message += cat("\n`guard undo show ", id, "` lists the files that were saved beforehand.");
    }
  }

  const ToolCall& call_;
  const Subject subject_;
  const Policy policy_;
  Judgment judgment_;
  Layers layers_;
  std::string hash_;
  Safekeeping saved_;
};

}  // namespace

Review review(const ToolCall& call) { return call.command || !call.writes.empty() ? Gate(call).pass() : Review(); }

}  // namespace guard
