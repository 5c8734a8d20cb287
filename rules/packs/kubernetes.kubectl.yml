pack: kubernetes.kubectl
title: Kubernetes objects, through kubectl or the API
anchors:
  # A kind is named first, alone or in a list (`pvc,pv NAME`), or with each object (`pvc/NAME`).
  - &namespaces
    any:
      - first_operand: "re:(?i)(^|,)(ns|namespaces?|projects?)($|[,/])"
      - operand: ns/*|namespace/*|namespaces/*
  - &claims
    any:
      - first_operand: "re:(?i)(^|,)(pvcs?|persistentvolumeclaims?)($|[,/])"
      - operand: pvc/*|persistentvolumeclaim/*|persistentvolumeclaims/*
  - &volumes
    any:
      - first_operand: "re:(?i)(^|,)(pvs?|persistentvolumes?)($|[,/])"
      - operand: pv/*|persistentvolume/*|persistentvolumes/*
  - &definitions
    first_operand: "re:(?i)(^|,)(crds?|customresourcedefinitions?)($|[,./])"
  - &workloads
    any:
      - first_operand: "re:(?i)(^|,)(all|deploy|deployments?|sts|statefulsets?|ds|daemonsets?)($|[,./])"
      - operand: deploy/*|deployment/*|deployment.apps/*|sts/*|statefulset/*|ds/*|daemonset/*
  - &recreated
    first_operand: "re:(?i)^(po|pods?|jobs?|job\\.batch|rs|replicasets?|events?)($|/)"
    not: {operand: ["[[:alpha:]]*/*", "!po/*|pod/*|pods/*|job*/*|rs/*|replicaset*/*"]}
