# Asks `bun test` for a report and for the selected tests.

bun_test() {
  shift
  has_filter=
  for word; do
    shift
    case $word in
      --bail | --bail=* | --watch | --reporter=* | --reporter-outfile=*) continue ;;
      -t | -t=* | --test-name-pattern*) has_filter=1 ;;
    esac
    set -- "$@" "$word"
  done
  if [ -e "$scratch/selection/bun-files" ]; then
    files=$(chosen bun-files)
    [ -n "$files" ] || exit 0
    while IFS= read -r file; do set -- "$@" "$file"; done <<END
$files
END
  fi
  if [ -e "$scratch/selection/bun-pattern" ] && [ -z "$has_filter" ]; then set -- -t "$(cat "$scratch/selection/bun-pattern")" "$@"; fi
  [ -z "$GATEWRIGHT_PROBES" ] || set -- --preload "$scratch/node_modules/printed-probes.mjs" "$@"
  claim bun-test
  "$real" test --reporter=junit --reporter-outfile="$report-xml" "$@" >"$report-output" 2>&1
  finish $? "$report-xml"
}

if [ "$1" = test ]; then bun_test "$@"; fi
