#include "hooks/install/entries.h"

#include <span>

#include "base/error.h"
#include "base/unicode.h"
#include "hooks/install/program.h"
#include "hooks/json_keys.h"

namespace guard {
namespace {

// An entry is a handler, or a group that lists handlers under one of these keys.
constexpr std::string_view kGroupKeys[] = {"hooks", "insert"};

struct Handler {
  Address address;  // of the whole group, when that holds nothing else
  std::string target;
  std::string matcher;
};

// Empty for someone else's handler.
std::string target_of(const Json& handler) {
  if (handler["id"].text() == "guard") return std::string(handler["name"].text());
  const Json command = first_of(handler, {"command", "bash"});
  return program_in(command.text()) ? std::string(command.text()) : "";
}

Address address_of(std::string_view path) {
  const std::vector<std::string_view> keys = split(path, ".");
  return {keys.begin(), keys.end()};
}

Address extended(Address address, std::initializer_list<std::string> steps) {
  address.insert(address.end(), steps);
  return address;
}

std::vector<Handler> own_handlers(const Json& root, const Slot& slot) {
  std::vector<Handler> found;
  const std::vector<Json> entries = at_path(root, slot.list).items();
  for (size_t i = 0; i < entries.size(); ++i) {
    const Address entry = extended(address_of(slot.list), {cat(i)});
    const auto consider = [&](const Json& handler, const Address& address) {
      const std::string target = target_of(handler);
      if (!target.empty()) found.push_back({address, target, std::string(entries[i]["matcher"].text())});
    };
    consider(entries[i], entry);
    for (const std::string_view key : kGroupKeys) {
      const std::vector<Json> group = entries[i][key].items();
      for (size_t j = 0; j < group.size(); ++j) {
        consider(group[j], group.size() == 1 ? entry : extended(entry, {std::string(key), cat(j)}));
      }
    }
  }
  return found;
}

// Every setting that is not guard's, one a line.
std::string other_settings(const Json& value, const std::string& path) {
  if (!target_of(value).empty()) return "";
  if (!value.is_object() && !value.is_array()) return value.is_null() ? "" : cat(path, '=', value.dump(), '\n');
  std::string lines;
  for (const Json& item : value.items()) lines += other_settings(item, path);
  for (const auto& [key, member] : value.members()) {
    if (key != "matcher" && key != "version") lines += other_settings(member, cat(path, '.', key));
  }
  return lines;
}

class SettingsFile {
 public:
  SettingsFile(std::string_view text, const std::string& file, const Registration& registration)
      : file_(file),
        format_(*registration.format),
        text_(without_bom(text)),
        byte_order_mark_(text.substr(0, text.size() - text_.size())),
        root_(format_.read(text_, file)) {}

  [[nodiscard]] const Json& root() const { return root_; }
  [[nodiscard]] std::string text() const { return byte_order_mark_ + text_; }

  // Puts `addition`'s one member or item at `address`, making the maps on the way.
  void add(Address address, Json addition) {
    while (!address.empty() && !at_path(root_, parent_of(address)).has(address.back())) {
      addition = Json::object({{address.back(), addition}});
      address.pop_back();
    }
    const Json container = at_path(root_, join(address, "."));
    const bool is_blank = container.is_null() && (address.empty() || &format_ == &kYamlSettings);
    if (!is_blank && (addition.is_array() ? !container.is_array() : !container.is_object())) {
      fail(cat(address.empty() ? "the file" : cat('`', join(address, "."), '`'), " should be a ",
               addition.is_array() ? "list" : "map"));
    }
    accept(format_.add(text_, address, addition));
  }

  void remove_handlers(const Slot& slot) {
    for (size_t count = own_handlers(root_, slot).size(); count > 0; --count) {
      accept(format_.remove(text_, own_handlers(root_, slot).back().address));
      if (own_handlers(root_, slot).size() != count - 1) fail_on_layout();
    }
  }

  [[noreturn]] void fail_on_layout() const {
    fail("its layout keeps guard from editing it safely; change it by hand, as docs/install.md shows");
  }

 private:
  static std::string parent_of(const Address& address) {
    return join(std::span(address).first(address.size() - 1), ".");
  }

  [[noreturn]] void fail(const std::string& cause) const { throw Error(ErrorCode::kInvalidConfig, cause, file_); }

  // An edit of the text counts only when it reads back with every other setting as it was.
  void accept(std::string edited) {
    Json root;
    try {
      root = format_.read(edited, file_);
    } catch (const Error&) {
      fail_on_layout();
    }
    if (other_settings(root, "") != other_settings(root_, "")) fail_on_layout();
    text_ = std::move(edited);
    root_ = root;
  }

  const std::string& file_;
  const SettingsFormat& format_;
  std::string text_;
  std::string byte_order_mark_;
  Json root_;
};

std::span<const Slot> slots_of(const Registration& registration) {
  return std::span(registration.slots).first(registration.slots.back().entry.empty() ? 1 : 2);
}

}  // namespace

std::string with_entries(std::string_view text, const std::string& file, const Registration& registration,
                         const std::string& target) {
  SettingsFile settings(text, file, registration);
  if (registration.needs_version && !settings.root().has("version")) settings.add({}, Json::object({{"version", 1}}));
  for (const Slot& slot : slots_of(registration)) {
    const Json entry = Json::parse(replace_all(slot.entry, "%", Json(target).dump()));
    // The user may have changed the rest of it, such as the timeout.
    const auto is_in_place = [&] {
      const std::vector<Handler> own = own_handlers(settings.root(), slot);
      return own.size() == 1 && own[0].target == target && own[0].matcher == entry["matcher"].text();
    };
    if (is_in_place()) continue;
    settings.remove_handlers(slot);
    settings.add(address_of(slot.list), Json::array({entry}));
    if (!is_in_place()) settings.fail_on_layout();
  }
  return settings.text();
}

std::string without_entries(std::string_view text, const std::string& file, const Registration& registration) {
  SettingsFile settings(text, file, registration);
  for (const Slot& slot : slots_of(registration)) settings.remove_handlers(slot);
  const std::string rest = settings.text();
  const std::string bare = join(split(rest, kWhitespace), "");
  const bool is_bare = bare == "{}" || (registration.needs_version && bare == R"({"version":1})");
  return is_bare && rest != text ? "" : rest;
}

std::vector<std::string> registered_targets(std::string_view text, const std::string& file,
                                            const Registration& registration) {
  const SettingsFile settings(text, file, registration);
  std::vector<std::string> targets;
  for (const Slot& slot : slots_of(registration)) {
    for (const Handler& handler : own_handlers(settings.root(), slot)) targets.push_back(handler.target);
  }
  return targets;
}

}  // namespace guard
