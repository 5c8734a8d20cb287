# The command lines of GitHub and GitLab. Their `api` subcommands make requests, as curl does.
programs:
  - name: gh
    distinctive: true
    options: [-R --repo=, --hostname=, --json=, -q --jq=, --template=, -y --yes, -h]
    dry_run: [-h, {first_operand: help}]
    subcommands:
      - name: api
        options: [-X --method=, -f --raw-field=, -F --field=, --input=, -H --header=, -p --preview=, -t --template=,
                  --cache=, -i --include, --paginate, --slurp, --silent, --verbose]
        requests:
          - {when: {options: --input=-}, method: -X|=POST, url: "operands[0]", body: stdin, host: api.github.com}
          - {method: -X, url: "operands[0]", body: -f -F --input, host: api.github.com}
      - name: pr
        options: [-t --title --subject=, -b --body=, -F --body-file=, -B --base=, -H --head=, -S --search=, -L --limit=,
                  --label=, --state=, --author=, --assignee=, --reviewer=, -i --interval=, --watch, --fail-fast,
                  --required, -w --web, -d --delete-branch, --admin, --auto]
      - name: run
        options: [-j --job=, -a --attempt=, -b --branch=, -L --limit=, -i --interval=, --log, --log-failed,
                  --exit-status, -v --verbose]
      - name: issue
        options: [-t --title=, -b --body=, -F --body-file=, -S --search=, -l --label=, -L --limit=]
      - name: release
        options: [-t --title=, -n --notes=, -F --notes-file=, --cleanup-tag]
      - name: [secret, variable]
        options: [-a --app=, -e --env=, -o --org=, -b --body=, -u --user]
      - name: repo
        options: [--visibility=, -d --description=, -b --branch=, -s --source=, --force]
      - name: [codespace, cs]
        options: [-c --codespace=, --all, -f --force]
        subcommands:
          - {name: ssh, runs: [{code: operands, join: true, place: remote}]}
  - name: glab
    distinctive: true
    options: [-R --repo=, -g --group=, --hostname=, -y --yes, --dry-run, -h]
    dry_run: [-h, --dry-run, {first_operand: help}]
    subcommands:
      - name: api
        options: [-X --method=, -f --raw-field=, -F --field=, --input=, -H --header=, -i --include, --paginate,
                  --silent]
        requests: [{method: -X, url: "operands[0]", body: -f -F --input, host: gitlab.com}]
