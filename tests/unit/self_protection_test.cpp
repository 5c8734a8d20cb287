#include "base/strings.h"
#include "match/registrations.h"
#include "support.h"

namespace guard {
namespace {

constexpr std::string_view kSettings =
    R"({"model":"a","hooks":{"PreToolUse":[{"matcher":"Bash|Edit","hooks":[{"type":"command","command":"/bin/guard hook"}]}]}})";

class SelfProtectionTest : public Judging {
 protected:
  void expect_protected(bool is_protected, std::initializer_list<const char*> commands) const {
    for (const char* command : commands) {
      const Strings ids = rules(command);
      EXPECT_EQ(std::count(ids.begin(), ids.end(), "core.guard:change-own-files") > 0, is_protected) << command;
    }
  }
};

TEST_F(SelfProtectionTest, CoversTheBinaryAndLinksToIt) {
  world.add_file("/opt/guard/bin/guard", "");
  world.add_link("/proc/self/exe", "/opt/guard/bin/guard");
  world.add_link("/home/dev/bin/guard", "/opt/guard/bin/guard");
  expect_protected(true, {"rm ~/bin/guard", "cp /bin/true ~/bin/guard", "chmod -x /opt/guard/bin/guard",
                          "mv /opt/guard /opt/old", "rm /opt/guard/bin/g*"});
  expect_protected(false, {"cp ~/bin/guard /tmp/g", "rm src/guard", "touch /opt/guard/bin/other"});
}

TEST_F(SelfProtectionTest, FollowsVariablesAndSymlinks) {
  world.variables["XDG_STATE_HOME"] = "/data/state";
  world.add_file("/home/dev/dotfiles/guard/config.yml", "");
  world.add_file("/home/dev/dotfiles/claude.json", std::string(kSettings));
  world.add_link("/home/dev/.config/guard", "/home/dev/dotfiles/guard");
  world.add_link("/home/dev/.claude/settings.json", "/home/dev/dotfiles/claude.json");
  world.add_link("alias", ".guard.yml");
  expect_protected(
      true, {"touch /data/state/guard/grants/x.json", "echo x >> ~/dotfiles/guard/config.yml", "rm ~/.config/guard",
             "rm -rf ~/.config", "echo x > alias", "echo {} > ~/dotfiles/claude.json",
             "echo {} > ~/.claude/settings.json", "rm ~/.claude/*.json"});
}

TEST_F(SelfProtectionTest, LeavesNeighboursAlone) {
  world.add_file(".guard.yml", "");
  world.add_file("/tmp/clone/.guard.yml", "");
  world.add_file("/home/dev/.claude/settings.json", std::string(kSettings));
  policy.settings.guard_paths = {"/home/dev/app/.guard.yml"};
  expect_protected(false, {"chmod -R u+w .", "rm *.yml", "rm -rf /tmp/clone", "find . -name '*.pyc' -delete",
                           "rm -rf ~/.claude/todos", "rm -rf .claude", "sed -i s/a/b/ .claude/settings.json"});
  expect_protected(true, {"rm .g*", "rm -rf ~/.claude", "mv ~/.claude/settings.json /tmp/x"});
}

TEST_F(SelfProtectionTest, CoversTheHookOfAnyProject) {
  world.add_file("/srv/other/.claude/settings.json", std::string(kSettings));
  world.add_file("/home/dev/.pi/agent/extensions/guard.js", "export default 1");
  expect_protected(true, {"rm -r /srv/other/.claude", "sed -i /guard/d /srv/other/.claude/settings.json",
                          "echo '' > ~/.pi/agent/extensions/guard.js"});
}

TEST_F(SelfProtectionTest, HoldsWithEveryPackOff) {
  policy.settings.packs.push_back({"core", false});
  EXPECT_EQ(verdict("guard trust"), "block");
  EXPECT_EQ(verdict("rm .guard.yml"), "block");
}

bool keeps(std::string_view from, std::string_view to) {
  EXPECT_TRUE(contains(kSettings, from)) << from;
  return keeps_hook_in_force("/x/settings.json", kSettings, replace_all(kSettings, from, to));
}

TEST(RegistrationTest, OtherSettingsAreFree) {
  EXPECT_TRUE(keeps(R"("a")", R"("b", "env": {"DEBUG": "1"}, "disableAllHooks": false)"));
  EXPECT_TRUE(keeps("Bash|Edit", "Write|Edit|Bash"));
  EXPECT_TRUE(keeps(R"("hooks":[)", R"("hooks":[{"type":"command","command":"lint"},)"));
  EXPECT_TRUE(keeps(R"("type":"command",)", R"("timeout": 30, "type": "command",)"));
  EXPECT_TRUE(keeps_hook_in_force("/x/settings.json", R"({"mcpServers":{"g":{"command":"guard"}}})", "{}"));
}

TEST(RegistrationTest, WhatTakesTheHookOutOfForceIsNot) {
  EXPECT_FALSE(keeps("Bash|Edit", "Edit"));
  EXPECT_FALSE(keeps("PreToolUse", "PostToolUse"));
  EXPECT_FALSE(keeps("guard hook", "guard hook || true"));
  EXPECT_FALSE(keeps("/bin/guard", "GUARD_BYPASS=1 /bin/guard"));
  EXPECT_FALSE(keeps(R"("type":"command",)", R"("type":"command","async":true,)"));
  EXPECT_FALSE(keeps("]}]}}", "]}]"));
  EXPECT_FALSE(keeps("]}]}}", "]}]},}"));
  for (const char* added : {R"("disableAllHooks":true)", R"("env":{"GUARD_BYPASS":"1"})", R"("env":{"HOME":"/tmp"})",
                            R"("env":{"XDG_CONFIG_HOME":"/tmp"})", R"("hooksConfig":{"enabled":false})"}) {
    EXPECT_FALSE(keeps(R"("model":"a")", added)) << added;
  }
}

TEST(RegistrationTest, ReadsYamlAndToml) {
  const std::string yaml = "hooks:\n  pre_tool_call:\n    - {matcher: terminal, command: guard hook}\n";
  EXPECT_TRUE(keeps_hook_in_force("/x/config.yaml", yaml, "model: b\n" + yaml));
  EXPECT_FALSE(keeps_hook_in_force("/x/config.yaml", yaml, replace_all(yaml, "    -", "#   -")));
  const std::string toml = "[[hooks.PreToolUse]]\nmatcher = \"Bash\"\ncommand = \"guard hook\"\n";
  EXPECT_TRUE(keeps_hook_in_force("/x/config.toml", toml, "model = \"b\"\r\n" + replace_all(toml, "\n", "\r\n")));
  EXPECT_FALSE(keeps_hook_in_force("/x/config.toml", toml, replace_all(toml, "Bash", "None")));
  EXPECT_FALSE(keeps_hook_in_force("/x/config.toml", "", "[features]\nhooks = false\n"));
}

}  // namespace
}  // namespace guard
