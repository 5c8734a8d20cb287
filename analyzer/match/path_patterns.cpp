#include "match/path_patterns.h"

#include <climits>

#include "base/paths.h"
#include "base/strings.h"

namespace guard {
namespace {

constexpr std::string_view kSystemFolders =
    "/bin /boot /dev /etc /lib /lib32 /lib64 /media /mnt /nix /opt /proc /run /sbin /snap /srv /sys /usr /var "
    "/usr/bin /usr/include /usr/lib /usr/lib64 /usr/libexec /usr/local /usr/sbin /usr/share /usr/local/bin "
    "/usr/local/lib /var/lib /var/log /mnt/c /mnt/c/Windows /nix/store /opt/homebrew /Applications /Library /System "
    "/Volumes /private/etc /private/var";
constexpr std::string_view kSystemTrees =
    "/bin /boot /etc /lib /lib32 /lib64 /sbin /sys /usr /var /Library /System /private/etc /private/var";
constexpr std::string_view kHomeParents = "/home /Users /var/home /mnt/c/Users";
constexpr std::string_view kDisks =
    "sd* hd* vd* xvd* nvme* mmcblk* md* dm-* loop* nbd* rbd* zd* ada* da[0-9]* disk* rdisk* mapper/* mem kmem root";
constexpr std::string_view kDeviceFolders = "fd pts shm tcp udp mqueue bus input snd dri net serial hugepages";
constexpr std::string_view kGitData = "objects refs logs packed-refs reftable HEAD index";

bool is_home(std::string_view path, bool is_glob) {
  return may_cover(path, "/root", is_glob) || any_part(kHomeParents, ' ', [&](std::string_view parent) {
           return parent_path(path) == parent ||
                  (may_cover(path, parent, is_glob) && may_be_within(path, parent, is_glob));
         });
}

bool is_device(std::string_view path) {
  if (!is_strictly_under(path, "/dev")) return false;
  const std::string_view name = path.substr(5);
  if (contains(name, '/')) return !has_part(kDeviceFolders, ' ', name.substr(0, name.find('/')));
  return find_hole(name) == 0 || any_part(kDisks, ' ', [&](std::string_view disk) { return glob_matches(disk, name); });
}

bool is_git_data(std::string_view path, bool is_glob) {
  const size_t at = path.rfind("/.git/");
  if (at == std::string_view::npos || path.ends_with(".lock")) return false;
  const std::string_view inside = path.substr(at + 6);
  const std::string_view first = inside.substr(0, inside.find('/'));
  return any_part(kGitData, ' ', [&](std::string_view name) { return may_be_name(first, name, is_glob); });
}

// Takes the next name off the front of a path.
std::string_view pop_name(std::string_view& path) {
  path.remove_prefix(path.starts_with('/') ? 1 : 0);
  const std::string_view name = path.substr(0, path.find('/'));
  path.remove_prefix(name.size());
  return name;
}

}  // namespace

std::string absolute_path(std::string_view cwd, std::string_view word) {
  const bool is_relative_hole = word.starts_with(hole_text(Hole::kName)) || word.starts_with(hole_text(Hole::kEntry));
  return find_hole(word) == 0 && !is_relative_hole ? std::string(word) : join_path(cwd, word);
}

std::string changed_directory(std::string_view cwd, std::string_view word) {
  const std::string_view unknown = hole_text(Hole::kUnknown);
  const std::string joined = replace_all(absolute_path(cwd, word), hole_text(Hole::kUnset), unknown);
  std::string path = normalize_path(joined);
  // `..` after an unknown part leads nowhere known.
  if ((!path.starts_with('/') && find_hole(path) != 0) || path.size() > PATH_MAX) return std::string(unknown);
  return contains(joined, unknown) && !contains(path, unknown) ? join_path(path, cat("./", unknown)) : path;
}

bool may_lead_anywhere(std::string_view path) {
  const auto has = [path](Hole hole) { return contains(path, hole_text(hole)); };
  return has(Hole::kUnknown) || has(Hole::kUnset) || has(Hole::kDownload);
}

bool may_be_name(std::string_view pattern, std::string_view name, bool is_glob) {
  if (pattern == name) return true;
  return is_glob && name.starts_with('.') == pattern.starts_with('.') && glob_matches(pattern, name);
}

bool may_cover(std::string_view path, std::string_view target, bool is_glob) {
  if (!is_glob || !path.starts_with('/')) return is_at_or_under(target, path);
  while (path.size() > 1) {
    if (target.size() <= 1 || !may_be_name(pop_name(path), pop_name(target), true)) return false;
  }
  return true;
}

bool may_be_within(std::string_view path, std::string_view pattern, bool is_glob) {
  if (!path.starts_with('/')) return false;
  // Where to go on when the last `**` has to take one more name.
  std::optional<std::pair<std::string_view, std::string_view>> retry;
  while (pattern.size() > 1) {
    const std::string_view wanted = pop_name(pattern);
    if (wanted == "**") {
      retry = {path, pattern};
      continue;
    }
    if (path.size() <= 1) return false;
    const std::string_view name = pop_name(path);
    if (may_be_name(name, wanted, is_glob) || glob_matches(wanted, name)) continue;
    if (!retry) return false;
    pop_name(retry->first);
    std::tie(path, pattern) = *retry;
  }
  return true;
}

bool is_run_from_own_folder(std::string_view program) {
  return contains(program, '/') && find_hole(program) != 0 && !parent_path(program).ends_with("bin");
}

bool is_bare_glob(std::string_view name) {
  for (const std::string_view no_dot : {"[!.]", "[^.]"}) {
    if (name.starts_with('.') && name.substr(1).starts_with(no_dot)) name.remove_prefix(1 + no_dot.size());
  }
  return name.starts_with("!(") || (contains(name, '*') && name.find_first_not_of("*?.") == std::string_view::npos);
}

Text as_item(const Word& word) {
  if (!word.is_glob) return word.text;
  const std::string_view text = word.view();
  const size_t first = text.find_first_of("*?[(");
  const size_t last = text.find_last_of("*?])");
  if (first == std::string_view::npos || last == std::string_view::npos || last < first) return word.text;
  const bool is_narrow = !is_bare_glob(base_name(text)) && !text.starts_with('/') && !contains(text, "..");
  return word.text.substr(0, first)
      .append(Text(is_narrow ? Hole::kName : Hole::kEntry, word.span))
      .append(word.text.substr(last + 1));
}

Flags<PathClass> standard_classes(std::string_view path, bool is_glob) {
  Flags<PathClass> classes;
  if (base_name(path) == ".git") classes.add(PathClass::kRepository);
  if (is_git_data(path, is_glob)) classes.add(PathClass::kGitData);
  if (!path.starts_with('/')) return classes;
  if (path == "/") return {PathClass::kRoot};
  if (is_home(path, is_glob)) classes.add(PathClass::kHome);
  if (any_part(kSystemFolders, ' ', [&](std::string_view folder) { return may_cover(path, folder, is_glob); })) {
    classes.add(PathClass::kSystem);
  }
  if (any_part(kSystemTrees, ' ', [&](std::string_view folder) { return is_strictly_under(path, folder); })) {
    classes.add(PathClass::kUnderSystem);
  }
  if (is_device(path)) classes.add(PathClass::kDevice);
  return classes;
}

}  // namespace guard
