// Library functions whose result can be worked out.

#include <array>

#include "base/strings.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

Value first(Process& /*process*/, const Call& call) { return call.argument(0); }
Value any_name(Process& /*process*/, const Call& /*call*/) { return some_name(); }
Value harmless(Process& /*process*/, const Call& /*call*/) { return {}; }
Value cwd(Process& process, const Call& /*call*/) { return Value::of(Text(process.context.cwd)); }
Value home(Process& process, const Call& /*call*/) { return process.variable("HOME"); }

Value argument_or(const Call& call, size_t position, std::string_view keyword, const Value& fallback) {
  const Value* given = call.find(position, keyword);
  return given == nullptr || given->is(Kind::kNull) ? fallback : *given;
}

Value folder_argument(const Call& call) { return argument_or(call, 0, "path", Value::of(Text("."))); }

// Python's tempfile takes a suffix, a prefix and a folder; Deno takes the same in an object.
Value make_temp(Process& process, const Call& given) {
  Call call = given;
  if (const Value options = given.argument(0); options.is(Kind::kObject)) {
    call = {given.span, {}, {options.scope->variables.begin(), options.scope->variables.end()}};
  }
  const Value folder = argument_or(call, 2, "dir", process.temp_folder());
  const Value name = argument_or(call, 1, "prefix", Value::of(Text("tmp")));
  const Value suffix = argument_or(call, 0, "suffix", Value::of(Text()));
  return concatenate({temp_path(process, concatenate({folder, name}, Text("/")), call.span), suffix});
}

Value open_temp_file(Process& process, const Call& call) {
  const Value path = make_temp(process, {call.span, {}, call.keywords});
  process.lowering.files.write(process.absolute(path).text.view(), Text(), process.context);
  Value file = Value::handle("open()", path);
  file.is_writable = true;
  return file;
}

Value make_temp_folder(Process& process, const Call& call) {
  Value folder = Value::handle("tempfile.TemporaryDirectory()", make_temp(process, call));
  folder.text = folder.items().empty() ? Text() : folder.items().front().as_text();
  return folder;
}

Value environment_variable(Process& process, const Call& call) {
  Value value = process.variable(call.argument(0).as_text().view());
  const Value* fallback = call.find(1, "default");
  if (fallback == nullptr || value.truth() == true) return value;
  return value.is(Kind::kNull) ? *fallback : Value::choice({value, *fallback});
}

Value with_variables_expanded(Process& process, const Call& call) {
  const Text text = call.argument(0).as_text();
  const std::string_view view = text.view();
  if (!contains(view, '$')) return call.argument(0);
  if (view.rfind('$') != 0) return {};
  const size_t end = std::min(view.find('/'), view.size());
  return concatenate({process.variable(trim(view.substr(0, end), "${}")), Value::of(text.substr(end))});
}

Value print_line(Process& process, const Call& call) {
  const Value line =
      concatenate({concatenate(call.positional, argument_or(call, kByKeyword, "sep", Value::of(Text(" "))).as_text()),
                   argument_or(call, kByKeyword, "end", Value::of(Text("\n")))});
  const Value* file = call.find(kByKeyword, "file");
  file == nullptr || file->name == "sys.stdout" ? process.print(line) : write_to(process, *file, line, call.span);
  return {};
}

// Only the shell's grammar reads quotes, so text that has any is left to it.
Value split_command(Process& /*process*/, const Call& call) {
  const Value command = call.argument(0);
  if (command.text.view().find_first_of("'\"\\") == std::string_view::npos) return split_text(command, nullptr);
  return Value::list({Value::of(Text("sh")), Value::of(Text("-c")), command});
}

Value glob(Process& /*process*/, const Call& call) {
  Value folder = argument_or(call, kByKeyword, "root_dir", Value::of(Text()));
  const Value pattern = call.argument(0, "pathname");
  return matches_of(folder.text.empty() && folder.is(Kind::kText) ? pattern : joined_path({folder, pattern}));
}

Value numbered(Process& /*process*/, const Call& call) {
  Values pairs;
  for (const Value& element : call.argument(0).elements()) pairs.push_back(Value::list({some_name(), element}));
  return Value::list(std::move(pairs), call.argument(0).is_sample || !call.argument(0).is(Kind::kList));
}

Value zipped(Process& /*process*/, const Call& call) {
  std::vector<Values> columns;
  size_t length = 0;
  for (const Value& column : call.positional) length = std::max(length, columns.emplace_back(column.elements()).size());
  if (length * columns.size() > Value::kMaxWeight) return {};
  Values rows;
  for (size_t at = 0; at < length; ++at) {
    Values row;
    for (const Values& column : columns) row.push_back(column[at % column.size()]);
    rows.push_back(Value::list(std::move(row)));
  }
  return Value::list(std::move(rows), true);
}

Value product(Process& /*process*/, const Call& call) {
  Values row;
  for (const Value& factor : call.positional) row.push_back(Value::choice(factor.elements()));
  return call.keywords.empty() ? Value::list({Value::list(std::move(row))}, true) : Value();
}

