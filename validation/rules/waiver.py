"""The rule about waivers."""

from typing import Any

from ...analysis.facts import Facts
from ..rule import Cases, rule


@rule("waiver.unused", "warning", causes={"unused": "Waiver is no longer needed"})
def unused(facts: Facts[Any]) -> Cases:
    """A waiver is unused, because its rule no longer fails at its place.

    Why: An unused waiver would hide a new fault at the same place.

    Fix: Remove it. A waiver in kinelint.yaml that names no `model` is judged only on robots that have its place.
    """
    return ()  # the engine adds the cases, once every other rule has run
