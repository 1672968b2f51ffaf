# Asks Maven for the selected tests, and gathers Surefire's reports.

maven() {
  if [ -e "$scratch/selection/surefire" ]; then
    tests=$(cat "$scratch/selection/surefire")
    set -- "$@" "-Dtest=${tests:-NoSuchClass}" -DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false
  fi
  claim surefire
  # A module whose tests fail must not keep those that need it from being tested.
  "$real" --batch-mode --fail-at-end "$@" -Dstyle.color=never -Dmaven.test.failure.ignore=true -Dsurefire.skipAfterFailureCount=0 \
    -Dmaven.build.cache.enabled=false >"$report-whole" 2>&1
  status=$?
  sed '/-> \[Help 1\]$/q' "$report-whole" >"$report-output" && rm "$report-whole"
  finish_with_found $status '*-reports/*TEST-*.xml'
}

for word; do case $word in test | verify | package | install | integration-test | *:test) maven "$@" ;; esac; done
