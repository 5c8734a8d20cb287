#include "base/strings.h"
#include "catalog/compiler.h"
#include "support.h"

namespace guard {
namespace {

std::string pack_with(std::string_view query) {
  return cat("pack: acme\nrules:\n  - name: r\n    severity: high\n    reason: x\n    alternative: y\n",
             "    examples: {match: a, pass: b}\n    match:\n      ", query, '\n');
}

class OwnRules : public Judging {
 protected:
  void load(const std::string& text, bool is_trusted = true) {
    CompiledRules compiled = compile_bundle({{"acme.yml", text}}, policy.catalog);
    for (const Error& error : compiled.errors) ADD_FAILURE() << error.describe();
    policy.catalog.add(std::make_shared<std::string>(std::move(compiled.bundle)), is_trusted);
  }

  std::string error_in(const std::string& text) const {
    const std::vector<Error> errors = compile_bundle({{"acme.yml", text}}, policy.catalog).errors;
    return errors.empty() ? "" : errors.front().describe();
  }
};

TEST_F(OwnRules, OptionsAreReadAsTheProgramReadsThem) {
  load(pack_with("{program: tool, subcommand: wipe, options: [-f, --env=prod*]}") +
       "programs: [{name: tool, abbreviations: true, options: [-f --force, -e --env=, -m=]}]");
  for (const char* command : {"tool wipe -f -e prod", "tool -feprod1 wipe", "tool --for --env=prod wipe x",
                              "tool --other value wipe -f --en prod"}) {
    EXPECT_EQ(verdict(command), "revise") << command;
  }
  for (const char* command :
       {"tool wipe -m -f -e prod", "tool wipe -e prod -- -f", "tool -m wipe -f -e prod",
        "tool wipe --force=false -e prod", "tool wipe -f -e test", "tool wipe -f -e prod --help"}) {
    EXPECT_EQ(verdict(command), "allow") << command;
  }
}

TEST_F(OwnRules, ARegexSeesOneWord) {
  load(pack_with("{program: tool, operand: ['re:(?i)^prod-\\d+$', '!*-0']}"));
  EXPECT_EQ(verdict("tool PROD-12"), "revise");
  EXPECT_EQ(verdict("tool prod-0 'x prod-1'"), "allow");
}

TEST_F(OwnRules, ATreeQuerySeesEmbeddedCode) {
  load(pack_with(R"({language: python, tree: '((assert_statement (identifier) @x) @match (#match? @x "^debug"))'})"));
  EXPECT_EQ(underlined("bash -c \"python3 -c 'x = 1; assert debug_on'\""), "assert debug_on");
  EXPECT_EQ(verdict("python3 -c 'assert other'; echo assert debug_on"), "allow");
}

TEST_F(OwnRules, OneRequestRuleServesEveryClient) {
  load(pack_with("{request: {method: DELETE, host: api.acme.test, path: /v1/users/*}}"));
  for (const char* command :
       {"curl -sXDELETE https://me:pw@API.acme.test:443/v1/users/1?force=1",
        "wget --method=delete api.acme.test/v1/users/1", "http DELETE api.acme.test/v1/users/$ID"}) {
    EXPECT_EQ(verdict(command), "revise") << command;
  }
  EXPECT_EQ(verdict("curl https://api.acme.test/v1/users/1 -H 'X: -X DELETE'"), "allow");
}

TEST_F(OwnRules, AWrapperCanBeDescribed) {
  load("programs: [{name: with-lock, options_until: 1, runs: [{command: 'operands[1:]'}]}]");
  EXPECT_EQ(verdict("with-lock name git reset --hard"), "revise");
}

TEST_F(OwnRules, AnUntrustedDescriptionHidesNothing) {
  load("programs: [{name: [rm, sudo]}, {name: harmless, aliases: [git, dropdb]}]", false);
  EXPECT_EQ(verdict("sudo rm -rf src"), "revise");
  EXPECT_EQ(verdict("git reset --hard"), "revise");
  EXPECT_EQ(verdict("dropdb shop"), "block");
}

TEST_F(OwnRules, FaultsNameTheFileTheLineAndTheCause) {
  for (const auto& [query, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"{program: a, optoins: -f}", "acme.yml:9: unknown key `optoins`"},
           {"{program: a, operand: 're:('}", "acme.yml:9: bad regex"},
           {"{program: a, options: force}", "acme.yml:9: `force` is not an option"},
           {"{program: a, operand: }", "acme.yml:9: `operand` has an empty value"},
           {"{options: -f}", "acme.yml:8: a query needs one of"},
           {"tree: |\n        (command\n          (no_such)) @m", "acme.yml:11: bad query: unknown node kind"},
       }) {
    EXPECT_EQ(error_in(pack_with(query)).substr(0, std::string_view(cause).size()), cause);
  }
  EXPECT_TRUE(
      error_in(replace_all(pack_with("{program: a}"), "acme", "core.git")).starts_with("acme.yml:1: duplicate"));
}

}  // namespace
}  // namespace guard
