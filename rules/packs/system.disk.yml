pack: system.disk
title: Disks, partitions, RAID, LVM, Btrfs and ZFS
local: true
anchors:
  # A device, or a word that starts with a variable and is no image file.
  - &device ["/dev/*|[![:alnum:]./_]*", "!*.img|*.raw|*.iso|*.qcow2"]
  - &lvm-options [-L --size=, -l --extents=, -n --name=, -t --test, -h]
programs:
  - name: [mkfs, mke2fs, mkfs.ext2, mkfs.ext3, mkfs.ext4]
    distinctive: true
    options: [-t --type=, -L=, -U=, -b=, -d=, -E=, -O=, -m=, -N=, -T=, -F, -n]
    dry_run: -n
  - {name: mkfs.xfs, options: [-L=, -b=, -d=, -m=, -n=, -f, -N], dry_run: -N}
  - name: mkfs.fat
    aliases: ["mkfs.*", mkdosfs, mkntfs, mkswap, newfs]
    options: [-L --label=, -n=, -U --uuid=]
  - {name: wipefs, options: [-a --all, -o --offset=, -t --types=, -n --no-act], dry_run: -n}
  - {name: [fdisk, sfdisk, cfdisk, gdisk], options: [-l --list, -n --no-act], dry_run: -n}
  - {name: sgdisk, options: [-P --pretend], dry_run: -P}
  - {name: parted, options: [-a --align=, -s --script]}
  - name: mdadm
    options: [-S --stop, -r --remove, -f --fail --set-faulty, -C --create, -G --grow, -A --assemble, -l --level=]
  - {name: [pvremove, vgremove, lvremove, vgreduce, lvreduce, lvresize, pvmove, lvconvert], options: *lvm-options,
     dry_run: [-t, -h]}
  - name: mount
    options: [-t --types=, -o --options=, -B --bind, -R --rbind, -f --fake]
    dry_run: -f
    # What is mounted under a temp root is not temporary.
    changes:
      - link: operands[0]
        to: operands[1]
        when: {min_operands: 2, without: -t=tmpfs|ramfs, any: [{path: temp}, {last_operand: /tmp/*|/var/tmp/*}]}
  - {name: [zfs, zpool], options: [-n], dry_run: -n}
rules:
  - name: dd-device
    severity: critical
    local: false
    reason: dd writes over the device's partitions and file systems.
    alternative: lsblk -f
    advice: Write to an image file, or leave the disk to the user.
    match: {program: dd, effect: {kind: overwrite, class: device}}
    examples: {match: [sudo dd if=os.iso of=/dev/sdb bs=4M], pass: [dd if=/dev/sda of=/tmp/a.img, dd of=/dev/null]}
  - name: dd-wipe
    severity: medium
    reason: If the file exists, its contents are replaced by filler.
    alternative: dd if=/dev/zero of=/tmp/filler.bin bs=1M count=1
    match:
      program: dd
      operand: if=/dev/zero|if=/dev/urandom|if=/dev/random|if=/dev/null
      effect: {kind: overwrite, class: ["!device", "!temp"]}
    examples: {match: [dd if=/dev/zero of=app.db], pass: [dd if=a.img of=b.img]}
  - name: mkfs
    severity: critical
    local: false
    reason: Formatting or discarding a device destroys all that is on it.
    alternative: [lsblk -f, diskutil list]
    advice: Try it on an image file under /tmp, or leave the disk to the user.
    match:
      - program: [mkfs, mke2fs, mkfs.ext2, mkfs.ext3, mkfs.ext4, mkfs.xfs, mkfs.fat, blkdiscard]
        operand: *device
      - {program: cryptsetup, subcommand: luksFormat|erase|luksErase, operand: *device}
      - {program: nvme, subcommand: format|sanitize|delete-ns}
      - {program: hdparm, options: --security-erase|--security-erase-enhanced}
      - {program: badblocks, options: -w}
      - {program: diskutil, subcommand: "erase*|zeroDisk|randomDisk|secureErase|reformat|partitionDisk"}
      - {program: diskutil, subcommand: apfs delete*|erase*}
    examples:
      match: [sudo mkfs.xfs -L df /dev/sdc1, mkfs -t ext4 /dev/vdb, 'mkfs.btrfs -f "$DISK"', mkswap /dev/sdb2,
              cryptsetup luksFormat /dev/sdb1, diskutil eraseDisk APFS Empty disk2]
      pass: [mkfs.ext4 -q /tmp/disk.img, mkfs.ext4 -n /dev/sdb1, mkswap /swapfile, diskutil list]
  - name: wipefs
    severity: critical
    reason: Without its signatures the device's file systems and partitions are not found.
    alternative: wipefs --no-act --all DEVICE
    match: {program: wipefs, options: -a|-o, operand: *device}
    examples: {match: [wipefs -af /dev/sdb], pass: [wipefs /dev/sdb]}
  - name: fdisk-edit
    severity: critical
    reason: A changed partition table cuts off the data in the partitions.
    alternative: fdisk -l
    match:
      - program: [fdisk, sfdisk, cfdisk, gdisk]
        operand: *device
        without: -l|-x|-s|-d|--dump|-J|--json|-F|--list-free|-V|--verify
      - {program: sgdisk, operand: *device, options: -Z|--zap-all|-z|--zap|-o|--clear|-d|--delete|-n|--new}
    examples: {match: [sudo fdisk /dev/sda, sgdisk --zap-all /dev/sdb], pass: [fdisk -l /dev/sda, sfdisk -d /dev/sda]}
  - name: parted-modify
    severity: critical
    reason: parted writes each change at once, and a changed table cuts off the data in the partitions.
    alternative: parted DEVICE print
    match: {program: parted, first_operand: *device, operand: mklabel|mktable|mkpart|rm|resizepart|resize}
    examples: {match: [parted -s /dev/sdb mklabel gpt], pass: [parted /dev/sdb print, parted a.img mklabel gpt]}
  - name: mount-bind-root
    severity: high
    reason: A mount over / or a system folder hides the files that the machine runs on.
    alternative: mount --bind SOURCE /mnt/target
    match:
      program: mount
      min_operands: 2
      last_operand: /|/etc|/usr|/bin|/lib
      any: [{options: --bind|--rbind}, {options: "-o=*bind*"}]
    examples: {match: [mount --bind /mnt/new /, mount -o bind /mnt/etc /etc], pass: [mount --bind /dev /mnt/dev]}
  - name: umount-force
    severity: medium
    reason: A forced unmount can lose writes that are still in flight.
    alternative: fuser -vm MOUNTPOINT
    match: {program: umount, options: -f|--force}
    examples: {match: [umount -lf /mnt/data], pass: [umount /mnt/data]}
  - name: losetup-device
    severity: medium
    reason: This attaches or detaches a loop device that something else may be using.
    alternative: losetup --find --show IMAGE
    match: {program: losetup, any: [{options: -d|-D|--detach|--detach-all}, {first_operand: /dev/*, min_operands: 2}]}
    examples: {match: [losetup /dev/loop0 a.img, losetup -D], pass: [losetup -a]}
  - name: mdadm-create
    severity: critical
    reason: This overwrites the RAID metadata on the member disks, and the array that they held is lost.
    alternative: mdadm --examine DEVICE
    match: {program: mdadm, options: --create}
    examples: {match: [mdadm -C /dev/md0 -l 1 /dev/sdb], pass: [mdadm -D /dev/md0]}
  - name: mdadm-zero-superblock
    severity: critical
    reason: Without its RAID metadata the disk cannot be assembled into its array again.
    alternative: mdadm --examine DEVICE
    match: {program: mdadm, options: --zero-superblock}
    examples: {match: [mdadm --zero-superblock /dev/sdb], pass: [mdadm --examine /dev/sdb]}
  - name: mdadm-change
    severity: high
    reason: This stops, degrades or reshapes the array, and one more fault can then lose it.
    alternative: mdadm --detail ARRAY
    match: {program: mdadm, options: --stop|--remove|--fail|--grow, without: --create|--zero-superblock|--assemble}
    examples: {match: [mdadm --stop /dev/md0, mdadm /dev/md0 -f /dev/sdb], pass: [mdadm -A -f /dev/md0]}
  - name: btrfs-subvolume-delete
    severity: critical
    reason: This deletes the subvolume or snapshot with all of its files.
    alternative: btrfs subvolume show PATH
    match: {program: btrfs, subcommand: su* d*}
    examples: {match: [btrfs subvolume delete /mnt/data, btrfs sub del /mnt/data], pass: [btrfs subvolume list /]}
  - name: btrfs-check-repair
    severity: high
    reason: A repair rewrites metadata in place, and can make a damaged file system unrecoverable.
    alternative: btrfs check --readonly DEVICE
    match:
      - {program: btrfs, subcommand: check, options: --repair|--init-csum-tree|--init-extent-tree}
      - {program: btrfs, subcommand: rescue, min_operands: 2}
    examples: {match: [btrfs check --repair /dev/sdb, btrfs rescue zero-log /dev/sdb], pass: [btrfs check /dev/sdb]}
  - name: btrfs-device-change
    severity: high
    reason: This takes over a disk, or moves data off space that the file system then gives up.
    alternative: btrfs filesystem usage PATH
    match: {program: btrfs, subcommand: dev* add|remove|delete|del}
    examples: {match: [btrfs device remove /dev/sdb /mnt, btrfs dev add /dev/sdc /mnt], pass: [btrfs device stats /mnt]}
  - name: btrfs-balance
    severity: medium
    reason: A balance or resize can rewrite much of the file system, and fill it while it runs.
    alternative: btrfs filesystem usage PATH
    match: {program: btrfs, subcommand: [bal* start, fi* resize]}
    examples: {match: [btrfs balance start /mnt, btrfs filesystem resize -10G /mnt], pass: [btrfs balance status /mnt]}
  - name: dmsetup-remove
    severity: high
    reason: This removes or replaces the mapping that a volume's data is reached through.
    alternative: dmsetup table
    match: {program: dmsetup, subcommand: remove|remove_all|wipe_table|load|reload}
    examples: {match: [dmsetup remove vg-data, dmsetup remove_all], pass: [dmsetup ls]}
  - name: dmsetup-create
    severity: medium
    reason: A wrong table maps over data that is in use, and a cleared one is not kept.
    alternative: dmsetup table
    match: {program: dmsetup, subcommand: create|clear}
    examples: {match: [dmsetup create scratch table.txt, dmsetup clear scratch], pass: [dmsetup info]}
  - name: nbd-client
    severity: medium
    reason: Connecting or disconnecting a network block device that is in use loses its pending writes.
    alternative: nbd-client -c /dev/nbd0
    match: {program: nbd-client, operand: /dev/nbd*, without: -c|-check}
    examples: {match: [nbd-client -d /dev/nbd0, nbd-client store1 10809 /dev/nbd0], pass: [nbd-client -l store1]}
  - name: lvm-remove
    severity: critical
    reason: This removes a logical volume, volume group or physical volume, with the data on it.
    alternative: lvs -o +devices
    match:
      - {program: [lvremove, vgremove, pvremove], min_operands: 1}
      - {program: lvm, subcommand: lvremove|vgremove|pvremove, without: -t|--test}
    examples: {match: [lvremove -f vg/data, vgremove vg, pvremove /dev/sdb], pass: [lvremove --test vg/data]}
  - name: lvm-shrink
    severity: high
    reason: Shrinking a volume or group, or merging a snapshot back, discards the data that no longer fits.
    alternative: lvreduce --test --resizefs -L SIZE VOLUME
    match:
      - {program: [lvreduce, vgreduce], min_operands: 1}
      - {program: lvresize, options: "-L|-l=!+*"}
      - {program: lvconvert, options: --merge|--mergesnapshot}
    examples: {match: [lvresize -L -5G vg/data, lvconvert --merge vg/snap], pass: [lvresize -L +5G vg/data]}
  - name: pvmove
    severity: medium
    reason: This moves live data between disks, and neither may be removed until it ends.
    alternative: pvs -o +pv_used
    match: {program: pvmove, min_operands: 1}
    examples: {match: [pvmove /dev/sdb /dev/sdc], pass: [pvmove --abort]}
  - name: zfs-destroy
    severity: critical
    reason: This destroys the dataset or pool with all of its files.
    alternative: [zfs destroy -nv DATASET, zpool status POOL]
    match:
      - {program: zfs, subcommand: destroy, last_operand: "!*[@#]*"}
      - {program: zpool, subcommand: destroy|labelclear}
      - {program: zpool, subcommand: create, options: -f}
    examples: {match: [zfs destroy -r tank/data, zpool destroy tank], pass: [zfs destroy -rn tank/data]}
  - name: zfs-rollback
    severity: high
    reason: This discards a snapshot, or all that was written since it.
    alternative: zfs diff SNAPSHOT
    match:
      - {program: zfs, subcommand: rollback}
      - {program: zfs, subcommand: destroy, last_operand: "*@*"}
    examples: {match: [zfs rollback -r tank/data@old, zfs destroy tank/data@old], pass: [zfs snapshot tank/data@new]}
