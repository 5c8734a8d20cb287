// Files that are code from the first byte to the last.

#include "scan/formats.h"

namespace guard::scan {

void extract_shell(Document& document) {
  document.run(document.text, {.shell = shell_of(shebang_of(document.text.view())).value_or(Shell())});
}

void extract_python(Document& document) { document.run(document.text, {.shell = Shell{Language::kPython}}); }

void extract_javascript(Document& document) { document.run(document.text, {.shell = Shell{Language::kJavaScript}}); }

}  // namespace guard::scan
