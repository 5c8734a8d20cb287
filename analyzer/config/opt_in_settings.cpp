#include "config/opt_in_settings.h"

#include "config/values.h"

namespace guard {
namespace {

constexpr std::string_view kSeconds = R"({"type":"number","exclusiveMinimum":0})";

constexpr YamlKey kCheckKeys[] = {
    {"files", kTextsSchema, "Patterns as in .gitignore; a bare *.py matches at any depth", true},
    {"run", kTextSchema, "A shell command, which gets the content on standard input"},
    {"steps", kTextsSchema, "Several commands; the first that fails ends the check"},
    {"on", R"({"anyOf":[{"enum":["write","pre-commit"]},{"type":"array","items":{"enum":["write","pre-commit"]}}]})",
     "When it runs; write by default"},
    {"timeout", kSeconds, "Seconds for all steps together; 30 by default"},
};

constexpr YamlKey kJudgeKeys[] = {
    {"provider", R"({"enum":["none","jev","openai","program"]})", "Who is asked", true},
    {"url", kTextSchema, "The base URL, such as http://127.0.0.1:8080/v1 for openai"},
    {"model", kTextSchema, "The model's name"},
    {"key_env", kTextSchema, "The name of the environment variable that holds the key"},
    {"run", kTextSchema, "For program: a shell command that reads the question as JSON"},
    {"low", kFractionSchema, "Below this probability the command runs; 0.3 by default"},
    {"high", kFractionSchema, "From this probability it is blocked; 0.85 by default"},
    {"timeout", kSeconds, "Seconds to wait for an answer; 10 by default"},
};

constexpr int kMaxCommitSeconds = 3600;
constexpr int kMaxJudgeSeconds = 60;

bool is_name(std::string_view text, std::string_view punctuation) {
  return !text.empty() && std::all_of(text.begin(), text.end(), [&](unsigned char each) {
    return std::isalnum(each) != 0 || contains(punctuation, static_cast<char>(each));
  });
}

double read_timeout(const YamlReader& yaml, const YamlNode& map, double otherwise, int64_t most) {
  const YamlNode* node = map.find("timeout");
  const double seconds = yaml.number(node, otherwise);
  if (seconds > 0 && seconds <= static_cast<double>(most)) return seconds;
  yaml.fail(*node, cat("here `timeout` must be above 0 and at most ", most, " seconds"));
}

std::chrono::milliseconds timeout_in(const Json& item) {
  return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(item["timeout"].number()));
}

std::vector<std::string> read_filled_texts(const YamlReader& yaml, const YamlNode& node) {
  std::vector<std::string> texts = yaml.texts(&node);
  if (texts.empty() || std::any_of(texts.begin(), texts.end(), [](auto& text) { return trim(text).empty(); })) {
    yaml.fail(node, cat('`', node.key, "` has an empty value; quote one that starts with `!`, `*` or `#`"));
  }
  return texts;
}

Entry read_check(const YamlReader& yaml, const YamlNode& node) {
  if (!is_name(node.key, "-_.")) yaml.fail(node, "a check's ID may hold only letters, digits, `-`, `_` and `.`");
  yaml.check_keys(node, kCheckKeys);
  const YamlNode* run = node.find("run");
  const YamlNode* steps = node.find("steps");
  if ((run == nullptr) == (steps == nullptr)) yaml.fail(node, "a check needs either `run` or `steps`");
  const std::string files = join(read_filled_texts(yaml, *node.find("files")), "\n");
  if (glob_matches("*{*,*}*", files)) yaml.fail(*node.find("files"), "patterns have no `{a,b}`; list each one");

  const auto choices = std::span(kNames<CheckEvent>).first(static_cast<size_t>(CheckEvent::kManual));
  std::vector<std::string_view> events;
  for (const YamlNode& event : YamlReader::items(node.find("on")))
    events.push_back(choices[yaml.choice(event, choices)]);
  if (events.empty()) events.emplace_back("write");
  const bool is_in_hook = std::count(events.begin(), events.end(), "write") > 0;
  const Json item = Json::object(
      {{"id", node.key},
       {"files", Json::array_of(split(files, "\n"))},
       {"steps", Json::array_of(read_filled_texts(yaml, run != nullptr ? *run : *steps))},
       {"on", Json::array_of(events)},
       {"timeout", read_timeout(yaml, node, 30, is_in_hook ? kLayersTimeLimit.count() : kMaxCommitSeconds)}});
  return {.name = node.key, .value = item.dump(), .line = node.line};
}

CheckSetting check_in(const Entry& entry, const Origin& origin) {
  const Json item = Json::parse(entry.value);
  CheckSetting check{.id = entry.name, .root = origin.resolve("."), .timeout = timeout_in(item)};
  for (const Json& pattern : item["files"].items()) check.files += cat(pattern.text(), '\n');
  for (const Json& step : item["steps"].items()) check.steps.emplace_back(step.text());
  for (const Json& event : item["on"].items()) {
    check.events.add(from_name<CheckEvent>(event.text()).value_or(CheckEvent::kWrite));
  }
  check.events.add(CheckEvent::kManual);
  return check;
}

// The provider's own keys, with their defaults.
Json read_provider(const YamlReader& yaml, const YamlNode& node, JudgeProvider provider) {
  Json item = Json::object({{"provider", name_of(provider)}});
  if (provider == JudgeProvider::kNone) return item;
  if (provider == JudgeProvider::kJev) {
    item.set("url", "https://api.typesafe.ai").set("model", "jev-latest").set("key_env", "TYPESAFE_API_KEY");
  }
  const bool is_program = provider == JudgeProvider::kProgram;
  for (const std::string_view key : {"url", "model", "key_env", "run"}) {
    const YamlNode* given = node.find(key);
    if (given == nullptr) continue;
    if (is_program != (key == "run"))
      yaml.fail(*given, cat("the provider ", name_of(provider), " takes no `", key, '`'));
    const std::string text = yaml.text(given);
    if (key == "url" && !text.starts_with("http://") && !text.starts_with("https://")) {
      yaml.fail(*given, "`url` must start with http:// or https://");
    }
    if (key == "key_env" && !is_name(text, "_")) yaml.fail(*given, "`key_env` takes a variable's name, not the key");
    item.set(key, text);
  }
  if (const std::string_view needed = is_program ? "run" : "url"; trim(item[needed].text()).empty()) {
    yaml.fail(node, cat("the provider ", name_of(provider), " needs `", needed, '`'));
  }
  return item;
}

}  // namespace

