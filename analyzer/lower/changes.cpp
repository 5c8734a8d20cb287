// Turns what a description says a program does to paths into effects.

#include "base/paths.h"
#include "base/strings.h"
#include "lower/described.h"
#include "match/arguments.h"

namespace guard {
namespace {

using compiled::ChangeKind;

// Where the path starts in `host:path`, or 0 for a local one.
size_t remote_path_offset(std::string_view word) {
  const size_t colon = word.find(':');
  return colon != std::string_view::npos && colon > 0 && colon < word.find('/') ? colon + 1 : 0;
}

}  // namespace

void Described::add_changes(const compiled::Change& change) {
  if (!holds(change.when())) return;
  const std::string_view recursive = view(change.recursive());
  const bool is_recursive = !recursive.empty() && has_option(invocation_.arguments, recursive);
  const Reach reach = is_recursive ? Reach::kTree : static_cast<Reach>(change.reach());
  const std::vector<Word> words = select(change.selector());
  if (change.kind() == ChangeKind::Move || change.kind() == ChangeKind::Copy || change.kind() == ChangeKind::Link) {
    return add_transfers(change, words, reach);
  }

  if (change.kind() == ChangeKind::NewRepository) {
    for (const Word& folder : words) {
      if (!lowering_.paths.classify(folder, invocation_.context).has(PathClass::kTemp)) continue;
      lowering_.scratch_repositories.insert(normalize_path(path_of(folder)));
    }
    return;
  }

  const std::vector<Word> content = select(change.content());
  for (const Word& word : words) {
    Effect effect{.kind = static_cast<EffectKind>(change.kind()), .reach = reach};
    if (effect.kind == EffectKind::kOverwrite) {
      const Text text = content.empty() ? Text(Hole::kUnknown) : content.front().text;
      if (text.is_known()) effect.content = text.str();
      lowering_.files.write(path_of(word), text, invocation_.context);
    } else if (effect.kind == EffectKind::kModify && !content.empty()) {
      lowering_.files.append(path_of(word), content.front().text, word.span, invocation_.context);
    }
    add_effect(std::move(effect), word, change.has_remote_paths());
  }
}

void Described::add_transfers(const compiled::Change& change, const std::vector<Word>& sources, Reach reach) {
  std::vector<Word> destination = select(change.into());
  bool is_folder = !destination.empty();
  if (!is_folder) destination = select(change.to());
  if (!is_folder && !destination.empty()) {
    const Word& word = destination.back();
    is_folder =
        sources.size() > 1 || word.view().ends_with('/') || is_one_of(base_name(word.view()), {".", ".."}) ||
        (invocation_.context.place == Place::kLocal && lowering_.world.kind(path_of(word)) == FileKind::kDirectory);
  }

  const std::vector<Word> given_content = select(change.content());
  for (const Word& source : sources) {
    if (change.kind() == ChangeKind::Move) {
      add_effect({.kind = EffectKind::kMove, .reach = Reach::kTree}, source, change.has_remote_paths());
    }
    if (destination.empty()) continue;
    Word target = destination.back();
    if (is_folder) {
      target.text.append("/").append(base_name(source.view()));
      target.is_glob |= source.is_glob;
    }
    // A link replaces nothing unless it is forced, which its description says.
    Effect effect{.kind = change.kind() == ChangeKind::Link ? EffectKind::kModify : EffectKind::kOverwrite,
                  .reach = reach == Reach::kFile ? reach : Reach::kSelection};
    if (change.kind() != ChangeKind::Copy) effect.brought_from = path_of(source);
    const Text content = given_content.empty() ? content_of(source) : given_content.front().text;
    if (content.is_known()) effect.content = content.str();
    lowering_.files.write(path_of(target), content, invocation_.context);
    add_effect(std::move(effect), target, change.has_remote_paths());
  }
}

void Described::add_effect(Effect effect, const Word& word, bool may_be_remote) {
  if (word.text.empty() || is_stream_path(word.view())) return;
  effect.is_glob = word.is_glob;
  effect.span = word.span;
  effect.invocation = index_;
  effect.path = path_of(word);
  const size_t offset = may_be_remote ? remote_path_offset(word.view()) : 0;
  if (offset == 0) return lowering_.add_effect(std::move(effect), invocation_.context);

  Context remote = invocation_.context;
  remote.place = Place::kRemote;
  std::string_view path = word.view().substr(offset);
  if (path == "~" || path.starts_with("~/")) path.remove_prefix(std::min<size_t>(2, path.size()));
  effect.path = join_path(StartingEnvironment().lookup("HOME").front().view(), path);
  effect.is_glob = has_wildcard(path);
  lowering_.add_effect(std::move(effect), remote);
}

}  // namespace guard
