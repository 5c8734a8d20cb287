#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "model/memory_world.h"
#include "policy/decide.h"
#include "report/wording.h"

namespace guard {

using Strings = std::vector<std::string>;

// Judges commands on a made-up machine, which a test may add files to.
class Judging : public ::testing::Test {
 protected:
  Judgment judged(std::string_view command) const { return judge(command, cwd, policy, world); }

  std::string verdict(std::string_view command) const {
    return std::string(name_of(judged(command).decision.verdict()));
  }

  Strings rules(std::string_view command) const {
    Strings ids;
    for (const Finding& finding : judged(command).analysis.findings) ids.emplace_back(finding.rule.id);
    return ids;
  }

  // Each invocation of `program`, as a command line or a call.
  Strings runs(std::string_view command, std::string_view program) const {
    Strings lines;
    for (const Invocation& invocation : judged(command).analysis.invocations) {
      if (invocation.program == program) lines.push_back(describe_invocation(invocation));
    }
    return lines;
  }

  // The user's text under the first finding.
  std::string underlined(std::string_view command) const {
    const Analysis analysis = judged(command).analysis;
    return analysis.findings.empty() ? ""
                                     : std::string(analysis.text_of(analysis.in_original(analysis.findings[0].span)));
  }

  MemoryWorld world;
  Policy policy = default_policy();
  std::string cwd = MemoryWorld::kProject;
};

}  // namespace guard
