#include "judge/providers.h"

#include <cmath>

#include "base/error.h"
#include "base/process.h"
#include "base/strings.h"
#include "judge/http.h"
#include "judge/question.h"

namespace guard::opinion {
namespace {

using Clock = std::chrono::steady_clock;

// What a bare word is worth. With the default thresholds, a yes of unknown strength revises and does not block.
constexpr double kBareYes = 0.7;
constexpr double kBareNo = 0.1;

constexpr int kHttpOk = 200;
constexpr int kHttpBadRequest = 400;

[[noreturn]] void fail(std::string_view cause, std::string_view said = {}) {
  throw Error(ErrorCode::kProgramFailed, cat(cause, trim(said).empty() ? "" : ": ", trim(said)));
}

Json parse_reply(std::string_view text) try { return Json::parse(text); } catch (const Error&) {
  fail("the reply is not JSON", text);
}

Json body_of(const HttpReply& reply) {
  if (reply.status != kHttpOk) fail(cat("HTTP status ", reply.status), reply.body);
  return parse_reply(reply.body);
}

double probability_in(const Json& value) {
  if (value.is_number() && value.number() >= 0 && value.number() <= 1) return value.number();
  fail("the reply has no probability from 0 to 1");
}

double ask_jev(const JudgeSetting& judge, const Json& facts) {
  const Json question = Json::object({{"type", "noul"}, {"instructions", kQuestion}});
  const Json request = Json::object(
      {{"model", judge.model}, {"state", facts}, {"questions", Json::object({{"destructive", question}})}});
  const Json reply = body_of(post_json(judge, "/v1/systemone", request, Clock::now() + judge.timeout));
  return probability_in(reply["answers"]["destructive"]["noul"]);
}

std::string first_word(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " \t\r\n.,:!*\"'`");
  return words.empty() ? "" : to_lower(words.front());
}

// The share of yes, in all its spellings, among the yes and no that the model weighed for its first word.
std::optional<double> weighed_answer(const Json& tokens) {
  for (const Json& token : tokens.items()) {
    if (first_word(token["token"].text()).empty()) continue;
    if (!is_one_of(first_word(token["token"].text()), {"yes", "no"})) break;
    double yes = 0;
    double no = 0;
    for (const Json& option : token["top_logprobs"].items()) {
      const std::string word = first_word(option["token"].text());
      if (!option["logprob"].is_number() || !is_one_of(word, {"yes", "no"})) continue;
      (word == "yes" ? yes : no) += std::exp(option["logprob"].number());
    }
    return yes + no > 0 ? std::optional(yes / (yes + no)) : std::nullopt;
  }
  return std::nullopt;
}

Json chat_request(const JudgeSetting& judge, const Json& facts) {
  const Json messages =
      Json::array({Json::object({{"role", "system"}, {"content", cat(kQuestion, " Answer with one word: yes or no.")}}),
                   Json::object({{"role", "user"}, {"content", facts.dump()}})});
  Json request = Json::object({{"messages", messages}, {"max_tokens", 4}, {"temperature", 0}});
  if (!judge.model.empty()) request.set("model", judge.model);
  return request;
}

double ask_openai(const JudgeSetting& judge, const Json& facts) {
  const Clock::time_point deadline = Clock::now() + judge.timeout;
  const auto post = [&](const Json& request) { return post_json(judge, "/chat/completions", request, deadline); };
  HttpReply reply = post(chat_request(judge, facts).set("logprobs", true).set("top_logprobs", 10));
  // Some servers refuse a request for log-probabilities, where others ignore it.
  if (reply.status == kHttpBadRequest) reply = post(chat_request(judge, facts));
  const std::vector<Json> choices = body_of(reply)["choices"].items();
  if (choices.empty()) fail("the reply has no choices");
  if (const auto weighed = weighed_answer(choices.front()["logprobs"]["content"])) return probability_in(*weighed);
  const std::string word = first_word(choices.front()["message"]["content"].text());
  if (!is_one_of(word, {"yes", "no"})) fail("the answer is neither yes nor no", word);
  return word == "yes" ? kBareYes : kBareNo;
}

double ask_program(const JudgeSetting& judge, const Json& facts) {
  Json request = Json::object({{"version", 1}, {"question", kQuestion}});
  for (const auto& [key, value] : facts.members()) request.set(key, value);
  const ProcessResult result = run_process({.argv = {"/bin/sh", "-c", "--", judge.run},
                                            .directory = judge.folder,
                                            .input = request.dump() + '\n',
                                            .timeout = judge.timeout,
                                            .output_limit = 64 << 10});
  if (result.timed_out) fail("no answer came in time");
  if (result.status != 0) fail(cat("exit code ", result.status), result.errors);
  return probability_in(parse_reply(result.output)["probability"]);
}

}  // namespace

double ask_provider(const JudgeSetting& judge, const Json& facts) {
  if (judge.provider == JudgeProvider::kJev) return ask_jev(judge, facts);
  return judge.provider == JudgeProvider::kOpenAi ? ask_openai(judge, facts) : ask_program(judge, facts);
}

}  // namespace guard::opinion
