#pragma once

#include "embedded/process.h"

// Languages that have no grammar here, and are read token by token.
namespace guard::embedded {

// Ruby, Perl, PHP and awk.
void lower_one_liner(Process& process);

// PowerShell and cmd.
void lower_windows_shell(Process& process);

}  // namespace guard::embedded
