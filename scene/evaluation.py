"""Objects as Blender shows them, with modifiers and constraints applied, whether they are hidden or not."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

import bpy
import numpy as np

from ..geometry.triangle_mesh import Floats, Mesh, Paint
from .at_rest import copies_at_rest, feels_a_pose
from .materials import with_looks
from .properties import uid

GEOMETRY_OBJECTS = ("MESH", "CURVE", "SURFACE", "FONT", "META")
NO_MESH = Mesh(np.zeros((0, 3)), np.zeros((0, 3), dtype=np.int64))


def is_generated(obj: Any) -> bool:
    """Whether the object's shape is anything other than its mesh data as stored."""
    if obj.type != "MESH" or obj.instance_type != "NONE":
        return True
    return bool(obj.modifiers or obj.data.shape_keys or obj.data.is_editmode)


class Evaluation:
    """Blender evaluates no hidden object, and nothing at rest, so temporary copies in a scratch scene are evaluated
    instead."""

    def __init__(self, scene: Any, known: dict[bytes, Mesh] | None = None) -> None:
        self.scene = scene
        self.known = known or {}  # the meshes of the last read, by content, to keep what was measured on them
        self.meshes: dict[bytes, Mesh] = {}
        self._of_data: dict[int, Mesh] = {}
        self._graph: Any = None
        self._scratch: Any = None
        self._copies: dict[int, Any] = {}
        self._instances: dict[int, dict[int, list[tuple[Mesh, Floats]]]] = {}

    def close(self) -> None:
        if self._scratch:
            bpy.data.batch_remove([*self._scratch.collection.objects, self._scratch])
            self._scratch, self._copies = None, {}

    def prepare(self, objects: Iterable[Any]) -> None:
        """Makes the temporary copies for many objects at once, which is much quicker than one by one."""
        new = [obj for obj in objects if uid(obj) not in self._copies]
        posed = dict.fromkeys(filter(feels_a_pose, new))
        hidden = [obj for obj in new if obj not in posed and not self._is_shown(obj)]
        if not posed and not hidden:
            return
        if not self._scratch:
            self._scratch = bpy.data.scenes.new(".kinelint")
            self._scratch.frame_current = self.scene.frame_current
        at_rest, plain = copies_at_rest(list(posed)), {uid(obj): obj.copy() for obj in hidden}
        self._copies |= plain | {uid(obj): at_rest[obj] for obj in posed}
        for copy in (*at_rest.values(), *plain.values()):
            copy.hide_viewport = False
            self._scratch.collection.objects.link(copy)
        self._scratch.view_layers[0].update()
        self._instances.clear()

    def _is_shown(self, obj: Any) -> bool:
        if self._graph is None:
            if self.scene == bpy.context.scene:
                self._graph = bpy.context.evaluated_depsgraph_get()
            else:
                self.scene.view_layers[0].update()
                self._graph = self.scene.view_layers[0].depsgraph
        if not obj.evaluated_get(self._graph).is_evaluated:
            return False
        return obj.mode == "EDIT" or obj.visible_get(view_layer=self._graph.view_layer)

    def _evaluated(self, obj: Any) -> tuple[Any, Any]:
        self.prepare([obj])
        copy = self._copies.get(uid(obj))
        graph = self._scratch.view_layers[0].depsgraph if copy else self._graph
        return (copy or obj).evaluated_get(graph), graph

    def evaluated(self, obj: Any) -> Any:
        return self._evaluated(obj)[0]

    def mesh(self, obj: Any) -> Mesh:
        """The object's triangles with all that it instances, in its own frame and in Blender units."""
        return with_looks(self._unpainted(obj), obj)

    def _unpainted(self, obj: Any) -> Mesh:
        if not is_generated(obj):
            if uid(obj.data) not in self._of_data:
                self._of_data[uid(obj.data)] = self._triangles(obj.data)
            return self._of_data[uid(obj.data)]
        evaluated, graph = self._evaluated(obj)
        parts = []
        if obj.instance_type != "NONE" or any(modifier.type == "NODES" for modifier in obj.modifiers):
            inverse = np.array(evaluated.matrix_world.inverted_safe(), dtype=float)
            parts = [(mesh, inverse @ world) for mesh, world in self._instanced(graph).get(uid(evaluated.original), ())]
        if obj.type == "MESH" or (obj.type in GEOMETRY_OBJECTS and not parts):  # a curve instances its own surface
            own = self._converted(evaluated)
            if not parts:
                return own
            parts.append((own, np.eye(4)))
        joined = join(parts)
        return self._shared((joined.vertices.round(6), joined.faces), lambda: joined)

    def _instanced(self, graph: Any) -> dict[int, list[tuple[Mesh, Floats]]]:
        if graph.as_pointer() not in self._instances:
            found = self._instances[graph.as_pointer()] = {}
            for instance in graph.object_instances:
                if instance.is_instance and instance.object.type == "MESH":
                    part = self._triangles(instance.object.data), np.array(instance.matrix_world, dtype=float)
                    found.setdefault(uid(instance.parent.original), []).append(part)
        return self._instances[graph.as_pointer()]

    def _converted(self, evaluated: Any) -> Mesh:
        data = evaluated.to_mesh()
        try:
            return self._triangles(data) if data else NO_MESH
        finally:
            evaluated.to_mesh_clear()

    def _triangles(self, data: Any) -> Mesh:
        positions = _attribute(data, "position", "vector", data.vertices, "co", np.float32, 3)
        corners = _attribute(data, ".corner_vert", "value", data.loops, "vertex_index", np.int32, 1).ravel()
        layer = data.uv_layers.active
        uv = layer and _attribute(data, layer.name, "vector", layer.data, "uv", np.float32, 2)
        slots = _material_slots(data)

        def make() -> Mesh:
            data.calc_loop_triangles()
            triangles = _array(data.loop_triangles, "loops", np.int32, 3)
            edges = _attribute(data, ".edge_verts", "value", data.edges, "vertices", np.int32, 2)
            loose = np.ones(len(edges), dtype=bool)
            loose[_attribute(data, ".corner_edge", "value", data.loops, "edge_index", np.int32, 1).ravel()] = False
            return Mesh(
                positions.astype(float),
                corners[triangles].astype(np.int64),
                None if uv is None else uv[triangles].astype(float),
                edges[loose].astype(np.int64) if loose.any() else None,
                paint=Paint(slots[_array(data.loop_triangles, "polygon_index", np.int32, 1).ravel()], ())
                if len(slots)
                else None,
            )

        counts = np.array([len(data.vertices), len(data.edges), len(data.polygons)])
        return self._shared((counts, positions, corners, slots, *(() if uv is None else (uv,))), make)

    def _shared(self, content: Iterable[Any], make: Any) -> Mesh:
        digest = blake2b(digest_size=16)
        for array in content:
            digest.update(array.tobytes())
        key = digest.digest()
        if key not in self.meshes:
            self.meshes[key] = self.known.get(key) or make()
        return self.meshes[key]


