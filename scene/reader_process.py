"""The program that `formats.blend.reader` starts, in Blender or in a Python with bpy: `… -- FILE SOURCE RESULT`."""

import gc
import importlib
import importlib.util
import os
import sys
import traceback
from pathlib import Path


def _read(file: str, source: str, result: Path) -> None:
    import bpy

    gc.disable()  # one read, of many small containers and no garbage
    root = Path(__file__).resolve().parents[1]
    spec = importlib.util.spec_from_file_location("kinelint", root / "__init__.py")
    assert spec and spec.loader
    sys.modules["kinelint"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["kinelint"])
    try:
        bpy.ops.wm.open_mainfile(filepath=file, load_ui=False, use_scripts=False)
    except RuntimeError as error:
        said = " ".join(str(error).replace(file, Path(file).name).removeprefix("Error: ").split())
        advice = "If it is truncated, restore it from its .blend1 backup"
        result.with_suffix(".txt").write_text(f"Blender cannot open it ({said}). {advice}", encoding="utf-8")
        return
    models = importlib.import_module("kinelint.scene.read_scene").SceneReader().read(source=source)
    used = bpy.utils.blend_paths(absolute=True)  # linked libraries, images, fonts and caches, even if they are missing
    for model in models:
        model.observed["files_read"] = sorted(set(used))
    importlib.import_module("kinelint.formats.blend.transfer").save_models(models, result.with_suffix(".part"))
    result.with_suffix(".part").rename(result)


if __name__ == "__main__":
    code = 0
    try:
        _read(sys.argv[-3], sys.argv[-2], Path(sys.argv[-1]))
    except Exception:
        traceback.print_exc()
        code = 3
    sys.stderr.flush()
    os._exit(code)  # the bpy module can hang or crash while it shuts down
