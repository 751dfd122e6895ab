"""Rules about the build sheet, and about what it attaches to what."""

from ...analysis.mobile.assembly import MISGLUED, Assembly, Part, connectors_by_glue, steers
from ...analysis.mobile.gait import matching_walkers
from ...analysis.mobile.running_gear import part_places
from ...analysis.mobile.sheet_checks import has_sheet, sheet_faults
from ...core.cases import Case, Place, blocked, fail, warn
from ...core.wording import count, listing, suggestion
from ..rule import Cases, NotApplicable, RobotFacts, needs, rule
from ..running_gear import stated_assembly


@rule("build.sheet", "error")
def sheet(facts: RobotFacts) -> Cases:
    """The build sheet cannot be read, has an unknown field or a wrong kind of value, or names a link, joint or part
    that is not there.

    Why: The mobile rules that depend on it cannot say whether the robot will stand, drive and power up.

    Fix: Correct the line that the finding gives.
    """
    if not has_sheet(facts.model):
        raise NotApplicable
    return [fail(facts.place("build", *fault.path), fault.message) for fault in sheet_faults(facts)]


def _glue_places(facts: RobotFacts, part: Part) -> list[Place]:
    return [facts.place(*part.path, "glue"), *part_places(facts, part)[1:]]


@rule("assembly.glue_on_connector", "error")
def glue_on_connector(facts: RobotFacts) -> Cases:
    """A part's glue names no connector, or one on a part that is not placed. A part without glue is a warning.

    Why: The part is attached to nothing, so the other rules leave it out.

    Fix: Write the glue as `owner.connector`, so that it leads to the chassis.
    """
    built = stated_assembly(facts)
    known, told = connectors_by_glue([built.chassis, *built.parts.values()]), set[Part]()
    loose = [part for part in needs(built.parts).values() if not part.placed]
    for part in loose:
        chain, glue = part.chain(), part.entry.get("glue")
        if part in told or (part.owner and chain[-1].owner is not part):
            continue  # it hangs from the part that is at fault
        hanging = [each for each in loose if each not in chain and part in each.chain()]
        told |= set(chain)
        places = [place for each in (*chain, *hanging) for place in _glue_places(facts, each)]
        also = f" What is glued to it, {listing(each.name for each in hanging)}, is not placed either." * bool(hanging)
        if part.owner:
            circle = " → ".join(f"`{each.name}`" for each in (*chain, part))
            yield fail(places, f"its glue goes round in a circle, {circle}, and never reaches the chassis.{also}")
        elif glue is None:
            advice = " Fix: give it one, such as `glue: chassis.deck`."
            yield (fail if hanging else warn)(places, f"it has no glue, so it is not placed.{also}{advice}")
        else:
            advice = suggestion(glue, known) or f" The connectors are {listing(known, 10) or 'none so far'}."
            yield fail(places, f"its glue `{glue}` names no connector.{advice}{also}", glue=glue)


@rule("assembly.one_part_per_connector", "error")
def one_part_per_connector(facts: RobotFacts) -> Cases:
    """Two parts share a connector of the chassis.

    Why: There is room for one.

    Fix: Add a connector, or glue one part to the other.
    """
    built, sharing = stated_assembly(facts), dict[str, list[Part]]()
    for part in needs([part for part in built.placed() if part.owner is built.chassis]):
        sharing.setdefault(part.connector, []).append(part)
    for connector, parts in sharing.items():
        if len(parts) > 1:
            yield fail(
                [place for part in reversed(parts) for place in _glue_places(facts, part)],
                f"`chassis.{connector}` holds {listing(part.name for part in parts)}, and has room for one. "
                "Fix: give each its own connector.",
                connector=connector,
            )


