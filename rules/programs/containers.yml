# Docker and its like, and kubectl: their options, and the commands that they run in a container.
anchors:
  - &exec
    name: exec
    options_until: 1
    options: [-e --env=, --env-file=, -u --user=, -w --workdir=, --index=, --detach-keys=, -d --detach,
              -i --interactive, -t --tty, -T --no-TTY --no-tty, --privileged]
    runs: [{command: "operands[1:]", place: container, directory: -w, environment: -e}]
  - &run
    name: run
    options_until: 1
    options: [-e --env=, --env-file=, -u --user=, -w --workdir=, -v --volume=, --mount=, --volumes-from=, --tmpfs=,
              -p --publish=, --expose=, --name=, --network --net=, --network-alias=, --entrypoint=, -l --label=,
              -h --hostname=, --add-host=, --dns=, --platform=, --pull=, --restart=, -m --memory=, --cpus=, --gpus=,
              --shm-size=, --ulimit=, --cap-add=, --cap-drop=, --device=, --security-opt=, --group-add=, --ipc=, --pid=,
              --userns=, --link=, --log-driver=, --log-opt=, --runtime=, --health-cmd=, --cidfile=, --pod=,
              -a --attach=, --annotation=, --cgroup-parent=, --cgroupns=, -c --cpu-shares=, --cpu-period=, --cpu-quota=,
              --cpuset-cpus=, --detach-keys=, --dns-option=, --dns-search=, --domainname=, --env-from-file=,
              --health-interval=, --health-retries=, --health-start-period=, --health-timeout=, --ip=, --ip6=,
              --label-file=, --mac-address=, --memory-reservation=, --memory-swap=, --oom-score-adj=, --pids-limit=,
              --stop-signal=, --stop-timeout=, --storage-opt=, --sysctl=, --uts=, --volume-driver=, --rm, -d --detach,
              -i --interactive, -t --tty, -T --no-TTY --no-tty, --privileged, --init, --read-only, --no-deps,
              -P --publish-all, --service-ports, --build, -q --quiet]
    runs:
      # These images, and Compose services of these names, have the program as their entry point.
      - command: operands
        extract: "([^/:@]+)(?:[:@][^/]*)?$"
        when:
          without: --entrypoint
          first_operand: "re:(^|/)(aws-cli|aws|kubectl|helm|terraform|opentofu|tofu|pulumi|rclone|restic|mc|s5cmd|\
            git|curl|flyway|liquibase|migrate|dbmate|deck|doctl|flyctl|artisan)([:@][^/]*)?$"
          not: {subcommand: "* sh|bash|/*|aws|kubectl|helm|terraform|tofu|pulumi|rclone|restic|git|curl"}
        place: container
        directory: -w
        environment: -e
      - {command: "--entrypoint operands[1:]", place: container, directory: -w, environment: -e}
  - &compose-options [-f --file=, -p --project-name=, --profile=, --env-file=, --project-directory=, --ansi=,
                      --progress=, --parallel=, --dry-run]
  - &compose-subcommands
    - *exec
    - *run
    - {name: down, options: [-v --volumes --volume, --rmi=, -t --timeout=, --remove-orphans], dry_run: -h}
    - {name: rm, options: [-f --force, -s --stop, -v --volumes]}
    - {name: logs, options: [-f --follow]}
programs:
  - name: [docker, podman, nerdctl]
    aliases: finch
    distinctive: true
    global_options: true
    options: [-H --host=, -c --context --connection=, --config=, -l --log-level=, --tlscacert=, --tlscert=, --tlskey=,
              --url=, -n --namespace=, -D --debug]
    dry_run: [{subcommand: volume|system|image|network|rm|rmi, options: -h}]
    subcommands:
      - *exec
      - *run
      - {name: [stop, kill], options: [-t --time --timeout=, -s --signal=]}
      - {name: unshare, options_until: 1, runs: [{command: operands}]}
      - {name: container, subcommands: [*exec, *run]}
      - {name: compose, options: *compose-options, dry_run: --dry-run, subcommands: *compose-subcommands}
  - name: [docker-compose, podman-compose]
    distinctive: true
    options: *compose-options
    dry_run: --dry-run
    subcommands: *compose-subcommands
  - name: kubectl
    aliases: [oc, k, kubecolor, microk8s.kubectl]
    distinctive: true
    options: [-n --namespace=, --context=, --cluster=, --kubeconfig=, --user=, --as=, --as-group=, -s --server=,
              --token=, --request-timeout=, -v --v=, -o --output=, -l --selector=, --field-selector=, -f --filename=,
              -k --kustomize=, -c --container=, --grace-period=, --timeout=, --replicas=, "--dry-run=?",
              --as-uid=, --cache-dir=, --certificate-authority=, --client-certificate=, --client-key=, --username=,
              --password=, --tls-server-name=, --pod-running-timeout=, --ignore-not-found, --now, --wait,
              --raw=, "--cascade=?", -A --all-namespaces, --all, --force, -R --recursive, -i --stdin, -t --tty,
              -h]
    dry_run: ["--dry-run=!none|false", -h]
    subcommands:
      - {name: [exec, rsh], runs: [{command: "rest|operands[1:]", place: container}]}
      - {name: get, prints: [{kind: listing, of: "operands[0]", when: {options: -o=name, max_operands: 1}}]}
      - {name: [run, debug], options: [--image=], runs: [{command: rest, place: container}]}
  - name: [microk8s, k3s, k0s]
    options_until: 1
    runs: [{command: operands, when: {subcommand: kubectl|helm|helm3}}]
  - name: [ddev, lando]
    options_until: 1
    dry_run: -h
    runs:
      - command: operands
        when: {first_operand: artisan|console|drush|wp|php|python|rails|npx|pnpm|yarn|mysql|mariadb|psql|redis-cli}
        place: container
    subcommands:
      - name: [exec, .]
        options_until: 1
        options: [-s --service=, -d --dir=]
        runs: [{code: rest|operands, join: true, place: container}]
      - {name: ssh, options: [-c --command=, -s --service=], runs: [{code: -c, place: container}]}
      - name: [stop, delete, destroy]
  - name: sail
    options_until: 1
    runs:
      - {command: "=docker-compose operands", when: {subcommand: down|rm|exec|run}}
      - {command: "=artisan operands[1:]", when: {subcommand: art|a}, place: container}
      - {command: operands, place: container}
