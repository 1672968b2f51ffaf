"""Has unittest's outermost suite run the selected tests, and write each event as it happens. Any runner will do."""

import collections
import inspect
import json
import os
import sys
import time
import traceback

SCRATCH = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
Selection = collections.namedtuple("Selection", "files names")


def read_selection():
    path = os.path.join(SCRATCH, "selection", "unittest.json")
    if not os.path.exists(path):
        return None
    with open(path, encoding="utf-8") as file:
        given = json.load(file)
    return Selection({os.path.join(os.environ["GATEWRIGHT_TREE"], it) for it in given["units"]}, given["names"])


def file_of_module(name: str) -> str:
    paths = [os.path.join(folder, *name.split(".")) + end for folder in sys.path for end in (".py", "/__init__.py")]
    return next((it for it in paths if os.path.isfile(it)), name)


def place_of(test) -> tuple:
    """A test's file and name. The loader's stand-in for a module that didn't load has no name."""
    kind = type(test)
    if kind.__module__ == "unittest.loader":
        file, name = getattr(test, "path", None) or file_of_module(test._testMethodName), ""
    elif hasattr(test, "_dt_test"):
        file, name = test._dt_test.filename or test.id(), test._dt_test.name
    else:
        file = getattr(sys.modules.get(kind.__module__), "__file__", None) or kind.__module__
        own = test.id().rpartition(kind.__qualname__ + ".")[2]
        name = "::".join(kind.__qualname__.split(".") + [own])
    return os.path.realpath(file), name


def keep_selected(suite, selection) -> list:
    """Takes what isn't selected out of a suite, and gives the tests that are left."""
    if hasattr(suite, "_tests"):
        kept = [(it, keep_selected(it, selection)) for it in suite._tests]
        suite._tests = [it for it, tests in kept if tests]
        return [test for _, tests in kept for test in tests]
    file, name = place_of(suite)
    is_named = not (selection and selection.names and name) or name.partition("[")[0] in selection.names
    return [suite] if is_named and (not selection or file in selection.files) else []


def text_of(error: BaseException) -> str:
    return "".join(traceback.format_exception(type(error), error, error.__traceback__))


class Reporter:
    def __init__(self, tests: list) -> None:
        folder = os.environ.get("GATEWRIGHT_REPORTS") or os.path.join(SCRATCH, "reports", "loose")
        # Held open, since tests may replace open() or the file system.
        name = "%d-%d.unittest" % (os.getpid(), time.time_ns())
        self.file = open(os.path.join(folder, name), "w", encoding="utf-8", buffering=1)
        self.dumps = json.dumps
        self.places = {id(it): place_of(it) for it in tests}
        self.waiting = {id(it): it for it in tests}
        self.case: dict = {}
        self.last = None
        self.originals: dict = {}

    def write(self, event: str, test=None, **more) -> None:
        file, name = ("", "") if test is None else self.places.get(id(test)) or place_of(test)
        self.file.write(self.dumps(dict(more, event=event, file=file, name=name)) + "\n")

    def listen_to(self, result) -> None:
        def before(name: str, listener) -> None:
            original = self.originals[name] = getattr(result, name, lambda *given: None)
            setattr(result, name, lambda *given: (listener(*given), original(*given))[1])

        describe = getattr(result, "_exc_info_to_string", lambda error, _: text_of(error[1]))

        def fail(test, error) -> None:
            self.hear(test, "fail", describe(error, test))

        before("startTest", self.start)
        before("stopTest", self.stop)
        before("addSuccess", lambda test: self.hear(test, "pass"))
        before("addSkip", lambda test, _: self.hear(test, "skip"))
        before("addError", fail)
        before("addFailure", fail)
        before("addSubTest", lambda test, _, error: error and fail(test, error))
        before("addUnexpectedSuccess", lambda test: self.hear(test, "fail", "it passed, and was expected to fail"))

    def leave(self, result) -> None:
        vars(result).update(self.originals)
        self.file.close()

    def list_tests(self) -> None:
        for test in list(self.waiting.values()):
            self.case = {"outcome": "skip" if not hasattr(test, "_exception") else "fail"}
            self.stop(test)

    def start(self, test) -> None:
        if type(test).__module__ != "unittest.loader":
            self.write("start", test)
            if os.environ.get("GATEWRIGHT_PROBES"):
                os.environ["GATEWRIGHT_TEST"] = "%s\t%s" % place_of(test)

    def hear(self, test, outcome: str, text: str = "") -> None:
        if type(test).__name__ == "_ErrorHolder":
            self.hear_of_a_fixture(test.description, outcome, text)
        elif self.case.get("outcome") != "fail":
            self.case = {"outcome": outcome, "text": text}

    def hear_of_a_fixture(self, description: str, outcome: str, text: str) -> None:
        """A class's or module's set-up stands for the tests that it kept from running, and its tear-down for the last."""
        fixture, _, owner = description.rstrip(")").partition(" (")
        if not fixture.startswith("setUp"):
            if outcome == "fail":
                self.write("case", self.last, outcome=outcome, text=text)
            return
        for key, test in list(self.waiting.items()):
            kind = type(test)
            if owner in (kind.__module__, kind.__module__ + "." + kind.__qualname__):
                self.write("case", self.waiting.pop(key), outcome=outcome, text=text)

    def stop(self, test) -> None:
        case, self.case, self.last = self.case or {"outcome": "skip"}, {}, test
        self.waiting.pop(id(test), None)
        os.environ.pop("GATEWRIGHT_TEST", None)
        if type(test).__module__ != "unittest.loader":
            code = getattr(inspect.unwrap(getattr(type(test), test._testMethodName, None)), "__code__", None)
            is_in_its_file = code and os.path.realpath(code.co_filename) == place_of(test)[0]
            self.write("case", test, line=code.co_firstlineno if is_in_its_file else None, **case)
        elif case["outcome"] == "skip":
            self.write("skipped_file", test)
        else:
            self.write("unloaded", test, text=text_of(test._exception))


def run_and_report(suite, result, run) -> None:
    reporter = Reporter(keep_selected(suite, read_selection()))
    reporter.listen_to(result)
    result.failfast = False
    # A suite that a test runs is the test's own business.
    os.environ["GATEWRIGHT_INSIDE"] = "1"
    try:
        if os.path.exists(os.path.join(SCRATCH, "selection", "list")):
            reporter.list_tests()
        else:
            run(suite)
        if not result.shouldStop:
            reporter.write("end")
    finally:
        os.environ.pop("GATEWRIGHT_INSIDE", None)
        reporter.leave(result)


def attach(module) -> None:
    def reporting(original):
        def run(suite, result, *more, **named):
            if os.environ.get("GATEWRIGHT_INSIDE"):
                return original(suite, result, *more, **named)
            # Django's parallel suite would run its tests in other processes.
            whole = module.TestSuite(suite.subsuites) if hasattr(suite, "subsuites") else suite
            run_and_report(whole, result, lambda it: original(it, result, *more, **named))
            return result

        return run

    module.BaseTestSuite.__call__ = reporting(module.BaseTestSuite.__call__)
    module.TestSuite.run = reporting(module.TestSuite.run)
