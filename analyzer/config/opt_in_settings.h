#pragma once

#include "config/setting.h"

// The rows `checks` and `judge` of the settings table.
namespace guard {

std::vector<Entry> read_checks(const YamlReader& yaml, const YamlNode& node);
void apply_check(Policy& policy, const Entry& entry, const Origin& origin);

// An untrusted check never runs, but the files that it is about must not pass as checked.
void note_untrusted_check(Policy& policy, const Entry& entry, const Origin& origin);

Json show_checks(const Policy& policy);
Json check_schema();

std::vector<Entry> read_judge(const YamlReader& yaml, const YamlNode& node);
void apply_judge(Policy& policy, const Entry& entry, const Origin& origin);
Json show_judge(const Policy& policy);
Json judge_schema();

}  // namespace guard
