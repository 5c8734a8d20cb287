#include "embedded/evaluator.h"

#include "base/scoped.h"
#include "base/strings.h"
#include "catalog/compiled.h"

namespace guard::embedded {
namespace {

std::string_view name_before(std::string_view text, size_t end) {
  size_t begin = end;
  while (begin > 0 &&
         (std::isalnum(static_cast<unsigned char>(text[begin - 1])) != 0 || contains("._", text[begin - 1])))
    --begin;
  return text.substr(begin, end - begin);
}

// Whether the call is described as deleting files or running a command.
bool is_destructive(const Catalog& catalog, Language language, std::string_view name) {
  const compiled::Program* call = catalog.describe(language, name).program;
  return call != nullptr &&
         (any_in(call->changes(), [](auto* change) { return change->kind() == compiled::ChangeKind::Delete; }) ||
          any_in(call->runs(), [](auto* run) { return static_cast<Language>(run->language()) == Language::kBash; }));
}

}  // namespace

Evaluator::Evaluator(Process& process, LocalModules& modules, const Source& source)
    : process_(process),
      modules_(modules),
      budget_(process.lowering.budget),
      source_(&source),
      is_python_(source.language == Language::kPython),
      scope_(new_scope(nullptr)),
      trusts_conditions_(!process.lowering.settings.is_scan) {
  process.allow_for(source.tree->root().descendant_count);
}

void Evaluator::run() {
  evaluate(&source_->tree->root());
  run_pending();
  note_broken_calls();
}

Evaluator::Handler Evaluator::handler_for(std::string_view kind) {
  struct Entry {
    std::string_view kind;
    Handler handler;
  };
  using E = Evaluator;
  // clang-format off
  static constexpr Entry kHandlers[] = {
      {"identifier", &E::on_identifier}, {"this", &E::on_identifier}, {"shorthand_property_identifier", &E::on_identifier},
      {"import", &E::on_identifier}, {"meta_property", &E::on_identifier},
      {"call", &E::on_call}, {"call_expression", &E::on_call}, {"new_expression", &E::on_call},
      {"attribute", &E::on_member}, {"member_expression", &E::on_member},
      {"subscript", &E::on_member}, {"subscript_expression", &E::on_member},
      {"string", &E::on_string}, {"template_string", &E::on_string}, {"concatenated_string", &E::on_adjacent_strings},
      {"expression_statement", &E::on_statement}, {"with_statement", &E::on_with},
      {"assignment", &E::on_assignment}, {"assignment_expression", &E::on_assignment}, {"named_expression", &E::on_assignment},
      {"augmented_assignment", &E::on_augmented_assignment}, {"augmented_assignment_expression", &E::on_augmented_assignment},
      {"update_expression", &E::on_update}, {"variable_declarator", &E::on_declarator}, {"as_pattern", &E::on_alias},
      {"global_statement", &E::on_outer_names}, {"nonlocal_statement", &E::on_outer_names},
      {"delete_statement", &E::on_delete},
      {"import_statement", &E::on_import}, {"import_from_statement", &E::on_import},
      {"integer", &E::on_literal}, {"float", &E::on_literal}, {"number", &E::on_literal}, {"true", &E::on_literal},
      {"false", &E::on_literal}, {"none", &E::on_literal}, {"null", &E::on_literal}, {"undefined", &E::on_literal},
      {"regex", &E::on_literal},
      {"list", &E::on_list}, {"tuple", &E::on_list}, {"set", &E::on_list}, {"expression_list", &E::on_list},
      {"array", &E::on_list}, {"pair", &E::on_list}, {"dictionary", &E::on_object}, {"object", &E::on_object},
      {"binary_operator", &E::on_binary}, {"boolean_operator", &E::on_binary}, {"comparison_operator", &E::on_binary},
      {"binary_expression", &E::on_binary},
      {"not_operator", &E::on_unary}, {"unary_operator", &E::on_unary}, {"unary_expression", &E::on_unary},
      {"module", &E::on_block}, {"block", &E::on_block}, {"program", &E::on_block}, {"statement_block", &E::on_block},
      {"if_statement", &E::on_if}, {"conditional_expression", &E::on_conditional}, {"ternary_expression", &E::on_conditional},
      {"match_statement", &E::on_switch}, {"switch_statement", &E::on_switch}, {"labeled_statement", &E::on_optional},
      {"except_clause", &E::on_optional}, {"catch_clause", &E::on_optional},
      {"for_statement", &E::on_loop}, {"for_in_statement", &E::on_loop}, {"while_statement", &E::on_loop},
      {"do_statement", &E::on_loop},
      {"list_comprehension", &E::on_comprehension}, {"set_comprehension", &E::on_comprehension},
      {"dictionary_comprehension", &E::on_comprehension}, {"generator_expression", &E::on_comprehension},
      {"try_statement", &E::on_try}, {"return_statement", &E::on_return}, {"yield", &E::on_yield},
      {"yield_expression", &E::on_yield}, {"raise_statement", &E::on_jump}, {"throw_statement", &E::on_jump},
      {"break_statement", &E::on_jump}, {"continue_statement", &E::on_jump},
      {"function_definition", &E::on_function}, {"lambda", &E::on_function}, {"arrow_function", &E::on_function},
      {"function_declaration", &E::on_function}, {"function_expression", &E::on_function},
      {"generator_function_declaration", &E::on_function}, {"generator_function", &E::on_function},
      {"decorated_definition", &E::on_decorated}, {"export_statement", &E::on_export},
      {"class_definition", &E::on_class}, {"class_declaration", &E::on_class}, {"class", &E::on_class},
      {"ERROR", &E::on_error},
  };
  // clang-format on
  // A grammar keeps each kind's name in one place, so the address finds it again.
  auto& [seen, handler] = recent_handlers_[reinterpret_cast<uintptr_t>(kind.data()) % recent_handlers_.size()];
  if (std::exchange(seen, kind.data()) == kind.data()) return handler;
  const Entry* found =
      std::find_if(std::begin(kHandlers), std::end(kHandlers), [kind](auto& each) { return each.kind == kind; });
  return handler = found == std::end(kHandlers) ? &E::on_children : found->handler;
}

Value Evaluator::evaluate(const Node* node) {
  if (node == nullptr) return {};
  const Budget::Level level(budget_);
  Value value = (this->*handler_for(node->kind))(*node);
  if (is_large(value)) budget_.spend_on_bytes(value.text.size());
  return value;
}

// A node that only groups others, such as `await x` or `(x)`, has the value of the last.
Value Evaluator::on_children(const Node& node) {
  Value last;
  for (const Node& child : node.children()) {
    if (!child.is_named || child.kind == "comment" || flow_ != Flow::kGoesOn) continue;
    Value value = evaluate(&child);
    if (!child.is_error()) last = std::move(value);
  }
  return last;
}

Value Evaluator::on_error(const Node& node) {
  Flags<Guess> guesses = process_.context.guesses;
  guesses.add(Guess::kRecoveredParse);
  const Scoped recovered(process_.context.guesses, guesses);
  for (const Node* child : node.named_children()) {
    evaluate(child);
    flow_ = Flow::kGoesOn;
  }
  return {};
}

// `exec` and `eval` run code among the caller's variables.
Value Evaluator::run_code(const Call& call) {
  return for_each_combination({call.argument(0)}, [&](const Values& settled) {
    Lowering& lowering = process_.lowering;
    Code code{.language = source_->language,
              .text = settled.front().as_text(),
              .origin = call.span,
              .context = lowering.carried_by("eval", call.span, process_.context)};
    if (process_.must_economize() || !lowering.prepare(code)) return doubt_variables(), Value();
    const Scoped source(source_, &lowering.add_source(code));
    const Scoped carrier(process_.context.carrier, code.context.carrier);
    const Scoped layers(process_.context.layers, code.context.layers);
    const Scoped flow(flow_, Flow::kGoesOn);
    note_broken_calls();
    return evaluate(&source_->tree->root());
  });
}

// A guarded call that the parser could not put together must not pass in silence.
void Evaluator::note_broken_calls() {
  const Node& root = source_->tree->root();
  if (!root.has_error) return;
  for (const Node& node : std::span(&root, root.descendant_count + 1)) {
    if (node.kind != "ERROR") continue;
    process_.note_opaque(source_->span_of(node));
    for (const Node& child : node.children()) {
      const std::string_view name = child.kind == "(" ? name_before(source_->text.view(), child.begin) : "";
      if (!name.empty() && is_destructive(process_.lowering.catalog, source_->language, name)) {
        return process_.lowering.add_event(EventKind::kUnparsed, cat("it names `", name, '`'), source_->span_of(node),
                                           process_.context);
      }
    }
  }
}

}  // namespace guard::embedded
