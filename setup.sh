#!/usr/bin/env bash
# Installs what is missing on Debian or Ubuntu, and builds build/guard.
#   ./setup.sh          build
#   ./setup.sh test     build, and run the tests
#   ./setup.sh lint     run the linters
set -euo pipefail
cd "$(dirname "$0")"

build_packages=(
  g++ make cmake pkg-config npm xz-utils
  flatbuffers-compiler libflatbuffers-dev libjson-c-dev libmd-dev libre2-dev libtomlplusplus-dev
  libutfcpp-dev libyaml-cpp-dev
)
test_packages=(
  curl git libgtest-dev pre-commit python3 python3-jsonschema
  fish groff-base zsh
)
lint_packages=(
  clang-format clang-tidy flake8 mypy shellcheck
)

# A program may have come from elsewhere, as npm often does.
is_installed() {
  command -v "$1" >/dev/null || [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *" installed" ]]
}

install_missing() {
  # Elsewhere, CMake names what is missing.
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    ca-certificates "${missing[@]}" >/dev/null
}

jobs=$(getconf _NPROCESSORS_ONLN)

case ${1:-build} in
  build)
    install_missing "${build_packages[@]}"
    cmake -S . -B build
    cmake --build build -j "$jobs" --target guard
    ;;
  test)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    cmake -S . -B build -DGUARD_TESTS=ON
    cmake --build build -j "$jobs"
    ctest --test-dir build -j "$jobs" --output-on-failure
    ;;
  lint)
    install_missing "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
    cmake -S . -B build -DGUARD_TESTS=ON
    cmake --build build -j "$jobs" --target generated_headers
    .ci/lint
    ;;
  *)
    echo "usage: $0 [build|test|lint]" >&2
    exit 2
    ;;
esac
