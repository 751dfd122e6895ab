"""The rule about files that describe the same robot."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from ...analysis.facts import Facts, Undecided
from ...analysis.kinematics import frame_to_draw
from ...core.cases import Case, excused, fail
from ...core.data_paths import section
from ...geometry import marks
from ...model.dictionary import entries
from ...model.document import Model
from ..related_models import copies
from ..rule import Cases, RobotFacts, Threshold, needs, rule

if TYPE_CHECKING:
    from ...analysis.diff.comparison import Difference, RobotDiff
    from ...analysis.diff.rigid_bodies import RigidBodies

_CAUSES = {
    "kinematics": ("origin", "orientation", "axis", "direction", "type", "parent", "position", "mimic"),
    "limits": ("limits", "effort", "velocity"),
    "inertial": ("mass", "centre_of_mass", "inertia"),
    "shapes": ("visual", "collision"),
}
CAUSE_OF = {what: cause for cause, kinds in _CAUSES.items() for what in kinds}
_SUFFIXES = {"urdf", "xacro", "xml", "mjcf", "sdf", "smurf"}
# Each simulator's model is tuned by itself in these.
_TUNED = ("effort", "velocity", "visual", "collision", "mimic", "position")


@rule(
    "copies.drifted",
    "warning",
    causes={
        "kinematics": "Joint placement differs between two files",
        "limits": "Joint limits differ between two files",
        "inertial": "Inertial differs between two files",
        "shapes": "Shapes differ between two files",
    },
    length=Threshold(0.002, "In metres. Converters and people round by less."),
    angle=Threshold(0.02, "In radians. 1.57 and 90° differ by less, and so do most rounded limits."),
    ratio=Threshold(0.05, "Of masses, inertias and efforts."),
)
def drifted(facts: RobotFacts, length: float, angle: float, ratio: float) -> Cases:
    """Another file of the same name in the repository describes the same robot, but some of its values differ: a URDF
    and its MJCF, or a generated URDF and its xacro. Files with other joints, or that differ at most joints, are
    variants and not copies. It is only a note if a value differs throughout the robot, which is usually meant, and if a
    name such as `arm.edited.urdf` marks another version. So are the dynamics and collision shapes, if a file has no
    masses, and those of the base, if one file fixes another part to it.

    Why: One file was corrected and the other was not. What was planned or trained on one model then fails on the other.

    Fix: Copy the correction, or generate the file again. `kinelint diff` shows all differences.
    """
    others = needs(copies(facts))
    from ...analysis.diff.comparison import RobotDiff, Tolerance
    from ...analysis.diff.rigid_bodies import RigidBodies

    own = RigidBodies(facts)
    for other in others:
        try:
            diff = RobotDiff(RigidBodies(Facts(other, facts.settings)), own, Tolerance(length, angle, ratio))
        except Undecided:
            continue  # that file gets its own findings
        if _are_copies(diff):
            yield from _drifts(facts, other, diff)


def _are_copies(diff: "RobotDiff") -> bool:
    moved = {each.name for each in diff.differences if each.kind == "joint" and CAUSE_OF.get(each.what) == "kinematics"}
    same_joints = len(diff.a.moving) == len(diff.b.moving) == len(diff.matched) - 1
    return same_joints and len(moved) <= max(len(diff.a.moving) / 2, 1)


def _drifts(facts: RobotFacts, other: Model, diff: "RobotDiff") -> Cases:
    same_language = facts.model.traits.is_urdf and other.traits.is_urdf
    found = [each for each in diff.differences if each.what in CAUSE_OF and (same_language or each.what not in _TUNED)]
    if not same_language:  # fixed parts of the base are often left out of a simulator's model
        found = [
            each
            for each in found
            if each.kind == "joint" or each.name != diff.b.name_of(diff.b.base) or diff.b.mounting == "free"
        ]
    base = {diff.b.robot.keys[link] for link in diff.b.members[diff.b.base]}
    has_other_parts = same_language and _parts_of_base(diff.a) != _parts_of_base(diff.b)
    counts, told = Counter(each.what for each in found), set()
    for each in found:
        if (key := (each.kind, each.name, CAUSE_OF[each.what])) not in told:
            told.add(key)
            is_everywhere = counts[each.what] > max(len(diff.b.moving) / 2, 2)
            is_meant = is_everywhere or each.what == "inertia" or (each.what == "limits" and None in (each.a, each.b))
            reason = (
                "it seems to follow from how the model was converted or tuned"
                if is_meant and not same_language
                else None
            )
            case = _drift(facts, other, each)
            if has_other_parts and each.kind == "link" and each.name in base:
                reason = "the difference includes what is fixed to it, and one file has another part there"
            yield excused(case, reason or _why_apart(facts, other, case))


def _parts_of_base(side: "RigidBodies") -> set[str]:
    bodies = (side.robot.bodies[link] for link in side.members[side.base])
    return {body.key for body in bodies if body.visuals or body.collisions}


def _why_apart(facts: RobotFacts, other: Model, case: Case) -> str | None:
    ours, theirs = (set(Path(place.file or "").name.lower().split(".")) - _SUFFIXES for place in case.places)
    if ours and theirs and (ours < theirs or theirs < ours):
        return "the file names show that one is an edited version of the other"
    is_dynamic = case.evidence["what"] in (*_CAUSES["inertial"], "collision", "effort", "velocity")
    if is_dynamic and _has_masses(facts.model) != _has_masses(other):
        return "one of the files has no masses, so it is only for display"
    return None


def _has_masses(model: Model) -> bool:
    return any(section(link, "inertial").get("mass") for _, link in entries(model, "links"))


def _drift(facts: RobotFacts, other: Model, found: "Difference") -> Case:
    here, there = facts.place(*found.path_b), other.place(*found.path_a)._replace(path=())
    joint = facts.model.get("joints", {}).get(found.name, {}) if found.kind == "joint" else {}
    at = frame_to_draw(facts, joint.get("child", found.name))
    return fail(
        [here, there],
        f"compared with {Path(other.source).name}, which describes the same robot, {found.text}. "
        "Fix: make the two files agree, or generate one from the other again.",
        cause=CAUSE_OF[found.what],
        group=other.source,
        what=found.what,
        value=found.b,
        other_value=found.a,
        other_file=other.source,
        draw=[] if at is None else [marks.point(at[:3, 3], found.what.replace("_", " "))],
    )
