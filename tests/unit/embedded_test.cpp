#include "base/strings.h"
#include "support.h"

namespace guard {
namespace {

class Embedded : public Judging {
 protected:
  static std::string python(const std::string& code) { return "python3 - <<'EOF'\n" + code + "\nEOF"; }
  static std::string node(const std::string& code) { return "node <<'EOF'\n" + code + "\nEOF"; }

  Strings statements(const std::string& sql) const {
    Strings texts;
    for (const Statement& each : judged(python("db.execute(r'''" + sql + " ''')")).analysis.statements)
      texts.push_back(each.text);
    return texts;
  }

  bool is_parsed(const std::string& command) const {
    const Analysis analysis = judged(command).analysis;
    return analysis.sources.back().language != Language::kBash;
  }
};

TEST_F(Embedded, SqlHasANormalForm) {
  EXPECT_EQ(statements("delete from app.\"Users\" where id=any(1,2)"), Strings{"DELETE FROM APP._ WHERE ID = ANY ()"});
  EXPECT_EQ(statements("select 'a;''b',1 -- ; drop\n;/* x */drop table t"), (Strings{"SELECT '', 1", "DROP TABLE T"}));
}

TEST_F(Embedded, SqlInsideOtherSqlStandsAlone) {
  EXPECT_EQ(statements("with a as (delete from t) select 1"), (Strings{"SELECT 1", "DELETE FROM T"}));
  EXPECT_EQ(statements("do $$ begin execute 'drop table ' || t; end $$")[2],
            "DROP TABLE " + std::string(hole_text(Hole::kUnknown)));
}

TEST_F(Embedded, SqlThatIsOnlyDefinedOrPlannedDoesNotRun) {
  EXPECT_EQ(statements("explain delete from t"), Strings{});
  EXPECT_EQ(statements("create trigger g after insert on t begin select 1; delete from u; end; vacuum").size(), 2);
}

TEST_F(Embedded, SpansLeadThroughEscapesToTheUsersText) {
  EXPECT_EQ(underlined(R"x(python3 -c "import os; os.system('ls\ngit reset --hard')")x"), "git reset --hard");
  EXPECT_EQ(underlined(node("const d: string = 'src'; fs.removeSync(d as string)")), "fs.removeSync(d as string)");
}

TEST_F(Embedded, SeverityFollowsTheTarget) {
  EXPECT_EQ(verdict(python("import shutil; shutil.rmtree('src')")), "revise");
  EXPECT_EQ(verdict(python("import shutil, pathlib; shutil.rmtree(pathlib.Path.home())")), "block");
  EXPECT_EQ(verdict("ruby -e 'FileUtils.rm_rf(\"src\")'"), "ask");
}

TEST_F(Embedded, AScriptKnowsWhereItIs) {
  world.add_file("/tmp/job/clean.py", "import shutil, os\nshutil.rmtree(os.path.dirname(__file__) + '/out')\n");
  world.add_file("clean.js", "require('fs').rmSync(__dirname, {recursive: true})\n");
  EXPECT_EQ(verdict("python3 /tmp/job/clean.py"), "allow");
  EXPECT_EQ(verdict("node clean.js"), "block");
}

TEST_F(Embedded, AnUntrackedPythonModuleRunsWithItsCallersArguments) {
  world.add_file("tools/tidy.py",
                 "import shutil\ndef wipe(path): shutil.rmtree(path)\nif __name__ == '__main__': wipe('src')\n");
  EXPECT_EQ(verdict(python("from tools.tidy import wipe; wipe('src')")), "revise");
  EXPECT_EQ(verdict(python("from tools import tidy as t; t.wipe('src')")), "revise");
  EXPECT_EQ(verdict(python("from tools.tidy import *; wipe('src')")), "revise");
  EXPECT_EQ(verdict(python("import tools.tidy; tools.tidy.wipe('src')")), "revise");
  EXPECT_EQ(verdict(python("import tools.tidy; tools.tidy.wipe('/tmp/out')")), "allow");
}

TEST_F(Embedded, AnUntrackedJavaScriptModuleRunsWithItsCallersArguments) {
  world.add_file("a.js",
                 "const wipe = p => fs.rmSync(p, {recursive: true}); module.exports = {wipe}\nif (require.main === "
                 "module) wipe('src')");
  world.add_file("b.ts", "export default function (p: string) { fs.rmSync(p, {recursive: true}) }");
  EXPECT_EQ(verdict(node("require('./a').wipe('src')")), "revise");
  EXPECT_EQ(verdict(node("require('./a').wipe('/tmp/out')")), "allow");
  EXPECT_EQ(verdict(node("import wipe from './b'; wipe('src')")), "revise");
  EXPECT_EQ(verdict(node("import wipe from './b'; console.log(wipe)")), "allow");
}

TEST_F(Embedded, PythonLooksInTheFoldersThatItIsGiven) {
  world.add_file("tools/tidy.py", "import shutil\ndef wipe(path): shutil.rmtree(path)\n");
  EXPECT_EQ(verdict(python("import sys; sys.path.insert(0, 'tools'); import tidy; tidy.wipe('src')")), "revise");
  EXPECT_EQ(verdict("PYTHONPATH=lib:tools " + python("import tidy; tidy.wipe('src')")), "revise");
  EXPECT_EQ(verdict(python("import tidy; tidy.wipe('src')")), "allow");
}

TEST_F(Embedded, ModulesMayImportEachOther) {
  world.add_file("/tmp/job/main.py", "import a\n");
  world.add_file("/tmp/job/a.py", "import b\n");
  world.add_file("/tmp/job/b.py", "import a, os\nos.system('git reset --hard')\n");
  EXPECT_EQ(rules("python3 /tmp/job/main.py"), Strings{"core.git:reset-hard"});
}

TEST_F(Embedded, ATrackedModuleIsNotRead) {
  world.add_file("tidy.py", "import shutil\nshutil.rmtree('dist')\n", true);
  EXPECT_FALSE(is_parsed(python("import tidy")));
  EXPECT_EQ(verdict("echo 'import shutil; shutil.rmtree(\"src\")' > tidy.py; python3 -c 'import tidy'"), "revise");
}

TEST_F(Embedded, AModuleThatTheCommandWritesIsReadWhateverItsSize) {
  const std::string module = cat("import shutil\n#", std::string(200'000, '-'), "\nshutil.rmtree('src')\n");
  EXPECT_EQ(verdict(cat("cat > tidy.py <<'E'\n", module, "E\npython3 -c 'import tidy'")), "revise");
}

TEST_F(Embedded, InAScanEveryFunctionAndBranchCounts) {
  const Strings commands = {python("import shutil\ndef unused(): shutil.rmtree('src')"),
                            python("import shutil\nDRY = True\nif not DRY: shutil.rmtree('src')"),
                            node("const unused = () => fs.rmSync('src', {recursive: true})")};
  for (const std::string& command : commands) EXPECT_EQ(verdict(command), "allow") << command;
  policy.settings.is_scan = true;
  for (const std::string& command : commands) EXPECT_EQ(verdict(command), "revise") << command;
}

TEST_F(Embedded, ACallbackThatMakesAnotherOfItselfIsRunOnce) {
  const std::string command = node(
      "function poll(p) { setTimeout(() => { fs.rmSync(p, {recursive: true}); poll(p) }) } poll('/tmp/a'); "
      "poll('src')");
  const Judgment judgment = judge(command, MemoryWorld::kProject, policy, world);
  EXPECT_EQ(judgment.decision.verdict(), Verdict::kRevise);
  EXPECT_EQ(judgment.analysis.effects.size(), 2U);
}

TEST_F(Embedded, CodeThatNamesNoKnownCallIsNotParsed) {
  EXPECT_FALSE(is_parsed(python("import json; print(json.load(open('a.json'))['name'].replace('-', ' '))")));
  EXPECT_TRUE(is_parsed(python("open('a.json', 'w')")));
}

TEST_F(Embedded, BrokenCodeAsksOnlyWhenItNamesADestructiveCall) {
  EXPECT_EQ(verdict(python("import shutil; shutil.rmtree('src'")), "ask");
  EXPECT_EQ(verdict(python("import shutil; shutil.copy('src'")), "allow");
}

TEST_F(Embedded, CostlyCodeIsStillJudged) {
  std::string code = "import shutil\ndef f0(): pass\n";
  for (int i = 1; i < 15; ++i) code += cat("def f", i, "():\n  for i in [1, 2, 3, 4, 5]: f", i - 1, "()\n");
  EXPECT_EQ(rules(python(code + "f14()\nshutil.rmtree('src')")), Strings{"heredoc.python.shutil_rmtree"});
}

TEST_F(Embedded, CostlyCodeStillFollowsAHelperThatIsGivenNewText) {
  std::string code = "import os\ndef sh(c): os.system(c)\ndef run(c): sh(c)\ndef f0(): run('ls')\n";
  for (int i = 1; i < 15; ++i) code += cat("def f", i, "():\n  for i in [1, 2, 3, 4, 5]: f", i - 1, "()\n");
  EXPECT_EQ(rules(python(code + "f14()\nrun('git reset --hard')")), Strings{"core.git:reset-hard"});
}

TEST_F(Embedded, ABuilderIsUnderlinedWhereItIsCalled) {
  EXPECT_EQ(underlined(node("await knex.schema.dropTable('users')")), "knex.schema.dropTable('users')");
}

TEST_F(Embedded, CodeInsideARubyStringIsUnderlinedInPlace) {
  EXPECT_EQ(underlined(R"x(ruby -e 'puts "a #{FileUtils.rm_rf("src")} b"')x"), R"(FileUtils.rm_rf("src"))");
}

// Each of these once took quadratic time, which the backstop on CPU time would turn into a finding of its own.
TEST_F(Embedded, OddTextIsReadToItsEnd) {
  const auto repeated = [](std::string_view unit) {
    return join(Strings(200'000 / unit.size(), std::string(unit)), "");
  };
  const std::string reset = "\n;system('git reset --hard')\nEOF";
  EXPECT_EQ(rules("ruby <<'EOF'\n" + repeated("<") + reset), Strings{"core.git:reset-hard"});
  EXPECT_EQ(rules("ruby <<'EOF'\n" + repeated("<<A,") + reset), Strings{"core.git:reset-hard"});
  EXPECT_EQ(rules("psql <<'EOF'\n" + repeated("\\c a;") + "drop table t\nEOF"),
            Strings{"database.postgresql:drop-table"});
}

}  // namespace
}  // namespace guard
