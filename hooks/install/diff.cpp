#include "hooks/install/diff.h"

#include "base/strings.h"

namespace guard {
namespace {

constexpr size_t kContextLines = 3;

// Each with its line break.
std::vector<std::string_view> whole_lines(const std::optional<std::string>& content) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = content ? std::string_view(*content) : ""; !rest.empty();) {
    lines.push_back(rest.substr(0, std::min(rest.find('\n'), rest.size()) + 1));
    rest.remove_prefix(lines.back().size());
  }
  return lines;
}

std::string marked(char mark, const std::vector<std::string_view>& lines, size_t begin, size_t end) {
  std::string out;
  for (size_t i = begin; i < end; ++i) {
    out += cat(mark, lines[i], lines[i].ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  }
  return out;
}

std::string range(size_t begin, size_t end) { return cat(begin == end ? begin : begin + 1, ',', end - begin); }

}  // namespace

std::string unified_diff(const FileChange& change) {
  const std::vector<std::string_view> before = whole_lines(change.before);
  const std::vector<std::string_view> after = whole_lines(change.after);
  const size_t head = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
  const size_t tail =
      std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first - before.rbegin();
  const size_t first = head - std::min(head, kContextLines);
  const size_t unshown = tail - std::min(tail, kContextLines);
  return cat("--- ", change.before ? change.path : "/dev/null", "\n+++ ", change.after ? change.path : "/dev/null",
             "\n@@ -", range(first, before.size() - unshown), " +", range(first, after.size() - unshown), " @@\n",
             marked(' ', before, first, head), marked('-', before, head, before.size() - tail),
             marked('+', after, head, after.size() - tail),
             marked(' ', before, before.size() - tail, before.size() - unshown));
}

}  // namespace guard
