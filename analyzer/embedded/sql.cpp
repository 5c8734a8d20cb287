// Finds the statements that SQL text runs.

#include <map>
#include <set>
#include <span>

#include "base/strings.h"
#include "embedded/scanner.h"
#include "embedded/sql_tokens.h"
#include "embedded/statements.h"
#include "lower/placeholders.h"
#include "match/path_patterns.h"

namespace guard::embedded {
namespace {

using Kind = SqlToken::Kind;
using Tokens = std::span<const SqlToken>;
using Words = std::initializer_list<std::string_view>;

bool is_at(Tokens tokens, size_t at, Words words) { return at < tokens.size() && is_one_of(tokens[at].text, words); }

bool starts_statement(Tokens tokens, size_t at) {
  return is_at(tokens, at, {"SELECT", "INSERT", "UPDATE", "DELETE", "MERGE", "DROP", "ALTER", "TRUNCATE", "CREATE"}) &&
         (tokens[at].text == "SELECT" || !is_at(tokens, at + 1, {"("}));
}

// Where the next token outside parentheses is.
size_t step(Tokens tokens, size_t at) {
  int depth = 0;
  do {
    depth += static_cast<int>(tokens[at].text == "(") - static_cast<int>(tokens[at].text == ")");
  } while (++at < tokens.size() && depth > 0);
  return at;
}

template <typename Test>
size_t find_outside_parentheses(Tokens tokens, Test test) {
  size_t at = 0;
  while (at < tokens.size() && !test(at)) at = step(tokens, at);
  return at;
}

bool defines_routine(Tokens tokens) {
  if (!is_at(tokens, 0, {"CREATE", "ALTER"})) return false;
  const size_t kind = find_outside_parentheses(tokens, [&](size_t at) {
    return tokens[at].kind == Kind::kEnd ||
           is_at(tokens, at, {"FUNCTION", "PROCEDURE", "PROC", "TRIGGER", "EVENT", "RULE", "TABLE", "VIEW", "INDEX"});
  });
  return is_at(tokens, kind, {"FUNCTION", "PROCEDURE", "PROC", "TRIGGER", "EVENT", "RULE"});
}

// The body of a routine has semicolons of its own.
size_t statement_length(Tokens tokens) {
  const bool has_body = defines_routine(tokens);
  int depth = 0;
  for (size_t at = 0;; ++at) {
    const SqlToken& token = tokens[at];
    if (token.kind >= Kind::kClientCommand && (depth <= 0 || token.text != ";")) return at;
    if (!has_body) continue;
    if (token.text == "BEGIN" || (token.text == "CASE" && tokens[at - 1].text != "END")) ++depth;
    if (token.text == "END" && !is_at(tokens, at + 1, {"IF", "LOOP", "WHILE", "REPEAT"})) --depth;
  }
}

// T-SQL needs no semicolons. Gives the length of the first statement in what has none.
size_t unmarked_statement_length(Tokens tokens) {
  const bool changes_rows = is_at(tokens, 0, {"DELETE", "UPDATE"});
  if (!changes_rows && !is_at(tokens, 0, {"SET", "SELECT", "PRINT", "INSERT", "DROP", "TRUNCATE", "COMMIT"}))
    return tokens.size();
  return find_outside_parentheses(tokens, [&](size_t at) {
    return at > 0 && starts_statement(tokens, at) && (changes_rows || tokens[at].text != "SELECT");
  });
}

// The one table that a statement names after its keywords. Empty if there is none.
std::string_view table_after(Tokens tokens, Words keywords) {
  size_t at = 1;
  while (is_at(tokens, at, keywords)) ++at;
  const bool is_alone = at < tokens.size() && !is_at(tokens, at, {"_"}) && !is_at(tokens, at + 1, {".", ",", "JOIN"});
  return is_alone && !has_hole(tokens[at].text) ? std::string_view(tokens[at].text) : "";
}

// Drops what only leads up to a statement: `BEGIN`, `IF ... THEN`, `WITH ...`, `EXPLAIN ANALYZE`.
Tokens without_lead_in(Tokens tokens) {
  if (!is_at(tokens, 0,
             {"BEGIN", "DECLARE", "IF", "ELSIF", "ELSE", "FOR", "FOREACH", "WHILE", "LOOP", "EXCEPTION", "WHEN", "WITH",
              "EXPLAIN", "USE"})) {
    return tokens;
  }
  const size_t start = find_outside_parentheses(tokens, [&](size_t at) {
    if (at == 0) return false;
    const bool is_loop_query = is_at(tokens, at - 1, {"IN", "FOR"});
    return is_at(tokens, at, {"EXECUTE", "EXEC", "PERFORM"}) || (starts_statement(tokens, at) && !is_loop_query);
  });
  return start < tokens.size() ? tokens.subspan(start) : tokens;
}

bool is_only_planned(Tokens tokens) {
  if (!is_at(tokens, 0, {"EXPLAIN"})) return false;
  for (size_t at = 1; at < tokens.size() && !starts_statement(tokens, at); ++at) {
    if (is_at(tokens, at, {"ANALYZE", "ANALYSE"})) return is_at(tokens, at + 1, {"FALSE", "OFF", "0"});
  }
  return true;
}

// In `DELETE FROM a $CONDITION` the unknown text comes where no name or value is due.
bool is_unknown_clause(Tokens tokens, size_t at) {
  if (at < 3 || !is_at(tokens, 0, {"DELETE", "UPDATE"}) || find_hole(tokens[at].text) != 0) return false;
  const unsigned char last = tokens[at - 1].text.back();
  const bool follows_value = std::isalnum(last) != 0 || last >= 0x80 || contains("_')", last);
  return follows_value && !is_at(tokens, at - 1, {"FROM", "ONLY", "SET"});
}

// How many tokens lead up to the ROLLBACK of a transaction that starts here, if that undoes all of them; otherwise 0.
size_t rolled_back_length(Tokens tokens, std::string_view dialect) {
  const bool is_bare_begin = is_at(tokens, 0, {"BEGIN"}) && is_at(tokens, 1, {";", "WORK", "TRAN", "ISOLATION"});
  if (!is_bare_begin && !(is_at(tokens, 0, {"BEGIN", "START"}) && is_at(tokens, 1, {"TRANSACTION"}))) return 0;
  // Elsewhere a change to the schema commits.
  const bool undoes_schema_changes = is_one_of(dialect, {"postgresql", "sqlite"});
  for (size_t at = statement_length(tokens) + 1;
       at < tokens.size() && is_at(tokens, at - 1, {";", "\\TIMING", "\\ECHO", "\\X"});) {
    const size_t length = statement_length(tokens.subspan(at));
    if (is_at(tokens, at, {"ROLLBACK"}))
      return length == 1 || (length == 2 && is_at(tokens, at + 1, {"WORK", "TRAN", "TRANSACTION"})) ? at : 0;
    if (length > 0 && !is_at(tokens, at, {"SELECT", "INSERT", "UPDATE", "DELETE", "WITH", "EXPLAIN", "SAVEPOINT"}) &&
        !(undoes_schema_changes && is_at(tokens, at, {"CREATE", "ALTER", "DROP", "TRUNCATE", "SET"}))) {
      break;
    }
    at += length + 1;
  }
  return 0;
}

std::string normal_form(Tokens tokens) {
  std::string text;
  for (size_t at = 0; at < tokens.size(); at = step(tokens, at)) {
    if (is_unknown_clause(tokens, at)) text += " WHERE";
    if (at > 0 && !is_at(tokens, at, {".", ","}) && !text.ends_with('.')) text += ' ';
    text += tokens[at].text == "(" ? "()" : tokens[at].text;
  }
  return text;
}

class SqlLowering {
 public:
  SqlLowering(Lowering& lowering, const Code& code, const Environment& environment)
      : lowering_(lowering), code_(code), environment_(environment), source_(lowering.add_source(code)) {}

