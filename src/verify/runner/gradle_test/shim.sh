# Has Gradle load our init script, and gathers the reports of its test tasks.

gradle_test() {
  claim gradle-test
  # A daemon with a registry of its own serves only these runs, and ends soon after them. Starting one takes longer than
  # most runs, so only its tests get the mark by which a tree's processes are killed.
  env -u GATEWRIGHT_JOB GATEWRIGHT_JOB_OF_TESTS="$GATEWRIGHT_JOB" "$real" --init-script "$scratch/gradle/init.gradle" --continue --console=plain -Dorg.gradle.vfs.watch=false \
    -Dorg.gradle.configuration-cache=false -Dorg.gradle.daemon.idletimeout=20000 \
    -Dorg.gradle.daemon.registry.base="$scratch/kept/gradle" "$@" >"$report-whole" 2>&1 </dev/null
  status=$?
  sed '/^\* Try:/,/^$/d' "$report-whole" >"$report-output" && rm "$report-whole"
  finish_with_found $status '*/test-results/*TEST-*.xml'
}

for word; do case ${word##*:} in -*) ;; test | check | build | *Test | *Tests) gradle_test "$@" ;; esac; done
