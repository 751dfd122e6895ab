"""The rule `assembly.one_walker`."""

from ....analysis.mobile.gait import matching_walkers
from ....core.cases import fail
from ....core.wording import listing
from ...mobile_evidence import stated_assembly
from ...rule import Cases, RobotFacts, needs, rule


@rule("assembly.one_walker", "error", causes={"ambiguous": "Legs match more than one walker"})
def one_walker(facts: RobotFacts) -> Cases:
    """The legs, as they are placed, match more than one of the chassis's walkers.

    Why: The walker supplies the gait, so it is not known which one applies.

    Fix: Remove one of the walkers, or distinguish them by their legs' `model`.
    """
    built = stated_assembly(facts)
    needs(built.chassis.entry.get("walkers", ()))
    if len(matching := matching_walkers(built)) > 1:
        yield fail(
            [facts.place(*built.chassis.path, "walkers", name) for name in reversed(matching)],
            f"its legs match the walkers {listing(matching)}, so its gait is ambiguous. Fix: keep one of them.",
            cause="ambiguous",
            alone=True,
            walkers=matching,
        )
