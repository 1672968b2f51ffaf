"""Runs first in each Python process of a test command. It starts each runner's hook, and turns imports that would
reach the user's checkout, as an editable install's do, to the same place in the tree that is being tested."""

import importlib.machinery
import importlib.util
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
CHECKOUT = os.environ.get("GATEWRIGHT_CHECKOUT")
TREE = os.environ.get("GATEWRIGHT_TREE")


def in_tree(path: str) -> str:
    real = os.path.realpath(path) + os.sep
    is_installed = "site-packages" in real or real.startswith(os.path.realpath(sys.base_prefix) + "/lib/")
    if not os.path.isabs(path) or is_installed or not real.startswith(CHECKOUT + os.sep):
        return path
    return os.path.normpath(TREE + real[len(CHECKOUT) :])


class TreeFinder:
    """Stands in for the finder of an editable install, which maps names straight to the checkout's files."""

    def __init__(self, finder) -> None:
        self.finder = finder

    def __getattr__(self, name: str):
        return getattr(self.finder, name)

    def find_spec(self, name: str, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if spec is None or not spec.has_location or in_tree(spec.origin) == spec.origin:
            return spec
        origin = in_tree(spec.origin)
        return importlib.util.spec_from_file_location(name, origin) if os.path.exists(origin) else None


def run_the_original() -> None:
    spec = importlib.machinery.PathFinder.find_spec(__name__, [it for it in sys.path if it != HERE])
    if spec is not None:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


run_the_original()
if CHECKOUT and TREE:
    sys.path[:] = [in_tree(it) for it in sys.path]
    sys.meta_path[:] = [TreeFinder(it) if "editable" in repr(it).lower() else it for it in sys.meta_path]
if not os.environ.get("GATEWRIGHT_INSIDE"):
    for name in sorted(os.listdir(HERE)):
        if name.endswith("_hook.py"):
            importlib.import_module(name[: -len(".py")])
