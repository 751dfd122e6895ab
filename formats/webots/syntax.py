"""A parsed PROTO."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

WIDTHS = {"Int32": 1, "Float": 1, "Vec2f": 2, "Vec3f": 3, "Color": 3, "Rotation": 4, "Bool": 1, "String": 1, "Node": 1}
TYPES = tuple(prefix + name for prefix in ("SF", "MF") for name in WIDTHS)
FIELD_KINDS = ("field", "hiddenField", "deprecatedField", "unconnectedField", "w3dField", "vrmlField")


@dataclass(eq=False)
class Value:
    line: int
    items: list[Any] = field(default_factory=list)  # floats, text, booleans, nodes, and None for NULL
    link: str | None = None  # the name after IS
    bracketed: bool = False
    computed: bool = False  # template code has a hand in it


@dataclass(eq=False)
class Node:
    type: str | None  # None where template code gives it
    line: int
    fields: list[tuple[str, Value]] = field(default_factory=list)
    open: bool = False  # template code may add fields

    def get(self, name: str) -> Value | None:
        return next((value for key, value in reversed(self.fields) if key == name), None)

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, each once, however often it is used."""
        seen, pending = {self}, [self]
        while pending:
            yield (node := pending.pop())
            below = [item for _, value in node.fields for item in value.items if isinstance(item, Node)]
            pending += [item for item in reversed(dict.fromkeys(below)) if item not in seen]
            seen.update(below)


@dataclass(eq=False)
class Field:
    kind: str
    type: str
    name: str
    line: int
    default: Value
    allowed: list[Any] | None = None  # the restriction's items, flat like a value's
    comment: str = ""


def misfit(value: Value, kind: str) -> str | None:
    """Describes what the type expects, if this value does not fit it."""
    base, width = kind[2:], WIDTHS[kind[2:]]
    wanted: Any = {"Bool": bool, "String": str, "Node": (Node, type(None))}.get(base, float)
    one = {"Bool": "TRUE or FALSE", "String": "a string in double quotes", "Node": "a node", "Int32": "a whole number"}
    described = one.get(base, "one number" if width == 1 else f"{width} numbers")
    if kind.startswith("MF"):
        described += ", or any number of such in `[ ]`"
    fits = len(value.items) % width == 0 and kind.startswith("MF") if value.bracketed else len(value.items) == width
    fits = fits and all(isinstance(item, wanted) for item in value.items)
    return None if fits and (base != "Int32" or all(item.is_integer() for item in value.items)) else described
