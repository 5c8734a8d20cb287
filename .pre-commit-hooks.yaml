- id: guard-scan
  name: guard scan
  description: Find destructive commands in scripts, build files and CI configuration. Needs guard on PATH.
  entry: guard scan --quiet --ignore-unknown
  # A file's name may start with a dash.
  args: ["--"]
  language: system
  # guard uses every core itself.
  require_serial: true
