"""Validates the file that Blender has open, with no add-on installed.

    blender --background --disable-autoexec robot.blend --python-exit-code 2 --python scripts/validate.py -- [options]

The options and the exit status are those of `kinelint check`.
"""

import importlib
import importlib.util
import sys
import traceback
from pathlib import Path


def check(options: list[str]) -> int:
    spec = importlib.util.spec_from_file_location("kinelint", Path(__file__).resolve().parents[1] / "__init__.py")
    assert spec and spec.loader
    sys.modules["kinelint"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["kinelint"])
    for module, package in (("numpy", "numpy"), ("yaml", "PyYAML")):
        if not importlib.util.find_spec(module):
            advice = "Install the kinelint extension, which brings it, or use `kinelint check`."
            print(f"kinelint: this Blender's Python has no {package}. {advice}", file=sys.stderr)
            return 2
    reader = importlib.import_module("kinelint.scene.read_scene").SceneReader()
    return importlib.import_module("kinelint.cli.main").main(["check", *options], reader.read)


if __name__ == "__main__":
    try:
        status = check(sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else [])
    except BaseException:  # Blender would print it and exit 0, as if the robot had passed
        traceback.print_exc()
        status = 2
    sys.stdout.flush()
    sys.exit(status)
