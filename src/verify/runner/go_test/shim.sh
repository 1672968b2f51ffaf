# Asks `go test` for a report and for the selected tests.

go_test() {
  shift
  for word; do
    shift
    case $word in
      -failfast) ;;
      ./...)
        if [ ! -e "$scratch/selection/go-packages" ]; then set -- "$@" "$word" && continue; fi
        while IFS= read -r folder; do
          case $GATEWRIGHT_TREE/$folder/ in "$(pwd -P)"/*) ;; *) continue ;; esac
          if [ -d "$GATEWRIGHT_TREE/$folder" ]; then set -- "$@" "$GATEWRIGHT_TREE/$folder" && found=1; fi
        done <"$scratch/selection/go-packages"
        [ -n "$found" ] || exit 0
        ;;
      *) set -- "$@" "$word" ;;
    esac
  done
  if [ -e "$scratch/selection/go-names" ]; then set -- -run "$(cat "$scratch/selection/go-names")" "$@"; fi
  "$real" list -m -f 'gatewright-module {{.Path}} {{.Dir}}' >"$report.go-test" 2>/dev/null
  "$real" test -json -count=1 "$@" >>"$report.go-test" 2>&1
  status=$?
  case " $* " in *" -json "*) grep '^{' "$report.go-test" ;; *) grep -v '"Action":"\(run\|pass\|start\)"\|^gatewright-\|"Test":' "$report.go-test" ;; esac
  echo gatewright-end >>"$report.go-test"
  exit $status
}

if [ "$1" = test ]; then export GATEWRIGHT_INSIDE=1 && go_test "$@"; fi
