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
      call: [remove-item, io.directory.delete, io.file.delete, item.delete]
      effect: {kind: delete, loss: [bulk, vital]}
    examples:
      match:
        - pwsh -Command 'Remove-Item -Recurse -Force src'
        - pwsh -c 'gci src | ri'
      pass:
        - pwsh -Command 'Remove-Item notes.txt'
        - pwsh -Command 'Remove-Item -Recurse src -WhatIf'
  - name: format_volume
    severity: critical
    reason: This erases everything on the volume or disk.
    alternative: pwsh -Command Get-Volume
    match: {language: powershell, call: [format-volume, clear-disk, remove-partition]}
    examples:
      match: [pwsh -Command 'Format-Volume -DriveLetter D']
      pass: [pwsh -Command 'Clear-Disk -Number 1 -WhatIf']
