// What the corpus cannot say: exact argvs, spans, carriers, confidence and limits.

#include "base/strings.h"
#include "support.h"

namespace guard {
namespace {

using Shell = Judging;

std::string repeated(std::string_view text, size_t times) {
  std::string out;
  for (size_t i = 0; i < times; ++i) out += text;
  return out;
}

TEST_F(Shell, ExpandsWordsAsBashDoes) {
  EXPECT_EQ(runs("x='a  b'; p $x \"$x\" '' $y\"\"{1..2} ~/c", "p"),
            Strings{"p a b 'a  b' '' <unset>1 <unset>2 /home/dev/c"});
  EXPECT_EQ(runs("set -- a 'b c'; p \"x$@y\" \"$*\" $#", "p"), Strings{"p xa 'b cy' 'a b c' 2"});
  EXPECT_EQ(runs("IFS=:; x=a::b; p $x", "p"), Strings{"p a '' b"});
  EXPECT_EQ(runs("p {a,b{c,d}}{08..10} {x} \\{a,b}", "p"),
            Strings{"p a08 a09 a10 bc08 bc09 bc10 bd08 bd09 bd10 '{x}' '{a,b}'"});
  EXPECT_EQ(runs("p $(date) /tmp/$$ \"$(find src -name x)\"", "p"),
            (Strings{"p <unknown> /tmp/<name> src/<found>", "p <unknown> /tmp/<name> ''"}));
}

TEST_F(Shell, RunsACommandOnceForEachPossibleValue) {
  EXPECT_EQ(runs("if t; then x=a; else x=b; fi; p $x $x", "p"), (Strings{"p a a", "p b b"}));
}

TEST_F(Shell, LeavesNoValueOutWhenCombinationsAreMany) {
  std::string command = "t && m=--soft || m=--hard;";
  for (const char name : std::string("abcdefgh")) command += cat("t && ", name, "=1 || ", name, "=2;");
  EXPECT_EQ(verdict(command + "git reset $m $a$b$c$d$e$f$g$h"), "revise");
}

TEST_F(Shell, SpansLeadToTheUsersText) {
  EXPECT_EQ(underlined("ls && sudo -n git reset --hard; ls"), "git reset --hard");
  EXPECT_EQ(underlined(R"(bash -c "sh -c \"ls; git reset \\\"--hard\\\"\"")"), R"(git reset \\\"--hard\\\")");
  EXPECT_EQ(underlined("\xEF\xBB\xBF"
                       "bash <<-E\r\n\tls\r\n\tgit clean -fd\r\nE\r\n"),
            "git clean -fd");
  EXPECT_EQ(underlined("v='git stash clear'; echo \"$v\" | sh"), "git stash clear");
  EXPECT_EQ(underlined("echo Z2l0IHJlc2V0IC0taGFyZA== | base64 -d | sh"), "Z2l0IHJlc2V0IC0taGFyZA==");
}

TEST_F(Shell, RecordsTheCarriersAndThePlace) {
  const Analysis analysis = judged("ssh db sudo docker exec pg sh -c \"'git reset --hard'\"").analysis;
  ASSERT_EQ(analysis.findings.size(), 1U);
  EXPECT_EQ(describe_carriers(analysis, analysis.findings[0].context), "ssh > sudo > docker exec > sh");
  EXPECT_EQ(analysis.findings[0].context.place, Place::kContainer);
}

TEST_F(Shell, ConfidenceFollowsTheTable) {
  const auto confidence = [&](std::string_view command) {
    return judged(command).analysis.findings.at(0).confidence();
  };
  EXPECT_EQ(confidence("bash -c 'git reset --hard'"), 1.0);
  EXPECT_EQ(confidence("t && m=--hard; git reset $m"), 0.9);
  EXPECT_EQ(confidence("unheard-of git reset --hard"), 0.6);
  EXPECT_EQ(verdict("t && m=--hard; git reset $m"), "revise");
  EXPECT_EQ(verdict("unheard-of git clean -fd"), "ask");
}

TEST_F(Shell, LowConfidenceWarnsUnlessItIsCritical) {
  EXPECT_EQ(verdict("unheard-of sudo perl -e 'system(\"git clean -fd\")'"), "warn");
  EXPECT_EQ(verdict("unheard-of sudo perl -e 'system(\"rm -rf /\")'"), "ask");
}

TEST_F(Shell, ASyntaxErrorHidesNothing) {
  EXPECT_EQ(verdict("echo (\ngit reset --hard"), "revise");
  EXPECT_EQ(verdict("echo \"never closed; rm -rf src"), "ask");
  EXPECT_EQ(verdict("echo \"never closed"), "allow");
}

TEST_F(Shell, SixteenLayersAreFollowed) {
  EXPECT_EQ(rules(repeated("eval ", 16) + "git reset --hard"), Strings{"core.git:reset-hard"});
  EXPECT_EQ(verdict(repeated("eval ", 17) + "true"), "ask");
}

TEST_F(Shell, PastALimitItAsks) {
  for (const std::string& command : {
           ": " + repeated("x", kMaxCommandBytes),
           repeated("( ", 1100) + ":" + repeated(" )", 1100),
           repeated("nohup ", 1100) + "true",
           "echo " + repeated("{a,b}", 40),
           "x=abcd;" + repeated("x=$x$x;", 60),
       }) {
    EXPECT_EQ(rules(command), Strings{"core.analysis:not-analysed"}) << command.substr(0, 40);
  }
}

TEST_F(Shell, WhatWasFoundBeforeALimitStands) {
  EXPECT_EQ(verdict("rm -rf /; x=abcd;" + repeated("x=$x$x;", 60)), "block");
}

TEST_F(Shell, LongButPlainInputIsJudged) {
  EXPECT_EQ(verdict(repeated("cat | ", 10'000) + "cat"), "allow");
  EXPECT_EQ(verdict(repeated("true && ", 10'000) + "git reset --hard"), "revise");
  EXPECT_EQ(verdict("f() { f; f; }; f; echo {1..100000}"), "allow");
  EXPECT_EQ(verdict("cat <<E\n" + repeated("rm -rf / $HOME\n", 30'000) + "E"), "allow");
}

}  // namespace
}  // namespace guard
