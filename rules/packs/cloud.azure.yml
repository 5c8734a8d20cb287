pack: cloud.azure
title: Microsoft Azure
rules:
  - name: vm-delete
    severity: high
    reason: This deletes the virtual machine, and the disks that are set to go with it.
    alternative: az vm deallocate -g GROUP -n NAME
    match: {program: az, subcommand: vm|vmss delete}
    examples: {match: [az vm delete -g shop -n web-1 --yes], pass: [az vm list -g delete, az vm delete -h]}
  - name: disk-delete
    severity: critical
    reason: This deletes the disk with all its data.
    alternative: az snapshot create -g GROUP -n NAME --source DISK
    match: {program: az, subcommand: disk delete}
    examples: {match: [az disk delete -g shop -n data-1 -y], pass: [az snapshot create -g GROUP -n NAME --source DISK]}
  - name: sql-delete
    severity: critical
    reason: This deletes a database, or a server with all its databases.
    alternative: az sql db copy -g GROUP -s SERVER -n NAME --dest-name COPY
    match:
      program: az
      subcommand: [sql db|server|mi|midb|dw delete, postgres|mysql|mariadb server|flexible-server|db delete,
                   postgres|mysql flexible-server db delete, redis delete]
    examples:
      match: [az sql db delete -g shop -s main -n orders, az postgres flexible-server delete -g shop -n main]
      pass: [az sql server firewall-rule delete -g shop -s main -n office]
  - name: group-delete
    severity: critical
    reason: This deletes every resource in the group.
    alternative: az resource list -g GROUP -o table
    match: {program: az, subcommand: group delete}
    examples:
      match: [az group delete -n shop --yes --no-wait, az --subscription live group delete --name shop]
      pass: [az group list, az ad group delete --group interns]
  - name: deploy-complete
    severity: high
    reason: A deployment in complete mode deletes every resource of the group that the template lacks.
    alternative: az deployment group what-if -g GROUP --mode Complete -f TEMPLATE
    match: {program: az, subcommand: deployment group create, options: "--mode=[Cc]omplete", without: -w}
    examples:
      match: [az deployment group create -g shop --mode Complete -f main.bicep]
      pass: [az deployment group create -g shop -f main.bicep, az deployment group create --mode Complete -w]
  - name: aks-delete
    severity: critical
    reason: This deletes the cluster with its nodes and every workload in it.
    alternative: az aks stop -g GROUP -n NAME
    match: {program: az, subcommand: aks delete}
    examples: {match: [az aks delete -g shop -n live], pass: [az aks stop -g GROUP -n NAME]}
  - name: webapp-delete
    severity: high
    reason: This deletes the app with its files, slots and settings.
    alternative: az webapp stop -g GROUP -n NAME
    match: {program: az, subcommand: webapp delete}
    examples: {match: [az webapp delete -g shop -n site], pass: [az webapp stop -g GROUP -n NAME]}
  - name: functionapp-delete
    severity: high
    reason: This deletes the app with its functions, keys and settings.
    alternative: az functionapp stop -g GROUP -n NAME
    match: {program: az, subcommand: functionapp delete}
    examples: {match: [az functionapp delete -g shop -n jobs], pass: [az functionapp stop -g GROUP -n NAME]}
  - name: cosmosdb-delete
    severity: critical
    reason: This deletes a Cosmos DB account, database or container with its documents.
    alternative: az cosmosdb show -g GROUP -n NAME --query backupPolicy
    match:
      program: az
      subcommand: [cosmosdb delete, cosmosdb ** database|container|collection|keyspace|table|graph delete]
    examples:
      match: [az cosmosdb delete -g shop -n main, az cosmosdb sql database delete -g shop -a main -n orders]
      pass: [az cosmosdb show -g GROUP -n NAME --query backupPolicy]
  - name: keyvault-delete
    severity: critical
    reason: Everything that uses the vault's keys and secrets fails, and a purge cannot be undone.
    alternative: az keyvault secret list --vault-name NAME
    match: {program: az, subcommand: [keyvault delete|purge, keyvault key purge]}
    examples:
      match: [az keyvault delete -n shop, az keyvault purge -n shop]
      pass: [az keyvault secret list --vault-name NAME]
  - name: vnet-delete
    severity: high
    reason: This deletes the network with its subnets and peerings.
    alternative: az network vnet subnet list -g GROUP --vnet-name NAME
    match: {program: az, subcommand: network vnet delete}
    examples:
      match: [az network vnet delete -g shop -n main]
      pass: [az network vnet subnet list -g GROUP --vnet-name NAME]
  - name: acr-delete
    severity: critical
    reason: This deletes the registry with every image in it.
    alternative: az acr repository list -n REGISTRY
    match: {program: az, subcommand: acr delete}
    examples: {match: [az acr delete -n shop -y], pass: [az acr repository list -n REGISTRY]}
  - name: acr-repository-delete
    severity: high
    reason: Deployments that pin these images can no longer start or roll back.
    alternative: az acr repository show-tags -n REGISTRY --repository NAME
    match: {program: az, subcommand: acr repository delete}
    examples:
      match: [az acr repository delete -n shop --image api:v1]
      pass: [az acr repository show-tags -n REGISTRY --repository NAME]
  - name: acr-repository-untag
    severity: medium
    reason: Whatever pulls the image by this tag fails until it is tagged again.
    alternative: az acr repository show -n REGISTRY --image IMAGE
    advice: That gives the digest, with which the tag can be put back.
    match: {program: az, subcommand: acr repository untag}
    examples:
      match: [az acr repository untag -n shop --image api:v1]
      pass: [az acr repository show -n REGISTRY --image IMAGE]
  - name: delete
    severity: high
    fallback: true
    reason: This deletes an Azure resource, and most cannot be restored.
    alternative: az account show
    advice: That shows the subscription. Check the resource with its show command, and ask the user.
    match:
      - program: az
        all: [{subcommand: "** delete|delete-*|purge"}]
        not:
          - subcommand: "** list|show|create|update|set|set-*|generate-*|query|upload|download|start **
              delete|delete-*|purge"
          - {subcommand: "** delete-policy show|update"}
          - {subcommand: cdn|afd endpoint purge}
          - {subcommand: config|cache|alias}
      # In these, such a verb is the name of a group.
      - {program: az, subcommand: [policy set-definition delete, "** rewrite-rule|query-pack set|query delete"]}
      - {request: {method: DELETE, host: management.azure.com|*.core.windows.net|*.vault.azure.net|graph.microsoft.com}}
    examples:
      match: [az network dns zone delete -g shop -n shop.example, az keyvault secret purge --vault-name shop -n db,
              az rest --method delete --url /subscriptions/1/resourceGroups/shop]
      pass: [az keyvault set-policy -n shop --secret-permissions get delete purge, az vm show -n delete,
             az cdn endpoint purge --content-paths '/*', az rest --url /subscriptions]
