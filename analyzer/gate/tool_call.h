#pragma once

#include <optional>
#include <string>
#include <vector>

#include "syntax/language.h"

namespace guard {

// What an agent's write, edit or patch tool is about to do to one file.
struct FileWrite {
  std::string path;                    // absolute
  std::optional<std::string> content;  // the whole file afterwards, when that can be worked out
  bool deletes = false;
};

// A tool call, whichever agent's payload it came in.
struct ToolCall {
  [[nodiscard]] const std::string& start() const { return directory.empty() ? cwd : directory; }

  std::string agent;
  std::string cwd;        // the session's, which chooses the project and its policy
  std::string directory;  // where the command starts, when the call names a folder of its own
  std::optional<std::string> command;
  Language language = Language::kBash;
  std::vector<FileWrite> writes;
  std::string edits;             // the file tool's arguments, when they leave some content unknown
  bool hides_directory = false;  // the call may have a folder of its own, which the host does not pass on
  bool can_ask = false;          // the host, in its present mode, will prompt a human
  std::string id;                // only from a host that may put one call to the hook several times
};

}  // namespace guard
