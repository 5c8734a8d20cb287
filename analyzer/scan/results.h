#pragma once

#include <string>
#include <vector>

#include "model/analysis.h"

namespace guard::scan {

// A finding that has outlived its analysis and its file's content.
struct Hit {
  Rule rule;
  Severity severity = Severity::kHigh;
  double confidence = 1;
  Position start;
  Position end;             // one past the last character
  std::string text;         // what matched, cut short when it is long
  std::string before;       // the end of what stands before it on its line
  std::string after;        // the start of what follows it on its last line
  std::string via;          // the carriers; may be empty
  std::string detail;       // the target or the cause; may be empty
  std::string fingerprint;  // the same wherever in its file the command moves
};

// Why a file, or a part of one, was not scanned.
struct Problem {
  std::string message;
  size_t line = 0;  // 0 for the whole file
  bool is_unreadable = false;
};

struct FileResult {
  std::string path;          // as the user would type it
  std::string project_path;  // from the project's root, or absolute
  std::string_view format;   // empty when the file was not scanned
  std::vector<Hit> hits;     // in the order of the file
  std::vector<Problem> problems;
  size_t silenced = 0;  // by a comment or the policy
};

struct Report {
  [[nodiscard]] bool fails(const Hit& hit) const { return hit.severity >= fail_on; }

  Severity fail_on = Severity::kCritical;
  std::vector<FileResult> files;  // those with something to say, by path
  size_t scanned = 0;
  size_t skipped = 0;
  size_t findings = 0;
  size_t failing = 0;
  size_t problems = 0;
  size_t silenced = 0;
  size_t in_baseline = 0;
  bool has_unreadable = false;
};

}  // namespace guard::scan
