#include "base/files.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "config/load.h"
#include "engine/analyzer.h"
#include "machine/disk_world.h"
#include "report/diagnostics.h"
#include "report/model_json.h"
#include "report/tree_dump.h"
#include "syntax/tree_query.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {
    {"format", "text|json|sexp", "How to print the trees"},
    {"lang", "bash|python|javascript", "The language of CMD; bash by default"},
    {"query", "QUERY", "Show what this tree-sitter query captures, instead of the trees"},
};

struct Match {
  const Source* source;
  std::vector<QueryCapture> captures;
};

// The query is tried on the trees of every language in which it is valid.
std::vector<Match> run_query(const Analysis& analysis, const std::string& text, Language main,
                             std::vector<TreeQuery>& queries) {
  std::vector<Match> matches;
  std::optional<Error> fault;
  Budget budget;
  for (const Language language : {Language::kBash, Language::kPython, Language::kJavaScript}) {
    const auto is_in_language = [language](const Source& source) { return source.tree && source.language == language; };
    if (language != main && std::none_of(analysis.sources.begin(), analysis.sources.end(), is_in_language)) continue;
    try {
      queries.push_back(TreeQuery::compile(language, text));
    } catch (const Error& error) {
      if (language == main) fault = error;
      continue;
    }
    for (const Source& source : analysis.sources) {
      if (!is_in_language(source)) continue;
      for (auto& captures : queries.back().matches(*source.tree, source.text.view(), budget)) {
        matches.push_back({&source, std::move(captures)});
      }
    }
  }
  if (queries.empty() && fault) throw Error(*fault);
  return matches;
}

void print_matches(const Analysis& analysis, const std::vector<Match>& matches, bool as_json) {
  Locator locator(analysis);
  Json all = Json::array();
  std::string out;
  for (const auto& [source, captures] : matches) {
    Json list = Json::array();
    out += cat("match in ", name_of(source->language), '\n');
    for (const QueryCapture& capture : captures) {
      const Span span{source->id, capture.begin, capture.end};
      const std::string text = show_holes(analysis.text_of(span));
      const Span original = analysis.in_original(span);
      out += cat("  @", capture.name, ' ', capture.kind, " [", original.begin, "..", original.end, "] \"",
                 printable(text), "\"\n");
      if (as_json)
        list.push(Json::object(
            {{"name", capture.name}, {"kind", capture.kind}, {"text", text}, {"span", span_json(locator, span)}}));
    }
    all.push(Json::object({{"language", name_of(source->language)}, {"captures", list}}));
  }
  if (as_json) return print_json(Json::object({{"matches", all}}));
  print(cat(out, matches.size(), matches.size() == 1 ? " match\n" : " matches\n"));
}

int run(const CommandLine& line) {
  const std::string cwd = current_directory();
  Policy policy = load_policy(cwd);
  policy.settings.parses_everything = true;
  const Language language = from_name<Language>(line.value("lang")).value_or(Language::kBash);
  const Analysis analysis =
      analyze_command(policy.catalog, DiskWorld(), policy.settings, line.command_text(), cwd, language);
  for (const Event& event : analysis.events) {
    if (event.kind == EventKind::kLimit && analysis.sources.size() < 3 && !analysis.sources.back().tree) {
      throw Error(ErrorCode::kLimitReached, "there is no tree, since " + event.detail);
    }
  }

  if (line.has("query")) {
    std::vector<TreeQuery> queries;  // the captures' names live in these
    print_matches(analysis, run_query(analysis, line.value("query"), language, queries), line.wants_json());
  } else if (line.wants_json()) {
    print_json(Json::object({{"trees", dump_trees_as_json(analysis)}, {"invocations", invocations_json(analysis)}}));
  } else if (line.value("format") == "sexp") {
    print(dump_trees_as_s_expression(analysis));
  } else {
    const Style style = Style::of_stdout();
    print(cat(dump_trees(analysis, style), '\n', style.paint(Color::kBold, "Invocations:"), '\n',
              render_invocations(analysis, style)));
  }
  return kExitClean;
}

}  // namespace

extern const Command kAstDumpCommand = {
    .name = "ast-dump",
    .operands = "CMD",
    .summary = "Show a command's syntax trees and what it would run",
    .flags = kFlags,
    .run = run,
    .details = "CMD is code in quotes, or - for standard input. It is never run. Ranges are bytes of CMD.",
};

}  // namespace guard
