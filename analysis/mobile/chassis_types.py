"""The chassis types: the built-in ones, and those that the settings add."""

from pathlib import Path
from typing import NamedTuple

from ...core.constraints.checked_files import read_checked
from ...core.data_files import BUILT_IN, cached_by_file


class ChassisType(NamedTuple):
    name: str
    drive_mounts: list[int]  # the numbers allowed
    or_more: bool = False
    steered_mounts: int = 0
    takes: tuple[str, ...] = ()
    spins: bool = False
    holonomic: bool = False
    legged: bool = False

    def allows(self, mounts: int) -> bool:
        return mounts in self.drive_mounts or (self.or_more and mounts > max(self.drive_mounts))

    @property
    def wanted_mounts(self) -> str:
        return " or ".join([*(f"{each:g}" for each in self.drive_mounts), *["more"] * self.or_more])


def chassis_types(extra_files: tuple[Path, ...] = ()) -> dict[str, ChassisType]:
    """A later definition of a name replaces the earlier one."""
    return {each.name: each for file in (BUILT_IN / "chassis.yaml", *extra_files) for each in _read(file)}


@cached_by_file
def _read(path: Path) -> list[ChassisType]:
    types = []
    for name, entry in read_checked(path, "chassis").data["chassis"].items():
        fields = {key: value for key, value in entry.items() if value is not None}
        mounts = fields.pop("drive_mounts")
        types.append(ChassisType(name, (mounts or [0]) if isinstance(mounts, list) else [mounts], **fields))
    return types
