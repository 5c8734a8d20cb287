#include "config/merge.h"

#include "config/locks.h"
#include "config/setting.h"

namespace guard {
namespace {

class Merger {
 public:
  Merger(std::vector<Layer>& layers, const std::string& cwd) : layers_(layers), cwd_(cwd) {
    for (const Layer& layer : layers) {
      if (!policy_.load_error && !layer.errors.empty()) policy_.load_error = layer.errors.front();
      // Self-protection knows the usual places, but not where `extends` and symlinks lead.
      policy_.settings.guard_paths.insert(policy_.settings.guard_paths.end(), layer.files.begin(), layer.files.end());
      for (const Entry& entry : layer.entries) {
        if (entry.key == kLockedKey) locks_.push_back(entry.name);
      }
    }
  }

  // Nothing when an entry turned out to be at fault. It is then dropped with its like, and the merge must start again.
  std::optional<Policy> merge() {
    add_rules();
    for (Layer& layer : layers_) {
      for (Entry& entry : layer.entries) {
        try {
          apply(layer, entry);
        } catch (const Error& error) {
          layer.errors.push_back(error);
          std::erase_if(layer.entries,
                        [faulty = entry](auto& each) { return each.key == faulty.key && each.value == faulty.value; });
          return std::nullopt;
        }
      }
    }
    return std::move(policy_);
  }

 private:
  [[nodiscard]] bool is_locked(const Entry& entry) const {
    return std::any_of(locks_.begin(), locks_.end(), [&](std::string_view lock) { return holds_against(lock, entry); });
  }

  // What becomes of the entry if it loosens. A broken file may have held a lock or a stricter value, so nothing does.
  [[nodiscard]] Standing standing_of(const Layer& layer, const Entry& entry) const {
    if (layer.location.kind != LayerKind::kSystem && is_locked(entry)) return Standing::kLocked;
    if (!layer.is_trusted) return Standing::kUntrusted;
    return policy_.load_error ? Standing::kSuspended : Standing::kInForce;
  }

  void add_rules() {
    Catalog without_untrusted = policy_.catalog;
    Catalog without_projects = policy_.catalog;
    bool has_untrusted_descriptions = false;
    bool has_project_descriptions = false;
    for (const Layer& layer : layers_) {
      if (!layer.bundle) continue;
      bool describes = false;
      bool may_loosen = true;
      for (const Entry& entry : layer.entries) {
        if (entry.key != kProgramsKey) continue;
        describes = true;
        may_loosen = may_loosen && standing_of(layer, entry) == Standing::kInForce;
      }
      const bool is_project = layer.location.kind == LayerKind::kProject;
      policy_.catalog.add(layer.bundle, may_loosen);
      if (may_loosen) without_untrusted.add(layer.bundle);
      if (!is_project) without_projects.add(layer.bundle, may_loosen);
      has_untrusted_descriptions |= !may_loosen;
      has_project_descriptions |= describes && is_project;
    }
    if (has_untrusted_descriptions) policy_.catalog_without_untrusted = without_untrusted;
    if (has_project_descriptions) policy_.catalog_without_projects = without_projects;
  }

  void apply(const Layer& layer, Entry& entry) {
    const Setting& setting = *find_setting(entry.key);
    const Standing standing = standing_of(layer, entry);
    entry.standing = standing != Standing::kInForce && setting.loosens(policy_, entry) ? standing : Standing::kInForce;
    const auto step = entry.standing == Standing::kInForce ? setting.apply : setting.apply_strict_part;
    if (step != nullptr) step(policy_, entry, {layer.location, cwd_});
  }

  std::vector<Layer>& layers_;
  const std::string& cwd_;
  std::vector<std::string> locks_;
  Policy policy_ = default_policy();
};

}  // namespace

Policy merge_layers(std::vector<Layer>& layers, const std::string& cwd) {
  for (;;) {
    if (std::optional<Policy> policy = Merger(layers, cwd).merge()) return std::move(*policy);
  }
}

bool has_standing(const Layer& layer, Standing standing) {
  return std::any_of(layer.entries.begin(), layer.entries.end(), [&](auto& each) { return each.standing == standing; });
}

}  // namespace guard
