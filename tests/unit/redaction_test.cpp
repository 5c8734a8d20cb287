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

// Model-written. What stands between « and » is secret, and what stands between ‹ and › must stay.
constexpr const char* kCases[] = {
    // Quoting
    "KEY_SECRET='«first1\nsecond2\nthird3»' ‹git push -f›",
    "export PRIVATE_KEY=\"«first1\nsecond2»\"\n‹rm -rf x›",
    "export PRIVATE_KEY=\"\n«first1»\n\"\n‹rm -rf x›",
    R"x(PASSWORD="«abc1\"def2»" ‹ls›)x",
    R"x(PASSWORD='«abc1»'\''«def2»' ‹ls›)x",
    R"x(PASSWORD='«abc1»'"'"'«def2»' ‹ls›)x",
    R"x(PASSWORD='«abc1»'«def2»"«ghi3»" ‹ls›)x",
    R"x(PASSWORD='«abc1\»' ‹ls›)x",
    R"x(PASSWORD=«abc1\&def2\;ghi3» ‹ls›)x",
    "PASSWORD='«$2y$10$abc1»' ‹ls›",
    "PASSWORD='«$ecret1»' ‹ls›",
    "PASSWORD='«abc1`def2`$(ghi3)»' ‹ls›",
    R"x(PASSWORD="«abc1»‹$(rm -rf "x")›«def2»" ‹ls›)x",
    R"x(PASSWORD="${OTHER:-«abc1»}" ‹ls›)x",
    R"x(sh -c 'PASSWORD='\''«abc1 def2»'\'' ‹rm -rf x›')x",
    R"x(sh -c 'PASSWORD='"'"'«abc1 def2»'"'"' ‹rm -rf x›')x",
    R"x(sh -c "PASSWORD='«abc1 def2»' ‹rm -rf x›")x",
    R"x(sh -c "PASSWORD='‹$(rm -rf x)›' ls")x",
    R"x(sh -c 'TOKEN=«abc1» ‹rm -rf x›')x",
    R"x(sh -c 'TOKEN='«abc1»' ‹rm -rf x›')x",
    R"x(echo "$(TOKEN="«abc1 def2»" ‹ls›)")x",
    "# don't\nPASSWORD='«abc1 def2»' ‹ls›",
    "# a 5\" disk\nPASSWORD=\"«abc1 def2»\" ‹ls›",
    "grep \"token:\" f\n‹rm -rf x›\necho \"done\"",
    "grep 'password=' f; ‹rm -rf x›; echo 'done'",
    "grep 'password=\"' f && ‹rm -rf› \"x\"",
    "git commit -m \"a\n\nnew token:\"\n‹rm -rf x›\necho \"done\"",
    "curl \"h?token=\"$T; ‹rm -rf x›; echo \"done\"",
    "x --password \\\n  «abc1» ‹--force›",
    // Fields
    "docker run -e 'DB_PASSWORD=«abc1 def2»' ‹image›",
    "x '--password=«abc1&def2»' ‹y›",
    "curl -H 'Cookie: «a=abc1; b=def2»' ‹host›",
    "curl -H 'Authorization: ApiKey «abc1»' ‹host›",
    "curl -H 'Authorization: «AWS4 abc1, def2»' ‹host›",
    "cat >.env <<E\nPASSWORD=«abc1&def2»\n‹USER=me›\nE",
    "cat >a.yml <<E\ndb:\n  password: «abc1 def2»\n  ‹user: me›\nE",
    "cat >a.yml <<E\ndb:\n  secret: |\n    «first1\n\n    second2»\n  ‹user: me›\nE",
    "x 'Server=a;Password=«abc1»;‹Database=b›'",
    R"x(printf "a\npass=«abc1»" >‹file›)x",
    "password:\n  «abc1»\nsecret:\n  ‹name: a›",
    // Code
    R"x(curl -d '{"password":"«abc1 def2»","‹user›":"‹a b›"}' ‹host›)x",
    R"x(curl -d "{\"password\": \"«abc1 def2»\"}" ‹host›)x",
    "{'password': '«abc1 def2»', '‹user›': '‹a b›'}",
    "python -c 'secret = \"\"\"«first1\nsecond2»\"\"\"; ‹wipe()›'",
    R"x(os.environ["API_TOKEN"] = "«abc1»"; ‹wipe()›)x",
    R"x(password: str = "«abc1»")x",
    "token = get(); ‹shutil.rmtree(x)›",
    R"x(run(["x", "--password", "«abc1»", "‹--force›"]))x",
    R"x(setenv("API_TOKEN", "«abc1»"))x",
    R"x(['password' => '«abc1»', '‹user›' => 1])x",
    R"x({accessKey: "«abc1»", ‹bucket›: 1})x",
    R"x(curl -d "{\"password\":\"«abc1»\",\"‹user›\":1}")x",
    "<password>«abc1 def2»</password>‹<user>›",
    "CREATE USER a IDENTIFIED WITH mysql_native_password BY '«abc1»'; ‹DROP TABLE b›",
    "ALTER ROLE a PASSWORD '«abc1''def2»'; ‹DROP TABLE b›",
    "git config user.password «abc1»; npm config set _authToken «def2»; set -x API_TOKEN «ghi3»",
    R"x(ALTER ROLE a PASSWORD E'«abc1»'; SET PASSWORD FOR ‹me› = "«def2»")x",
    R"x(‹requests.delete›(u, auth=("me", "«abc1»"), ‹timeout=1›))x",
    "const password = `«abc1 def2»`; ‹wipe()›",
    R"x({"secrets": ["«abc1»", "«def2»"], "‹other›": 1})x",
    R"x({"name":"‹DB_PASSWORD›","‹value›":"«abc1»"})x",
    "- name: ‹DB_PASSWORD›\n  value: «abc1»\n- name: A\n  value: ‹plain›",
    "API_KEY ?= «abc1»",
    "TOKENS=(«abc1 def2»); ‹ls›",
    "PASSWORD=«abc1\\\ndef2» ‹ls›",
    "curl --oauth2-bearer «abc1» --cert ‹a.p12›:«def2»",
    "ConvertTo-SecureString '«abc1»' ‹-AsPlainText›",
    "echo 'new password '; ‹rm -rf x›; echo 'done'",
    "git remote set\nsecret-tool ‹clear› a",
    // Variables
    "P=«abc1»; D=‹data›; mysql -p\"$P\" $D",
    "A=«abc1»\nB=$A\ncurl -u \"‹me›:${B}\" h",
    "TOKEN=$(echo «abc1» | ‹base64 -d›)",
    "SECRET=$(cat <<E\n«first1\nsecond2»\nE\n)\n‹rm -rf x›",
    "read -r -d '' SECRET <<'E'\n«first1\nsecond2»\nE\n‹rm -rf x›",
    // Input
    "docker login --password-stdin <<< «abc1» && ‹ls›",
    "echo -n '«first1\nsecond2»' | gh secret set ‹NAME›",
    "echo «abc1 def2» | sudo -kS ‹rm -rf x›",
    "cat <<E | chpasswd\n«a:first1\nb:second2»\nE\n‹rm -rf x›",
    "sudo -S sh <<E\n«abc1»\n‹rm -rf x›\nE",
    "echo '«h:1:d:u:abc1»' >> ~/.pgpass",
    "echo '-----BEGIN PGP PRIVATE KEY BLOCK-----\n«first1\nsecond2»\n-----END'; ‹ls›",
    "k = ('-----BEGIN PRIVATE KEY-----\\n'\n'«first1»\\n'\n'«second2==»\\n'\n'-----END'); ‹wipe()›",
    // Options
    "sqlplus -s ‹scott›/«tiger1» ‹@sql/drop.sql›",
    "sqlplus ‹scott›/\"«tiger1»\"@db",
    "rman target ‹sys›/«abc1»",
    "expdp userid=‹scott›/«abc1» ‹dumpfile=a/b›",
    "sqlplus /nolog <<E\nconnect ‹scott›/«abc1»\n‹DROP TABLE a›;\nE",
    "x jdbc:oracle:thin:‹scott›/«abc1»@db",
    "mysql -e '‹a; DROP DATABASE b›' -p«abc1»",
    "curl 'http://h/?a&b' -d '{\n}' \\\n -u ‹me›:«abc1»",
    "mysql db\nmkdir ‹-pv› a",
    "curl -u «abc1»: ‹host›",
    "smbclient -U ‹me›%«abc1» //h/s",
    "redis-cli AUTH «abc1»; vault login «def2»; openssl enc -k «ghi3» -passin pass:«jkl4»",
    "htpasswd -bc ‹file me› «abc1»; rabbitmqctl add_user ‹me› «def2»",
    "kubectl create secret generic ‹name› --from-literal=‹user›=«abc1»",
    "gh secret set ‹NAME› --body «abc1»; zip -P «def2» ‹a.zip›; 7z a -p«ghi3»",
    "echo 'machine h login ‹me› password «abc1»' > .netrc",
    "aws secretsmanager delete-secret --secret-id ‹prod/db› --token-file ‹a/b› --max-tokens ‹100›",
    // Addresses
    "git push https://‹me›:'«abc1»'@‹host/a›",
    R"x(["http://‹host›","‹me›@a.b"])x",
    "git push https://«abc1»@‹host/a›",
    "git push https://«abc1»:x-oauth-basic@‹host/a›",
    "redis-cli -u redis://«abc1»@‹host›",
    "redis-cli -u redis://:«abc1»@‹host›",
    "psql 'postgres://‹me›:«abc1/def2(ghi3»@‹host/db›'",
    "psql postgres://‹me@host/db›",
    "curl 'https://‹h/x›?code=«abc1»&‹y=1›'",
    "curl https://hooks.slack.com/services/«T1/B2/abc1» ‹-d x›",
    "migrate -database '‹me›:«abc1»@tcp(‹host›)/db'",
};

