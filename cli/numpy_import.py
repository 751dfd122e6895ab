"""Imports numpy 1.26 without the subpackages that numpy 2 itself leaves until they are used, a third of its time.

Any other version is imported as it is. 1.26 is the last of numpy 1 and no longer changes, and Blender ships it.
"""

import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

_DEFERRED = ("ctypeslib", "fft", "ma", "polynomial", "random")


def import_numpy() -> None:
    """Only for a process of our own that has one thread. No stand-in outlasts the call, so no library meets one."""
    if "numpy" in sys.modules or not _is_version_1_26():
        return
    sys.modules.update({f"numpy.{name}": ModuleType(f"numpy.{name}") for name in _DEFERRED})
    try:
        namespace = vars(import_module("numpy"))
    finally:
        for name in _DEFERRED:
            del sys.modules[f"numpy.{name}"]
    for name in _DEFERRED:
        del namespace[name]
    own_lookup = namespace["__getattr__"]

    def lookup(name: str) -> Any:
        return import_module(f"numpy.{name}") if name in _DEFERRED else own_lookup(name)

    namespace["__getattr__"] = lookup


def _is_version_1_26() -> bool:
    spec = find_spec("numpy")
    try:
        return b'\nversion = "1.26.' in Path((spec and spec.origin) or "").with_name("version.py").read_bytes()
    except (OSError, ValueError):
        return False
