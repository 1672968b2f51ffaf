# Sourced by run.sh. Puts the build and test tools on PATH, and installs those that are missing.
# Downloads stay in a cache outside the checkout. macOS runs this too, with bash 3.2 and BSD's tools.

RUST_VERSION=1.96.0
BINDGEN_VERSION=0.2.130 # must equal the wasm-bindgen version in Cargo.toml
CACHE="${GATEWRIGHT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gatewright}"

has() { command -v "$1" >/dev/null 2>&1; }

give_up() {
  echo "gatewright: install $1, or install micromamba and let this script do it." >&2
  exit 1
}

# conda_env NAME PACKAGE...: makes $CACHE/NAME from conda-forge, once.
conda_env() {
  local prefix="$CACHE/$1"
  shift
  [ -e "$prefix/.complete" ] && return
  has micromamba || return 1
  echo "Installing $* into $prefix"
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" && touch "$prefix/.complete"
}

# apt_install PACKAGE...: works only for root.
apt_install() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  echo "Installing $* with apt"
  apt-get update -qq || true # one unreachable source needn't stop the install
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

has_wasm_target() {
  has rustc && has cargo-clippy && has rustfmt && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

# Apple's clang has no wasm target.
has_wasm_clang() { has llvm-ar && [[ "$(clang --print-targets 2>/dev/null)" == *wasm32* ]]; }

# Tells Cargo what compiles C for wasm. conda-forge's clang stays off PATH, where it would displace the host's compiler.
use_clang() {
  local clang archiver
  if has_wasm_clang; then
    clang="$(command -v clang)"
    archiver="$(command -v llvm-ar)"
  elif conda_env clang clang llvm-tools; then
    clang="$CACHE/clang/bin/clang"
    archiver="$CACHE/clang/bin/llvm-ar"
  elif apt_install clang llvm; then
    clang=/usr/bin/clang
    archiver=/usr/bin/llvm-ar
  else
    give_up "LLVM and put its clang and llvm-ar on PATH (Apple's clang has no wasm32 target; Homebrew's llvm has)"
  fi
  export CC_wasm32_unknown_unknown="$clang" AR_wasm32_unknown_unknown="$archiver"
}

# has_rust VERSION: whether the Rust on PATH is that version or a later one.
has_rust() {
  local found
  found="$(rustc --version 2>/dev/null)" || return 1
  printf '%s\n' "$1" "${found#rustc }" | sort -c -s -t . -k 1,1n -k 2,2n -k 3,3n 2>/dev/null
}

use_rust() {
  local oldest
  oldest="$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
  if has_rust "$oldest" && has_wasm_target; then
    :
  elif conda_env "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION"; then
    PATH="$CACHE/rust-$RUST_VERSION/bin:$PATH"
  elif has_rust "$oldest" && has rustup && rustup target add wasm32-unknown-unknown && rustup component add clippy rustfmt; then
    :
  else
    give_up "Rust $oldest or later, with Clippy, rustfmt and the wasm32-unknown-unknown target"
  fi
  use_clang

  PATH="$CACHE/wasm-bindgen-$BINDGEN_VERSION/bin:$PATH"
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN_VERSION" ]; then
    cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" --debug --root "$CACHE/wasm-bindgen-$BINDGEN_VERSION"
  fi
}

# find_node MAJOR: sets NODE_<MAJOR> to a Node of that version.
find_node() {
  local variable="NODE_$1" path
  if [ -n "${!variable:-}" ]; then
    return
  elif [[ "$(node --version)" == "v$1."* ]]; then
    path="$(command -v node)"
  elif conda_env "node-$1" "nodejs=$1"; then
    path="$CACHE/node-$1/bin/node"
  else
    give_up "Node $1 and set $variable to its path"
  fi
  export "$variable=$path"
}

# The tools and several test dependencies need a newer Node than the package does.
use_node() {
  find_node 20
  find_node 24
  PATH="$(dirname "$NODE_24"):$PATH"
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    npm ci --loglevel error
  fi
}

# The same names as in tests/support/browser.js.
has_browser() {
  has chromium || has chromium-browser || has google-chrome ||
    has "/Applications/Chromium.app/Contents/MacOS/Chromium" ||
    has "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

has_firefox() { has firefox-esr || has firefox || has /Applications/Firefox.app/Contents/MacOS/firefox; }

# conda-forge has no Chromium, so only apt can install it.
use_browser() {
  if [ -n "${CHROMIUM:-}" ] || has_browser || apt_install chromium; then
    return
  fi
  echo "gatewright: install Chromium or Chrome, and put it on PATH or set CHROMIUM to its path." >&2
  exit 1
}

use_firefox() {
  if [ -n "${FIREFOX:-}" ] || has_firefox || apt_install firefox-esr; then
    return
  fi
  echo "gatewright: install Firefox, and put it on PATH or set FIREFOX to its path." >&2
  exit 1
}

# The Temporal server, for its tests, benchmark and example.
use_temporal() {
  if ! has temporal; then
    conda_env temporal temporalio-cli || give_up "the Temporal CLI"
    PATH="$PATH:$CACHE/temporal/bin"
  fi
}

# Sets POSTGRES_BIN. As root the server runs as nobody, who can't read a cache in root's home, so apt comes first.
use_postgres() {
  local initdb
  find_initdb() { ls -d /usr/lib/postgresql/*/bin/initdb 2>/dev/null | tail -n 1 | grep . || command -v initdb; }
  if [ -n "${POSTGRES_BIN:-}" ]; then
    return
  elif initdb="$(find_initdb)"; then
    :
  elif apt_install postgresql; then
    initdb="$(find_initdb)"
  elif conda_env postgresql postgresql; then
    initdb="$CACHE/postgresql/bin/initdb"
  else
    give_up "PostgreSQL"
  fi
  export POSTGRES_BIN="${initdb%/*}"
}

# python_env FOLDER REQUIREMENTS: makes a virtual environment, again if its requirements have changed.
python_env() {
  cmp -s "$2" "$1/requirements.txt" && return
  python3 -m venv --clear "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check -r "$2"
  cp "$2" "$1/requirements.txt"
}

# The runners that `verify` is tested against. Sets RUNNERS_VENV.
use_runners() {
  local runners=tests/verify/runners
  if [ ! $runners/node_modules/.package-lock.json -nt $runners/package-lock.json ]; then
    npm ci --prefix $runners --loglevel error
  fi
  export RUNNERS_VENV="$CACHE/python-runners"
  python_env "$RUNNERS_VENV" $runners/requirements.txt
  if ! has go; then
    conda_env go go-nocgo || give_up Go
    PATH="$CACHE/go/bin:$PATH"
  fi
  if ! has actionlint; then
    conda_env actionlint actionlint || give_up actionlint
    PATH="$CACHE/actionlint/bin:$PATH"
  fi
  if ! has git-lfs; then
    conda_env git-lfs git-lfs || give_up "Git LFS"
    PATH="$PATH:$CACHE/git-lfs/bin"
  fi
}

# Debian's Maven works offline, from the plugins in /usr/share/maven-repo.
RUNNER_PACKAGES=(maven default-jdk-headless junit4 junit5 libmaven-compiler-plugin-java libmaven-resources-plugin-java libsurefire-java
  ruby ruby-rspec ruby-minitest bundler rake php-cli php-xml php-mbstring phpunit composer cmake make g++ libgtest-dev)

# The runners that only the matrix tests. Sets MANAGERS_VENV and JVM_TOOLS.
use_more_runners() {
  if ! dpkg -s "${RUNNER_PACKAGES[@]}" >/dev/null 2>&1 && ! apt_install "${RUNNER_PACKAGES[@]}"; then
    echo "gatewright: the matrix of verify needs Debian's packages: apt-get install ${RUNNER_PACKAGES[*]}" >&2
    exit 1
  fi
  use_browser
  export MANAGERS_VENV="$CACHE/python-managers" JVM_TOOLS="$CACHE/jvm-tools"
  python_env "$MANAGERS_VENV" tests/verify/runners/managers.txt
  # What tox and Hatch install, with no index.
  [ -d "$MANAGERS_VENV/wheels" ] || "$MANAGERS_VENV/bin/pip" download --quiet --disable-pip-version-check --dest "$MANAGERS_VENV/wheels" pytest
  conda_env jvm-tools gradle=9.3.1 kotlin=2.3.20 || give_up "Gradle and Kotlin"
  if ! has cargo-nextest; then
    conda_env nextest cargo-nextest || give_up cargo-nextest
    PATH="$PATH:$CACHE/nextest/bin"
  fi
}

# The other versions of the frameworks that the adapters are tested on.
use_frameworks() {
  local folder
  for folder in tests/adapters/versions/*; do
    if [ ! $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]; then
      (cd $folder && npm ci --loglevel error --ignore-scripts)
    fi
  done
}

# Claude Code, Codex, Gemini CLI and Copilot CLI, from their makers' packages.
use_agents() {
  local programs=tests/agents/programs
  if [ ! $programs/node_modules/.package-lock.json -nt $programs/package-lock.json ]; then
    npm ci --prefix $programs --loglevel error
  fi
  # Claude Code's own sandbox needs socat too.
  if [ "$(uname)" = Linux ] && ! { has bwrap && has socat; } && ! apt_install bubblewrap socat; then
    conda_env sandbox bubblewrap socat || give_up "bubblewrap and socat"
    PATH="$PATH:$CACHE/sandbox/bin"
  fi
}

# GitHub's description of its API, and the program that the check's workflow calls it with.
use_github() {
  local description=tests/ci/description
  if [ ! $description/node_modules/.package-lock.json -nt $description/package-lock.json ]; then
    npm ci --prefix $description --loglevel error
  fi
  if ! has gh; then
    conda_env gh gh || give_up "the GitHub CLI"
    PATH="$PATH:$CACHE/gh/bin"
  fi
}
