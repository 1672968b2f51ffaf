#!/bin/sh
# gatewright-poetry-environment: prints the environment that Poetry keeps for this folder's project in the checkout.

[ -n "$GATEWRIGHT_CHECKOUT" ] && [ ! -e .venv ] && command -v poetry >/dev/null || exit 1
[ -e poetry.lock ] || grep -qs 'tool\.poetry\|poetry\.core' pyproject.toml || exit 1
here=$(pwd -P)
noted=${0%/bin/*}/kept/poetry-$(printf %s "$here" | cksum | tr ' ' -)
if [ ! -e "$noted" ]; then
  (cd "$GATEWRIGHT_CHECKOUT${here#"$GATEWRIGHT_TREE"}" && GATEWRIGHT_INSIDE=1 poetry env info --path) >"$noted" 2>/dev/null
fi
grep . "$noted"
