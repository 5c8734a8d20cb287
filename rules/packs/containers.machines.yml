pack: containers.machines
title: Virtual machines and local development environments
local: true
programs:
  - name: colima
    options: [-p --profile=]
    dry_run: -h
    subcommands: [{name: ssh, options_until: 1, runs: [{command: operands, place: remote}]}]
  - {name: [orb, orbctl], dry_run: -h}
  - {name: virsh, options: [-c --connect=]}
rules:
  - name: machine-delete
    severity: high
    reason: This deletes a virtual machine or system container together with its disk.
    alternative: [vagrant halt, colima stop, limactl stop NAME, multipass stop NAME, lxc stop NAME, incus stop NAME,
                  orb stop NAME, orbctl stop NAME, virsh shutdown NAME, VBoxManage controlvm NAME acpipowerbutton,
                  vboxmanage controlvm NAME acpipowerbutton, qm shutdown ID, pct shutdown ID, wsl --terminate NAME]
    advice: A stopped machine frees its memory and keeps its disk.
    match:
      - {program: vagrant, subcommand: destroy}
      - {program: [colima, limactl, multipass, lxc, incus], subcommand: delete|remove|rm|purge|factory-reset}
      - {program: [orb, orbctl], subcommand: delete|reset}
      - {program: virsh, subcommand: undefine, options: --remove-all-storage|--storage}
      - {program: [VBoxManage, vboxmanage], subcommand: unregistervm, options: --delete|--delete-all}
      - {program: [qm, pct], subcommand: destroy}
      - {program: wsl, options: --unregister}
    examples:
      match: [vagrant destroy -f, colima delete, incus delete web --force, virsh undefine vm1 --remove-all-storage,
              qm destroy 101, wsl --unregister Ubuntu]
      pass: [vagrant halt, colima stop, virsh undefine vm1, lxc list]
  - name: storage-delete
    severity: critical
    reason: This deletes a storage volume or pool that holds machines' disks.
    alternative: [virsh vol-list POOL, lxc storage volume list POOL, incus storage volume list POOL]
    match:
      - {program: virsh, subcommand: vol-delete|vol-wipe|pool-delete}
      - {program: [lxc, incus], subcommand: [storage delete, storage volume delete]}
    examples:
      match: [virsh vol-delete db.qcow2 --pool default, lxc storage volume delete default data]
      pass: [virsh vol-info db.qcow2, lxc storage list]
  - name: environment-destroy
    severity: high
    reason: This deletes the development environment together with its database.
    alternative: [ddev stop, lando stop]
    match:
      - {program: lando, subcommand: destroy}
      - {program: ddev, subcommand: delete, not: {first_operand: images}}
      - {program: ddev, subcommand: stop, options: -R|--remove-data}
    examples: {match: [lando destroy -y, ddev delete -Oy], pass: [lando stop, ddev delete images]}
