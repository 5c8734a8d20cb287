#include "scan/formats.h"

#include "base/paths.h"
#include "base/strings.h"

namespace guard::scan {
namespace {

// The first that fits decides. The first three are in the order of `Language`.
constexpr Format kFormats[] = {
    {"shell", "*.sh *.bash *.ksh *.zsh *.command .bashrc .bash_profile .profile .zshrc .envrc .husky/*-*",
     extract_shell},
    {"python", "*.py *.pyw", extract_python},
    {"javascript", "*.js *.mjs *.cjs *.jsx *.ts *.mts *.cts *.tsx", extract_javascript},
    {"package.json", "package.json", extract_package_json},
    {"github-actions", ".github/workflows/*.yml action.yml", extract_github_actions},
    {"gitlab-ci", "*.gitlab-ci.yml .gitlab-ci*.yml .gitlab/ci/*.yml", extract_gitlab_ci},
    {"circleci", ".circleci/*.yml", extract_circleci},
    {"azure-pipelines", "*azure-pipelines*.yml .azure-pipelines/*.yml .azuredevops/*.yml .pipelines/*.yml",
     extract_azure_pipelines},
    {"compose", "compose.yml compose[.-]*.yml docker-compose*.yml *.compose.yml", extract_compose},
    {"terraform", "*.tf *.tofu", extract_terraform},
    {"make", "makefile gnumakefile *.mk *.make makefile.am makefile.in makefile.inc makefile.common", extract_makefile},
    {"dockerfile", "dockerfile containerfile *.dockerfile *.containerfile", extract_dockerfile},
};

const Format* format_named(std::string_view name) {
  return std::find_if(std::begin(kFormats), std::end(kFormats), [&](auto& format) { return format.name == name; });
}

const Format* format_by_shebang(std::string_view shebang) {
  if (is_one_of(interpreter_name(shebang), {"make", "gmake"})) return format_named("make");
  const std::optional<Shell> shell = shell_of(shebang);
  return shell && shell->language <= Language::kJavaScript ? &kFormats[static_cast<size_t>(shell->language)] : nullptr;
}

// `Dockerfile.dev` is one; `dockerfile.go` and `Dockerfile.md` are about one.
bool is_dockerfile_variant(std::string_view name) {
  return any_part("Dockerfile[._-]* Containerfile[._-]*", ' ', [&](auto glob) { return glob_matches(glob, name); }) &&
         !name.ends_with(".dockerignore") && !name.ends_with(".md");
}

}  // namespace

std::span<const Format> all_formats() { return kFormats; }

const Format* format_of(std::string_view path, std::string_view head) {
  if (const Format* format = format_by_shebang(shebang_of(head.substr(0, kHeadBytes)))) return format;
  std::string lower = to_lower(cat('/', path));
  if (glob_matches("*.d.*ts", base_name(lower))) return nullptr;  // only types
  if (lower.ends_with(".yaml")) lower.erase(lower.size() - 3, 1);
  const auto fits = [&](std::string_view glob) {
    // Most files are of no format, and most globs end in a letter.
    if (!glob.ends_with('*') && !lower.ends_with(glob.back())) return false;
    return contains(glob, '/') ? glob_matches(cat("*/", glob), lower) : glob_matches(glob, base_name(lower));
  };
  for (const Format& format : kFormats) {
    if (any_part(format.patterns, ' ', fits)) return &format;
  }
  return is_dockerfile_variant(base_name(path)) ? format_named("dockerfile") : nullptr;
}

}  // namespace guard::scan
