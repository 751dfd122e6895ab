"""The attachments between the parts, according to the build sheet."""

from dataclasses import dataclass, field
from typing import Any

from ...core.data_paths import Path
from ...model.document import Model
from ..facts import Facts, fact
from ..tree import robot
from .chassis_types import ChassisType, chassis_types
from .sheet_checks import sound_sheet

MISGLUED = "a part's glue is wrong"


@dataclass(eq=False)
class Part:
    """A part, or the chassis."""

    name: str
    path: Path  # in the model
    entry: dict[str, Any]
    links: list[int]
    owner: "Part | None" = None  # set if the glue names a connector
    connector: str = ""  # the owner's
    placed: bool = False

    @property
    def kind(self) -> str:
        return self.entry.get("kind", "chassis")

    @property
    def connectors(self) -> dict[str, dict[str, Any]]:
        return self.entry.get("connectors", {})

    @property
    def type(self) -> str:
        return self.entry.get("type", "track" if self.kind == "track" else "standard")

    @property
    def rolls(self) -> bool:
        """A wheel on a fixed axle, or a track."""
        return self.kind == "track" or (self.kind == "wheel" and self.type != "caster")

    def chain(self) -> list["Part"]:
        """The part and its chain of owners, up to the chassis or to the first glue that is invalid or forms a loop."""
        chain = [self]
        while (owner := chain[-1].owner) and owner not in chain:
            chain.append(owner)
        return chain

    def attachments(self) -> list[dict[str, Any]]:
        """The connectors between this part and the chassis, nearest first."""
        return [part.owner.connectors[part.connector] for part in self.chain() if part.owner]


def steers(connector: dict[str, Any]) -> bool:
    return connector.get("steered", "kingpin" in connector)


@dataclass
class Assembly:
    chassis: Part
    type: ChassisType
    parts: dict[str, Part] = field(default_factory=dict)

    @property
    def takes(self) -> tuple[str, ...]:
        return tuple(self.chassis.entry.get("wheel_types", self.type.takes))

    def placed(self, *kinds: str) -> list[Part]:
        return [part for part in self.parts.values() if part.placed and (not kinds or part.kind in kinds)]

    def misglued(self, *kinds: str) -> list[Part]:
        """The parts that have glue, but whose position cannot be determined."""
        return [part for part in self.parts.values() if part.kind in kinds and "glue" in part.entry and not part.placed]

    def mounts(self, *kinds: str) -> list[str]:
        return [name for name, connector in self.chassis.connectors.items() if connector.get("mount") in kinds]

    def motors_turning(self, mount: str) -> list[Part]:
        return [
            motor
            for motor in self.placed("motor")
            if (motor.owner is self.chassis and motor.connector == mount) or mount in _seat_drives(motor)
        ]

    def seated(self) -> dict[Part, str | None]:
        """The mount that each placed wheel and track is on: glued to it, or to its motor."""
        mounts, found = self.mounts("drive", "free"), dict[Part, str | None]()
        for part in self.placed("wheel", "track"):
            holder = part.owner if part.owner and part.owner.kind == "motor" else part
            found[part] = holder.connector if holder.owner is self.chassis and holder.connector in mounts else None
        for part, mount in found.items():
            if mount is None and part.owner and part.owner.kind == "motor" and (driven := _seat_drives(part.owner)):
                found[part] = next((each for each in driven if each not in found.values()), driven[0])
        return found


def _seat_drives(motor: Part) -> list[str]:
    return [str(mount) for mount in motor.attachments()[0].get("drives", ())]


@fact
def assembly(facts: Facts[Model]) -> Assembly | None:
    """The assembly, or None if the robot has no build sheet."""
    if not (sheet := sound_sheet(facts, "assembly")):
        return None
    index = robot(facts).index

    def part(name: str, path: Path, entry: dict[str, Any]) -> Part:
        return Part(name, ("build", *path), entry, [index[str(link)] for link in entry.get("links", ())])

    chassis = part("chassis", ("chassis",), sheet["chassis"])
    parts = {name: part(name, ("parts", name), entry) for name, entry in sheet.get("parts", {}).items()}
    places = connectors_by_glue([chassis, *parts.values()])
    for each in parts.values():
        each.owner, each.connector = places.get(each.entry.get("glue", ""), (None, ""))
    for each in (chassis, *parts.values()):
        each.placed = each.chain()[-1] is chassis
    return Assembly(chassis, chassis_types(facts.settings.chassis)[chassis.type], parts)


def connectors_by_glue(owners: list[Part]) -> dict[str, tuple[Part, str]]:
    return {f"{owner.name}.{name}": (owner, name) for owner in owners for name in owner.connectors}