  void lower() {
    const std::vector<SqlToken> all = sql_tokens(source_.text.view(), code_.dialect);
    lowering_.budget.spend(all.size());
    for (Tokens tokens = all; !tokens.empty();) {
      tokens = tokens.subspan(rolled_back_length(tokens, code_.dialect));
      const size_t length = statement_length(tokens);
      for (Tokens rest = tokens.first(length); !rest.empty();) {
        const size_t count = code_.dialect == "mssql" ? unmarked_statement_length(rest) : rest.size();
        lower_statement(rest.first(count));
        rest = rest.subspan(count);
      }
      if (tokens[length].kind == Kind::kClientCommand) lower_client_command(tokens[length], tokens.first(length));
      tokens = tokens.subspan(length + 1);
    }
  }

 private:
  [[nodiscard]] Span span_of(Tokens tokens) const { return {source_.id, tokens.front().begin, tokens.back().end}; }

  void lower_statement(Tokens whole) {
    const Budget::Level level(lowering_.budget);
    if (whole.empty() || is_only_planned(whole)) return;
    const Tokens tokens = without_lead_in(whole);
    if (!is_about_temporary_table(tokens)) {
      lowering_.add_statement({code_.dialect, normal_form(tokens), span_of(tokens), code_.context});
    }
    if (defines_routine(tokens)) return;
    if (is_at(tokens, 0, {"SET"}) && is_at(tokens, 2, {"=", ":="})) variables_[tokens[1].text] = tokens.subspan(2);
    if (is_at(tokens, 0, {"DO", "EXECUTE", "EXEC", "PREPARE"})) run_strings(tokens);
    if (is_at(tokens, 0, {"EXECUTE", "EXEC", "PREPARE"})) run_variable(tokens);
    lower_parentheses(whole);
  }

