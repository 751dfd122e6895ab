"""Adds the files that lie beside a model: its SRDF, build sheet, HEBI config and PROTO header."""

from pathlib import Path

from ..core.settings import Settings
from ..model.document import Model
from .build_sheet import attach_sheet_beside
from .hebi.attach import attach_config
from .urdf.srdf import attach_srdf
from .webots.attach import attach_header


def with_companions(model: Model, path: Path, settings: Settings) -> Model:
    attach_srdf(model, path)
    attach_sheet_beside(model, path, settings)
    attach_config(model, path)
    attach_header(model, path)
    return model
