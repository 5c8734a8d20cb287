#pragma once

#include "embedded/process.h"
#include "embedded/script_outline.h"
#include "embedded/variables.h"

namespace guard::embedded {

// Finds the calls in Ruby, Perl, PHP and awk, with as much of their arguments as simple expressions show.
// It reads token by token, and steps over whatever it does not understand.
class OneLiner {
 public:
  OneLiner(Process& process, const Source& source);

  void lower();

 private:
  using Words = ScriptOutline::Words;
  using Function = ScriptOutline::Function;

  // one_liner_blocks.cpp
  Value run_until(size_t end);
  Value run_block(size_t open, const Value& element = {});
  void bind_trailing_loop();
  void bind_loop();
  Value run_over_list(std::string_view name);
  const Function* function_named(std::string_view name) const;
  Value call_function(const Function& function, const Call* call);
  void run_uncalled_functions();

  // one_liner_expressions.cpp
  std::optional<Value> expression();
  std::optional<Value> concatenation();
  std::optional<Value> term();
  std::optional<Value> primary();
  Value named();
  Value assigned(std::string_view name, bool declares);
  Value assigned_list(bool declares);
  Value indexed(const Value& value);
  Value interpolated(std::string_view text);
  Value value_of_code(std::string_view code);
  Value variable(std::string_view name);

  // one_liner_calls.cpp
  Value method(const Value& object, size_t first);
  Value call(const std::string& name, const Value* object, size_t first);
  Value formatted_or_printed(std::string_view name, size_t first);
  Value with_block(const Value& result, const Value& elements);
  Call arguments(size_t first);
  Call arguments_until(size_t end, bool is_enclosed);
  Call enclosed_arguments();

  [[nodiscard]] bool is(Language language) const { return source_.language == language; }
  [[nodiscard]] const ScriptOutline& tokens() const { return *tokens_; }
  [[nodiscard]] bool sees(Words words, size_t ahead = 0) const {
    return at_ + ahead < end_ && tokens().is(at_ + ahead, words);
  }
  [[nodiscard]] bool sees_name(size_t ahead = 0) const { return at_ + ahead < end_ && tokens().is_name(at_ + ahead); }
  [[nodiscard]] bool sees_attached(Words words) const { return sees(words) && tokens().touches_previous(at_); }
  [[nodiscard]] bool sees_end() const;
  bool takes(Words words) { return sees(words) && (++at_, true); }
  [[nodiscard]] Span span_from(size_t first) const;

  Process& process_;
  Budget& budget_;
  const Source& source_;
  const ScriptOutline program_;
  const ScriptOutline* tokens_ = &program_;  // or those of code inside a string
  size_t offset_ = 0;                        // of those in the source
  size_t at_ = 0;
  size_t end_;  // of the innermost block or brackets
  Variables variables_;
  std::multimap<std::string_view, const Function*> functions_;
  std::set<const Function*> called_;
  std::set<const Function*> running_;
  Values* returned_ = nullptr;
};

}  // namespace guard::embedded
