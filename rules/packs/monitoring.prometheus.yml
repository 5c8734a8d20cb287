pack: monitoring.prometheus
title: Prometheus and Grafana
anchors:
  - &grafana "*grafana*|*:3000"
rules:
  - name: prometheus-rules-file-delete
    severity: high
    local: true
    reason: The alerts in this file silently stop firing at the next reload.
    alternative: cp -a /etc/prometheus /etc/prometheus.bak
    match:
      effect: {kind: delete, path: [/etc/prometheus|/etc/prometheus/*|/etc/alertmanager*, "!*.bak|*.old|*.orig|*~"]}
    examples: {match: [sudo rm /etc/prometheus/rules/disk.yml], pass: [rm rules/disk.yml]}
  - name: prometheus-tsdb-delete-series
    severity: high
    reason: This deletes every sample of the matching series.
    alternative: curl -g 'http://localhost:9090/api/v1/series?match[]=SELECTOR'
    match: {request: {method: [POST, PUT], path: "*/api/v1/admin/tsdb/delete_series"}}
    examples:
      match: ["curl -X POST -g 'localhost:9090/api/v1/admin/tsdb/delete_series?match[]=up'"]
      pass: ["curl -g 'http://localhost:9090/api/v1/series?match[]=SELECTOR'"]
  - name: grafana-cli-plugins-uninstall
    severity: medium
    reason: Panels and data sources that use the plugin break until it is installed again.
    alternative: grafana-cli plugins ls
    match: {program: [grafana-cli, grafana], subcommand: "** plugins uninstall|remove"}
    examples:
      match: [grafana-cli plugins uninstall grafana-clock-panel, grafana cli plugins remove grafana-clock-panel]
      pass: [grafana-cli plugins ls]
  - name: grafana-api-delete-dashboard
    severity: high
    reason: This deletes the dashboard with its versions, or a folder with all its dashboards and alerts.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match:
      - {request: {method: DELETE, path: "*/api/dashboards/uid/*|*/api/dashboards/db/*"}}
      - request:
          method: DELETE
          host: "*grafana*"
          path: ["*/api/dashboards/?*|*/api/folders/*", "!*/api/dashboards/uid/*"]
    examples:
      match: [curl -X DELETE localhost:3000/api/dashboards/uid/abc, curl -X DELETE "$GRAFANA_URL/api/folders/abc"]
      pass: [curl -X DELETE localhost:3000/api/folders/1]
  - name: grafana-api-delete-datasource
    severity: high
    reason: Every panel and alert that queries this data source breaks, and its credentials are gone.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: {request: {method: DELETE, host: *grafana, path: "*/api/datasources/*"}}
    examples:
      match: [curl -X DELETE https://grafana.shop.example/api/datasources/uid/abc]
      pass: [curl https://grafana.shop.example/api/datasources/uid/abc]
  - name: grafana-api-delete-alert-notification
    severity: high
    reason: Alerts that used this rule or contact point reach nobody.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match:
      request:
        method: DELETE
        host: *grafana
        path: "*/api/alert-notifications/*|*/api/v1/provisioning/*|*/api/ruler/*"
    examples:
      match: [curl -X DELETE localhost:3000/api/alert-notifications/1]
      pass: [curl localhost:3000/api/alert-notifications/1]
