"""Writes a ROS 2 description package: a URDF with its meshes, launch files, and the settings for RViz."""

import json
import re
import unicodedata
from copy import copy
from functools import partial
from math import pi
from pathlib import Path
from typing import Any

from ...core.data_paths import section
from ...core.errors import ExportError
from ...core.wording import listing
from ...core.xml_file import XmlElement, element, xml_bytes
from ...core.yaml_writer import yaml_bytes
from ...model.dictionary import entries
from ...model.document import Model
from ...model.pose import identity_pose, pose_from_xyz_rpy
from ..bundle import Bundle
from ..export import Exported, write_model
from ..ros.packages import package_name
from ..sdf.sensors import CAMERAS, sdf_type
from ..urdf.writer import bundle_urdf
from .control import controllers_for, mock_system, packages_for
from .texts import CMAKE, CONTROL_LAUNCH, DISPLAY_LAUNCH

_NEEDED = ("ament_index_python", "joint_state_publisher_gui", "launch", "launch_ros", "robot_state_publisher", "rviz2")
_OPTICAL = (-pi / 2, 0.0, -pi / 2)  # REP 103: z forward, x right, y down


def _plain(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "_", unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()).strip(
        "_"
    )


def write_package(
    model: Model,
    folder: Path,
    *,
    name: str | None = None,
    ros2_control: bool = False,
    mesh_format: str | None = None,
    overwrite: bool = False,
) -> Exported:
    """Like `write_model`. By default, the package is named after its folder."""
    name = name or _plain(folder.resolve().name).lower()
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        cause = f"`{name}` cannot name a ROS 2 package: start with a letter, and use lower case, digits and `_`"
        raise ExportError(cause, folder)
    path = folder / "urdf" / f"{_plain(str(model.get('name') or '')) or 'robot'}.urdf"
    writer = partial(_bundle_package, ros2_control=ros2_control)
    return write_model(model, path, mesh_format=mesh_format, ros_package=name, overwrite=overwrite, writer=writer)


def _bundle_package(model: Model, path: Path, mesh_format: str | None, package: str, ros2_control: bool) -> Bundle:
    model, notes = _with_frames(model)
    systems = [each for each in model.get("extensions") or () if each.get("tag") == "ros2_control"]
    if ros2_control and not systems:
        systems = [mock_system(model)]
        model["extensions"] = [*(model.get("extensions") or ()), *systems]
        notes.append("ros2_control uses mock hardware. Name your own plugin in the URDF's `<hardware>`.")
    bundle = bundle_urdf(model, path, mesh_format, package)
    bundle.notes += notes
    names, needed = {"package": package, "robot": path.stem}, set(_NEEDED)
    texts = {"launch/display.launch.py": DISPLAY_LAUNCH.substitute(names)}
    files = {"rviz/display.rviz": yaml_bytes(_rviz(_root_of(model)))}
    if ros2_control:
        controllers = controllers_for(systems)
        started = json.dumps(["joint_state_broadcaster", *list(controllers)[1:]])
        texts["launch/control.launch.py"] = CONTROL_LAUNCH.substitute(names, controllers=started)
        files["config/controllers.yaml"] = yaml_bytes(controllers)
        needed |= packages_for(controllers)
    bundle.files |= {bundle.root / name: data for name, data in files.items()}
    bundle.files |= {bundle.root / name: text.encode() for name, text in texts.items()}
    folders = " ".join(sorted({file.relative_to(bundle.root).parts[0] for file in bundle.files}))
    own = {
        "CMakeLists.txt": CMAKE.substitute(names, folders=folders).encode(),
        "package.xml": xml_bytes(_manifest(package, str(model.get("name") or package), needed)),
    }
    for name, data in own.items():
        file = bundle.root / name
        # Users fill in the maintainer and the license, and then export again.
        if package_name(bundle.root) == package and bundle.ownership.objection(file):
            bundle.notes.append(
                f"`{name}` was edited, so it was left alone. The package needs {_needs(name, folders, needed)}."
            )
        else:
            bundle.files[file] = data
    if bundle.root / "package.xml" in bundle.files:
        bundle.notes.append("Fill in the maintainer and the license in package.xml.")
    return bundle