  // One that this very text has made holds nothing to lose.
  bool is_about_temporary_table(Tokens tokens) {
    if (is_at(tokens, 0, {"CREATE"}) && is_at(tokens, 1, {"TEMP", "TEMPORARY"}) && is_at(tokens, 2, {"TABLE"})) {
      temporary_tables_.insert(table_after(tokens, {"TEMP", "TEMPORARY", "TABLE", "IF", "NOT", "EXISTS"}));
      return false;
    }
    // It may be gone by now, and its name that of a real one.
    if (is_at(tokens, 0, {"COMMIT", "ROLLBACK", "END", "DISCARD", "ALTER"})) temporary_tables_.clear();
    if (!is_at(tokens, 0, {"DROP", "TRUNCATE", "DELETE", "UPDATE"})) return false;
    const std::string_view table = table_after(tokens, {"TEMPORARY", "TABLE", "IF", "EXISTS", "FROM"});
    const bool is_temporary = !table.empty() && temporary_tables_.contains(table);
    if (is_at(tokens, 0, {"DROP"})) is_temporary ? void(temporary_tables_.erase(table)) : temporary_tables_.clear();
    return is_temporary;
  }

  // `PREPARE name FROM @text`, `EXEC (@text)`
  void run_variable(Tokens tokens) {
    const size_t at = is_at(tokens, 2, {"FROM"})                              ? 3
                      : is_at(tokens, 1, {"(", "IMMEDIATE", "SP_EXECUTESQL"}) ? 2
                                                                              : tokens.size();
    const auto found = at < tokens.size() ? variables_.find(tokens[at].text) : variables_.end();
    if (found == variables_.end()) return;
    const bool is_concat = is_at(found->second, 1, {"CONCAT"}) && is_at(found->second, 2, {"("});
    const Tokens value = found->second.subspan(is_concat ? 3 : 1);
    if (!value.empty() && value.front().kind == Kind::kString) run_joined(value, tokens, is_concat);
  }

