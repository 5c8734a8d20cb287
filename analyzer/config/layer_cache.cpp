#include "config/layer_cache.h"

#include <layer_cache_generated.h>
#include <sys/stat.h>

#include "base/directories.h"
#include "base/files.h"
#include "base/strings.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

constexpr size_t kMaxCacheBytes = 256 << 20;

size_t fast_hash(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

std::string cache_file(const std::string& folder, const Layer& layer) {
  return cat(folder, '/', name_of(layer.location.kind), '-', fast_hash(layer.location.folder));
}

// Empty when the running binary cannot be found.
std::string binary_identity() {
  struct stat binary {};
  if (stat(DiskWorld().link_target(kRunningProgram).value_or("").c_str(), &binary) != 0) return "";
  return cat(binary.st_ino, ' ', binary.st_size, ' ', binary.st_mtime, ' ', binary.st_ctime);
}

// The last bytes of a cache file. They tie its content to the layer's files and to this very binary.
std::optional<std::string> seal_for(std::string_view content, const Layer& layer) {
  static const std::string binary = binary_identity();
  if (binary.empty()) return std::nullopt;
  const size_t seal = fast_hash(cat(fast_hash(content), ' ', layer.stamp, ' ', binary));
  return std::string(reinterpret_cast<const char*>(&seal), sizeof seal);
}

bool is_sound(std::string_view bytes, const Layer& layer) {
  if (bytes.size() <= sizeof(size_t)) return false;
  const std::string_view content = bytes.substr(0, bytes.size() - sizeof(size_t));
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(content.data()), content.size());
  return seal_for(content, layer) == bytes.substr(content.size()) && cached::VerifyLayerBuffer(verifier);
}

}  // namespace

size_t stamp_with(size_t stamp, const RuleFile& file) {
  return fast_hash(cat(stamp, ' ', fast_hash(file.text), file.path));
}

bool read_cached_layer(const std::string& folder, Layer& layer) try {
  const std::optional<std::string> bytes = read_file_if_present(cache_file(folder, layer), kMaxCacheBytes);
  if (!bytes || !is_sound(*bytes, layer)) return false;
  cached::LayerT stored;
  cached::GetLayer(bytes->data())->UnPackTo(&stored);
  for (const auto& file : stored.extended) {
    if (stamp_with(0, {file->path, read_file(file->path, kMaxPolicyFileBytes)}) != file->stamp) return false;
  }

  for (const auto& file : stored.extended) layer.files.push_back(file->path);
  for (const auto& each : stored.entries) {
    layer.entries.push_back({each->key, each->name, each->value, each->file, each->line});
  }
  layer.digest = std::move(stored.digest);
  if (!stored.bundle.empty()) layer.bundle = std::make_shared<const std::string>(std::move(stored.bundle));
  return true;
} catch (const Error&) {
  return false;
}

void write_cached_layer(const std::string& folder, const Layer& layer, const std::vector<RuleFile>& extended) try {
  flatbuffers::FlatBufferBuilder builder;
  std::vector<flatbuffers::Offset<cached::Entry>> entries;
  entries.reserve(layer.entries.size());
  for (const Entry& each : layer.entries) {
    entries.push_back(cached::CreateEntry(builder, builder.CreateString(each.key), builder.CreateString(each.name),
                                          builder.CreateString(each.value), builder.CreateSharedString(each.file),
                                          each.line));
  }
  std::vector<flatbuffers::Offset<cached::ExtendedFile>> files;
  files.reserve(extended.size());
  for (const RuleFile& file : extended) {
    files.push_back(cached::CreateExtendedFile(builder, builder.CreateString(file.path), stamp_with(0, file)));
  }
  builder.Finish(cached::CreateLayer(builder, builder.CreateVector(entries), builder.CreateVector(files),
                                     builder.CreateString(layer.digest),
                                     builder.CreateString(layer.bundle ? *layer.bundle : "")));
  const std::string_view content(reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize());
  if (const auto seal = seal_for(content, layer)) {
    write_file_atomically(cache_file(folder, layer), cat(content, *seal), 0600);
  }
} catch (const Error&) {
  // The next run parses the files again.
}

}  // namespace guard
