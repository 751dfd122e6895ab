"""Reads a .blend in a child process, which isolates kinelint from its scripts, Blender's output and crashes."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import PathFinder
from pathlib import Path

from ...core.errors import MissingInputError, ReadError
from ...core.settings import Settings
from ...core.text_file import LFS_POINTER
from ...model.document import Model
from ..build_sheet import attach_sheet_text
from ..companion_files import with_companions, with_files_of_import
from ..ros.packages import is_folder
from .transfer import load_models

TIME_LIMIT = 600  # seconds for one file
_CHILD = Path(__file__).parents[2] / "scene" / "reader_process.py"
_SIGNATURES = (b"BLENDER", b"\x28\xb5\x2f\xfd", b"\x1f\x8b")  # plain, Zstandard, gzip


def read_blend(path: Path | str, _settings: Settings) -> list[Model]:
    """The models as Blender gives them, before they are `completed`. Raises ReadError."""
    _check_signature(Path(path))
    with tempfile.TemporaryDirectory(prefix="kinelint-") as folder:
        result = Path(folder) / "models.npz"
        command = [*_blender(path), "--", str(Path(path).absolute()), str(path), str(result)]
        try:
            child = subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                cwd=folder,
                env=_environment(command[0]),
                timeout=TIME_LIMIT,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise ReadError(f"Blender did not finish reading it in {TIME_LIMIT} seconds", path) from None
        except OSError as error:
            raise ReadError(f"Blender could not be started ({error})", path) from None
        if (refusal := result.with_suffix(".txt")).exists():
            raise ReadError(refusal.read_text(encoding="utf-8"), path)
        if not result.exists():
            said = (child.stderr or child.stdout).decode(errors="replace").strip().splitlines()[-1:]
            raise ReadError(
                f"Blender stopped while reading it (exit code {child.returncode}{''.join(': ' + s for s in said)}). "
                "The file may be damaged, or saved by a newer Blender",
                path,
            )
        return load_models(result, str(path))


def blend_inputs(_path: Path, models: list[Model]) -> list[Path] | None:
    files = {Path(file) for model in models for file in model.observed["files_read"]}
    # A folder holds a simulation's cache, and `<UDIM>` or `#` stands for several files.
    return None if any(is_folder(file) or "<" in file.name or "#" in file.name for file in files) else sorted(files)


def completed(model: Model, settings: Settings) -> Model:
    """Adds the saved build sheet and the files beside the .blend. Blender itself has no YAML parser for them."""
    if not model.stopped_by:
        if sheet := model.observed.get("build_sheet"):
            name = f"{model.source}/{sheet['name']}" if model.source else sheet["name"]
            attach_sheet_text(model, sheet["text"], name)
        if model.source:
            with_companions(model, Path(model.source), settings)
        elif model.get("hebi"):
            from ..hebi.attach import attach_config

            attach_config(model, Path("unsaved.blend"))
        with_files_of_import(model, settings)
    return model


def _check_signature(path: Path) -> None:
    try:
        with path.open("rb") as file:
            head = file.read(64)
    except OSError as error:
        raise ReadError(f"the file cannot be opened ({error.strerror})", path) from None
    if head.startswith(LFS_POINTER):
        raise ReadError("this is a Git LFS pointer, not the .blend itself. Run `git lfs pull`", path)
    if not head.startswith(_SIGNATURES):
        raise ReadError("this is not a Blender file" if head else "the file is empty", path)


def _blender(path: Path | str) -> list[str]:
    running = getattr(getattr(sys.modules.get("bpy"), "app", None), "binary_path", "")
    if not running and _has_bpy():
        return [sys.executable, "-P", str(_CHILD)]
    if program := running or shutil.which("blender"):
        options = ["--background", "--factory-startup", "--disable-autoexec", "--python-exit-code", "3"]
        return [program, *options, "--python", str(_CHILD)]
    raise MissingInputError(
        "reading a .blend needs Blender: install the `bpy` package, or put `blender` on the PATH", path
    )


def _environment(program: str) -> dict[str, str]:
    """A Linux distribution's Blender uses the first matching Python on the PATH, which may lack numpy. So this
    Python and the one beside Blender are put first."""
    folders = [str(Path(each).parent) for each in (sys.executable, program) if each]
    return os.environ | {"PATH": os.pathsep.join([*folders, os.environ.get("PATH", os.defpath)])}


def _has_bpy() -> bool:
    """Tells the real, compiled module from the stubs for type checkers."""
    spec = PathFinder.find_spec("bpy")
    return bool(spec and spec.origin and spec.origin.endswith((".so", ".pyd"))) or "_bpy" in sys.modules
