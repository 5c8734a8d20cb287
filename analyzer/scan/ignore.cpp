#include "scan/ignore.h"

#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"

namespace guard::scan {
namespace {

// `**` stands for any number of names. Going back only to the last one keeps this from being exponential.
bool parts_match(const std::vector<std::string>& globs, const std::vector<std::string_view>& names) {
  size_t glob = 0;
  std::optional<std::pair<size_t, size_t>> retry;
  for (size_t name = 0; name < names.size();) {
    if (glob < globs.size() && globs[glob] == "**") {
      retry = {++glob, name};
    } else if (glob < globs.size() && glob_matches(globs[glob], names[name])) {
      ++glob;
      ++name;
    } else if (retry) {
      glob = retry->first;
      name = ++retry->second;
    } else {
      return false;
    }
  }
  return glob == globs.size();
}

}  // namespace

void IgnoreRules::add(std::string_view folder, std::string_view patterns) {
  for (std::string_view line : split(without_bom(patterns), "\r\n")) {
    while (line.ends_with(' ') && !line.ends_with("\\ ")) line.remove_suffix(1);
    const bool is_negated = line.starts_with('!');
    const std::string_view glob = line.substr(is_negated ? 1 : 0);
    const std::vector<std::string_view> parts = split(glob, "/");
    if (parts.empty() || line.starts_with('#')) continue;
    Pattern pattern{std::string(folder), {parts.begin(), parts.end()}, is_negated, glob.ends_with('/')};
    if (parts.size() == 1 && !glob.starts_with('/')) pattern.parts.insert(pattern.parts.begin(), "**");
    // At the end it stands for one name or more.
    if (pattern.parts.back() == "**") pattern.parts.emplace_back("*");
    patterns_.push_back(std::move(pattern));
  }
}

bool IgnoreRules::matches(std::string_view path, bool is_folder) const {
  const auto last = std::find_if(patterns_.rbegin(), patterns_.rend(), [&](const Pattern& pattern) {
    return (is_folder || !pattern.is_for_folders) && glob_matches(pattern.parts.back(), base_name(path)) &&
           is_strictly_under(path, pattern.folder) &&
           parts_match(pattern.parts, split(path.substr(pattern.folder.size()), "/"));
  });
  return last != patterns_.rend() && !last->is_negated;
}

bool IgnoreRules::covers(std::string_view file) const {
  for (std::string_view path = file; path.size() > 1; path = parent_path(path)) {
    if (matches(path, path.size() < file.size())) return true;
  }
  return false;
}

}  // namespace guard::scan
