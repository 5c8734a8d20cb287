#pragma once

#include <string>

// The git hook that scans and checks what is about to be committed, in the repository around the working folder.
// Each function gives one line that says what it did or, in a dry run, would do. Both throw outside a repository.
namespace guard {

// `program` is the path of guard. A hook that is there already is kept, and runs first.
std::string install_pre_commit(const std::string& program, bool is_dry_run);

// Puts back the hook that was there before.
std::string uninstall_pre_commit(bool is_dry_run);

}  // namespace guard
