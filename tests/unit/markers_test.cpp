#include "policy/recovery.h"
#include "support.h"

namespace guard {
namespace {

class MarkerTest : public Judging {
 protected:
  MarkerTest() {
    world.add_file("src/a.c", "", true);
    world.add_file("package.json", "{}", true);
    world.add_file("node_modules/x/index.js", "");
    world.add_file("/home/dev/other/.git/HEAD", "");
    world.add_file("/home/dev/other/lib/b.c", "");
    world.add_file("/home/dev/notes/todo.txt", "");
  }

  std::string marked(const std::string& command) const { return verdict(command + " # guard-ok: because"); }

  Strings saved_work_trees(std::string_view command) const {
    const Analysis analysis = judged(command).analysis;
    Strings roots;
    for (const AtRisk& risk : recoverability_of(analysis.findings.at(0), analysis, world).at_risk) {
      roots.push_back(risk.work_tree);
    }
    std::sort(roots.begin(), roots.end());
    return roots;
  }
};

TEST_F(MarkerTest, LiftsWhatIsRecoverable) {
  for (const char* command :
       {"git reset --hard", "git clean -fd", "git branch -D x", "rm -rf src", "rm -rf node_modules", "rm -rf absent",
        "rm -rf src/*", "find src -name '*.c' -delete", "cd ../other && rm -rf lib", "git status && git checkout .",
        "bash -c 'rm -rf src'", "f() { rm -rf src; }; f", "echo 'rm -rf src' | sh", "for d in src; do rm -rf $d; done",
        "rm -rf \\\n  src 2>/dev/null"}) {
    EXPECT_EQ(verdict(command), "revise") << command;
    EXPECT_EQ(marked(command), "allow") << command;
  }
  EXPECT_EQ(verdict("bash <<E # guard-ok: x\nrm -rf src\nE"), "allow");
  EXPECT_EQ(verdict("bash <<E\nrm -rf src # guard-ok: x\nE"), "allow");
  EXPECT_EQ(verdict("rm -rf src #destructive-guard-ok:x\r\n"), "allow");
}

TEST_F(MarkerTest, AsksWhereTheLossIsNotRecoverable) {
  world.add_file(".git/hooks/pre-push", "");
  world.add_link("shared", "/home/dev/notes");
  for (const char* command :
       {"git push --force", "git clean -fdx", "git clean -fX", "rm -rf ~/notes", "rm -rf ~/absent", "rm -rf shared/",
        "rm -rf sha*/", "rm -rf \"$(pick)\"", "ssh web1 git reset --hard", "ssh web1 rm -rf src",
        "mv ~/notes new && rm -rf new", "git --git-dir=/x/.git reset --hard", "export GIT_DIR=/x; git reset --hard",
        "cd \"$(pick)\" && git reset --hard", "cd new-clone && git reset --hard", "rm -rf .git/hooks",
        "rm -rf ../other", "find . -mtime +30 -delete"}) {
    EXPECT_EQ(marked(command), "ask") << command;
  }
  const std::string message = agent_message(judged("git push -f # guard-ok: my own branch"));
  EXPECT_NE(message.find("my own branch"), std::string::npos) << message;
}

TEST_F(MarkerTest, BoundsItsWork) {
  const auto lines = [](std::string_view line, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += line;
    return text;
  };
  EXPECT_EQ(verdict(lines("rm -rf src # guard-ok: x\n", 256)), "allow");
  EXPECT_EQ(verdict(lines("rm -rf src # guard-ok: x\n", 257)), "revise");
  EXPECT_EQ(marked(lines("ls\n", 1998) + "rm -rf src"), "allow");
  EXPECT_EQ(marked(lines("ls\n", 1999) + "rm -rf src"), "ask");
  EXPECT_EQ(marked(lines("ls\n", 3000) + "git branch -D x"), "allow");
}

TEST_F(MarkerTest, AsksWhenTheLineFirstBringsInWhatItDiscards) {
  for (const char* command :
       {"git stash pop && git reset --hard", "git stash pop; rm -rf src", "git add -f .env && git reset --hard",
        "cp ~/notes/todo.txt src/ && rm -rf src", "make > src/a.c; git checkout .", "make > log; git clean -f"}) {
    EXPECT_EQ(marked(command), "ask") << command;
  }
  for (const char* command :
       {"git diff > backup.patch && git reset --hard", "git stash && git reset --hard", "make > log; rm -rf src",
        "git clean -f > log", "echo > node_modules/x/y; rm -rf node_modules"}) {
    EXPECT_EQ(marked(command), "allow") << command;
  }
}

TEST_F(MarkerTest, JudgesASearchByTheNameThatItSeeks) {
  for (const char* command : {"find . -name '*.c' -delete", "find . -name '*.c' -exec rm -rf {} +",
                              "find . -not -path './lib/*' -name '*.c' -delete"}) {
    EXPECT_EQ(marked(command), "allow") << command;
  }
  for (const char* command :
       {"find . ! -name '*.c' -delete", "find . -name HEAD -o -name '*.c' -delete", "find . -name 'H*' -delete",
        "find . -name \"$(pick)\" -delete", "find . -name 'ap*' -exec rm -rf {} +"}) {
    EXPECT_EQ(marked(command), "ask") << command;
  }
  policy.settings.protected_paths = {cwd + "/src"};
  EXPECT_EQ(marked("find . -name '*.c' -delete"), "ask");
}

TEST_F(MarkerTest, IsOnlyARealTrailingCommentWithAReason) {
  for (const char* command :
       {"rm -rf src # guard-ok:", "rm -rf src # guard-ok:  \t", "rm -rf src '# guard-ok: x'", "rm -rf src# guard-ok: x",
        "rm -rf src\n# guard-ok: x", "# guard-ok: x\nrm -rf src", "rm -rf src # not guard-ok: x",
        "rm -rf src; ls # guard-ok: x", "rm -rf src | cat # guard-ok: x", "rm -rf src; cat <<E\n# guard-ok: x\nE",
        "rm -rf src && rm -rf node_modules # guard-ok: x"}) {
    EXPECT_EQ(verdict(command), "revise") << command;
  }
}

TEST_F(MarkerTest, NeedsASnapshotOnlyForWork) {
  const auto needs_snapshot = [&](const std::string& command) {
    return judged(command + " # guard-ok: x").decision.rulings.at(0).needs_snapshot;
  };
  EXPECT_TRUE(needs_snapshot("rm -rf src"));
  EXPECT_TRUE(needs_snapshot("git reset --hard"));
  EXPECT_FALSE(needs_snapshot("rm -rf node_modules"));
  EXPECT_FALSE(needs_snapshot("git branch -D x"));
}

TEST_F(MarkerTest, SavesEachRepositoryThatTheCommandMayActOn) {
  EXPECT_EQ(saved_work_trees("git -C ../other/lib reset --hard"), Strings{"/home/dev/other"});
  EXPECT_EQ(saved_work_trees("for d in . ../other; do git -C $d reset --hard; done"),
            (Strings{"/home/dev/app", "/home/dev/other"}));
}

TEST_F(MarkerTest, FollowsThePolicy) {
  EXPECT_EQ(marked("git stash clear"), "block");
  policy.markers = Markers::kOff;
  EXPECT_EQ(marked("rm -rf node_modules"), "revise");
  policy.markers = Markers::kAll;
  EXPECT_EQ(marked("git stash clear"), "allow");
  EXPECT_EQ(marked("git push --force"), "allow");
  for (const char* command : {"rm -rf /", "rm -rf ~", "guard trust", "rm .guard.yml"}) {
    EXPECT_EQ(marked(command), "block") << command;
  }
}

}  // namespace
}  // namespace guard
