"""The sidebar's panels for marking a robot up and trying its joints."""

from typing import Any

from bpy.utils import escape_identifier

from ..scene.links import SLIDING, TURNING, joint_of, pose_bone
from ..scene.properties import link_of, role_of, without_prefix
from .findings import ICONS
from .panels import Panel, active_root
from .state import items_of

_MOST_FINDINGS = 8
_MOST_SLIDERS = 60
_WITH_THE_BONE = ("joint/type", "joint/axis", "joint/limits/lower", "joint/limits/upper")  # changed by Set Joint
_EDITED = {
    "link": ("joint/", "motor/", "link/"),
    "inertial": ("mass", "inertia"),
    "visual": ("geometry/type", "geometry/primitive"),
    "collision": ("geometry/type", "geometry/primitive", "bitmask"),
    "sensor": ("",),
}


class KINELINT_PT_object(Panel):
    bl_label = "Active Object"
    bl_order = 1
    bl_options = {"DEFAULT_CLOSED"}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return bool(context.view_layer.objects.active)

    def draw(self, context: Any) -> None:
        layout, obj = self.layout, context.view_layer.objects.active
        role, link = role_of(obj), link_of(obj)
        owner = f" of {link.name}" if link and link != obj else ""
        layout.label(text=f"{obj.name}: {'no role' if role == 'undefined' else role}{owner}", translate=False)
        items, column = items_of(obj), layout.column(align=True)
        for item in items[:_MOST_FINDINGS]:
            column.operator(
                "kinelint.show", text=item.finding.title.replace("`", ""), icon=ICONS[item.level]
            ).key = item.key
        if len(items) > _MOST_FINDINGS:
            column.label(text=f"and {len(items) - _MOST_FINDINGS} more")
        column = layout.column(align=True)
        column.use_property_split, column.use_property_decorate = True, False
        for key in sorted(obj.keys(), key=lambda key: (not key.endswith(("name", "type")), key)):
            spelt = key.removeprefix("$").removeprefix("inertial/")
            if spelt.startswith(_EDITED.get(role, ())) and not key.startswith(("phobos", "kinelint", "_", "cycles")):
                label = " ".join(spelt.split("/")[-2:]).replace("_", " ").capitalize()
                row = column.row(align=True)
                row.enabled = spelt not in _WITH_THE_BONE
                row.prop(obj, f'["{escape_identifier(key)}"]', text=label)
        if role == "link" and link_of(obj.parent):
            layout.operator("kinelint.set_joint", icon="CON_ROTLIMIT")


class KINELINT_PT_markup(Panel):
    bl_label = "Mark Up"
    bl_order = 2

    def draw(self, context: Any) -> None:
        column = self.layout.column(align=True)
        row = column.row(align=True)
        row.operator("kinelint.make_link", icon="BONE_DATA")
        row.operator("kinelint.attach", icon="LINKED")
        row = column.row(align=True)
        row.operator("kinelint.set_joint", icon="CON_ROTLIMIT")
        row.operator("kinelint.set_mass", icon="PHYSICS")
        row = column.row(align=True)
        row.operator("kinelint.close_loop", icon="CON_KINEMATIC")
        row.operator("kinelint.exclude_pair", icon="SELECT_SUBTRACT")
        column.operator_menu_enum("kinelint.add_collision", "shape", icon="MESH_CUBE")
        column.operator_menu_enum("kinelint.set_role", "role", icon="OBJECT_DATA")
        column.operator_menu_enum("kinelint.set_geometry_type", "type", icon="MESH_CYLINDER")
        column.operator("kinelint.armature_to_links", icon="ARMATURE_DATA")


class KINELINT_PT_joints(Panel):
    bl_label = "Joints"
    bl_order = 4
    bl_options = {"DEFAULT_CLOSED"}

    def draw(self, context: Any) -> None:
        root, active = active_root(context), link_of(context.view_layer.objects.active)
        links = [obj for obj in (root.children_recursive if root else ()) if role_of(obj) == "link" and pose_bone(obj)]
        joints = {link: joint for link in links if (joint := joint_of(link)).get("type") in (*TURNING, *SLIDING)}
        if not joints:
            self.layout.label(text="Select a robot that has moving joints", icon="INFO")
            return
        first = max(min(list(joints).index(active) if active in joints else 0, len(joints) - _MOST_SLIDERS), 0)
        column = self.layout.column(align=True)
        for link, joint in list(joints.items())[first : first + _MOST_SLIDERS]:
            row, name = column.row(align=True), without_prefix(joint.get("name", link.name))
            row.enabled = "mimic" not in joint
            slides = joint["type"] in SLIDING
            row.prop(
                link, "kinelint_travel" if slides else "kinelint_angle", text=name + " (m)" * slides, translate=False
            )
        if len(joints) > _MOST_SLIDERS:
            self.layout.label(text="Select a link to see its slider", icon="INFO")
        row = self.layout.row(align=True)
        row.operator("kinelint.set_home", icon="HOME")
        row.operator("kinelint.go_home")
        self.layout.operator("kinelint.rest_pose", icon="LOOP_BACK")


classes = (KINELINT_PT_object, KINELINT_PT_markup, KINELINT_PT_joints)
