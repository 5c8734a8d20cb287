#include "store/redaction.h"

#include <gtest/gtest.h>

#include "base/strings.h"

namespace guard {
namespace {

std::string redacted(std::string_view text) { return redact(text, 1000); }

TEST(RedactionTest, HidesSecrets) {
  for (const char* text : {"PGPASSWORD=@ psql",
                           "export API_KEY='@' && x",
                           "x --token @ --y",
                           "x --client-secret=@",
                           "mysql -u root -p@ db",
                           "curl -H 'Authorization: Bearer @' h",
                           "curl -H \"X-Api-Key: @\" h",
                           "curl -u me:@ h",
                           "redis-cli -a @ flushall",
                           "psql postgres://me:@@host/db",
                           "sshpass -p @ ssh h",
                           R"(curl -d '{"password": "@"}' h)",
                           R"(curl -d "{\"password\":\"@\"}" h)",
                           "ALTER USER a IDENTIFIED BY '@'",
                           "PASSWORD=$'@' x",
                           "DBPASS=@ x",
                           "curl 'https://h/x?sig=@'",
                           "curl 'https://h/x?a=1&key=@'",
                           "echo @ | docker login --password-stdin",
                           "printf '%s' \"@\" | sudo -S ls",
                           "ALTER ROLE a PASSWORD '@'",
                           "aws configure set aws_secret_access_key @",
                           "curl 'https://h/x?access_token=@&y=1'",
                           "-----BEGIN RSA PRIVATE KEY-----@-----END RSA PRIVATE KEY-----"}) {
    const auto with = [text](std::string_view secret) {
      return std::string(text).replace(std::string_view(text).find('@'), 1, secret);
    };
    EXPECT_EQ(redacted(with("hunter2")), with("[REDACTED]"));
  }
  EXPECT_EQ(redacted("SECRET=two\\ words x"), "SECRET=[REDACTED] x");
  EXPECT_EQ(redacted("git push https://0123456789abcdef@host/a"), "git push https://[REDACTED]@host/a");
  EXPECT_EQ(redacted("SECRET='two words' x"), "SECRET='[REDACTED]' x");
  EXPECT_EQ(redacted(cat("echo ghp_", std::string(36, 'A'), " x")), "echo [REDACTED] x");
}

TEST(RedactionTest, HidesATokenThatTheCutGoesThrough) {
  EXPECT_EQ(redact(cat("x ghp_", std::string(36, 'A')), 12), "x [REDACTED]");
}

TEST(RedactionTest, KeepsWhatAReaderMustSee) {
  for (const char* text :
       {"TOKEN=$(rm -rf x) y", "TOKEN=\"$(rm -rf x)\"", "TOKEN= rm -rf x", "x --token \"$TOKEN\"",
        "mkdir -p a && mysql -p db", "mysql db; cp -pr a b", "git push git@host:a/b.git", "rm -rf secrets tokens",
        "echo a | sort; sudo -S ls", "echo $PW | sudo -S ls", "git push ssh://git@host/a", "curl https://host:8080/a@b",
        "rm -rf sk-learn-experiments-old", "docker login --password-stdin -u me", ""}) {
    EXPECT_EQ(redacted(text), text);
  }
}

}  // namespace
}  // namespace guard
