#pragma once

#include "embedded/process.h"

// The values that the standard libraries of Python and JavaScript compute: paths, text and lists.
// What a call does to the machine is not here, but in rules/programs/.
namespace guard::embedded {

// library_names.cpp
Value library_value(Process& process, std::string name);
Value library_member(Process& process, const Value& object, std::string_view name);
Value imported(Process& process, const Value& specifier);
bool is_environment(const Value& value);

// library_calls.cpp
// Lowers a call that is not computed, and gives a name for its result.
Value library_call(Process& process, const Value& callee, const Call& call);
void write_to(Process& process, const Value& file, const Value& text, Span span);
bool is_write_mode(std::string_view mode);

// command_line.cpp
// Unknown for any other list, since code that we do not see may have changed it.
Value has_argument(const Value& arguments, const Value& word);

// A parser's `add_argument`, `set_defaults` or `parse_args`. Operands stay unknown.
Value argparse_call(Process& process, Scope& options, std::string_view method, const Call& call);

// library_functions.cpp
bool is_computed(std::string_view name);
std::optional<Value> computed_call(Process& process, std::string_view name, const Call& call);

// library_methods.cpp
std::optional<Value> computed_method(Process& process, const Value& object, std::string_view name, const Call& call);

// path_values.cpp
Value as_path(const Value& value);
Value joined_path(const Values& parts, bool restarts_at_root = true);
Value parent_of(const Value& path);
Value base_name_of(const Value& path);
Value without_suffix(const Value& path);
Value found_in(const Value& folder);
Value matches_of(const Value& pattern);
Value walk_of(const Value& folder);
Value temp_path(Process& process, const Value& prefix, Span span);

// What a test runner passes for a parameter with this name.
Value fixture_named(Process& process, std::string_view name, Span span);

// text_values.cpp
// A number, a date or an ID: not known, but no more than a part of a file name.
inline Value some_name() { return Value::of(Text(Hole::kName)); }
Value percent_formatted(const Value& format, const Value& arguments);
Value brace_formatted(const Value& format, const Call& call);
Value shell_words(const Value& value);
Value dollar_formatted(const Value& format, const Call& call);
Value split_text(const Value& text, const Value* separator, size_t most_cuts = SIZE_MAX);

// The text before the first or the last separator, that, and the text after it.
Value partitioned(const Value& text, const Value& separator, bool at_last);
Value any_line(const Value& text);
Value slice_of(const Value& value, long long begin, std::optional<long long> end);

}  // namespace guard::embedded
