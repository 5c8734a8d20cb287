#include <cstdlib>
#include <filesystem>

#include "base/files.h"
#include "base/strings.h"
#include "config/allowlist_setting.h"
#include "config/load.h"
#include "config/trust.h"
#include "support.h"

namespace guard {
namespace {

// Policy files are on disk in a scratch folder; commands are judged on the made-up machine.
class Layered : public Judging {
 protected:
  void SetUp() override {
    root_ = std::filesystem::canonical(std::filesystem::temp_directory_path()) / "guard-policy-XXXXXX";
    ASSERT_NE(mkdtemp(root_.data()), nullptr);
  }
  void TearDown() override { std::filesystem::remove_all(root_); }

  void write(std::string_view name, std::string_view text) {
    write_file_atomically(cat(root_, '/', name), text);
    load();
  }
  void system(std::string_view text) { write("etc/config.yml", text); }
  void user(std::string_view text) { write("user/config.yml", text); }
  void project(std::string_view text) { write("app/.guard.yml", text); }

  void trust() {
    grant_trust(root_ + "/trust", layers.back());
    load();
  }

  // Of the innermost layer's last entry.
  std::string standing() const { return std::string(name_of(layers.back().entries.back().standing)); }

  std::string fault() const {
    return policy.load_error ? cat(policy.load_error->line, ": ", policy.load_error->what()) : "";
  }

  std::vector<Layer> layers;

 private:
  void load() {
    Configuration loaded = load_configuration(root_ + "/app", {root_ + "/etc", root_ + "/user", root_ + "/trust", ""});
    policy = std::move(loaded.policy);
    layers = std::move(loaded.layers);
  }

