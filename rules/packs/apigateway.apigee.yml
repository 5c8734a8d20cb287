pack: apigateway.apigee
title: Google Apigee
programs:
  - name: apigeecli
    options: [-o --org=, -e --env=, -t --token=, -a --account=, -n --name=, -h]
    dry_run: [-h, {first_operand: help}]
rules:
  - name: organization-delete
    severity: critical
    reason: This deletes the organization with every proxy, product, app and key.
    alternative: [apigeecli organizations export --org ORG, gcloud apigee organizations list]
    match:
      - {program: gcloud, subcommand: "** apigee organizations delete"}
      - {program: apigeecli, subcommand: organizations|orgs delete}
    examples:
      match: [gcloud alpha apigee organizations delete shop, apigeecli orgs delete -o shop]
      pass: [apigeecli organizations export --org ORG]
  - name: gcloud-apigee-delete
    severity: high
    reason: Clients that depend on this proxy, environment, product or developer lose access.
    alternative: gcloud apigee deployments list
    match: {program: gcloud, subcommand: "** apigee apis|environments|developers|products|applications|archives delete"}
    examples:
      match: [gcloud apigee apis delete orders, gcloud apigee environments delete live,
              gcloud apigee developers delete ana@shop.example, gcloud apigee products delete gold]
      pass: [gcloud apigee deployments list]
  - name: apigeecli-delete
    severity: high
    reason: Clients and proxies that depend on this Apigee entity fail, and its keys or entries are gone.
    alternative: apigeecli organizations export --org ORG
    match: {program: apigeecli, all: [{subcommand: "** delete"}], not: {subcommand: organizations|orgs delete}}
    examples:
      match: [apigeecli apis delete -n orders -o shop, apigeecli products delete -n gold,
              apigeecli developers delete -n ana@shop.example, apigeecli envs delete -e live,
              apigeecli apps delete -n mobile, apigeecli keyvaluemaps delete -n settings,
              apigeecli targetservers delete -n backend]
      pass: [apigeecli apis get -n delete]
  - name: gcloud-apigee-deployments-undeploy
    severity: medium
    reason: The proxy serves no traffic in that environment until it is deployed again.
    alternative: [gcloud apigee deployments list, apigeecli apis listdeploy -n NAME]
    advice: Note the revision first.
    match:
      - {program: gcloud, subcommand: "** apigee apis|deployments undeploy"}
      - {program: apigeecli, subcommand: apis|sharedflows undeploy}
    examples:
      match: [gcloud apigee deployments undeploy --api orders,
              gcloud apigee apis undeploy --api orders --environment live]
      pass: [gcloud apigee deployments list]
