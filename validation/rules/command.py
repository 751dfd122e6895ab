"""The `command` rules."""

from ...analysis.mobile.power import power_graph
from ...core.cases import fail, unknown
from ...core.wording import count, listing
from ..rule import Cases, RobotFacts, needs, rule
from .power import device_places


@rule(
    "command.driver_commands_its_motors",
    "error",
    causes={
        "no_driver": "Motor has no driver",
        "wrong_bus": "Driver does not support the motor's bus",
        "no_channel": "Driver has no channel for the motor",
    },
)
def driver_commands_its_motors(facts: RobotFacts) -> Cases:
    """A motor without a bus has a driver with no channels, or a motor's driver does not support its bus.

    Why: Nothing can make that motor turn.

    Fix: State the driver's `channels` or `buses`, or give the motor another driver.
    """
    for motor in needs(power_graph(facts)["motor"]):
        if (driver := motor.driver) is None:
            yield unknown(facts.place(*motor.path), "it names no `driver` to command it.", cause="no_driver")
            continue
        buses = [str(bus) for bus in driver.entry.get("buses", ())]
        if motor.bus and motor.bus not in buses:
            fault = f"it is on the bus `{motor.bus}`, and `{driver.name}` supports {listing(buses) or 'none'}"
        elif not motor.bus and not driver.channels:
            fault = f"it needs a channel, and `{driver.name}` has none"
        else:
            continue
        message = f"{fault}, so nothing commands it. Fix: use another driver."
        yield fail(
            device_places(facts, motor, "driver", driver),
            message,
            cause="wrong_bus" if motor.bus else "no_channel",
            group=fault,
            bus=motor.bus,
            buses=buses,
        )


@rule("command.driver_has_a_channel_for_each_motor", "warning", causes={"too_few": "Driver has too few channels"})
def driver_has_a_channel_for_each_motor(facts: RobotFacts) -> Cases:
    """A driver has fewer channels than it has motors without a bus.

    Why: Motors that share a channel cannot be commanded separately, and their currents add up.

    Fix: Add a driver. If the motors of one side are wired together on purpose, waive the finding.
    """
    graph = power_graph(facts)
    for driver in needs(graph["driver"]):
        motors = [motor for motor in graph["motor"] if motor.driver is driver and not motor.bus]
        if len(motors) > driver.channels:
            yield fail(
                device_places(facts, driver, "channels", *motors),
                f"it has {count(driver.channels, 'channel')} for {count(len(motors), 'motor')} "
                f"({listing(motor.name for motor in motors)}). Fix: add a driver.",
                cause="too_few",
                alone=True,
                channels=driver.channels,
                motors=len(motors),
            )
