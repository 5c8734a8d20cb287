pack: remote.rsync
title: Mirroring with rsync
local: true
rules:
  - name: rsync-delete
    severity: high
    reason: This deletes every file at the destination that the source does not have.
    alternative: rsync -a --delete --dry-run --itemize-changes SOURCE/ DESTINATION/
    advice: Without --delete it only adds and updates.
    match: {program: rsync, effect: {kind: delete, loss: bulk}}
    examples:
      match: [rsync -a --delete site/ /srv/site/, "rsync -az --del site/ web1:/srv/site/"]
      pass: [rsync -avn --delete site/ /srv/site/, rsync -a --delete site/ /tmp/site/]
