#include "store/allow_once.h"

#include "base/error.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "cli/confirmation.h"
#include "cli/history_options.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {
    kFormatFlag,
    {"reusable", "", "Let it through any number of times in the 24 hours"},
    {"yes", "", "Do not ask for confirmation", 'y'},
};

const Json& find_by_code(const std::vector<Json>& records, std::string_view typed, std::string_view what) {
  const std::string code = to_lower(trim(typed));
  const auto has_code = [&](const Json& record) {
    return record["code"].text() == code || record["hash"].text() == code;
  };
  const auto count = std::count_if(records.begin(), records.end(), has_code);
  if (count == 1) return *std::find_if(records.begin(), records.end(), has_code);
  throw Error(ErrorCode::kUsage, count == 0
                                     ? cat("no ", what, " has the code `", code, "` (see `guard allow-once list`)")
                                     : cat("two calls have the code `", code, "`; give the full hash"));
}

std::string render_refusal(const Json& refusal) {
  const Style style = Style::of_stdout();
  std::string out =
      cat("Refused at ", printable(refusal["time"].text()), " in ", printable(refusal["cwd"].text()), ":\n\n");
  for (const std::string_view line : split(refusal["command"].text(), "\n")) {
    out += cat("    ", style.paint(Color::kBold, printable(line)), '\n');
  }
  if (refusal.has("fullSize"))
    out += cat("\nThat is only the start of its ", refusal["fullSize"].whole_number(), " bytes.\n");
  out += '\n';
  for (const Json& finding : refusal["findings"].items()) {
    out += printable(cat(finding["ruleId"].text(), " (", finding["severity"].text(), "): ", finding["text"].text())) +
           '\n';
    if (finding.has("why")) out += cat("    ", printable(finding["why"].text()), '\n');
  }
  return out + '\n';
}

int allow(const CommandLine& line) {
  const Json refusal = find_by_code(recent_refusals(), line.operands.front(), "refusal of the last 24 hours");
  const std::string_view times = line.has("reusable") ? "any number of times" : "once";
  if (!line.wants_json()) print(render_refusal(refusal));
  if (!is_confirmed(line, cat("Let exactly this through, in that folder, ", times, "?"))) {
    print("Nothing was allowed.\n");
    return kExitStopped;
  }
  const Json granted = grant(refusal, line.has("reusable"));
  line.print_result(
      granted, cat("Allowed ", times, " until ", granted["expires"].text(), ". The agent can send it again now.\n"));
  return kExitClean;
}

int list(const CommandLine& line) {
  const std::vector<Json> refusals = recent_refusals();
  const std::vector<Json> granted = grants();
  if (line.wants_json()) {
    print_json(Json::object({{"refusals", Json::array_of(refusals)}, {"grants", Json::array_of(granted)}}));
    return kExitClean;
  }
  const Style style = Style::of_stdout();
  print(refusals.empty() ? "Nothing was refused in the last 24 hours.\n" : "Refused in the last 24 hours:\n");
  for (const Json& refusal : refusals) print("  " + render_record(refusal, style));
  print(granted.empty() ? "Nothing is allowed now.\n" : "Allowed:\n");
  for (const Json& each : granted) {
    print(printable(cat("  ", each["code"].text(), each["reusable"].is_true() ? "  reusable" : "  once", " until ",
                        each["expires"].text(), " in ", each["cwd"].text(), ": ",
                        abbreviate(each["command"].text(), 200))) +
          '\n');
  }
  return kExitClean;
}

int revoke(const CommandLine& line) {
  const Json granted = find_by_code(grants(), line.operands.back(), "grant");
  if (!revoke_grant(granted["hash"].text())) throw Error::from_errno(ErrorCode::kUnwritableFile, "delete", "the grant");
  line.print_result(Json::object({{"revoked", granted}}), cat("Revoked ", printable(granted["code"].text()), ".\n"));
  return kExitClean;
}

int run(const CommandLine& line) {
  const std::string_view first = line.operands.empty() ? std::string_view("list") : line.operands.front();
  if (first == "revoke" ? line.operands.size() != 2 : line.operands.size() > 1) line.fail("give one code");
  return first == "list" ? list(line) : first == "revoke" ? revoke(line) : allow(line);
}

}  // namespace

extern const Command kAllowOnceCommand = {
    .name = "allow-once",
    .operands = "CODE | list | revoke CODE",
    .summary = "Let one refused command through",
    .flags = kFlags,
    .run = run,
    .details =
        "Every refusal carries a CODE. This shows the command, and then lets exactly that command through in its\n"
        "folder, once, within 24 hours.",
};

}  // namespace guard
