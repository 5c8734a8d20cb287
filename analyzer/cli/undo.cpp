#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "cli/command_line.h"
#include "machine/disk_world.h"
#include "report/terminal.h"
#include "store/restore.h"

namespace guard {
namespace {

constexpr size_t kMaxShownBytes = 120;

constexpr Flag kFlags[] = {
    kFormatFlag,
    {"all", "", "List the snapshots of every work tree"},
    {"into", "DIR", "Restore into this folder, and leave the work tree alone"},
};

std::string real_path(std::string_view path) {
  return DiskWorld().real_path(path.starts_with('/') ? std::string(path) : join_path(working_folder(), path));
}

// Those of the work trees around or below the current folder.
std::vector<Json> snapshots_here() {
  const std::string here = valid_utf8(real_path("."));
  std::vector<Json> summaries = list_snapshots();
  std::erase_if(summaries, [&](const Json& summary) {
    return !is_at_or_under(here, summary["workTree"].text()) && !is_at_or_under(summary["workTree"].text(), here);
  });
  return summaries;
}

Json chosen_summary(const CommandLine& line) {
  if (line.operands.size() < 2) {
    const std::vector<Json> summaries = snapshots_here();
    if (summaries.empty()) line.fail("there is no snapshot of this work tree");
    return summaries.front();
  }
  for (const Json& summary : list_snapshots()) {
    if (summary["id"].text() == to_lower(line.operands[1])) return summary;
  }
  line.fail(cat("there is no snapshot `", line.operands[1], '`'));
}

// The snapshot, narrowed to the paths that follow its ID.
Snapshot chosen_files(const CommandLine& line, const Json& summary) {
  Snapshot snapshot = load_snapshot(summary["id"].text());
  if (line.operands.size() < 3) return snapshot;
  const auto is_named = [&](const SavedFile& file, const std::string& operand) {
    return is_at_or_under(join_path(snapshot.work_tree, file.path), normalize_path(join_path(real_path("."), operand)));
  };
  const std::span<const std::string> named = std::span(line.operands).subspan(2);
  for (const std::string& operand : named) {
    if (std::none_of(snapshot.files.begin(), snapshot.files.end(),
                     [&](auto& file) { return is_named(file, operand); })) {
      line.fail(cat("the snapshot has nothing at `", operand, '`'));
    }
  }
  std::erase_if(snapshot.files, [&](const SavedFile& file) {
    return std::none_of(named.begin(), named.end(), [&](auto& operand) { return is_named(file, operand); });
  });
  return snapshot;
}

std::string render_summary(const Json& summary) {
  return printable(cat(summary["id"].text(), "  ", summary["time"].text(), "  ",
                       padded(counted(summary["fileCount"].whole_number(), "file"), 10), summary["workTree"].text(),
                       "  ", abbreviate(summary["command"].text(), kMaxShownBytes))) +
         '\n';
}

int list(const CommandLine& line) {
  const std::vector<Json> summaries = line.has("all") ? list_snapshots() : snapshots_here();
  std::string text;
  for (const Json& summary : summaries) text += render_summary(summary);
  text += !text.empty()     ? "`guard undo show ID` lists the files, and `guard undo restore ID` brings them back.\n"
          : line.has("all") ? "No snapshots.\n"
                            : "No snapshots of this work tree; --all lists every one.\n";
  line.print_result(Json::object({{"snapshots", Json::array_of(summaries)}}), text);
  return kExitClean;
}

int show(const CommandLine& line) {
  Json summary = chosen_summary(line);
  Json files = Json::array();
  std::string text = render_summary(summary);
  for (const SavedFile& file : chosen_files(line, summary).files) {
    const bool is_deleted = file.on_disk.mode == 0;
    const size_t size = file.on_disk.bytes.size();
    files.push(Json::object(
        {{"path", file.path}, {"size", size}, {"deleted", is_deleted}, {"staged", file.staged.has_value()}}));
    text += cat("  ", padded(is_deleted ? "deleted" : counted(size, "byte"), 16),
                padded(file.staged ? "staged" : "", 8), printable(file.path), '\n');
  }
  line.print_result(summary.set("files", files), text);
  return kExitClean;
}

int bring_back(const CommandLine& line) {
  const Json summary = chosen_summary(line);
  const Snapshot snapshot = chosen_files(line, summary);
  Json files = Json::array();
  std::string text = render_summary(summary);
  size_t counts[std::size(kNames<Restored::Outcome>)] = {};
  for (const auto& [path, outcome, note] : line.has("into") ? extract(snapshot, real_path(line.value("into")))
                                                            : restore(snapshot, cat(".guard-", summary["id"].text()))) {
    ++counts[static_cast<size_t>(outcome)];
    files.push(Json::object({{"path", path}, {"outcome", name_of(outcome)}, {"note", note}}));
    if (outcome == Restored::Outcome::kUnchanged) continue;
    text += cat("  ", padded(name_of(outcome), 10), printable(note.empty() ? path : cat(path, ": ", note)), '\n');
  }
  const auto [unchanged, restored, kept, failed] = counts;
  text += cat(restored, " restored, ", unchanged, " already as saved",
              kept == 0 ? "" : cat(", ", kept, " kept as newer work"),
              failed == 0 ? "" : cat(", ", failed, " failed (--into DIR restores elsewhere)"), ".\n");
  line.print_result(Json::object({{"id", summary["id"]}, {"files", files}}), text);
  return failed > 0 ? kExitError : kept > 0 ? kExitStopped : kExitClean;
}

int drop(const CommandLine& line) {
  if (line.operands.size() != 2) line.fail("give the ID of one snapshot");
  const Json id = chosen_summary(line)["id"];
  drop_snapshot(id.text());
  line.print_result(Json::object({{"dropped", id}}), cat("Dropped ", printable(id.text()), ".\n"));
  return kExitClean;
}

int run(const CommandLine& line) {
  const std::string_view action = line.operands.empty() ? std::string_view("list") : line.operands.front();
  if (line.has("into") && action != "restore") line.fail("--into goes with `restore`");
  if (action == "list" && line.operands.size() < 2) return list(line);
  if (action == "show") return show(line);
  if (action == "restore") return bring_back(line);
  if (action == "drop") return drop(line);
  line.fail(cat('`', join(line.operands, " "), "` is not list, show, restore or drop"));
}

}  // namespace

extern const Command kUndoCommand = {
    .name = "undo",
    .operands = "[list | show [ID [PATH...]] | restore [ID [PATH...]] | drop ID]",
    .summary = "List, show and restore the work that was saved before a command discarded it",
    .flags = kFlags,
    .run = run,
    .details =
        "Without an ID, the newest snapshot of this work tree is meant. Newer work is never overwritten: the saved\n"
        "version goes beside it, and the exit code is 1.",
};

}  // namespace guard
