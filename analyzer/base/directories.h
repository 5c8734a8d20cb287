#pragma once

#include <string>

// Where guard keeps a user's files, by the XDG base directory specification. Each is empty without a home.
namespace guard {

std::string config_directory();
std::string state_directory();
std::string cache_directory();

}  // namespace guard
