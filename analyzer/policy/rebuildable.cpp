#include "policy/rebuildable.h"

#include "base/paths.h"
#include "base/strings.h"

namespace guard {
namespace {

// A folder by one of these names is build output when one of the patterns fits a file beside it.
struct BuildOutput {
  std::string_view folders;
  std::string_view beside;
};

constexpr BuildOutput kBuildOutputs[] = {
    {"node_modules dist build out coverage .next .nuxt .svelte-kit .astro .angular .turbo .vite .parcel-cache "
     ".nyc_output .docusaurus storybook-static",
     "package.json"},
    {"target", "Cargo.toml pom.xml build.sbt project.clj"},
    {"build .gradle", "build.gradle build.gradle.kts settings.gradle settings.gradle.kts"},
    {"build build-* cmake-build-* builddir", "CMakeLists.txt meson.build"},
    {"build dist *.egg-info .tox .nox htmlcov", "pyproject.toml setup.py setup.cfg tox.ini"},
    {".venv venv", "pyproject.toml requirements*.txt Pipfile setup.py"},
    {"__pycache__ .pytest_cache .mypy_cache .ruff_cache", "*"},
    {"vendor", "composer.json go.mod"},
    {"bin obj", "*.csproj *.fsproj *.vbproj"},
    {"_build deps", "mix.exs"},
    {"_build", "dune-project rebar.config conf.py"},
    {".build", "Package.swift"},
    {"Pods", "Podfile"},
    {"build .dart_tool", "pubspec.yaml"},
    {"dist-newstyle .stack-work", "*.cabal stack.yaml"},
    {"zig-out .zig-cache", "build.zig"},
};

bool fits_any(std::string_view patterns, std::string_view name) {
  return any_part(patterns, ' ', [name](std::string_view pattern) { return glob_matches(pattern, name); });
}

bool is_build_output(const std::string& folder, const World& world) {
  if (has_hole(folder) || has_wildcard(folder)) return false;
  return std::any_of(std::begin(kBuildOutputs), std::end(kBuildOutputs), [&](const BuildOutput& output) {
    if (!fits_any(output.folders, base_name(folder))) return false;
    const std::vector<std::string> names = world.list(std::string(parent_path(folder)));
    return std::any_of(names.begin(), names.end(), [&](auto& name) { return fits_any(output.beside, name); });
  });
}

}  // namespace

bool is_rebuildable(const Effect& effect, const World& world) {
  if (effect.place != Place::kLocal || !effect.classes.has(PathClass::kInProject) ||
      effect.classes.has_any({PathClass::kProtected, PathClass::kGuard})) {
    return false;
  }
  // An unknown part may be `..`, and a glob with a slash after it may pass through a link.
  const std::string_view path = effect.path;
  const auto has = [path](Hole hole) { return contains(path, hole_text(hole)); };
  if (has(Hole::kUnknown) || has(Hole::kUnset) || has(Hole::kDownload)) return false;
  if (effect.is_glob && path.find('/', path.find_first_of("*?[")) != std::string_view::npos) return false;

  for (std::string folder = effect.resolved; folder.size() > 1; folder = std::string(parent_path(folder))) {
    // Without a repository above it, nothing tells output from source.
    if (world.kind(folder + "/.git") != FileKind::kMissing) return false;
    if (!is_build_output(folder, world)) continue;
    return world.kind(folder) != FileKind::kFile && !world.nearest_with(folder, ".git").empty() &&
           !world.is_tracked(folder);
  }
  return false;
}

}  // namespace guard
