"""Set the home pose, exclude a pair of links from collisions, and close a loop."""

from itertools import combinations
from typing import Any

import numpy as np
from bpy.props import EnumProperty, FloatVectorProperty, StringProperty

from ..core.cases import Edit, set_value
from ..core.data_paths import section
from ..core.errors import KinelintError
from ..core.wording import count
from ..model.configurations import INITIAL
from ..model.dictionary import free_key
from ..scene.links import joint_of, position_of, set_position
from ..scene.placing import pose_offset, rest_world, rigid_world, shown_world
from ..scene.properties import root_of
from ..scene.transforms import in_metres, tidy, unit_of
from .base import Editing, selected_links


def _apply(model: Any, edits: list[Edit]) -> None:
    from ..scene.edits import SceneEditor

    SceneEditor(model).apply(edits)


def _two_or_more_links(context: Any) -> list[Any]:
    links = selected_links(context)
    if len(links) < 2 or len(set(map(root_of, links))) > 1:
        raise KinelintError("select two links of one robot, or a shape of each")
    return links


class KINELINT_OT_set_home(Editing):
    """Make the present joint positions the robot's home: the pose in which it is checked, and in which exports start"""

    bl_idname = "kinelint.set_home"
    bl_label = "Set Home"

    def run(self, context: Any) -> None:
        from ..scene.posing import joint_objects, model_holding

        model = model_holding(context.view_layer.objects.active)
        joints = {key: obj for key, obj in joint_objects(model, context.scene).items() if "mimic" not in joint_of(obj)}
        if not joints:
            raise KinelintError("the robot has no moving joints")
        name = str(model.get("home") or "home").replace(INITIAL, "home")
        positions = {key: tidy(position_of(obj)) for key, obj in joints.items()}
        edits = [set_value(("configurations", name), positions), set_value(("home",), name)]
        if name in section(model, "controls"):  # the servo targets belonged to the old home
            edits.append(set_value(("controls", name), {}))
        _apply(model, edits)
        self.report({"INFO"}, f"Set the home of {count(len(joints), 'joint')}")


class KINELINT_OT_go_home(Editing):
    """Put every joint of the robot at its home position"""

    bl_idname = "kinelint.go_home"
    bl_label = "Go Home"

    def run(self, context: Any) -> None:
        from ..scene.posing import joint_objects, model_holding

        model = model_holding(context.view_layer.objects.active)
        home = section(section(model, "configurations"), str(model.get("home")))
        for key, obj in joint_objects(model, context.scene).items():
            if "mimic" not in joint_of(obj):
                set_position(obj, home[key] if isinstance(home.get(key), int | float) else 0.0)


class KINELINT_OT_exclude_pair(Editing):
    """Let the selected links pass through each other, in the checks and in the exports"""

    bl_idname = "kinelint.exclude_pair"
    bl_label = "Exclude Pair"

    action: EnumProperty(
        name="Action",
        items=[("EXCLUDE", "Exclude", "They never collide"), ("RESTORE", "Restore", "They collide again")],
        options={"SKIP_SAVE"},
    )

    def run(self, context: Any) -> None:
        from ..scene.posing import link_key, model_holding

        links = _two_or_more_links(context)
        model = model_holding(links[0])
        keys = sorted(link_key(model, link) for link in links)
        if self.action == "EXCLUDE":
            _apply(
                model,
                [{"op": "exclude_pair", "path": ["disabled_collisions", *pair]} for pair in combinations(keys, 2)],
            )
        else:
            others = [pair for pair in model.get("disabled_collisions") or () if not set(pair) <= set(keys)]
            _apply(model, [set_value(("disabled_collisions",), others)])


class KINELINT_OT_close_loop(Editing):
    """Join the two selected links with a closing joint at the 3D cursor. It replaces any that they already have"""

    bl_idname = "kinelint.close_loop"
    bl_label = "Close Loop"

    name: StringProperty(name="Name", description="Leave it empty to name it after the links", options={"SKIP_SAVE"})
    type: EnumProperty(
        name="Type",
        items=[
            ("revolute", "Revolute", "A pin"),
            ("ball", "Ball", "A ball joint"),
            ("fixed", "Fixed", "A weld"),
            ("NONE", "None", "Remove the closing joint"),
        ],
        options={"SKIP_SAVE"},
    )
    axis: FloatVectorProperty(
        name="Axis", description="In the world. Zero means the axis of the links' own joints", options={"SKIP_SAVE"}
    )

    def run(self, context: Any) -> None:
        from ..geometry.transforms import frame
        from ..model.pose import pose_from_matrix
        from ..scene.posing import link_key, model_holding

        if len(links := _two_or_more_links(context)[::-1]) > 2:
            raise KinelintError("a closing joint joins two links. Select only two")
        model, unit = model_holding(links[0]), unit_of(context.scene)
        keys = [link_key(model, link) for link in links]
        closures = section(model, "closures")
        closures = {key: each for key, each in closures.items() if {each.get("parent"), each.get("child")} != set(keys)}
        if self.type != "NONE":
            frames = [in_metres(_posed_frame(link), unit) for link in links]
            pin = frame(np.eye(3), np.array(context.scene.cursor.location) * unit)
            name = free_key(self.name or f"{keys[0]}_{keys[1]}_pin", {*closures, *model["joints"]}).replace("#", "_")
            closure = closures[name] = {"name": name, "type": self.type, "parent": keys[0], "child": keys[1]}
            for end, link_frame in zip(("parent_pose", "child_pose"), frames, strict=True):
                closure[end] = pose_from_matrix((np.linalg.inv(link_frame) @ pin).round(7).tolist())
            if self.type == "revolute":
                closure["axis"] = self._axis(model, keys, frames)
        _apply(model, [set_value(("closures",), closures)])

    def _axis(self, model: Any, keys: list[str], frames: list[Any]) -> list[float]:
        hinges = {
            each["child"]: each.get("axis")
            for each in model["joints"].values()
            if each.get("type") in ("revolute", "continuous")
        }
        own = [matrix[:3, :3] @ hinges[key] for key, matrix in zip(keys, frames, strict=True) if hinges.get(key)]
        axis = np.array(self.axis) if any(self.axis) else own[-1] if own else np.zeros(3)
        if not axis.any():
            raise KinelintError("neither link turns about an axis, so give the pin's axis")
        return (axis / np.linalg.norm(axis)).round(7).tolist()


def _posed_frame(link: Any) -> Any:
    return shown_world(link) @ pose_offset(link) @ np.linalg.inv(rest_world(link)) @ rigid_world(link)


classes = (KINELINT_OT_set_home, KINELINT_OT_go_home, KINELINT_OT_exclude_pair, KINELINT_OT_close_loop)
