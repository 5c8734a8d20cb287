#include "store/secrets/scan.h"

#include "secret_signs_generated.h"

namespace guard::secrets {

void Scan::hide(const Value& value) {
  for (const Range piece : value.pieces) is_literal(piece) ? mask.hide_literal(piece) : mask.hide(piece);
}

std::string_view Scan::word_at(size_t at) const {
  const std::string_view rest = from(at).substr(0, kMaxLookBytes);
  return rest.substr(0, rest.find_first_of(" \t\r\n'\""));
}

std::vector<Scan::Value> Scan::words_after(size_t at) const {
  std::vector<Value> words;
  for (; words.size() < kMaxLookWords && skip_blanks(at) > at; at = words.back().end) {
    Value word = value_at(skip_blanks(at));
    if (word.pieces.empty()) break;
    words.push_back(std::move(word));
  }
  return words;
}

// Addresses
Range Scan::password_or_user(size_t user, Range password) const {
  return password.empty() || is_in(kDummyPasswords, of(password)) ? Range{user, password.begin - 1} : password;
}

}  // namespace guard::secrets
