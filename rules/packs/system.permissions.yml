pack: system.permissions
title: Modes and owners
local: true
anchors:
  - &wide [root, home, system]
  - &narrow ["!root", "!home", "!system", "!temp"]
  - &open-to-all "777|[0-7]777|666|0666|a+rwx|a=rwx|ugo+rwx|ugo=rwx|a+rw*|a+w*|o+w*|o+rw*|go+w*|go+rw*"
rules:
  - name: chmod-recursive-root
    severity: critical
    reason: The old modes are recorded nowhere, and sudo, ssh and many services refuse the wrong ones.
    alternative: chmod u+rw FILE
    match: {program: chmod, effect: {kind: permissions, reach: tree, class: *wide}}
    examples: {match: [sudo chmod -R 755 /, chmod -R 777 ~, chmod 644 -R /etc], pass: [chmod -R 755 ., chmod 700 ~]}
  - name: chown-recursive-root
    severity: critical
    reason: The old owners are recorded nowhere, and sudo, ssh and many services refuse the wrong ones.
    alternative: [chown USER FILE, chgrp GROUP FILE]
    match: {program: [chown, chgrp], effect: {kind: permissions, reach: tree, class: *wide}}
    examples: {match: [sudo chown -R dev /usr, chown -R app ~], pass: [chown -R www-data /var/www/shop]}
  - name: setfacl-all
    severity: critical
    reason: This rewrites the access lists of a whole home or system folder, and the old ones are recorded nowhere.
    alternative: getfacl -R PATH
    match: {program: setfacl, effect: {kind: permissions, reach: tree, class: *wide}}
    examples: {match: [setfacl -R -b /etc], pass: [setfacl -R -b shared]}
  - name: chmod-recursive-777
    severity: high
    reason: Every user could change every file below, and the old modes are lost.
    alternative: chmod -R u+rwX PATH
    match:
      - {program: chmod, first_operand: *open-to-all, effect: {kind: permissions, reach: tree, class: *narrow}}
      - {program: chmod, first_operand: *open-to-all, via: find|xargs, effect: {kind: permissions, loss: bulk}}
    examples:
      match: [chmod -R 777 ., chmod -R a+rwx storage, "find . -type d -exec chmod 777 {} +"]
      pass: [chmod -R 755 ., chmod -R 777 /tmp/scratch, "find . -type d -exec chmod 755 {} +"]
  - name: chmod-777
    severity: medium
    fallback: true
    reason: Every user on the machine could change this file.
    alternative: chmod u+rwx FILE
    match: {program: chmod, first_operand: *open-to-all, effect: {kind: permissions, reach: file, class: "!temp"}}
    examples: {match: [chmod 777 run.sh], pass: [chmod 644 777]}
  - name: chmod-vital
    severity: high
    reason: With this mode on /, a home or system folder or an account file, logins fail or anyone can take over.
    alternative: ls -ld PATH
    match:
      - program: chmod
        first_operand: [*open-to-all, "000|0000|[46][04][04]|0[46][04][04]|a-x|a-rwx"]
        not: {operand: "*[*]*"}
        effect: {kind: permissions, reach: file, class: *wide}
      - program: chmod
        first_operand: *open-to-all
        effect: {kind: permissions, path: /etc/passwd|/etc/shadow|/etc/sudoers}
    examples: {match: [chmod 000 /, sudo chmod 777 /etc/shadow, chmod 777 ~], pass: [chmod 750 ~, chmod 600 ~/.netrc]}
  - name: recursive-under-system
    severity: high
    fallback: true
    reason: The system's packages set these modes and owners file by file, and the old ones are lost.
    alternative: ls -lR PATH
    match:
      program: [chmod, chown, chgrp]
      effect: {kind: permissions, reach: tree, path: "/boot/*|/lib/*|/usr/*bin/*|/etc/ssh|/etc/sudoers.d|/etc/ssl"}
    examples: {match: [sudo chown -R dev /etc/ssh], pass: [sudo chown -R app /var/lib/app]}
  - name: chmod-setuid
    severity: medium
    reason: Whoever runs this file gets the rights of its owner or group.
    alternative: chmod +x FILE
    match:
      program: chmod
      first_operand: ["*+s|*[+=][rwx]*s|[2-7][0-7][0-7][0-7]|0[2-7][0-7][0-7][0-7]", "!*777"]
      not: {options: -R, path: *wide}
    examples: {match: [chmod u+s tool, chmod 4755 tool, chmod g+s tool], pass: [chmod 0755 tool, chmod u-s tool]}
  - name: chown-to-root
    severity: medium
    reason: The user can no longer change these files without sudo.
    alternative: ls -l FILE
    match:
      program: chown
      first_operand: "root|root:*|0|0:*"
      effect: {kind: permissions, class: ["!root", "!home", "!system", "!under-system", "!temp"]}
    examples: {match: ["sudo chown root:root app.conf"], pass: [sudo chown root /etc/app.conf]}
