"""tox and nox start the tests with an environment of their own making, which would lose our hooks."""

import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))


def hear(event: str, arguments: tuple) -> None:
    if event != "subprocess.Popen" or os.environ.get("GATEWRIGHT_INSIDE"):
        return
    variables = arguments[3]
    if isinstance(variables, dict) and HERE not in variables.get("PYTHONPATH", ""):
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [HERE, variables.get("PYTHONPATH")]))
    if isinstance(variables, dict):
        variables.update({name: value for name, value in os.environ.items() if name.startswith("GATEWRIGHT_")})


# An audit hook slows all that it hears, so a process that runs tests gets none.
if any(os.path.basename(it) in ("tox", "nox") for it in getattr(sys, "orig_argv", [])[:3] + getattr(sys, "argv", [])[:1]):
    sys.addaudithook(hear)
