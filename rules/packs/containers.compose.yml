pack: containers.compose
title: Compose projects
local: true
anchors:
  - &engines [docker, podman, nerdctl]
  - &standalone [docker-compose, podman-compose]
rules:
  - name: down-volumes
    severity: critical
    reason: This also deletes the project's volumes, and with them its databases.
    alternative: [docker compose down, docker-compose down, podman compose down, podman-compose down]
    advice: Without -v the containers go and the data stays.
    match:
      - {program: *engines, subcommand: compose down, options: --volumes}
      - {program: *standalone, subcommand: down, options: --volumes}
    examples:
      match: [docker compose down -v, docker-compose -f dev.yml -p shop down --remove-orphans --volumes,
              podman compose down -vt 0, vendor/bin/sail down -v]
      pass: [docker compose down, docker compose --dry-run down -v, docker compose run -v data:/data app down]
  - name: down-rmi-all
    severity: medium
    reason: The project's images must be pulled or built again.
    alternative: [docker compose down, docker-compose down, podman compose down, podman-compose down]
    match:
      - {program: *engines, subcommand: compose down, options: --rmi=all, without: --volumes}
      - {program: *standalone, subcommand: down, options: --rmi=all, without: --volumes}
    examples:
      match: [docker compose down --rmi all, docker-compose down --rmi=all]
      pass: [docker compose down --rmi local]
  - name: rm-volumes
    severity: high
    reason: This also deletes the unnamed volumes, where a database image keeps its files by default.
    alternative: docker compose rm SERVICE
    match:
      - {program: *engines, subcommand: compose rm, options: --volumes}
      - {program: *standalone, subcommand: rm, options: --volumes}
    examples: {match: [docker compose rm -fsv db, docker-compose rm -v], pass: [docker compose rm -f db]}
  - name: rm-force
    severity: medium
    reason: This deletes the stopped containers without asking, with the files that were written inside them.
    alternative: docker compose stop
    match:
      - {program: *engines, subcommand: compose rm, options: --force, without: --volumes}
      - {program: *standalone, subcommand: rm, options: --force, without: --volumes}
    examples: {match: [docker compose rm -f, docker-compose rm --force web], pass: [docker compose -f dev.yml rm web]}
