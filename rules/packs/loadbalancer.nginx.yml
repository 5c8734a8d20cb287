pack: loadbalancer.nginx
title: nginx
programs:
  - name: nginx
    aliases: openresty
    options: [-s=, -c=, -p=, -g=, -e=, -t, -T, -q]
    dry_run: -t|-T
rules:
  - name: nginx-stop
    severity: medium
    reason: nginx exits at once, cutting open connections, and its sites are down until it starts.
    alternative: nginx -s reload
    match: {program: nginx, options: -s=stop}
    examples: {match: [sudo nginx -s stop], pass: [nginx -s reload]}
  - name: nginx-quit
    severity: medium
    reason: nginx exits after its open requests, and its sites are down until it starts.
    alternative: nginx -s reload
    match: {program: nginx, options: -s=quit}
    examples: {match: [nginx -c /etc/nginx/nginx.conf -s quit], pass: [nginx -s reload]}
  - name: nginx-config-delete
    severity: high
    local: true
    reason: Without this configuration nginx drops the site, or fails, at its next reload.
    alternative: cp -a /etc/nginx /etc/nginx.bak
    advice: To turn a site off, remove only its link in sites-enabled.
    match:
      effect:
        kind: delete
        path: [/etc/nginx|/etc/nginx/*, "!*/sites-enabled/*|*/default|*/default.conf|*.bak|*.old|*.orig|*~"]
    examples:
      match: [sudo rm /etc/nginx/nginx.conf, rm -f /etc/nginx/conf.d/shop.conf]
      pass: [sudo rm /etc/nginx/sites-enabled/default, rm nginx.conf]
