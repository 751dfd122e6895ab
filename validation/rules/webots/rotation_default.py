"""The rule `webots.rotation_default`."""

from ...rule import Cases, rule
from ._common import ProtoFacts
from ._objects import default_is, of_objects


@rule("webots.rotation_default", "warning", causes={"default": "Default rotation is not `0 0 1 0`"})
@of_objects
def rotation_default(facts: ProtoFacts) -> Cases:
    """An object's default `rotation` is not `0 0 1 0`.

    Why: With z as the axis, changing the angle alone turns the object on the floor.

    Fix: Write `0 0 1 0`, and turn the shapes inside the PROTO if necessary.
    """
    return default_is(facts.model, "rotation", "SFRotation", [0, 0, 1, 0])
