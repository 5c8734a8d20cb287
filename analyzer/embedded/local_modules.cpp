#include "embedded/local_modules.h"

#include "base/paths.h"
#include "base/strings.h"
#include "embedded/process.h"
#include "embedded/relevance.h"
#include "match/path_patterns.h"

namespace guard::embedded {
namespace {

using Strings = std::vector<std::string>;

// Where git tracks nothing, one import can lead through a whole application.
constexpr size_t kMaxPaths = 256;
constexpr size_t kMaxFolders = 4;
constexpr size_t kMaxBytes = size_t{128} << 10;

Strings python_imports(std::string_view text) {
  Strings names;
  for (size_t at = 0; (at = text.find("import ", at)) != std::string_view::npos && names.size() < kMaxPaths;) {
    const size_t begin = text.find_last_of("\n;:#", at) + 1;
    const size_t end = std::min(text.find_first_of("\n;#", at), text.size());
    const std::vector<std::string_view> words = split(text.substr(begin, end - begin), " \t,()");
    at = end;
    const bool has_package = words.size() > 2 && words[0] == "from" && words[2] == "import";
    if (!has_package && words[0] != "import") continue;
    if (has_package) names.emplace_back(words[1]);
    for (const std::string_view name : std::span(words).subspan(has_package ? 3 : 1)) {
      names.push_back(submodule_name(has_package ? words[1] : "", name));
    }
  }
  return names;
}

Strings javascript_imports(std::string_view text) {
  Strings names;
  for (const std::string_view keyword : {"require(", "import(", "import ", "from "}) {
    for (size_t at = 0; (at = text.find(keyword, at)) != std::string_view::npos && names.size() < kMaxPaths;) {
      at += keyword.size();
      if (at == text.size() || !contains("'\"`", text[at])) continue;
      names.emplace_back(text.substr(at + 1, text.find(text[at], at + 1) - at - 1));
    }
  }
  return names;
}

// The files that an import may mean, relative to the importer's folder.
Strings python_files(std::string_view name) {
  const size_t dots = name.find_first_not_of('.');
  if (dots == std::string_view::npos) return {};
  std::string stem;
  for (size_t level = 1; level < dots; ++level) stem += "../";
  stem += replace_all(name.substr(dots), ".", "/");
  return {stem + ".py", stem + "/__init__.py"};
}

Strings javascript_files(std::string_view name) {
  if (!(name.starts_with('.') || name.starts_with('/')) || name.ends_with(".json")) return {};
  if (is_one_of(last_part(name), {"js", "mjs", "cjs", "ts", "mts"})) return {std::string(name)};
  return {cat(name, ".js"), cat(name, ".ts"), cat(name, "/index.js"), cat(name, "/index.ts")};
}

}  // namespace

std::string submodule_name(std::string_view package, std::string_view name) {
  return cat(package, package.empty() || package.ends_with('.') ? "" : ".", name);
}

LocalModules::LocalModules(const Process& process) : lowering_(process.lowering), code_(process.code) {
  if (code_.language != Language::kPython) return;
  const Value folders = process.variable("PYTHONPATH");
  for (const std::string_view folder : split(folders.text.view(), ":"))
    add_folder(absolute_path(code_.context.cwd, folder));
}

void LocalModules::add_folder(std::string folder) {
  if (folders_.size() < kMaxFolders && !has_hole(folder)) folders_.push_back(std::move(folder));
}

const LocalModule* LocalModules::find(std::string_view specifier, const LocalModule* importer) {
  if (lowering_.settings.is_scan) return nullptr;
  const bool is_python = code_.language == Language::kPython;
  std::string folder = code_.context.cwd;
  if (importer != nullptr && specifier.starts_with('.')) {
    folder = parent_path(importer->path);
  } else if (!code_.name.empty()) {
    folder = std::string(parent_path(absolute_path(folder, code_.name.view())));
  }
  for (const std::string& file : is_python ? python_files(specifier) : javascript_files(specifier)) {
    if (const LocalModule* module = load(normalize_path(absolute_path(folder, file)))) return module;
    for (const std::string& other : folders_) {
      if (const LocalModule* module = load(normalize_path(absolute_path(other, file)))) return module;
    }
  }
  return nullptr;
}

bool LocalModules::any_named_in(std::string_view text, const LocalModule* importer) {
  // Only the evaluation can tell where it looks then.
  if (code_.language == Language::kPython && contains(text, "sys.path.")) return true;
  const Strings names = code_.language == Language::kPython ? python_imports(text) : javascript_imports(text);
  return std::any_of(names.begin(), names.end(), [&](auto& name) { return find(name, importer) != nullptr; });
}

const LocalModule* LocalModules::load(const std::string& path) {
  if (by_path_.size() >= kMaxPaths * (1 + folders_.size()) && !by_path_.contains(path)) return nullptr;
  const auto [entry, is_new] = by_path_.try_emplace(path);
  std::optional<LocalModule>& module = entry->second;
  if (std::optional<Text> text = is_new ? read_untracked(path) : std::nullopt) {
    LocalModule found{path, std::move(*text)};
    if (may_matter(lowering_, code_.language, found.text.view()) || any_named_in(found.text.view(), &found)) {
      module = std::move(found);
    }
  }
  return module ? &*module : nullptr;
}

std::optional<Text> LocalModules::read_untracked(const std::string& path) {
  FileContents& files = lowering_.files;
  const Context& context = code_.context;
  if (files.is_written(path, context)) return files.with_scripts_read(files.content(path, {}, context), context);
  if (bytes_read_ >= kMaxBytes || has_hole(path) || lowering_.world.kind(path) != FileKind::kFile ||
      lowering_.world.is_tracked(path)) {
    return std::nullopt;
  }
  const std::optional<Text> text = files.read(path, code_.origin, context);
  bytes_read_ += text ? text->size() : 0;
  return bytes_read_ <= kMaxBytes ? text : std::nullopt;
}

}  // namespace guard::embedded
