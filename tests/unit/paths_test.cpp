// The parts of the path judgment, and of following scripts, that depend on the machine.

#include "lower/file_contents.h"
#include "support.h"

namespace guard {
namespace {

using PathJudgment = Judging;

TEST_F(PathJudgment, ASymlinkOutOfTempProvesNothing) {
  world.add_link("/tmp/link", "/home/dev/data");
  world.add_file("/home/dev/data/file", "");
  EXPECT_EQ(verdict("rm -rf /tmp/link"), "allow");
  EXPECT_EQ(verdict("rm -rf /tmp/link/"), "revise");
  EXPECT_EQ(verdict("rm -rf /tmp/link/sub"), "revise");
  EXPECT_EQ(verdict("rm -rf /tmp/link/.."), "block");
  EXPECT_EQ(verdict("rm -rf /tmp/li*/sub"), "revise");
  EXPECT_EQ(verdict("cd /tmp/link && rm -rf *"), "revise");
}

TEST_F(PathJudgment, AFailurePathCountsOnlyWhereSomethingIsThere) {
  const std::string command = R"(d=$(mktemp -d); rm "$d"/*.log; rm -r "$d/objects")";
  EXPECT_EQ(verdict(command), "allow");
  world.add_file("/boot.log", "");
  EXPECT_EQ(verdict(command), "revise");
}

TEST_F(PathJudgment, ALoopOfLinksProvesNothing) {
  world.add_link("/tmp/a", "b");
  world.add_link("/tmp/b", "a");
  EXPECT_EQ(verdict("rm -rf /tmp/a/x"), "revise");
}

TEST_F(PathJudgment, TempMayItselfBeALink) {
  world.add_link("/tmp", "private/tmp");
  EXPECT_EQ(verdict("rm -rf /tmp/job"), "allow");
  EXPECT_EQ(verdict("rm -rf /tmp/*"), "revise");
}

TEST_F(PathJudgment, TheProjectIsNeverTemporary) {
  world.add_file("/tmp/work/app/.git/HEAD", "");
  cwd = "/tmp/work/app/src";
  EXPECT_EQ(verdict("rm -rf lib"), "revise");
  EXPECT_EQ(verdict("rm -rf /tmp/work"), "block");
  EXPECT_EQ(verdict("rm -rf /tmp/wo*"), "block");
  EXPECT_EQ(verdict("rm -rf /tmp/work/other"), "allow");
}

TEST_F(PathJudgment, TmpdirCountsOnlyWhenItIsATempFolder) {
  world.variables["TMPDIR"] = "/var/folders/ab/cd/T/";
  EXPECT_EQ(verdict("rm -rf $TMPDIR/job"), "allow");
  EXPECT_EQ(verdict("rm -rf $TMPDIR"), "revise");
  for (const char* folder : {"/", "/home/dev", "/home/dev/Documents", "/usr"}) {
    world.variables["TMPDIR"] = folder;
    EXPECT_NE(verdict("rm -rf $TMPDIR/job"), "allow") << folder;
  }
}

TEST_F(PathJudgment, CheckoutTellsAPathFromABranch) {
  world.add_file("docs/index", "");
  EXPECT_EQ(rules("git checkout docs"), Strings{"core.git:checkout-discard"});
  world.add_file(".git/packed-refs", "0123 refs/heads/docs\n4567 refs/heads/next.js\n");
  EXPECT_EQ(verdict("git checkout docs"), "allow");
  EXPECT_EQ(verdict("git checkout next.js"), "allow");
}

using Scripts = Judging;

TEST_F(Scripts, AnUntrackedOneIsJudgedInFull) {
  world.add_file("x.sh", "#!/usr/bin/env bash\r\nls\r\ngit reset \"$1\"\r\n");
  world.add_file("/tmp/y.py", "import shutil\nshutil.rmtree('data')\n");
  for (const char* command : {"bash x.sh --hard", "./x.sh --hard", "source x.sh --hard", "sh -s -- --hard < x.sh",
                              "cat x.sh | bash -s -- --hard", "python3 /tmp/y.py"}) {
    EXPECT_EQ(verdict(command), "revise") << command;
  }
  EXPECT_EQ(underlined("./x.sh --hard"), "git reset \"$1\"");
  EXPECT_EQ(verdict("./x.sh --soft; cat x.sh; bash -n x.sh --hard"), "allow");
}

TEST_F(Scripts, ATrackedOneStopsOnlyForWhatWouldBeBlocked) {
  world.add_file("clean.sh", "rm -rf dist; git reset --hard", true);
  world.add_file("wipe.sh", "rm -rf ~", true);
  EXPECT_EQ(verdict("bash clean.sh"), "allow");
  EXPECT_EQ(verdict("bash wipe.sh"), "ask");
  EXPECT_EQ(verdict("echo 'rm -rf src' >> clean.sh; bash clean.sh"), "revise");
}

TEST_F(Scripts, ATrackedOneDoesNotOwnTheCommandsPassedToIt) {
  world.add_file("with-env", "#!/bin/sh\nexec \"$@\"\n", true);
  EXPECT_EQ(verdict("./with-env git reset --hard"), "revise");
}

TEST_F(Scripts, PackageScriptsAreFollowedFromTheirFolder) {
  const std::string manifest = R"({"scripts": {"build": "rm -rf dist && tsc", "prewipe": "rm -rf \"$HOME\"",
                                  "wipe": "true", "all": "npm run build"}})";
  world.add_file("package.json", manifest, true);
  world.add_file("web/package.json", manifest);
  for (const char* command : {"npm run build", "pnpm build", "yarn all", "bun run build", "cd src && npm run all"}) {
    EXPECT_EQ(verdict(command), "allow") << command;
  }
  EXPECT_EQ(verdict("npm run wipe"), "ask");
  EXPECT_EQ(verdict("npm --prefix web run all"), "revise");
  EXPECT_EQ(underlined("pnpm -C web build"), "rm -rf dist");
}

