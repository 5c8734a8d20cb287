pack: loadbalancer.traefik
title: Traefik
rules:
  - name: traefik-config-delete
    severity: high
    local: true
    reason: Traefik drops the routes in this file at once, and acme.json holds its certificates.
    alternative: cp -a /etc/traefik /etc/traefik.bak
    match: {effect: {kind: delete, path: [/etc/traefik|/etc/traefik/*|*/traefik/acme.json, "!*.bak|*.old|*.orig|*~"]}}
    examples: {match: [sudo rm /etc/traefik/traefik.yml, rm /srv/traefik/acme.json], pass: [rm docs/traefik.md]}
  - name: traefik-docker-stop
    severity: medium
    fallback: true
    reason: Every site behind this Traefik is unreachable until it runs again.
    alternative: docker restart traefik
    match: {program: [docker, podman], subcommand: [stop|kill|rm, container stop|kill|rm], operand: "*traefik*"}
    examples: {match: [docker stop traefik, docker rm traefik], pass: [docker stop web, docker logs traefik]}
  - name: traefik-compose-down
    severity: medium
    fallback: true
    reason: Every site behind this Traefik is unreachable until it runs again.
    alternative: docker compose restart traefik
    match:
      - {program: [docker, podman], subcommand: compose down|stop, argument: "*traefik*"}
      - {program: [docker-compose, podman-compose], subcommand: down|stop, argument: "*traefik*"}
    examples:
      match: [docker compose -f traefik.yml down, docker-compose stop traefik]
      pass: [docker compose down, docker compose up -d traefik]
  - name: traefik-api-delete
    severity: high
    reason: Requests that this router, service or middleware handled start to fail.
    alternative: curl http://localhost:8080/api/rawdata
    match:
      - request:
          method: DELETE
          path: /api/http/routers/*|/api/http/services/*|/api/http/middlewares/*|/api/tcp/*|/api/udp/*
      - {request: {method: DELETE, host: traefik*|$traefik*, path: /api/*}}
    examples:
      match: [curl -X DELETE localhost:8080/api/http/routers/shop@file]
      pass: [curl localhost:8080/api/http/routers/shop@file]
