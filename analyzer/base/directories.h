#pragma once

#include <functional>
#include <string>

// Where guard keeps a user's files, by the XDG base directory specification. Each is empty without a home.
namespace guard {

std::string config_directory();
std::string state_directory();

// The same, in an environment that need not be this process's.
struct UserDirectories {
  std::string config;
  std::string state;
};
UserDirectories user_directories(const std::function<std::string(const char*)>& variable);

// The link to the running binary. DiskWorld answers for it on systems without /proc too.
inline constexpr const char* kRunningProgram = "/proc/self/exe";

}  // namespace guard
