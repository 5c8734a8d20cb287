#pragma once

#include "policy/policy.h"
#include "scan/formats.h"
#include "scan/results.h"

namespace guard::scan {

inline constexpr size_t kMaxFileBytes = size_t{8} << 20;

// Scans files held in memory. It is pure, may be shared between threads, and must outlive its results.
class Scanner {
 public:
  explicit Scanner(Policy policy);

  // `path` is from the project's root. It and the content's #! line choose the format.
  [[nodiscard]] FileResult scan(std::string_view path, std::string_view content) const;

  // Never throws for the content: what cannot be understood becomes a problem.
  [[nodiscard]] FileResult scan(std::string_view path, std::string_view content, const Format& format) const;

 private:
  void analyze(std::string_view content, const Format& format, const Catalog& catalog, FileResult& result) const;

  Policy policy_;
};

// What is said about a file that has no format, and about one past the limit.
Problem unknown_format();
Problem too_large();

}  // namespace guard::scan
