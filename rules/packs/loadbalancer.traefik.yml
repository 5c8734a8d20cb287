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
