pack: kubernetes.kustomize
title: Deleting all that a kustomization describes
rules:
  - name: kubectl-delete-k
    severity: high
    reason: This deletes every object of the kustomization, with any namespace or volume claim among them.
    alternative: kubectl delete -k FOLDER --dry-run=client
    match: {program: kubectl, subcommand: delete, options: -k}
    examples: {match: [kubectl delete -k overlays/live], pass: [kubectl apply -k overlays/live]}
  - name: kustomize-delete
    severity: high
    reason: This deletes every object that kustomize prints, with any namespace or volume claim among them.
    alternative: kustomize build FOLDER | kubectl delete --dry-run=client -f -
    match: {program: kubectl, subcommand: delete, options: -f=-, piped_from: kustomize}
    examples:
      match: [kustomize build overlays/live | kubectl delete -f -]
      pass: [kustomize build overlays/live | kubectl apply -f -]
