#!/bin/sh
# gatewright-pip ARGUMENT...: installs into the environment that the tests use. One that uv made has no pip.

python=$(gatewright-python python -c 'import sys; print(sys.executable)') || exit
if gatewright-python python -c 'import os; os.environ["GATEWRIGHT_BORROWED"]' 2>/dev/null; then
  set -- --prefix "${0%/bin/*}/own/python" --ignore-installed "$@"
fi
if "$python" -m pip --version >/dev/null 2>&1; then exec "$python" -m pip install --disable-pip-version-check "$@"; fi
exec uv pip install --python "$python" "$@"
