"""The sidebar's panels for marking a robot up and posing it."""

from typing import Any

from ..scene.links import SLIDING, TURNING, joint_of, pose_bone
from ..scene.properties import link_of, role_of, sheet_of, without_prefix
from .aids import TOGGLES
from .panels import Panel, active_root, draw_notes, draw_progress

_MOST_SLIDERS = 60


class KINELINT_PT_markup(Panel):
    bl_label = "Mark Up"
    bl_order = 0

    def draw(self, context: Any) -> None:
        self.layout.operator("kinelint.import_robot", icon="IMPORT")
        column = self.layout.column(align=True)
        row = column.row(align=True)
        row.operator("kinelint.make_link")
        row.operator("kinelint.attach")
        column.operator("kinelint.joint_from_geometry")
        for pair in (("set_joint", "set_drive"), ("add_collision", "set_mass")):
            row = column.row(align=True)
            for name in pair:
                row.operator(f"kinelint.{name}")
        draw_progress(self.layout)
        draw_notes(self.layout, context, "markup")


class KINELINT_PT_more_tools(Panel):
    bl_label = "More Tools"
    bl_parent_id = "KINELINT_PT_markup"
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Any) -> None:
        column = self.layout.column(align=True)
        column.operator("kinelint.mirror_limb", icon="MOD_MIRROR")
        column.operator("kinelint.add_sensor", icon="CAMERA_DATA")
        column.operator("kinelint.close_loop", icon="CON_KINEMATIC")
        column.operator("kinelint.exclude_pair", icon="SELECT_SUBTRACT")
        column.operator_menu_enum("kinelint.set_role", "role", icon="OBJECT_DATA")
        column.operator_menu_enum("kinelint.set_geometry_type", "type", icon="MESH_CYLINDER")
        column.operator("kinelint.armature_to_links", icon="ARMATURE_DATA")
        if root := active_root(context):
            column.operator("kinelint.edit_sheet" if sheet_of(root) else "kinelint.create_sheet", icon="TEXT")


class KINELINT_PT_joints(Panel):
    bl_label = "Pose"
    bl_order = 2
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Any) -> None:
        root, active = active_root(context), link_of(context.view_layer.objects.active)
        links = [obj for obj in (root.children_recursive if root else ()) if role_of(obj) == "link" and pose_bone(obj)]
        joints = {link: joint for link in links if (joint := joint_of(link)).get("type") in (*TURNING, *SLIDING)}
        if not joints:
            self.layout.label(text="Select a robot with joints", icon="INFO")
            return
        first = max(min(list(joints).index(active) if active in joints else 0, len(joints) - _MOST_SLIDERS), 0)
        column = self.layout.column(align=True)
        for link, joint in list(joints.items())[first : first + _MOST_SLIDERS]:
            row, name = column.row(align=True), without_prefix(joint.get("name", link.name))
            row.enabled = "mimic" not in joint
            slides = joint["type"] in SLIDING
            row.operator("kinelint.select_links", text="", icon="BONE_DATA", depress=link == active).name = link.name
            row.prop(
                link, "kinelint_travel" if slides else "kinelint_angle", text=name + " (m)" * slides, translate=False
            )
        if len(joints) > _MOST_SLIDERS:
            self.layout.label(text="Select a link to see its slider", icon="INFO")
        row = self.layout.row(align=True)
        row.operator("kinelint.set_home", icon="HOME")
        row.operator("kinelint.go_home")
        self.layout.operator("kinelint.rest_pose", icon="LOOP_BACK")


class KINELINT_PT_show(Panel):
    bl_label = "Show"
    bl_order = 3
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Any) -> None:
        column = self.layout.column(align=True)
        column.prop(context.scene, "kinelint_collisions")
        for name in TOGGLES:
            column.prop(context.window_manager.kinelint, f"draw_{name}")


classes = (KINELINT_PT_markup, KINELINT_PT_more_tools, KINELINT_PT_joints, KINELINT_PT_show)
