# Asks `cargo test` for a report and for the selected tests.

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
  if [ -e "$scratch/selection/list" ]; then
    [ -n "$is_libtest" ] || set -- "$@" --
    set -- "$@" --list
  elif [ -e "$scratch/selection/cargo-names" ]; then
    [ -n "$is_libtest" ] || set -- "$@" --
    while IFS= read -r test; do set -- "$@" "$test"; done <"$scratch/selection/cargo-names"
  fi
  # shellcheck disable=SC2086 # the toolchain may be empty, and the target is a flag with its value
  "$real" $toolchain test --no-fail-fast --message-format=json $target "$@" >>"$report.cargo-test" 2>&1 </dev/null
}

cargo_tests() {
  toolchain=$1
  shift 2
  export CARGO_TERM_COLOR=never CARGO_TERM_QUIET=false CARGO_TERM_VERBOSE=false
  unset RUST_TEST_NOCAPTURE
  status=0
  if [ -e "$scratch/selection/cargo-targets" ]; then
    # One at a time, since a target that doesn't compile would stop the others.
    while IFS= read -r target; do
      echo "gatewright-target $target" >>"$report.cargo-test"
      cargo_test "$toolchain" "$target" "$@" || status=$?
    done <"$scratch/selection/cargo-targets"
  else
    cargo_test "$toolchain" "" "$@" || status=$?
  fi
  grep -v '^{' "$report.cargo-test"
  echo gatewright-end >>"$report.cargo-test"
  exit $status
}

case " $1 $2 " in
  *" --no-run "*) ;;
  " test "* | " t "*) export GATEWRIGHT_INSIDE=1 && cargo_tests "" "$@" ;;
  " +"*" test ") export GATEWRIGHT_INSIDE=1 && cargo_tests "$@" ;;
esac
