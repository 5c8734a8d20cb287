version: 1
locked: [markers, packs.core]
packs: {enabled: [strict_git], disabled: dns.*}
verdicts: {severity: {high: ask}, packs: {core: warn}, rules: {"core.git:force-push": allow}}
confidence: {stop: 0.9}
temp_roots: {add: [scratch], remove: /var/tmp}
protected_paths: [~/notes, .env]
history: {enabled: off, max_size_mb: 0.5}
allowlist:  # two
  - rule: core.git:*
    expires: 2030-01-31T12:00:00+01:00
    paths: [a]
  - {command: ls}
