"""Finds a project's tests and runs them. unittest's own search passes over any folder that has no __init__.py."""

import fnmatch
import importlib
import inspect
import os
import sys
import unittest

from gatewright_unittest import read_selection

PATTERNS = ("test*.py", "*_test.py", "*_tests.py")
OTHER_FOLDERS = ("node_modules", "site-packages", "build", "dist", "fixtures", "testdata")
# By an old convention, these gather or start a module's tests.
NOT_TESTS = ("test_suite", "test_main")


def test_files():
    for folder, folders, names in os.walk(os.getcwd()):
        is_environment = "pyvenv.cfg" in names
        folders[:] = sorted(it for it in folders if not (is_environment or it[0] == "." or it in OTHER_FOLDERS))
        for name in sorted(names):
            if any(fnmatch.fnmatchcase(name, it) for it in PATTERNS):
                yield os.path.join(folder, name)


def load_module(path: str):
    top = os.path.dirname(path)
    while os.path.exists(os.path.join(top, "__init__.py")):
        top = os.path.dirname(top)
    name = os.path.relpath(path, top)[: -len(".py")].replace(os.sep, ".")
    sys.path.insert(0, top)
    # Two folders may each have a module or package of one name.
    first = name.partition(".")[0]
    if not (getattr(sys.modules.get(first), "__file__", None) or top + os.sep).startswith(top + os.sep):
        for other in [it for it in sys.modules if it.partition(".")[0] == first]:
            del sys.modules[other]
    return importlib.import_module(name)


def needs_pytest(name: str, member) -> bool:
    if inspect.isfunction(member):
        return name.startswith("test_") and name not in NOT_TESTS
    if not inspect.isclass(member) or issubclass(member, unittest.TestCase) or member.__subclasses__():
        return False
    return name.startswith("Test") and any(it.startswith("test") for it in vars(member))


def refuse(path: str) -> None:
    sys.exit("%s has tests that only pytest runs, and pytest is not installed. Install it." % os.path.relpath(path))


def load_tests_of(path: str) -> unittest.TestSuite:
    try:
        module = load_module(path)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and error.name == "pytest":
            refuse(path)
        unloaded = unittest.loader._FailedTest("module", error)
        unloaded.path = path
        return unittest.TestSuite([unloaded])
    own = {name: it for name, it in vars(module).items() if inspect.isfunction(it) or inspect.isclass(it)}
    is_test_file = not os.path.basename(path).startswith("testing")
    if is_test_file and any(needs_pytest(name, it) for name, it in own.items() if it.__module__ == module.__name__):
        refuse(path)
    return unittest.defaultTestLoader.loadTestsFromModule(module)


def main() -> None:
    paths = list(test_files())
    selection = read_selection()
    # A test that is declared elsewhere, such as a doctest, may be loaded by any file.
    if selection and selection.files <= set(paths):
        paths = [it for it in paths if it in selection.files]
    result = unittest.TextTestRunner().run(unittest.TestSuite(load_tests_of(it) for it in paths))
    sys.exit(not result.wasSuccessful())


if __name__ == "__main__":
    main()
