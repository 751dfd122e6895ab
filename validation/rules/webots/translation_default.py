"""The rule `webots.translation_default`."""

from ...rule import Cases, NotApplicable, rule
from ._common import ProtoFacts
from ._objects import default_is, has_no_base, of_objects


@rule("webots.translation_default", "warning", causes={"default": "Default translation is not `0 0 0`"})
@of_objects
def translation_default(facts: ProtoFacts) -> Cases:
    """An object's default `translation` is not `0 0 0`. Balls, wheels and legged robots are exempt.

    Why: A new object should appear standing on the floor at the world's origin.

    Fix: Move the shapes inside the PROTO instead.
    """
    if has_no_base(facts):
        raise NotApplicable
    return default_is(facts.model, "translation", "SFVec3f", [0, 0, 0])
