pack: platform.render
title: Render
rules:
  - name: delete
    severity: critical
    reason: This deletes a service, database or disk with its data and backups.
    alternative: render services --output text
    match:
      - {program: render, subcommand: services|service|postgres|pg|keyvalue|kv delete}
      - request:
          method: DELETE
          host: api.render.com
          path: [/v1/services/*|/v1/postgres/*|/v1/disks/*|/v1/key-value/*|/v1/redis/*|/v1/projects/*, "!/v1/*/*/?*"]
    examples:
      match: [curl -X DELETE https://api.render.com/v1/postgres/dpg-1, render services delete srv-1]
      pass: [curl https://api.render.com/v1/postgres/dpg-1]
  - name: api-delete
    severity: high
    fallback: true
    reason: The service loses this variable, domain or file, and Render keeps no copy.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: {request: {method: DELETE, host: api.render.com}}
    examples:
      match: [curl -X DELETE https://api.render.com/v1/services/srv-1/env-vars/API_KEY]
      pass: [curl https://api.render.com/v1/services/srv-1/env-vars/API_KEY]
