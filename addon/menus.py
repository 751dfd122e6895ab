"""The entries in File > Import, File > Export and Add."""

from typing import Any

import bpy

EXPORTS = {"urdf": "URDF", "smurf": "SMURF", "mjcf": "MJCF", "sdf": "SDFormat", "proto": "Webots PROTO"}


def _import(menu: Any, context: Any) -> None:
    menu.layout.operator("kinelint.import_robot", text="Robot (.urdf, .xacro, .smurf, .sdf, MJCF, .spec.yaml)")


def _export(menu: Any, context: Any) -> None:
    for suffix, name in EXPORTS.items():
        menu.layout.operator(f"kinelint.export_{suffix}", text=f"{name} (.{'xml' if suffix == 'mjcf' else suffix})")
    menu.layout.operator("kinelint.export_package", text="ROS 2 Package")


def _add(menu: Any, context: Any) -> None:
    menu.layout.menu("KINELINT_MT_add", icon="HOME")


class KINELINT_MT_add(bpy.types.Menu):
    bl_label = "Annotated Body"

    def draw(self, context: Any) -> None:
        from ..spec import ANNOTATION_TYPES

        for name, kind in ANNOTATION_TYPES.items():
            size = " × ".join(f"{side:g}" for side in kind.default_scale)
            self.layout.operator("kinelint.add_annotation", text=f"{name} ({size} m)").type = name


class KINELINT_FH_robot(bpy.types.FileHandler):
    """Dropping a robot's file on the viewport imports it."""

    bl_label = "Robot"
    bl_import_operator = "kinelint.import_robot"
    bl_file_extensions = ".urdf;.xacro;.smurf;.mjcf;.sdf;.world"

    @classmethod
    def poll_drop(cls, context: Any) -> bool:
        return bool(context.area and context.area.type == "VIEW_3D")


classes = (KINELINT_MT_add, KINELINT_FH_robot)
_ENTRIES = {"TOPBAR_MT_file_import": _import, "TOPBAR_MT_file_export": _export, "VIEW3D_MT_add": _add}


def register() -> None:
    for menu, entry in _ENTRIES.items():
        getattr(bpy.types, menu).append(entry)


def unregister() -> None:
    for menu, entry in _ENTRIES.items():
        getattr(bpy.types, menu).remove(entry)
