#include "embedded/value.h"

#include "base/budget.h"
#include "base/strings.h"
#include "lower/environment.h"

namespace guard::embedded {
namespace {

using Kind = Value::Kind;

constexpr size_t kMaxCombinations = 16;

// Longer text is traced only as a whole, since a map of its parts can be many times its size.
constexpr size_t kMaxTracedBytes = size_t{32} << 10;

bool is_same(const Value& a, const Value& b) {
  return a.kind == b.kind && a.text == b.text && a.name == b.name && a.shared_items == b.shared_items &&
         a.scope == b.scope && a.function == b.function && a.bound == b.bound && a.started == b.started &&
         a.is_doubtful == b.is_doubtful;
}

Value holding(Kind kind, Values items) {
  Value value{.kind = kind};
  for (const Value& item : items) value.weight += item.weight;
  if (value.weight > Value::kMaxWeight) return {};
  value.shared_items = std::make_shared<const Values>(std::move(items));
  return value;
}

}  // namespace

Value Value::list(Values items, bool is_sample) {
  Value value = holding(Kind::kList, std::move(items));
  value.is_sample = is_sample;
  return value;
}

Value Value::choice(const Values& values) {
  if (values.size() == 1 && !values.front().is(Kind::kUnassigned)) return values.front();
  Values distinct;
  distinct.reserve(std::min(values.size(), kMaxAlternatives + 1));
  for (const Value& value : values) {
    for (const Value& each : value.alternatives()) {
      const auto is_this = [&each](const Value& other) { return is_same(each, other); };
      if (each.is(Kind::kUnassigned) || std::any_of(distinct.begin(), distinct.end(), is_this)) continue;
      if (distinct.size() <= kMaxAlternatives) distinct.push_back(distinct.size() < kMaxAlternatives ? each : Value());
    }
  }
  if (distinct.size() > 1) return holding(Kind::kChoice, std::move(distinct));
  return distinct.empty() ? Value() : std::move(distinct.front());
}

Value Value::handle(std::string name, Value path) {
  Value value = holding(Kind::kName, {std::move(path)});
  value.name = std::move(name);
  return value;
}

Text Value::as_text() const {
  return is_textual() || is(Kind::kLiteral) || is(Kind::kNull) ? text : Text(Hole::kUnknown, span);
}

std::optional<long long> Value::as_integer() const {
  return is(Kind::kLiteral) ? parse_integer(text.view()) : std::nullopt;
}

std::optional<bool> Value::truth() const {
  if (is_doubtful) return std::nullopt;
  if (is(Kind::kNull)) return false;
  if (is(Kind::kLiteral)) return !is_one_of(trim(text.view(), "0.xn"), {"false", "False", ""});
  if (is(Kind::kText) && (text.is_known() || text.view().starts_with('/'))) return !text.empty();
  return is(Kind::kPath) ? std::optional(true) : std::nullopt;
}

Values Value::elements() const {
  Values all;
  for (const Value& each : alternatives()) {
    if (each.is(Kind::kList)) {
      all.insert(all.end(), each.items().begin(), each.items().end());
    } else if (each.is(Kind::kObject) && each.name == kMap) {
      for (Value& entry : each.entries()) all.push_back(std::move(entry));
    } else if (each.is(Kind::kObject)) {
      for (const auto& [key, field] : each.scope->variables) all.push_back(of(Text(key)));
    } else if (each.is(Kind::kText) && each.text.is_known() && !contains(each.text.view(), '/')) {
      all.push_back(of(Text(Hole::kName)));
    } else {
      all.emplace_back();
    }
  }
  // Code that we do not see may have filled an empty one.
  if (all.empty()) all.emplace_back();
  return all;
}

Values Value::entries() const {
  if (!is(Kind::kObject)) return elements();
  Values pairs;
  for (const auto& [key, stored] : scope->variables) pairs.push_back(list({of(Text(key)), scope->field(key)}));
  return pairs;
}

Value Value::doubted() const {
  Value copy = *this;
  copy.is_doubtful = true;
  if (!is(Kind::kChoice)) return copy;
  Values all;
  for (const Value& each : items()) all.push_back(each.doubted());
  return choice(all);
}

Value Value::with_text(Text other) const {
  return {.kind = is(Kind::kPath) ? kind : Kind::kText,
          .is_glob = is_glob,
          .is_doubtful = is_doubtful,
          .text = std::move(other)};
}

Value* Scope::find(std::string_view name) {
  for (Scope* scope = this; scope != nullptr; scope = scope->parent) {
    const auto found = scope->variables.find(name);
    if (found != scope->variables.end() && !found->second.is(Kind::kUnassigned)) return &found->second;
  }
  return nullptr;
}

Value Scope::field(std::string_view name) {
  const Value* found = find(name);
  Value value = found == nullptr ? Value() : *found;
  value.is_doubtful |= is_shared;
  return value;
}

void Scope::add_possible(std::string name, const Value& value) {
  const auto [field, is_new] = variables.try_emplace(std::move(name), value);
  if (!is_new) field->second = Value::choice({field->second, value});
}

const Value* Call::find(size_t position, std::string_view keyword) const {
  if (position < positional.size()) return &positional[position];
  const auto found = std::find_if(keywords.begin(), keywords.end(), [&](auto& each) { return each.first == keyword; });
  return found == keywords.end() ? nullptr : &found->second;
}

Value Call::argument(size_t position, std::string_view keyword) const {
  const Value* found = find(position, keyword);
  return found == nullptr ? Value() : *found;
}

Call Call::without_first(size_t count) const {
  const std::span rest = std::span(positional).subspan(std::min(count, positional.size()));
  return {span, Values(rest.begin(), rest.end()), keywords};
}

Value for_each_combination(const Values& values, const std::function<Value(const Values&)>& apply) {
  size_t count = 1;
  for (const Value& value : values) count = std::min(count * value.alternatives().size(), kMaxCombinations + 1);
  if (count == 1) return apply(values);

  const bool is_complete = count <= kMaxCombinations;
  Values results;
  for (size_t combination = 0; combination < (is_complete ? count : kMaxAlternatives + 1); ++combination) {
    Values settled;
    settled.reserve(values.size());
    size_t digits = combination;
    for (const Value& value : values) {
      settled.push_back(value.alternatives()[digits % value.alternatives().size()]);
      settled.back().span = value.span;
      if (is_complete) digits /= value.alternatives().size();
    }
    results.push_back(apply(settled));
  }
  return Value::choice(results);
}

Value item_at(const Value& list, const Value& key) {
  if (!list.is(Kind::kList)) return {};
  const std::optional<long long> index = key.as_integer();
  if (!index || list.is_sample || list.items().empty()) return Value::choice(list.elements()).doubted();
  const auto size = static_cast<long long>(list.items().size());
  const Value item = *index >= -size && *index < size ? list.items()[(*index + size) % size] : Value::null();
  return item.doubted_if(list.is_doubtful);
}

Value reordered(const Value& list) {
  return for_each_combination({list}, [](const Values& settled) {
    Value sample = settled[0];
    sample.is_sample |= sample.is(Kind::kList) && !sample.items().empty();
    if (sample.is(Kind::kList)) sample.name.clear();
    return sample;
  });
}

Values flattened(const Values& values) {
  Values items;
  for (const Value& value : values) {
    const std::span<const Value> more = value.is(Kind::kList) ? value.items() : std::span(&value, 1);
    if (items.size() <= Value::kMaxWeight) items.insert(items.end(), more.begin(), more.end());
  }
  return items;
}

Value any_element(const Values& values) { return Value::choice(flattened(values)); }

Value appended(const Value& start, const Value& more) {
  return for_each_combination({start, more}, [](const Values& settled) {
    if (!settled[0].is(Kind::kList)) return concatenate(settled);
    return Value::list(flattened(settled), settled[0].is_sample || settled[1].is_sample);
  });
}

void add_part(Values& parts, const Value& part) {
  if (part.is(Kind::kChoice)) return parts.push_back(part);
  if (parts.empty() || parts.back().is(Kind::kChoice)) parts.push_back(Value::of(Text()));
  if (parts.back().text.size() > kMaxCommandBytes) return;
  parts.back().text.append(part.as_text());
  parts.back().is_glob |= part.is_glob;
  parts.back().is_doubtful |= part.is_doubtful;
}

Value concatenate(const Values& parts, const Text& separator) {
  return for_each_combination(parts, [&](const Values& settled) {
    Value whole = Value::of(Text());
    for (size_t at = 0; at < settled.size(); ++at) {
      // Among other values, null is what a variable holds before it is given its real one.
      if (settled[at].is(Kind::kNull) && parts[at].is(Kind::kChoice)) return Value::unassigned();
      if (at > 0) whole.text.append(separator);
      whole.text.append(settled[at].as_text());
      whole.is_glob |= settled[at].is_glob;
      whole.is_doubtful |= settled[at].is_doubtful;
      if (whole.text.size() > kMaxCommandBytes) return Value();
    }
    if (settled.size() > 1 && whole.text.size() > kMaxTracedBytes) {
      whole.text = Text(whole.text.view(), whole.text.origin(0, whole.text.size()));
    }
    return whole;
  });
}

}  // namespace guard::embedded