std::vector<Entry> read_checks(const YamlReader& yaml, const YamlNode& node) {
  values::check_map(yaml, node);
  std::vector<Entry> entries;
  entries.reserve(node.children.size());
  for (const YamlNode& check : node.children) entries.push_back(read_check(yaml, check));
  return entries;
}

void apply_check(Policy& policy, const Entry& entry, const Origin& origin) {
  CheckSetting check = check_in(entry, origin);
  std::erase_if(policy.checks, [&](auto& earlier) { return earlier.id == check.id && earlier.root == check.root; });
  policy.checks.push_back(std::move(check));
}

void note_untrusted_check(Policy& policy, const Entry& entry, const Origin& origin) {
  if (entry.standing == Standing::kUntrusted) policy.checks.emplace_back(check_in(entry, origin)).is_trusted = false;
}

Json show_checks(const Policy& policy) {
  Json ids = Json::array();
  for (const CheckSetting& check : policy.checks) {
    if (check.is_trusted) ids.push(check.id);
  }
  return ids;
}

Json check_schema() { return object_schema(kCheckKeys); }

std::vector<Entry> read_judge(const YamlReader& yaml, const YamlNode& node) {
  yaml.check_keys(node, kJudgeKeys);
  const auto provider = static_cast<JudgeProvider>(yaml.choice(*node.find("provider"), kNames<JudgeProvider>));
  const double low = yaml.number(node.find("low"), 0.3);
  const double high = yaml.number(node.find("high"), 0.85);
  if (low < 0 || low > high || high > 1) yaml.fail(node, "`low` and `high` must be from 0 to 1, and in that order");
  Json item = read_provider(yaml, node, provider);
  item.set("low", low).set("high", high).set("timeout", read_timeout(yaml, node, 10, kMaxJudgeSeconds));
  return {{.value = item.dump(), .line = node.line}};
}

void apply_judge(Policy& policy, const Entry& entry, const Origin& origin) {
  const Json item = Json::parse(entry.value);
  policy.judge = {.provider = from_name<JudgeProvider>(item["provider"].text()).value_or(JudgeProvider::kNone),
                  .url = std::string(item["url"].text()),
                  .model = std::string(item["model"].text()),
                  .key_variable = std::string(item["key_env"].text()),
                  .run = std::string(item["run"].text()),
                  // Not the project for a user's judge, where `./judge` would be a program that nobody has trusted.
                  .folder = origin.location.folder,
                  .low = item["low"].number(),
                  .high = item["high"].number(),
                  .timeout = timeout_in(item)};
}

Json show_judge(const Policy& policy) { return name_of(policy.judge.provider); }

Json judge_schema() { return object_schema(kJudgeKeys); }

}  // namespace guard
