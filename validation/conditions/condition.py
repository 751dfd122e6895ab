"""What a condition is. A scene is judged as the URDF that it would be exported to."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...core.cases import Fix
from ...core.data_paths import Path, section
from ..rule import RobotFacts

Found = Iterable[tuple[Path, str]]  # where it holds, and a clause that says so with the numbers
Test = Callable[[RobotFacts], Found]


class Condition(NamedTuple):
    test: Test
    advice: str
    fix: Callable[[Path], Fix] | None = None


CONDITIONS: dict[str, Condition] = {}


def condition(advice: str, fix: Callable[[Path], Fix] | None = None) -> Callable[[Test], Test]:
    """The function's name is what profiles call it, and its docstring is what the manual says of it."""

    def register(test: Test) -> Test:
        CONDITIONS[test.__name__] = Condition(test, advice, fix)
        return test

    return register


def is_urdf_text(facts: RobotFacts) -> bool:
    """Other formats are written out by kinelint, which leaves nothing out and uses only what URDF has."""
    return facts.model.traits.is_urdf


def mujoco_option(facts: RobotFacts, name: str) -> str | None:
    """An attribute of the URDF's `<mujoco><compiler>`."""
    elements = [each for each in facts.model.get("extensions") or () if each.get("tag") == "mujoco"]
    compilers = [child for each in elements for child in each.get("children", ()) if child.get("tag") == "compiler"]
    return next((section(each, "attributes")[name] for each in compilers if name in section(each, "attributes")), None)
