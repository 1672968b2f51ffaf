# Asks `cargo nextest run` for a report and for the selected tests.

nextest() {
  toolchain=$1 target=$2 skips=
  shift 2
  for word; do
    shift
    if [ -n "$skips" ]; then skips= && continue; fi
    case $word in
      --fail-fast | --ff | --no-fail-fast | --nff | --no-capture | --nocapture | --max-fail=* | --*status-level=* | --failure-output=*) continue ;;
      --max-fail | --*status-level | --failure-output) skips=1 && continue ;;
      --lib | --bins | --tests | --examples | --benches | --all-targets) [ -z "$target" ] || continue ;;
      --bin | --test | --example | --bench) [ -z "$target" ] || { skips=1 && continue; } ;;
    esac
    set -- "$@" "$word"
  done
  if [ -e "$scratch/selection/nextest-names" ]; then
    while IFS= read -r test; do set -- "$test" "$@"; done <"$scratch/selection/nextest-names"
  fi
  # shellcheck disable=SC2086 # the toolchain may be empty, and the target is a flag with its value
  "$real" $toolchain nextest run --no-fail-fast $target "$@" >>"$report-output" 2>&1 </dev/null
}

nextests() {
  toolchain=$1
  shift 3
  claim nextest
  export CARGO_TERM_COLOR=never NEXTEST_STATUS_LEVEL=skip NEXTEST_FINAL_STATUS_LEVEL=none NEXTEST_NO_TESTS=pass
  export NEXTEST_FAILURE_OUTPUT=immediate NEXTEST_SUCCESS_OUTPUT=never
  { section metadata && "$real" metadata --no-deps --format-version 1 2>/dev/null; } >>"$report.nextest"
  : >"$report-output"
  status=0
  if [ -e "$scratch/selection/nextest-targets" ]; then
    # One at a time, since a target that doesn't compile would stop the others.
    while IFS= read -r target; do nextest "$toolchain" "$target" "$@" || status=$?; done <"$scratch/selection/nextest-targets"
  else
    nextest "$toolchain" "" "$@" || status=$?
  fi
  finish $status
}

case " $1 $2 $3 " in
  " nextest run "* | " nextest r "*) nextests "" "$@" ;;
  " +"*" nextest run ") nextests "$@" ;;
esac
