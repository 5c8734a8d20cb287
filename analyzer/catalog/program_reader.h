#pragma once

#include <memory>

#include "base/yaml.h"
#include "catalog/compiled.h"

namespace guard {

std::unique_ptr<compiled::ProgramT> read_program(const YamlReader& yaml, const YamlNode& node);

}  // namespace guard
