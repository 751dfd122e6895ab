"""The rule `assembly.wheel_mounts_filled`."""

from ....analysis.mobile.assembly import MISGLUED, Assembly, Part
from ....analysis.mobile.running_gear import part_places
from ....core.cases import Case, blocked, fail
from ....core.wording import count, listing
from ...mobile_evidence import stated_assembly
from ...rule import Cases, RobotFacts, needs, rule
from ._common import glue_places


@rule(
    "assembly.wheel_mounts_filled",
    "error",
    causes={
        "mount_count": "Wrong number of drive mounts",
        "not_on_mount": "Wheel is not on a mount",
        "wrong_content": "Mount does not hold one suitable wheel",
    },
)
def wheel_mounts_filled(facts: RobotFacts) -> Cases:
    """The chassis has the wrong number of drive mounts for its type, a mount does not hold exactly one suitable wheel
    or track, or a rolling wheel or a track is not on a mount. A wheel is on a mount if it is glued to it, or to a motor
    that is on the mount or on a seat that drives it.

    Why: The base cannot move in the way that its chassis type requires.

    Fix: Give each drive mount one wheel or track, and each free mount one undriven wheel.
    """
    built = stated_assembly(facts)
    seated, drives, kind = built.seated(), built.mounts("drive"), built.type
    needs([*built.mounts("drive", "free"), *seated, *[kind] * (not kind.allows(0))])
    if not kind.allows(len(drives)):
        yield fail(
            facts.place(*built.chassis.path, "connectors"),
            f"it has {count(len(drives), 'drive mount')}, and the type `{kind.name}` has {kind.wanted_mounts}. "
            "Fix: mark them with `mount: drive`, or change the type.",
            cause="mount_count",
            alone=True,
            drive_mounts=len(drives),
        )
    astray = [part for part, mount in seated.items() if mount is None and part.rolls]
    for mount in built.mounts("drive", "free"):
        if case := _ill_filled(facts, built, mount, [part for part in seated if seated[part] == mount], astray):
            yield case
    for part in astray:
        yield fail(
            glue_places(facts, part),
            f"it is {_whereabouts(part)}. Fix: glue it to a mount.",
            cause="not_on_mount",
            alone=True,
        )


def _whereabouts(part: Part) -> str:
    if part.owner and part.owner.kind == "motor":
        return (
            f"turned by `{part.owner.name}`, which is on `{part.owner.entry['glue']}`: "
            "neither a mount nor a seat that drives one"
        )
    return f"on `{part.entry['glue']}`, which is not a wheel mount"


def _ill_filled(facts: RobotFacts, built: Assembly, mount: str, held: list[Part], astray: list[Part]) -> Case | None:
    """Takes from `astray` the wheel that an empty mount is most likely missing, so that the two are one finding."""
    role, motors = built.chassis.connectors[mount]["mount"], built.motors_turning(mount)
    places = [facts.place(*built.chassis.path, "connectors", mount)]
    if not held and astray:
        part = astray.pop(0)
        places, fault = glue_places(facts, part) + places, f"has no wheel: `{part.name}` is {_whereabouts(part)}"
    elif not held and (lost := built.misglued("wheel", "track")):
        return blocked(facts.place(*lost[0].path), MISGLUED)
    elif len(held) != 1:
        fault = f"holds {listing(part.name for part in held)}" if held else "has no wheel or track"
    elif role == "drive" and not held[0].rolls:
        fault = f"holds the caster `{held[0].name}`, which cannot drive"
    elif role == "free" and (motors or held[0].kind == "track"):
        fault = f"is turned by `{motors[0].name}`" if motors else f"holds the track `{held[0].name}`"
    else:
        return None
    wanted = "one wheel or track" if role == "drive" else "one undriven wheel"
    places += [place for part in held for place in part_places(facts, part)]
    return fail(
        places,
        f"the {role} mount `{mount}` {fault}. Fix: give it exactly {wanted}.",
        cause="wrong_content",
        alone=True,
        mount=mount,
    )
