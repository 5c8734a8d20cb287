// Redirections give a command its input, and turn its output into effects on files.

#include "base/strings.h"
#include "match/path_patterns.h"
#include "shell/interpreter.h"

namespace guard::shell {
namespace {

constexpr int kOtherDescriptor = 10;

Redirection read_redirection(const Source& source, const Node& node, Expansion& expansion) {
  Redirection redirection{.target = {.span = source.span_of(node)}};
  const Node* target = nullptr;
  for (const Node& child : node.children()) {
    if (!child.is_named && redirection.operation.empty()) redirection.operation = child.kind;
    if (child.is_named && !redirection.operation.empty() && target == nullptr) target = &child;
  }
  const Node* descriptor = node.child_in("descriptor");
  redirection.descriptor = descriptor != nullptr
                               ? static_cast<int>(parse_integer(source.text_of(*descriptor)).value_or(kOtherDescriptor))
                           : redirection.operation.starts_with('<') ? 0
                                                                    : 1;
  if (node.kind == "heredoc_redirect") {
    redirection.target.text = expansion.heredoc_text(node);
  } else if (node.kind == "herestring_redirect") {
    redirection.target.text = expansion.text_of(target).append("\n");
  } else if (target != nullptr) {
    std::vector<Word> words;
    expansion.add_words(*target, words);
    if (words.size() == 1) redirection.target = std::move(words.front());
  }
  return redirection;
}

bool names_file(const Redirection& redirection) {
  const std::string_view target = redirection.target.view();
  if (redirection.operation.starts_with("<<") || target.empty()) return false;
  if (redirection.operation.ends_with('&')) return target != "-" && !parse_integer(target) && !has_hole(target);
  return !is_stream_path(target) || target.starts_with("/dev/fd/");
}

bool is_bare_exec(const Source& source, const Node& command) {
  const Node* name = command.child_in("name");
  return name != nullptr && source.text_of(*name) == "exec" && command.child_in("argument") == nullptr;
}

bool takes_output(const Redirection& redirection) {
  return redirection.descriptor == 1 && !is_one_of(redirection.target.view(), {"1", "/dev/stdout"});
}

}  // namespace

Flow Interpreter::with_redirections(const Node& node, Expansion& expansion, const std::function<Flow()>& body) {
  std::vector<Redirection> redirections;
  std::vector<std::string> paths;
  for (const Node& child : node.children()) {
    if (child.field != "redirect") continue;
    const Redirection& redirection = redirections.emplace_back(read_redirection(*source_, child, expansion));
    const std::string_view target = redirection.target.view();
    paths.push_back(
        !names_file(redirection) ? "" : absolute_path(target.starts_with('/') ? "" : expansion.read_cwd(), target));
  }
  if (expansion.has_exited) {
    exit_with({.failed = expansion.state});
    return {};
  }
  const Scoped current(redirections_, redirections);
  if (redirections.empty() && expansion.readers.empty()) return body();

  // A bare `exec` redirects the shell itself.
  std::optional<Scoped<std::shared_ptr<const Stream>>> input;
  if (!is_bare_exec(*source_, node)) input.emplace(context_.input, context_.input);
  size_t output = redirections.size();
  for (size_t i = 0; i < redirections.size(); ++i) {
    if (redirections[i].operation.starts_with('<')) read_from(redirections[i], paths[i]);
    if (takes_output(redirections[i])) output = i;
  }
  const size_t first_invocation = lowering.analysis.invocations.size();
  const State before = expansion.state;
  Text printed;
  Flow flow;
  if (output < redirections.size() && !paths[output].empty()) {
    flow = capturing(
        before,
        [&](const State& start) {
          expansion.state = start;
          return body();
        },
        printed);
  } else {
    const Scoped captured(is_captured_, is_captured_ && output == redirections.size());
    flow = body();
  }

  // An effect belongs to an invocation, so a compound command's redirections get one of their own.
  const auto& invocations = lowering.analysis.invocations;
  int owner = first_invocation < invocations.size() && invocations[first_invocation].span == source_->span_of(node)
                  ? static_cast<int>(first_invocation)
                  : kNone;
  for (size_t i = 0; i < redirections.size(); ++i) {
    if (paths[i].empty() || redirections[i].operation == "<") continue;
    if (owner == kNone) {
      Command bare{.expansion = expansion, .span = source_->span_of(node)};
      owner = lowering.record(invocation_of(bare, false));
    }
    const Scoped conditional(context_.is_conditional, context_.is_conditional || expansion.has_guessed);
    write_to(redirections[i], paths[i], i == output ? printed : Text(Hole::kUnknown), owner);
  }
  for (const auto& [reader, path] : std::exchange(expansion.readers, {})) {
    const Scoped piped(context_.input, std::make_shared<Stream>(Stream{lowering.files.content(path, {}, context_)}));
    substitute(*reader, false, before);
  }
  // Opening a file may fail, whatever the command does.
  if (std::any_of(paths.begin(), paths.end(), [](auto& path) { return !path.empty(); }))
    store.merge_into(flow.failed, flow.ok);
  return flow;
}

void Interpreter::read_from(const Redirection& redirection, const std::string& path) {
  Stream stream{.file = path};
  if (redirection.operation.starts_with("<<")) {
    stream.text = redirection.target.text;
  } else if (redirection.operation == "<&") {
    if (redirection.target.view() == "0") return;
    stream.text = lowering.files.content(cat("/dev/fd/", redirection.target.view()), {}, context_);
  } else if (!path.empty()) {
    stream.text = lowering.files.content(path, redirection.target.span, context_);
  } else if (redirection.target.view() == "/dev/stdin") {
    return;
  }
  if (redirection.descriptor == 0) {
    context_.input = std::make_shared<Stream>(std::move(stream));
  } else {
    lowering.files.write(cat("/dev/fd/", redirection.descriptor), stream.text, {.place = context_.place});
  }
}

void Interpreter::write_to(const Redirection& redirection, const std::string& path, const Text& text, int invocation) {
  const bool keeps_content = redirection.operation.ends_with(">>") || redirection.operation == "<>";
  if (keeps_content) {
    lowering.files.append(path, text, redirection.target.span, context_);
  } else {
    lowering.files.write(path, text, context_);
  }
  if (is_stream_path(path)) return;
  lowering.add_effect({.kind = keeps_content ? EffectKind::kModify : EffectKind::kOverwrite,
                       .path = path,
                       .is_glob = redirection.target.is_glob,
                       .span = redirection.target.span,
                       .invocation = invocation,
                       .content = !keeps_content && text.is_known() ? std::optional(text.str()) : std::nullopt},
                      context_);
}

}  // namespace guard::shell
