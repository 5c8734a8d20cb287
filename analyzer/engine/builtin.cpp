#include "engine/builtin.h"

#include "base/embed.h"

namespace guard {

GUARD_EMBED(builtin_bundle, GUARD_BUNDLE)

std::string_view version() { return GUARD_VERSION; }

Catalog builtin_catalog() {
  Catalog catalog;
  catalog.add(builtin_bundle());
  return catalog;
}

}  // namespace guard