def _material_slots(data: Any) -> Any:
    """The slot of each polygon. Empty if all have the first, which is the object's one material."""
    slots = np.zeros(0, np.int64)
    if "material_index" in data.attributes:
        slots = _array(data.attributes["material_index"].data, "value", np.int32, 1).ravel().astype(np.int64)
    return slots.clip(0) if slots.any() else slots[:0]


def _array(items: Any, field: str, dtype: Any, width: int) -> Any:
    values = np.empty(len(items) * width, dtype=dtype)
    items.foreach_get(field, values)
    return values.reshape(-1, width)


def _attribute(data: Any, name: str, field: str, items: Any, old_field: str, dtype: Any, width: int) -> Any:
    """From Blender 4 the attribute is copied in one block; the older way goes element by element."""
    attribute = data.attributes.get(name) if bpy.app.version >= (4, 0) else None
    return _array(attribute.data, field, dtype, width) if attribute else _array(items, old_field, dtype, width)


def transformed(mesh: Mesh, matrix: Floats) -> Mesh:
    """A mirror also turns the faces over, so that they still look outwards."""
    order = slice(None, None, -1 if np.linalg.det(matrix[:3, :3]) < 0 else 1)
    uv = None if mesh.uv is None else mesh.uv[:, order]
    return Mesh(
        mesh.vertices @ matrix[:3, :3].T + matrix[:3, 3], mesh.faces[:, order], uv, mesh.loose_edges, paint=mesh.paint
    )


def join(parts: Iterable[tuple[Mesh, Floats]]) -> Mesh:
    meshes = [transformed(mesh, matrix) for mesh, matrix in parts if len(mesh.faces)]
    if not meshes:
        return NO_MESH
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes)])
    uvs = [mesh.uv for mesh in meshes if mesh.uv is not None]
    return Mesh(
        np.concatenate([mesh.vertices for mesh in meshes]),
        np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=False)]),
        np.concatenate(uvs) if len(uvs) == len(meshes) else None,
    )
