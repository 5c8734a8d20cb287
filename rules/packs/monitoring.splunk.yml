pack: monitoring.splunk
title: Splunk
rules:
  - name: splunk-remove-index
    severity: critical
    reason: This deletes the index with every event in it.
    alternative: splunk disable index NAME
    match: {program: splunk, subcommand: remove index}
    examples: {match: [/opt/splunk/bin/splunk remove index web], pass: [splunk disable index NAME]}
  - name: splunk-clean-eventdata
    severity: critical
    reason: This erases an index's events, and without -index those of all indexes.
    alternative: splunk list index
    match: {program: splunk, subcommand: clean eventdata|all|userdata|kvstore}
    examples: {match: [splunk clean eventdata -index web -f], pass: [splunk list index]}
  - name: splunk-delete-user-role
    severity: high
    reason: Those who held this account or role lose access, and their scheduled searches stop.
    alternative: splunk list user
    match: {program: splunk, subcommand: remove|delete user|role}
    examples: {match: [splunk remove user ana, splunk delete role analyst], pass: [splunk list user]}
  - name: splunk-api-delete
    severity: high
    reason: This deletes an index, input, saved search or user of Splunk.
    alternative: curl URL
    advice: A GET of the same URL gives a copy to keep.
    match: {request: {method: DELETE, host: "*:8089|*splunk*", path: [/services/*|/servicesNS/*, "!*/search/jobs/*"]}}
    examples:
      match: [curl -k -X DELETE https://splunk.shop.example:8089/services/data/indexes/web]
      pass: [curl -k https://splunk.shop.example:8089/services/data/indexes/web]
