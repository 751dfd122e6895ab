"""Imports numpy 1 without the parts that numpy 2 also leaves until they are used. They are a third of its time."""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

_DEFERRED = tuple(f"numpy.{name}" for name in ("ctypeslib", "fft", "ma", "polynomial", "random"))


def import_numpy() -> None:
    """Only for a process of our own. Each stand-in is replaced by its module when something first uses it."""
    if "numpy" in sys.modules:
        return
    for name in _DEFERRED:
        sys.modules[name] = stand_in = ModuleType(name)
        vars(stand_in)["__getattr__"] = partial(_from_module, name)
    vars(sys.modules["numpy.ma"])["isMaskedArray"] = _is_masked_array
    try:
        import_module("numpy")
    finally:
        for name in _DEFERRED:
            del sys.modules[name]


def _is_masked_array(value: object) -> bool:
    """`numpy.median` asks this. No array can be masked before `numpy.ma` is imported."""
    return "numpy.ma" in sys.modules and sys.modules["numpy.ma"].isMaskedArray(value)


def _from_module(name: str, attribute: str) -> Any:
    module = import_module(name)
    if module.__spec__ is None:  # numpy is still being imported, and this is the stand-in itself
        raise AttributeError(attribute)
    return getattr(module, attribute)
