#pragma once

#include "base/json.h"
#include "report/terminal.h"
#include "scan/results.h"

// A report in each format. In all of them, scanned text and file names stay text.
namespace guard::scan {

// The reason, then the target or cause. Not escaped.
std::string message_of(const Hit& hit);

// One line, without a newline.
std::string summary_of(const Report& report);

// GitHub's and Azure's runners obey `##[name]` and `##vso[name]` anywhere in a line of a job's log.
// `bracket` is another way to write that bracket in the format at hand.
std::string without_runner_commands(std::string_view text, std::string_view bracket = "\\[");

// Each finding and problem as a compiler would show it.
std::string render_file(const FileResult& file, const Report& report, const Style& style);

// docs/schemas/scan.schema.json describes these.
Json hit_json(const FileResult& file, const Hit& hit);
Json problem_json(const FileResult& file, const Problem& problem);
Json report_json(const Report& report);

Json report_sarif(const Report& report);
std::string report_markdown(const Report& report);

// Workflow commands, which GitHub Actions turns into annotations.
std::string report_github(const Report& report);

}  // namespace guard::scan
