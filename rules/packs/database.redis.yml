pack: database.redis
title: Redis and Valkey
rules:
  - name: flushall
    severity: critical
    reason: FLUSHALL deletes every key of every database on the server.
    alternative: redis-cli --scan --pattern 'PREFIX:*'
    advice: Then delete the keys that you mean, by name.
    match:
      - statement: {dialect: redis, text: FLUSHALL*}
      - {program: redis-cli, options: --cluster, operand: flushall|FLUSHALL}
      - {program: redis-cli, subcommand: eval|EVAL, first_operand: "*call(?flushall*|*call(?FLUSHALL*"}
      - {program: &sockets [nc, ncat, netcat, socat, telnet], input: flushall*|FLUSHALL*}
      - {language: python, call: "*.flushall"}
      - {language: javascript, call: "*.flushall"}
    examples:
      match: [redis-cli -h cache1 -a secret flushall, echo FLUSHALL | valkey-cli,
              "redis-cli --cluster call cache1:6379 flushall", "python3 -c 'import redis; redis.Redis().flushall()'"]
      pass: [redis-cli get flushall]
  - name: flushdb
    severity: critical
    reason: FLUSHDB deletes every key of the database, with any sessions and queued jobs.
    alternative: redis-cli --scan --pattern 'PREFIX:*'
    advice: Then delete the keys that you mean, by name.
    match:
      - statement: {dialect: redis, text: FLUSHDB*}
      - {program: redis-cli, subcommand: eval|EVAL, first_operand: "*call(?flushdb*|*call(?FLUSHDB*"}
      - {program: *sockets, input: flushdb*|FLUSHDB*}
      - {language: python, call: "*.flushdb"}
      - {language: javascript, call: ["*.flushdb", "*.flushDb"]}
    examples: {match: [redis-cli -n 2 FLUSHDB ASYNC], pass: [redis-cli dbsize]}
  - name: bulk-delete
    severity: high
    reason: This deletes every key that the pattern matches, without showing them.
    alternative: redis-cli --scan --pattern 'PREFIX:*'
    match:
      - {program: redis-cli, subcommand: del|DEL|unlink|UNLINK, via: xargs}
      # What --scan and KEYS print is described as `keys/` and an unknown name.
      - {program: redis-cli, subcommand: del|DEL|unlink|UNLINK, operand: "keys/[![:print:]]*"}
      - program: redis-cli
        subcommand: eval|EVAL
        first_operand: "re:(?is)['\"](del|unlink)['\"].*['\"]keys['\"]|['\"]keys['\"].*['\"](del|unlink)['\"]"
    examples:
      match:
        - redis-cli keys '*' | xargs redis-cli del
        - redis-cli del $(redis-cli --scan --pattern 'cart*')
        - for k in $(redis-cli keys 'cart*'); do redis-cli del "$k"; done
        - redis-cli eval "return redis.call('del', unpack(redis.call('keys', '*')))" 0
      pass: [redis-cli del cart, "redis-cli eval \"return redis.call('del', KEYS[1])\" 1 cart"]
  - name: debug-crash
    severity: high
    reason: This crashes the server, which loses what it has not saved.
    alternative: redis-cli INFO
    match: {statement: {dialect: redis, text: DEBUG SEGFAULT*|DEBUG CRASH*|DEBUG PANIC*|DEBUG OOM*}}
    examples: {match: [redis-cli debug segfault], pass: [redis-cli debug object cart]}
  - name: debug-sleep
    severity: medium
    reason: The server answers no client while it sleeps.
    alternative: redis-cli --latency
    match: {statement: {dialect: redis, text: DEBUG SLEEP*}}
    examples: {match: [redis-cli debug sleep 30], pass: [redis-cli ping]}
  - name: shutdown
    severity: medium
    reason: This stops the server, and keys survive only if it is set up to save them.
    alternative: redis-cli BGSAVE
    match: {statement: {dialect: redis, text: [SHUTDOWN*, "!* NOSAVE*"]}}
    examples: {match: [redis-cli shutdown], pass: [redis-cli get shutdown]}
  - name: shutdown-nosave
    severity: high
    reason: This stops the server and discards every write since its last save.
    alternative: redis-cli SHUTDOWN SAVE
    match: {statement: {dialect: redis, text: SHUTDOWN* NOSAVE*}}
    examples: {match: [redis-cli shutdown nosave], pass: [redis-cli shutdown save]}
  - name: config-dangerous
    severity: high
    reason: This changes where the server saves its data, or replaces the data with another server's.
    alternative: redis-cli CONFIG GET dir
    match:
      statement:
        dialect: redis
        text: [CONFIG SET DIR *|CONFIG SET DBFILENAME *, CONFIG SET SLAVEOF *|CONFIG SET REPLICAOF *,
               REPLICAOF *|SLAVEOF *|CLUSTER RESET*, "!* NO ONE"]
    examples: {match: [redis-cli config set dir /srv], pass: [redis-cli config set maxmemory 1gb]}
