"""The rules that a profile switches on: what its consumer will do with the model."""

from ...analysis.facts import Undecided
from ...core.cases import blocked, fail
from ..rule import Cases, RobotFacts, rule


def _conditions() -> dict[str, str]:
    """Each condition is a cause, and the first sentence of its docstring is the title."""
    from ..conditions import CONDITIONS

    texts = {name: " ".join(str(each.test.__doc__).split()) for name, each in CONDITIONS.items()}
    return {name: text.partition(". ")[0].rstrip(".") for name, text in texts.items()}


def _effects(facts: RobotFacts, effect: str) -> Cases:
    from ..conditions import CONDITIONS

    profile = facts.profile
    if facts.model.traits.is_sdf and profile.consumer == "Gazebo":
        return  # the profile tells what Gazebo does when it converts a URDF
    for name, outcome in profile.effects.get(effect, {}).items():
        test, advice, fix_at = CONDITIONS[name]
        try:
            for path, fault in test(facts):
                message = f"{fault}, so {profile.consumer} {outcome.rstrip('.')}. Fix: {advice}."
                place, fix = facts.place(*path), fix_at(path) if fix_at else None
                yield fail(place, message, cause=name, fix=fix, condition=name, consumer=profile.consumer)
        except Undecided as undecided:
            yield blocked(undecided.places or facts.place(), undecided.reason)


@rule("target.refuses", "error", causes=_conditions, opt_in=True)
def refuses(facts: RobotFacts) -> Cases:
    """The profile's consumer will refuse to load the robot.

    Why: Consumers differ in what they tolerate, and most stop at the first fault without saying where it is.

    Fix: The finding says what to change.
    """
    if facts.model.traits.is_mujoco and facts.profile.consumer == "MuJoCo":
        return ()  # MuJoCo itself has read the file
    return _effects(facts, "refuses")


@rule("target.drops", "warning", causes=_conditions, opt_in=True)
def drops(facts: RobotFacts) -> Cases:
    """The profile's consumer will load the robot, and leave a part of it out.

    Why: A link, a shape or a limit is lost, often without any message.

    Fix: The finding says what to change.
    """
    return _effects(facts, "drops")


@rule("target.changes", "warning", causes=_conditions, opt_in=True)
def changes(facts: RobotFacts) -> Cases:
    """The profile's consumer will load the robot, and use other values than the model states.

    Why: The simulated robot is then not the one that was described.

    Fix: The finding says what to change.
    """
    return _effects(facts, "changes")
