#!/usr/bin/env bash
# The project's tasks, each with its own set-up: run.sh compile | bench | fleet | format | quick | test [AREA...]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh
use_node
use_rust
PATH="$PWD/node_modules/.bin:$PATH"

# The rooms' own tests, which need only Node. Every other folder of tests/ is a heavy area.
QUICK_AREAS=(approval audit gate mission screen promises types)

lint() {
  cargo fmt --all --check
  cargo clippy --locked --quiet --all-targets -- -D warnings
  cargo clippy --locked --quiet --workspace --features wasm -- -D warnings
  RUSTDOCFLAGS="-D warnings" cargo doc --locked --quiet --no-deps
  biome ci --error-on-warnings --colors=off
}

# package_tests AREA...: installs what those areas need, and runs their tests against pkg/.
package_tests() {
  local area files=()
  for area in "$@"; do
    if ! compgen -G "tests/$area/*.test.js" >/dev/null; then
      echo "run.sh: no area called $area; the areas are $(areas | xargs)" >&2
      exit 2
    fi
    case "$area" in
      dashboard) use_browser && use_firefox ;;
      inbox | runtimes) use_browser ;;
      adapters) use_frameworks && use_browser ;;
      mcp | sql) use_postgres ;;
      temporal) use_temporal ;;
      verify) use_runners ;;
      agents) use_runners && use_agents ;;
    esac
    files+=("tests/$area/*.test.js")
  done
  # What the command line saves between runs must not land in the real home.
  XDG_STATE_HOME="$PWD/target/test-state" node --test --test-reporter=spec --test-timeout=1800000 --test-concurrency="$(getconf _NPROCESSORS_ONLN)" "${files[@]}"
}

areas() { for file in tests/*/*.test.js; do basename "${file%/*}"; done | sort -u; }

compile_if_stale() { node scripts/digest.js 2>/dev/null || node scripts/compile.js; }

case "$1" in
  compile) node scripts/compile.js ;;
  bench)
    use_postgres
    use_temporal
    node bench/index.js "${@:2}"
    ;;
  fleet)
    use_temporal
    node examples/temporal/start.js
    ;;
  format)
    cargo fmt --all
    biome check --write
    ;;
  quick)
    compile_if_stale
    cargo test --locked --quiet
    package_tests "${QUICK_AREAS[@]}"
    ;;
  test)
    if [ $# -gt 1 ]; then
      compile_if_stale
      package_tests "${@:2}"
    else
      node scripts/compile.js --if-stale
      lint
      cargo test --locked --quiet
      package_tests $(areas)
    fi
    ;;
  *)
    echo "run.sh: no task called $1" >&2
    exit 2
    ;;
esac
