#!/usr/bin/env bash
# The project's tasks, each with its own set-up: run.sh compile | bench | format | quick | test
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh
use_node
use_rust
PATH="$PWD/node_modules/.bin:$PATH"

compile() { node scripts/compile.js; }

lint() {
  cargo fmt --check
  cargo clippy --locked --quiet --all-targets -- -D warnings
  cargo clippy --locked --quiet --lib --target wasm32-unknown-unknown -- -D warnings
  biome ci --error-on-warnings --colors=off
}

package_tests() { node --test --test-reporter=spec --test-timeout=300000 "$@"; }

case "$1" in
  compile) compile ;;
  bench)
    use_postgres
    node bench/index.js "${@:2}"
    ;;
  format)
    cargo fmt
    biome check --write
    ;;
  quick)
    compile
    cargo test --locked --quiet
    package_tests 'tests/package/*.test.js'
    ;;
  test)
    use_browser
    use_postgres
    compile
    lint
    cargo test --locked --quiet
    package_tests 'tests/**/*.test.js'
    ;;
  *)
    echo "run.sh: no task called $1" >&2
    exit 2
    ;;
esac
