pack: loadbalancer.haproxy
title: HAProxy
programs:
  - name: haproxy
    syntax: words
    options: [-f=, -p=, -x=, -S=, -sf, -st, -c, -D, -W]
    dry_run: -c
rules:
  - name: haproxy-soft-stop
    severity: medium
    reason: The running HAProxy stops listening, and only the new process can take its traffic.
    alternative: haproxy -c -f /etc/haproxy/haproxy.cfg
    advice: Check the configuration first.
    match: {program: haproxy, options: -sf}
    examples: {match: [haproxy -f haproxy.cfg -sf 4711], pass: [haproxy -c -f /etc/haproxy/haproxy.cfg]}
  - name: haproxy-hard-stop
    severity: high
    reason: This ends the running HAProxy at once, cutting every open connection.
    alternative: systemctl reload haproxy
    match: {program: haproxy, options: -st}
    examples: {match: [haproxy -f haproxy.cfg -st 4711], pass: [systemctl reload haproxy]}
  - name: haproxy-socat-disable
    severity: medium
    reason: The server or frontend takes no traffic until it is enabled again.
    alternative: echo 'show stat' | socat stdio /run/haproxy/admin.sock
    advice: Check that others can take the load.
    match: {program: [socat, nc, ncat], input: "*disable server *|*disable frontend *|*set server * state maint*"}
    examples:
      match: [echo 'disable server web/app1' | socat stdio /run/haproxy/admin.sock,
              echo 'disable frontend www' | nc -U /run/haproxy/admin.sock]
      pass: [echo 'show stat' | socat stdio /run/haproxy/admin.sock]
  - name: haproxy-socat-shutdown-sessions
    severity: high
    reason: This cuts the server's open connections in the middle of their requests.
    alternative: echo 'set server BACKEND/SERVER state drain' | socat stdio /run/haproxy/admin.sock
    match: {program: [socat, nc, ncat], input: "*shutdown sessions*|*shutdown session *"}
    examples:
      match: [echo 'shutdown sessions server web/app1' | socat stdio /run/haproxy/admin.sock]
      pass: [echo 'set server BACKEND/SERVER state drain' | socat stdio /run/haproxy/admin.sock]
  - name: haproxy-socat-shutdown-frontend
    severity: high
    reason: A frontend that is shut down cannot be enabled again without a reload.
    alternative: echo 'show stat' | socat stdio /run/haproxy/admin.sock
    advice: disable frontend can be undone.
    match: {program: [socat, nc, ncat], input: "*shutdown frontend *"}
    examples:
      match: [socat stdio /run/haproxy/admin.sock <<< 'shutdown frontend www']
      pass: [echo 'show stat' | socat stdio /run/haproxy/admin.sock]
  - name: haproxy-config-delete
    severity: high
    local: true
    reason: Without its configuration HAProxy fails at its next reload or start.
    alternative: cp -a /etc/haproxy /etc/haproxy.bak
    match:
      effect: {kind: delete, path: [/etc/haproxy|/etc/haproxy/*|/usr/local/etc/haproxy*, "!*.bak|*.old|*.orig|*~"]}
    examples: {match: [sudo rm /etc/haproxy/haproxy.cfg], pass: [rm haproxy.cfg, sudo rm /etc/haproxy/haproxy.cfg.bak]}
