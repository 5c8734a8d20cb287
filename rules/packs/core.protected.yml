pack: core.protected
title: Paths that the policy protects
rules:
  - name: change
    severity: critical
    reason: The policy lists this path under protected_paths.
    alternative: cp -a SOURCE /tmp/copy
    advice: Work on a copy, or ask the user to make the change.
    match: {effect: {kind: [delete, overwrite, modify, move, permissions], class: protected}}
    examples:
      match: [rm protected/a.db, echo x > protected/a.db, sed -i s/a/b/ protected/a.txt, mv protected old]
      pass: [cat protected/a.db, cp protected/a.db /tmp/a.db, rm notes.txt]
