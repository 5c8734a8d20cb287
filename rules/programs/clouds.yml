# The command lines of AWS, Google Cloud and Azure, which many packs share.
programs:
  - name: aws
    aliases: [aws2, aws-cli]
    distinctive: true
    abbreviations: true
    options: [--profile=, --region=, --output=, --query=, --endpoint-url=, --color=, --ca-bundle=, --cli-read-timeout=,
              --cli-connect-timeout=, --cli-binary-format=, --cli-input-json=, --cli-input-yaml=, --debug,
              --no-cli-pager, --no-paginate, --no-verify-ssl, --no-sign-request, --dry-run, --dryrun,
              --cli-auto-prompt, --v2-debug, "--generate-cli-skeleton=?", -h, --*=]
    dry_run: [--dry-run, --dryrun, --generate-cli-skeleton, -h, {last_operand: help, max_operands: 3}]
    subcommands:
      - name: s3
        options: [--recursive, --delete, --force, --quiet, --only-show-errors, --include=, --exclude=, --acl=,
                  --follow-symlinks, --size-only, --exact-timestamps, --human-readable, --summarize]
      - {name: ecs, options: [--command=], runs: [{code: --command, place: container}]}
      - name: [rds-data, redshift-data, athena]
        options: [--sql --query-string=]
        runs: [{code: --sql, language: sql, dialect: sql}]
  - name: gcloud
    distinctive: true
    options: [--project=, --account=, --configuration=, --billing-project=, --impersonate-service-account=, --format=,
              --filter=, --flatten=, --verbosity=, --zone=, --region=, --location=, --description=, --command=,
              --access-token-file=, --flags-file=, --trace-token=, --sql --ddl=,
              -q --quiet, --async, --dry-run, --validate-only, -r -R --recursive, -h]
    dry_run: [-h, --dry-run, --validate-only, {first_operand: help|topic}]
    runs:
      - {code: --command|rest, join: true, when: {subcommand: "** ssh"}, place: remote}
      - {code: --sql|stdin, when: {subcommand: ["** sql connect", "** spanner"]}, language: sql, dialect: sql}
  - name: gsutil
    distinctive: true
    global_options: true
    options: [-m, -q, -D, -o=, -h=, -u=, -i=]
    subcommands:
      - {name: rsync, options: [-d, -n, -r -R, -x=, -y=, -a=, -j=], dry_run: -n}
      - {name: [rm, del, delete, remove], options: [-r -R, -a, -f, -I]}
  - name: az
    distinctive: true
    options: [-n --name=, -g --resource-group=, --subscription=, -o --output=, --query=, --ids=, -l --location=,
              --account-name=, --action=, --mode=, --scripts=, --command=, -y --yes, --no-wait, --debug, --verbose,
              --only-show-errors, --dryrun --dry-run, --what-if, -h, --*=]
    dry_run: [-h, --dry-run, --what-if, {first_operand: find}]
    runs:
      - {code: --scripts, when: {subcommand: vm|vmss run-command invoke}, place: remote}
      - {code: --command, when: {subcommand: [aks command invoke, containerapp exec]}, place: remote}
    subcommands:
      - name: rest
        options: [-m --method=, -u --url --uri=, -b --body=, --headers=]
        requests: [{method: -m|=GET, url: -u, body: -b, host: management.azure.com}]
