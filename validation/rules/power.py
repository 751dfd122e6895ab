"""The `power` rules."""

from ...analysis.mobile.power import Device, power_graph
from ...core.cases import Case, Place, fail, unknown
from ..rule import Cases, RobotFacts, needs, rule


def device_places(facts: RobotFacts, device: Device, field: str, *others: Device) -> list[Place]:
    return [facts.place(*device.path, field), *(facts.place(*other.path) for other in others)]


def _no_supply(facts: RobotFacts, device: Device) -> Case:
    message = "it has no `supply`, and no driver that has one, so its voltage is not known."
    return unknown(facts.place(*device.path), message, cause="no_supply")


def _no_range(facts: RobotFacts, device: Device, battery: Device) -> Case:
    message = (
        f"`{battery.name}` does not state its `min` and `max`, so its voltage when full and when discharged is not "
        "known."
    )
    return unknown(device_places(facts, device, "voltage", battery), message, cause="no_range", group=battery.name)


def _span(voltage: dict[str, float]) -> str:
    least, most = (f"{voltage[end]:g}" if end in voltage else "" for end in ("min", "max"))
    return f"{least} to {most} V" if least and most else f"at least {least} V" if least else f"at most {most} V"


@rule(
    "power.supply_voltage_accepted",
    "error",
    causes={
        "voltage": "Supply voltage is out of range",
        "no_supply": "Device has no power supply",
        "no_range": "Battery voltage range is not given",
    },
)
def supply_voltage_accepted(facts: RobotFacts) -> Cases:
    """The supply voltage of a motor or a driver is outside the range that it accepts, when the battery is full or
    discharged.

    Why: Overvoltage destroys the device, and undervoltage switches it off before the battery is empty.

    Fix: Use another battery, or a part that accepts this one.
    """
    graph = power_graph(facts)
    for device in needs([each for each in graph["motor"] + graph["driver"] if {"min", "max"} & set(each.voltage)]):
        if (battery := device.supply) is None:
            yield _no_supply(facts, device)
            continue
        least, most = device.voltage.get("min", 0), device.voltage.get("max", float("inf"))
        states = {"max": "when full", "min": "when discharged", "nominal": "nominally"}
        fed = {when: battery.voltage[key] for key, when in states.items() if key in battery.voltage}
        if outside := [(when, volts) for when, volts in fed.items() if not least <= volts <= most]:
            when, volts = outside[0]
            yield fail(
                device_places(facts, device, "voltage", battery),
                f"`{battery.name}` gives {volts:g} V {when}, and it accepts {_span(device.voltage)}. "
                "Fix: use another battery, or a part that accepts this one.",
                cause="voltage",
                group=f"{battery.name} {when} {_span(device.voltage)}",
                volts=volts,
                accepted=device.voltage,
                supplied=battery.voltage,
            )
        elif len(fed) < len(states):
            yield _no_range(facts, device, battery)


@rule(
    "power.rated_voltage_in_supply",
    "warning",
    causes={
        "voltage": "Motor's rated voltage does not match the battery",
        "no_supply": "Device has no power supply",
        "no_range": "Battery voltage range is not given",
    },
)
def rated_voltage_in_supply(facts: RobotFacts) -> Cases:
    """A motor's rated voltage is outside its battery's range from discharged to full.

    Why: The motor never gives the speed and torque of its data sheet: it is weaker, or it runs hot.

    Fix: Use a motor that is rated for this battery, or limit its duty cycle and waive the finding.
    """
    for motor in needs([each for each in power_graph(facts)["motor"] if "rated" in each.voltage]):
        rated, battery = motor.voltage["rated"], motor.supply
        if battery is None:
            yield _no_supply(facts, motor)
        elif not battery.voltage.get("min", 0) <= rated <= battery.voltage.get("max", float("inf")):
            yield fail(
                device_places(facts, motor, "voltage", battery),
                f"it is rated for {rated:g} V, and `{battery.name}` gives {_span(battery.voltage)}. "
                "Fix: match the motor and the battery.",
                cause="voltage",
                group=f"{battery.name} {rated}",
                rated=rated,
                supplied=battery.voltage,
            )
        elif rated != battery.voltage["nominal"] and ("min" if rated < battery.voltage["nominal"] else "max") not in (
            battery.voltage
        ):
            yield _no_range(facts, motor, battery)


@rule("power.driver_delivers_stall_current", "warning", causes={"current": "Stall current exceeds the driver's limit"})
def driver_delivers_stall_current(facts: RobotFacts) -> Cases:
    """A motor's stall current is higher than the current that one channel of its driver can deliver.

    Why: Every start from rest draws the stall current, so the driver trips or burns out.

    Fix: Use a stronger driver, or limit the current and waive the finding.
    """
    motors = power_graph(facts)["motor"]
    for motor, driver in needs([(m, m.driver) for m in motors if not m.bus and m.driver and m.driver.channels]):
        stall, given = motor.entry["stall_current"], driver.entry["channel_current"]
        if stall > given:
            yield fail(
                device_places(facts, motor, "stall_current", driver),
                f"its stall current is {stall:g} A, but a channel of `{driver.name}` gives {given:g} A. Fix: use a "
                "stronger driver, or limit the current.",
                cause="current",
                extent=stall / given if given else None,
                group=f"{driver.name} {stall}",
                stall_current=stall,
                channel_current=given,
            )
