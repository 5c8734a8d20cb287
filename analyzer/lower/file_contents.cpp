#include "lower/file_contents.h"

#include "base/paths.h"
#include "base/strings.h"

namespace guard {
namespace {

constexpr size_t kHeadBytes = 256;

// A script may call itself with other arguments; beyond that it only repeats.
constexpr int kMaxSelfCalls = 2;

bool is_installed_package(std::string_view path) {
  return contains(path, "/node_modules/") || contains(path, "/site-packages/");
}

}  // namespace

bool is_stream_path(std::string_view path) {
  return is_one_of(path, {"-", "/dev/null", "/dev/stdout", "/dev/stderr", "/dev/stdin", "/dev/tty"}) ||
         path.starts_with("/dev/fd/");
}

bool is_stdin_path(std::string_view path) {
  return is_one_of(path, {"-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"});
}

Text FileContents::content(std::string_view path, Span from, const Context& context) {
  const auto written = written_.find({context.place, normalize_path(path)});
  if (written != written_.end()) {
    const auto& [text, opaque_count] = written->second;
    if (opaque_count == analysis_.opaque.size()) return text;
    // Code that has run since may have changed the file, or filled it.
    return text.empty() ? Text(Hole::kUnknown).append("\n") : text.doubted();
  }
  if (context.place == Place::kLocal && !from.empty()) unread_[analysis_.in_original(from)] = path;
  return Text(Hole::kUnknown, from).append("\n");
}

void FileContents::write(std::string_view path, Text text, const Context& context) {
  const auto [entry, is_new] = written_.try_emplace({context.place, normalize_path(path)});
  // After a write that may not happen, or that is one of several possible ones, the file holds either text.
  const bool may_keep = context.is_conditional || context.guesses.has(Guess::kPossibleValue);
  if (!is_new && may_keep && entry->second.text != text) {
    entry->second.text.append("\n").append(text.doubted(Doubt::kSomeLines));
  } else {
    entry->second = {std::move(text), analysis_.opaque.size()};
  }
}

void FileContents::append(std::string_view path, const Text& text, Span from, const Context& context) {
  if (!is_written(path, context)) {
    const bool exists = context.place != Place::kLocal || world_.kind(std::string(path)) != FileKind::kMissing;
    write(path, exists ? content(path, from, context) : Text(), context);
  }
  Text& whole = written_[{context.place, normalize_path(path)}].text;
  if (context.guesses.has(Guess::kPossibleValue)) {
    // The other values that it may have come next, and must not run together with it.
    whole.append(text.doubted(Doubt::kSomeLines)).append(text.view().ends_with('\n') ? "" : "\n");
  } else {
    whole.append(context.is_conditional ? text.doubted() : text);
  }
}

bool FileContents::is_written(std::string_view path, const Context& context) const {
  return written_.contains({context.place, normalize_path(path)});
}

Text FileContents::with_scripts_read(const Text& code, const Context& context) {
  if (unread_.empty()) return code;
  Text whole;
  size_t copied = 0;
  for (size_t at = 0; (at = code.view().find(hole_text(Hole::kUnknown), at)) != std::string::npos; at += kHoleSize) {
    const Span from = code.origin(at, at + kHoleSize);
    if (from.empty() || (at > 0 && code.view()[at - 1] != '\n')) continue;
    const auto unread = unread_.find(analysis_.in_original(from));
    if (unread == unread_.end()) continue;
    Context here = context;
    here.place = Place::kLocal;
    if (const std::optional<Text> script = read(unread->second, from, here)) {
      whole.append(code.substr(copied, at - copied)).append(*script);
      copied = at + kHoleSize;
    }
  }
  return whole.append(code.substr(copied));
}

std::optional<std::string> FileContents::head(std::string_view path, const Context& context) {
  const auto written = written_.find({context.place, normalize_path(path)});
  if (written != written_.end()) return with_scripts_read(written->second.text, context).str().substr(0, kHeadBytes);
  const std::optional<std::string> real = followed_path(path, context);
  return real ? world_.read(*real, kHeadBytes) : std::nullopt;
}

std::optional<Text> FileContents::read(const std::string& path, Span from, const Context& context) {
  const std::optional<std::string> real = followed_path(path, context);
  if (!real || times_running(*real, from) >= kMaxSelfCalls) return std::nullopt;
  const std::optional<std::string> bytes = world_.read(*real, kMaxScriptBytes + 1);
  if (!bytes || contains(std::string_view(*bytes).substr(0, kHeadBytes), '\0')) return std::nullopt;

  Source& source = analysis_.sources.emplace_back();
  source.id = analysis_.sources.size() - 1;
  source.kind = Source::Kind::kOriginal;
  source.text = Text(*bytes);
  source.path = *real;
  source.origin = from;
  if (bytes->size() <= kMaxScriptBytes) return Text::of_source(*bytes, source.id);
  analysis_.events.push_back(
      {EventKind::kLimit, cat("the script is larger than ", kMaxScriptBytes, " bytes"), {source.id, 0, 1}, context});
  return std::nullopt;
}

std::optional<std::string> FileContents::followed_path(std::string_view path, const Context& context) {
  if (context.place != Place::kLocal || !path.starts_with('/') || has_hole(path) ||
      world_.kind(std::string(path)) != FileKind::kFile) {
    return std::nullopt;
  }
  std::optional<std::string> real = world_.resolve(path);
  return real && paths_.is_in_project_or_temp(*real) && !is_installed_package(*real) ? real : std::nullopt;
}

int FileContents::times_running(const std::string& path, Span from) const {
  int count = 0;
  for (from = analysis_.in_original(from); from.source != 0;) {
    const Source& script = analysis_.sources[from.source];
    count += script.path == path ? 1 : 0;
    from = analysis_.in_original(script.origin);
  }
  return count;
}

}  // namespace guard
