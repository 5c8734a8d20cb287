pack: package_managers
title: Publishing, withdrawing and uninstalling packages
programs:
  - name: pip
    aliases: "pip[0-9]*"
    options: [-r --requirement=, -c --constraint=, -e --editable=, -i --index-url=, --extra-index-url=, -t --target=,
              -f --find-links=, --proxy=, --python=, --prefix=, --root=, --cache-dir=, -y --yes, --dry-run, -h]
    dry_run: [--dry-run, -h]
  - name: apt
    aliases: [apt-get, aptitude, nala]
    options: [-o --option=, -c --config-file=, -t --target-release=, -y --yes --assume-yes, -q --quiet, --purge,
              -s --simulate --dry-run --just-print --no-act --recon, --assume-no, -h]
    dry_run: [-s, --assume-no, -h]
  - name: [dnf, yum, microdnf, dnf5, tdnf, zypper]
    options: [-c --config=, --enablerepo=, --disablerepo=, --setopt=, --installroot=, -y --assumeyes, --assumeno,
              --dry-run, -h]
    dry_run: [--assumeno, --dry-run, -h]
  - name: [pacman, yay, paru]
    options: [-R --remove, -S --sync, -Q --query, -p --print, -h]
    dry_run: [-p, -h]
  - name: brew
    options: [-n --dry-run, -f --force, -h]
    dry_run: [-n, -h]
  - name: cargo
    options: [-p --package=, --manifest-path=, --registry=, --token=, --version --vers=, --config=, --color=, -Z=,
              -n --dry-run, -h]
    dry_run: [-n, -h]
  - name: mvn
    aliases: [mvnw, mvnd]
    syntax: words
    options: [-f --file=, -s --settings=, -P --activate-profiles=, -pl --projects=, -T --threads=, -rf --resume-from=]
    dry_run: [-h, {argument: -DdryRun|-DdryRun=true}]
  - name: gradle
    aliases: gradlew
    options: [-x --exclude-task=, -p --project-dir=, -P --project-prop=, -D --system-prop=, --task=, --tests=, --group=,
              -m --dry-run, -h]
    dry_run: [-m, -h]
