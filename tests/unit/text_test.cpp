#include "model/text.h"

#include <gtest/gtest.h>

#include "base/json.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "base/yaml.h"

namespace guard {
namespace {

TEST(Text, KnowsWhereEachPartWasWritten) {
  Text text("git ", {1, 10, 14});
  text.append("'", {1, 14, 16}).append("reset", {1, 20, 25}).append("\n");
  EXPECT_EQ(text.origin(1, 3), (Span{1, 11, 13}));
  EXPECT_EQ(text.origin(4, 5), (Span{1, 14, 16}));
  EXPECT_EQ(text.origin(0, text.size()), (Span{1, 10, 25}));
  EXPECT_EQ(text.substr(6).origin(0, 2), (Span{1, 21, 23}));
}

TEST(Text, HasNoOriginAcrossSources) { EXPECT_TRUE(Text("a", {1, 0, 1}).append("b", {2, 0, 1}).origin(0, 2).empty()); }

TEST(Text, ReadsASourceAsItWasSaved) {
  const Text text = Text::of_source("\xEF\xBB\xBFls\r\nrm \xFF\r\n", 0);
  EXPECT_EQ(text.view(), "ls\nrm _\n");
  EXPECT_EQ(text.origin(3, 5), (Span{0, 7, 9}));
}

TEST(Text, UsersCannotWriteAHole) { EXPECT_TRUE(Text::of_source(hole_text(Hole::kName), 0).is_known()); }

TEST(Paths, AreNormalized) {
  EXPECT_EQ(normalize_path("/a//b/./../c/"), "/a/c");
  EXPECT_EQ(normalize_path("/../.."), "/");
  EXPECT_EQ(normalize_path("a/../.."), "..");
  EXPECT_TRUE(is_strictly_under("/tmp/a", "/tmp"));
  EXPECT_FALSE(is_strictly_under("/tmpdata", "/tmp"));
}

TEST(Unicode, KeepsControlsOffTheTerminal) {
  EXPECT_EQ(printable("a\x1b[2J\n\u00e9\xff"), "a\\x1b[2J\\n\u00e9\ufffd");
  EXPECT_EQ(printable(encode_utf8(0x202E)), "\\u202e");
  EXPECT_EQ(valid_utf8("a\xE2\x82"), "a\ufffd");
}

TEST(Json, AcceptsWhatAgentsSend) {
  EXPECT_EQ(Json::parse("\xEF\xBB\xBF{\"a\": \"x\\ud800y\"}")["a"].text(), "x\ufffdy");
  EXPECT_EQ(Json::parse("{\"a\": \"\xff\"}").dump(), "{\"a\":\"\ufffd\"}");
  EXPECT_TRUE(Json::parse("{}")["absent"]["too"].is_null());
  for (const char* broken : {"", "{", "{} x", "{\"a\":"}) EXPECT_THROW(Json::parse(broken), Error) << broken;
}

TEST(Yaml, ExpandsMergesAndRefusesBombs) {
  const YamlNode root = parse_yaml("a: &a {x: 1, y: 2}\r\nb: {<<: *a, y: 3}\r\n", "f");
  EXPECT_EQ(root.find("b")->find("x")->scalar, "1");
  EXPECT_EQ(root.find("b")->find("y")->scalar, "3");
  EXPECT_EQ(root.find("b")->line, 2);

  std::string bomb = "k0: &k0 [x, x]\n";
  for (int i = 1; i < 40; ++i) {
    const std::string last = "*k" + std::to_string(i - 1);
    bomb.append("k").append(std::to_string(i)).append(": &k").append(std::to_string(i));
    bomb.append(" [").append(last).append(", ").append(last).append("]\n");
  }
  EXPECT_THROW(parse_yaml(bomb, "f"), Error);
}

}  // namespace
}  // namespace guard
