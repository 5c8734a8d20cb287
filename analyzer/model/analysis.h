#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "model/effect.h"
#include "model/invocation.h"
#include "model/rule.h"
#include "syntax/tree.h"

namespace guard {

// Text that spans point into. Source 0 is the user's command or file; the others are read or cut out of it.
struct Source {
  enum class Kind : uint8_t {
    kOriginal,  // the user's text, or a script read from disk, byte for byte
    kCode,      // parsed; its text leads back to earlier sources
  };

  [[nodiscard]] std::string_view text_of(const Node& node) const {
    return text.view().substr(node.begin, node.end - node.begin);
  }
  [[nodiscard]] Span span_of(const Node& node) const { return {id, node.begin, node.end}; }

  // The node's bytes, remembering their place.
  [[nodiscard]] Text slice(const Node& node) const { return Text(text_of(node), span_of(node)); }

  uint32_t id = 0;
  Kind kind = Kind::kCode;
  Language language = Language::kBash;
  Text text;
  std::string path;  // of a file
  Span origin;       // what carried or ran it
  Context context;   // in which it first ran
  std::optional<Tree> tree;
};

// One statement of SQL or of a line-based client, in the normal form that docs/rule-format.md describes.
struct Statement {
  std::string dialect;
  std::string text;
  Span span;
  Context context;
};

enum class EventKind : uint8_t {
  kRunsDownload,  // code fetched from the network is run unread
  kUnparsed,      // text that could not be parsed names a guarded program
  kLimit,
  kFailure,  // an internal error
};
template <>
inline constexpr std::string_view kNames<EventKind>[] = {"runs-download", "unparsed", "limit", "failure"};

// Something that lowering ran into. Rules decide what it means, like everything else.
struct Event {
  EventKind kind = EventKind::kLimit;
  std::string detail;
  Span span;
  Context context;
};

struct Finding {
  [[nodiscard]] double confidence() const { return confidence_of(context.guesses); }

  Rule rule;
  Severity severity = Severity::kHigh;
  Span span;
  Context context;
  bool is_unfinished = false;  // it says that the analysis reached a limit, or failed
  int invocation = kNone;
  int script = kNone;        // the source, when the command was written in a script on disk
  std::vector<int> effects;  // those that the rule matched
  std::string detail;        // the target or the cause, where the span does not show it; may be empty
};

// Everything that one command or file would do.
struct Analysis {
  // The same bytes in the user's text, or in the script on disk that holds them.
  [[nodiscard]] Span in_original(Span span) const;

  // The same bytes in source 0 or, for a script on disk, the part of source 0 that runs it.
  [[nodiscard]] Span in_input(Span span) const;

  [[nodiscard]] std::string_view text_of(Span span) const {
    return sources[span.source].text.view().substr(span.begin, span.end - span.begin);
  }

  [[nodiscard]] Span whole_input() const { return {0, 0, static_cast<uint32_t>(sources.front().text.size())}; }

  // From the outermost in.
  [[nodiscard]] std::vector<const Carrier*> carrier_chain(const Context& context) const;

  std::string cwd;
  std::deque<Source> sources;
  std::vector<Carrier> carriers;
  std::deque<Invocation> invocations;
  std::vector<Effect> effects;
  std::vector<Statement> statements;
  std::vector<Event> events;
  std::vector<Finding> findings;  // in the order of the input

  // Where something runs that could not be read: an unknown program, opaque code.
  std::vector<Span> opaque;
};

struct Position {
  size_t line = 1;
  size_t column = 1;  // in characters
};

Position position_in(std::string_view text, size_t offset);

}  // namespace guard
