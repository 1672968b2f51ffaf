# Asks `deno test` for a report and for the selected tests.

deno_test() {
  shift
  has_filter= files=
  if [ -e "$scratch/selection/deno-files" ]; then files=$(chosen deno-files) && [ -n "$files" ] || exit 0; fi
  for word; do
    shift
    case $word in
      --fail-fast* | --watch* | --junit-path=* | --reporter=*) continue ;;
      --filter*) has_filter=1 ;;
      -*) ;;
      # A folder would add all its tests to those that are selected.
      *) [ -z "$files" ] || [ ! -d "$word" ] || continue ;;
    esac
    set -- "$@" "$word"
  done
  [ -z "$files" ] || while IFS= read -r file; do set -- "$file" "$@"; done <<END
$files
END
  if [ -e "$scratch/selection/deno-pattern" ] && [ -z "$has_filter" ]; then set -- --filter "/$(cat "$scratch/selection/deno-pattern")/" "$@"; fi
  [ -z "$GATEWRIGHT_PROBES" ] || set -- --preload "$scratch/node_modules/printed-probes.mjs" "$@"
  claim deno-test
  "$real" test --junit-path="$report-xml" "$@" >"$report-output" 2>&1
  finish $? "$report-xml"
}

if [ "$1" = test ]; then deno_test "$@"; fi
