# HTTP clients. Rules see the same request whichever of them makes it.
programs:
  - name: curl
    distinctive: true
    options: [-X --request=, -H --header=, -d --data --data-raw --data-binary --data-ascii --data-urlencode --json=,
              -F --form --form-string=, -T --upload-file=, -o --output=, -O --remote-name, -u --user=, --url=,
              -A --user-agent=, -e --referer=, -b --cookie=, -c --cookie-jar=, -x --proxy=, -m --max-time=,
              --connect-timeout=, --retry=, --retry-delay=, -w --write-out=, -K --config=, -D --dump-header=,
              -E --cert=, --key=, --cacert=, --resolve=, --proto=, --unix-socket=, --oauth2-bearer=, --aws-sigv4=,
              -r --range=, -C --continue-at=, --output-dir=, -G --get, -I --head, -s --silent, -S --show-error,
              -f --fail, -L --location, -k --insecure, -v --verbose, -i --include]
    requests:
      - {when: {options: -G|-I, without: -X}, method: =GET, url: operands --url}
      - {when: {options: -T, without: -X}, method: =PUT, url: operands --url}
      - {method: -X, url: operands --url, body: -d -F}
    changes:
      - {overwrite: -o, content: download}
      - {when: {options: -O}, copy: operands --url, into: --output-dir|=., content: download}
    prints: [{kind: download, when: {any: [{without: -o|-O}, {options: "-o=-|/dev/stdout"}]}}]
  - name: wget
    options: [--method=, --post-data --body-data=, --post-file --body-file=, -O --output-document=, -o --output-file=,
              -P --directory-prefix=, --header=, --user --http-user=, --password --http-password=, -U --user-agent=,
              -T --timeout=, -t --tries=, -i --input-file=, -q --quiet, --spider]
    requests: [{method: --method, url: operands, body: --post-data --post-file}]
    changes:
      - {overwrite: -O, content: download}
      - {when: {without: -O|--spider}, copy: operands, into: -P|=., content: download}
    prints: [{kind: download, when: {options: "-O=-|/dev/stdout"}}]
  - name: http
    aliases: [https, xh, xhs, httpie]
    options: [-a --auth=, -A --auth-type=, -o --output=, -p --print=, --session=, --verify=, --cert=, --timeout=,
              --proxy=, --raw=, --pretty=, --offline]
    dry_run: --offline
    requests:
      - when: {first_operand: "re:^(?i:get|post|put|patch|delete|head|options)$", min_operands: 2}
        method: operands[0]
        url: operands[1]
        body: "--raw operands[2:]|stdin"
      - {when: {operand: ["*=*", "!*://*|*==*"]}, url: "operands[0]", body: "operands[1:]"}
      - {url: "operands[0]", body: --raw|stdin}
    changes: [{overwrite: -o, content: download}]
    prints: download
