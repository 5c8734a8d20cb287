#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/budget.h"
#include "catalog/catalog.h"
#include "lower/environment.h"
#include "lower/file_contents.h"
#include "match/path_judge.h"
#include "model/analysis.h"

namespace guard {

// What a command or a piece of code writes to standard output.
struct Output {
  // One line or more of unknown text.
  static Output unknown(Span from = {}, Hole hole = Hole::kUnknown) { return {{Text(hole, from).append("\n")}}; }

  Alternatives printed;
  bool is_empty_on_failure = false;
  bool cannot_fail = false;
};

// Code that is about to be run.
struct Code {
  Language language = Language::kBash;
  Text text;
  Span origin;                  // what carries it
  std::string dialect;          // for statements
  Text name;                    // $0 or its like; may be empty
  std::vector<Word> arguments;  // after the name
  Context context;
  std::vector<std::string> shell_options;  // as `set` takes them: "e", "nounset"
};

class Lowering;

// Lowers code in one language, by calling back for each command, call or statement in it.
using FrontEnd = Output (*)(Lowering& lowering, const Code& code, const Environment& environment);

// Collects what would run. Front ends hand it invocations; it follows each through the catalog's descriptions
// to its effects, and to the commands and code that it carries.
class Lowering {
 public:
  Lowering(Analysis& analysis, const Catalog& catalog, const World& world, const Settings& settings, PathJudge& paths,
           FrontEnd front_end);

  // Takes an invocation with its language, argv, context and span. For a call, argv[0] is its full name.
  Output invoke(Invocation invocation, const Environment& environment);

  // Only records it, for what a front end carries out itself. Gives its index.
  int record(Invocation invocation);

  // Runs code one layer down.
  Output run(Code code, const Environment& environment);

  // Readies code for running: reads the scripts that it stands for, counts the layer and notes a download.
  // False when there is nothing to run. `run` calls it; a front end does for code that it runs in its own state.
  bool prepare(Code& code);

  // Does the work of lowering prepared code. A script from disk gets only a share of the budget, and a limit that it
  // reaches is its own finding, so that the rest of the command line is still judged.
  void within_limits(const Code& code, const std::function<void()>& work);

  // Records the code as a source, with a tree when its language has a grammar.
  const Source& add_source(const Code& code);

  // The context of what `name` runs.
  Context carried_by(std::string name, Span span, Context context);

  void add_effect(Effect effect, const Context& context);
  void add_statement(Statement statement);
  void add_event(EventKind kind, std::string detail, Span span, const Context& context);

  // Notes text that did not parse, if it names a program that the rules guard.
  void add_unparsed(Span span, const Context& context);

  // A name for what mktemp and its like make: unknown, but different each time.
  Text fresh_name(Span from);

  Analysis& analysis;
  const Catalog& catalog;
  const World& world;
  const Settings& settings;
  PathJudge& paths;
  Budget budget;
  FileContents files;
  std::set<std::string, std::less<>> scratch_repositories;
  std::map<std::string, Text, std::less<>> git_aliases;  // that `git config` has set, by their keys

 private:
  FrontEnd front_end_;
  int fresh_names_ = 0;
};

}  // namespace guard
