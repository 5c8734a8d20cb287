#include "match/arguments.h"

#include "base/strings.h"
#include "catalog/compiled.h"

namespace guard {
namespace {

using compiled::Arity;

struct OptionSpec {
  explicit OptionSpec(std::string_view encoded)
      : arity(static_cast<Arity>(encoded.front() - '0')), spellings(encoded.substr(2, encoded.size() - 3)) {}

  Arity arity;
  std::string_view spellings;
};

// `-force` and `--force` are one name, since programs differ on the dashes of a long option.
bool is_same_name(std::string_view a, std::string_view b) {
  if (a.size() > b.size()) std::swap(a, b);
  return a == b || (a.size() > 2 && b.starts_with("--") && b.substr(1) == a);
}

bool is_alphanumeric(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char c) { return std::isalnum(c) != 0; });
}

Word tail_of(const Word& word, size_t offset) {
  return {.text = word.text.substr(offset), .span = word.span, .is_glob = word.is_glob};
}

class Reader {
 public:
  Reader(Invocation& invocation, const compiled::Program* description)
      : argv_(invocation.argv), arguments_(invocation.arguments) {
    if (description == nullptr) return;
    arguments_.descriptions.push_back(description);
    is_before_subcommand_ = description->has_global_options();
    has_word_options_ = description->syntax() == compiled::Syntax::Words;
    has_abbreviations_ = description->has_abbreviations();
  }

  void read() {
    for (next_ = 1; next_ < argv_.size();) {
      const Word& word = argv_[next_++];
      const bool may_be_value = std::exchange(awaits_value_, false);
      if (options_ended_ || !looks_like_option(word.view())) {
        read_operand(word, may_be_value);
      } else if (word.view() == "--") {
        options_ended_ = follows_dashes_ = true;
      } else if (has_word_options_ || word.view().starts_with("--") || find(word.view())) {
        read_long(word);
      } else {
        read_cluster(word);
      }
    }
  }

 private:
  // The innermost description wins.
  template <typename Visit>
  void for_each_spec(Visit visit) const {
    const auto& levels = arguments_.descriptions;
    for (auto level = levels.rbegin(); level != levels.rend(); ++level) {
      if ((*level)->has_global_options() && !is_before_subcommand_) continue;
      if (any_in((*level)->options(), [&](auto* encoded) { return visit(OptionSpec(view(encoded))); })) return;
    }
  }

  [[nodiscard]] std::optional<OptionSpec> find(std::string_view name) const {
    std::optional<OptionSpec> found;
    const auto fits = [&](std::string_view spelling) {
      return has_word_options_ ? is_same_name(spelling, name) : spelling == name;
    };
    for_each_spec([&](const OptionSpec& spec) {
      if (any_part(spec.spellings, ' ', fits)) found = spec;
      return found.has_value();
    });
    return found;
  }

  [[nodiscard]] std::optional<OptionSpec> find_by_prefix(std::string_view prefix) const {
    std::optional<OptionSpec> found;
    int count = 0;
    for_each_spec([&](const OptionSpec& spec) {
      if (any_part(spec.spellings, ' ', [&](std::string_view spelling) { return spelling.starts_with(prefix); })) {
        found = spec;
        ++count;
      }
      return false;
    });
    return count == 1 ? found : std::nullopt;
  }

  [[nodiscard]] bool looks_like_option(std::string_view word) const {
    if (word.starts_with('+')) return find(word.substr(0, 2)).has_value();
    return word.starts_with('-') && (word.size() > 1 || find(word));
  }

  void add(std::string_view name, const std::optional<OptionSpec>& spec, std::optional<Word> value) {
    const Arity arity = spec ? spec->arity : Arity::None;
    if (!value && (arity == Arity::Required || arity == Arity::Final) && next_ < argv_.size()) value = argv_[next_++];
    if (arity == Arity::Final) options_ended_ = follows_dashes_ = true;
    awaits_value_ = !spec && !value;
    arguments_.options.push_back(
        {std::string(name), spec ? spec->spellings : "", std::move(value), is_before_subcommand_});
  }

