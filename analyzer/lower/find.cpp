// find's arguments are an expression: start points, then tests and actions.

#include "lower/find.h"

#include "base/strings.h"
#include "lower/described.h"
#include "lower/placeholders.h"

namespace guard {
namespace {

constexpr std::string_view kWithValue =
    "-name -iname -path -ipath -wholename -iwholename -regex -iregex -lname -ilname -type -xtype -size -user -group "
    "-uid -gid -perm -links -inum -samefile -newer -anewer -cnewer -newermt -mtime -atime -ctime -mmin -amin -cmin "
    "-used -fstype -maxdepth -mindepth -regextype -printf -fprint -fprint0 -fls";
constexpr std::string_view kNotFilters =
    "-maxdepth -mindepth -depth -d -xdev -mount -follow -regextype -print -print0 -printf -ls -type -a -and ( ) "
    "-noleaf -daystart -true";

struct Search {
  std::vector<Word> starts;
  std::vector<std::vector<Word>> commands;
  std::string_view name;  // the pattern, when every result must fit one
  std::string_view max_depth;
  std::optional<Span> deletes;
  bool is_filtered = false;
  bool has_alternatives = false;
  bool may_fit_other_names = false;
  bool skips_start = false;
  bool follows_links = false;
  bool has_own_format = false;
  bool runs_in_place = false;
};

Search read_search(std::span<const Word> words) {
  Search search;
  size_t at = 0;
  for (; at < words.size() && is_one_of(words[at].view(), {"-H", "-L", "-P", "-E", "-x", "-s", "--"}); ++at) {
    search.follows_links |= words[at].view() == "-L";
  }
  for (; at < words.size() && !words[at].view().starts_with('-') && !is_one_of(words[at].view(), {"(", "!"}); ++at) {
    search.starts.push_back(words[at]);
  }
  while (at < words.size()) {
    const Word& word = words[at++];
    const std::string_view primary = word.view();
    if (is_one_of(primary, {"-exec", "-execdir", "-ok", "-okdir"})) {
      // An earlier command is a test for what follows it.
      search.is_filtered |= !search.commands.empty();
      std::vector<Word>& command = search.commands.emplace_back();
      for (; at < words.size() && words[at].view() != ";" && !(words[at].view() == "+" && words[at - 1].view() == "{}");
           ++at) {
        command.push_back(words[at]);
      }
      ++at;
      search.runs_in_place |= primary.ends_with("dir");
      continue;
    }
    if (primary == "-delete") {
      search.deletes = word.span;
      search.is_filtered |= !search.commands.empty();
      continue;
    }
    const std::string_view value = has_part(kWithValue, ' ', primary) && at < words.size() ? words[at++].view() : "";
    const bool negates = is_one_of(primary, {"!", "-not"}) && at < words.size();
    search.may_fit_other_names |=
        is_one_of(primary, {"-o", "-or", ","}) || (negates && is_one_of(words[at].view(), {"-name", "("}));
    // A test after the action does not hold it back.
    if (search.deletes || !search.commands.empty()) continue;
    search.is_filtered |= !has_part(kNotFilters, ' ', primary) || (primary == "-type" && value == "l");
    search.has_alternatives |= is_one_of(primary, {"-o", "-or", "!", "-not", ","});
    search.follows_links |= primary == "-follow";
    search.has_own_format |= primary == "-printf" || primary == "-ls";
    search.skips_start |= (primary == "-mindepth" && value != "0") || (primary == "-type" && value != "d");
    if (primary == "-maxdepth") search.max_depth = value;
    if (primary == "-name") search.name = value;
  }
  return search;
}

// The paths that the search finds from one start point.
Word results_under(const Search& search, Word start) {
  if (search.max_depth == "0") return start;
  if (search.follows_links) start.text.append("/").append(Text(Hole::kUnknown));
  if (!search.is_filtered) {
    start.text.append(search.skips_start ? "/*" : "");
    start.is_glob |= search.skips_start;
    return start;
  }
  start.text.append(start.view().ends_with('/') ? "" : "/");
  if (search.max_depth == "1" && !search.has_alternatives) {
    start.text.append(search.name.substr(0, search.name.find_first_of("*?[\\")));
  }
  start.text.append(Text(Hole::kEntry));
  return start;
}

Word any_entry_under(Word start) {
  start.text.append("/").append(Text(Hole::kEntry));
  return start;
}

}  // namespace

std::string_view name_sought_by(const Invocation& find) {
  const Search search = read_search(std::span(find.argv).subspan(1));
  return search.may_fit_other_names || has_hole(search.name) ? "" : search.name;
}

Output Described::follow_find(const Context& context) {
  Search search = read_search(std::span(invocation_.argv).subspan(1));
  if (search.starts.empty()) search.starts.push_back({Text("."), invocation_.span});
  Text printed;
  for (const Word& start : search.starts) {
    const Word found = results_under(search, start);
    // Without a filter it takes all below the start point, though each command sees one entry at a time.
    const bool is_everything = !search.is_filtered && search.max_depth != "0";
    if (search.deletes) {
      add_effect({.reach = is_everything ? Reach::kContents : Reach::kFile}, is_everything ? start : found);
      if (is_everything && search.follows_links) add_effect({.reach = Reach::kTree}, found);
    }
    for (const std::vector<Word>& command : search.commands) {
      Context inner = context;
      if (search.runs_in_place) inner.cwd = path_of(any_entry_under(start));
      Word passed = found;
      if (search.runs_in_place) passed.text = Text(path_of(found), found.span);
      run_command(with_placeholder(command, "{}", passed), inner, environment_);
      if (search.runs_in_place) passed.text = Text(inner.cwd, found.span);
      if (is_everything) {
        run_command(with_placeholder(command, "{}", search.runs_in_place ? passed : any_entry_under(start)), inner,
                    environment_);
      }
    }
    printed.append(is_everything ? any_entry_under(start).text : found.text).append("\n");
  }
  if (search.has_own_format || !search.commands.empty()) return Output::unknown(invocation_.span);
  return {{printed.doubted(Doubt::kSomeLinesOrNone)}};
}

}  // namespace guard
