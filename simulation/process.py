"""The program that `run` starts, in a folder that holds plan.json."""

import faulthandler
import importlib
import importlib.util
import json
import sys
from pathlib import Path

if __name__ == "__main__":
    order = json.loads(Path("plan.json").read_text(encoding="utf-8"))
    faulthandler.dump_traceback_later(min(order["time_limit"], 1e6) + 10, exit=True)  # in case the parent is killed
    sys.path[:] = order["path"]  # in Blender, only the parent knows where the extension's packages are
    spec = importlib.util.spec_from_file_location("kinelint", Path(__file__).resolve().parents[1] / "__init__.py")
    assert spec and spec.loader
    sys.modules["kinelint"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["kinelint"])
    importlib.import_module("kinelint.simulation.trials").run_trials(order["plan"])
