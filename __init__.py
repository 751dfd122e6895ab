"""kinelint, the validator for robot models: both a Python package and a Blender extension."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"
__all__ = [
    "InvalidModelError",
    "KinelintError",
    "Model",
    "Report",
    "Settings",
    "compare",
    "ensure_valid",
    "export",
    "load",
    "validate",
]

if TYPE_CHECKING:
    from .api import (
        InvalidModelError,
        KinelintError,
        Model,
        Report,
        Settings,
        compare,
        ensure_valid,
        export,
        load,
        validate,
    )


def __getattr__(name: str) -> Any:
    # Lazy, so that `kinelint --help` and enabling the add-on do not pay for numpy.
    if name in __all__:
        return getattr(import_module(".api", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def spawn_in_scene(model: Any) -> Any:
    """In Blender: adds a `spec.World` or a model as Phobos-style objects, in one undo step. Returns its root object."""
    return import_module(".operators.annotations", __name__).spawn(model)


def register() -> None:
    """Called by Blender when the extension is enabled."""
    import_module(".addon", __name__).register()


def unregister() -> None:
    """Called by Blender when the extension is disabled."""
    import_module(".addon", __name__).unregister()
