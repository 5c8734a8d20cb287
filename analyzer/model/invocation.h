#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/confidence.h"
#include "model/text.h"
#include "syntax/language.h"

namespace guard {

namespace compiled {
struct Program;
}

inline constexpr int kNone = -1;

// One argument as the program receives it.
struct Word {
  [[nodiscard]] std::string_view view() const { return text.view(); }

  Text text;
  Span span;
  bool is_glob = false;  // the shell replaces it with the names that it matches
  // A call's list argument is flattened to words that share one position.
  int position = kNone;
  bool is_in_list = false;
};

struct Assignment {
  std::string name;
  Text value;
};

struct Redirection {
  int descriptor = 1;
  std::string_view operation;  // as written: `>`, `>>`, `<`, `<<`, ...
  Word target;                 // for a heredoc or a here-string, the text
};

// What a program can read from its standard input.
struct Stream {
  Text text;                           // with holes for what is not known
  std::string file;                    // the absolute path, when it is redirected from one
  std::vector<std::string> producers;  // the nearest programs before it in a pipeline
};

enum class Place : uint8_t {
  kLocal,
  kRemote,
  kContainer,
  kDisposable,  // an image build or a CI runner, whose files are there to be thrown away
};
template <>
inline constexpr std::string_view kNames<Place>[] = {"local", "remote", "container", "disposable"};

// Something that runs a command on another's behalf: a wrapper, `bash -c`, a function, a trap.
struct Carrier {
  std::string name;
  Span span;
  int parent = kNone;
};

// What a command inherits from everything that led to it.
struct Context {
  std::string cwd;                      // absolute, or starting with a hole
  std::shared_ptr<const Stream> input;  // null when nothing is piped or redirected in
  int carrier = kNone;                  // the innermost, in Analysis::carriers
  int layers = 0;                       // of carried code
  Flags<Guess> guesses;
  Place place = Place::kLocal;
  bool is_elevated = false;      // behind sudo or its like
  bool is_conditional = false;   // it runs only on some paths
  bool follows_failure = false;  // one of its values is empty only because something before it failed
};

struct Option {
  std::string name;            // as written, without its value; `--name` for a call's keyword argument
  std::string_view spellings;  // all that the description gives, separated by spaces; empty if it has none
  std::optional<Word> value;
  bool is_global = false;  // it belongs to the program, in one whose subcommands do not take such options
};

struct Operand {
  uint32_t index = 0;  // in argv
  bool follows_dashes = false;
  bool may_be_value = false;  // it follows an option that is not described
};

// An argv, read the way its program reads it.
struct Arguments {
  std::vector<Option> options;
  std::vector<Operand> operands;                       // subcommand words included
  std::vector<const compiled::Program*> descriptions;  // the program's, then each subcommand's
  size_t subcommand_end = 0;                           // the operands up to here name described subcommands
};

struct HttpRequest {
  std::string method;  // upper case
  std::string host;    // lower case, with the port if one is given
  std::string path;    // from the first slash, with the query
  std::string body;
};

// A command that would run, or a resolved call in Python or JavaScript.
struct Invocation {
  Language language = Language::kBash;
  std::string program;  // without its folder and under its main name; for a call, the full name: `shutil.rmtree`
  std::vector<Word> argv;
  std::vector<Assignment> assignments;
  std::vector<Redirection> redirections;
  Context context;
  Span span;

  // Filled in by lowering, except for a call's keyword arguments, which its front end puts in the options.
  Arguments arguments;
  std::vector<HttpRequest> requests;
  std::vector<std::string> environment;  // NAME=value, for all that the command line has set for it
  bool is_dry_run = false;
  bool is_in_scratch_repository = false;  // one that this command line made under a temp root
};

}  // namespace guard
