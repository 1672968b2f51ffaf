#!/bin/sh
# Stands first on PATH for each program that a runner or toolchain has a shim for. A shim sees the program's arguments,
# and `real`, `scratch` and `report`. It may run the program itself and exit.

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

for shim in "$scratch/shims/$name"/*.sh; do . "$shim"; done
exec "$real" "$@"
