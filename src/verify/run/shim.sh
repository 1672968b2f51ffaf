#!/bin/sh
# Stands first on PATH for each program that a runner or toolchain has a shim for. A shim sees the program's arguments,
# and `real`, `scratch` and `report`. It may run the program itself and exit. A program that PATH doesn't lead to, such as
# ./gradlew, is started as `gatewright-as PROGRAM ARGUMENT...`.

name=${0##*/}
scratch=${0%/bin/*}
real=
if [ "$name" = gatewright-as ]; then
  real=$1 name=${1##*/}
  shift
fi

# section NAME: starts a part of a report that has several.
section() { printf '\036%s\n' "$1"; }

# chosen NAME: those of the files in a selection that this folder holds, each with its whole path.
chosen() {
  while IFS= read -r file; do
    case $GATEWRIGHT_TREE/$file in "$(pwd -P)"/*) [ ! -e "$GATEWRIGHT_TREE/$file" ] || printf '%s\n' "$GATEWRIGHT_TREE/$file" ;; esac
  done <"$scratch/selection/$1"
}

# finish STATUS [FILE...]: ends a shim that has run its program with the output in $report-output. The report gets that
# output, and then each of these files of JUnit XML.
finish() {
  status=$1
  shift
  cat "$report-output"
  [ -z "$GATEWRIGHT_PROBES" ] || sed -n 's/^gatewright-probe \([0-9]*\)$/\1		/p' "$report-output" >>"$GATEWRIGHT_PROBES"
  {
    section output && tr -d '\036' <"$report-output"
    for file; do [ ! -e "$file" ] || { section "xml $file" && cat "$file"; }; done
    section end
  } >>"$report.$runner"
  rm -f "$report-output" "$report-xml"
  exit "$status"
}

# finish_with_found STATUS PATTERN: the same, with the files at such paths that were written since the report was claimed.
finish_with_found() {
  status=$1
  find "$(pwd -P)" -name node_modules -prune -o -type f -path "$2" -newer "$report.$runner" -print >"$report-xml"
  set --
  while IFS= read -r file; do set -- "$@" "$file"; done <"$report-xml"
  finish "$status" "$@"
}

# claim RUNNER: starts a report, so that a runner which dies is seen to have been cut off.
claim() {
  runner=$1
  : >"$report.$runner"
  export GATEWRIGHT_INSIDE=1 NO_COLOR=1
}

# A version manager may look the program up on PATH again, and find this. Each time, one more match is passed over.
case $GATEWRIGHT_PASSED in "$$ $name "*) passed=${GATEWRIGHT_PASSED##* } ;; *) passed=0 ;; esac
export GATEWRIGHT_PASSED="$$ $name $((passed + 1))"
folders=$PATH:
while [ -n "$folders" ] && [ -z "$real" ]; do
  program=${folders%%:*}/$name folders=${folders#*:}
  if [ "$program" = "$0" ] || [ ! -x "$program" ] || [ -d "$program" ]; then continue; fi
  if [ "$passed" = 0 ]; then real=$program; else passed=$((passed - 1)); fi
done
if [ -z "$real" ]; then
  echo "$name: command not found" >&2
  exit 127
fi
[ -z "$GATEWRIGHT_INSIDE" ] && [ -n "$GATEWRIGHT_HOOKED" ] || exec "$real" "$@"
report=${GATEWRIGHT_REPORTS:-$scratch/reports/loose}/$$

for shim in "$scratch/shims/$name"/*.sh; do . "$shim"; done
exec "$real" "$@"
