"""Reads the YAML files that configure a run, and checks each against its schema in constraints/shapes."""

from pathlib import Path

from ..data_files import BUILT_IN, read_settings_yaml
from ..errors import SettingsError
from ..yaml_file import YamlFile
from .parser import load_constraints


def read_checked(path: Path, shape: str) -> YamlFile:
    """Raises SettingsError at the first thing that does not fit constraints/shapes/SHAPE.yaml."""
    file = read_settings_yaml(path)
    file = file._replace(data={} if file.data is None else file.data)
    if not path.is_relative_to(BUILT_IN):
        for violation in load_constraints(BUILT_IN / "shapes" / f"{shape}.yaml").check(file.data):
            raise SettingsError(violation.message, path, file.line(violation.path))
    return file
