"""The rule `geometry.repeated`."""

from ....analysis.tree import robot
from ....core.cases import fail, note
from ....core.patterns import deferred
from ....model.dictionary import ROLES
from ....model.robot import Body, Shape
from ...rule import Cases, RobotFacts, needs, rule
from ..control._common import link_marks

_LABEL = deferred(r"(?i)\d+|left|right|front|rear|back|(?<![a-z])(?:[frhb]?[lr]|[lr][fhb])(?![a-z])")


@rule(
    "geometry.repeated",
    "warning",
    causes={"shape": "Link has the same shape twice", "link": "Two like links are in the same place"},
)
def repeated(facts: RobotFacts) -> Cases:
    """A link has the same shape twice in the same pose, which is a note, because exporters often write one twice. Or
    two links whose names differ only in a number or a side have the same parent, the same origin and the same shapes.

    Why: One is a copy whose origin was not changed, so the part that it stands for is missing.

    Fix: Move the copy to its own place, or remove it.
    """
    built, siblings = robot(facts), dict[object, Body]()
    for body in needs([body for body in built.bodies if body.visuals or body.collisions]):
        for role in (role for role in ROLES if len(body.shapes(role)) > 1):
            seen: dict[object, Shape] = {}
            for shape in _own_shapes(facts, body, role):
                if (first := seen.setdefault((_identity(shape), shape.material, shape.masks), shape)) is not shape:
                    yield note(
                        [facts.place("links", body.key, role, each.key) for each in (shape, first)],
                        f"two of its {role} shapes are the same, and in the same place. Fix: move or remove one.",
                        cause="shape",
                        draw=link_marks(facts, body.key),
                    )
        for key in built.wiring.parents.get(body.key, [])[:1]:
            twin = siblings.setdefault((built.joints[key].parent, body.pose.tobytes(), _shapes(body)), body)
            if twin is not body and _are_alike(facts, body, twin):
                yield fail(
                    [*(facts.place("links", each.key, "pose") for each in (body, twin)), facts.place("joints", key)],
                    f"it has the same origin and shapes as `{twin.key}`. Fix: correct the origin of one of them.",
                    cause="link",
                    draw=link_marks(facts, body.key),
                )


def _own_shapes(facts: RobotFacts, body: Body, role: str) -> list[Shape]:
    """MuJoCo also shows a geom that collides, so it is no copy of the geom that is only shown."""
    colliding = set(map(_identity, body.collisions)) if facts.model.traits.is_mujoco and role == "visual" else set()
    return [shape for shape in body.shapes(role) if _has_geometry(shape) and _identity(shape) not in colliding]


def _has_geometry(shape: Shape) -> bool:
    return bool(shape.geometry.filename or shape.geometry.size or shape.geometry.radius)


def _identity(shape: Shape) -> tuple[str, bytes]:
    return repr(shape.geometry), shape.pose.tobytes()


def _shapes(body: Body) -> tuple[object, ...]:
    return tuple(shape.pose.tobytes() for shape in (*body.visuals, *body.collisions))


def _are_alike(facts: RobotFacts, first: Body, second: Body) -> bool:
    """Two fingers that slide or turn apart may well start in one place."""
    built = robot(facts)
    joints = [built.joints[built.wiring.parents[each.key][0]] for each in (first, second)]
    shapes = [[_identity(shape) for shape in (*each.visuals, *each.collisions)] for each in (first, second)]
    is_pair = _LABEL.sub("", first.key) == _LABEL.sub("", second.key)
    return is_pair and shapes[0] == shapes[1] and all(joint.type in ("fixed", "continuous") for joint in joints)
