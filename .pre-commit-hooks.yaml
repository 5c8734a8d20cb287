- id: guard-scan
  name: guard scan
  description: Find destructive commands in scripts, build files and CI configuration. Needs guard on PATH.
  entry: guard scan --quiet --ignore-unknown
  # A file's name may start with a dash.
  args: ["--"]
  language: system
  # guard uses every core itself.
  require_serial: true
- id: guard-check
  name: guard check
  description: Run the pre-commit checks of .guard.yml. Needs guard on PATH, and `guard trust`.
  entry: guard check --quiet --on pre-commit
  args: ["--"]
  language: system
  # A check runs once for all files.
  require_serial: true
