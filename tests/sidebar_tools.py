"""Draws the sidebar without a window."""

from types import SimpleNamespace

from blender_tools import bpy, state


class Layout:
    """Records the text, and refuses an icon, operator or property that Blender does not have."""

    def __init__(self):
        self.texts, self.buttons = [], []

    def label(self, text="", icon="NONE", **_):
        assert icon in bpy.types.UILayout.bl_rna.functions["label"].parameters["icon"].enum_items
        self.texts.append(text)

    def operator(self, name, text="", icon="NONE", **_):
        self.label(text or getattr(bpy.ops.kinelint, name.split(".")[1]).get_rna_type().name, icon)
        self.buttons.append((name, SimpleNamespace()))
        return self.buttons[-1][1]

    def operator_menu_enum(self, name, choice, **options):
        assert choice in getattr(bpy.ops.kinelint, name.split(".")[1]).get_rna_type().properties
        self.operator(name, **options)

    def prop(self, owner, name, text="", icon="NONE", **_):
        self.label(f"{text}={owner.path_resolve(name)}", icon)

    def progress(self, text="", **_):
        self.label(text)

    def template_list(self, kind, _, owner, name, *rest, **options):
        for row in getattr(owner, name):
            getattr(bpy.types, kind).draw_item(None, bpy.context, self, owner, row, 0, owner, "")

    def row(self, **_):
        return self

    column = box = split = row


def sidebar(width=280):
    """Draws every panel."""
    layout, real = Layout(), bpy.context
    context = SimpleNamespace(window_manager=real.window_manager, scene=real.scene, view_layer=real.view_layer)
    context.region, context.preferences = (
        SimpleNamespace(width=width),
        SimpleNamespace(system=SimpleNamespace(ui_scale=1)),
    )
    for name in dir(bpy.types):
        if name.startswith("KINELINT_PT"):
            panel = getattr(bpy.types, name)
            if getattr(panel, "poll", lambda _: True)(context):
                own = {key: value for key, value in vars(panel).items() if callable(value)}
                instance = type("Panel", (), own | {"layout": layout})()
                instance.draw(context)
    return layout


def rows():
    return [row.name for row in state().rows]
