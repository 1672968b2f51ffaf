#!/bin/sh
# gatewright-python PROGRAM ARGUMENT...: runs the Python of the project's first environment that has this program.
# With GATEWRIGHT_OWN set, it fails if there is no such environment.

program=$1
shift
has() { command -v "$1" >/dev/null; }
# An installed copy of the project must not be imported in place of `src`.
[ ! -d src ] || [ -e src/__init__.py ] || export PYTHONPATH="$PYTHONPATH:$PWD/src"
run_in() { if [ -n "$1" ] && [ -x "$1/bin/$program" ]; then venv=$1 && shift && PATH="$PATH:$venv/bin" exec "$venv/bin/python" "$@"; fi; }
for venv in "$PWD/.venv" "$VIRTUAL_ENV" "$PWD/venv" "$GATEWRIGHT_TREE/.venv" "$GATEWRIGHT_TREE/venv"; do run_in "$venv" "$@"; done
# It is the user's own and no copy, so nothing may be installed into it.
if venv=$(gatewright-poetry-environment) && [ -x "$venv/bin/$program" ]; then export GATEWRIGHT_BORROWED=1 && run_in "$venv" "$@"; fi
if [ -e uv.lock ] || [ -e "$GATEWRIGHT_TREE/uv.lock" ] && has uv; then exec uv run --frozen python "$@"; fi
[ -z "$GATEWRIGHT_OWN" ] || exit 1
# A program such as pipx installs is on PATH, in an environment of its own.
is_module="import importlib.util as it; assert it.find_spec('$program')"
if [ "$1 $2" = "-m $program" ] && has "$program" && ! python3 -c "$is_module" 2>/dev/null; then
  shift 2
  exec "$program" "$@"
fi
exec python3 "$@"
