"""The rule `hebi.gains_length`."""

from ....core.cases import fail, warn
from ....core.wording import count
from ...rule import Cases, rule
from ._common import HebiFacts, counted, module_count


@rule("hebi.gains_length", "error", causes={"mismatch": "Gains do not have one value per module"})
def gains_length(facts: HebiFacts) -> Cases:
    """The lists in the `default` gains file do not have one value for each name. A list with a single value is a
    warning.

    Why: hebi-py refuses to send them. A single value goes to every module, however different their loads.

    Fix: Give one value for each module, in the order of `names`.
    """
    path, length = counted(facts, ("gains",), ("gains", "default"))
    if length and length != (modules := module_count(facts)):
        effect = "so every module gets the same gains" if length == 1 else "so hebi-py refuses them"
        message = f"the default gains have {count(length, 'value')} for {count(modules, 'module')}, {effect}."
        yield (warn if length == 1 else fail)(
            facts.place(*path),
            f"{message} Fix: give one value for each module.",
            cause="mismatch",
            alone=True,
            length=length,
        )
