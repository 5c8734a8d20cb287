#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "hooks/doctor/checks.h"
#include "report/terminal.h"

namespace guard {
namespace {

constexpr Flag kFlags[] = {kFormatFlag};

void print_check(const Check& check, const Style& style) {
  constexpr Color kColors[] = {Color::kGreen, Color::kYellow, Color::kRed};
  constexpr size_t kWidth = 9;
  const std::string_view health = name_of(check.health);
  print(cat(style.paint(kColors[static_cast<size_t>(check.health)], padded(health, kWidth)), printable(check.subject),
            ": ", printable(check.detail), '\n'));
  if (check.fix.empty()) return;
  print(cat(std::string(kWidth, ' '), check.health == Health::kOk ? "note: " : "fix: ", printable(check.fix), '\n'));
}

int run(const CommandLine& line) {
  std::vector<Check> checks = check_set_up();
  for (Check& check : check_agents()) checks.push_back(std::move(check));
  const size_t faults =
      std::count_if(checks.begin(), checks.end(), [](const Check& check) { return check.health == Health::kFault; });
  if (line.wants_json()) {
    Json list = Json::array();
    for (const auto& [subject, health, detail, fix] : checks) {
      list.push(Json::object({{"subject", subject}, {"status", name_of(health)}, {"detail", detail}, {"fix", fix}}));
    }
    print_json(Json::object({{"ok", faults == 0}, {"checks", list}}));
  } else {
    for (const Check& check : checks) print_check(check, Style::of_stdout());
    print(cat('\n', faults == 0 ? "No faults" : counted(faults, "fault"), ".\n"));
  }
  return faults == 0 ? kExitClean : kExitStopped;
}

}  // namespace

extern const Command kDoctorCommand = {
    .name = "doctor",
    .summary = "Check the hooks, the policy and the state, and say how to fix each fault",
    .flags = kFlags,
    .run = run,
    .details = "Each registered command is really run, on two payloads. Exits with 1 when there is a fault.",
};

}  // namespace guard