TEST_F(Scripts, OnesThatSourceEachOtherEnd) {
  world.add_file("a.sh", ". ./b.sh; . ./b.sh");
  world.add_file("b.sh", ". ./a.sh; git clean -fd");
  EXPECT_EQ(rules("bash a.sh"), Strings{"core.git:clean-force"});
}

TEST_F(Scripts, OneThatIsTooLargeAsksOrWarnsIfItIsTracked) {
  world.add_file("big.sh", std::string(kMaxScriptBytes + 1, '\n'));
  world.add_file("configure", std::string(kMaxScriptBytes + 1, '\n'), true);
  EXPECT_EQ(verdict("bash big.sh"), "ask");
  EXPECT_EQ(verdict("./configure"), "warn");
}

TEST_F(Scripts, OneThatTakesTooLongHidesNothingAfterIt) {
  const std::string endless = "x=abcd; for i in {1..60}; do x=$x$x; done";
  world.add_file("tracked.sh", endless, true);
  world.add_file("other.sh", endless);
  EXPECT_EQ(verdict("bash tracked.sh"), "warn");
  EXPECT_EQ(verdict("bash other.sh"), "ask");
  EXPECT_EQ(verdict("bash tracked.sh; . tracked.sh; git reset --hard"), "revise");
}

TEST_F(Scripts, OnlyThoseHereInTheProjectOrTempAreRead) {
  world.add_file("x.sh", "rm -rf src");
  world.add_file("/opt/tool/x.sh", "rm -rf src");
  EXPECT_EQ(verdict("bash /opt/tool/x.sh; ssh host bash /home/dev/app/x.sh"), "allow");
  EXPECT_EQ(verdict("ssh host bash < x.sh"), "revise");
}

}  // namespace
}  // namespace guard
