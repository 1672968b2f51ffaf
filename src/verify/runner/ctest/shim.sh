# Asks CTest for all that its tests print, and for the selected tests.

ctest_run() {
  has_filter=
  for word; do
    shift
    case $word in
      -Q | --quiet | --progress | --stop-on-failure | --output-on-failure) continue ;;
      -R | --tests-regex) has_filter=1 ;;
    esac
    set -- "$@" "$word"
  done
  if [ -e "$scratch/selection/ctest-pattern" ]; then
    [ -s "$scratch/selection/gtest-filter" ] || exit 0
    [ -n "$has_filter" ] || set -- "$@" -R "$(cat "$scratch/selection/ctest-pattern")"
    GTEST_FILTER=$(cat "$scratch/selection/gtest-filter") && export GTEST_FILTER
  fi
  claim ctest
  GTEST_COLOR=no GTEST_BRIEF=0 GTEST_FAIL_FAST=0 "$real" "$@" --verbose >"$report-output" 2>&1
  finish $?
}

case " $* " in *" --version "* | *" -N "* | *" --show-only"*) ;; *) ctest_run "$@" ;; esac
