#!/bin/sh
# Stands first on PATH for go, cargo, node and Python. It asks `go test` and `cargo test` for a report and for the
# selected tests. For the others it restores the hooks, which a script loses when it sets NODE_OPTIONS or PYTHONPATH.

name=${0##*/}
scratch=${0%/bin/*}

# A version manager may look the program up on PATH again, and find this. Each time, one more match is passed over.
case $GATEWRIGHT_PASSED in "$$ $name "*) passed=${GATEWRIGHT_PASSED##* } ;; *) passed=0 ;; esac
export GATEWRIGHT_PASSED="$$ $name $((passed + 1))"
real= folders=$PATH:
while [ -n "$folders" ] && [ -z "$real" ]; do
  program=${folders%%:*}/$name folders=${folders#*:}
  if [ "$program" = "$0" ] || [ ! -x "$program" ] || [ -d "$program" ]; then continue; fi
  if [ "$passed" = 0 ]; then real=$program; else passed=$((passed - 1)); fi
done
if [ -z "$real" ]; then
  echo "$name: command not found" >&2
  exit 127
fi
[ -z "$GATEWRIGHT_INSIDE" ] || exec "$real" "$@"
report=${GATEWRIGHT_REPORTS:-$scratch/reports/loose}/$$

go_test() {
  shift
  for word; do
    shift
    case $word in
      -failfast) ;;
      ./...)
        if [ ! -e "$scratch/go-packages" ]; then set -- "$@" "$word" && continue; fi
        while IFS= read -r folder; do
          case $GATEWRIGHT_TREE/$folder/ in "$(pwd -P)"/*) ;; *) continue ;; esac
          if [ -d "$GATEWRIGHT_TREE/$folder" ]; then set -- "$@" "$GATEWRIGHT_TREE/$folder" && found=1; fi
        done <"$scratch/go-packages"
        [ -n "$found" ] || exit 0
        ;;
      *) set -- "$@" "$word" ;;
    esac
  done
  if [ -e "$scratch/go-names" ]; then set -- -run "$(cat "$scratch/go-names")" "$@"; fi
  "$real" list -m -f 'gatewright-module {{.Path}} {{.Dir}}' >"$report.go" 2>/dev/null
  "$real" test -json -count=1 "$@" >>"$report.go" 2>&1
  status=$?
  case " $* " in *" -json "*) grep '^{' "$report.go" ;; *) grep -v '"Action":"\(run\|pass\|start\)"\|^gatewright-\|"Test":' "$report.go" ;; esac
  echo gatewright-end >>"$report.go"
  exit $status
}

# Cargo's flags and then libtest's, without those that would hide a test's line or clash with a selection.
cargo_test() {
  toolchain=$1 target=$2 is_libtest= skips=
  shift 2
  for word; do
    shift
    if [ -n "$skips" ]; then skips= && continue; fi
    case $word in
      -q | --quiet | --no-fail-fast | --nocapture | --no-capture | --message-format=* | --color=*) continue ;;
      --message-format | --color) skips=1 && continue ;;
      --lib | --bins | --tests | --examples | --benches | --all-targets | --doc) [ -z "$target" ] || continue ;;
      --bin | --test | --example | --bench) [ -z "$target" ] || { skips=1 && continue; } ;;
      --) is_libtest=1 ;;
    esac
    set -- "$@" "$word"
  done
  if [ -e "$scratch/cargo-names" ]; then
    [ -n "$is_libtest" ] || set -- "$@" --
    while IFS= read -r test; do set -- "$@" "$test"; done <"$scratch/cargo-names"
  fi
  # shellcheck disable=SC2086 # the toolchain may be empty, and the target is a flag with its value
  "$real" $toolchain test --no-fail-fast --message-format=json $target "$@" >>"$report.cargo" 2>&1 </dev/null
}

cargo_tests() {
  toolchain=$1
  shift 2
  export CARGO_TERM_COLOR=never CARGO_TERM_QUIET=false CARGO_TERM_VERBOSE=false
  unset RUST_TEST_NOCAPTURE
  status=0
  if [ -e "$scratch/cargo-targets" ]; then
    # One at a time, since a target that doesn't compile would stop the others.
    while IFS= read -r target; do
      echo "gatewright-target $target" >>"$report.cargo"
      cargo_test "$toolchain" "$target" "$@" || status=$?
    done <"$scratch/cargo-targets"
  else
    cargo_test "$toolchain" "" "$@" || status=$?
  fi
  grep -v '^{' "$report.cargo"
  echo gatewright-end >>"$report.cargo"
  exit $status
}

case "$name $1 $2 " in
  "go test "*) export GATEWRIGHT_INSIDE=1 && go_test "$@" ;;
  cargo*" --no-run "*) ;;
  "cargo test "* | "cargo t "*) export GATEWRIGHT_INSIDE=1 && cargo_tests "" "$@" ;;
  "cargo +"*" test ") export GATEWRIGHT_INSIDE=1 && cargo_tests "$@" ;;
  node*) case $NODE_OPTIONS in *"$scratch"*) ;; *) export NODE_OPTIONS="--require \"$scratch/hook.cjs\" $NODE_OPTIONS" ;; esac ;;
  py*) case $PYTHONPATH in *"$scratch"*) ;; *) export PYTHONPATH="$scratch/python${PYTHONPATH:+:$PYTHONPATH}" ;; esac ;;
esac
exec "$real" "$@"
