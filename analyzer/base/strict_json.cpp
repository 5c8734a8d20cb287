#include "base/strict_json.h"

#include <json-c/json.h>

#include <string>

#include "base/json.h"
#include "base/unicode.h"

namespace guard {

bool is_strict_json(std::string_view text) {
  const std::string terminated(without_bom(text));
  json_tokener* tokener = json_tokener_new_ex(kMaxJsonDepth);
  json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
  json_object_put(json_tokener_parse_ex(tokener, terminated.c_str(), -1));
  const bool is_valid = json_tokener_get_error(tokener) == json_tokener_success;
  json_tokener_free(tokener);
  return is_valid;
}

}  // namespace guard