std::vector<std::string_view> marked(std::string_view text, std::string_view open, std::string_view close) {
  std::vector<std::string_view> parts;
  for (size_t at = 0; (at = text.find(open, at)) != std::string_view::npos;) {
    at += open.size();
    parts.push_back(text.substr(at, text.find(close, at) - at));
  }
  return parts;
}

std::string unmarked(std::string text) {
  for (const char* mark : {"«", "»", "‹", "›"}) text = replace_all(text, mark, "");
  return text;
}

TEST(RedactionTest, HidesAllOfASecretAndNothingThatRuns) {
  for (const char* each : kCases) {
    const std::string result = redacted(unmarked(each));
    SCOPED_TRACE(cat(each, "\nbecame\n", result));
    for (const std::string_view secret : marked(each, "«", "»")) {
      for (const std::string_view part : split(secret, " \n\\\"'&;`$()/=:,")) {
        EXPECT_FALSE(part.size() > 3 && contains(result, part)) << part;
      }
    }
    for (const std::string_view kept : marked(each, "‹", "›")) EXPECT_TRUE(contains(result, kept)) << kept;
  }
}

TEST(RedactionTest, TakesTextThatIsCutAnywhere) {
  for (const char* each : kCases) {
    const std::string text = unmarked(each);
    for (size_t size = 0; size < text.size(); ++size) {
      EXPECT_EQ(redacted(text.substr(0, size)).empty(), size == 0);
      EXPECT_FALSE(redacted(text.substr(size)).empty());
    }
  }
}

TEST(RedactionTest, HidesALongSecretThatTheCutGoesThrough) {
  EXPECT_EQ(redact(cat("SECRET='a\n", std::string(9000, 'b'), "' x"), 100), "SECRET='[REDACTED]");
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
