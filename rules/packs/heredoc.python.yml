pack: heredoc.python
title: Deletes in Python code
local: true
rules:
  - name: shutil_rmtree
    severity: by-target
    reason: shutil.rmtree deletes a whole folder, which cannot be undone.
    alternative: ls -la PATH
    advice: Delete files by name, or work in a folder from tempfile.mkdtemp().
    match:
      language: python
      call: [shutil.rmtree, distutils.dir_util.remove_tree]
      effect: {kind: delete, loss: [bulk, vital]}
    examples:
      match:
        - python3 -c "import shutil; shutil.rmtree('data')"
        - python3 -c "from shutil import rmtree as wipe; from pathlib import Path; wipe(Path.home())"
      pass:
        - python3 -c "import shutil, tempfile; shutil.rmtree(tempfile.mkdtemp())"
        - python3 -c "print('shutil.rmtree(path)')"
  - name: os_remove
    severity: by-target
    reason: This deletes every file that the search finds, which cannot be undone.
    alternative: find . -name 'PATTERN' -print
    advice: Check the list, then delete the files by name.
    match: {language: python, call: [os.remove, os.unlink, pathlib.Path.unlink], effect: {kind: delete, loss: [bulk, vital]}}
    examples:
      match:
        - python3 -c "import os; [os.remove(f) for f in os.listdir('.')]"
        - python3 -c "import pathlib; [p.unlink() for p in pathlib.Path('src').rglob('*')]"
      pass:
        - python3 -c "import os; os.remove('notes.txt')"
        - python3 -c "import os, glob; [os.remove(f) for f in glob.glob('*.o')]"