rules:
  - name: npm-publish
    severity: high
    verdict: ask
    reason: &published A published version reaches its users at once, and its number can never be used again.
    alternative: [npm publish --dry-run, bun publish --dry-run, lerna changed, changeset status]
    match:
      - program: [npm, bun]
        subcommand: publish|pub
        without: [-h, &own-registry "--registry=*//localhost*|*//127.*"]
      - {program: [lerna, changeset], subcommand: publish, without: [-h, --dry-run, *own-registry]}
    examples:
      match: [npm publish, npm -w core publish --access public, bun publish, npx changeset publish]
      pass: [npm publish --dry-run, npm pack, npm help publish, "npm publish --registry http://localhost:4873"]
  - name: yarn-publish
    severity: high
    verdict: ask
    reason: *published
    alternative: yarn pack
    match: {program: yarn, subcommand: [publish, npm publish, workspaces ** publish], not: {argument: -h|--dry-run}}
    examples: {match: [yarn publish, yarn npm publish, yarn workspace core publish], pass: [yarn add publish]}
  - name: pnpm-publish
    severity: high
    verdict: ask
    reason: *published
    alternative: pnpm publish --dry-run
    match: {program: pnpm, subcommand: publish, without: [-h, *own-registry]}
    examples: {match: [pnpm publish, pnpm -r --filter core publish], pass: [pnpm -r publish --dry-run]}
  - name: cargo-publish
    severity: high
    verdict: ask
    reason: A published crate can never be replaced or deleted.
    alternative: cargo publish --dry-run
    match: {program: cargo, subcommand: [publish, +* publish]}
    examples: {match: [cargo publish, cargo +stable publish -p core], pass: [cargo publish -n, cargo package]}
  - name: gem-push
    severity: high
    verdict: ask
    reason: *published
    alternative: gem build
    match: {program: gem, subcommand: push, without: -h}
    examples: {match: [gem push shop-1.0.gem], pass: [gem build shop.gemspec]}
  - name: poetry-publish
    severity: high
    verdict: ask
    reason: *published
    alternative: poetry publish --dry-run
    match: {program: poetry, subcommand: publish, without: -h}
    examples: {match: [poetry publish --build], pass: [poetry build]}
  - name: maven-deploy
    severity: high
    verdict: ask
    reason: This uploads the artifacts to a shared repository, where a release cannot be replaced.
    alternative: mvn verify
    match:
      program: mvn
      operand: "deploy|deploy:deploy|deploy:deploy-file|*:maven-deploy-plugin:*deploy*"
      not: {operand: "release:perform"}
    examples: {match: [mvn deploy, ./mvnw -B clean deploy -DskipTests], pass: [mvn install, mvn -P deploy package]}
  - name: maven-release-perform
    severity: high
    verdict: ask
    reason: This builds the release tag and publishes it for good.
    alternative: mvn release:perform -DdryRun=true
    match: {program: mvn, operand: "release:perform"}
    examples: {match: ["mvn release:prepare release:perform"], pass: ["mvn release:clean"]}
  - name: gradle-publish
    severity: high
    verdict: ask
    reason: This uploads the artifacts to a shared repository, where a release cannot be replaced.
    alternative: ./gradlew publishToMavenLocal
    match: {program: gradle, operand: ["publish|publish[A-Z]*|*:publish|*:publish[A-Z]*", "!*ToMavenLocal"]}
    examples:
      match: [./gradlew publish, "gradle clean :core:publishToSonatype"]
      pass: [gradle publish --dry-run, ./gradlew build -x publish]
  - name: publish
    severity: high
    verdict: ask
    reason: *published
    alternative: [twine check dist/*, uv build, hatch build, pdm build, flit build, rye build, maturin build,
                  dotnet pack, nuget pack, dart pub publish --dry-run, flutter pub publish --dry-run, mix hex.build,
                  pod spec lint, deno publish --dry-run, jsr publish --dry-run, vsce package,
                  ovsx get EXTENSION --metadata]
    advice: Build and check the package, and leave the release to the user.
    match:
      program: [twine, uv, hatch, pdm, flit, rye, maturin, dotnet, nuget, dart, flutter, mix, pod, deno, jsr, vsce,
                ovsx]
      without: -h|--dry-run
      any:
        - {program: twine, subcommand: upload}
        - {program: [uv, hatch, pdm, flit, rye, maturin, deno, jsr, vsce, ovsx], subcommand: publish}
        - {program: nuget, subcommand: push}
        - subcommand: [nuget push, pub publish, hex.publish, trunk push]
    examples:
      match: [python -m twine upload dist/*, uv publish, dotnet nuget push a.nupkg, dart pub publish, mix hex.publish]
      pass: [uv build, dotnet publish -c Release, deno publish --dry-run]
  - name: npm-unpublish
    severity: critical
    reason: Every install that needs this version breaks, and the version can never be published again.
    alternative: npm deprecate PACKAGE@VERSION 'REASON'
    match: {program: [npm, pnpm, yarn], subcommand: unpublish, without: [-h, *own-registry]}
    examples: {match: [npm unpublish shop@1.0.0, npm unpublish shop -f], pass: [npm unpublish shop --dry-run]}
  - name: cargo-yank
    severity: high
    verdict: ask
    reason: No new project can depend on a yanked version.
    alternative: cargo search CRATE
    advice: Publish a fixed version first.
    match: {program: cargo, subcommand: [yank, +* yank], without: --undo}
    examples: {match: [cargo yank --version 1.0.1], pass: [cargo yank --version 1.0.1 --undo]}
  - name: withdraw
    severity: high
    verdict: ask
    reason: This takes a published version away from those who depend on it.
    alternative: [gem info GEM --remote --all, dotnet package search NAME, nuget search NAME, pod trunk info NAME]
    advice: Publish a fixed version instead.
    match:
      - {program: gem, subcommand: yank, without: -h}
      - {program: dotnet, subcommand: nuget delete}
      - {program: nuget, subcommand: delete}
      - {program: pod, subcommand: trunk delete}
    examples: {match: [gem yank shop -v 1.0.0, dotnet nuget delete Shop 1.0.0], pass: [dotnet nuget list source]}
  - name: global-uninstall
    severity: high
    local: true
    reason: This removes a tool that other projects on the machine may use.
    alternative: [npm ls --global, pnpm ls --global, bun pm ls --global, yarn global list, composer global show,
                  pipx list, cargo install --list, gem list, volta list, uv tool list, dotnet tool list --global,
                  rustup show]
    advice: To use another version, install it in the project.
    match:
      - program: [npm, pnpm, bun]
        subcommand: uninstall|un|uni|unlink|remove|rm|r
        without: -h
        any: [{options: -g|--global}, {options: --location=global}]
      - {program: yarn, subcommand: global remove}
      - {program: composer, subcommand: global remove}
      - {program: [pipx, cargo, gem, volta], subcommand: uninstall|uninstall-all, without: -h}
      - {program: uv, subcommand: tool uninstall, without: -h}
      - {program: dotnet, subcommand: tool uninstall, options: -g|--global}
      - {program: rustup, subcommand: self uninstall}
    examples:
      match: [npm uninstall -g typescript, npm -g rm typescript, npm un --location=global eslint, pnpm remove -g tsx,
              yarn global remove serve, pipx uninstall black, cargo uninstall ripgrep]
      pass: [npm uninstall left-pad, npm install -g typescript, yarn remove serve, cargo remove serde]
  - name: environment-remove
    severity: high
    local: true
    reason: This removes an environment or runtime outside the project, with every package installed in it.
    alternative: [conda env export --name NAME, mamba env export --name NAME, micromamba env export --name NAME,
                  pyenv versions, rbenv versions, nodenv versions, nvm ls, asdf list]
    match:
      - {program: &conda [conda, mamba, micromamba], subcommand: env remove}
      - {program: *conda, subcommand: remove|uninstall, options: -a|--all}
      - {program: [pyenv, rbenv, nodenv, nvm, asdf], subcommand: uninstall}
    examples:
      match: [conda env remove -n ml, conda remove -n ml --all, pyenv uninstall -f 3.11.4]
      pass: [conda remove numpy, pyenv install 3.12]
  - name: apt-remove
    severity: high
    local: true
    reason: This removes software from the whole machine, with the packages that depend on it.
    alternative: [apt-get --simulate remove PACKAGE, dpkg --dry-run --remove PACKAGE]
    match:
      - {program: apt, subcommand: remove|purge|autoremove|autopurge|auto-remove}
      - {program: dpkg, options: -r|-P|--remove|--purge, without: --dry-run|--no-act|--simulate}
    examples:
      match: [sudo apt remove nginx, apt-get -y purge postgresql, sudo apt autoremove, sudo dpkg -P nginx]
      pass: [apt-get install -y jq, apt-get -s purge nginx, apt search remove, dpkg -l]
  - name: yum-remove
    severity: high
    local: true
    reason: This removes software from the whole machine, with the packages that depend on it.
    alternative: [dnf remove --assumeno PACKAGE, yum remove --assumeno PACKAGE, zypper remove --dry-run PACKAGE,
                  rpm -e --test PACKAGE]
    match:
      - program: [dnf, yum, microdnf, dnf5, tdnf, zypper]
        subcommand: [remove|rm|erase|autoremove|groupremove, group remove]
      - {program: rpm, options: -e|--erase, without: --test}
    examples: {match: [yum -y remove httpd, dnf autoremove, rpm -e httpd], pass: [dnf install httpd, rpm -qa]}
  - name: brew-uninstall
    severity: high
    local: true
    reason: This removes software that other projects on the machine may use.
    alternative: brew uses --installed FORMULA
    advice: brew unlink takes it off the PATH and keeps it.
    match:
      - {program: brew, subcommand: uninstall|remove|rm|uninstal}
      - {program: brew, subcommand: bundle cleanup, options: --force}
    examples: {match: [brew uninstall postgresql@16, brew rm --cask docker], pass: [brew cleanup, brew bundle cleanup]}
  - name: system-remove
    severity: high
    local: true
    reason: This removes software from the whole machine, and for some managers its data too.
    alternative: [pacman -Rp PACKAGE, apk del --simulate PACKAGE, snap disable NAME, flatpak info NAME,
                  port dependents NAME, choco list, winget list NAME, scoop info NAME, pkg delete -n PACKAGE]
    match:
      - {program: [pacman, yay, paru], options: -R}
      - {program: apk, subcommand: del, without: -s|--simulate}
      - {program: [snap, flatpak, port, choco, winget, scoop], subcommand: remove|uninstall}
      - {program: pkg, subcommand: delete|remove, without: -n|--dry-run}
    examples: {match: [sudo pacman -Rns nginx, apk del curl, snap remove lxd], pass: [pacman -Syu, snap list]}
  - name: system-pip-uninstall
    severity: high
    local: true
    reason: This removes a package from the machine's own Python, which system tools depend on.
    alternative: python3 -m venv .venv
    match:
      - program: pip
        subcommand: uninstall
        any: &outside-venv [{via: sudo}, {options: --break-system-packages|--system|--user}]
      - {program: uv, subcommand: pip uninstall, any: *outside-venv}
    examples: {match: [sudo pip3 uninstall -y requests, uv pip uninstall --system six], pass: [pip uninstall requests]}
  - name: pip-uninstall
    severity: medium
    local: true
    reason: pip does not check whether other packages still need this one.
    alternative: pip show PACKAGE
    match: {program: pip, subcommand: uninstall, not: *outside-venv}
    examples: {match: [pip uninstall -y requests, python3 -m pip uninstall six], pass: [pip install requests]}
  - name: pip-system
    severity: medium
    local: true
    reason: Installing into the machine's own Python can replace packages that system tools depend on.
    alternative: python3 -m venv .venv
    match:
      program: pip
      subcommand: install
      any: [{via: sudo}, {options: --break-system-packages|--system}, {options: "--target|--prefix=/usr*"}]
    examples:
      match: [sudo pip install requests, pip install --break-system-packages six]
      pass: [pip install -r requirements.txt]
  - name: pip-url
    severity: medium
    reason: A package from a URL runs its build code with no index or hash to vouch for it.
    alternative: pip install PACKAGE==VERSION
    match: {program: pip, subcommand: install, operand: "http://*|https://*|git+*"}
    examples:
      match: ["pip install https://files.example/tool.tar.gz", "pip install git+https://git.example/tool"]
      pass: ["pip install -i https://index.example/simple tool"]
  - name: poetry-remove
    severity: medium
    local: true
    reason: This also takes the package, and what only it needed, out of the lock file and the environment.
    alternative: poetry remove --dry-run PACKAGE
    match: {program: poetry, subcommand: remove}
    examples: {match: [poetry remove requests], pass: [poetry add requests]}
