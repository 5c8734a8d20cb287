#include "scan/formats.h"
#include "scan/scalars.h"

namespace guard::scan {

void extract_package_json(Document& document) {
  const YamlNode manifest = parse_json_with_offsets(document.text.view());
  for (const YamlNode& script : member(manifest, "scripts").children) {
    // JSON has no comments, so by custom a key that starts with `//` holds one.
    if (!script.key.starts_with("//")) document.run(scalar_text(document.text, script), {});
  }
}

}  // namespace guard::scan
