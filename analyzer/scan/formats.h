#pragma once

#include <span>

#include "scan/document.h"

namespace guard::scan {

// A kind of file that holds code.
struct Format {
  std::string_view name;
  std::string_view patterns;  // globs for the end of the path, separated by spaces
  Extractor extract;
};

// How much of a file `format_of` needs.
inline constexpr size_t kHeadBytes = 256;

std::span<const Format> all_formats();

// By the file's #! line, or else by its path. Null for a file that holds no code we can find.
const Format* format_of(std::string_view path, std::string_view head);

// Each is defined in formats/.
void extract_shell(Document& document);
void extract_python(Document& document);
void extract_javascript(Document& document);
void extract_package_json(Document& document);
void extract_dockerfile(Document& document);
void extract_compose(Document& document);
void extract_makefile(Document& document);
void extract_terraform(Document& document);
void extract_github_actions(Document& document);
void extract_gitlab_ci(Document& document);
void extract_circleci(Document& document);
void extract_azure_pipelines(Document& document);

}  // namespace guard::scan
