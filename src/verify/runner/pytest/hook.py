"""Has pytest load our plugin, if this process turns out to run it."""

import os

plugins = [it for it in os.environ.get("PYTEST_PLUGINS", "").split(",") if it]
if "gatewright_pytest" not in plugins:
    os.environ["PYTEST_PLUGINS"] = ",".join(plugins + ["gatewright_pytest"])