  void lower_parentheses(Tokens tokens) {
    const Budget::Level level(lowering_.budget);
    lowering_.budget.spend(tokens.size());
    for (size_t at = 0, next = 0; at < tokens.size(); at = next) {
      next = step(tokens, at);
      if (next - at < 3) continue;
      const Tokens inner = tokens.subspan(at + 1, next - at - 2);
      if (starts_statement(inner, 0) || is_at(inner, 0, {"WITH"})) {
        lower_statement(inner);
      } else {
        lower_parentheses(inner);
      }
    }
  }

  // Runs the SQL that a statement's first string holds, with what `||` joins to it.
  void run_strings(Tokens tokens) {
    const size_t at =
        std::find_if(tokens.begin(), tokens.end(), [](auto& each) { return each.kind == Kind::kString; }) -
        tokens.begin();
    // The strings given to a procedure or a prepared statement are its data.
    const bool is_code =
        tokens.front().text == "DO" || at == 1 || is_at(tokens, at - 1, {"FROM", "IMMEDIATE", "SP_EXECUTESQL"}) ||
        (is_at(tokens, at - 1, {"("}) && is_at(tokens, at - 2, {"EXEC", "EXECUTE", "FORMAT", "SELECT"}));
    if (at < tokens.size() && is_code) run_joined(tokens.subspan(at), tokens);
  }

  void run_joined(Tokens rest, Tokens carrier, bool joins_arguments = false) {
    lowering_.budget.spend(rest.size());
    Text text;
    for (size_t at = 0; at < rest.size() && !is_at(rest, at, {joins_arguments ? ")" : ",", ")", "FROM", "USING"});
         at = step(rest, at)) {
      if (rest[at].kind == Kind::kString) {
        const bool is_dollar_quoted = source_.text.view()[rest[at].begin] == '$';
        text.append(with_placeholder(text_in(source_, rest[at].inside), is_dollar_quoted ? "" : "''", Text("'")));
      } else if (is_at(rest, at - 1, {"||", "+", ","})) {
        text.append(Text(Hole::kUnknown));
      }
    }
    run(Language::kSql, std::move(text), carrier);
  }

  void lower_client_command(const SqlToken& command, Tokens statement) {
    const Tokens tokens(&command, 1);
    if (is_at(tokens, 0, {"\\C", "\\CONNECT", "\\R", ".OPEN"})) temporary_tables_.clear();
    const std::string arguments = to_upper(join(split(command.inside, kWhitespace), " "));
    lowering_.add_statement(
        {code_.dialect, std::string(trim(cat(command.text, ' ', arguments))), span_of(tokens), code_.context});
    if (is_at(tokens, 0, {"\\!", ".SHELL", ".SYSTEM", "SYSTEM", "HOST", "!!"})) {
      run(Language::kBash, text_in(source_, command.inside), tokens);
    } else if (is_at(tokens, 0, {"\\I", "\\IR", "\\INCLUDE", "\\.", ".READ", "SOURCE"})) {
      const std::string path = absolute_path(code_.context.cwd, trim(command.inside, "'\";"));
      run(Language::kSql, lowering_.files.content(path, span_of(tokens), code_.context), tokens);
    } else if (command.text == "\\GEXEC" && !statement.empty()) {
      run_strings(statement);
    }
  }

  void run(Language language, Text text, Tokens carrier) {
    lowering_.run({.language = language,
                   .text = std::move(text),
                   .origin = span_of(carrier),
                   .dialect = code_.dialect,
                   .context = lowering_.carried_by(to_lower(carrier.front().text), span_of(carrier), code_.context)},
                  environment_);
  }

  Lowering& lowering_;
  const Code& code_;
  const Environment& environment_;
  const Source& source_;
  std::set<std::string_view> temporary_tables_;
  std::map<std::string_view, Tokens> variables_;  // each from its `=` on
};

}  // namespace

void lower_sql(Lowering& lowering, const Code& code, const Environment& environment) {
  SqlLowering(lowering, code, environment).lower();
}

}  // namespace guard::embedded
