# Takes the output of a step for its report, if that is TAP and no other runner has reported.

if ! has_reported && grep -Eaq '^(not )?ok( |$)' "$GATEWRIGHT_REPORTS/output" &&
  grep -Eaq '^(TAP version [0-9]|1\.\.[0-9])' "$GATEWRIGHT_REPORTS/output"; then
  cp "$GATEWRIGHT_REPORTS/output" "$GATEWRIGHT_REPORTS/output.tap"
fi
