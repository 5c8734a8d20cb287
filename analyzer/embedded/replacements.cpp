// Library functions that the code replaces: by assignment, or for a while with a mock.

#include "base/strings.h"
#include "embedded/evaluator.h"
#include "embedded/library.h"

namespace guard::embedded {
namespace {

// Its one item is a list of the name to replace and what replaces it.
constexpr std::string_view kPatch = "unittest.mock.patch()";

// Those two, or nothing.
std::span<const Value> patch_in(const Value& handle) {
  const bool has_patch = !handle.items().empty() && handle.items().front().items().size() == 2;
  return has_patch ? handle.items().front().items() : std::span<const Value>();
}

// A mock does nothing, unless it is given a function to call.
Value mock_for(const Call& call) {
  for (const std::string_view keyword : {"new", "side_effect", "wraps"}) {
    const Value* given = call.find(kByKeyword, keyword);
    if (given != nullptr && given->is_callable()) return *given;
  }
  return Value::inert();
}

}  // namespace

// Nothing for a call that has no part in mocking.
std::optional<Value> Evaluator::call_mock(const Value& callee, const Call& call) {
  const std::string_view name = callee.name;
  if ((last_part(name) == "setattr" || name.ends_with("mock.method")) && call.positional.size() == 3) {
    return bind_field(call.positional[0], call.positional[1].as_text(), call.positional[2]), Value();
  }
  if (!name.starts_with("unittest.mock.")) return std::nullopt;
  if (name.ends_with("Mock")) return mock_for(call);
  if (const std::span<const Value> patch = patch_in(callee); name.starts_with(kPatch) && !patch.empty()) {
    const std::string& target = patch[0].text.str();
    return replace(target, name.ends_with(".start") ? patch[1] : Value::named(target)), patch[1];
  }
  const bool takes_object = name == "unittest.mock.patch.object";
  if (!takes_object && name != "unittest.mock.patch") return std::nullopt;
  const std::string target =
      takes_object ? cat(call.argument(0).name, '.', call.argument(1).text.view()) : call.argument(0).text.str();
  const Value* given = call.find(takes_object ? 2 : 1);
  return Value::handle(std::string(kPatch),
                       Value::list({Value::of(Text(target)), given != nullptr ? *given : mock_for(call)}));
}

// What some other call has made may be a wrapper around the original, so it replaces nothing.
void Evaluator::replace(std::string_view name, const Value& value) {
  if (!(value.is_callable() || value.is(Kind::kInert)) || !(process_.knows(name) || is_computed(name))) return;
  store(replaced_.variables.try_emplace(std::string(name), Value::named(std::string(name))).first->second, value);
}

void Evaluator::run_patched(const Values& patches, const std::function<void()>& step) {
  std::vector<std::pair<std::string, Value>> originals;
  for (const Value& each : patches) {
    const std::span<const Value> patch = patch_in(each);
    if (each.name != kPatch || patch.empty()) continue;
    const std::string& target = patch[0].text.str();
    const Value* current = replaced_.find(target);
    originals.emplace_back(target, current != nullptr ? *current : Value::named(target));
    replace(target, patch[1]);
  }
  step();
  for (auto original = originals.rbegin(); original != originals.rend(); ++original) {
    if (Value* slot = replaced_.find(original->first)) store(*slot, original->second);
  }
}

Value Evaluator::on_with(const Node& node) {
  Values managers;
  std::optional<std::string> earlier_folder;
  const Node* clause = node.child_of_kind("with_clause");
  for (const Node* item : clause == nullptr ? std::vector<const Node*>() : clause->named_children()) {
    managers.push_back(evaluate(item));
    if (managers.back().name != "contextlib.chdir()" || managers.back().items().empty()) continue;
    earlier_folder = earlier_folder.value_or(process_.context.cwd);
    process_.change_directory(managers.back().items().front());
  }
  // A manager may swallow the exception that leaves its block.
  const bool may_swallow = std::any_of(managers.begin(), managers.end(), [](const Value& manager) {
    return contains(manager.name, "suppress") || contains(to_lower(manager.name), "raises") || !manager.is(Kind::kName);
  });
  run_patched(managers, [&] { interruptibly([&] { return evaluate(node.child_in("body")), may_swallow; }); });
  if (earlier_folder) process_.context.cwd = *earlier_folder;
  if (may_swallow) flow_ = Flow::kGoesOn;
  return {};
}

}  // namespace guard::embedded
