#pragma once

#include "store/secrets/option.h"
#include "store/secrets/scan.h"

// Each is shown the words of a text in order, and hides what one kind of sign announces.
namespace guard::secrets {

// Secrets that are known by their own form: tokens, private keys, and passwords in addresses.
class FormReader {
 public:
  explicit FormReader(Scan& scan) : scan_(scan) {}

  // Whether the word had such a form.
  bool read_word(Range range);

 private:
  void read_url(std::string_view scheme, size_t at);
  void read_go_address(size_t host);
  void read_private_key(size_t at);

  Scan& scan_;
  size_t key_end_ = 0;
};

// The values of variables, options, headers and keys that are named like a secret.
class NameReader {
 public:
  explicit NameReader(Scan& scan) : scan_(scan) {}

  void read_word(Range range);

  // Whether a secret's name stands right before this `<<`.
  [[nodiscard]] bool names_input(size_t at) const { return at == named_input_; }

 private:
  [[nodiscard]] bool follows_setter() const;
  void read_phrase(std::string_view name, size_t next);
  void read_value(Range range, std::string_view name, size_t next);
  void read_assignment(Range name, size_t separator, bool is_in_url);
  void read_list(size_t at, bool has_bare_items);
  [[nodiscard]] Range rest_of_field(Range name, size_t at, bool is_tight) const;

  Scan& scan_;
  std::string_view previous_;
  Range previous_operand_;
  size_t named_input_ = kNowhere;
  bool is_identified_ = false;  // between SQL's IDENTIFIED and BY
};

// The options and operands that hold a secret in certain programs only.
class OptionReader {
 public:
  explicit OptionReader(Scan& scan) : scan_(scan) {}

  void read_word(Range range);
  void end_command();

 private:
  // Of a program that the present command has named, at this depth of quoting.
  struct LiveOption {
    const Option* option;
    size_t depth;
  };

  void read_option(const Option& option, size_t end);
  bool hide_after(std::string_view separator, Scan::Value value);

  Scan& scan_;
  std::vector<LiveOption> live_;
};

// What echo, a heredoc or a here-string hands to a program that reads a secret, or to a secret's variable.
class InputReader {
 public:
  explicit InputReader(Scan& scan) : scan_(scan) {}

  void read_word(Range range);
  void begin_command(size_t at) { command_begin_ = at; }

  // `at` follows the `<<`.
  void read_inline_input(size_t at, bool is_named_secret);

 private:
  [[nodiscard]] std::string_view pipeline_at(size_t at) const;

  Scan& scan_;
  size_t command_begin_ = 0;
  size_t heredoc_begin_ = 0;  // of the last one that was hidden
};

}  // namespace guard::secrets
