"""The rule `mesh.assignment`."""

import filecmp
import re
from collections import Counter
from contextlib import suppress

from ....analysis.tree import robot
from ....core.cases import excused, fail, note
from ....core.rival_names import own_versions
from ....model.assets import AssetError
from ....model.dictionary import ROLES
from ....model.robot import Body
from ...rule import Cases, RobotFacts, needs, rule
from ..control._common import link_marks


@rule(
    "mesh.assignment",
    "warning",
    causes={
        "visual": "Collision uses the visual mesh, although it has one of its own",
        "other_link": "Link uses another link's mesh",
        "unused_own": "Link uses another link's mesh, although it has one of its own",
    },
)
def assignment(facts: RobotFacts) -> Cases:
    """A collision uses a visual mesh although the `collision` folder has that mesh too, or although a file exists that
    is named like the collision meshes of most other links. Or a link's visual and collision name the meshes of two
    different links. Or a link uses the mesh of another link, side or variant of the robot, although an unused mesh has
    its own name. A visual mesh as a collision is a note, and so is an unused mesh whose path differs only in a number.

    Why: The path was copied and not changed. The link then collides with a slow mesh, or with the wrong shape.

    Fix: Correct the mesh's path.
    """
    yield from _borrowed(facts)
    bodies = needs([body for body in robot(facts).bodies if _files(body, "collision")])
    habit = _naming_habit(bodies)
    single = {body.key: both for body in bodies if all(both := [_stem(body, role) for role in ROLES])}
    owners = {both[0]: key for key, both in single.items() if both[0] == both[1]}
    for body in bodies:
        for shape, file in _files(body, "collision").items():
            places = [facts.place("links", body.key, "collision", shape, "geometry", "filename")]
            if own := _collision_version(facts, file, habit if file in _files(body, "visual").values() else None):
                message = f"its collision uses the visual mesh `{file}`. Fix: use `{own}`."
                yield note(places, message, cause="visual", draw=link_marks(facts, body.key))
            elif (stems := single.get(body.key)) and stems[0] != stems[1] and len(owners) >= 0.7 * len(single):
                # Numbered meshes only: others, such as `finger` and `finger_tip`, are shared on purpose.
                other = owners.get(stems[0]) or owners.get(stems[1])
                if other and len({re.sub(r"\d+", "", stem) for stem in stems}) == 1:
                    places += [facts.place("links", body.key, "visual", each.key) for each in body.visuals]
                    message = f"its visual is `{stems[0]}` and its collision `{stems[1]}`, one of which belongs to "
                    message += f"`{other}`. Fix: use this link's own mesh for both."
                    yield fail(places, message, cause="other_link", draw=link_marks(facts, body.key))


def _borrowed(facts: RobotFacts) -> Cases:
    uses = [
        (body.key, role, *each) for body in robot(facts).bodies for role in ROLES for each in _files(body, role).items()
    ]
    users: dict[str, set[str]] = {}
    for link, *_, file in uses:
        users.setdefault(file, set()).add(link)
    for link, role, shape, file in uses:
        folder, slash, name = file.rpartition("/")
        # A link's name says which file it should have, and the robot's name which folder.
        owns = [folder + slash + each for each in own_versions(name, link) if len(users[file]) > 1]
        stem, dot, suffix = name.rpartition(".")
        owns += [f"{folder}{slash}{link}{dot}{suffix}"] if stem in users[file] - {link} else []
        owns += own_versions(file, robot(facts).name)
        if own := next((each for each in owns if each not in users and _differ(facts, file, each)), None):
            case = fail(
                facts.place("links", link, role, shape, "geometry", "filename"),
                f"its {role} is `{file}`, although `{own}` fits its name, exists and is not used. Fix: use that one.",
                cause="unused_own",
                draw=link_marks(facts, link),
            )
            is_series = re.sub(r"\d+", "", own) == re.sub(r"\d+", "", file)
            yield excused(case, "numbered copies of a part or a robot often share one mesh" if is_series else None)


def _differ(facts: RobotFacts, first: str, second: str) -> bool:
    """Whether both files exist, with different contents."""
    with suppress(AssetError, OSError):
        files = [facts.model.assets.locate(name) for name in (second, first)]
        return bool(files[0] and files[1]) and not filecmp.cmp(str(files[0]), str(files[1]), shallow=False)
    return False


def _files(body: Body, role: str) -> dict[str, str]:
    return {shape.key: shape.geometry.filename for shape in body.shapes(role) if shape.geometry.filename}


def _stem(body: Body, role: str) -> str:
    files = list(_files(body, role).values())
    return files[0].rpartition("/")[2].rpartition(".")[0].lower() if len(files) == 1 else ""


def _naming_habit(bodies: list[Body]) -> tuple[str, str] | None:
    """What most links replace in the name of the visual mesh to get that of the collision mesh, such as `full` by
    `col`. An empty first part stands for the end of the stem."""
    changes = Counter[tuple[str, str]]()
    for body in (body for body in bodies if all(len(_files(body, role)) == 1 for role in ROLES)):
        names = [next(iter(_files(body, role).values())) for role in ROLES]
        start = _common_start(*names)
        end = _common_start(*(name[start:][::-1] for name in names))
        changes[names[0][start : len(names[0]) - end], names[1][start : len(names[1]) - end]] += 1
    habit, count = next(iter(changes.most_common(1)), (("", ""), 0))
    return habit if any(habit) and count >= max(3, 0.7 * changes.total()) else None


def _common_start(first: str, second: str) -> int:
    return next(
        (at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b), min(len(first), len(second))
    )


def _collision_version(facts: RobotFacts, file: str, habit: tuple[str, str] | None) -> str | None:
    moved, (stem, dot, suffix) = re.sub(r"\bvisual/", "collision/", file), file.rpartition(".")
    names = [moved, f"{moved.rpartition('.')[0]}.stl"] if moved != file else []
    if habit:
        names.append(habit[1].join(file.rsplit(habit[0], 1)) if habit[0] else f"{stem}{habit[1]}{dot}{suffix}")
    for name in (name for name in names if name != file):
        with suppress(AssetError):
            facts.model.assets.locate(name)
            return name
    return None