  std::string root_;
};

TEST_F(Layered, ARuleGoesBeforeItsPackAndThatBeforeItsSeverity) {
  user(
      "verdicts:\n  rules: {core.git:force-push: allow}\n  packs: {core.git: ask, core: warn}\n  severity: {high: "
      "block}");
  EXPECT_EQ(verdict("git push -f"), "allow");
  EXPECT_EQ(verdict("git clean -f"), "ask");
  EXPECT_EQ(verdict("rm -r src"), "warn");
}

TEST_F(Layered, RestatingASeveritysDefaultLeavesARulesOwnVerdict) {
  user("verdicts: {severity: {critical: block}}");
  EXPECT_EQ(verdict("git reset --hard"), "revise");
  user("verdicts: {severity: {critical: ask}}");
  EXPECT_EQ(verdict("git reset --hard"), "ask");
}

TEST_F(Layered, ALaterPrefixOverridesAnEarlierId) {
  user("packs: {disabled: [core.git]}");
  EXPECT_EQ(verdict("git push -f"), "allow");
  project("packs: {enabled: [core]}");
  EXPECT_EQ(verdict("git push -f"), "revise");
}

TEST_F(Layered, WhatLoosensNeedsTrust) {
  for (const char* text :
       {"packs: {disabled: core.git}", "verdicts: {severity: {critical: ask}}",
        "verdicts: {packs: {core.analysis: warn}}", "verdicts: {rules: {core.analysis:unparsed: revise}}",
        "confidence: {stop: 0.9}", "confidence: {ask: 0.7}", "temp_roots: /srv/scratch",
        "reserved_names: {remove: ssh-*}", "protected_paths: {remove: .env}", "rebuildable_paths: allow",
        "markers: all", "allowlist: [{command: ls}]", "history: {enabled: no}", "history: {log_allows: yes}",
        "history: {max_size_mb: 0}", "snapshots: {max_size_mb: 0}", "snapshots: {expiry_days: 1}",
        "scan: {exclude: '*'}"}) {
    project(text);
    ASSERT_EQ(fault(), "") << text;
    EXPECT_EQ(standing(), "untrusted") << text;
    trust();
    EXPECT_EQ(standing(), "in-force") << text;
  }
}

TEST_F(Layered, WhatTightensDoesNot) {
  for (const char* text :
       {"packs: {enabled: strict_git}", "verdicts: {severity: {medium: block}}",
        "verdicts: {rules: {core.git:stash-drop: ask}}", "confidence: {stop: 0.5}", "temp_roots: {remove: /tmp}",
        "reserved_names: db-*", "protected_paths: .env", "markers: off", "markers: false", "rebuildable_paths: stop"}) {
    project(text);
    ASSERT_EQ(fault(), "") << text;
    EXPECT_EQ(standing(), "in-force") << text;
  }
}

TEST_F(Layered, AnUntrustedVerdictStillTightensWhereItCan) {
  project("verdicts: {packs: {core.git: ask}}");
  EXPECT_EQ(verdict("git stash drop"), "ask");
  EXPECT_EQ(verdict("git stash clear"), "block");
}

TEST_F(Layered, TempRootsAndReservedNames) {
  user("temp_roots: {add: /srv/scratch, remove: /var/tmp}\nreserved_names: db-*");
  EXPECT_EQ(verdict("rm -rf /srv/scratch/a"), "allow");
  EXPECT_EQ(verdict("rm -rf /srv/scratch/db-1"), "revise");
  EXPECT_EQ(verdict("rm -rf /var/tmp/a"), "revise");
}

TEST_F(Layered, ALockStopsLooseningButNotTightening) {
  system("markers: recoverable\nlocked: [markers, packs.core.git]");
  user("markers: all\npacks: {disabled: [core, core.filesystem]}");
  EXPECT_EQ(policy.markers, Markers::kRecoverable);
  EXPECT_EQ(verdict("git push -f"), "revise");
  EXPECT_EQ(verdict("rm -r src"), "allow");
  project("markers: off");
  EXPECT_EQ(policy.markers, Markers::kOff);
}

TEST_F(Layered, ALockHoldsAgainstEveryOtherWayToTheSameRule) {
  for (const char* lock : {"packs.core.git", "verdicts", "allowlist", "verdicts.rules.core.git:force-push"}) {
    system(cat("locked: ['", lock, "']"));
    for (const char* text :
         {"packs: {disabled: core}", "verdicts: {severity: {high: allow}}", "verdicts: {packs: {core.git: warn}}",
          "allowlist: [{rule: 'core.g*'}]", "allowlist: [{command: 'git push -f # guard-ok: x'}]", "markers: all"}) {
      user(text);
      EXPECT_EQ(standing(), "locked") << lock << ", " << text;
      EXPECT_EQ(verdict("git push -f # guard-ok: x"), "ask") << lock << ", " << text;
    }
  }
  user("allowlist: [{rule: core.git:clean-force}]");
  EXPECT_EQ(verdict("git clean -f"), "allow");
}

TEST_F(Layered, LockingAllAlsoHoldsAgainstDescriptionsAndTrust) {
  system("locked: all\nallowlist: [{rule: core.git:clean-force}]");
  write("user/rules/git.yml", "programs: [{name: sudo}]");
  project("allowlist: [{rule: core.git:force-push}]");
  trust();
  EXPECT_EQ(standing(), "locked");
  EXPECT_EQ(verdict("sudo git push -f"), "revise");
  EXPECT_EQ(verdict("git clean -f"), "allow");
}

TEST_F(Layered, SelfProtectionYieldsToNobody) {
  system("packs: {disabled: [core]}\nverdicts: {packs: {core.guard: allow}}\nallowlist: [{rule: '*'}]");
  EXPECT_EQ(verdict("guard trust"), "block");
  EXPECT_EQ(verdict("rm -rf /"), "block");
}

TEST_F(Layered, ABrokenFileKeepsWhatTightensAndSuspendsWhatLoosens) {
  system("packs: {disabled: core.git}");
  user("verdicts: {severity: {medium: block}}\ntypo: 1");
  EXPECT_EQ(verdict("ls"), "ask");
  EXPECT_EQ(verdict("git stash drop"), "block");
}

TEST_F(Layered, FaultsNameLineAndCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"version: 1\nhistory:\n  size: 1", "3: unknown key `size`"},
      {"\nmarkers: some", "2: `some` is not one of off, recoverable, all"},
      {"confidence: {ask: 2}", "1: `ask` must be from 0 to 1"},
      {"verdicts: {severity: {huge: ask}}", "1: `huge` is not one of low"},
      {"verdicts: {rules: {a: ask, a: warn}}", "1: `a` is given twice"},
      {"packs: [core]", "1: `packs` must be a map"},
      {"packs: {disabled: core.guard}", "1: core.guard cannot be turned off"},
      {"protected_paths: [$HOME/a]", "1: `$HOME/a`: only `~/`"},
      {"protected_paths: [**/.env]", "1: invalid YAML: the referenced anchor is not defined; quote"},
      {"protected_paths: [~]", "1: this item is empty"},
      {"temp_roots: /home", "1: `/home` cannot be a temp root"},
      {"allowlist:\n- reason: x", "2: an allowlist entry needs"},
      {"locked: markers", "1: only the system's policy"},
      {"extends: gone.yml", "1: `extends` names"},
      {"extends: ../user/config.yml", "1: `extends` forms a cycle"},
  };
  for (const auto& [text, start] : cases) {
    user(text);
    EXPECT_TRUE(fault().starts_with(start)) << fault();
  }
}

TEST_F(Layered, BuildOutputPassesOnlyWhenProved) {
  for (const char* file : {"package.json", "node_modules/a/index.js", "lib/dist/a.js", "src/a.js"})
    world.add_file(file, "");
  world.add_file("build/keep.js", "", true);
  world.add_link("out", "src");
  EXPECT_EQ(verdict("rm -rf node_modules"), "revise");
  user("rebuildable_paths: allow");
  for (const char* command : {"rm -rf node_modules", "rm -rf node_modules/a dist/*"}) {
    EXPECT_EQ(verdict(command), "allow") << command;
  }
  for (const char* command : {"rm -rf build", "rm -rf lib/dist", "rm -rf node_modules src", "rm -rf out/",
                              "rm -rf dist/$(x)", "mv src dist; rm -rf dist", "ssh a rm -rf node_modules"}) {
    EXPECT_EQ(verdict(command), "revise") << command;
  }
}

TEST(Expiry, ADateHoldsThroughItsDay) {
  EXPECT_EQ(parse_expiry("1970-01-01"), 86'400);
  EXPECT_EQ(parse_expiry("1970-01-02T01:00:00Z"), 90'000);
  EXPECT_EQ(parse_expiry("1970-01-02 03:00:00.25+02:00"), 90'000);
  for (const char* text : {"", "2030-02-30", "01-02-2030", "2030-01-01T", "2030-01-01 soon"}) {
    EXPECT_EQ(parse_expiry(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace guard
