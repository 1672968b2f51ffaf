#!/usr/bin/env bash
# The project's tasks, each with its own set-up: run.sh compile | bench | fleet | format | quick | test [AREA...] | matrix [AREA...]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/toolchain.sh
use_node
use_rust
PATH="$PWD/node_modules/.bin:$PATH"

# The rooms' own tests, which need only Node. Every other folder of tests/ is a heavy area.
QUICK_AREAS=(approval audit gate mission rules screen promises types)

lint() {
  cargo fmt --all --check
  cargo clippy --locked --quiet --all-targets -- -D warnings
  cargo clippy --locked --quiet --workspace --features wasm -- -D warnings
  RUSTDOCFLAGS="-D warnings" cargo doc --locked --quiet --no-deps
  biome ci --error-on-warnings --colors=off
}

# test_files KIND FOLDER: the files named *.KIND.js at any depth. KIND is test or matrix.
test_files() { find "$2" -name node_modules -prune -o -type f -name "*.$1.js" -print; }

areas() { test_files "$1" tests | cut -d / -f 2 | sort -u; }

# use_tools KIND AREA: installs what those tests need. Only the matrix may ask for what root or Debian alone has.
use_tools() {
  case "$2" in
    adapters | runtimes) use_browser ;;
    dashboard)
      use_browser
      use_runners
      ;;
    mcp | sql) use_postgres ;;
    inbox | server)
      use_browser
      use_postgres
      ;;
    temporal) use_temporal ;;
    verify) use_runners ;;
    ci)
      use_runners
      use_github
      ;;
    agents)
      use_runners
      use_agents
      ;;
  esac
  case "$1 $2" in
    "matrix adapters") use_frameworks ;;
    "matrix dashboard" | "matrix inbox") use_firefox ;;
    "matrix verify") use_more_runners ;;
  esac
}

# package_tests KIND AREA...: runs those areas' tests against pkg/.
package_tests() {
  local kind="$1" area file files=()
  for area in "${@:2}"; do
    if ! areas "$kind" | grep -Fx -- "$area" >/dev/null; then
      echo "run.sh: no area called $area has *.$kind.js files; those that do are $(areas "$kind" | xargs)" >&2
      exit 2
    fi
    use_tools "$kind" "$area"
    while IFS= read -r file; do files+=("$file"); done < <(test_files "$kind" "tests/$area")
  done
  # What the command line saves between runs must not land in the real home.
  XDG_STATE_HOME="$PWD/target/test-state" node scripts/test.js "${files[@]}"
}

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
    package_tests test "${QUICK_AREAS[@]}"
    ;;
  test)
    if [ $# -gt 1 ]; then
      compile_if_stale
      package_tests test "${@:2}"
    else
      node scripts/compile.js --if-stale
      lint
      cargo test --locked --quiet
      package_tests test $(areas test)
    fi
    ;;
  matrix)
    compile_if_stale
    if [ $# -gt 1 ]; then
      package_tests matrix "${@:2}"
    else
      package_tests matrix $(areas matrix)
    fi
    ;;
  *)
    echo "run.sh: no task called $1" >&2
    exit 2
    ;;
esac
