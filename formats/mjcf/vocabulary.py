"""What the MJCF reader and writer must agree on."""

from collections.abc import Iterator

from ...core.xml_file import XmlElement

SECOND_PIN = "_axis"  # MJCF has no hinge equality, so a hinge is two `connect`s. The second has this suffix.
VELOCITY_LIMIT = "velocity_limit/"  # MJCF has no such limit, so a custom number of this name and a joint's holds it
# A MuJoCo camera looks along -z with y up. A sensor looks along x with z up.
CAMERA_IN_SENSOR = [[0.0, 0.0, -1.0, 0.0], [-1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 0.0, 1.0]]
# The elements that make each type of sensor.
SENSOR_ELEMENTS = {
    "IMU": ("accelerometer", "gyro"),
    "Magnetometer": ("magnetometer",),
    "RaySensor": ("rangefinder",),
    "Joint6DOF": ("force", "torque"),
    "NodeContact": ("touch",),
    "NodePosition": ("framepos",),
    "NodeRotation": ("framequat",),
    "NodeVelocity": ("velocimeter",),
    "NodeAngularVelocity": ("frameangvel",),
    "NodeCOM": ("subtreecom",),
    "JointPosition": ("jointpos",),
    "JointVelocity": ("jointvel",),
    "JointTorque": ("jointactuatorfrc",),
}
SENSOR_TYPES = {tag: kind for kind, tags in SENSOR_ELEMENTS.items() for tag in tags}
_REFERENCES = {
    **dict.fromkeys(("site", "site1", "site2", "refsite", "sidesite", "cranksite", "slidersite"), "site"),
    **dict.fromkeys(("joint", "joint1", "joint2", "jointinparent"), "joint"),
    **dict.fromkeys(("body", "body1", "body2", "subtree1", "subtree2"), "body"),
    **dict.fromkeys(("geom", "geom1", "geom2"), "geom"),
    **dict.fromkeys(("tendon", "tendon1", "tendon2"), "tendon"),
    **{kind: kind for kind in ("actuator", "camera", "flex", "instance", "plugin")},
}


def references(element: XmlElement) -> Iterator[tuple[str, str]]:
    """The kind and name of everything that an element refers to."""
    attributes = element.get("attributes") or {}
    for prefix in ("obj", "ref"):
        if name := attributes.get(f"{prefix}name"):
            yield attributes.get(f"{prefix}type", "").removeprefix("x"), name
    yield from ((_REFERENCES[key], name) for key, name in attributes.items() if key in _REFERENCES)
    for child in element.get("children") or ():
        yield from references(child)
