"""The power graph: the power supply and the controller of each motor."""

from dataclasses import dataclass
from typing import Any

from ...core.data_paths import Path
from ...model.document import Model
from ..facts import Facts, fact
from .sheet_checks import sound_sheet


@dataclass(eq=False)
class Device:
    name: str
    entry: dict[str, Any]
    driver: "Device | None" = None
    supply: "Device | None" = None

    @property
    def path(self) -> Path:
        return "build", "parts", self.name

    @property
    def voltage(self) -> dict[str, float]:
        return self.entry.get("voltage", {})

    @property
    def channels(self) -> int:
        return int(self.entry.get("channels", 0))

    @property
    def bus(self) -> str | None:
        return str(self.entry["bus"]) if "bus" in self.entry else None


@fact
def power_graph(facts: Facts[Model]) -> dict[str, list[Device]]:
    """The motors and the drivers, by kind."""
    devices = {name: Device(name, entry) for name, entry in sound_sheet(facts, "power").get("parts", {}).items()}
    for device in devices.values():
        named = {field: devices[str(device.entry[field])] for field in ("driver", "supply") if field in device.entry}
        device.driver, device.supply = named.get("driver"), named.get("supply")
    for device in devices.values():
        device.supply = device.supply or (device.driver and device.driver.supply)
    return {kind: [each for each in devices.values() if each.entry["kind"] == kind] for kind in ("motor", "driver")}
