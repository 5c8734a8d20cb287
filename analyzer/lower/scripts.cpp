// Follows files that are run: scripts, executables with a #! line, and the scripts of package.json.

#include "base/error.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "lower/described.h"
#include "lower/escapes.h"
#include "match/path_patterns.h"

namespace guard {
namespace {

// The script's text, traced to its place in the file when it stands there without escapes.
Text locate_script(const Text& manifest, std::string_view name, std::string_view script) {
  const size_t key = manifest.view().find(cat('"', name, '"'), manifest.view().find("\"scripts\""));
  const size_t at = manifest.view().find(script, key == std::string_view::npos ? 0 : key + name.size() + 2);
  if (at != std::string_view::npos) return manifest.substr(at, script.size());
  const Span whole =
      key == std::string_view::npos ? manifest.origin(0, 1) : manifest.origin(key, key + name.size() + 2);
  return Text(Text::of_source(script, 0).view(), whole);
}

}  // namespace

Output Described::follow_script(const compiled::Run& run, const Word& file, Context context,
                                const Environment& environment) {
  const bool is_stdin = is_stdin_path(file.view());
  // `python manage.py flush` and `php artisan db:wipe` are known by the script's name.
  if (!is_stdin && lowering_.catalog.has_key(base_name(file.view()))) {
    std::vector<Word> argv = {{Text(base_name(file.view()), file.span), file.span}};
    for (Word& argument : select(run.arguments())) argv.push_back(std::move(argument));
    run_command(std::move(argv), context, environment);
  }
  Text text =
      is_stdin ? input_text() : lowering_.files.content(absolute_path(context.cwd, file.view()), file.span, context);
  if (is_stdin) context.input = nullptr;
  Code code = code_of(run, std::move(text), context);
  if (!is_stdin) code.name = file.text;
  return lowering_.run(std::move(code), environment);
}

std::optional<Output> Described::follow_package_script(const compiled::Run& run, const Word& name,
                                                       const Context& context, const Environment& environment) {
  std::string folder = context.cwd;
  if (!lowering_.files.is_written(join_path(folder, "package.json"), context)) {
    folder = lowering_.world.nearest_with(folder, "package.json");
  }
  if (folder.empty()) return std::nullopt;
  const Text manifest = lowering_.files.with_scripts_read(
      lowering_.files.content(join_path(folder, "package.json"), name.span, context), context);
  lowering_.budget.spend_on_bytes(manifest.size());
  Json scripts;
  try {
    scripts = Json::parse(manifest.view())["scripts"];
  } catch (const Error&) {
    return std::nullopt;  // The package manager cannot read it either.
  }
  if (!scripts[name.view()].is_string()) return std::nullopt;

  Output output;
  for (const std::string_view prefix : {"pre", "", "post"}) {
    const std::string key = cat(prefix, name.view());
    if (scripts[key].text().empty()) continue;
    std::vector<Word> arguments = prefix.empty() ? select(run.arguments()) : std::vector<Word>();
    std::erase_if(arguments, [](const Word& argument) { return argument.view() == "--"; });
    Code code{.text = with_arguments(locate_script(manifest, key, scripts[key].text()), arguments),
              .origin = invocation_.span,
              .context = context};
    code.context.cwd = folder;
    output = lowering_.run(std::move(code), environment);
  }
  return output;
}

std::optional<Output> Described::follow_executable() {
  const Word& file = invocation_.argv.front();
  if (!contains(file.view(), '/')) return std::nullopt;
  const std::optional<std::string> head = lowering_.files.head(path_of(file), invocation_.context);
  if (!head || contains(*head, '\0') || find_hole(*head) == 0) return std::nullopt;

  const std::string_view start = without_bom(*head);
  const std::string_view interpreter = start.starts_with("#!") ? start.substr(2, start.find('\n') - 2) : "bash";
  std::vector<Word> argv;
  for (const std::string_view word : split(interpreter, kWhitespace)) {
    // The kernel passes the rest of the line as one word, which is all that `env -S` is there to undo.
    if (word != "-S") argv.push_back({Text(word), file.span});
  }
  if (argv.empty()) return std::nullopt;
  argv.insert(argv.end(), invocation_.argv.begin(), invocation_.argv.end());
  Context context = invocation_.context;
  if (++context.layers > kMaxLayers) reach_limit("its interpreters run one another without end");
  return run_command(std::move(argv), context, environment_);
}

}  // namespace guard
