"""What the Blender tests share. bpy is imported by the first test that uses it, so the other tests run without it."""

from importlib import import_module

import numpy as np
from inputs import ROOT


class Lazy:
    def __init__(self, module, name=None):
        vars(self)["_find"] = lambda: getattr(import_module(module), name) if name else import_module(module)

    def __getattr__(self, name):
        if name.startswith(("_", "pytest")):  # pytest looks at every global while it collects
            raise AttributeError(name)
        return getattr(self._find(), name)


bpy = Lazy("bpy")
session = Lazy("kinelint.scene.session", "session")
EXAMPLES = ROOT / "examples"


def open_file(path):
    bpy.ops.wm.open_mainfile(filepath=str(path), load_ui=False)


def open_example(name):
    open_file(EXAMPLES / f"{name}.blend")
    return bpy.data.objects


def save(path):
    bpy.ops.wm.save_as_mainfile(filepath=str(path))
    return path


def select(*objects):
    """As a user clicks them: the last becomes active."""
    layer = bpy.context.view_layer
    layer.update()
    objects = [bpy.data.objects[obj] if isinstance(obj, str) else obj for obj in objects]
    for obj in layer.objects:
        obj.select_set(obj in objects)
    layer.objects.active = objects[-1] if objects else None


def state():
    return bpy.context.window_manager.kinelint


def report():
    assert bpy.ops.kinelint.validate() == {"FINISHED"}
    (result,) = session.results
    return result.report


def model():
    (read,) = session.read()
    return read


def found(rule):
    """The failing cases of one rule, after validating."""
    bpy.ops.kinelint.validate()
    return [item for item in session.items if item.finding.rule == rule and item.case.verdict == "fail"]


def adopt(obj, parent):
    """Parents as Ctrl+P does: to the bone of an armature, without moving the object."""
    bpy.context.view_layer.update()
    world = obj.matrix_world.copy()
    obj.parent = parent
    if parent.type == "ARMATURE":
        obj.parent_type, obj.parent_bone = "BONE", parent.data.bones[0].name
    bpy.context.view_layer.update()
    obj.matrix_world = world
    bpy.context.view_layer.update()


def marked(name, role, parent, properties):
    obj = bpy.context.object
    obj.name = name
    if role:
        obj["phobostype"] = role
    for key, value in properties.items():
        obj[key.replace("__", "/")] = value
    if parent:
        adopt(obj, parent)
    return obj


def link(name, parent=None, at=(0, 0, 0), turn=(0, 0, 0), **properties):
    """Phobos-style mark-up by hand, with none of kinelint's code. The bone points up. `a__b` is the property `a/b`."""
    bpy.ops.object.armature_add(location=at, rotation=turn, radius=0.1)
    return marked(name, 1, parent, ({"joint/type": "fixed"} if parent else {"model/name": "robot"}) | properties)


def hinge(name, parent, **more):
    limits = {"joint/limits/lower": -1.0, "joint/limits/upper": 1.0, "joint/limits/effort": 500.0}
    joint = {"joint/name": f"{name}_joint", "joint__type": "revolute", "joint__axis": (0.0, 0.0, 1.0)}
    return link(name, parent, **joint | limits | {"joint/limits/velocity": 1.0} | more)


def cube(name, parent=None, size=(0.1, 0.1, 0.1), at=(0, 0, 0), turn=(0, 0, 0), role=3, kind="box", **properties):
    bpy.ops.mesh.primitive_cube_add(size=1, location=at, rotation=turn, scale=size)
    return marked(name, role, parent, ({"geometry/type": kind} if kind and role else {}) | properties)


def inertial(name, parent, mass=1.0, moment=0.002, at=(0, 0, 0), turn=(0, 0, 0), **properties):
    bpy.ops.object.empty_add(location=at, rotation=turn)
    return marked(name, 2, parent, {"mass": mass, "inertia": [moment, 0.0, 0.0, moment, 0.0, moment]} | properties)


def world_points(obj):
    """The vertices as Blender itself shows them."""
    shown = obj.evaluated_get(bpy.context.evaluated_depsgraph_get())
    return np.array([shown.matrix_world @ vertex.co for vertex in shown.data.vertices])


def snapshot():
    """All that validating and drawing must leave alone."""
    objects = {
        obj.name: (obj.matrix_basis.copy(), obj.color[:], obj.display_type, obj.hide_viewport, list(obj.keys()))
        for obj in bpy.data.objects
    }
    return objects, [len(getattr(bpy.data, kind)) for kind in ("scenes", "meshes", "materials", "images", "texts")]
