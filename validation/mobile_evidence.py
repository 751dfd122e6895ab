"""What the mobile rules share: the running gear if it can be trusted, and the wording for roles that were inferred."""

from dataclasses import replace

from ..analysis.facts import Undecided, fact
from ..analysis.kinematics import ghost_of
from ..analysis.mobile.assembly import Assembly, assembly
from ..analysis.mobile.running_gear import Gear, gear
from ..analysis.mobile.stance import stance
from ..analysis.tree import robot, tree
from ..core.cases import Case
from ..core.reasons import ODD_POSE
from ..geometry import marks
from .rule import NotApplicable, RobotFacts
from .suspects import JOINT_DOUBTS, SHAPE_DOUBTS, doubtful_joints, doubtful_shapes

GEAR_DOUBTS = (*SHAPE_DOUBTS, *JOINT_DOUBTS)  # what a rule that uses `trusted_gear` builds on
_INFERRED = (
    " (The wheels and their roles were inferred. To state them, create a build sheet with `kinelint init-build`.)"
)


def stated_assembly(facts: RobotFacts) -> Assembly:
    """The assembly, for the rules that need a build sheet."""
    if (built := assembly(facts)) is None:
        raise NotApplicable
    return built


@fact
def unusable_links(facts: RobotFacts) -> dict[int, str]:
    """The links with a collision shape of unknown size. A link that only seems misplaced is checked where it is."""
    return {link: why for link, why in doubtful_shapes(facts)["collision"].items() if why != ODD_POSE}


@fact
def _doubts(facts: RobotFacts) -> dict[int, str]:
    found = gear(facts)
    doubts = unusable_links(facts)
    if found is None or found.inferred:  # these may be wheels that were not recognised
        shape = tree(facts)
        return {link: why for link, why in doubts.items() if shape.joints[shape.body[link]].type == "continuous"}
    pose, own = stance(facts), {link for runner in found.runners for link in runner.links}
    above = {joint for link in own for joint in pose.joints_above(link) if pose.motion.unusable[joint]}
    return {link: why for link, why in doubts.items() if link in own} | {j: doubtful_joints(facts)[j] for j in above}


def trusted_gear(facts: RobotFacts) -> Gear:
    if (found := gear(facts)) is None:
        raise NotApplicable
    for link, reason in _doubts(facts).items():
        raise Undecided(reason, facts.place("links", robot(facts).keys[link]))
    return found


def in_stance(facts: RobotFacts, case: Case, *drawn: marks.Mark) -> Case:
    """Adds the marks, with a ghost of the stance if that is not how the robot is drawn. A failure that rests on
    inferred roles is only a warning."""
    pose, found = stance(facts), gear(facts)
    if pose.positions.any():
        moved = sorted({link for joint in pose.positions.nonzero()[0] for link in pose.carried_by(joint)})
        drawn = (*drawn, ghost_of(facts, pose.frames, moved, "stance") | {"role": "context"})
    inferred = found is not None and found.inferred
    case.evidence |= {"inferred": inferred, "draw": list(drawn)}
    return replace(case, severity="warning", message=case.message + _INFERRED) if inferred else case
