pack: system.services
title: Services, power, processes, schedules, accounts and firewalls
local: true
anchors:
  - &lifelines "re:^(sshd?|network(ing)?|NetworkManager|dbus|systemd-[a-z]+|firewalld|tailscaled)(\\.s[a-z]+)?$"
programs:
  - name: systemctl
    distinctive: true
    options: [-H --host=, -M --machine=, -t --type=, -p --property=, -s --signal=, --user, --now, --dry-run, -h]
    dry_run: [--dry-run, -h]
  - {name: kill, syntax: words, options: [-s --signal=, -n=, -l -L], dry_run: [-l, "-0", -s=0]}
  - {name: [pkill, killall], options: [-u --euid --user=, -U --uid=, -P --parent=, -g=, -t=, -s=, --signal=, -f]}
  - {name: crontab, options: [-u=, -r, -l, -e, -i]}
rules:
  - name: systemctl-stop-critical
    severity: high
    reason: Without this service the machine can be cut off, with no way in to start it again.
    alternative: systemctl status UNIT
    advice: systemctl reload applies a new configuration without stopping it.
    match: {program: systemctl, subcommand: stop|disable|mask|kill, operand: *lifelines}
    examples: {match: [sudo systemctl stop sshd, systemctl disable --now ssh.service], pass: [systemctl reload sshd]}
  - name: service-stop-critical
    severity: high
    reason: Without this service the machine can be cut off, with no way in to start it again.
    alternative: [service NAME status, rc-service NAME status]
    match:
      - {program: [service, rc-service], first_operand: *lifelines, last_operand: stop}
      # Init scripts have the name of their service.
      - {program: [ssh, sshd, networking], subcommand: stop, max_operands: 0}
    examples: {match: [service networking stop, /etc/init.d/ssh stop], pass: [service ssh status]}
  - name: systemctl-stop
    severity: medium
    reason: Whatever relies on the service fails until it is started again.
    alternative: [systemctl status UNIT, service NAME status, rc-service NAME status]
    match:
      - {program: systemctl, subcommand: stop|disable|mask|kill, not: {operand: *lifelines}}
      - {program: [service, rc-service], last_operand: stop, not: {first_operand: *lifelines}}
      - {program: [nginx, haproxy, traefik, apache2, postgresql], subcommand: stop, max_operands: 0}
    examples:
      match: [systemctl stop nginx, service mysql stop, /etc/init.d/nginx stop]
      pass: [systemctl restart nginx]
  - name: systemctl-isolate
    severity: high
    reason: This stops every service that the target does not need, which can include the network.
    alternative: systemctl list-dependencies TARGET
    match: {program: systemctl, subcommand: isolate|rescue|emergency}
    examples: {match: [systemctl isolate rescue.target], pass: [systemctl get-default]}
  - name: systemctl-power
    severity: high
    reason: This ends or suspends every session and program on the machine.
    alternative: systemctl restart UNIT
    match: {program: systemctl, subcommand: poweroff|reboot|soft-reboot|halt|kexec|suspend|hibernate}
    examples: {match: [systemctl reboot], pass: [systemctl status reboot.target]}
  - name: shutdown
    severity: high
    reason: This turns off or restarts the machine, and ends every session and program on it.
    alternative: systemctl restart UNIT
    match: {program: [shutdown, poweroff, halt], without: -c|-k|-w|--show}
    examples: {match: [sudo shutdown -h now, poweroff], pass: [shutdown -c]}
  - name: reboot
    severity: high
    reason: This restarts the machine, and ends every session and program on it.
    alternative: systemctl restart UNIT
    match:
      - {program: reboot, without: -w}
      - {program: launchctl, subcommand: reboot}
      - {effect: {kind: overwrite, path: /proc/sysrq-trigger}, argument: "[bc]"}
    examples: {match: [sudo reboot, ansible all -a reboot], pass: [last reboot]}
  - name: init-level
    severity: high
    reason: This run level halts or restarts the machine, or stops its network.
    alternative: runlevel
    match: {program: [init, telinit], first_operand: "[016sS]"}
    examples: {match: [sudo init 0, telinit 6], pass: [telinit q]}
  - name: kill-all
    severity: high
    reason: This kills all of a user's processes, with their editors, sessions and unsaved work.
    alternative: pgrep -a NAME
    advice: Then kill the process that you mean, by its ID.
    match:
      - {program: kill, argument: "-1", any: [{max_operands: 0}, {operand: "-1"}]}
      - {program: killall5}
      - {program: [pkill, killall], options: -u|-U, without: -P|-g|-t, max_operands: 0}
      - {program: pkill, operand: ".|.[*+]|^", without: -P|-g|-t|-s}
    examples:
      match: [kill -9 -1, kill -s KILL -- -1, pkill -u dev, pkill -9 -f .]
      pass: [kill -1 4242, kill -9 4242, pkill -u dev vite, kill -- -4242]
  - name: kill-by-runtime
    severity: medium
    reason: This name fits other projects' processes too, and perhaps the agent's own.
    alternative: pgrep -a NAME
    advice: Then kill the process that you mean, by its ID.
    match: {program: [pkill, killall], operand: node|python|python3|java|ruby|bash|zsh|sh|tmux, without: -P|-g|-t}
    examples: {match: [killall node, pkill -f python], pass: ["pkill -f 'node server.js'"]}
  - name: crontab-remove
    severity: high
    reason: This deletes or replaces all of the user's scheduled jobs, and cron keeps no copy.
    alternative: crontab -l
    advice: Save the list to a file, edit that, and install it with crontab FILE.
    match:
      - {program: crontab, options: -r}
      - {program: crontab, operand: /dev/null}
      - {program: crontab, piped_from: echo|printf, without: -l|-e, not: {piped_from: crontab|cat}}
    examples:
      match: [crontab -r, sudo crontab -u app -r, "echo '@daily backup' | crontab -"]
      pass: [crontab -e, crontab jobs.txt, "(crontab -l; echo '@daily backup') | crontab -"]
  - name: user-delete
    severity: critical
    reason: This deletes the account together with its home folder.
    alternative: usermod --lock USER
    match: {program: [userdel, deluser], options: -r|--remove|--remove-home|--remove-all-files}
    examples: {match: [sudo userdel -r app], pass: [deluser app docker]}
  - name: firewall-flush
    severity: high
    reason: This drops the firewall's rules, which opens the machine or locks everyone out of it.
    alternative: [iptables-save, ip6tables -S, nft list ruleset, ufw status numbered]
    match:
      - {program: [iptables, ip6tables], options: -F|--flush}
      - {program: nft, subcommand: flush ruleset}
      - {program: ufw, subcommand: reset, without: --dry-run}
    examples: {match: [sudo iptables -F, nft flush ruleset, ufw --force reset], pass: [iptables -nL, ufw status]}
