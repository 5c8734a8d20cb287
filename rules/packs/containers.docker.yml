pack: containers.docker
title: Docker containers, images, volumes and swarms
local: true
anchors:
  - &docker [docker, nerdctl]
rules:
  - name: volume-rm
    severity: critical
    reason: A volume holds the data that outlives containers, such as a database's files.
    alternative: docker volume inspect VOLUME
    advice: To start afresh, mount a volume with a new name and keep the old one.
    match: {program: *docker, subcommand: volume rm|remove}
    examples:
      match: [docker volume rm shop_pgdata, docker --context live volume remove -f data,
              docker volume ls -q | xargs docker volume rm]
      pass: [docker volume ls, docker volume create rm, docker volume rm -h, docker help volume rm]
  - name: volume-prune
    severity: critical
    reason: This deletes the volumes of every project on the machine that has no container at the moment.
    alternative: docker volume ls --filter dangling=true
    match: {program: *docker, subcommand: volume prune}
    examples: {match: [docker volume prune -f, docker volume prune --all], pass: [docker volume ls -f dangling=true]}
  - name: system-prune-volumes
    severity: critical
    reason: With --volumes the prune also deletes the data of every project that is not running.
    alternative: docker builder prune
    advice: docker system df -v shows what takes the space.
    match: {program: *docker, subcommand: system prune, options: --volumes}
    examples:
      match: [docker system prune --volumes -fa]
      pass: [docker system prune -f, docker system prune --volumes=false]
  - name: system-prune-all
    severity: high
    reason: This deletes every project's stopped containers and unused images, even those that no registry has.
    alternative: docker builder prune
    advice: docker system df -v shows what takes the space.
    match: {program: *docker, subcommand: system prune, options: -a|--all, without: --volumes}
    examples: {match: [docker system prune -af, docker system prune --all], pass: [docker system prune -f]}
  - name: system-prune
    severity: medium
    reason: This deletes every project's stopped containers, unused networks and build cache.
    alternative: docker system df
    match: {program: *docker, subcommand: system prune, without: -a|--all|--volumes}
    examples: {match: [docker system prune, docker system prune -f], pass: [docker system df -v]}
  - name: container-prune
    severity: medium
    reason: This deletes every stopped container, with the files that were written inside it.
    alternative: docker ps --all --filter status=exited
    match: {program: *docker, subcommand: container prune}
    examples: {match: [docker container prune -f], pass: [docker container ls -a]}
  - name: image-prune
    severity: medium
    reason: Pruned images must be pulled or built again.
    alternative: docker images --filter dangling=true
    match: {program: *docker, subcommand: image prune}
    examples: {match: [docker image prune, docker image prune -af], pass: [docker image ls]}
  - name: network-prune
    severity: medium
    reason: Stopped containers cannot start again once their network is gone.
    alternative: docker network ls
    match: {program: *docker, subcommand: network prune}
    examples: {match: [docker network prune -f], pass: [docker network inspect bridge]}
  - name: rm-force
    severity: medium
    reason: This kills the container or takes its unnamed volumes, and deletes the files written inside it.
    alternative: docker stop CONTAINER
    match: {program: *docker, subcommand: [rm, container rm|remove], options: -f|--force|-v|--volumes}
    examples:
      match: [docker rm -f web, docker container rm --force web, docker rm -v db]
      pass: [docker rm web, docker run --rm -v data:/data alpine ls]
  - name: rmi-force
    severity: medium
    reason: This removes the image although containers or other tags still use it.
    alternative: docker rmi IMAGE
    match: {program: *docker, subcommand: [rmi, image rm|remove], options: -f|--force}
    examples: {match: [docker rmi -f app, docker image rm --force app], pass: [docker rmi app]}
  - name: stop-all
    severity: medium
    reason: A list from docker ps can hold other projects' containers too.
    alternative: docker compose stop
    match:
      program: *docker
      subcommand: [stop|kill, container stop|kill]
      any: [{via: xargs}, {operand: "![[:alnum:]]*"}]
    examples:
      match: ["docker stop $(docker ps -q)", docker ps -q | xargs docker kill]
      pass: [docker stop web, docker stop -t 5 web db]
  - name: swarm-remove
    severity: high
    local: false
    reason: This takes a service, stack, secret or node out of the swarm, which keeps no copy of its definition.
    alternative: docker service ls
    match:
      - {program: docker, subcommand: [stack rm|remove|down, service|secret|config|node rm|remove]}
      - {program: docker, subcommand: swarm leave, options: -f|--force}
    examples:
      match: [docker stack rm shop, docker secret rm db-password, docker swarm leave --force]
      pass: [docker stack ps shop, docker swarm leave]
