"""The rule about waivers."""

from typing import Any

from ...analysis.facts import Facts
from ..rule import Cases, rule


@rule("waiver.unused", "warning")
def unused(facts: Facts[Any]) -> Cases:
    """A waiver covers nothing: its rule no longer fails at its place.

    Why: A waiver that outlives its finding hides the next fault there.

    Fix: Remove it. A waiver in kinelint.yaml that names no `model` is judged only on robots that have its place.
    """
    return ()  # the engine adds the cases, once every other rule has run
