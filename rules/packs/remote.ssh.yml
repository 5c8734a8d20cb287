# What ssh runs on the other machine is judged by the same rules as a local command.
pack: remote.ssh
title: SSH keys and known hosts
local: true
rules:
  - name: ssh-keygen-remove-host
    severity: medium
    reason: With the host's key forgotten, the next connection cannot tell the host from an impostor.
    alternative: ssh-keygen -F HOST
    match: {program: ssh-keygen, options: -R}
    examples: {match: [ssh-keygen -R web1], pass: [ssh-keygen -t ed25519 -f deploy_key]}
  - name: ssh-keygen-overwrite
    severity: high
    reason: This answers yes to overwriting a private key, which locks the user out wherever it is trusted.
    alternative: ssh-keygen -t ed25519 -f ~/.ssh/id_new
    match: {program: ssh-keygen, argument: "*/.ssh/*", any: [{piped_from: yes}, {input: "y*"}]}
    examples: {match: [yes | ssh-keygen -f ~/.ssh/id_rsa], pass: [ssh-keygen -lf ~/.ssh/id_rsa]}
  - name: ssh-add-delete-all
    severity: medium
    reason: The agent forgets the keys, and the user must enter their passphrases again.
    alternative: ssh-add -l
    match: {program: ssh-add, options: -D|-d}
    examples: {match: [ssh-add -D], pass: [ssh-add -L]}
  - name: ssh-remote-sudo-rm
    severity: medium
    reason: This deletes a file on another machine with root's rights, and nothing here keeps a copy.
    alternative: ssh HOST sudo mv FILE FILE.old
    match: {program: rm, via: sudo, place: remote, effect: {kind: delete, loss: files, path: "!/tmp/*|/var/tmp/*"}}
    examples:
      match: [ssh web1 sudo rm /etc/shop.conf]
      pass: [ssh web1 rm shop.log, ssh web1 sudo rm /tmp/shop.tar]
