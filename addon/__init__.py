"""Registers the add-on with Blender."""

from typing import Any

import bpy

from ..operators import annotations as worlds
from ..operators import collisions as bodies
from ..operators import (
    configuration,
    drives,
    export_package,
    fix,
    joint_from_geometry,
    joints,
    markup,
    mass,
    mirror_limb,
    navigate,
    rig,
    sensors,
    sheet,
    simulate,
    validate,
    waive,
)
from ..operators import import_export as files
from ..scene.session import session
from . import (
    aids,
    command,
    controls,
    findings,
    handlers,
    markup_panels,
    menus,
    object_panel,
    overlay,
    panels,
    playback,
    preferences,
    simulation_panel,
    state,
)
from . import phobos_gate as gate

_WITH_CLASSES: tuple[Any, ...] = (
    *(validate, navigate, fix, waive, files, markup, joints, configuration, bodies, mass, rig, sheet, worlds),
    *(joint_from_geometry, mirror_limb, drives, sensors, object_panel),
    *(export_package, preferences, state, findings, panels, markup_panels, menus),
    *(simulate, simulation_panel),
)
_WITH_HOOKS: tuple[Any, ...] = (
    state,
    controls,
    handlers,
    aids,
    overlay,
    menus,
    gate,
    command,
    simulation_panel,
    playback,
)


def register() -> None:
    for module in _WITH_CLASSES:
        for cls in module.classes:
            bpy.utils.register_class(cls)
    for module in _WITH_HOOKS:
        module.register()


def unregister() -> None:
    for module in reversed(_WITH_HOOKS):
        module.unregister()
    for module in reversed(_WITH_CLASSES):
        for cls in reversed(module.classes):
            bpy.utils.unregister_class(cls)
    session.reset()
