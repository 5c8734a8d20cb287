# Programs that run a command or a package's script in a project's own environment.
anchors:
  - &package-scripts
    - {package_script: "operands[0]", arguments: "operands[1:]"}
    - {command: operands}
programs:
  - name: npx
    aliases: [bunx, pnpx]
    distinctive: true
    options_until: 1
    options: [-p --package=, -c --call=, -w --workspace=, --prefix=, --cache=, --registry=, -y --yes, --no, -q --quiet,
              --no-install, --bun]
    runs: [{code: -c}, {command: operands}]
  - name: npm
    distinctive: true
    options: [-g --global, --location=, -C --prefix=, -w --workspace=, --registry=, --tag=, --access=, --otp=,
              --loglevel=, --userconfig=, --cache=, --dry-run, -f --force, -s --silent, -y --yes]
    directory: --prefix
    dry_run: [{options: --dry-run, not: {after_dashes: true}}, {subcommand: publish, env: npm_config_dry_run=true}]
    subcommands:
      - name: [run, run-script, rum, urn]
        runs: [{package_script: "operands[0]", arguments: "operands[1:]"}]
      - name: [test, t, tst]
        runs: [{package_script: =test, arguments: operands}]
      - name: start
        runs: [{package_script: =start, arguments: operands}]
      - name: stop
        runs: [{package_script: =stop, arguments: operands}]
      - name: [exec, x]
        options: [-p --package=, -c --call=]
        runs: [{code: -c}, {command: operands}]
  - name: pnpm
    options_until: 1
    options: [-g --global, -C --dir=, -F --filter=, -w --workspace-root, -r --recursive, --reporter=, --dry-run,
              -s --silent, --parallel, --stream]
    directory: -C
    dry_run: --dry-run
    runs: *package-scripts
    subcommands:
      - name: [run, run-script]
        options_until: 1
        runs: [{package_script: "operands[0]", arguments: "operands[1:]"}]
      - name: [exec, dlx]
        options_until: 1
        options: [-c --shell-mode, --package=]
        runs: [{code: operands, when: {options: -c}, join: true}, {command: operands}]
      - name: [add, install, i, remove, rm, uninstall, un, uni, update, up, publish, unpublish, link, unlink, list, ls,
               prune, store, why, outdated, audit, init, create, config, env, pack, deprecate, dist-tag, help]
  - name: yarn
    aliases: yarnpkg
    options_until: 1
    options: [--cwd=, -s --silent, --dry-run]
    directory: --cwd
    dry_run: --dry-run
    runs: *package-scripts
    subcommands:
      - {name: run, options_until: 1, runs: *package-scripts}
      - {name: [exec, dlx], options_until: 1, options: [-p --package=], runs: [{command: operands}]}
      - {name: workspace, options_until: 2, runs: [{command: "=yarn operands[1:]"}]}
      - name: [add, install, remove, global, upgrade, up, publish, unpublish, npm, link, unlink, list, cache, why, init,
               create, config, pack, info, help]
  - name: bun
    options_until: 1
    options: [-e --eval=, -p --print=, --cwd=, -F --filter=, -r --preload=, --env-file=, -c --config=, -g --global,
              --dry-run, --bun, --watch, --hot, --silent]
    directory: --cwd
    dry_run: --dry-run
    runs: &bun-runs
      - {code: -e -p, language: javascript, arguments: operands}
      - {package_script: "operands[0]", arguments: "operands[1:]"}
      - script: operands[0]
        when: {operand: "-|*.[jt]s|*.[cm][jt]s|*.[jt]sx"}
        language: javascript
        arguments: operands[1:]
      - {command: operands}
    subcommands:
      - {name: run, options_until: 1, runs: *bun-runs}
      - {name: x, options_until: 1, options: [--package=], runs: [{command: operands}]}
      - {name: exec, runs: [{code: "operands[0]"}]}
      - name: [add, a, install, i, remove, rm, uninstall, update, publish, link, unlink, pm, init, create, build, test,
               upgrade, outdated, help]
  - name: uv
    options: [--directory=, --project=, -p --python=, --cache-dir=, --config-file=, --dry-run]
    directory: --directory
    dry_run: --dry-run
    subcommands:
      - name: run
        options_until: 1
        options: &uv-run-options [-w --with=, --with-editable=, --with-requirements=, --from=, --extra=, --group=,
                                  --only-group=, --package=, --env-file=, --index=, -m --module, -s --script,
                                  -p --python=]
        runs:
          - script: operands[0]
            when: {first_operand: "-|*.py"}
            language: python
            arguments: operands[1:]
          - {command: operands}
      - name: tool
        subcommands: [{name: run, options_until: 1, options: *uv-run-options, runs: [{command: operands}]}]
  - name: uvx
    options_until: 1
    options: *uv-run-options
    runs: [{command: operands}]
  - name: [poetry, pipenv, pdm, hatch, rye, pixi, pipx]
    options: [-C --directory=, -P --project=, --dry-run]
    dry_run: --dry-run
    subcommands:
      - {name: run, options_until: 1, options: [--spec=, -e --environment=], runs: [{command: operands}]}
  - name: [conda, mamba, micromamba]
    options: [-n --name=, -p --prefix=, --dry-run]
    dry_run: --dry-run
    subcommands:
      - {name: run, options_until: 1, options: [--cwd=], runs: [{command: operands}]}
  - name: [bundle, composer, rbenv, pyenv, nodenv, asdf, cabal, stack, opam, fnm]
    subcommands:
      - {name: exec, options_until: 1, options: [--using=, --gemfile=], runs: [{command: operands}]}
  - name: corepack
    options_until: 1
    runs: [{command: operands, when: {first_operand: "np[mx]*|pnp[mx]*|yarn*"}}]
  - name: lerna
    options: [--scope=, --ignore=, --concurrency=]
    subcommands: [{name: exec, runs: [{code: rest|operands, join: true}]}]
  - name: sops
    subcommands: [{name: [exec-env, exec-file], runs: [{code: "operands[1]"}]}]
  - name: [mise, rtx]
    options: [-C --cd=, -E --env=, -j --jobs=]
    directory: -C
    subcommands:
      - {name: [exec, x], options: [-c --command=], runs: [{code: -c}, {command: rest}]}
  - name: direnv
    subcommands:
      - {name: exec, options_until: 1, runs: [{command: "operands[1:]"}]}
  - name: [dotenvx, infisical, devbox, flox]
    subcommands:
      - {name: [run, activate], runs: [{command: rest}]}
  - name: aws-vault
    subcommands:
      - {name: exec, runs: [{command: "rest|operands[1:]"}]}
  - name: nix-shell
    options: [--run --command=]
    runs: [{code: --run}]
  - name: nix
    subcommands:
      - {name: [develop, shell], options: [-c --command=...], runs: [{command: -c rest, when: {options: -c}}]}
  - name: nvm
    subcommands: [{name: exec, options_until: 1, runs: [{command: "operands[1:]"}]}]
  - name: volta
    subcommands: [{name: run, options_until: 1, options: [--node=, --npm=, --yarn=], runs: [{command: operands}]}]