Value chained(Process& /*process*/, const Call& call) {
  Values lists;
  for (const Value& part : call.positional) lists.push_back(Value::list(part.elements()));
  return Value::list(flattened(lists), true);
}

Value one_element(Process& /*process*/, const Call& call) {
  if (!call.argument(0).is(Kind::kList)) return {};
  Values candidates = call.argument(0).elements();
  candidates.insert(candidates.end(), call.positional.begin() + 1, call.positional.end());
  return Value::choice(candidates).doubted();
}

Value url(Process& /*process*/, const Call& call) {
  if (call.positional.size() < 2) return call.argument(0);
  const Value base = call.argument(1);
  return contains(base.text.view(), "://")
             ? concatenate({Value::of(Text(trim(base.text.view(), "/"))), call.argument(0)})
             : joined_path({parent_of(base), call.argument(0)});
}

struct Computed {
  std::string_view names;
  Value (*compute)(Process& process, const Call& call);
};

constexpr Computed kComputed[] = {
    {"print console.log console.info", print_line},
    {"sys.stdout.write process.stdout.write",
     [](Process& p, const Call& c) { return p.print(c.argument(0)), Value(); }},
    {"require import importlib.import_module process.getBuiltinModule",
     [](Process& p, const Call& c) {
       return p.code.language == Language::kPython ? library_value(p, c.argument(0).as_text().str())
                                                   : imported(p, c.argument(0));
     }},
    {"__import__",
     [](Process& p, const Call& c) {
       return library_value(p, std::string(split(c.argument(0).as_text().str() + ".?", ".").front()));
     }},
    {"module.createRequire", [](Process&, const Call&) { return Value::named("require"); }},
    {"str String os.fspath String.raw", [](Process&, const Call& c) { return concatenate({c.argument(0)}); }},
    {"list tuple set Set collections.deque",
     [](Process&, const Call& c) { return c.positional.empty() ? Value::list({}) : c.argument(0); }},
    {"max min next random.choice", one_element},
    {"os.path.splitext",
     [](Process&, const Call& c) {
       return Value::list({without_suffix(c.argument(0)), some_name()});
     }},
    {"sorted reversed", [](Process&, const Call& c) { return reordered(c.argument(0)); }},
    {"shutil.which", [](Process&, const Call& c) { return c.argument(0).doubted(); }},
    {"iter Array.from compile textwrap.dedent util.promisify url.fileURLToPath "
     "os.path.normpath path.normalize sqlalchemy.text Object.freeze Promise.resolve Promise.all asyncio.run tqdm.tqdm "
     "contextlib.closing contextlib.ExitStack().enter_context psycopg2.sql.SQL psycopg.sql.SQL "
     "string.Template",
     first},
    {"len int round os.getpid os.getuid time.time time.time_ns time.strftime uuid.uuid4 secrets.token_hex "
     "random.randint datetime.date.today datetime.datetime.now datetime.datetime.utcnow "
     "getpass.getuser Date.now Math.random Math.floor crypto.randomUUID crypto.randomBytes Number parseInt",
     any_name},
    {"isinstance os.path.exists os.path.isdir os.path.isfile json.load fs.existsSync console.error", harmless},
    {"sys.exit exit quit os._exit process.exit Deno.exit",
     [](Process&, const Call&) { return Value{.kind = Kind::kExit}; }},
    {"re.compile RegExp", [](Process&, const Call&) { return Value::inert(); }},
    {"contextlib.chdir", [](Process&, const Call& c) { return Value::handle("contextlib.chdir()", c.argument(0)); }},
    {"os.path.split",
     [](Process&, const Call& c) {
       return Value::list({parent_of(c.argument(0)), base_name_of(c.argument(0))});
     }},
    {"range", [](Process&, const Call&) { return Value::list({some_name()}, true); }},
    {"asyncio.gather", [](Process&, const Call& c) { return Value::list(c.positional); }},
    {"util.format",
     [](Process&, const Call& c) {
       return percent_formatted(c.argument(0), Value::list(c.without_first().positional));
     }},
    {"enumerate", numbered},
    {"str.join",
     [](Process&, const Call& c) {
       return concatenate(flattened(c.without_first().positional), c.argument(0).as_text());
     }},
    {"zip", zipped},
    {"itertools.product", product},
    {"itertools.chain", chained},
    {"filter", [](Process&, const Call& c) { return Value::list(c.argument(1).elements(), true); }},
    {"Object.keys",
     [](Process& p, const Call& c) { return computed_method(p, c.argument(0), "keys", {}).value_or(Value()); }},
    {"Object.values",
     [](Process& p, const Call& c) { return computed_method(p, c.argument(0), "values", {}).value_or(Value()); }},
    {"Object.entries",
     [](Process& p, const Call& c) { return computed_method(p, c.argument(0), "items", {}).value_or(Value()); }},
    {"json.dumps JSON.stringify", [](Process&, const Call& c) { return Value::of(as_json(c.argument(0))); }},
    {"os.getcwd process.cwd Deno.cwd", cwd},
    {"os.homedir", home},
    {"pathlib.Path.cwd", [](Process& p, const Call& c) { return as_path(cwd(p, c)); }},
    {"pathlib.Path.home", [](Process& p, const Call& c) { return as_path(home(p, c)); }},
    {"os.chdir process.chdir Deno.chdir cd shelljs.cd",
     [](Process& p, const Call& c) { return p.change_directory(c.argument(0, "path")), Value(); }},
    {"os.getenv os.environ.get process.env.get", environment_variable},
    {"pathlib.Path",
     [](Process&, const Call& c) {
       return as_path(c.positional.empty() ? Value::of(Text(".")) : joined_path(c.positional));
     }},
    {"os.path.join", [](Process&, const Call& c) { return joined_path(c.positional); }},
    {"path.join", [](Process&, const Call& c) { return joined_path(c.positional, false); }},
    {"path.resolve", [](Process& p, const Call& c) { return p.absolute(joined_path(c.positional)); }},
    {"os.path.abspath", [](Process& p, const Call& c) { return p.absolute(c.argument(0)); }},
    {"os.path.realpath fs.realpathSync fs.realpath",
     [](Process& p, const Call& c) { return p.absolute(c.argument(0)).doubted(); }},
    {"os.path.dirname path.dirname", [](Process&, const Call& c) { return parent_of(c.argument(0)); }},
    {"os.path.basename path.basename", [](Process&, const Call& c) { return base_name_of(c.argument(0)); }},
    {"os.path.expanduser", [](Process& p, const Call& c) { return p.with_home_expanded(c.argument(0)); }},
    {"os.path.expandvars", with_variables_expanded},
    {"URL url.URL", url},
    {"tempfile.gettempdir os.tmpdir", [](Process& p, const Call&) { return p.temp_folder(); }},
    {"tempfile.mkdtemp tempfile.mktemp Deno.makeTempDir Deno.makeTempDirSync Deno.makeTempFile", make_temp},
    {"tempfile.mkstemp",
     [](Process& p, const Call& c) {
       return Value::list({{}, make_temp(p, c)});
     }},
    {"tempfile.TemporaryDirectory", make_temp_folder},
    {"tempfile.NamedTemporaryFile", open_temp_file},
    {"fs.mkdtemp fs.mkdtempSync", [](Process& p, const Call& c) { return temp_path(p, c.argument(0), c.span); }},
    {"os.listdir fs.readdir fs.readdirSync fs.opendir Deno.readDir Deno.readDirSync",
     [](Process&, const Call&) { return Value::list({Value::of(Text(Hole::kEntry))}, true); }},
    {"os.scandir", [](Process&, const Call& c) { return Value::list({found_in(folder_argument(c))}, true); }},
    {"os.walk", [](Process&, const Call& c) { return walk_of(c.argument(0, "top")); }},
    {"glob.glob glob.iglob glob.sync glob.globSync fs.glob fs.globSync fast-glob.sync", glob},
    {"fs.readFileSync fs.readFile Deno.readTextFile Deno.readTextFileSync",
     [](Process& p, const Call& c) { return p.read_file(c.argument(0), c.span); }},
    {"sys.stdin.read", [](Process& p, const Call&) { return p.input(); }},
    {"shlex.split", split_command},
    {"shlex.quote shlex.join pipes.quote", [](Process&, const Call& c) { return shell_words(c.argument(0)); }},
};

