pack: heredoc.perl
title: Deletes in Perl code
local: true
rules:
  - name: rmtree
    severity: by-target
    reason: A recursive or bulk delete cannot be undone, and takes whatever is there.
    alternative: ls -la PATH
    advice: Check what is there, then delete the files by name.
    match:
      language: perl
      call: [rmtree, remove_tree, File.Path.rmtree, "*.remove_tree"]
      effect: {kind: delete, loss: [bulk, vital]}
    examples:
      match:
        - perl -MFile::Path -e 'rmtree("data")'
      pass:
        - perl -MFile::Path -e 'rmtree("/tmp/stage")'
        - perl -pe 's/rmtree("a")/keep/' notes.txt
