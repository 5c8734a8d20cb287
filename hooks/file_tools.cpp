#include "hooks/file_tools.h"

#include "base/budget.h"
#include "base/strings.h"
#include "hooks/json_keys.h"
#include "hooks/patch.h"
#include "hooks/pending_writes.h"

namespace guard {
namespace {

constexpr std::string_view kFileTools =
    "write write_file write_to_file create create_file download delete notebookedit "
    "edit multiedit replace search_replace str_replace_editor hashline_edit ast_edit insert_edit_into_file "
    "replace_string_in_file multi_replace_string_in_file replace_file_content multi_replace_file_content "
    "patch apply_patch";

Json path_in(const Json& input) {
  return first_of(input, {"file_path", "filePath", "path", "notebook_path", "TargetFile", "target_file"});
}

bool replaces_every_match(const Json& edit) {
  return first_of(edit, {"replace_all", "replaceAll", "allow_multiple", "AllowMultiple"}).is_true() ||
         edit["expected_replacements"].whole_number() > 1;
}

// Nothing unless the text is there exactly: hosts differ in how loosely they match it.
std::optional<std::string> replaced(const std::string& content, std::string from, std::string to, bool every_match) {
  if (from.empty()) return content.empty() ? std::optional(to) : std::nullopt;
  if (contains(content, "\r\n") && !contains(from, '\r') && !contains(to, '\r')) {
    from = replace_all(from, "\n", "\r\n");
    to = replace_all(to, "\n", "\r\n");
  }
  size_t matches = 0;
  for (size_t at = content.find(from); at != std::string::npos; at = content.find(from, at + from.size())) ++matches;
  if (matches == 0 || (matches > 1 && !every_match) || matches * to.size() > kMaxPayloadBytes) return std::nullopt;
  return replace_all(content, from, to);
}

std::optional<std::string> inserted(std::string content, int64_t after_line, std::string_view text) {
  if (!content.empty() && !content.ends_with('\n')) content += '\n';
  size_t at = 0;
  for (int64_t line = 0; line < after_line; ++line) {
    if (at == content.size()) return std::nullopt;
    at = content.find('\n', at) + 1;
  }
  return content.insert(at, cat(text, text.ends_with('\n') ? "" : "\n"));
}

std::optional<std::string> content_after(const Json& edit, std::string_view path, PendingWrites& files) {
  const Json from = first_of(edit, {"old_string", "oldString", "old_str", "oldText", "old_text", "TargetContent"});
  const Json to = first_of(
      edit, {"new_string", "newString", "new_str", "newText", "new_text", "ReplacementContent", "insert_text"});
  if (!from.is_string() && !edit["insert_line"].is_number()) {
    const Json whole = first_of(edit, {"content", "contents", "file_text", "CodeContent"});
    return whole.is_string() ? std::optional(std::string(whole.text())) : std::nullopt;
  }
  const std::optional<std::string> before = files.content(path);
  if (!before) return std::nullopt;
  if (!from.is_string()) return inserted(*before, edit["insert_line"].whole_number(), to.text());
  return replaced(*before, std::string(from.text()), std::string(to.text()), replaces_every_match(edit));
}

}  // namespace

bool is_file_tool(std::string_view name) { return has_part(kFileTools, ' ', name); }

std::vector<FileWrite> read_file_tool(std::string_view name, const Json& input, const std::string& cwd) {
  const Json patch = input.is_string() ? input : first_of(input, {"patchText", "patch", "input", "command"});
  if (std::vector<FileWrite> writes = read_patch(patch.text(), cwd); !writes.empty()) return writes;
  if (input["command"].text() == "view") return {};

  std::vector<Json> edits = first_of(input, {"edits", "replacements", "ReplacementChunks"}).items();
  const bool is_one_edit = edits.empty();
  if (is_one_edit) edits.push_back(input);
  PendingWrites files(cwd);
  for (const Json& edit : edits) {
    const Json path = path_in(path_in(edit).is_string() ? edit : input);
    if (path.text().empty()) continue;
    if (name == "delete") {
      files.remove(path.text());
    } else {
      // In a list of edits, `content` is a part of the file.
      const bool is_known = is_one_edit || !edit.has("content");
      files.write(path.text(), is_known ? content_after(edit, path.text(), files) : std::nullopt);
    }
  }
  return std::move(files).finish();
}

}  // namespace guard
