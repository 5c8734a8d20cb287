pack: remote.scp
title: Copying into system folders with scp
rules:
  - name: scp-recursive-root
    severity: high
    reason: A recursive copy into / overwrites any system file that has the same path.
    alternative: scp -r FOLDER HOST:staging/
    match: {program: scp, options: -r, last_operand: "/|*:/"}
    examples: {match: ["scp -r rootfs root@web1:/"], pass: ["scp -r site web1:/srv/site"]}
  - name: scp-to-system
    severity: high
    reason: This overwrites programs, libraries or boot files that the machine runs on, with no backup.
    alternative: scp FILE HOST:staging/
    advice: Then put it in place with install --backup.
    match:
      program: scp
      last_operand: "re:(^|:)/(boot|s?bin|lib(32|64)?|usr/(s?bin|lib(32|64)?))(/|$)"
    examples: {match: ["scp libc.so.6 web1:/lib/", "scp tool web1:/usr/bin"], pass: ["scp web1:/bin/tool ."]}
  - name: scp-to-etc
    severity: medium
    reason: This overwrites a service's configuration, data or files, with no backup.
    alternative: scp FILE HOST:staging/
    advice: Then put it in place with install --backup.
    match:
      program: scp
      last_operand: ["re:(^|:)/(etc|var|usr)(/|$)", "!*/var/tmp*|*/usr/bin*|*/usr/sbin*|*/usr/lib*"]
    examples:
      match: ["scp nginx.conf web1:/etc/nginx/", "scp app.db web1:/var/lib/app/"]
      pass: ["scp web1:/etc/hosts .", "scp a.tar web1:/var/tmp/"]
