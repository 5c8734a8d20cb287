#include <gtest/gtest.h>

#include <filesystem>

#include "base/files.h"
#include "base/strings.h"
#include "hooks/tool_calls.h"

namespace guard {
namespace {

class FileTools : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_NE(mkdtemp(folder_.data()), nullptr);
    write_file_atomically(folder_ + "/f", "one\ntwo\n  three\ntwo\n");
    write_file_atomically(folder_ + "/crlf", "one\r\ntwo\r\n");
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  // Each write as `path=content;`, with `?` for content that is not known.
  std::string writes(std::string_view tool, const Json& input) {
    const Json payload =
        Json::object({{"hook_event_name", "PreToolUse"}, {"cwd", folder_}, {"tool_name", tool}, {"tool_input", input}});
    std::string out;
    const ToolCall call = read_tool_call(protocol_of(payload), payload).value_or(ToolCall());
    for (const FileWrite& write : call.writes) {
      out +=
          cat(write.path.substr(folder_.size() + 1), '=', write.deletes ? "deleted" : write.content.value_or("?"), ';');
    }
    return out;
  }

  std::string patched(std::string_view body) {
    return writes("apply_patch", Json::object({{"command", cat("*** Begin Patch\n", body, "*** End Patch\n")}}));
  }

 private:
  std::string folder_ = testing::TempDir() + "guard-test-XXXXXX";
};

TEST_F(FileTools, GiveTheContentAfterTheCall) {
  constexpr std::string_view kCases[][3] = {
      {"Write", R"({"file_path":"sub/../new","content":"x"})", "new=x;"},
      {"create", R"({"path":"new","file_text":""})", "new=;"},
      {"write_to_file", R"({"TargetFile":"new","CodeContent":"x"})", "new=x;"},
      {"Delete", R"({"path":"f"})", "f=deleted;"},
      {"Edit", R"({"file_path":"f","old_string":"one\n","new_string":""})", "f=two\n  three\ntwo\n;"},
      {"Edit", R"({"file_path":"new","old_string":"","new_string":"x"})", "new=x;"},
      {"Edit", R"({"file_path":"crlf","old_string":"one\ntwo","new_string":"a\nb"})", "crlf=a\r\nb\r\n;"},
      {"edit", R"({"filePath":"f","oldString":"two","newString":"2","replaceAll":true})", "f=one\n2\n  three\n2\n;"},
      {"edit", R"({"path":"crlf","edits":[{"oldText":"one","newText":"1"},{"oldText":"1","newText":"a"}]})",
       "crlf=a\r\ntwo\r\n;"},
      {"multi_replace_string_in_file",
       R"({"replacements":[{"filePath":"a","oldString":"","newString":"1"},
                           {"filePath":"b","oldString":"","newString":"2"}]})",
       "a=1;b=2;"},
      {"str_replace_editor", R"({"command":"insert","path":"f","insert_line":3,"new_str":"x"})",
       "f=one\ntwo\n  three\nx\ntwo\n;"},
      {"str_replace_editor", R"({"command":"view","path":"f"})", ""},
      {"Read", R"({"file_path":"f"})", ""},
      // What the host would make of these is not known.
      {"Edit", R"({"file_path":"f","old_string":"two","new_string":"2"})", "f=?;"},
      {"Edit", R"({"file_path":"f","old_string":"four","new_string":"4"})", "f=?;"},
      {"edit", R"({"path":"f","edits":[{"line":1,"content":"x"}]})", "f=?;"},
      {"NotebookEdit", R"({"notebook_path":"f","new_source":"x"})", "f=?;"},
  };
  for (const auto& [tool, input, expected] : kCases) EXPECT_EQ(writes(tool, Json::parse(input)), expected) << input;
}

TEST_F(FileTools, ApplyPatches) {
  EXPECT_EQ(patched("*** Add File: a b\n+x\n+\n*** Delete File: f\n"), "a b=x\n\n;f=deleted;");
  EXPECT_EQ(patched("*** Update File: f\n@@\n one\n-two\n+2\n"), "f=one\n2\n  three\ntwo\n;");
  EXPECT_EQ(patched("*** Update File: f\n@@ three\n-two\n+2\n*** End of File\n"), "f=one\ntwo\n  three\n2\n;");
  EXPECT_EQ(patched("*** Update File: f\n@@\n+end\n@@\n-three\n"), "f=one\ntwo\ntwo\nend\n;");
  EXPECT_EQ(patched("*** Update File: f\n*** Move to: g\n-one\n"), "f=deleted;g=two\n  three\ntwo\n;");
  EXPECT_EQ(patched("*** Update File: f\n-four\n"), "f=?;");
}

TEST_F(FileTools, FindAPatchWhereverTheHostPutsIt) {
  const std::string patch = "*** Begin Patch\n*** Delete File: f\n*** End Patch";
  EXPECT_EQ(writes("Edit", patch), "f=deleted;");
  EXPECT_EQ(writes("apply_patch", Json::object({{"patchText", patch}})), "f=deleted;");
  EXPECT_EQ(writes("Bash", Json::object({{"command", cat("apply_patch <<'E'\n", patch, "\nE")}})), "f=deleted;");
}

TEST_F(FileTools, FindAPatchWhereverACommandAppliesIt) {
  const auto run = [&](std::string_view form) {
    const std::string command = replace_all(form, "%", "*** Begin Patch\n*** Add File: g\n+$x\n*** End Patch");
    return writes("Bash", Json::object({{"command", command}}));
  };
  EXPECT_EQ(run("cd sub && apply_patch <<'E'\n%\nE"), "sub/g=$x\n;");
  EXPECT_EQ(run(" applypatch '%'"), "g=$x\n;");
  EXPECT_EQ(run("cat <<'E' | apply_patch\n%\nE"), "g=$x\n;");
  EXPECT_EQ(run("bash -lc 'apply_patch <<E\n%\nE'"), "g=?;");
  EXPECT_EQ(run("cat >apply_patch.md <<'E'\napply_patch\n%\nE"), "");
}

}  // namespace
}  // namespace guard
