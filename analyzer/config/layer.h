#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/error.h"
#include "catalog/catalog.h"

namespace guard {

inline constexpr size_t kMaxPolicyFileBytes = 4 << 20;

enum class LayerKind : uint8_t { kSystem, kUser, kProject };
template <>
inline constexpr std::string_view kNames<LayerKind>[] = {"system", "user", "project"};

// Where one layer's files lie.
struct Location {
  [[nodiscard]] std::string policy_file() const;
  [[nodiscard]] std::string rules_folder() const;

  LayerKind kind = LayerKind::kUser;
  std::string folder;
};

// Whether an entry counts, and why not.
enum class Standing : uint8_t { kInForce, kUntrusted, kLocked, kSuspended };
template <>
inline constexpr std::string_view kNames<Standing>[] = {"in-force", "untrusted", "locked", "suspended"};

// One thing that a layer's files say: a value, one item of a list, or one pair of a map.
struct Entry {
  std::string key;    // of a Setting
  std::string name;   // the map's key, or the list's item
  std::string value;  // JSON, where it has a structure
  std::string file;
  int line = 0;
  Standing standing = Standing::kInForce;  // filled in when the layers are merged
};

// What a policy file, the files that it extends and the packs beside it say.
struct Layer {
  Location location;
  std::vector<std::string> files;             // all that were read
  std::vector<Entry> entries;                 // in the order in which they apply
  std::shared_ptr<const std::string> bundle;  // the compiled rule files, if there are any
  std::string digest;                         // SHA-256 over the files' names and content
  size_t stamp = 0;                           // a fast hash of the same, and of the layers under it
  std::vector<Error> errors;
  bool is_trusted = true;
};

// Never throws for the files' sake: faults go to Layer::errors, and what is sound is kept.
// `earlier` holds the rules whose IDs this layer may not repeat, and `earlier_stamp` stands for them.
// An empty `cache_folder` turns the cache off.
Layer read_layer(const Location& location, const Catalog& earlier, size_t earlier_stamp,
                 const std::string& cache_folder);

}  // namespace guard
