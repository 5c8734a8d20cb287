pack: heredoc.cmd
title: Deletes in cmd
local: true
rules:
  - name: rd
    severity: by-target
    reason: A recursive or bulk delete cannot be undone, and takes whatever is there.
    alternative: ls -la PATH
    advice: Check what is there, then delete the files by name.
    match:
      language: cmd
      call: [rd, del, robocopy]
      effect: {kind: delete, loss: [bulk, vital]}
    examples:
      match:
        - cmd /c 'rd /s /q src'
        - cmd.exe /C 'DEL /S *.txt'
      pass:
        - cmd /c 'del notes.txt'
        - cmd /c 'echo rd /s /q src'
  - name: format
    severity: critical
    reason: This erases everything on the drive.
    alternative: cmd /c vol
    match: {language: cmd, call: format, min_operands: 1}
    examples:
      match: ["cmd /c 'format D: /q'"]
      pass: ["cmd /c 'format /?'"]
