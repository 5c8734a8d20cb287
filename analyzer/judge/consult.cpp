#include "judge/consult.h"

#include <unistd.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/strings.h"
#include "judge/providers.h"
#include "judge/question.h"
#include "store/log.h"
#include "store/redaction.h"
#include "store/state_files.h"

namespace guard::opinion {
namespace {

// Hashes and probabilities. A failure's cause may quote the command, so it has a file of its own.
constexpr std::string_view kCacheLog = "judge-cache";
constexpr std::string_view kFailureFile = "judge-failure.txt";

constexpr size_t kMaxCacheBytes = 256 << 10;
constexpr int64_t kCacheSeconds = 30 * kSecondsPerDay;
constexpr size_t kMaxFailureBytes = 300;
constexpr size_t kMinKeyBytes = 8;  // a shorter one is a placeholder, and may be any word of a command

std::string without_key(std::string_view text, const JudgeSetting& judge) {
  const std::string_view key = trim(environment_value(judge.key_variable.c_str()));
  return key.size() < kMinKeyBytes ? std::string(text) : replace_all(text, key, kRedacted);
}

std::optional<double> cached_answer(const std::string& hash) try {
  std::optional<double> probability;
  const int64_t oldest = current_time() - kCacheSeconds;
  LogReader(kCacheLog).read([&](const Json& record) {
    if (record["hash"].text() == hash && record["time"].whole_number() > oldest && record["probability"].is_number()) {
      probability = record["probability"].number();
    }
  });
  return probability;
} catch (const Error&) {
  return std::nullopt;
}

void remember(const std::string& hash, const Opinion& opinion) try {
  const std::string failure_file = state_path(kFailureFile);
  if (opinion.probability) {
    unlink(failure_file.c_str());
    Json record = new_record();
    record.set("hash", hash).set("time", current_time()).set("probability", *opinion.probability);
    append_record(kCacheLog, record, kMaxCacheBytes);
  } else {
    make_private_directory(state_path(""));
    write_file_atomically(failure_file, cat(format_time(current_time()), ": ", opinion.failure), 0600);
  }
} catch (const Error&) {
  // The provider is asked again next time.
}

}  // namespace

Opinion consult(const JudgeSetting& judge, const Json& facts) {
  const std::string told = without_key(facts.dump(), judge);
  const std::string hash = sha256(
      Json::array({name_of(judge.provider), judge.url, judge.model, judge.run, judge.folder, kQuestion, told}).dump());
  if (const std::optional<double> probability = cached_answer(hash)) return {probability, true};
  Opinion opinion;
  try {
    opinion.probability = ask_provider(judge, Json::parse(told));
  } catch (const Error& error) {
    opinion.failure = redact(without_key(error.what(), judge), kMaxFailureBytes);
  }
  remember(hash, opinion);
  return opinion;
}

std::string last_failure() try {
  return read_file_if_present(state_path(kFailureFile), kMaxCacheBytes).value_or("");
} catch (const Error&) {
  return "";
}

void withhold_key(const JudgeSetting& judge) {
  if (!judge.key_variable.empty()) unsetenv(judge.key_variable.c_str());
}

}  // namespace guard::opinion
