"""The rule `webots.color_field`."""

from ....core.cases import fail
from ...rule import Cases, needs, rule
from ._common import ProtoFacts


@rule("webots.color_field", "warning", causes={"type": "`color` field has the wrong type"})
def color_field(facts: ProtoFacts) -> Cases:
    """A field `color` is neither a colour that allows any value, nor a string that allows a few.

    Why: Users should get a colour picker for a thing made in any colour, and a menu for one made in a few.

    Fix: Declare it as `SFColor color`, or as `SFString{"red", "blue"} color`.
    """
    for field in needs([field for field in facts.model.parsed.fields if field.name == "color"]):
        if field.type[2:] != ("String" if field.allowed else "Color"):
            found = f"a{' ' if field.allowed else 'n un'}restricted `{field.type}`"
            message = f'it is {found}. Fix: make it an `SFColor`, or list the choices: `SFString{{"red", "blue"}}`.'
            yield fail(facts.model.place_of(field), message, cause="type", alone=True)
