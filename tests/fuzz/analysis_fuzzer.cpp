// A command, through the grammar, the analysis, the reports and the redaction.

#include "fuzz.h"
#include "model/memory_world.h"
#include "report/diagnostics.h"
#include "report/tree_dump.h"
#include "report/wording.h"
#include "store/redaction.h"

namespace guard {
namespace {

MemoryWorld make_world() {
  MemoryWorld world;
  world.add_file("x.sh", "#!/bin/sh\n. ./y.sh\nrm -rf \"$1\"\n");
  world.add_file("y.sh", "f() { \"$@\"; }\n./x.sh $X\n", true);
  world.add_file("package.json", R"({"scripts": {"test": "sh x.sh"}})");
  world.add_link("/tmp/link", "/home/dev");
  return world;
}

}  // namespace

void fuzz(std::string_view input) {
  static const MemoryWorld world = make_world();
  static const Policy policy = default_policy();
  const Judgment judgment = judge(input, MemoryWorld::kProject, policy, world);
  const Analysis& analysis = judgment.analysis;
  require_sound(analysis);
  std::string shown = agent_message(judgment);
  if (analysis.invocations.size() < 100) shown += dump_trees(analysis, {}) + render_invocations(analysis, {});
  if (!analysis.findings.empty()) {
    Locator locator(analysis);
    shown += render_finding(locator, analysis.findings[0], judgment.decision.rulings[0], true, {});
  }
  require(shown.find('\033') == std::string::npos, "the command stays text");
  require(redact(input, 100).size() <= 100 + std::string_view("…").size(), "a record is cut to its size");
}

}  // namespace guard
