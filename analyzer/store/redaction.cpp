#include "store/redaction.h"

#include <cctype>
#include <utility>

#include "base/strings.h"
#include "base/unicode.h"

namespace guard {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr size_t kMinTokenBytes = 16;
constexpr size_t kMinProgramBytes = 4;
constexpr std::string_view kValueEnds = " \t\r\n'\"`;&|<>()";

// Lists are separated by spaces.
constexpr std::string_view kSecretNameParts = "password passwd passphrase secret token credential apikey";
constexpr std::string_view kSecretNameEnds = "_key -key _pass -pass _pwd _auth _pat cookie";
constexpr std::string_view kSecretNames = "pass pwd auth authorization sig signature dbpass pgpass sshpass";
constexpr std::string_view kTokenPrefixes =
    "ghp_ gho_ ghs_ ghu_ ghr_ github_pat_ glpat- sk- sk_live_ sk_test_ rk_live_ whsec_ xoxb- xoxp- xoxa- xapp- AKIA "
    "ASIA AIza ya29. npm_ hf_ pypi- dop_v1_ hvs. SG. eyJ";

constexpr std::string_view kPasswordReaders = "--password-stdin,--with-token,sudo -S,chpasswd";

// Short options whose value is a password, or `user:password`, in these programs only.
struct PasswordOption {
  std::string_view programs;
  std::string_view option;
  bool may_stand_apart = true;
  bool follows_colon = false;
};
constexpr PasswordOption kPasswordOptions[] = {
    {"mysql mysqldump mysqladmin mariadb", "-p", false},
    {"sshpass login mongo mongosh mongodump mongorestore", "-p"},
    {"redis-cli valkey-cli", "-a"},
    {"sqlcmd", "-P"},
    {"curl", "-u", true, true},
    {"curl", "--user", true, true},
};

struct Range {
  size_t begin = 0;
  size_t end = 0;
};

bool is_word_byte(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0 || contains("_-.", byte); }

bool is_secret_name(std::string_view name) {
  return any_part(kSecretNameParts, ' ', [name](auto part) { return contains(name, part); }) ||
         any_part(kSecretNameEnds, ' ', [name](auto end) { return name.ends_with(end); }) ||
         has_part(kSecretNames, ' ', trim(name, "-"));
}

bool is_token(std::string_view word) {
  const auto is_random = [](char byte) { return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z'); };
  return word.size() >= kMinTokenBytes && any_part(kTokenPrefixes, ' ', [&](std::string_view prefix) {
           return word.starts_with(prefix) && std::any_of(word.begin() + prefix.size(), word.end(), is_random);
         });
}

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  std::string redacted() {
    std::string out;
    size_t copied = 0;
    for (size_t at = 0; at < text_.size();) {
      size_t end = at;
      while (end < text_.size() && is_word_byte(text_[end])) ++end;
      const Range secret = end == at ? Range() : secret_at({at, end});
      if (secret.begin < secret.end) {
        out.append(text_.substr(copied, secret.begin - copied)).append("[REDACTED]");
        copied = secret.end;
      } else if (end == at && contains(";|&", text_[at])) {
        options_.clear();
      }
      at = std::max({end, secret.end, at + 1});
    }
    return out.append(text_.substr(copied));
  }

 private:
  [[nodiscard]] std::string_view from(size_t at) const { return text_.substr(std::min(at, text_.size())); }
  [[nodiscard]] std::string_view text_of(Range range) const {
    return from(range.begin).substr(0, range.end - range.begin);
  }
  [[nodiscard]] size_t skip(size_t at, std::string_view bytes) const {
    return std::min(text_.find_first_not_of(bytes, at), text_.size());
  }
  [[nodiscard]] size_t find(size_t at, std::string_view bytes) const {
    return std::min(text_.find_first_of(bytes, at), text_.size());
  }

  // The secret that this word is, or announces.
  Range secret_at(Range range) {
    const std::string_view word = text_of(range);
    if (is_token(word)) return range;
    if (word == "-----BEGIN") return private_key_after(range.end);
    if (from(range.end).starts_with("://")) return url_password(range.end + 3);
    if (is_one_of(word, {"echo", "printf"})) return piped_secret(skip(range.end, " \t"));
    if (const Range value = option_value(range); value.begin < value.end) return value;

    const std::string name = to_lower(word);
    const bool follows_identified = std::exchange(was_identified_, name == "identified");
    const size_t next = skip(range.end, " \t");
    if (name == "bearer" || (name == "by" && follows_identified)) return value_at(next);

    const size_t separator = skip(skip(range.end, "\\'\""), " \t");
    if (from(separator).starts_with('=') || from(separator).starts_with(':')) {
      const bool is_key_in_url = name == "key" && range.begin > 0 && contains("?&", text_[range.begin - 1]);
      if (word == "PWD" || (!is_secret_name(name) && !is_key_in_url)) return {};
      // In the shell, `TOKEN= command` has an empty value.
      const bool is_assignment = separator == range.end && text_[separator] == '=';
      const Range value = value_at(is_assignment ? separator + 1 : skip(separator + 1, " \t"));
      const bool is_scheme = is_one_of(to_lower(text_of(value)), {"bearer", "basic", "token"});
      return is_scheme ? value_at(skip(value.end, " ")) : value;
    }
    // `--password x`, `aws_secret_access_key x`, and SQL's `PASSWORD 'x'`.
    const bool is_setting = name.starts_with('-') || name.ends_with("access_key") || name.ends_with("authtoken");
    const bool has_value =
        is_setting ? !from(next).starts_with('-') : name == "password" && from(next).starts_with('\'');
    return has_value && next > range.end && is_secret_name(name) ? value_at(next) : Range();
  }

  [[nodiscard]] Range value_at(size_t at) const {
    const bool is_escaped = from(at).starts_with("\\\"");
    const size_t quote = at + (is_escaped || from(at).starts_with("$'") ? 1 : 0);
    const bool is_quoted = from(quote).starts_with('"') || from(quote).starts_with('\'');
    if (from(quote).starts_with('$') || from(quote).starts_with("\"$")) return {};
    Range value =
        is_quoted ? Range{quote + 1, find(quote + 1, cat(text_[quote], "\n`"))} : Range{at, find(at, kValueEnds)};
    while (!is_quoted && text_of(value).ends_with('\\') && from(value.end).starts_with(' ')) {
      value.end = find(value.end + 1, kValueEnds);
    }
    if (is_escaped && text_of(value).ends_with('\\')) --value.end;
    if (const size_t code = text_of(value).find("$("); code != kNowhere) value.end = value.begin + code;
    return value;
  }

  // What `echo` hands to a program that reads a password from its input.
  [[nodiscard]] Range piped_secret(size_t at) const {
    constexpr size_t kMaxStageBytes = 512;
    const std::string_view ahead = from(at).substr(0, kMaxStageBytes);
    const size_t pipe = ahead.find_first_of("|;&\n");
    if (pipe == kNowhere || ahead[pipe] != '|') return {};
    const std::string_view reader = ahead.substr(pipe, ahead.find_first_of("|;&\n", pipe + 1) - pipe);
    if (!any_part(kPasswordReaders, ',', [reader](auto sign) { return contains(reader, sign); })) return {};
    const std::string_view words = trim(ahead.substr(0, pipe));
    const size_t last = words.empty() || !contains("'\"", words.back()) ? words.rfind(' ') + 1
                                                                        : words.rfind(words.back(), words.size() - 2);
    return last == kNowhere ? Range() : value_at(at + last);
  }

  Range option_value(Range range) {
    const std::string_view word = text_of(range);
    for (const PasswordOption& option : kPasswordOptions) {
      if (word.size() >= kMinProgramBytes && contains(option.programs, word) && has_part(option.programs, ' ', word) &&
          std::count(options_.begin(), options_.end(), &option) == 0) {
        options_.push_back(&option);
      }
    }
    for (const PasswordOption* option : options_) {
      if (!word.starts_with(option->option)) continue;
      const size_t end = range.begin + option->option.size();
      Range value = value_at(option->may_stand_apart ? skip(end, " \t=") : end);
      if (!option->follows_colon) return value;
      const size_t colon = text_of(value).find(':');
      if (colon != kNowhere) return {value.begin + colon + 1, value.end};
    }
    return {};
  }

  [[nodiscard]] Range url_password(size_t at) const {
    const std::string_view authority = text_of({at, find(at, " \t\r\n'\"`/(")});
    const size_t host = authority.rfind('@');
    const size_t colon = authority.find(':');
    if (host == kNowhere) return {};
    if (colon < host) return {at + colon + 1, at + host};
    // A token may stand in the user's place.
    return host >= kMinTokenBytes && !contains(authority, '$') ? Range{at, at + host} : Range();
  }

  [[nodiscard]] Range private_key_after(size_t at) const {
    constexpr std::string_view kEnd = "PRIVATE KEY-----";
    constexpr size_t kMaxLabelBytes = 40;
    const size_t label = from(at).substr(0, kMaxLabelBytes).find(kEnd);
    if (label == kNowhere) return {};
    const size_t begin = at + label + kEnd.size();
    const size_t end = find(begin, "'\"`;&|$<>()");
    return {begin, begin + std::min(text_of({begin, end}).find("-----END"), end - begin)};
  }

  std::string_view text_;
  std::vector<const PasswordOption*> options_;  // of the programs named since the last separator
  bool was_identified_ = false;
};

}  // namespace

std::string redact(std::string_view text, size_t max_bytes) {
  // A secret at the cut must be seen whole to be recognized.
  constexpr size_t kMargin = 1024;
  return abbreviate(Scanner(abbreviate(text, max_bytes + kMargin)).redacted(), max_bytes);
}

}  // namespace guard
