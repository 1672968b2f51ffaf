"""A pytest plugin that runs the selected tests, and writes each event as it happens."""

import json
import os
import time

import pytest

SCRATCH = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
FOLDER = os.environ.get("GATEWRIGHT_REPORTS") or os.path.join(SCRATCH, "reports", "loose")
SELECTION = os.path.join(SCRATCH, "selection", "pytest.json")


class Selector:
    def __init__(self, files: set, names: set) -> None:
        self.files, self.names = files, names

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector):
        path = str(getattr(collector, "path", None) or collector.fspath)
        if isinstance(collector, pytest.Module) and not isinstance(collector, pytest.Package):
            if os.path.realpath(path) not in self.files:
                return pytest.CollectReport(collector.nodeid, "passed", None, [])
        return None

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list) -> None:
        if self.names:
            items[:] = [it for it in items if it.nodeid.partition("::")[2].partition("[")[0] in self.names]


class Announcer:
    """Tells probes which test is running. A fixture may serve many, so its code is put down to none."""

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self, item):
        name = item.nodeid.partition("::")[2].replace("\0", "")
        os.environ["GATEWRIGHT_TEST"] = "%s\t%s" % (getattr(item, "path", None) or item.fspath, name)
        yield
        os.environ.pop("GATEWRIGHT_TEST", None)


class Reporter:
    def __init__(self, config) -> None:
        self.root = str(getattr(config, "rootpath", None) or config.rootdir)
        name = "%d-%d.pytest" % (os.getpid(), time.time() * 1000)
        # Held open, since tests may replace open() or the file system.
        self.file = open(os.path.join(FOLDER, name), "w", encoding="utf-8", buffering=1)
        self.dumps = json.dumps
        self.running: dict = {}
        self.only_lists = os.path.exists(os.path.join(SCRATCH, "selection", "list"))

    def write(self, event: str, nodeid: str = "", **more) -> None:
        file, _, name = nodeid.partition("::")
        line = dict(more, event=event, file=self.root + "/" + file, name=name)
        self.file.write(self.dumps(line) + "\n")

    def pytest_collectreport(self, report) -> None:
        if report.failed:
            self.write("unloaded", report.nodeid, text=report.longreprtext)
        elif report.skipped:
            self.write("skipped_file", report.nodeid)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        if not self.only_lists:
            return None
        for item in session.items:
            self.write("case", item.nodeid, outcome="skip")
        return True

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.write("start", nodeid)

    def pytest_runtest_logreport(self, report) -> None:
        case = self.running.setdefault(report.nodeid, {"outcome": "skip"})
        if report.outcome == "rerun":
            case["retried"] = True
        elif report.failed and case["outcome"] != "fail":
            case.update(outcome="fail", text=report.longreprtext)
        elif report.passed and report.when == "call" and case["outcome"] != "fail":
            case["outcome"] = "pass"
        # With xdist, a worker that crashed reports no teardown.
        if report.when == "teardown" or report.when not in ("setup", "call"):
            line = report.location[1]
            line = line + 1 if isinstance(line, int) and line >= 0 else None
            self.write("case", report.nodeid, line=line, **self.running.pop(report.nodeid))

    def pytest_sessionfinish(self, exitstatus: int) -> None:
        # pytest.exit() and an interrupt leave a test unfinished, or end with these statuses.
        if exitstatus not in (2, 3):
            self.write("end")

    def pytest_unconfigure(self) -> None:
        self.file.close()


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config) -> None:
    if os.environ.get("GATEWRIGHT_INSIDE"):
        return
    config.option.continue_on_collection_errors = True
    config.option.maxfail = 0
    if os.path.exists(os.path.join(SCRATCH, "selection", "list")):
        # With xdist, only its workers would collect.
        config.option.collectonly = True
    if os.path.exists(SELECTION):
        with open(SELECTION, encoding="utf-8") as file:
            selection = json.load(file)
        files = {os.path.join(os.environ["GATEWRIGHT_TREE"], it) for it in selection["units"]}
        config.pluginmanager.register(Selector(files, set(selection["names"] or [])))
    if os.environ.get("GATEWRIGHT_PROBES"):
        config.pluginmanager.register(Announcer())
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Reporter(config))


def pytest_collection_finish() -> None:
    # A pytest that a test starts is the test's own business. xdist's workers have started by now.
    os.environ["GATEWRIGHT_INSIDE"] = "1"
    plugins = os.environ.pop("PYTEST_PLUGINS", "").split(",")
    others = [it for it in plugins if it and it != __name__]
    if others:
        os.environ["PYTEST_PLUGINS"] = ",".join(others)
