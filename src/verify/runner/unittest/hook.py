"""Attaches our reporter to unittest's suites, if this process turns out to import it."""

import importlib.machinery
import sys


class Finder:
    def find_spec(self, name: str, path=None, target=None):
        if name != "unittest.suite":
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_attach(module) -> None:
            execute(module)
            importlib.import_module("gatewright_unittest").attach(module)

        spec.loader.exec_module = execute_and_attach
        return spec


if "unittest.suite" in sys.modules:
    importlib.import_module("gatewright_unittest").attach(sys.modules["unittest.suite"])
else:
    sys.meta_path.insert(0, Finder())
