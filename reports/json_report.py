"""The report for programs. report.schema.json describes it."""

import json
from math import isfinite
from typing import Any

from .. import __version__
from ..validation.report import REPORT_SCHEMA
from . import ModelReport


def plain(value: Any) -> Any:
    """As strict JSON data: numpy values become Python's, and a number that is not finite becomes null."""
    kind = type(value)
    if kind is list:  # most values are the numbers of marks, and a call for each would be slow
        return [item if type(item) is float and isfinite(item) else plain(item) for item in value]
    if kind is str or value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return float(value) if isfinite(value) else None
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return plain(value.tolist()) if hasattr(value, "tolist") else str(value)


def render(reports: list[ModelReport]) -> str:
    return json.dumps({"schema": REPORT_SCHEMA, "kinelint": __version__, "models": reports}, allow_nan=False) + "\n"
