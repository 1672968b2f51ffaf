name: gatewright
on:
  pull_request:
    # A title can claim a refactoring, and a label or a review can accept findings.
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  pull_request_review:
    types: [submitted, dismissed]
  merge_group:
concurrency:
  group: gatewright-${{ github.event_name }}-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true
jobs:
  verify:
    # GitHub counts a skipped job as passed, so skip nothing that can still be merged.
    if: github.event.pull_request.state != 'closed'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: the project's steps
        env:
          GATEWRIGHT_GITHUB_TOKEN: ${{ github.token }}

  # GitHub keeps a review's run apart from the pull request's own, so that one is run again if the two disagree.
  # This job runs none of the pull request's code.
  refresh:
    needs: verify
    if: >-
      !cancelled() && github.event_name == 'pull_request_review' && needs.verify.result != 'skipped'
      && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      actions: write
    env:
      GH_TOKEN: ${{ github.token }}
      HEAD: ${{ github.event.pull_request.head.sha }}
      RESULT: ${{ needs.verify.result }}
    steps:
      - run: |
          runs="$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/runs"
          run=$(gh api "$runs?event=pull_request&head_sha=$HEAD&per_page=100" --jq '
            [.workflow_runs[] | select(.name == env.GITHUB_WORKFLOW)][0]
            | select(.status == "completed" and .conclusion != env.RESULT) | .id')
          [ -z "$run" ] || gh api --method POST "$runs/$run/rerun"
