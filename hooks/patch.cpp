#include "hooks/patch.h"

#include <span>

#include "base/strings.h"
#include "engine/analyzer.h"
#include "engine/builtin.h"
#include "hooks/pending_writes.h"
#include "machine/disk_world.h"

namespace guard {
namespace {

using Lines = std::vector<std::string_view>;
using LineSpan = std::span<const std::string_view>;

// Looking for context takes quadratic time in a file whose lines are all alike.
constexpr size_t kMaxComparisons = 1'000'000;

// Applies the hunks of one `*** Update File`, from the top of the file down.
class Update {
 public:
  Update(std::string_view content, size_t& comparisons) : lines_(all_lines(content)), comparisons_(comparisons) {}

  std::optional<std::string> apply(LineSpan body) && {
    for (const std::string_view line : body) {
      if (line.starts_with("@@")) {
        if (!finish_hunk() || !skip_past(trim(line.substr(2)))) return std::nullopt;
      } else if (!line.starts_with("***")) {
        const std::string_view text = line.substr(line.empty() ? 0 : 1);
        if (!line.starts_with('+')) old_.push_back(text);
        if (!line.starts_with('-')) new_.push_back(text);
      }
    }
    if (!finish_hunk()) return std::nullopt;
    copy_up_to(lines_.size());
    return result_ + appended_;
  }

 private:
  // Exactly if possible, or else whatever the space around each line.
  std::optional<size_t> find(LineSpan wanted) {
    for (const std::string_view ignored : {std::string_view(), kWhitespace}) {
      const auto found = std::search(lines_.begin() + next_, lines_.end(), wanted.begin(), wanted.end(),
                                     [&](std::string_view a, std::string_view b) {
                                       return ++comparisons_ < kMaxComparisons && trim(a, ignored) == trim(b, ignored);
                                     });
      if (found != lines_.end()) return found - lines_.begin();
    }
    return std::nullopt;
  }

  void copy_up_to(size_t end) {
    for (; next_ < end; ++next_) result_ += cat(lines_[next_], '\n');
  }

  bool skip_past(std::string_view heading) {
    if (heading.empty()) return true;
    const std::optional<size_t> at = find({&heading, 1});
    if (at) copy_up_to(*at + 1);
    return at.has_value();
  }

  bool finish_hunk() {
    if (!old_.empty()) {
      const std::optional<size_t> at = find(old_);
      if (!at) return false;
      copy_up_to(*at);
      next_ += old_.size();
    }
    // A hunk with no context goes to the end of the file.
    for (const std::string_view line : new_) (old_.empty() ? appended_ : result_) += cat(line, '\n');
    old_.clear();
    new_.clear();
    return true;
  }

  Lines lines_;
  size_t& comparisons_;
  size_t next_ = 0;
  Lines old_;
  Lines new_;
  std::string result_;
  std::string appended_;
};

// The path in a line such as `*** Add File: PATH`, or empty.
std::string_view path_after(std::string_view line, std::string_view verb) {
  const std::string prefix = cat("*** ", verb, ':');
  return trim(line).starts_with(prefix) ? trim(trim(line).substr(prefix.size())) : "";
}

bool starts_section(std::string_view line) {
  return trim(line).starts_with("*** ") && (contains(line, " File:") || trim(line) == "*** End Patch");
}

std::string added_content(LineSpan body) {
  std::string content;
  for (const std::string_view line : body) {
    if (line.starts_with('+')) content += cat(line.substr(1), '\n');
  }
  return content;
}

void update_file(std::string_view path, LineSpan body, PendingWrites& files, size_t& comparisons) {
  std::optional<std::string> content = files.content(path);
  if (content) content = Update(*content, comparisons).apply(body);
  const std::string_view destination = body.empty() ? "" : path_after(body.front(), "Move to");
  if (!destination.empty()) files.remove(path);
  files.write(destination.empty() ? path : destination, std::move(content));
}

}  // namespace

std::vector<FileWrite> read_patch(std::string_view patch, const std::string& cwd) {
  const Lines lines = all_lines(patch);
  PendingWrites files(cwd);
  size_t comparisons = 0;
  for (auto header = std::find_if(lines.begin(), lines.end(), starts_section); header != lines.end();) {
    const auto next = std::find_if(header + 1, lines.end(), starts_section);
    const LineSpan body(header + 1, next);
    if (const std::string_view added = path_after(*header, "Add File"); !added.empty()) {
      files.write(added, added_content(body));
    } else if (const std::string_view deleted = path_after(*header, "Delete File"); !deleted.empty()) {
      files.remove(deleted);
    } else if (const std::string_view updated = path_after(*header, "Update File"); !updated.empty()) {
      update_file(updated, body, files, comparisons);
    }
    header = next;
  }
  return std::move(files).finish();
}

std::vector<FileWrite> read_patches_in_command(std::string_view command, const std::string& cwd) {
  std::vector<FileWrite> writes;
  const Analysis analysis = analyze_command(builtin_catalog(), DiskWorld(), Settings(), command, cwd);
  for (const Invocation& each : analysis.invocations) {
    const Context& context = each.context;
    if (!is_one_of(each.program, {"apply_patch", "applypatch"}) || context.place != Place::kLocal) continue;
    const std::string_view input = context.input ? context.input->text.view() : "";
    for (FileWrite& write :
         read_patch(each.argv.size() > 1 ? each.argv[1].view() : input, has_hole(context.cwd) ? cwd : context.cwd)) {
      if (write.content && has_hole(*write.content)) write.content.reset();
      writes.push_back(std::move(write));
    }
  }
  return writes;
}

}  // namespace guard