  void read_long(const Word& word) {
    const size_t equals = word.view().find('=');
    const std::string_view name = word.view().substr(0, equals);
    std::optional<OptionSpec> spec = find(name);
    if (!spec && has_abbreviations_ && name.size() > 2) spec = find_by_prefix(name);
    const bool negates = !spec && name.starts_with("--no-");
    if (negates && arguments_.options.size() < kMaxNegated) {
      const std::string positive = cat("--", name.substr(5));
      std::erase_if(arguments_.options, [&](const Option& option) { return is_named(option, positive); });
    }
    std::optional<Word> value;
    if (equals != std::string_view::npos) {
      value = tail_of(word, equals + 1);
    } else if (!spec && !negates && next_ < argv_.size() && !looks_like_option(argv_[next_].view()) && find("--*")) {
      value = argv_[next_++];
    }
    add(name, spec, std::move(value));
    awaits_value_ &= !negates;
  }

  void read_cluster(const Word& word) {
    const std::string_view text = word.view();
    if (!find(text.substr(0, 2)) && (text.size() > kMaxCluster || !is_alphanumeric(text.substr(1)))) {
      return read_long(word);
    }
    bool has_unknown = false;
    for (size_t at = 1; at < std::min(text.size(), kMaxCluster); ++at) {
      const std::string name{text[0], text[at]};
      const std::optional<OptionSpec> spec = find(name);
      has_unknown |= !spec;
      const size_t rest = at + (text.substr(at + 1).starts_with('=') ? 2 : 1);
      const bool takes_rest = at + 1 < text.size() && ((spec && spec->arity != Arity::None) || rest > at + 1);
      add(name, spec, takes_rest ? std::optional(tail_of(word, rest)) : std::nullopt);
      if (takes_rest) return;
    }
    // It may as well be one long option with a single dash.
    if (has_unknown && text.size() > 2 && awaits_value_) add(text, std::nullopt, std::nullopt);
  }

  void read_operand(const Word& word, bool may_be_value) {
    if (may_be_value) arguments_.options.back().value = word;
    // A word that is wholly unknown may be an option too, or nothing.
    const bool is_opaque = word.text.size() == kHoleSize && !word.text.is_known();
    arguments_.operands.push_back({static_cast<uint32_t>(next_ - 1), follows_dashes_, may_be_value || is_opaque});
    if (enter_subcommand(word.view())) return;
    if (!may_be_value && !is_opaque) may_enter_ = is_before_subcommand_ = false;
    const uint32_t until = arguments_.descriptions.empty() ? 0 : arguments_.descriptions.back()->options_until();
    options_ended_ |= until > 0 && arguments_.operands.size() - arguments_.subcommand_end >= until;
  }

  bool enter_subcommand(std::string_view name) {
    if (!may_enter_ || follows_dashes_ || arguments_.descriptions.empty()) return false;
    for (const compiled::Program* subcommand : each(arguments_.descriptions.back()->subcommands())) {
      if (!is_listed(subcommand->names(), name)) continue;
      arguments_.descriptions.push_back(subcommand);
      arguments_.subcommand_end = arguments_.operands.size();
      has_abbreviations_ |= subcommand->has_abbreviations();
      has_word_options_ |= subcommand->syntax() == compiled::Syntax::Words;
      is_before_subcommand_ = false;
      return true;
    }
    return false;
  }

  static constexpr size_t kMaxCluster = 64;
  static constexpr size_t kMaxNegated = 256;

  const std::vector<Word>& argv_;
  Arguments& arguments_;
  size_t next_ = 0;
  bool options_ended_ = false;
  bool follows_dashes_ = false;
  bool awaits_value_ = false;
  bool may_enter_ = true;
  bool is_before_subcommand_ = false;
  bool has_word_options_ = false;
  bool has_abbreviations_ = false;
};

}  // namespace

void read_arguments(Invocation& invocation, const compiled::Program* description) {
  if (invocation.language == Language::kBash) return Reader(invocation, description).read();
  if (description != nullptr) invocation.arguments.descriptions.push_back(description);
  for (uint32_t index = 1; index < invocation.argv.size(); ++index) invocation.arguments.operands.push_back({index});
}

bool is_named(const Option& option, std::string_view names) {
  const std::string_view spellings = option.spellings.empty() ? option.name : option.spellings;
  return any_part(names, '|', [&](std::string_view name) {
    return any_part(spellings, ' ', [&](std::string_view spelling) { return is_same_name(spelling, name); });
  });
}

bool has_option(const Arguments& arguments, std::string_view names, bool include_global) {
  for (auto option = arguments.options.rbegin(); option != arguments.options.rend(); ++option) {
    if ((option->is_global && !include_global) || !is_named(*option, names)) continue;
    return !option->value || !is_one_of(option->value->view(), {"false", "False"});
  }
  return false;
}

}  // namespace guard
