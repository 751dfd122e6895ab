"""Adds the files that lie beside a model: its SRDF, controller settings, build sheet, HEBI config and PROTO header."""

import os
from pathlib import Path

from ..core.cases import note
from ..core.data_paths import section
from ..core.settings import Settings
from ..model.configurations import add_configurations
from ..model.document import Model
from ..model.extensions import gazebo_plugins, plugin_sources
from .build_sheet import attach_sheet_beside
from .hebi.attach import attach_config
from .ros.control_files import attach_control_files
from .sibling_names import borrowed_robot_name
from .urdf.srdf import attach_srdf, xacro_srdfs
from .webots.attach import attach_header


def with_companions(model: Model, path: Path, settings: Settings) -> Model:
    if not model.observed.get("is_scenery"):
        attach_srdf(model, path)
    if "srdf" not in model.observed and model.traits.is_urdf and (candidates := xacro_srdfs(path, str(model["name"]))):
        from .xacro.srdf import attach_xacro_srdf

        attach_xacro_srdf(model, path, candidates, settings)
    add_configurations(model)
    attach_control_files(model, path, dict(settings.packages))
    _compare_with_repository(model, path)
    attach_sheet_beside(model, path, settings)
    attach_config(model, path)
    attach_header(model, path)
    if files := _companions(model):
        model.observed["companions"] = files
    return model


def _compare_with_repository(model: Model, path: Path) -> None:
    if model.traits.is_urdf or (model.traits.is_sdf and path.suffix != ".world"):
        for case in borrowed_robot_name(model, path):
            model.note("structure.copied", case)
    if plugin_sources(model):
        from .ros.own_plugins import plugin_faults

        for case in plugin_faults(model, path):
            model.note("control.own_plugins", case)
    if model.traits.is_urdf and any("libgazebo_ros2_control" in each.get("filename") for each in gazebo_plugins(model)):
        from .ros.yaml_comments import breaking_comments

        for case in breaking_comments(model, path):
            model.note("input.stray_text", case)


def with_files_of_import(model: Model, settings: Settings) -> None:
    """A scene without controller files is judged with those of the description that it was imported from."""
    imported = section(model.observed, "imported")
    if not imported.get("model") or model.observed.keys() & {"controllers", "controller_files", "moveit_limits"}:
        return
    if not os.path.isfile(source := Path(str(imported["model"]))):
        message = (
            f"it was imported from `{source}`, which is gone, so the controller files beside that are not checked."
        )
        model.note("input.readable", note(model.place(), message, cause="sidecar"))
        return
    if imported.get("srdf"):
        model.observed.setdefault("srdf", str(imported["srdf"]))
    attach_control_files(model, source, dict(settings.packages))
    model.observed["companions"] = _companions(model)


def _companions(model: Model) -> list[str]:
    seen = model.observed
    settings = [*seen.get("controllers", ()), *seen.get("controller_files", ())]
    settings += [seen.get("moveit_limits", {}), seen.get("hebi", {})]
    files = [
        seen.get("srdf"),
        *seen.get("srdf_included", ()),
        *seen.get("unreadable_files", ()),
        *(each.get("file") for each in settings),
    ]
    files += [seen.get("webots_header"), model.locate(("build",)).file]
    return [str(file) for file in dict.fromkeys(files) if file and file != model.source]
