pack: infrastructure.ansible
title: Ansible's ad hoc commands and playbooks
anchors:
  - &options [-m --module-name=, -a --args=, -i --inventory --inventory-file=, -l --limit=, -e --extra-vars=,
              -u --user=, -f --forks=, -t --tags=, --skip-tags=, -c --connection=, -T --timeout=, --become-user=,
              --private-key --key-file=, --vault-password-file=, --vault-id=, -b --become, -C --check, -D --diff, -h]
  - &previews [-C, -h, --list-hosts, --list-tasks, --list-tags, --syntax-check, --version]
  - &removal "-e=re:(?i)\\b(absent|delete|destroy|purge|wipe|remove|drop|teardown)"
programs:
  - name: ansible
    options: *options
    dry_run: *previews
    runs:
      - code: -a
        when: {any: [{without: -m}, {options: "-m=shell|command|raw|ansible.*.shell|ansible.*.command|ansible.*.raw"}]}
        place: remote
  - {name: ansible-playbook, options: *options, dry_run: *previews}
rules:
  - name: module-absent
    severity: high
    reason: This removes the path, package, user or database from every host that the pattern matches.
    alternative: ansible HOSTS -m file -a 'path=PATH state=absent' --check --diff
    match: {program: ansible, options: [-m, "-a=*state=absent*|*state=removed*"]}
    examples:
      match: ["ansible web -b -m file -a 'path=/srv/app state=absent'"]
      pass: ["ansible web -m file -a 'path=/srv/app state=directory'"]
  - name: module-reboot
    severity: high
    reason: This restarts every host that the pattern matches, several at a time.
    alternative: ansible HOSTS --list-hosts
    match: {program: ansible, options: "-m=reboot|*.reboot|*.shutdown"}
    examples: {match: [ansible all -b -m reboot], pass: [ansible all -m ping]}
  - name: playbook-all-hosts
    severity: medium
    reason: Without --limit the playbook changes every host that it names in the inventory.
    alternative: ansible-playbook -i INVENTORY PLAYBOOK --check --diff
    match: {program: ansible-playbook, min_operands: 1, without: [-l, -c=local, "-i=localhost,", *removal]}
    examples:
      match: [ansible-playbook -i live site.yml]
      pass: [ansible-playbook -i live site.yml -l web1, ansible-playbook site.yml --syntax-check]
  - name: extra-vars-delete
    severity: medium
    reason: These variables ask the playbook to remove something from its hosts.
    alternative: ansible-playbook PLAYBOOK -e state=absent --check --diff
    match: {program: ansible-playbook, options: *removal}
    examples:
      match: [ansible-playbook db.yml -e state=absent, "ansible-playbook db.yml --extra-vars 'delete_data=true'"]
      pass: [ansible-playbook db.yml -e version=2]
