"""Notes each probe that is passed, once for each test. A probe raises an audit event, which needs no import."""

import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
PATH = os.environ["GATEWRIGHT_PROBES"]
# Taken now, since tests may replace them.
open_file, write, close, environment = os.open, os.write, os.close, os.environ
noted: set = set()


def note(number: int) -> None:
    line = "%d\t%s\n" % (number, environment.get("GATEWRIGHT_TEST", "\t"))
    if line not in noted:
        noted.add(line)
        file = open_file(PATH, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
        write(file, line.encode("utf-8", "replace"))
        close(file)


def pass_on(variables) -> None:
    """A test may start a program with an environment of its own making, which would lose this."""
    if isinstance(variables, dict) and HERE not in variables.get("PYTHONPATH", ""):
        variables["GATEWRIGHT_PROBES"] = PATH
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [HERE, variables.get("PYTHONPATH")]))


def hear(event: str, arguments: tuple) -> None:
    if event == "gatewright":
        note(arguments[0])
    elif event == "subprocess.Popen":
        pass_on(arguments[3])


sys.addaudithook(hear)
