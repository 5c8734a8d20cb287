pack: secrets.doppler
title: Doppler
programs:
  - name: doppler
    options: [-p --project=, -c --config=, -t --token=, --scope=, --api-host=, -y --yes, --silent, --json, -h]
    dry_run: -h
    subcommands:
      - name: run
        options_until: 1
        options: [--command=, --mount=, --fallback=, --only-secrets=, --name-transformer=]
        runs: [{code: --command}, {command: operands}]
rules:
  - name: doppler-secrets-delete
    severity: high
    reason: Services and synced integrations lose these secrets.
    alternative: doppler secrets --only-names
    match: {program: doppler, subcommand: secrets delete}
    examples:
      match: [doppler secrets delete API_KEY -y, doppler -p shop -c prd secrets delete API_KEY]
      pass: [doppler secrets get API_KEY, doppler run -- echo secrets delete]
  - name: doppler-projects-delete
    severity: critical
    reason: This deletes the project with every environment, config and secret.
    alternative: doppler configs --project PROJECT
    match: {program: doppler, subcommand: projects delete}
    examples: {match: [doppler projects delete shop], pass: [doppler configs --project PROJECT]}
  - name: doppler-environments-delete
    severity: high
    reason: This deletes the environment with all its configs and secrets.
    alternative: doppler environments get NAME
    match: {program: doppler, subcommand: environments delete}
    examples: {match: [doppler environments delete prd -p shop], pass: [doppler environments get NAME]}
  - name: doppler-configs-delete
    severity: high
    reason: The config's secrets or service tokens are gone, and what reads them fails.
    alternative: doppler configs clone CONFIG --name COPY
    match: {program: doppler, subcommand: [configs delete, configs tokens revoke]}
    examples: {match: [doppler configs delete prd_eu -y], pass: [doppler configs clone CONFIG --name COPY]}
