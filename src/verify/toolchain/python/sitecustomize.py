"""Runs first in each Python process of a test command. It starts each runner's hook, and keeps the process to its tree:
imports that would reach the user's checkout are turned there, and pip can't write to the user's own Python."""

import atexit
import importlib.machinery
import importlib.util
import os
import site
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
CHECKOUT = os.environ.get("GATEWRIGHT_CHECKOUT")
TREE = os.environ.get("GATEWRIGHT_TREE")
SCRATCH = os.path.dirname(HERE)
OWN_BASE = os.path.join(SCRATCH, "own", "python")


def in_tree(path: str) -> str:
    real = os.path.realpath(path) + os.sep
    is_installed = "site-packages" in real or real.startswith(os.path.realpath(sys.base_prefix) + "/lib/")
    if not os.path.isabs(path) or is_installed or real.startswith(TREE + os.sep) or not real.startswith(CHECKOUT + os.sep):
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


def report_escapes() -> None:
    """Notes the modules that were loaded from the checkout all the same."""
    # An attribute of a lazy module would load it.
    files = [object.__getattribute__(it, "__dict__").get("__file__") for it in list(sys.modules.values()) if isinstance(it, type(sys))]
    escapes = [it[len(CHECKOUT) + 1 :] for it in files if isinstance(it, str) and it.startswith(CHECKOUT + os.sep)]
    if escapes:
        with open(os.path.join(SCRATCH, "reports", "loose", "escapes"), "a", encoding="utf-8") as file:
            file.write("".join(it + "\n" for it in escapes))


def use_own_packages() -> None:
    """With no virtual environment to copy, pip installs into a user site of the tree's own."""
    started_as = [os.path.basename(it) for it in getattr(sys, "orig_argv", [])[:4] + getattr(sys, "argv", [])[:1]]
    if sys.prefix == sys.base_prefix and any(it.rstrip("0123456789.") == "pip" for it in started_as):
        os.environ.update(PYTHONUSERBASE=OWN_BASE, PIP_USER="1")
        site.USER_BASE = site.USER_SITE = None
    if os.path.isdir(OWN_BASE):
        before = list(sys.path)
        for folder, names, _ in os.walk(os.path.join(OWN_BASE, "lib")):
            if os.path.basename(folder) == "site-packages":
                names.clear()
                site.addsitedir(folder)
        first = next((at for at, it in enumerate(before) if it.endswith("-packages")), len(before))
        sys.path[:] = before[:first] + sys.path[len(before) :] + before[first:]


def run_the_original() -> None:
    spec = importlib.machinery.PathFinder.find_spec(__name__, [it for it in sys.path if it != HERE])
    if spec is not None:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


run_the_original()
if CHECKOUT and TREE:
    # Bytecode would be written beside the user's own packages, and is trusted by a file's time and size alone.
    sys.dont_write_bytecode = True
    atexit.register(report_escapes)
    if sys.prefix == sys.base_prefix or os.environ.get("GATEWRIGHT_BORROWED"):
        use_own_packages()
    sys.path[:] = [in_tree(it) for it in sys.path]
    sys.meta_path[:] = [TreeFinder(it) if "editable" in repr(it).lower() else it for it in sys.meta_path]
if os.environ.get("GATEWRIGHT_PROBES"):
    importlib.import_module("gatewright_probes")
if os.environ.get("GATEWRIGHT_HOOKED") and not os.environ.get("GATEWRIGHT_INSIDE"):
    for name in sorted(os.listdir(HERE)):
        if name.endswith("_hook.py"):
            importlib.import_module(name[: -len(".py")])
