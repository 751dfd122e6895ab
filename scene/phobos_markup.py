"""Updates mark-up that kinelint 0.1 wrote and that Phobos's exporter cannot handle. The model stays the same."""

from contextlib import suppress

import bpy

from ..core.errors import KinelintError
from .properties import BUILD_SHEET, NOT_IN_PHOBOS, complete_mimic, role_of, set_geometry_type
from .write_scene import keep_sheet


def update_markup() -> None:
    for obj in bpy.data.objects:
        if obj.library or obj.override_library:
            continue
        role = role_of(obj)
        if role in ("visual", "collision") and obj.get("geometry/type") in NOT_IN_PHOBOS:
            set_geometry_type(obj, obj["geometry/type"])
        elif role == "link":
            if obj.type == "ARMATURE" and isinstance(text := obj.get(BUILD_SHEET), bpy.types.Text):
                keep_sheet(obj, text)
            with suppress(KinelintError):  # validation reports damaged data
                complete_mimic(obj)
