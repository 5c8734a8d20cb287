# What announces a secret, which guard then redacts. See docs/history.md.

# Of a variable, an option, a header or a key, in lower case.
name_parts: [password, passwd, passphrase, passcode, secret, token, credential, apikey]
name_ends: [_key, -key, .key, accesskey, accountkey, privatekey, masterkey, _pass, -pass, .pass, storepass, keypass,
            _pw, _pwd, _auth, _pat, authorization, cookie]
whole_names: [pass, passin, passout, pw, pwd, auth, sig, signature, jwt, dbpass, pgpass, sshpass, requirepass,
              masterauth]
url_names: [key, code, appid, session, x-amz-signature, x-goog-signature]

# These only say where a secret is, or which one is meant.
harmless_ends: [file, path, dir, name, stdin, helper, _tokens, -tokens, --secret-id]

# After one of these, `NAME VALUE` sets NAME.
setters: [set, setenv, setx, config, ENV]

# After one of these, a quoted `NAME=two words` is one value and no command.
text_takers: [-e, --env, env, export, echo, --build-arg, --from-literal, --set, -var, -F]
authorization_schemes: [bearer, basic, token, apikey, digest, bot]
token_prefixes: [ghp_, gho_, ghs_, ghu_, ghr_, github_pat_, glpat-, sk-, sk_live_, sk_test_, rk_live_, whsec_, xoxb-,
                 xoxp-, xoxa-, xapp-, AKIA, ASIA, AIza, ya29., npm_, hf_, pypi-, dop_v1_, hvs., SG., eyJ,
                 AGE-SECRET-KEY-]

# The rest of such a URL is the secret.
url_prefixes: [hooks.slack.com/services/, discord.com/api/webhooks/, discordapp.com/api/webhooks/, api.telegram.org/bot]

# In these, a user without a password is a name. In any other it is taken for a token.
schemes_with_users: [ssh, git+ssh, sftp, scp, rsync, ftp, postgres, postgresql, mysql, mongodb]

# With one of these or none, the user is the secret.
dummy_passwords: [x-oauth-basic, api_token, x, X]

# Patterns for a part of a pipeline whose input is secret: its first line, or all of it.
line_readers: [--password-stdin, --with-token, --passphrase-fd, "-pass* stdin", "sudo* -S", sudo -kS, "sudo* --stdin",
               vault login, htpasswd -i, kinit]
text_readers: [chpasswd, " passwd ", smbpasswd, secret set, secret put, secret create, secrets create,
               secrets versions add, vault kv put, ssh-add, cryptsetup, .pgpass, .vault-token]

# Where programs take a secret that no name announces. Any word of a command may be one of `programs`.
# With `separator`, the secret is only what follows that, as in `user:password`. `place` is one of:
#   value      after the option or, without `options`, right after the program. This is the default
#   attached   the same, with no space between
#   operand    in the first word after the program that has the separator
#   last_word  the command's last word
options:
  - programs: [mysql, mysqldump, mysqladmin, mysqlimport, mariadb, mariadb-dump, 7z, 7za, rar, unrar]
    options: [-p]
    place: attached
  - programs: [sshpass, login, mongo, mongosh, mongodump, mongorestore, mongoexport, mongoimport, cqlsh, useradd, usermod]
    options: [-p]
  - {programs: [redis-cli, valkey-cli], options: [-a, AUTH, auth, requirepass]}
  - {programs: [sqlcmd, bcp, zip, unzip, mosquitto_pub, mosquitto_sub, ipmitool], options: [-P]}
  - {programs: [ldapsearch, ldapadd, ldapmodify, ldapdelete, add-generic-password], options: [-w]}
  - {programs: [openssl], options: [-k, -K, -hmac]}
  - {programs: [ssh-keygen], options: [-N, -P]}
  - {programs: [mysqladmin, machine], options: [password]}
  - {programs: [vault], options: [login, unseal]}
  - {programs: [secret, put-parameter], options: [-b, --body, --value]}
  - {programs: [secret], options: [--from-literal], separator: "="}
  - {programs: [curl], options: [-b]}
  - {programs: [curl], options: [-u, --user, -U, --proxy-user, -E, --cert], separator: ":"}
  - {programs: [http, https, xh], options: [-a], separator: ":"}
  - {programs: [skopeo, podman, buildah], options: [--creds, --src-creds, --dest-creds], separator: ":"}
  - {programs: [lftp], options: [-u], separator: ","}
  - {programs: [smbclient, rpcclient], options: [-U, --user], separator: "%"}
  - {programs: [ConvertTo-SecureString]}
  - {programs: [ConvertTo-SecureString], options: [-String]}
  - {programs: [sqlplus, rman, expdp, impdp, sqlldr], place: operand, separator: "/"}
  - {programs: [connect, CONNECT, conn, CONN, thin], separator: "/"}
  - {programs: [htpasswd], options: [-b, -cb, -nb, -Bb], place: last_word}
  - {programs: [rabbitmqctl], options: [add_user, change_password], place: last_word}
  - {programs: [mc], options: [alias], place: last_word}
