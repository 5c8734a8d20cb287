#pragma once

#include "store/secrets/option.h"

// What announces a secret. The items of a list are separated by `|`.
namespace guard::secrets {

// Of a variable, an option, a header or a key, in lower case.
inline constexpr std::string_view kNameParts = "password|passwd|passphrase|passcode|secret|token|credential|apikey";
inline constexpr std::string_view kNameEnds =
    "_key|-key|.key|accesskey|accountkey|privatekey|masterkey|_pass|-pass|.pass|storepass|keypass|_pw|_pwd|_auth|_pat|"
    "authorization|cookie";
inline constexpr std::string_view kWholeNames =
    "pass|passin|passout|pw|pwd|auth|sig|signature|jwt|dbpass|pgpass|sshpass|requirepass|masterauth";
inline constexpr std::string_view kUrlNames = "key|code|appid|session|x-amz-signature|x-goog-signature";

// These only say where a secret is, or which one is meant.
inline constexpr std::string_view kHarmlessEnds = "file|path|dir|name|stdin|helper|_tokens|-tokens|--secret-id";

// After one of these, `NAME VALUE` sets NAME.
inline constexpr std::string_view kSetters = "set|setenv|setx|config|ENV";

// After one of these, a quoted `NAME=two words` is one value and no command.
inline constexpr std::string_view kTextTakers = "-e|--env|env|export|echo|--build-arg|--from-literal|--set|-var|-F";

inline constexpr std::string_view kAuthorizationSchemes = "bearer|basic|token|apikey|digest|bot";

inline constexpr std::string_view kTokenPrefixes =
    "ghp_|gho_|ghs_|ghu_|ghr_|github_pat_|glpat-|sk-|sk_live_|sk_test_|rk_live_|whsec_|xoxb-|xoxp-|xoxa-|xapp-|AKIA|"
    "ASIA|AIza|ya29.|npm_|hf_|pypi-|dop_v1_|hvs.|SG.|eyJ|AGE-SECRET-KEY-";

// The rest of such a URL is the secret.
inline constexpr std::string_view kUrlPrefixes =
    "hooks.slack.com/services/|discord.com/api/webhooks/|discordapp.com/api/webhooks/|api.telegram.org/bot";

// In these, a user without a password is a name. In any other it is taken for a token.
inline constexpr std::string_view kSchemesWithUsers =
    "ssh|git+ssh|sftp|scp|rsync|ftp|postgres|postgresql|mysql|mongodb";

// With one of these or none, the user is the secret.
inline constexpr std::string_view kDummyPasswords = "x-oauth-basic|api_token|x|X";

// Patterns for a part of a pipeline whose input is secret: its first line, or all of it.
inline constexpr std::string_view kLineReaders =
    "--password-stdin|--with-token|--passphrase-fd|-pass* stdin|sudo* -S|sudo -kS|sudo* --stdin|vault login|"
    "htpasswd -i|kinit";
inline constexpr std::string_view kTextReaders =
    "chpasswd| passwd |smbpasswd|secret set|secret put|secret create|secrets create|secrets versions add|"
    "vault kv put|ssh-add|cryptsetup|.pgpass|.vault-token";

inline constexpr Option kOptions[] = {
    {"mysql|mysqldump|mysqladmin|mysqlimport|mariadb|mariadb-dump|7z|7za|rar|unrar", "-p", Place::kAttached},
    {"sshpass|login|mongo|mongosh|mongodump|mongorestore|mongoexport|mongoimport|cqlsh|useradd|usermod", "-p"},
    {"redis-cli|valkey-cli", "-a|AUTH|auth|requirepass"},
    {"sqlcmd|bcp|zip|unzip|mosquitto_pub|mosquitto_sub|ipmitool", "-P"},
    {"ldapsearch|ldapadd|ldapmodify|ldapdelete|add-generic-password", "-w"},
    {"openssl", "-k|-K|-hmac"},
    {"ssh-keygen", "-N|-P"},
    {"mysqladmin|machine", "password"},
    {"vault", "login|unseal"},
    {"secret|put-parameter", "-b|--body|--value"},
    {"secret", "--from-literal", Place::kValue, "="},
    {"curl", "-b"},
    {"curl", "-u|--user|-U|--proxy-user|-E|--cert", Place::kValue, ":"},
    {"http|https|xh", "-a", Place::kValue, ":"},
    {"skopeo|podman|buildah", "--creds|--src-creds|--dest-creds", Place::kValue, ":"},
    {"lftp", "-u", Place::kValue, ","},
    {"smbclient|rpcclient", "-U|--user", Place::kValue, "%"},
    {"ConvertTo-SecureString", ""},
    {"ConvertTo-SecureString", "-String"},
    {"sqlplus|rman|expdp|impdp|sqlldr", "", Place::kOperand, "/"},
    {"connect|CONNECT|conn|CONN|thin", "", Place::kValue, "/"},
    {"htpasswd", "-b|-cb|-nb|-Bb", Place::kLastWord},
    {"rabbitmqctl", "add_user|change_password", Place::kLastWord},
    {"mc", "alias", Place::kLastWord},
};

}  // namespace guard::secrets
