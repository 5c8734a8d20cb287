#pragma once

#include <map>
#include <optional>
#include <string>

#include "match/path_judge.h"
#include "model/analysis.h"

namespace guard {

inline constexpr size_t kMaxScriptBytes = size_t{1} << 20;

// /dev/null, /dev/stderr and their like, where a write changes no file.
bool is_stream_path(std::string_view path);

// `-` and the paths by which a program reads its standard input.
bool is_stdin_path(std::string_view path);

// What files hold at each point of a command line: what the line wrote, over what is on disk.
// A file on disk is read only once it is run. Until then its content is a hole that remembers the path.
class FileContents {
 public:
  FileContents(Analysis& analysis, const World& world, PathJudge& paths)
      : analysis_(analysis), world_(world), paths_(paths) {}

  // `from` is the word that names the file.
  Text content(std::string_view path, Span from, const Context& context);
  void write(std::string_view path, Text text, const Context& context);
  void append(std::string_view path, const Text& text, Span from, const Context& context);

  [[nodiscard]] bool is_written(std::string_view path, const Context& context) const;

  // The code with the files that it stands for put in: those in the project or in temp, up to the size limit.
  Text with_scripts_read(const Text& code, const Context& context);

  // The start of a file that is run by its path. Nothing for one that we do not follow.
  std::optional<std::string> head(std::string_view path, const Context& context);

  // Reads a file that we follow into a source of its own, and gives its text.
  std::optional<Text> read(const std::string& path, Span from, const Context& context);

 private:
  using Key = std::pair<Place, std::string>;

  struct Written {
    Text text;
    size_t opaque_count = 0;  // how much code that we cannot see into had run by then
  };

  std::optional<std::string> followed_path(std::string_view path, const Context& context);
  [[nodiscard]] int times_running(const std::string& path, Span from) const;

  Analysis& analysis_;
  const World& world_;
  PathJudge& paths_;
  std::map<Key, Written> written_;
  std::map<Span, std::string> unread_;
};

}  // namespace guard
