pack: kubernetes.clusters
title: Whole clusters, and the tools that manage what runs on them
programs:
  - name: [kind, k3d, kubeadm, kops, talosctl, clusterctl, vcluster, argocd, flux, istioctl, skaffold]
    options: [-n --namespace=, -p --profile=, --name=, --context=, --kubeconfig=, --server=, --state=, --dry-run, -h]
    dry_run: [--dry-run, -h]
  - name: minikube
    options: [-p --profile=]
    dry_run: -h
    subcommands:
      - {name: kubectl, options_until: 1, runs: [{command: "=kubectl operands"}]}
      - {name: ssh, options_until: 1, options: [-n --node=], runs: [{code: operands, join: true, place: remote}]}
rules:
  - name: cluster-delete
    severity: critical
    reason: This destroys the cluster or wipes its node, with the workloads and the data on it.
    alternative: kubectl get nodes,pv
    match:
      - {program: kops, subcommand: delete cluster, options: -y|--yes}
      - {program: [kubeadm, talosctl, k0s, microk8s], subcommand: reset}
      - {program: [clusterctl, vcluster], subcommand: delete}
      - {program: rke, subcommand: remove}
      - {program: [k3s-uninstall.sh, k3s-agent-uninstall.sh, rke2-uninstall.sh]}
    examples:
      match: [kops delete cluster live.example --yes, sudo kubeadm reset -f, /usr/local/bin/k3s-uninstall.sh]
      pass: [kops delete cluster live.example, kubeadm reset --dry-run]
  - name: local-cluster-delete
    severity: high
    local: true
    reason: This deletes the local cluster with its volumes and the images loaded into it.
    alternative: [kind create cluster --name NEW, minikube stop, k3d cluster stop NAME]
    advice: For a clean start, create a second cluster under another name.
    match:
      - {program: [kind, minikube], subcommand: delete}
      - {program: k3d, subcommand: cluster delete|del|rm}
    examples:
      match: [kind delete cluster --name dev, minikube delete --all, k3d cluster delete dev]
      pass: [kind get clusters, k3d cluster stop dev]
  - name: application-delete
    severity: high
    reason: This also deletes the objects that the application or controller put in the cluster.
    alternative: [argocd app resources APP, flux suspend kustomization NAME, istioctl uninstall --dry-run,
                  cilium status, skaffold render, kapp inspect -a APP]
    match:
      - {program: argocd, subcommand: app|appset|proj delete, without: --cascade=false}
      - {program: flux, subcommand: uninstall|delete}
      - {program: [istioctl, cilium], subcommand: uninstall}
      - {program: [skaffold, kapp], subcommand: delete}
    examples:
      match: [argocd app delete shop -y, flux delete kustomization apps, istioctl uninstall --purge]
      pass: [argocd app delete shop --cascade=false, flux suspend kustomization apps]
