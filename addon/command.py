"""`blender --command kinelint …`: the command line, inside Blender."""

from collections.abc import Sequence
from typing import Any

import bpy

_handles: list[Any] = []


def run_command(arguments: Sequence[str]) -> int:
    """Without a PATH, `check` takes the open file."""
    from ..cli.main import main
    from ..scene.read_scene import SceneReader

    return main(arguments, SceneReader().read)


def register() -> None:
    _handles.append(bpy.utils.register_cli_command("kinelint", run_command))


def unregister() -> None:
    bpy.utils.unregister_cli_command(_handles.pop())
