"""The version of URDF that a robot was written in. It is kept with the root element's other unmodelled attributes."""

import re
from collections.abc import Mapping
from typing import Any

from ..core.data_paths import section

Version = tuple[int, int]
KNOWN_VERSIONS = ((1, 0), (1, 1), (1, 2))


def parse_version(text: object) -> Version:
    """No text means 1.0. Text that is not `major.minor` gives (0, 0)."""
    if text is None:
        return 1, 0
    found = re.fullmatch(r"\s*([0-9]{1,9})\.([0-9]{1,9})", str(text))
    return (int(found[1]), int(found[2])) if found else (0, 0)


def urdf_version(model: Mapping[str, Any]) -> Version:
    extensions = model.get("extensions")
    last = extensions[-1] if isinstance(extensions, list) and extensions else None
    is_root = isinstance(last, dict) and last.get("tag") == "."
    return parse_version(section(last, "attributes").get("version") if last and is_root else None)
