"""The rule `webots.mass_scale_field`."""

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import ProtoFacts
from ._objects import of_objects


@rule("webots.mass_scale_field", "warning", causes={"exposed": "Object has a `mass` or `scale` field"})
@of_objects
def mass_scale_field(facts: ProtoFacts) -> Cases:
    """An object has a field `mass` or `scale`.

    Why: A PROTO stands for a real thing, whose mass and size users should not have to know or be able to get wrong.

    Fix: Set them inside the PROTO. Where sizes really vary, offer a bounded `size`.
    """
    for field in facts.model.parsed.fields:
        if field.name in ("mass", "scale") and field.kind not in ("deprecatedField", "hiddenField"):
            yield fail(
                facts.model.place_of(field),
                "a real object has a fixed mass and size. Fix: set it inside the PROTO instead.",
                cause="exposed",
                alone=True,
            )