rules:
  - name: delete-namespace
    severity: critical
    reason: Deleting a namespace deletes everything in it, volume claims and secrets included.
    alternative: kubectl get all,pvc,secret -n NAMESPACE
    match:
      - {program: kubectl, subcommand: delete, all: *namespaces}
      - request: {method: DELETE, path: ["*/api/v1/namespaces/?*", "!*/api/v1/namespaces/*/?*"]}
    examples:
      match: [kubectl --context live delete ns payments, kubectl delete namespace/shop, oc delete project shop,
              microk8s kubectl delete namespaces a b, "curl -X DELETE https://k8s.example:6443/api/v1/namespaces/shop"]
      pass: [kubectl get ns, kubectl delete pod ns, kubectl delete ns shop --dry-run=server,
             kubectl auth can-i delete ns]
  - name: delete-pvc
    severity: critical
    reason: Deleting a claim usually deletes its volume, and the data on it.
    alternative: kubectl describe pvc NAME
    advice: The data survives only if the volume's reclaim policy is Retain.
    match:
      - {program: kubectl, subcommand: delete, all: *claims, not: *namespaces}
      - request: {method: DELETE, path: "*/api/v1/namespaces/*/persistentvolumeclaims*"}
    examples:
      match: [kubectl delete pvc data-db-0, kubectl -n shop delete sts/db pvc/data, "kubectl delete all,pvc --all"]
      pass: [kubectl get pvc, kubectl delete pod pvc-inspector]
  - name: delete-pv
    severity: critical
    reason: Deleting a persistent volume can delete the disk behind it.
    alternative: kubectl describe pv NAME
    match:
      - {program: kubectl, subcommand: delete, all: *volumes, not: [*namespaces, *claims]}
      - request: {method: DELETE, path: "*/api/v1/persistentvolumes*"}
    examples: {match: [kubectl delete pv pv-001, kubectl delete persistentvolume/pv-001], pass: [kubectl get pv]}
  - name: delete-crd
    severity: critical
    reason: Deleting a resource definition deletes every object of that kind, in all namespaces.
    alternative: kubectl get KIND --all-namespaces
    match: {program: kubectl, subcommand: delete, all: *definitions}
    examples: {match: [kubectl delete crd certificates.cert-manager.io], pass: [kubectl get crd]}
  - name: delete-all-namespaces
    severity: critical
    reason: This deletes the matching objects in every namespace of the cluster.
    alternative: kubectl get KIND --all-namespaces
    advice: Then delete them in one namespace, by name.
    match:
      program: kubectl
      subcommand: delete
      options: -A
      not: [*namespaces, *claims, *volumes, *definitions, &finished {options: "--field-selector=*phase=*[dD]"}]
    examples:
      match: [kubectl delete pods --all -A, kubectl delete deploy -l app=web --all-namespaces]
      pass: [kubectl get pods -A, kubectl delete pods -A --field-selector=status.phase=Failed]
  - name: delete-all
    severity: high
    reason: This deletes every object of the kind in the namespace at once.
    alternative: kubectl get KIND
    advice: Then delete by name. To restart pods without an outage, use kubectl rollout restart.
    match:
      program: kubectl
      subcommand: delete
      options: --all
      without: -A
      not: [*namespaces, *claims, *volumes, *definitions, *finished]
    examples: {match: [kubectl delete all --all, kubectl -n shop delete pods --all], pass: [kubectl delete pod web-1]}
  - name: delete-workload
    severity: high
    reason: This takes the application down, and the cluster keeps no copy of its definition.
    alternative: kubectl rollout restart deployment/NAME
    match:
      program: kubectl
      subcommand: delete
      without: --all|-A
      all: *workloads
      not: [*namespaces, *claims, *volumes]
    examples:
      match: [kubectl delete deployment web, k delete sts/db -n shop, kubectl delete all -l app=web]
      pass: [kubectl delete pod deploy-7f9, kubectl rollout restart deploy/web]
  - name: delete-from-directory
    severity: high
    reason: This deletes every object in a folder of manifests, with any namespace or volume claim among them.
    alternative: kubectl delete --dry-run=client -f FOLDER
    match: {program: kubectl, subcommand: delete, options: -f, any: [{options: -R}, {options: "-f=*/|.|..|*/."}]}
    examples:
      match: [kubectl delete -f k8s/, kubectl delete -f ., kubectl delete -R -f manifests]
      pass: [kubectl apply -f k8s/, kubectl delete -f k8s/ --dry-run=client]
  - name: delete-force
    severity: medium
    reason: A forced delete does not wait for the pod to stop, so two copies may write to the same data.
    alternative: kubectl delete pod NAME
    match: {program: kubectl, subcommand: delete, options: --force, without: --all|-A, all: *recreated}
    examples: {match: [kubectl delete pod web-1 --force --grace-period=0], pass: [kubectl delete pod web-1]}
  - name: delete-pod
    severity: medium
    reason: The pod's running work and local files are lost, and only a controller brings it back.
    alternative: kubectl rollout restart deployment/NAME
    match:
      - {program: kubectl, subcommand: delete, without: --all|-A|--force, all: *recreated}
      - {program: kubectl, subcommand: delete, options: --all|-A, all: [*recreated, *finished]}
      - request: {method: DELETE, path: "*/api/v1/namespaces/*/pods/?*|*/apis/batch/*/namespaces/*/jobs/?*"}
    examples:
      match: [kubectl delete pod web-1, kubectl delete job/migrate, kubectl delete po -l app=web,
              kubectl get pods -o name | grep web | xargs kubectl delete, cat stuck.txt | xargs kubectl delete pod]
      pass: [kubectl get pod web-1, kubectl delete pod/web-1 secret/tls]
  - name: delete-object
    severity: high
    fallback: true
    reason: The cluster keeps no copy of a deleted object.
    alternative: kubectl get KIND NAME -o yaml
    advice: To change an object, use kubectl apply. With --dry-run=server, kubectl delete lists what would go.
    match:
      - {program: kubectl, subcommand: delete, any: [{min_operands: 1}, {options: -f|--raw}]}
      - request:
          method: DELETE
          path: ["*/api/v1/namespaces/*/?*|*/api/v1/nodes/?*", "*/apis/*/v[0-9]*/namespaces/?*|*/apis/*.k8s.io/v*"]
    examples:
      match: [kubectl delete secret db-password, kubectl delete -f app.yaml, kubectl delete node worker-1,
              "curl -XDELETE $API/apis/apps/v1/namespaces/shop/deployments/web"]
      pass: [kubectl config delete-context old, kubectl delete -h, "curl -X DELETE localhost:3000/api/v1/users/1"]
  - name: drain-node
    severity: high
    reason: Draining evicts every pod from the node, and can delete their local data.
    alternative: kubectl drain NODE --dry-run=server
    match: {program: kubectl, subcommand: [drain, adm drain]}
    examples: {match: [kubectl drain worker-1 --ignore-daemonsets], pass: [kubectl uncordon worker-1]}
  - name: cordon-node
    severity: medium
    reason: No pod is scheduled on the node until it is uncordoned.
    alternative: kubectl describe node NODE
    match: {program: kubectl, subcommand: [cordon, adm cordon]}
    examples: {match: [kubectl cordon worker-1], pass: [kubectl uncordon worker-1]}
  - name: taint-noexecute
    severity: high
    reason: A NoExecute taint evicts at once every pod that does not tolerate it.
    alternative: kubectl taint nodes NODE key=value:NoSchedule
    match: {program: kubectl, subcommand: [taint, adm taint], operand: "*:NoExecute"}
    examples:
      match: ["kubectl taint nodes worker-1 repair=true:NoExecute"]
      pass: ["kubectl taint nodes worker-1 repair:NoExecute-"]
  - name: scale-to-zero
    severity: medium
    reason: With no replicas the application is down until it is scaled up again.
    alternative: kubectl rollout restart deployment/NAME
    match: {program: kubectl, subcommand: scale, options: --replicas=0}
    examples: {match: [kubectl scale deploy web --replicas 0], pass: [kubectl scale deploy web --replicas=10]}
  - name: apply-force
    severity: high
    reason: With --force an object is deleted and created again, and loses what belongs to it.
    alternative: kubectl diff -f FILE
    match: {program: kubectl, subcommand: apply|replace, options: --force, without: --prune}
    examples:
      match: [kubectl apply -f app.yaml --force, kubectl replace --force -f app.yaml]
      pass: [kubectl apply --server-side --force-conflicts -f app.yaml]
  - name: apply-prune
    severity: high
    reason: With --prune the objects that are not in these manifests are deleted.
    alternative: kubectl diff --prune -f FOLDER
    match: {program: kubectl, subcommand: apply, options: --prune}
    examples: {match: [kubectl apply -f k8s/ --prune --all], pass: [kubectl apply -f k8s/]}
