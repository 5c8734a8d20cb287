pack: core.filesystem
title: Deleting and overwriting files and disks
local: true
rules:
  - name: rm-rf-root
    severity: critical
    reason: This deletes everything in /, a home folder or a system folder.
    alternative: ls -la PATH
    advice: Delete only what you mean, by its full path. Write a variable as "${DIR:?}" so that it cannot be empty.
    match: {effect: {kind: delete, loss: vital, class: [root, home, system]}}
    examples:
      match: [rm -rf /, rm -rf ~, sudo rm -rf /*, rm -r /etc, rm -rf ~/*, rm -rf /home/*, find / -delete,
              'rm -rf "$DIR"/*', 'd=$(mktemp -d); rm -rf "$d"/*', rm -rf .., ssh db1 rm -rf /var/lib]
      pass: [rm -rf ~/old, rm -rf /tmp/x, 'rm -rf "${DIR:?}"/*', echo rm -rf /, rm /etc/motd]
  - name: rm-rf-project
    severity: critical
    reason: This deletes the whole project, with all that is not pushed.
    alternative: git clean -n
    advice: Name the folders to delete. If a cd comes first, join it with && so that a failed cd deletes nothing.
    match: {effect: {kind: delete, loss: vital, class: [project, "!root", "!home", "!system"]}}
    examples:
      match: [rm -rf *, 'rm -rf "$PWD"', cd /tmp/x; rm -rf *, find . -type f -delete, rm -rf ../app]
      pass: [rm -rf src, cd /tmp/x && rm -rf *]
  - name: rm-rf-general
    severity: high
    fallback: true
    reason: A recursive or bulk delete cannot be undone, and takes whatever is there.
    alternative: rm FILE
    advice: Delete files by name, use git rm -r for tracked ones, or move the folder aside with mv.
    match: {effect: {kind: delete, loss: bulk}}
    examples:
      match: [rm -rf node_modules, rm -r -f ./data, rm *, rm -f ~/Downloads/*.md, rm -rf /tmp, rm -rf /tmp/*,
              sudo rm -rf /tmp/x, "find . -name '*.bak' | xargs rm", rimraf dist, 'rm -rf "$1$DIR"']
      pass: [rm notes.txt, rm -f *.o, rm -rf /tmp/build-*, 'd=$(mktemp -d) && rm -rf "$d"/*', rm -- -rf]
  - name: find-delete
    severity: high
    reason: find deletes every match, without showing what matched.
    alternative: find . -name 'PATTERN' -print
    advice: Check the list, then delete the files by name.
    match: {program: find, effect: {kind: delete, loss: bulk}}
    examples:
      match: ["find . -name '*.c' -delete", find ~/runs -mtime +3 -delete]
      pass: ["find . -name '*.c'", find /tmp/stage -type f -delete, "find /tmp -maxdepth 1 -name 'build-*' -delete"]
  - name: truncate-bulk
    severity: high
    reason: This empties or cuts every match, without showing what matched.
    alternative: du -ah PATH
    advice: Check the list, then truncate the files by name.
    match: {program: truncate, effect: {kind: overwrite, loss: [bulk, vital]}}
    examples:
      match: ["find . -name '*.log' -exec truncate -s 0 {} +", truncate -s 0 src/*]
      pass: [truncate -s 0 app.log, truncate -s 0 logs/*.log, truncate -s 0 /tmp/run-1/*]
  - name: write-device
    severity: critical
    local: false
    fallback: true
    reason: Writing to a raw device destroys the file systems on it.
    alternative: lsblk -f
    advice: Work on an image file, or leave the disk to the user.
    match: {effect: {kind: [overwrite, modify], class: device}}
    examples:
      match: [cat /dev/zero > /dev/vdb, echo x >| /dev/sdb, cp disk.img /dev/nvme0n1, shred /dev/sda]
      pass: [echo x > /dev/null, cat /dev/sda > /tmp/disk.img, echo x > /dev/tcp/localhost/80]
  - name: overwrite-system-file
    severity: high
    reason: Without this file nobody can log in, or the machine does not boot.
    alternative: cat /etc/passwd
    advice: Use the tool that edits it safely, such as usermod or visudo.
    match:
      effect:
        kind: [overwrite, delete, move]
        path: [/etc/passwd, /etc/shadow, /etc/group, /etc/sudoers, /etc/fstab, /boot/vmlinuz*, /boot/initr*]
    examples:
      match: [": > /etc/passwd", sudo rm /etc/shadow, sudo truncate -s 0 /etc/fstab]
      pass: [cp /etc/passwd /tmp/passwd, echo x >> /etc/fstab]
  - name: move-vital
    severity: critical
    reason: Moving a home or system folder breaks everything that uses it.
    alternative: cp -a SOURCE DESTINATION
    match: {effect: {kind: move, class: [root, home, system]}}
    examples:
      match: [mv ~ /tmp/old, sudo mv /etc /etc.bak, mv ~/* /mnt/x/, trash ~]
      pass: [mv ~/a.txt ~/b.txt, mv build /opt/, mv src lib]
  - name: move-to-null
    severity: high
    reason: This is no way to delete. Where it works, it replaces /dev/null, which every program uses.
    alternative: rm FILE
    match: {program: mv, min_operands: 2, last_operand: /dev/null}
    examples: {match: [sudo mv app.log /dev/null], pass: [mv a.txt b.txt 2>/dev/null, cp /dev/null app.log]}
  - name: fork-bomb
    severity: critical
    local: false
    reason: A function that pipes into itself starts processes until the machine stops.
    alternative: ulimit -u
    match:
      language: bash
      keywords: ["|", "{"]
      tree: |
        ((function_definition
           name: (word) @name
           body: (_ (pipeline (command name: (command_name) @first) (command name: (command_name) @second)))) @match
         (#eq? @first @name)
         (#eq? @second @name))
    examples:
      match: [":(){ :|:& };:", "bomb() { bomb | bomb & }; bomb"]
      pass: ["f() { ls | wc -l; }; f", "echo ':(){ :|:& };:'"]