template <typename Visit>
constexpr void for_each_name(Visit visit) {
  for (const Computed& each : kComputed) {
    any_part(each.names, ' ', [&](std::string_view name) { return visit(Computed{name, each.compute}), false; });
  }
}

constexpr size_t kNameCount = [] {
  size_t count = 0;
  for_each_name([&count](Computed /*each*/) { ++count; });
  return count;
}();

// One entry for each name, in order.
constexpr auto kByName = [] {
  std::array<Computed, kNameCount> entries{};
  size_t count = 0;
  for_each_name([&](Computed each) { entries[count++] = each; });
  std::sort(entries.begin(), entries.end(), [](auto& a, auto& b) { return a.names < b.names; });
  return entries;
}();

const Computed* find_computed(std::string_view name) {
  const auto* found =
      std::partition_point(kByName.begin(), kByName.end(), [name](auto& each) { return each.names < name; });
  return found != kByName.end() && found->names == name ? found : nullptr;
}

}  // namespace

bool is_computed(std::string_view name) { return find_computed(name) != nullptr; }

std::optional<Value> computed_call(Process& process, std::string_view name, const Call& call) {
  const Computed* computed = find_computed(name);
  const bool takes_callback = call.positional.size() > 1 && call.positional.back().is(Kind::kFunction);
  if (computed == nullptr || takes_callback) return std::nullopt;
  return for_each_combination(call.positional, [&](const Values& settled) {
    const Value result = computed->compute(process, {call.span, settled, call.keywords});
    process.lowering.budget.spend_on_bytes(result.text.size());
    return result.doubted_if(std::ranges::any_of(settled, &Value::is_doubtful));
  });
}

}  // namespace guard::embedded
