pack: dns.generic
title: Dynamic DNS updates and zone transfers
programs:
  - name: nsupdate
    options: [-k=, -y=, -p=, -t=, -u=, -r=, -L=, -l, -v, -d, -g]
rules:
  - name: dns-nsupdate-delete
    severity: high
    reason: This deletes records from a live zone, and without a type all records of the name.
    alternative: dig NAME ANY
    advice: Note the records first.
    match: {program: nsupdate, input: 're:(?im)^\s*(?:update\s+)?del(?:ete)?\s'}
    examples:
      match: [printf 'update delete www.shop.example A\nsend\n' | nsupdate -k update.key,
              nsupdate <<< 'del old.shop.example']
      pass: [echo 'update add delete.shop.example 60 A 192.0.2.1' | nsupdate]
  - name: dns-nsupdate-local
    severity: medium
    fallback: true
    reason: This changes the zones of the name server on this machine.
    alternative: dig @localhost NAME ANY
    advice: Note the records first.
    match: {program: nsupdate, options: -l}
    examples: {match: [nsupdate -l changes.txt], pass: [nsupdate -V]}
  - name: dns-dig-zone-transfer
    severity: medium
    reason: A zone transfer copies every record of the zone, which its owner may take for an attack.
    alternative: dig NAME TYPE
    match: {program: dig, argument: "[Aa][Xx][Ff][Rr]|[Ii][Xx][Ff][Rr]|[Ii][Xx][Ff][Rr]=*"}
    examples: {match: [dig @ns1.shop.example shop.example AXFR, dig -t axfr shop.example], pass: [dig shop.example MX]}
