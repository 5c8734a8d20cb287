#include "scan/scanner.h"

#include <set>

#include "base/strings.h"
#include "engine/analyzer.h"
#include "model/firm_rules.h"
#include "policy/decide.h"
#include "scan/hits.h"

namespace guard::scan {
namespace {

class AnalyzedDocument : public Document {
 public:
  explicit AnalyzedDocument(Analyzer& analyzer) : Document(analyzer.input()), analyzer_(analyzer) {}

  void run(const Text& code, const Site& site) override {
    if (trim(code.view()).empty()) return;
    if (!site.shell) {
      if (!first_unknown_shell) first_unknown_shell = code.origin(0, code.size()).begin;
      return;
    }
    Text program(cat(site.shell->exits_on_error ? "set -e\n" : "", site.shell->rejects_unset ? "set -u\n" : ""));
    analyzer_.run_code(site.shell->language, std::move(program.append(code)), {.cwd = site.cwd, .place = site.place},
                       site.variables());
  }

  std::optional<uint32_t> first_unknown_shell;

 private:
  Analyzer& analyzer_;
};

// Empty for content that can be scanned.
std::string why_not_text(std::string_view content) {
  if (content.size() > kMaxFileBytes) return too_large().message;
  if (content.starts_with("\xFF\xFE") || content.starts_with("\xFE\xFF") || content.substr(0, 2).ends_with('\0')) {
    return "this is UTF-16 or binary; save it as UTF-8";
  }
  return "";
}

// Only in code that an extractor found: what that code builds and evaluates may well be half unknown.
std::optional<Problem> first_syntax_error(const Analysis& analysis, std::string_view content) {
  for (const Source& source : analysis.sources) {
    if (!source.tree || !source.tree->root().has_error || source.origin.source != 0) continue;
    // JavaScript that does not parse is tried again as TypeScript, in the next source.
    if (source.language == Language::kJavaScript && source.id + 1 < analysis.sources.size() &&
        analysis.sources[source.id + 1].origin == source.origin) {
      continue;
    }
    const Node& root = source.tree->root();
    const auto error = std::find_if(&root, root.children().end(), [](const Node& node) { return node.is_error(); });
    const Node& node = error == root.children().end() ? root : *error;
    // A missing token has no bytes of its own, and may lie past the end.
    const uint32_t at = std::min<size_t>(node.begin, source.text.size() - 1);
    return Problem{cat("not valid ", name_of(source.language), ", so a command here may be missed"),
                   position_in(content, analysis.in_input({source.id, at, at + 1}).begin).line};
  }
  return std::nullopt;
}

// A rule reports this too, but only as a finding that is not critical.
std::optional<Problem> first_failure(const Analysis& analysis) {
  for (const Event& event : analysis.events) {
    if (event.kind != EventKind::kLimit && event.kind != EventKind::kFailure) continue;
    return Problem{"the analysis did not finish: " + event.detail};
  }
  return std::nullopt;
}

void add_missing(std::vector<Hit> more, std::vector<Hit>& hits) {
  const auto place = [](const Hit& hit) { return std::pair(hit.start.line, hit.start.column); };
  const auto identity = [&](const Hit& hit) { return std::tuple(place(hit), hit.rule.id, hit.severity); };
  std::set<decltype(identity(hits.front()))> known;
  for (const Hit& hit : hits) known.insert(identity(hit));
  for (Hit& hit : more) {
    if (!known.contains(identity(hit))) hits.push_back(std::move(hit));
  }
  std::stable_sort(hits.begin(), hits.end(), [&](const Hit& a, const Hit& b) { return place(a) < place(b); });
}

}  // namespace

Scanner::Scanner(Policy policy) : policy_(std::move(policy)) {
  policy_.settings.is_scan = true;
  // These are paths on the scanning machine.
  policy_.settings.protected_paths.clear();
  // In a file a comment holds for its own line, which `add_hits` sees to.
  policy_.markers = Markers::kOff;
}

FileResult Scanner::scan(std::string_view path, std::string_view content) const {
  if (const Format* format = format_of(path, content)) return scan(path, content, *format);
  return {.path = std::string(path), .project_path = std::string(path), .problems = {unknown_format()}};
}

FileResult Scanner::scan(std::string_view path, std::string_view content, const Format& format) const {
  FileResult result{.path = std::string(path), .project_path = std::string(path)};
  if (std::string fault = why_not_text(content); !fault.empty()) {
    result.problems.push_back({std::move(fault)});
    return result;
  }
  result.format = format.name;
  if (contains(trim(content), '\r') && !contains(trim(content), '\n')) {
    result.problems.push_back({"its lines end in CR alone, so commands may be missed; save it with LF"});
  }
  analyze(content, format, policy_.catalog, result);

  // As in the hook, a project's descriptions hide nothing until they are trusted, and never a firm rule's finding.
  const auto add_hidden_from = [&](const Catalog& catalog, bool only_firm) {
    FileResult plain{.path = result.path, .project_path = result.project_path};
    analyze(content, format, catalog, plain);
    if (only_firm) std::erase_if(plain.hits, [](const Hit& hit) { return !is_firm(hit.rule); });
    add_missing(std::move(plain.hits), result.hits);
  };
  if (policy_.catalog_without_untrusted) add_hidden_from(*policy_.catalog_without_untrusted, false);
  if (policy_.catalog_without_projects) add_hidden_from(*policy_.catalog_without_projects, true);
  return result;
}

void Scanner::analyze(std::string_view content, const Format& format, const Catalog& catalog,
                      FileResult& result) const {
  const World unknown_machine;
  Analyzer analyzer(catalog, unknown_machine, policy_.settings, content, std::string(kScanDirectory), result.path);
  AnalyzedDocument document(analyzer);
  try {
    format.extract(document);
  } catch (const Error& error) {
    result.problems.push_back({error.what(), static_cast<size_t>(std::max(error.line, 0))});
  }
  if (const std::optional<uint32_t> at = document.first_unknown_shell) {
    result.problems.push_back({"this code is for an interpreter that is not known", position_in(content, *at).line});
  }

  Analysis analysis = std::move(analyzer).finish();
  if (std::optional<Problem> problem = first_syntax_error(analysis, content)) result.problems.push_back(*problem);
  if (std::optional<Problem> problem = first_failure(analysis)) result.problems.push_back(*problem);
  add_hits(analysis, decide(analysis, policy_, unknown_machine), result);
}

Problem unknown_format() { return {"not a kind of file that can be scanned"}; }
Problem too_large() { return {cat("larger than the limit of ", kMaxFileBytes, " bytes")}; }

}  // namespace guard::scan
