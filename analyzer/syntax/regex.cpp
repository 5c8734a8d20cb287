#include "syntax/regex.h"

#include <re2/filtered_re2.h>
#include <re2/re2.h>

#include <map>

#include "base/unicode.h"

namespace guard {
namespace {

RE2::Options options() {
  RE2::Options options;
  options.set_log_errors(false);
  options.set_dot_nl(true);
  return options;
}

re2::StringPiece piece(std::string_view text) { return {text.empty() ? "" : text.data(), text.size()}; }

const RE2& compiled(std::string_view pattern) {
  thread_local std::map<std::string, RE2, std::less<>> cache;
  const auto found = cache.find(pattern);
  if (found != cache.end()) return found->second;
  return cache.try_emplace(std::string(pattern), piece(pattern), options()).first->second;
}

}  // namespace

std::optional<std::string> regex_error(std::string_view pattern) {
  const RE2& regex = compiled(pattern);
  return regex.ok() ? std::nullopt : std::optional(regex.error());
}

std::vector<std::string> regex_keywords(std::string_view pattern) {
  re2::FilteredRE2 filter(1);
  int id = 0;
  std::vector<std::string> keywords;
  if (filter.Add(piece(pattern), options(), &id) != RE2::NoError) return keywords;
  filter.Compile(&keywords);
  std::vector<int> candidates;
  filter.AllPotentials({}, &candidates);
  // The filter folds case beyond ASCII, and its users here do not.
  if (!candidates.empty() || !std::all_of(keywords.begin(), keywords.end(), is_ascii)) keywords.clear();
  return keywords;
}

std::optional<std::string_view> regex_search(std::string_view pattern, std::string_view text) {
  const RE2& regex = compiled(pattern);
  re2::StringPiece groups[2];
  const int count = regex.NumberOfCapturingGroups() > 0 ? 2 : 1;
  if (!regex.Match(piece(text), 0, text.size(), RE2::UNANCHORED, groups, count)) return std::nullopt;
  const re2::StringPiece found = groups[count - 1];
  return found.data() == nullptr ? text.substr(0, 0) : std::string_view(found.data(), found.size());
}

}  // namespace guard
