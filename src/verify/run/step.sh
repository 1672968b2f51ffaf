#!/bin/sh
# gatewright-step KIND COMMAND [NAME]: runs one step of a test command, and keeps its status, output and reports together.
# Only a set-up that fails stops what follows: a lint error must not keep the tests from saying what they do.

scratch=${0%/bin/*}
# A task runner may add arguments to a package's script.
if [ "$1" = package ] && [ $# -gt 2 ]; then
  command=$2
  shift 2
  for word; do command="$command '$(printf %s "$word" | sed "s/'/'\\\\''/g")'"; done
  set -- package "$command"
fi
if [ -n "$GATEWRIGHT_INSIDE" ]; then exec sh -c "$2"; fi
if [ "$1" = check ] && [ -e "$scratch/skip-checks" ]; then exit 0; fi
GATEWRIGHT_REPORTS=$(mktemp -d "$scratch/reports/step-XXXXXX") || exit
export GATEWRIGHT_REPORTS
printf '%s\n%s\n%s' "$1" "$(pwd -P)" "${3:-$2}" >"$GATEWRIGHT_REPORTS/command"

has_reported() { ls "$GATEWRIGHT_REPORTS" | grep -q '\.'; }
if [ "$1" = build ]; then . "$scratch/build.sh"; fi
shell=$(command -v bash) || shell=sh
"$shell" -c "$2" >>"$GATEWRIGHT_REPORTS/output" 2>&1
status=$?
echo $status >"$GATEWRIGHT_REPORTS/status"
case $1 in
  setup | install) exit $status ;;
  check) exit 0 ;;
esac
for after in "$scratch"/after/*.sh; do [ -z "$GATEWRIGHT_HOOKED" ] || . "$after"; done
if [ "$1" = build ]; then note_the_build; fi
