pack: heredoc.powershell
title: Deletes in PowerShell
local: true
rules:
  - name: remove_item
    severity: by-target
    reason: A recursive or bulk delete cannot be undone, and takes whatever is there.
    alternative: ls -la PATH
    advice: Check what is there, then delete the files by name.
    match:
      language: powershell
      call: remove-item
      effect: {kind: delete, loss: [bulk, vital]}
    examples:
      match:
        - pwsh -Command 'Remove-Item -Recurse -Force src'
        - pwsh -c 'gci src | ri'
      pass:
        - pwsh -Command 'Remove-Item notes.txt'
        - pwsh -Command 'Remove-Item -Recurse src -WhatIf'
