"""The rule `assembly.glue_on_connector`."""

from ....analysis.mobile.assembly import Part, connectors_by_glue
from ....core.cases import fail, warn
from ....core.wording import listing, suggestion
from ...mobile_evidence import stated_assembly
from ...rule import Cases, RobotFacts, needs, rule
from ._common import glue_places


@rule(
    "assembly.glue_on_connector",
    "error",
    causes={
        "loop": "Glue forms a loop",
        "no_glue": "Part has no glue",
        "unknown_connector": "Glue refers to an unknown connector",
    },
)
def glue_on_connector(facts: RobotFacts) -> Cases:
    """A part's `glue` (its attachment in the build sheet) names an unknown connector, or a connector of a part that is
    not placed. A part without glue is a warning.

    Why: The part is attached to nothing, so the other rules leave it out.

    Fix: Write the glue as `owner.connector`, so that it leads to the chassis.
    """
    built = stated_assembly(facts)
    known, told = connectors_by_glue([built.chassis, *built.parts.values()]), set[Part]()
    loose = [part for part in needs(built.parts).values() if not part.placed]
    for part in loose:
        chain, glue = part.chain(), part.entry.get("glue")
        if part in told or (part.owner and chain[-1].owner is not part):
            continue  # it is attached to the part that is at fault
        hanging = [each for each in loose if each not in chain and part in each.chain()]
        told |= set(chain)
        places = [place for each in (*chain, *hanging) for place in glue_places(facts, each)]
        also = (
            f" The parts that are glued to it are not placed either: {listing(each.name for each in hanging)}."
            * bool(hanging)
        )
        if part.owner:
            circle = " → ".join(f"`{each.name}`" for each in (*chain, part))
            yield fail(
                places,
                f"its glue forms a loop, {circle}, and never reaches the chassis.{also}",
                cause="loop",
                alone=True,
            )
        elif glue is None:
            advice = " Fix: add glue, such as `glue: chassis.deck`."
            yield (fail if hanging else warn)(
                places, f"it has no glue, so it is not placed.{also}{advice}", cause="no_glue", alone=True
            )
        else:
            advice = suggestion(glue, known) or f" The connectors are {listing(known, 10) or 'none so far'}."
            yield fail(
                places,
                f"its glue `{glue}` names no connector.{advice}{also}",
                cause="unknown_connector",
                alone=True,
                glue=glue,
            )
