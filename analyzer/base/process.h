#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace guard {

struct ProcessRequest {
  std::vector<std::string> argv;         // the program is looked up on PATH
  std::string directory;                 // empty: ours
  std::vector<std::string> environment;  // NAME=value adds to ours; a bare NAME takes one away
  std::string input;
  std::chrono::milliseconds timeout{0};   // zero: none. When it passes, the whole process group is killed
  size_t output_limit = size_t{1} << 30;  // per stream; the rest is dropped
  int descriptor_3 = -1;                  // one of ours, for the program to have under that number
};

struct ProcessResult {
  int status = 0;  // the exit code; 127 when the program is missing, 128 + N after signal N
  bool timed_out = false;
  std::string output;
  std::string errors;
};

// Runs a program to its end, without a shell. The analysis never calls this.
ProcessResult run_process(const ProcessRequest& request);

}  // namespace guard
