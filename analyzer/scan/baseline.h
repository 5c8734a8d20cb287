#pragma once

#include <set>
#include <string>

#include "scan/results.h"

// The findings that a project already has, in the form that docs/scan.md describes.
namespace guard::scan {

// The fingerprints in the file. Throws an Error that names the file and the fault.
std::set<std::string> read_baseline(const std::string& path);

// Replaces no file but a baseline, which may be damaged.
void write_baseline(const std::string& path, const Report& report);

}  // namespace guard::scan
