"""A triangle mesh."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
T = TypeVar("T")


class Look(NamedTuple):
    """A material inside a mesh. A mesh file's reader gives only the name, and `Assets.painted` the rest."""

    name: str
    colour: tuple[float, ...] | None = None  # red, green, blue and alpha
    image: bytes | None = None  # the contents of the texture's file
    image_name: str = ""

    @property
    def is_blank(self) -> bool:
        return self.colour is None and self.image is None


class Paint(NamedTuple):
    faces: Ints  # for each face, the index of its look
    looks: tuple[Look, ...]


@dataclass(eq=False)
class Mesh:
    """A triangle mesh. It is immutable, so that its measurements can be cached with it."""

    vertices: Floats  # N×3; coincident vertices need not be merged
    faces: Ints  # M×3
    uv: Floats | None = None  # M×3×2, one pair for each face corner
    loose_edges: Ints | None = None  # K×2, edges of no face
    encoding: str = ""  # of the file: "binary" or "ascii" for STL, else empty
    objects: int = 1  # how many separate objects the file holds
    _measured: dict[Any, Any] = field(default_factory=dict, repr=False)
    paint: Paint | None = None
    stray_line: tuple[int, str] | None = None  # the number and text of the file's first invalid line

    @property
    def has_colours(self) -> bool:
        return self.paint is not None and not all(look.is_blank for look in self.paint.looks)

    def measured(self, measure: Callable[..., T], *arguments: Any) -> T:
        """`measure(self, *arguments)`, computed once."""
        key = (measure, arguments)
        if key not in self._measured:
            self._measured[key] = measure(self, *arguments)
        return self._measured[key]

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_measured": {}}
