"""Keeps recently loaded meshes. Variants of a robot share them, together with their measurements and search trees."""

from collections.abc import Hashable

from ...geometry.triangle_mesh import Mesh

_KEPT_FACES = 1_200_000
_KEPT_MESHES = 300
_KEPT_FILES = 5000


class RecentMeshes:
    def __init__(self) -> None:
        self._meshes: dict[Hashable, Mesh] = {}  # by content, the least recently used first
        self._contents: dict[Hashable, Hashable] = {}  # by the state of a file, which then need not be read again
        self._faces = 0

    def of_file(self, state: Hashable) -> Mesh | None:
        return self.of_content(self._contents.get(state))

    def of_content(self, content: Hashable) -> Mesh | None:
        if mesh := self._meshes.pop(content, None):
            self._meshes[content] = mesh
        return mesh

    def keep(self, mesh: Mesh, content: Hashable, state: Hashable | None) -> None:
        if len(self._contents) >= _KEPT_FILES:
            self._contents.clear()
        if state:
            self._contents[state] = content
        self._faces += 0 if content in self._meshes else len(mesh.faces)
        self._meshes[content] = mesh
        while self._faces > _KEPT_FACES or len(self._meshes) > _KEPT_MESHES:
            self._faces -= len(self._meshes.pop(next(iter(self._meshes))).faces)
