"""Finds the slips in the parts of a `<gazebo>` element that sdformat copies into the SDFormat model."""

from collections.abc import Iterator

from ....core.spelling import near_miss
from ....formats.sdf.schema import CHILDREN, MEANT, homes_of, key_of
from ....model.extensions import Element
from ._common import Fault

_SWITCHES = (
    *("static", "gravity", "self_collide", "kinematic", "turnGravityOff", "selfCollide", "provideFeedback"),
    *("implicitSpringDamper", "preserveFixedJoint", "disableFixedJointLumping"),
)
_VALUES = ("", "true", "false", "yes", "no", "1", "0")
_COPIED = ("link", "joint", "collision", "visual", "physics")
_OF_A_COLLISION = ("surface", "friction")


def element_faults(block: Element, is_of_link: bool) -> Iterator[Fault]:
    known = CHILDREN["link" if block.get("reference") else "model"]
    for each in block.children():
        is_switch = each.tag in _SWITCHES and (is_of_link or each.tag != "gravity")  # a world's gravity is a vector
        if is_switch and (value := each.text or each.get("value")).lower() not in _VALUES:
            yield each, "switch", f"its `<{each.tag}>` is `{value[:40]}`. Fix: write `true` or `false`."
        elif each.tag in _COPIED and (key := key_of("joint", each.tag)):
            yield from _inside(each, key)
        elif is_of_link and each.tag in _OF_A_COLLISION and each.children():
            home = "<collision>" + "<surface>" * (each.tag == "friction")
            yield (
                each,
                "misplaced",
                f"Gazebo ignores `<{each.tag}>` directly in `<gazebo>`. Fix: move it into `{home}`.",
            )
        elif each.tag not in known and (meant := near_miss(each.tag, ("plugin", "sensor", "joint", "gravity"))):
            yield each, "misspelt", f"Gazebo ignores its `<{each.tag}>`. Fix: write `<{meant}>`."


def _inside(parent: Element, key: str) -> Iterator[Fault]:
    known = CHILDREN[key]
    for each in parent.children():
        if each.tag in known:
            yield from _inside(each, inner) if (inner := key_of(key, each.tag)) else ()
        elif home := homes_of(each.tag):
            yield each, "misplaced", f"Gazebo ignores `<{each.tag}>` in `<{parent.tag}>`. Fix: move it into {home}."
        elif (meant := MEANT.get(each.tag) or near_miss(each.tag, known)) in known and not parent.child(str(meant)):
            yield each, "misspelt", f"Gazebo ignores `<{each.tag}>` in `<{parent.tag}>`. Fix: write `<{meant}>`."
