// Paths that code puts together or finds.

#include "base/paths.h"
#include "base/strings.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

}  // namespace

Value as_path(const Value& value) {
  return for_each_combination({value}, [](const Values& settled) {
    if (settled[0].is(Kind::kNull)) return settled[0];
    return Value{.kind = Kind::kPath, .is_glob = settled[0].is_glob, .text = settled[0].as_text()};
  });
}

Value joined_path(const Values& parts, bool restarts_at_root) {
  return for_each_combination(parts, [restarts_at_root](const Values& settled) {
    Value path = Value::of(Text());
    for (const Value& part : settled) {
      if (part.is(Kind::kNull)) return part;
      const Text text = part.as_text();
      if (restarts_at_root && text.view().starts_with('/')) path = Value::of(Text());
      path.text.append(path.text.empty() || path.text.view().ends_with('/') ? "" : "/").append(text);
      path.is_glob |= part.is_glob;
      if (path.text.size() > kMaxCommandBytes) return Value();
    }
    return path;
  });
}

Value parent_of(const Value& path) {
  if (path.is(Kind::kNull)) return path;
  const Text text = path.as_text();
  const std::string_view name = base_name(text.view());
  // The folder of something found lies anywhere at or below where the search began.
  if (name == hole_text(Hole::kEntry)) return path;
  if (!has_only_name_holes(name)) return path.with_text(Text(Hole::kUnknown));
  const std::string_view parent = parent_path(text.view());
  return path.with_text(text.view().starts_with(parent) ? text.substr(0, parent.size()) : Text(parent));
}

Value base_name_of(const Value& path) {
  const Text text = path.as_text();
  const std::string_view name = base_name(text.view());
  if (name != hole_text(Hole::kEntry) && !has_only_name_holes(name)) return some_name();
  return {.kind = Kind::kText, .is_glob = path.is_glob, .text = Text(name, text.origin(0, text.size()))};
}

Value without_suffix(const Value& path) {
  const Text text = path.as_text();
  const size_t dot = text.view().find_last_of("./");
  const bool has_suffix =
      dot != std::string_view::npos && dot > 0 && text.view()[dot] == '.' && text.view()[dot - 1] != '/';
  return path.with_text(text.substr(0, has_suffix ? dot : text.size()));
}

Value found_in(const Value& folder) {
  return folder.with_text(folder.as_text().append("/").append(Text(Hole::kEntry)));
}

Value matches_of(const Value& pattern) {
  Values matches;
  for (const Value& each : pattern.is(Kind::kList) ? pattern.items() : pattern.alternatives()) {
    if (each.is(Kind::kNull)) continue;
    const Text text = each.as_text();
    const size_t deep = text.view().find("**");
    matches.push_back(
        each.with_text(deep == std::string_view::npos ? text : text.substr(0, deep).append(Text(Hole::kEntry))));
    matches.back().is_glob = has_wildcard(matches.back().text.view());
  }
  return Value::list(std::move(matches), true);
}

Value walk_of(const Value& folder) {
  const Value names = Value::list({Value::of(Text(Hole::kEntry))}, true);
  return Value::list({Value::list({found_in(folder), names, names})}, true);
}

Value temp_path(Process& process, const Value& prefix, Span span) {
  return concatenate({prefix, Value::of(process.lowering.fresh_name(span))});
}

Value fixture_named(Process& process, std::string_view name, Span span) {
  if (name != "tmp_path" && name != "tmpdir") return {};
  return as_path(temp_path(process, joined_path({process.temp_folder(), Value::of(Text("pytest-"))}), span));
}

}  // namespace guard::embedded
