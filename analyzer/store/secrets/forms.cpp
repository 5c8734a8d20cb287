#include <cctype>

#include "secret_signs_generated.h"
#include "store/secrets/readers.h"

namespace guard::secrets {
namespace {

constexpr size_t kMinTokenBytes = 16;

bool is_token(std::string_view word) {
  const auto is_random = [](char byte) { return (byte >= '0' && byte <= '9') || (byte >= 'A' && byte <= 'Z'); };
  return word.size() >= kMinTokenBytes && any_part(kTokenPrefixes, '|', [&](std::string_view prefix) {
           return word.starts_with(prefix) && std::any_of(word.begin() + prefix.size(), word.end(), is_random);
         });
}

}  // namespace

bool FormReader::read_word(Range range) {
  const std::string_view word = scan_.of(range);
  if (is_token(word)) {
    scan_.mask.hide_literal(range);
  } else if (word.ends_with("-----BEGIN")) {
    read_private_key(range.end);
  } else if (scan_.from(range.end).starts_with("://")) {
    read_url(word, range.end + 3);
  } else if (word == "tcp" && scan_.before(range.begin).ends_with('@')) {
    read_go_address(range.begin - 1);
  } else {
    return false;
  }
  return true;
}

void FormReader::read_url(std::string_view scheme, size_t at) {
  const std::string_view url = scan_.word_at(at);
  any_part(kUrlPrefixes, '|', [&](std::string_view prefix) {
    if (url.starts_with(prefix)) scan_.hide_value(at + prefix.size());
    return false;
  });
  size_t end = at;
  // A password may have quotes of its own.
  while (scan_.has_at(end = scan_.find(end, " \t\r\n/'\""), "'\"") &&
         (scan_.has_at(end - 1, ":") || scan_.has_at(end + 1, "@")))
    ++end;
  const std::string_view authority = scan_.of({at, end});
  const size_t colon = authority.find(':');
  // What is no port starts a password, which has a slash in it.
  const bool has_port = colon == kNowhere || authority.find_first_not_of("0123456789", colon + 1) == kNowhere ||
                        authority.find_first_of("$[") != kNowhere;
  const size_t host = contains(authority, '@') || has_port ? authority.rfind('@') : url.rfind('@');
  if (host == kNowhere) return;
  if (colon < host) return scan_.mask.hide(scan_.password_or_user(at, {at + colon + 1, at + host}));
  if (!is_in(kSchemesWithUsers, scheme)) scan_.mask.hide({at, at + host});
}

// Go's `user:password@tcp(host)`.
void FormReader::read_go_address(size_t host) {
  const std::string_view before = scan_.of({host - std::min(host, kMaxLookBytes), host});
  const std::string_view user = before.substr(before.find_last_of(" \t\r\n'\"") + 1);
  if (contains(user, ':')) scan_.mask.hide({host - user.size() + user.find(':') + 1, host});
}

void FormReader::read_private_key(size_t at) {
  constexpr size_t kMaxLabelBytes = 40;
  const std::string_view label = scan_.from(at).substr(0, kMaxLabelBytes);
  const size_t dashes = label.find("-----");
  if (dashes == kNowhere || !contains(label.substr(0, dashes), "PRIVATE KEY") || at < key_end_) return;
  at += dashes + 5;
  key_end_ = at + std::min(scan_.from(at).find("-----END"), scan_.from(at).size());
  scan_.mask.hide_literal({at, std::min(key_end_, scan_.find(at, "'\"`;&|$<>()"))});
  // Its lines may be strings or commands of their own.
  while ((at = scan_.find(at, "'\"") + 1) < key_end_) {
    const std::string_view line = trim(scan_.word_at(at), "\\n");
    const auto is_base64 = [](unsigned char byte) { return std::isalnum(byte) != 0 || contains("+/=", byte); };
    if (std::all_of(line.begin(), line.end(), is_base64)) scan_.mask.hide_literal({at, at + scan_.word_at(at).size()});
  }
}

}  // namespace guard::secrets
