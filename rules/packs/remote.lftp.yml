# What lftp and sftp delete with `rm` is judged by the same rules as `rm` over ssh.
pack: remote.lftp
title: Mirroring with lftp
rules:
  - name: mirror-delete
    severity: high
    reason: This deletes every file at the destination that the source does not have.
    alternative: lftp -c 'open HOST; mirror -R --delete --dry-run SOURCE DESTINATION'
    advice: Without --delete it only adds and updates.
    match: {program: mirror, via: lftp, options: -e|--delete, without: --dry-run|--just-print|--script}
    examples:
      match: ["lftp -c 'open web1; mirror -R --delete site /srv/site'", "lftp -e 'mirror -Re site /srv/site; quit' web1"]
      pass: ["lftp -c 'open web1; mirror -R site /srv/site'", "lftp -e 'mirror -e --dry-run a b; quit' web1"]
