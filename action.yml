name: gatewright verify
description: Proves a pull request test by test. Its tests must fail without it and pass with it, and the old tests must still hold.
branding:
  icon: check-circle
  color: green

inputs:
  base:
    description: The commit or branch to compare with. By default, where the pull request's or the push's own change starts.
  command:
    description: The test command. By default it is worked out from the base.
  setup:
    description: A command to run in each tree first, such as `npm ci`.
  report:
    description: For a runner that isn't built in, a glob of the JUnit XML files that the command writes.
  fail-on:
    description: "`failed` lets a PARTIAL change pass the check, and `partial` fails even one that has nothing to prove."
  refactor:
    description: "`true` claims that behaviour is unchanged."
  accept:
    description: Globs of the tests, lines and functions whose findings a person accepts, one to a line.
  require:
    description: Globs of test ids, one to a line, that must be proven.
  holdout:
    description: A folder of tests that the builder never saw.
  html:
    description: A file to write the change to as an annotated diff, for a later step to upload.
  working-directory:
    description: The project's folder.
    default: .
  token:
    description: For fetching history, reading reviews and writing the comment. The tests don't get it.
    default: ${{ github.token }}

outputs:
  state:
    description: SUCCEEDED, PARTIAL or FAILED.
    value: ${{ steps.verify.outputs.state }}
  accepted:
    description: "`true` if a reviewer has accepted all the findings of a PARTIAL change."
    value: ${{ steps.verify.outputs.accepted }}
  result:
    description: The path of a file that holds the mission result as JSON.
    value: ${{ steps.verify.outputs.result }}

runs:
  using: composite
  steps:
    - id: verify
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      # Inputs reach the script as variables, so that none can become code.
      env:
        GATEWRIGHT_GITHUB_TOKEN: ${{ inputs.token }}
        VERIFY_BASE: ${{ inputs.base }}
        VERIFY_COMMAND: ${{ inputs.command }}
        VERIFY_SETUP: ${{ inputs.setup }}
        VERIFY_REPORT: ${{ inputs.report }}
        VERIFY_FAIL_ON: ${{ inputs.fail-on }}
        VERIFY_REFACTOR: ${{ inputs.refactor }}
        VERIFY_ACCEPT: ${{ inputs.accept }}
        VERIFY_REQUIRE: ${{ inputs.require }}
        VERIFY_HOLDOUT: ${{ inputs.holdout }}
        VERIFY_HTML: ${{ inputs.html }}
      run: |
        result=$(mktemp "$RUNNER_TEMP/gatewright-XXXXXX")
        flags=(--log "$result")
        add() { [ -z "$2" ] || flags+=("--$1=$2"); }
        add base "$VERIFY_BASE"
        add setup "$VERIFY_SETUP"
        add report "$VERIFY_REPORT"
        add fail-on "$VERIFY_FAIL_ON"
        add holdout "$VERIFY_HOLDOUT"
        add html "$VERIFY_HTML"
        while IFS= read -r glob; do add accept "$glob"; done <<<"$VERIFY_ACCEPT"
        while IFS= read -r glob; do add require "$glob"; done <<<"$VERIFY_REQUIRE"
        [ "$VERIFY_REFACTOR" != true ] || flags+=(--refactor)
        [ -z "$VERIFY_COMMAND" ] || flags+=(-- "$VERIFY_COMMAND")
        unset "${!VERIFY_@}"

        status=0
        node "$GITHUB_ACTION_PATH/pkg/cli.js" ci github "${flags[@]}" || status=$?
        [ ! -s "$result" ] || echo "result=$result" >>"$GITHUB_OUTPUT"
        exit "$status"
