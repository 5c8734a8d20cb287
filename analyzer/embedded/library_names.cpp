// Gives each thing in a library one name, however it was reached.

#include "base/strings.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

// A name that starts with the first, up to a dot, is read with the second in its place.
constexpr std::pair<std::string_view, std::string_view> kSynonyms[] = {
    {"builtins", ""},
    {"__builtins__", ""},
    {"sys.modules", ""},
    {"posix", "os"},
    {"posixpath", "os.path"},
    {"io.open", "open"},
    {"codecs.open", "open"},
    {"pathlib.PosixPath", "pathlib.Path"},
    {"pathlib.PurePath", "pathlib.Path"},
    {"mock", "unittest.mock"},
    {"globalThis", ""},
    {"global", ""},
    {"fs.promises", "fs"},
    {"fs-extra", "fs"},
    {"graceful-fs", "fs"},
    {"path.posix", "path"},
    {"bun", "Bun"},
    {"zx", ""},
    {"Bun.env", "process.env"},
    {"Deno.env", "process.env"},
    {"Bun.argv", "process.argv"},
    {"process.mainModule.require", "require"},
};

std::string main_name(std::string name) {
  for (const auto& [written, meant] : kSynonyms) {
    if (!name.starts_with(written)) continue;
    const std::string_view rest = std::string_view(name).substr(written.size());
    if (rest.starts_with('.')) return cat(meant, rest.substr(meant.empty() ? 1 : 0));
    if (rest.empty() && !meant.empty()) return std::string(meant);
  }
  return name;
}

Value command_line(const Process& process, std::string_view name) {
  if (name == "Deno.args") return process.arguments({});
  Values leading = {Value::of(Text(name == "sys.argv" ? "-c" : "node"))};
  if (name == "sys.argv" && !process.code.name.empty()) leading.clear();
  if (!process.code.name.empty()) leading.push_back(Value::of(process.code.name));
  return process.arguments(std::move(leading));
}

Value path_member(const Value& path, std::string_view name) {
  if (name == "parent") return parent_of(path);
  if (name == "name") return base_name_of(path);
  if (name == "stem" || name == "suffix") return some_name();
  if (name != "parents") return Value::handle(cat("pathlib.Path.", name), path);
  constexpr size_t kParents = 6;
  Values parents = {parent_of(path)};
  while (parents.size() < kParents) parents.push_back(parent_of(parents.back()));
  return Value::list(std::move(parents));
}

// A directory entry, a URL, an ID or a member of an enum is held as its text.
Value text_member(const Value& text, std::string_view name) {
  if (name == "name") return base_name_of(text);
  return is_one_of(name, {"path", "pathname", "hex", "value"}) ? text : Value();
}

}  // namespace

bool is_environment(const Value& value) { return is_one_of(value.name, {"os.environ", "process.env"}); }

Value library_value(Process& process, std::string name) {
  name = main_name(std::move(name));
  if (is_one_of(name, {"sys.argv", "process.argv", "Deno.args"})) return command_line(process, name);
  if (is_one_of(name, {"__file__", "__filename", "import.meta.url", "import.meta.filename", "import.meta.path"})) {
    // A script compares its path with the command line, in one spelling or another, to see that it is the main one.
    Value path = process.script_path();
    path.is_doubtful = process.module == nullptr;
    return path;
  }
  if (is_one_of(name, {"__dirname", "import.meta.dirname", "import.meta.dir"})) {
    return process.code.name.empty() && process.module == nullptr && !process.lowering.settings.is_scan
               ? Value::of(Text(process.code.context.cwd))
               : parent_of(process.script_path());
  }
  if (name == "__name__") return Value::of(Text(process.module == nullptr ? "__main__" : "imported"));
  if (process.module != nullptr && is_one_of(name, {"require.main", "import.meta.main"})) return Value::null();
  if (name == "sys.executable") return Value::of(Text("python"));
  if (name == "process.execPath") return Value::of(Text("node"));
  if (is_one_of(name, {"os.sep", "os.path.sep", "path.sep"})) return Value::of(Text("/"));
  if (name == "os.curdir") return Value::of(Text("."));
  if (name == "os.pardir") return Value::of(Text(".."));
  if (name == "process.pid" || name == "Deno.pid") return some_name();
  return Value::named(std::move(name));
}

Value library_member(Process& process, const Value& object, std::string_view name) {
  if (object.is(Kind::kInert)) return object;
  if (object.is(Kind::kNull)) return Value::unassigned();
  if (object.is(Kind::kPath)) return path_member(object, name);
  if (object.is(Kind::kText) &&
      (!has_hole(object.text.view()) || name.size() < 3 || is_one_of(name, {"name", "path", "pathname", "hex"}))) {
    return text_member(object, name);
  }
  if (is_environment(object)) return process.variable(name);
  if (!object.is(Kind::kName) || object.name.size() + name.size() > kMaxNameBytes) {
    return Value::named(cat(hole_text(Hole::kUnknown), '.', name.substr(0, kMaxNameBytes / 2)));
  }
  if (name == "default") return object;
  if (name == "__dict__") return Value::named(object.name + ".__dict__");
  if (object.is_textual() && is_one_of(name, {"stdout", "text", "content", "data"})) return Value::of(object.text);
  // A Python module's own imports are among its members, as in `shutil.os`.
  if (process.code.language == Language::kPython && is_one_of(name, {"os", "shutil", "subprocess", "sys"}))
    return Value::named(std::string(name));
  if (name == "name" && !object.items().empty()) return object.items().front();
  Value value = library_value(process, cat(replace_all(object.name, ".__dict__", ""), '.', name));
  if (value.is(Kind::kName)) {
    value.shared_items = object.shared_items;
    value.started = object.started;
  }
  value.weight = std::max(value.weight, object.weight);
  return value;
}

Value imported(Process& process, const Value& specifier) {
  const Text text = specifier.as_text();
  std::string_view name = text.view();
  for (const std::string_view prefix : {"node:", "npm:", "jsr:"})
    name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
  // The code's own files keep no name, so that `./fs` is not taken for the library.
  if (name.starts_with('.') || name.starts_with('/') || has_hole(name)) return {};
  if (name.starts_with("@std/")) name.remove_prefix(name.find('/') + 1);
  return library_value(process, std::string(name.substr(0, name.find_first_of("/@", 1))));
}

}  // namespace guard::embedded
