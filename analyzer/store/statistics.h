#pragma once

#include <map>
#include <string>

#include "base/json.h"

namespace guard {

// Sums up history records. docs/schemas/stats.schema.json describes the result.
class Statistics {
 public:
  void add(const Json& record);
  [[nodiscard]] Json summary(size_t top_rules) const;

 private:
  struct Counts {
    size_t stops = 0;
    size_t warnings = 0;
    size_t overrides = 0;
  };
  struct RuleCounts : Counts {
    size_t by_hand = 0;                      // overrides that an allowlist entry would have spared
    std::map<std::string, size_t> commands;  // those among them that history holds exactly
  };

  static Json counts_json(Json json, const Counts& counts);
  [[nodiscard]] Json suggestions() const;

  size_t total_ = 0;
  std::map<std::string, size_t, std::less<>> verdicts_;
  std::map<std::string, size_t, std::less<>> lifts_;
  std::map<std::string, RuleCounts> rules_;
  std::map<std::string, Counts> days_;
};

}  // namespace guard
