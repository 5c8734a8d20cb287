pack: infrastructure.stacks
title: CDK, SAM, Serverless and other tools that deploy whole stacks
programs:
  - name: cdk
    aliases: [aws-cdk, cdklocal]
    distinctive: true
    options: [-a --app=, -c --context=, --profile=, -r --role-arn=, --require-approval=, -h]
    dry_run: -h
  - name: serverless
    aliases: [sls, osls]
    options: [-s --stage=, -r --region=, -c --config=, --aws-profile=, -h]
    dry_run: -h
  - name: sst
    options: [--stage=, --target=, -h]
    dry_run: -h
    subcommands: [{name: [shell, bind], options_until: 1, runs: [{code: operands, join: true}]}]
  - name: [sam, azd, nomad]
    options: [--profile=, --region=, --config-env=, -h]
    dry_run: -h
rules:
  - name: destroy
    severity: critical
    reason: This deletes the deployed stack, with the tables, buckets and queues that belong to it.
    alternative: [cdk diff, sam list resources, serverless info, sst diff, azd show, amplify status,
                  sceptre list resources PATH, copilot app show]
    advice: To drop one resource, take it out of the template and review the change.
    match:
      - {program: cdk, subcommand: destroy}
      - {program: sam, subcommand: delete}
      - {program: [serverless, sst], subcommand: remove}
      - {program: azd, subcommand: down}
      - {program: [amplify, sceptre], subcommand: delete}
      - {program: amplify, subcommand: env remove}
      - {program: copilot, subcommand: app|env|svc delete}
    examples:
      match: [npx cdk destroy --all --force, npx aws-cdk --profile live destroy, sam delete --no-prompts,
              sls remove -s live, npx sst remove --stage live, azd down --purge]
      pass: [cdk synth, sam build, serverless deploy, serverless plugin uninstall -n offline]
  - name: deploy-unreviewed
    severity: medium
    reason: This deploys without showing which resources and permissions change.
    alternative: [cdk diff, sam deploy --no-execute-changeset]
    match:
      - {program: cdk, subcommand: deploy, options: --require-approval=never}
      - {program: sam, subcommand: deploy, options: --no-confirm-changeset, without: --no-execute-changeset}
    examples: {match: [cdk deploy --require-approval never], pass: [cdk deploy]}
  - name: nomad-purge
    severity: high
    reason: A purged job cannot be inspected or reverted, and a deleted volume loses its data.
    alternative: nomad job stop JOB
    match:
      - {program: nomad, subcommand: [stop, job stop], options: -purge}
      - {program: nomad, subcommand: [volume|namespace delete, var purge]}
    examples: {match: [nomad job stop -purge shop, nomad volume delete db], pass: [nomad job status shop]}
