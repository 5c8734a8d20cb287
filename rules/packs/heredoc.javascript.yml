pack: heredoc.javascript
title: Deletes in JavaScript and TypeScript code
local: true
rules:
  - name: fs_rm
    severity: by-target
    reason: This deletes a whole folder, which cannot be undone.
    alternative: ls -la PATH
    advice: Delete files by name, or work in a folder from fs.mkdtemp under os.tmpdir().
    match:
      language: javascript
      call: [fs.rm, fs.rmSync, fs.rmdir, fs.rmdirSync, fs.remove, fs.removeSync, fs.emptyDir, fs.emptyDirSync,
             Deno.remove, Deno.removeSync, rimraf, rimraf.sync, rimraf.rimraf, rimraf.rimrafSync]
      effect: {kind: delete, loss: [bulk, vital]}
    examples:
      match:
        - "node -e \"require('fs').rmSync('data', {recursive: true})\""
        - "deno eval \"await Deno.remove('src', {recursive: true})\""
      pass:
        - node -e "require('fs').rmSync('notes.txt')"
        - "node -e \"fs.rmSync(fs.mkdtempSync(path.join(os.tmpdir(), 'x-')), {recursive: true})\""
  - name: fs_unlink
    severity: by-target
    reason: This deletes every file that the search finds, which cannot be undone.
    alternative: find . -name 'PATTERN' -print
    advice: Check the list, then delete the files by name.
    match: {language: javascript, call: [fs.unlink, fs.unlinkSync], effect: {kind: delete, loss: [bulk, vital]}}
    examples:
      match: ["node -e \"fs.readdirSync('src').forEach(f => fs.unlinkSync('src/' + f))\""]
      pass: ["node -e \"fs.unlinkSync('notes.txt')\""]
