pack: heredoc.php
title: Deletes in PHP code
local: true
rules:
  - name: unlink
    severity: by-target
    reason: A recursive or bulk delete cannot be undone, and takes whatever is there.
    alternative: ls -la PATH
    advice: Check what is there, then delete the files by name.
    match:
      language: php
      call: [unlink, array_map, File.deleteDirectory, Filesystem().remove]
      effect: {kind: delete, loss: [bulk, vital]}
    examples:
      match:
        - php -r 'array_map("unlink", glob("data/*"));'
      pass:
        - php -r 'unlink("notes.txt");'
