#include "machine/git_index.h"

#include <string>

#include "base/paths.h"

namespace guard {
namespace {

constexpr size_t kHeaderSize = 12;
constexpr size_t kStatSize = 40;
constexpr unsigned kExtendedFlag = 0x4000;
constexpr unsigned kIntentToAddFlag = 0x2000;

size_t big_endian(std::string_view bytes) {
  size_t number = 0;
  for (const char byte : bytes) number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

// Git's own variable-length integer, in which each further byte also adds one.
size_t read_varint(std::string_view bytes, size_t& at) {
  size_t number = 0;
  while (at < bytes.size()) {
    const auto byte = static_cast<unsigned char>(bytes[at++]);
    number = number << 7U | (byte & 0x7FU);
    if ((byte & 0x80U) == 0) break;
    ++number;
  }
  return number;
}

}  // namespace

bool index_lists(std::string_view index, std::string_view path, size_t hash_size) {
  if (index.size() < kHeaderSize || !index.starts_with("DIRC")) return false;
  const bool shares_prefixes = big_endian(index.substr(4, 4)) == 4;
  std::string name;
  size_t at = kHeaderSize;
  for (size_t left = big_endian(index.substr(8, 4)); left > 0 && at + kStatSize + hash_size + 4 < index.size();
       --left) {
    const size_t entry = at;
    at += kStatSize + hash_size + 2;
    const bool is_extended = (big_endian(index.substr(at - 2, 2)) & kExtendedFlag) != 0;
    const bool is_only_announced = is_extended && (big_endian(index.substr(at, 2)) & kIntentToAddFlag) != 0;
    at += is_extended ? 2 : 0;
    name.resize(shares_prefixes ? name.size() - std::min(read_varint(index, at), name.size()) : 0);
    const size_t end = index.find('\0', at);
    if (end == std::string_view::npos) return false;
    name += index.substr(at, end - at);
    if (!is_only_announced && is_at_or_under(name, path)) return true;
    at = shares_prefixes ? end + 1 : entry + (end - entry + 8) / 8 * 8;
  }
  return false;
}

}  // namespace guard