@rule("assembly.wheel_mounts_filled", "error")
def wheel_mounts_filled(facts: RobotFacts) -> Cases:
    """The chassis lacks its type's drive mounts, a mount does not hold exactly one fitting wheel or track, or a rolling
    wheel or a track sits anywhere else. A wheel is on a mount if it is glued to it, or to a motor that is on the mount
    or on a seat that drives it.

    Why: The base cannot move in the way that its type promises.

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
            drive_mounts=len(drives),
        )
    astray = [part for part, mount in seated.items() if mount is None and part.rolls]
    for mount in built.mounts("drive", "free"):
        if case := _ill_filled(facts, built, mount, [part for part in seated if seated[part] == mount], astray):
            yield case
    for part in astray:
        yield fail(_glue_places(facts, part), f"it is {_whereabouts(part)}. Fix: glue it to a mount.")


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
        places, fault = _glue_places(facts, part) + places, f"has no wheel: `{part.name}` is {_whereabouts(part)}"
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
    return fail(places, f"the {role} mount `{mount}` {fault}. Fix: give it exactly {wanted}.", mount=mount)


@rule("assembly.wheel_type_matches_chassis", "error")
def wheel_type_matches_chassis(facts: RobotFacts) -> Cases:
    """A rolling wheel or a track is of a type that the chassis does not take.

    Why: The controller's kinematics assume that type. A mecanum base on plain wheels cannot move sideways.

    Fix: Change the wheel or the chassis type, or list the type under the chassis's `wheel_types`.
    """
    built = stated_assembly(facts)
    for part in needs([part for part in built.placed() if part.rolls]):
        if part.type not in built.takes:
            yield fail(
                [facts.place(*part.path, "type"), *part_places(facts, part)[1:]],
                f"it is of the type `{part.type}`, and this `{built.type.name}` chassis takes "
                f"{listing(built.takes) or 'no wheels or tracks'}. Fix: change it, or the chassis's `wheel_types`.",
                cause="wheel_type",
                group=part.type,
                type=part.type,
                takes=list(built.takes),
            )


@rule("assembly.legs_on_a_legged_chassis", "error")
def legs_on_a_legged_chassis(facts: RobotFacts) -> Cases:
    """A leg is on a chassis that is not legged or has its own legs, or hangs from a steered connector; or a legged
    chassis has no legs at all.

    Why: No gait is defined for such a machine.

    Fix: Use the type `legged`, with either the chassis's `feet` or parts of the kind `leg`.
    """
    built = stated_assembly(facts)
    legs, own_feet = built.placed("leg"), built.chassis.entry.get("feet")
    needs(legs or [built.chassis] * built.type.legged)
    for leg in legs:
        if not built.type.legged:
            fault = f"is on a `{built.type.name}` chassis, which does not walk. Fix: use the type `legged`"
        elif own_feet:
            fault = "is on a chassis that has its own legs. Fix: remove the chassis's `feet`, or this part"
        elif any(steers(connector) for connector in leg.attachments()):
            fault = "hangs from a steered connector. Fix: make that joint one of the leg's servos"
        else:
            continue
        yield fail(_glue_places(facts, leg), f"the leg {fault}.", cause="misplaced_leg", group=fault)
    if not legs and not own_feet:
        message = "it is legged and has no legs. Fix: list its `feet`, or glue parts of the kind `leg` to it."
        lost = built.misglued("leg")
        yield (
            blocked(facts.place(*lost[0].path), MISGLUED) if lost else fail(part_places(facts, built.chassis), message)
        )


@rule("assembly.one_walker", "error")
def one_walker(facts: RobotFacts) -> Cases:
    """The legs, as they are placed, match more than one of the chassis's walkers.

    Why: The walker supplies the gait, so it is not known which one applies.

    Fix: Remove one of the walkers, or tell them apart by their legs' `model`.
    """
    built = stated_assembly(facts)
    needs(built.chassis.entry.get("walkers", ()))
    if len(matching := matching_walkers(built)) > 1:
        yield fail(
            [facts.place(*built.chassis.path, "walkers", name) for name in reversed(matching)],
            f"its legs match the walkers {listing(matching)}, so its gait is ambiguous. Fix: keep one of them.",
            walkers=matching,
        )
