"""Reads an SDFormat file that has to be expanded by xacro first."""

from pathlib import Path

from ...core.settings import Settings
from ...model.document import Model
from ..ros.packages import Packages
from ..xacro.reader import expanded, note_sources
from .reader import models_in


def read_sdf_xacro(path: Path, settings: Settings) -> list[Model]:
    expansion, root = expanded(path, Packages(path.parent, settings.packages), settings)
    models = models_in(root, path, settings)
    for model in models:
        model.format = "sdf_xacro"
    note_sources(models[0], expansion, root)
    return models
