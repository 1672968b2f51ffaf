#!/bin/sh
# gatewright-python PROGRAM ARGUMENT...: runs the Python of the project's first environment that has this program.

program=$1
shift
has() { command -v "$1" >/dev/null; }
# An installed copy of the project must not be imported in place of `src`.
[ ! -d src ] || [ -e src/__init__.py ] || export PYTHONPATH="$PYTHONPATH:$PWD/src"
for venv in "$PWD/.venv" "$VIRTUAL_ENV" "$PWD/venv" "$GATEWRIGHT_TREE/.venv"; do
  if [ -n "$venv" ] && [ -x "$venv/bin/$program" ]; then PATH="$PATH:$venv/bin" exec "$venv/bin/python" "$@"; fi
done
if [ -e uv.lock ] || [ -e "$GATEWRIGHT_TREE/uv.lock" ] && has uv; then exec uv run --frozen python "$@"; fi
# A program such as pipx installs is on PATH, in an environment of its own.
is_module="import importlib.util as it; assert it.find_spec('$program')"
if [ "$1 $2" = "-m $program" ] && has "$program" && ! python3 -c "$is_module" 2>/dev/null; then
  shift 2
  exec "$program" "$@"
fi
exec python3 "$@"
