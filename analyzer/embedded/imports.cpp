// Import statements, and the local modules that they run.

#include "base/scoped.h"
#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"
#include "embedded/typescript.h"

namespace guard::embedded {
namespace {

// Every unknown name is looked for in each of them.
constexpr size_t kMaxStarImports = 16;

}  // namespace

Value Evaluator::on_import(const Node& node) {
  is_python_ ? import_into_python(node) : import_into_javascript(node);
  return {};
}

void Evaluator::import_into_javascript(const Node& node) {
  const Value specifier = evaluate(node.child_in("source"));
  const std::optional<Value> local = local_module(specifier.text.view(), source_->span_of(node));
  const Value module = local ? *local : imported(process_, specifier);
  const bool has_default = module.is(Kind::kObject) && module.scope->find("default") != nullptr;
  for (const Node& part : node.descendants()) {
    if (part.kind == "import_specifier") {
      const Node* alias = part.child_in("alias");
      bind(alias != nullptr ? alias : part.child_in("name"), member(module, text_of(part.child_in("name"))), true);
    } else if (part.kind == "import_clause" || part.kind == "namespace_import") {
      const bool takes_default = has_default && part.kind == "import_clause";
      bind(part.child_of_kind("identifier"), takes_default ? member(module, "default") : module, true);
    }
  }
}

void Evaluator::import_into_python(const Node& node) {
  const std::string_view from = text_of(node.child_in("module_name"));
  const std::optional<Value> holder = local_module(from, source_->span_of(node));
  if (node.child_of_kind("wildcard_import") != nullptr) import_all(from, holder);
  for (const Node& part : node.children()) {
    if (part.field != "name") continue;
    const Node* alias = part.child_in("alias");
    const std::string_view written = text_of(alias != nullptr ? part.child_in("name") : &part);
    const std::string_view name = alias != nullptr ? written : written.substr(0, written.find('.'));
    Value value;
    if (holder && holder->scope->find(name) != nullptr) {
      value = member(*holder, name);
    } else if (std::optional<Value> module = local_module(submodule_name(from, written), source_->span_of(node))) {
      value = with_packages(written.substr(name.size()), std::move(*module));
    } else {
      value = library_value(process_, submodule_name(from, name));
    }
    bind_name(alias != nullptr ? text_of(alias) : name, value, true);
  }
}

void Evaluator::import_all(std::string_view from, const std::optional<Value>& module) {
  doubt_variables();
  if (module) {
    budget_.spend(module->scope->variables.size());
    for (const auto& [name, value] : module->scope->variables) bind_name(name, value, true);
  } else if (star_imports_.size() < kMaxStarImports) {
    star_imports_.emplace_back(from);
  }
}

// After `import a.b.c`, `a` is what holds the module under `.b.c`.
Value Evaluator::with_packages(std::string_view name, Value module) {
  for (size_t dot = 0; (dot = name.rfind('.')) != std::string_view::npos; name = name.substr(0, dot)) {
    Scope* package = new_scope(nullptr);
    package->variables.emplace(name.substr(dot + 1), std::move(module));
    module = Value::object(package);
  }
  return module;
}

// Runs the module the first time, and gives what it exports.
std::optional<Value> Evaluator::local_module(std::string_view specifier, Span span) {
  const LocalModule* module = modules_.find(specifier, process_.module);
  if (module == nullptr) return std::nullopt;
  if (loaded_.contains(module)) return loaded_[module];
  Scope* globals = new_scope(nullptr);
  Value& exports = loaded_[module] = Value::object(is_python_ ? globals : new_scope(globals));
  const Value common_js = Value::object(new_scope(nullptr));
  if (!is_python_) {
    globals->variables["module"] = common_js;
    globals->variables["exports"] = common_js.scope->variables["exports"] = exports;
  }
  const Code code{.language = source_->language,
                  .text = module->text,
                  .origin = span,
                  .name = Text(module->path),
                  .context = process_.lowering.carried_by("import", span, process_.context)};
  const Scoped source(source_, &add_parsed_source(process_.lowering, code));
  const Scoped carrier(process_.context.carrier, code.context.carrier);
  const Scoped running(process_.module, module);
  const Scoped scope(scope_, globals);
  const Scoped flow(flow_, Flow::kGoesOn);
  evaluate(&source_->tree->root());
  if (!is_python_) exports = member(common_js, "exports");
  return exports;
}

}  // namespace guard::embedded
