#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "model/text.h"

namespace guard::embedded {

struct Call;
struct Function;
struct Scope;
struct Value;
using Values = std::vector<Value>;

// What is known of an expression, in any embedded language.
struct Value {
  enum class Kind : uint8_t {
    kUnknown,
    kUnassigned,  // a variable that only another branch has set
    kNull,
    kLiteral,  // a number or a truth value, as written
    kText,
    kPath,  // a pathlib path
    kList,
    kObject,  // a dictionary or an instance
    kClass,
    kFunction,
    kName,    // something from a library, such as `os.path` or `sqlite3.connect()`
    kInert,   // nothing done with it has an effect: a regex, a database in memory
    kExit,    // from a call that ends the process
    kChoice,  // one of its items
  };

  static Value of(Text text, Kind kind = Kind::kText) { return {.kind = kind, .text = std::move(text)}; }
  static Value null() { return of(Text("null"), Kind::kNull); }
  static Value boolean(bool is_true) { return of(Text(is_true ? "true" : "false"), Kind::kLiteral); }
  static Value unassigned() { return {.kind = Kind::kUnassigned}; }
  static Value inert() { return {.kind = Kind::kInert}; }
  static Value object(Scope* fields) { return {.kind = Kind::kObject, .scope = fields}; }
  static Value named(std::string name) { return {.kind = Kind::kName, .name = std::move(name)}; }

  static constexpr uint32_t kMaxWeight = 2048;

  // These two widen to unknown where they would grow too large.
  static Value list(Values items, bool is_sample = false);
  static Value choice(const Values& values);

  // A library object that stands for a path, which its methods get as their first argument.
  static Value handle(std::string name, Value path);

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is_textual() const {
    return is(Kind::kText) || is(Kind::kPath) || (is(Kind::kName) && !text.empty());
  }
  [[nodiscard]] bool is_callable() const { return is(Kind::kFunction) || (is(Kind::kName) && !name.ends_with(')')); }
  [[nodiscard]] std::span<const Value> items() const {
    return shared_items ? std::span(*shared_items) : std::span<const Value>();
  }
  [[nodiscard]] std::span<const Value> alternatives() const { return is(Kind::kChoice) ? items() : std::span(this, 1); }

  // As it would be put into a string: a hole unless it is known.
  [[nodiscard]] Text as_text() const;
  [[nodiscard]] std::optional<long long> as_integer() const;
  [[nodiscard]] std::optional<bool> truth() const;

  // What a loop over it would see.
  [[nodiscard]] Values elements() const;

  // The pairs of a dictionary, or whatever else a loop over it would see.
  [[nodiscard]] Values entries() const;

  // The same, but deciding no condition: for one that stands for any of several, or perhaps for none.
  [[nodiscard]] Value doubted() const;
  [[nodiscard]] Value doubted_if(bool is_inexact) const { return is_inexact ? doubted() : *this; }

  // The same kind of text with other bytes.
  [[nodiscard]] Value with_text(Text other) const;

  Kind kind = Kind::kUnknown;
  bool is_glob = false;      // the text is a pattern, and stands for any name that it matches
  bool is_sample = false;    // the list's items show what its elements are like, not how many there are
  bool is_writable = false;  // of an open file
  bool is_doubtful = false;  // it may be otherwise by now, so it decides no condition
  uint32_t weight = 1;       // the number of values in it
  Span span;                 // where it was written as an argument
  Text text;                 // for a name, what the call printed or fetched
  std::string name;
  std::shared_ptr<const Values> shared_items;
  Scope* scope = nullptr;  // the fields of an object or a class; for a method, its object
  Function* function = nullptr;
  const Call* bound = nullptr;    // the arguments that `partial` or `bind` has given it
  const Call* started = nullptr;  // for a child process and its parts, the call that started it
};

// The variables of a function or a block, or the fields of an object.
struct Scope {
  // Here or in a parent; null when there is none.
  Value* find(std::string_view name);

  // Unknown when there is none.
  Value field(std::string_view name);

  // The field may hold this value, or any that it held before.
  void add_possible(std::string name, const Value& value);

  Scope* parent = nullptr;
  std::map<std::string, Value, std::less<>> variables;
  std::set<std::string_view> outer_names;  // declared `global` or `nonlocal`
  std::vector<std::string> field_order;    // of a class, as a data class takes them
  std::vector<Function*> unused_methods;   // of a class that nothing has named yet
  Scope* instance = nullptr;               // of a class, the latest
  bool is_shared = false;                  // code that we do not see may change it
};

// The arguments of a call.
struct Call {
  // Unknown when it is not given.
  [[nodiscard]] Value argument(size_t position, std::string_view keyword = {}) const;
  [[nodiscard]] const Value* find(size_t position, std::string_view keyword = {}) const;

  [[nodiscard]] Call without_first(size_t count = 1) const;

  Span span;
  Values positional;
  std::vector<std::pair<std::string, Value>> keywords;
  std::string followed_by;  // the methods that the same expression calls on the result: `.where.first`
  bool has_more = false;    // some are spread from a list or a dictionary, so we may not see them all
};

// The name of an object that is a JavaScript Map.
inline constexpr std::string_view kMap = "Map";

inline constexpr size_t kByKeyword = SIZE_MAX;

// Calls `apply` with each way to settle the choices among `values`, or with enough that every alternative is seen.
Value for_each_combination(const Values& values, const std::function<Value(const Values&)>& apply);

// Unknown unless it is a list.
Value item_at(const Value& list, const Value& key);

// The same elements in any order, and perhaps not all of them.
Value reordered(const Value& list);

// With the items of each list in its place.
Values flattened(const Values& values);

// What a loop over the flattened values would see at any turn.
Value any_element(const Values& values);

// A longer list, or else a longer text.
Value appended(const Value& start, const Value& more);

// Adds to the parts of a text, and joins at once those that are no choice, so that they stay few.
void add_part(Values& parts, const Value& part);

Value concatenate(const Values& parts, const Text& separator = {});

}  // namespace guard::embedded