def _needs(file: str, folders: str, packages: set[str]) -> str:
    return listing(sorted(packages), 12) if file == "package.xml" else f"these folders installed: {folders}"


def _root_of(model: Model) -> str:
    children = {joint.get("child") for _, joint in entries(model, "joints")}
    return next((key for key in model["links"] if key not in children), "")


def _with_frames(model: Model) -> tuple[Model, list[str]]:
    """A copy with a link for each sensor, and with a root that has no inertial."""
    model, notes = copy(model), []
    links, joints = model["links"], model["joints"] = dict(model["links"]), dict(model.get("joints") or {})

    def add(wanted: str, pose: Any) -> str:
        name = _unused(wanted, model)
        links[name] = {"name": name, "pose": pose, "visual": {}, "collision": {}}
        return name

    def fix(parent: str, child: str) -> None:
        name = _unused(f"{child}_joint", model)
        joints[name] = {"name": name, "type": "fixed", "parent": parent, "child": child}

    placed = {key: sensor for key, sensor in entries(model, "sensors") if sensor.get("link") in links}
    for key, sensor in placed.items():
        name = _plain(str(sensor.get("name") or key)) or "sensor"
        fix(sensor["link"], frame := add(f"{name}_frame", sensor.get("pose") or identity_pose()))
        if sdf_type(str(sensor.get("type"))) in CAMERAS:
            fix(frame, add(f"{name}_optical_frame", pose_from_xyz_rpy(rpy=_OPTICAL)))
    if placed:
        model["sensors"] = {key: sensor for key, sensor in entries(model, "sensors") if key not in placed}
        notes.append(f"The sensors {listing(placed)} are written as frames, without their parameters.")
    if section(links.get(root := _root_of(model), {}), "inertial"):
        fix(above := add("root", links[root].get("pose") or identity_pose()), root)
        links[root] = links[root] | {"pose": identity_pose()}
        notes.append(f"KDL ignores the inertial of a root link, so the link `{above}` was added above `{root}`.")
    return model, notes


def _unused(name: str, model: Model) -> str:
    found, count = name, 1
    while found in model["links"] or found in model["joints"]:
        count += 1
        found = re.sub(r"(_optical_frame)?$", rf"_{count}\1", name, count=1)
    return found


def _manifest(package: str, robot: str, needed: set[str]) -> XmlElement:
    def tag(name: str, text: str, **attributes: str) -> XmlElement:
        return {**element(name, attributes), "text": text}

    return element(
        "package",
        {"format": 3},
        tag("name", package),
        tag("version", "0.0.0"),
        tag("description", f"The description of the robot {robot}."),
        tag("maintainer", "TODO", email="todo@example.com"),
        tag("license", "TODO"),
        tag("buildtool_depend", "ament_cmake"),
        *(tag("exec_depend", name) for name in sorted(needed)),
        element("export", None, tag("build_type", "ament_cmake")),
    )


def _rviz(fixed_frame: str) -> dict[str, Any]:
    def display(kind: str, is_on: bool = True) -> dict[str, Any]:
        return {"Class": f"rviz_default_plugins/{kind}", "Name": kind, "Enabled": is_on, "Value": is_on}

    topic = {"Value": "/robot_description", "Depth": 1, "Durability Policy": "Transient Local"}
    robot = display("RobotModel") | {"Description Source": "Topic", "Description Topic": topic}
    view = {"Class": "rviz_default_plugins/Orbit", "Name": "Current View", "Distance": 2.5, "Pitch": 0.5, "Yaw": 0.8}
    return {
        "Panels": [{"Class": "rviz_common/Displays", "Name": "Displays"}],
        "Visualization Manager": {
            "Class": "",
            "Enabled": True,
            "Global Options": {"Fixed Frame": fixed_frame},
            "Displays": [display("Grid"), robot, display("TF", False)],
            "Tools": [{"Class": "rviz_default_plugins/MoveCamera"}],
            "Views": {"Current": view},
        },
    }
