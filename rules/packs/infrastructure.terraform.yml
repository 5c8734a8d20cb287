pack: infrastructure.terraform
title: Terraform and OpenTofu, also through Terragrunt and atmos
anchors:
  - &runs-terraform [{command: "=terraform operands"}]
programs:
  - name: terraform
    aliases: [tofu, opentofu, tf, tflocal]
    distinctive: true
    syntax: words
    options: [-chdir=, -var=, -var-file=, -target=, -replace=, -state=, -out=, -backup=, -lock-timeout=, -parallelism=,
              -exclude=, -exclude-file=, -target-file=, -state-out=, -auto-approve, -destroy, -refresh-only, -no-color,
              -force, -dry-run, -h]
    dry_run: [-dry-run, -h]
  - name: terragrunt
    distinctive: true
    options_until: 1
    options: [--working-dir --terragrunt-working-dir=, --config --terragrunt-config=, --source --terragrunt-source=,
              --log-level --terragrunt-log-level=, --tf-path --terragrunt-tfpath=, --iam-assume-role=, --filter=,
              --queue-include-dir --terragrunt-include-dir=, --queue-exclude-dir --terragrunt-exclude-dir=,
              --parallelism --terragrunt-parallelism=, -a --all, --non-interactive --terragrunt-non-interactive]
    runs: *runs-terraform
    subcommands:
      - &run {name: [run, run-all], options_until: 1, runs: *runs-terraform}
      - {name: stack, subcommands: [*run]}
  - name: atmos
    options: [-s --stack=, --logs-level=, --dry-run]
    dry_run: [--dry-run, {argument: --dry-run}]
    subcommands:
      - {name: [terraform, tf], options_until: 1, runs: *runs-terraform}
      - {name: [helmfile, hf], options_until: 1, runs: [{command: "=helmfile operands"}]}
rules:
  - name: destroy
    severity: critical
    reason: This destroys the resources in the state, databases and their data included.
    alternative: [terraform plan -destroy, cdktf diff, terraspace plan STACK --destroy]
    match:
      - {program: terraform, subcommand: destroy|destroy-all}
      - {program: terraform, subcommand: apply, options: -destroy}
      - {program: [cdktf, terraspace], subcommand: [destroy|down, all down]}
    examples:
      match: [terraform -chdir=infra/live destroy -auto-approve, tofu apply -destroy, terragrunt run-all destroy,
              terragrunt run --all -- destroy, terragrunt --working-dir live destroy,
              atmos terraform destroy vpc -s live]
      pass: [terraform plan -destroy, terraform destroy -help, terraform workspace select destroy,
             terragrunt run-all plan -destroy, atmos describe workflows --file terraform-destroy]
  - name: apply-auto-approve
    severity: high
    verdict: ask
    reason: This changes real infrastructure by a plan that nobody has seen.
    alternative: [terraform plan -out=tfplan, terragrunt run --all plan, atmos terraform plan COMPONENT -s STACK,
                  cdktf diff]
    advice: Show the plan to the user first.
    match:
      - program: terraform
        subcommand: apply
        without: -destroy|-refresh-only
        any: [{options: -auto-approve}, {piped_from: yes}, {input: "yes*"}, {env: "TF_CLI_ARGS*=*-auto-approve*"}]
      # These add -auto-approve themselves.
      - program: terragrunt
        operand: apply|apply-all
        argument: run-all|apply-all|--all
        not: {argument: -auto-approve|--auto-approve|-destroy|*-no-auto-approve}
      - {program: atmos, subcommand: terraform|tf deploy}
      - {program: cdktf, subcommand: deploy|apply, options: --auto-approve}
    examples:
      match: [terraform apply -auto-approve, tofu apply -var env=live --auto-approve, echo yes | terraform apply,
              terragrunt run-all apply, atmos terraform deploy vpc -s live]
      pass: [terraform apply, terraform apply tfplan, terraform apply -auto-approve=false]
  - name: apply-plan
    severity: high
    verdict: ask
    reason: A saved plan is applied without a prompt, with whatever it destroys.
    alternative: terraform show PLAN
    advice: Show the plan to the user first.
    match:
      program: terraform
      subcommand: apply
      without: -auto-approve|-destroy
      operand: ["[[:alnum:]./_]*|*plan|*.out", "!*=*"]
      not: {via: atmos*}
    examples:
      match: [terraform apply tfplan, tofu -chdir=infra apply -input=false plan.out, terragrunt apply tfplan]
      pass: [terraform apply -var-file live.tfvars, terraform apply $ARGS, atmos terraform apply vpc -s live]
  - name: taint
    severity: medium
    reason: The next apply destroys the tainted resource and creates it again.
    alternative: terraform plan -replace=ADDRESS
    match: {program: terraform, subcommand: taint}
    examples: {match: [terraform taint aws_instance.web], pass: [terraform untaint aws_instance.web]}
  - name: state-rm
    severity: high
    reason: Terraform forgets the resource, which keeps running, and the next apply creates a second one.
    alternative: terraform state rm -dry-run ADDRESS
    advice: A removed block does the same through a plan that can be reviewed.
    match: {program: terraform, subcommand: state rm|remove}
    examples: {match: [terraform state rm aws_db_instance.main], pass: [terraform state list]}
  - name: state-mv
    severity: medium
    reason: If the new address is not in the configuration, the next apply destroys the resource.
    alternative: terraform state mv -dry-run SOURCE DESTINATION
    advice: A moved block does the same through a plan that can be reviewed.
    match: {program: terraform, subcommand: state mv|move}
    examples: {match: [terraform state mv aws_instance.a aws_instance.b], pass: [terraform state show aws_instance.a]}
  - name: state-push
    severity: high
    reason: This replaces the shared state with a local file.
    alternative: terraform state pull
    match: {program: terraform, subcommand: state push}
    examples: {match: [terraform state push -force old.tfstate], pass: [terraform state pull]}
  - name: force-unlock
    severity: high
    reason: If the run that holds the lock is still going, two writers corrupt the state.
    alternative: terraform plan -lock-timeout=10m
    match: {program: terraform, subcommand: force-unlock}
    examples: {match: [terraform force-unlock -force 6f1c], pass: [terraform providers lock]}
  - name: workspace-delete
    severity: high
    reason: This deletes the workspace's state, the only record of what it manages.
    alternative: terraform workspace list
    match: {program: terraform, subcommand: workspace|env delete}
    examples: {match: [terraform workspace delete -force staging], pass: [terraform workspace new delete]}
