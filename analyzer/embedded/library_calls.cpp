// Library calls that are lowered, and what they give back: open files, child processes and databases.

#include "base/strings.h"
#include "catalog/compiled.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

constexpr std::string_view kScratchDatabase = "scratch database";

// The main name, in rules/programs/, of the calls that take the path of a database.
constexpr std::string_view kOpensDatabaseFile = "sqlite3.connect";

bool opens_file(std::string_view name) {
  return is_one_of(name, {"open", "pathlib.Path.open", "fs.open", "fs.createWriteStream", "Bun.file"});
}

bool is_in_memory(std::string_view location) { return contains(location, ":memory:") && !contains(location, ' '); }

// A database in memory or under a temp root holds nothing to lose.
bool opens_scratch_database(Process& process, const Call& call, bool takes_path) {
  const Value* given = call.find(0, "database");
  if (given == nullptr) return takes_path;
  const Text location =
      given->is(Kind::kObject) && given->scope->parent == nullptr ? as_json(*given) : given->as_text();
  std::string_view path = location.view();
  if (is_in_memory(path)) return true;
  if (path.starts_with("sqlite") && contains(path, "://")) {
    if (path.ends_with("://")) return true;
    path = path.substr(std::min(path.find(":///"), path.size() - 4) + 4);
  } else if (!takes_path) {
    return false;
  }
  return !path.empty() && process.lowering.paths.classify({Text(path)}, process.context).has(PathClass::kTemp);
}

// A session or an ORM around such a database.
bool wraps_scratch_database(const Call& call) {
  const Value* database = call.find(0, "bind");
  return database != nullptr && database->name == kScratchDatabase;
}

// What is written to a child process is read as if the call that started it had passed it as `input`.
bool feed_child(Process& process, const Value& method, const Call& call) {
  const size_t end = method.name.find("().");
  const Value* input = call.find(0, "input");
  if (method.started == nullptr || end == std::string::npos || input == nullptr ||
      !is_one_of(method.name.substr(end), {"().communicate", "().stdin.write", "().stdin.end"})) {
    return false;
  }
  Call again = *method.started;
  again.keywords.emplace_back("input", *input);
  process.invoke(method.name.substr(0, end), again);
  return true;
}

}  // namespace

bool is_write_mode(std::string_view mode) {
  return mode.find_first_not_of("rwaxbt+") == std::string_view::npos &&
         mode.find_first_of("wax+") != std::string_view::npos;
}

Value library_call(Process& process, const Value& callee, const Call& call) {
  const std::string_view name = callee.name;
  if (feed_child(process, callee, call)) return {};
  const auto [description, main_name] = process.lowering.catalog.describe(process.code.language, name);
  const bool opens_database_file = description != nullptr && main_name == kOpensDatabaseFile;
  if ((description == nullptr || opens_database_file) &&
      (opens_scratch_database(process, call, opens_database_file) || wraps_scratch_database(call))) {
    return {.kind = Kind::kInert, .name = std::string(kScratchDatabase)};
  }
  const Value printed = process.invoke(name, call);
  if (opens_file(name)) {
    Value file = Value::handle("open()", call.argument(0, "file"));
    file.is_writable = name == "fs.createWriteStream" || is_write_mode(call.argument(1, "mode").text.view());
    return file;
  }
  Value result = Value::named(cat(name, "()"));
  if (printed.is(Kind::kText) && trim(printed.text.view()) != hole_text(Hole::kUnknown)) result.text = printed.text;
  result.is_doubtful = true;
  if (description != nullptr && any_in(description->runs(), [](auto* run) { return !view(run->input()).empty(); })) {
    result.started = process.keep(call);
  }
  return result;
}

void write_to(Process& process, const Value& file, const Value& text, Span span) {
  if (!file.is_writable || file.items().empty()) return;
  Call call{span, {file.items().front(), text}};
  call.positional.front().span = span;
  process.invoke("open().write", call);
}

}  // namespace guard::embedded
