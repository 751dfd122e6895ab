"""Finds the HEBI config that belongs to a robot, and notes what `hebi.model_joints` compares with its joints."""

from pathlib import Path

from ...core.data_paths import section
from ...core.text_file import head_of
from ...model.document import Model
from ..file_names import beside, is_file


def attach_config(model: Model, path: Path) -> None:
    """Takes the one that `hebi: {config: FILE}` names, from the folder of `path`; else NAME.cfg.yaml or NAME.cfg."""
    named = section(model, "hebi").get("config")
    found = [file for suffix in (".cfg.yaml", ".cfg") if is_file(file := beside(path, suffix))]
    if not (named or found):
        return
    from .config import is_hebi, read_config

    files = [path.parent / str(named).replace("\\", "/")] if named else [f for f in found if is_hebi(head_of(f))]
    if files:
        config = read_config(files[0])
        model.observed["hebi"] = {
            "file": str(files[0]),
            "exists": is_file(files[0]),
            "names": config.texts("names"),
            "line": config.place("names").line,
        }
