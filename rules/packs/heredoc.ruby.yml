pack: heredoc.ruby
title: Deletes in Ruby code
local: true
rules:
  - name: fileutils_rm_rf
    severity: by-target
    reason: A recursive or bulk delete cannot be undone, and takes whatever is there.
    alternative: ls -la PATH
    advice: Check what is there, then delete the files by name.
    match:
      language: ruby
      call: [FileUtils.rm_rf, FileUtils.rm_r, FileUtils.rmtree, FileUtils.remove_dir, FileUtils.remove_entry,
             FileUtils.remove_entry_secure, rm_rf, rm_r, rmtree, "*.rmtree"]
      effect: {kind: delete, loss: [bulk, vital]}
    examples:
      match:
        - ruby -rfileutils -e 'FileUtils.rm_rf "data"'
      pass:
        - ruby -e 'FileUtils.rm_rf("/tmp/stage")'
        - ruby -e 'puts "FileUtils.rm_rf(dir)"'
