#pragma once

#include "base/yaml.h"

// The keys of a rule file, for checking it and for its JSON Schema.
namespace guard::keys {

inline constexpr std::string_view kCount = R"({"type":"integer","minimum":0})";
inline constexpr std::string_view kOneQuery = R"({"$ref":"#/definitions/query"})";
inline constexpr std::string_view kQueries = R"({"$ref":"#/definitions/queries"})";
inline constexpr std::string_view kPrograms = R"({"type":"array","items":{"$ref":"#/definitions/program"}})";

inline constexpr YamlKey kFile[] = {
    {"pack", kTextSchema, "The pack's ID: lower-case words joined by dots"},
    {"title", kTextSchema, "What the pack guards, in a few words"},
    {"enabled", kFlagSchema, "False for a pack that a policy must turn on"},
    {"local", kFlagSchema, "The default of each rule's `local`"},
    {"rules", R"({"type":"array","items":{"$ref":"#/definitions/rule"}})", "The pack's rules"},
    {"programs", kPrograms, "Descriptions of programs and library calls"},
    {"anchors", "{}", "A place to define YAML anchors; otherwise ignored"},
};

inline constexpr YamlKey kRule[] = {
    {"name", kTextSchema, "Unique in the pack, and stable: allowlists key on it", true},
    {"severity", R"({"enum":["low","medium","high","critical","by-target"]})", "How much is lost", true},
    {"verdict", R"({"enum":["allow","warn","ask","revise","block"]})", "When it is not the severity's own"},
    {"recovery", R"({"enum":["none","snapshot","reflog"]})", "How the loss could be undone"},
    {"local", kFlagSchema, "The loss stays on the machine that runs it, so it is no finding in an image build or CI"},
    {"fallback", kFlagSchema, "Yield to any other rule that matches the same command"},
    {"reason", kTextSchema, "What would be lost, in one sentence", true},
    {"alternative", kTextsSchema, "A safer command, which no rule may stop; or a list, with one for each program",
     true},
    {"advice", kTextSchema, "What to do instead, where the alternative does not say it all"},
    {"match", kQueries, "A query, or a list of which any may match", true},
    {"examples", R"({"$ref":"#/definitions/examples"})", "Commands that test the rule", true},
};

inline constexpr YamlKey kExamples[] = {
    {"match", kTextsSchema, "Commands that the rule must match", true},
    {"pass", kTextsSchema, "Commands that it must not match", true},
};

inline constexpr YamlKey kQuery[] = {
    {"program", kTextsSchema, "Program names"},
    {"call", kTextsSchema, "Patterns for a resolved call's full name; the last part must be literal"},
    {"language", kTextSchema, "The language of `call` or `tree`"},
    {"subcommand", kTextsSchema, "Patterns for the leading operands, one a word; `**` is any number of words"},
    {"options", kTextsSchema, "Options that must all be given: `-f`, `-a|-b`, `--mode=PATTERN`"},
    {"without", kTextsSchema, "Options of which none may be given"},
    {"operand", kTextsSchema, "Some operand after the subcommand fits"},
    {"first_operand", kTextsSchema, "The first operand after the subcommand fits"},
    {"last_operand", kTextsSchema, "The last operand fits"},
    {"argument", kTextsSchema, "Some word after the program fits, as it was passed"},
    {"min_operands", kCount, "At least this many operands after the subcommand"},
    {"max_operands", kCount, "At most this many"},
    {"after_dashes", kFlagSchema, "Some operand follows `--`"},
    {"takes_list", kFlagSchema, "A call's first argument is a list"},
    {"path", kTextsSchema, "Some operand is a path in one of these classes, and in none that starts with `!`"},
    {"env", kTextsSchema, "Some NAME=value that the line sets for the command fits"},
    {"input", kTextsSchema, "The text on standard input fits"},
    {"input_file", kTextsSchema, "Standard input is redirected from a file whose path fits"},
    {"piped_from", kTextsSchema, "Some program before it in the pipeline fits"},
    {"redirect", kTextsSchema, "Output is redirected to a target that fits"},
    {"place", kTextsSchema, "Where it runs: local, remote, container or disposable"},
    {"via", kTextsSchema, "Some carrier that leads to it fits"},
    {"any", kQueries, "Queries of which one must match"},
    {"all", kQueries, "Queries that must all match"},
    {"not", kQueries, "Queries of which none may match"},
    {"request", R"({"$ref":"#/definitions/request"})", "An HTTP request that it makes"},
    {"statement", R"({"$ref":"#/definitions/statement"})", "A statement sent to a database or a like server"},
    {"effect", R"({"$ref":"#/definitions/effect"})", "Something that it does to a path"},
    {"event", kTextsSchema, "Something that the analysis ran into: runs-download, unparsed, limit or failure"},
    {"tree", kTextSchema, "A tree-sitter query; the span is the capture @match, or else the first"},
    {"keywords", kTextsSchema, "Literals that the code must all hold for `tree` to be tried"},
};

inline constexpr YamlKey kRequestTest[] = {
    {"method", kTextsSchema, "HTTP methods", true},
    {"host", kTextsSchema, "Patterns for the host, in lower case, tried with and without the port"},
    {"path", kTextsSchema, "Patterns for the path, tried with and without the query"},
    {"body", kTextsSchema, "Patterns for the body"},
};

inline constexpr YamlKey kStatementTest[] = {
    {"dialect", kTextsSchema, "Dialects, as descriptions name them", true},
    {"text", kTextsSchema, "Patterns for the statement in normal form", true},
};

inline constexpr YamlKey kEffectTest[] = {
    {"kind", kTextsSchema, "delete, overwrite, modify, move or permissions", true},
    {"loss", kTextsSchema, "none, files, bulk or vital"},
    {"reach", kTextsSchema, "file, tree, contents or selection"},
    {"class", kTextsSchema, "The path is in one of these classes, and in none that starts with `!`"},
    {"path", kTextsSchema, "Patterns for the absolute path"},
};

inline constexpr YamlKey kProgram[] = {
    {"name", kTextsSchema, "The programs, calls or subcommands that this describes", true},
    {"aliases", kTextsSchema, "Patterns for other names of the first"},
    {"language", kTextSchema, "For a library call, its language"},
    {"options", kTextsSchema,
     "Each option's spellings, then `=` (takes a value), `=?` (may have one attached) or `=...` (takes one and ends "
     "the options)"},
    {"syntax", R"({"enum":["gnu","words"]})", "`words` where -abc is one option, with one dash or two"},
    {"options_until", kCount, "Options end at this operand, counted from 1"},
    {"abbreviations", kFlagSchema, "A unique prefix of a long option counts"},
    {"global_options", kFlagSchema, "These options stand only before the subcommand"},
    {"distinctive", kFlagSchema, "Its name among an unknown program's arguments suggests that it is run"},
    {"directory", kTextSchema, "Selects the folder that it changes to first"},
    {"dry_run", R"({"anyOf":[{"type":["string","object"]},{"type":"array"}]})",
     "Options, or queries, under which it changes nothing"},
    {"runs", R"({"type":"array","items":{"$ref":"#/definitions/run"}})", "What it runs; the first that applies"},
    {"changes", R"({"type":"array","items":{"$ref":"#/definitions/change"}})", "What it does to paths"},
    {"requests", R"({"type":"array","items":{"$ref":"#/definitions/sends"}})",
     "The HTTP request that it makes; the first that applies"},
    {"prints", R"({"anyOf":[{"type":"string"},{"type":"array","items":{"$ref":"#/definitions/print"}}]})",
     "What it writes to standard output; the first that applies"},
    {"subcommands", kPrograms, "Descriptions of its subcommands"},
};

inline constexpr YamlKey kRun[] = {
    {"command", kTextSchema, "Selects an argv that is run"},
    {"code", kTextSchema, "Selects code that is run"},
    {"script", kTextSchema, "Selects a file that is run"},
    {"package_script", kTextSchema, "Selects the name of a script in package.json"},
    {"handler", R"({"enum":["find","xargs","parallel","git-alias"]})",
     "For a program whose arguments are a language of their own"},
    {"when", kOneQuery, "The condition"},
    {"language", kTextSchema, "Of the code or script; bash by default"},
    {"dialect", kTextSchema, "For sql and lines, the name that statement queries use"},
    {"extract", kTextSchema, "A regex whose group is the code within the selected word, or a command's program"},
    {"join", kFlagSchema, "The selected words are one piece of code, joined by spaces"},
    {"arguments", kTextSchema, "Selects the arguments that the code or script gets"},
    {"names_itself", kFlagSchema, "The first of those arguments is $0"},
    {"set_options", kFlagSchema, "The program's -e, -u and -o are those of the shell's `set`"},
    {"directory", kTextSchema, "Selects the folder in which it runs"},
    {"input", kTextSchema, "Selects its standard input"},
    {"environment", kTextSchema, "Selects NAME=value words for its environment"},
    {"assignments", kFlagSchema, "NAME=value words may come before the command"},
    {"place", R"({"enum":["local","remote","container"]})", "Where it runs"},
    {"elevated", kFlagSchema, "It runs as another user"},
    {"also", kFlagSchema, "The entries after this one apply as well"},
};

inline constexpr YamlKey kChange[] = {
    {"delete", kTextSchema, "Selects paths that are deleted"},
    {"overwrite", kTextSchema, "Selects paths whose content is replaced"},
    {"modify", kTextSchema, "Selects paths that are appended to or edited"},
    {"move", kTextSchema, "Selects paths that are moved"},
    {"permissions", kTextSchema, "Selects paths whose mode or owner changes"},
    {"copy", kTextSchema, "Selects paths that are copied"},
    {"link", kTextSchema, "Selects paths that are linked to"},
    {"new_repository", kTextSchema, "Selects the folder in which it makes a repository"},
    {"when", kOneQuery, "The condition"},
    {"reach", R"({"enum":["file","tree","contents","selection"]})", "How much of each path; `file` by default"},
    {"recursive", kTextSchema, "Options that make the reach `tree`"},
    {"to", kTextSchema, "Selects where a move, copy or link goes: a new name, or a folder"},
    {"into", kTextSchema, "Selects the folder that it goes into"},
    {"content", kTextSchema, "Selects what is written"},
    {"remote_paths", kFlagSchema, "host:path names a path on another machine"},
};

inline constexpr YamlKey kRequest[] = {
    {"when", kOneQuery, "The condition"},
    {"method", kTextSchema, "Selects the method; without one it is POST with a body, and GET otherwise"},
    {"url", kTextSchema, "Selects the URLs", true},
    {"body", kTextSchema, "Selects the body"},
    {"host", kTextSchema, "The host, when URLs are only paths"},
};

inline constexpr YamlKey kPrint[] = {
    {"kind", kTextSchema, "What is printed", true},
    {"of", kTextSchema, "Selects what it works on; the operands by default"},
    {"when", kOneQuery, "The condition"},
};

}  // namespace guard::keys
