pack: containers.podman
title: Podman containers, pods, images and volumes
local: true
rules:
  - name: volume-rm
    severity: critical
    reason: A volume holds the data that outlives containers, such as a database's files.
    alternative: podman volume export VOLUME --output volume.tar
    match: {program: podman, subcommand: volume rm|remove}
    examples: {match: [podman volume rm pgdata, podman volume rm --all], pass: [podman volume ls]}
  - name: volume-prune
    severity: critical
    reason: This deletes the volumes of every project on the machine that has no container at the moment.
    alternative: podman volume ls --filter dangling=true
    match:
      - {program: podman, subcommand: volume prune}
      - {program: podman, subcommand: system prune, options: --volumes}
    examples:
      match: [podman volume prune --force, podman system prune -a --volumes]
      pass: [podman volume inspect pgdata, podman system prune]
  - name: system-reset
    severity: critical
    reason: This deletes all of Podman's containers, images and volumes.
    alternative: podman system df -v
    match: {program: podman, subcommand: [system reset, machine rm|reset]}
    examples: {match: [podman system reset -f, podman machine rm], pass: [podman machine stop, podman system info]}
  - name: system-prune-all
    severity: high
    reason: This deletes every project's stopped containers and unused images, even those that no registry has.
    alternative: podman system df -v
    match: {program: podman, subcommand: system prune, options: -a|--all, without: --volumes}
    examples: {match: [podman system prune -af], pass: [podman system prune -f]}
  - name: system-prune
    severity: medium
    reason: This deletes every project's stopped containers and pods, and unused networks.
    alternative: podman system df
    match: {program: podman, subcommand: system prune, without: -a|--all|--volumes}
    examples: {match: [podman system prune -f], pass: [podman system df]}
  - name: pod-prune
    severity: medium
    reason: This deletes every stopped pod, with its containers.
    alternative: podman pod ps
    match: {program: podman, subcommand: pod prune}
    examples: {match: [podman pod prune -f], pass: [podman pod stop web]}
  - name: container-prune
    severity: medium
    reason: This deletes every stopped container, with the files that were written inside it.
    alternative: podman ps --all --filter status=exited
    match: {program: podman, subcommand: container prune}
    examples: {match: [podman container prune], pass: [podman container list]}
  - name: image-prune
    severity: medium
    reason: Pruned images must be pulled or built again.
    alternative: podman images --filter dangling=true
    match: {program: podman, subcommand: image prune}
    examples: {match: [podman image prune -a], pass: [podman image list]}
  - name: rm-force
    severity: medium
    reason: This removes running containers or all of them, with the files that were written inside.
    alternative: podman stop CONTAINER
    match: {program: podman, subcommand: [rm, container|pod rm], options: -f|--force|-a|--all|-v|--volumes}
    examples: {match: [podman rm -f web, podman pod rm -af], pass: [podman rm web]}
  - name: rmi-force
    severity: medium
    reason: This removes all images, or an image together with the containers that use it.
    alternative: podman rmi IMAGE
    match: {program: podman, subcommand: [rmi, image rm], options: -f|--force|-a|--all}
    examples: {match: [podman rmi -f app, podman image rm --all], pass: [podman rmi app]}
