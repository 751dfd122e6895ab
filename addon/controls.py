"""Properties for the sidebar's widgets. They store nothing themselves: each reads and writes the mark-up."""

from contextlib import suppress
from functools import cache
from typing import Any

import bpy
from bpy.props import BoolProperty, EnumProperty, FloatProperty, StringProperty

from ..core.errors import KinelintError
from ..scene.links import position_of
from ..scene.properties import custom_properties, remove_properties, role_of, set_property, store, stored, uid
from ..scene.session import session

HEADER = {
    "license": "Licence",
    "license_url": "Licence URL",
    "documentation_url": "Documentation URL",
    "keywords": "Keywords",
    "description": "Description",
}


@cache  # Blender needs the strings of a dynamic enum kept alive
def _profiles() -> list[tuple[str, str, str]]:
    from ..validation.profiles import built_in_profiles, load_profile

    named = [(name, load_profile(name).consumer or name, "") for name in built_in_profiles()]
    return [("NONE", "None", "The core rules, or the profile that kinelint.yaml names"), *named]


def _saved(scene: Any, key: str) -> str:
    try:
        return stored(scene).get(key, "")
    except KinelintError:  # a widget cannot report, and validating does
        return ""


def _get_profile(scene: Any) -> int:
    saved = _saved(scene, "profile")
    return next((index for index, (name, _, _) in enumerate(_profiles()) if name == saved), 0)


def _save(scene: Any, **values: Any) -> None:
    store(scene, **values)
    session.edited(set())


def _model_text(key: str, label: str, **options: Any) -> Any:
    def read(root: Any) -> str:
        value = custom_properties(root).get(f"model/{key}", "")
        return ", ".join(map(str, value)) if isinstance(value, list) else str(value)

    def write(root: Any, text: str) -> None:
        remove_properties(root, f"model/{key}")
        if text:
            root[f"model/{key}"] = text.removeprefix("//")  # Blender's way to say "beside this file"

    return StringProperty(name=label, get=read, set=write, **{"options": set(), **options})


def _slide(link: Any, position: float) -> None:
    from ..scene.posing import slide

    slide(link, position, bpy.context.scene)


def _position(**options: Any) -> Any:
    return FloatProperty(
        name="Position",
        description="Move the joint to test it. The robot is checked and exported at rest",
        get=position_of,
        set=_slide,
        options=set(),
        **options,
    )


def _moment(index: int) -> Any:
    """Text, because Blender shows a number with six decimals at most, and an inertia is often smaller."""

    def six(obj: Any) -> list[Any]:
        value = custom_properties(obj).get("inertia")
        return value if isinstance(value, list) and len(value) == 6 else [0.0] * 6

    def write(obj: Any, text: str) -> None:
        with suppress(TypeError, ValueError):  # the field then shows the old value again
            set_property(obj, "inertia", [float(text if at == index else value) for at, value in enumerate(six(obj))])
            obj.update_tag()
            session.edited({uid(obj)})

    def read(obj: Any) -> str:
        return f"{value:.6g}" if isinstance(value := six(obj)[index], float) else str(value)

    return StringProperty(name="Inertia", description="In kg·m², about the centre of mass", get=read, set=write)


def _collisions() -> list[Any]:
    return [obj for obj in bpy.context.view_layer.objects if role_of(obj) == "collision"]


def _show_collisions(scene: Any, shown: bool) -> None:
    for obj in _collisions():
        obj.hide_set(not shown)


def _controls() -> dict[Any, dict[str, Any]]:
    path_options: Any = {"PATH_SUPPORTS_BLEND_RELATIVE"} if bpy.app.version >= (4, 5) else set()
    return {
        bpy.types.Scene: {
            "kinelint_profile": EnumProperty(
                name="Profile",
                description="Also check what this program refuses, drops or changes",
                items=lambda scene, context: _profiles(),
                get=_get_profile,
                set=lambda scene, index: _save(scene, profile=_profiles()[index][0] if index else None),
                options=set(),
            ),
            "kinelint_collisions": BoolProperty(
                name="Collision Shapes",
                description="Show all collision shapes. Hidden ones are still checked and exported",
                get=lambda scene: not any(obj.hide_get() for obj in _collisions()),
                set=_show_collisions,
                options=set(),
            ),
            "kinelint_constraints": StringProperty(
                name="Constraints",
                description="A YAML file with your team's own rules",
                subtype="FILE_PATH",
                get=lambda scene: _saved(scene, "constraints"),
                set=lambda scene, path: _save(scene, constraints=path),
                options=path_options,
            ),
        },
        bpy.types.Object: {
            "kinelint_angle": _position(subtype="ANGLE", step=100),
            "kinelint_travel": _position(precision=4, step=0.1),
            "kinelint_hebi": _model_text("hebi/config", "HEBI", subtype="FILE_PATH", options=path_options),
            **{f"kinelint_i{axes}": _moment(at) for at, axes in enumerate(("xx", "xy", "xz", "yy", "yz", "zz"))},
            "kinelint_name": _model_text("name", "Name"),
            **{f"kinelint_{key}": _model_text(f"webots/{key}", label) for key, label in HEADER.items()},
        },
    }


def register() -> None:
    for owner, controls in _controls().items():
        for name, control in controls.items():
            setattr(owner, name, control)


def unregister() -> None:
    for owner, controls in _controls().items():
        for name in controls:
            delattr(owner, name)
