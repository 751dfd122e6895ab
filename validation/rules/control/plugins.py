"""The rule `control.plugins`."""

import re

from ....analysis.tree import robot
from ....core.cases import Case, excused, fail
from ....core.spelling import nearly_named
from ....core.wording import suggestion
from ....model.assets import AssetError
from ....model.extensions import Element, extensions, gazebo_plugins, kept_joints, plugin_place, simulated_sensors
from ...rule import Cases, RobotFacts, needs, rule
from ._common import drawn, link_marks, named

_JOINT_TAG = re.compile(r"(?i)(\w*joint|joint_?names?)")
_LINK_TAG = re.compile(r"(?i)(body|link)_?name|robot_?base_?frame|frame_?(name|id)|(gz|ignition|optical)_frame_id")
# A project's own plugin may mean something else by these, so only a name that is nearly the robot's is reported.
_LIKELY_LINK_TAG = re.compile(r"(?i)\w*(link|link_?name|body_?name)|parent|child")
_LIKELY_JOINT_TAG = re.compile(r"(?i)\w*joints?(_?names?)?")
_FILE = re.compile(r"(model|package)://\S+\.\w+")
_WORLD_FRAMES = ("world", "map", "odom")
_NO_TOPIC = ("__default__", "__default_topic__")  # SDFormat's defaults, for which Gazebo makes up a topic


@rule(
    "control.plugins",
    "warning",
    causes={
        "repeated": "Sensor or plugin name is used twice",
        "topic": ("Two sensors publish on one topic", "Subscribers get the data of both sensors, mixed."),
        "unknown_joint": ("Plugin names an unknown joint", "The plugin fails to load, or leaves the joint out."),
        "fixed_joint": ("Plugin or sensor needs a fixed joint", "Gazebo removes fixed joints, so it is not found."),
        "missing_file": ("Plugin names a file that does not exist", "The plugin fails to load, or uses its defaults."),
        "invalid": ("Name is not a valid ROS name", "ROS 2 names a node or a topic after it, and refuses that name."),
        "unknown_link": ("Plugin names an unknown link", "Its data is in a frame that TF does not know."),
    },
)
def plugins(facts: RobotFacts) -> Cases:
    """Two Gazebo sensors on one rigid body, or two plugins, have the same name; two sensors have the same topic; or a
    plugin or sensor names a joint or link that the robot lacks, or a fixed joint, which Gazebo removes; or a plugin
    names a file that does not exist. In ROS 2, a name with a space or a `-` is invalid.

    Why: Gazebo merges links that are fixed to each other, and then loads only one sensor of each name. In ROS 2, a
    plugin's name is its node's name.

    Fix: Give each sensor and plugin a name of its own, and correct the names that they refer to.
    """
    blocks = extensions(facts.model, "gazebo")
    sensors = [(block.get("reference"), each) for block in blocks for each in block.children("sensor")]
    found = gazebo_plugins(facts.model)
    needs(sensors or found or simulated_sensors(facts.model))
    of_visuals = {each.path for block in blocks for visual in block.children("visual") for each in visual.children()}
    in_sdf = simulated_sensors(facts.model)[len(sensors) :]
    yield from _repeated_sensors(facts, [each for each in (*sensors, *in_sdf) if each[0] in robot(facts).index])
    yield from _repeated_plugins(facts, [each for each in found if each.path not in of_visuals])
    owners = (*found, *(sensor for _, sensor in sensors))
    known = {"", *robot(facts).index, *robot(facts).joints}
    # Gazebo drops a block whose reference does not exist, and `structure.references` reports that.
    dropped = {block.path for block in blocks if block.get("reference") not in known}
    for owner in (each for each in owners if each.path[:2] not in dropped):
        yield from _references(facts, owner)
    for owner in (*found, *(each for block in blocks for each in block.children("joint") if each.child("child"))):
        yield from _near_names(facts, owner) if owner.path[:2] not in dropped else ()
    for owner in (*found, *(each for _, sensor in in_sdf for each in sensor.children("plugin"))):
        yield from _missing_files(facts, owner)
    for joint, sensor in (each for each in sensors if _is_removed(facts, each[0])):
        yield from _fixed(facts, sensor, joint, sensor)
    for owner in owners:
        plugin = owner if owner.tag == "plugin" else owner.child("plugin")
        is_used = owner is plugin or (owner.child("camera") and plugin and not plugin.child("camera_name"))
        if is_used and plugin and plugin.child("ros") and re.search(r"[\s-]", owner.name):
            place = facts.place(*owner.path)._replace(kind=owner.tag, name=owner.name)
            yield fail(place, "ROS 2 does not allow a space or a `-` in its name. Fix: use `_`.", cause="invalid")


def _is_removed(facts: RobotFacts, name: str) -> bool:
    joint = robot(facts).joints.get(name)
    is_fixed = joint and joint.type == "fixed" and name not in robot(facts).index and facts.model.traits.is_urdf
    return bool(is_fixed and joint and joint.parent != "world" and name not in kept_joints(facts.model))


def _is_a_drive(plugin: Element) -> bool:
    return bool(re.search(r"(diff|skid_steer)[_-]drive", plugin.get("filename")))


def _fixed(facts: RobotFacts, owner: Element, joint: str, at: Element) -> Cases:
    case = fail(
        named(facts, "joints", joint, facts.place(*at.path)),
        f"the {owner.tag} `{owner.name}` needs it, but Gazebo removes a fixed joint. "
        "Fix: set `<preserveFixedJoint>` for it, or name a moving joint.",
        cause="fixed_joint",
        draw=drawn(facts, joint),
    )
    is_unread = owner.tag == "sensor" and not owner.child("plugin", "topic")
    if "mimic" in owner.get("filename"):
        yield excused(case, "a fixed joint need not follow another")
    else:
        yield excused(case, "nothing reads the sensor, so it may be for another program" if is_unread else None)


def _missing_files(facts: RobotFacts, plugin: Element) -> Cases:
    """`control.controller_settings` judges the `<parameters>` of ros2_control."""
    for each in (each for each in plugin.walk() if each.tag != "parameters" and _FILE.fullmatch(each.text)):
        # An error has no code if the package is not known, or if the model has no folder.
        if (error := _search(facts, each.text)) and error.code:
            place = plugin_place(facts.model, plugin, each)
            message = f"its `<{each.tag}>` names a file that is not found: {error.cause}. Fix: correct the path."
            folder = _search(facts, each.text.rpartition("/")[0])
            is_built = facts.model.traits.is_urdf and folder and folder.code == "absent"
            case = fail(place, message, cause="missing_file", group=each.text)
            yield excused(case, "the build may install the whole folder from elsewhere" if is_built else None)


def _search(facts: RobotFacts, name: str) -> AssetError | None:
    try:
        facts.model.assets.locate(name)
    except AssetError as error:
        return error
    return None


def _body_of(facts: RobotFacts, link: str) -> str:
    built = robot(facts)
    while built.wiring.sound and (above := built.wiring.parents.get(link)) and built.joints[above[0]].type == "fixed":
        link = str(built.joints[above[0]].parent)
    return link


def _topic(sensor: Element) -> str:
    """Empty if the sensor does not name it."""
    texts = {each.tag: each.text.strip("/") for each in sensor.walk()}
    given = (texts.get(tag) for tag in ("topic", "topicName", "imageTopicName"))
    own = next((topic for topic in given if topic and topic not in _NO_TOPIC), None)
    remapped = (each.text.partition(":=") for each in sensor.walk() if each.tag in ("remapping", "argument"))
    own = own or next((topic.strip("/") for source, _, topic in remapped if source == "~/out"), None)
    spaces = [texts.get(tag) for tag in ("robotNamespace", "namespace", "cameraName")]
    return "/".join(filter(None, [*spaces, own])) if own else ""


def _repeated_sensors(facts: RobotFacts, sensors: list[tuple[str, Element]]) -> Cases:
    seen: dict[tuple[str, ...], tuple[str, Element]] = {}
    for link, sensor in sensors:
        topic = _topic(sensor)
        # `input.sdf_elements` judges the names in SDFormat, where links are not merged.
        keys: dict[str, tuple[str, ...]] = {}
        keys |= {} if facts.model.traits.is_sdf else {"repeated": (_body_of(facts, link), sensor.name)}
        keys |= {"topic": (topic,)} if topic else {}
        for cause, key in keys.items():
            other, first = seen.setdefault(key, (link, sensor))
            if first is not sensor:
                shared = f"topic, `{topic}`," if cause == "topic" else "name"
                case = fail(
                    [*named(facts, "links", link, facts.place(*sensor.path)), facts.place("links", other)],
                    f"its sensor `{sensor.name}` has the same {shared} as one on `{other}`. Fix: rename one.",
                    cause=cause,
                    draw=link_marks(facts, link, other),
                )
                is_told_apart = cause == "topic" and _are_ranges(first, sensor)
                yield excused(case, "range sensors may share a topic, as each has its frame" if is_told_apart else None)
                break


def _are_ranges(*sensors: Element) -> bool:
    texts = (" ".join(each.text + each.get("filename") for each in sensor.walk()) for sensor in sensors)
    return all(re.search("ros_range|ros_sonar|sensor_msgs/Range", text) for text in texts)


def _repeated_plugins(facts: RobotFacts, found: list[Element]) -> Cases:
    seen: dict[tuple[str, str], Element] = {}
    is_ros2 = extensions(facts.model, "ros2_control") or any(plugin.child("ros") for plugin in found)
    for plugin in found:
        space = " ".join(each.text for each in plugin.walk() if each.tag in ("namespace", "robotNamespace"))
        first = seen.setdefault((plugin.name, space), plugin)
        # The new Gazebo names a plugin by its class, and may load one class many times.
        if first is not plugin and plugin.name and "::" not in plugin.name:
            places = [plugin_place(facts.model, plugin, each) for each in (plugin, first)]
            case = fail(places, "another plugin has this name. Fix: rename or remove one.", cause="repeated")
            is_harmless = not is_ros2 and plugin.data != first.data and "ros_control" not in plugin.get("filename")
            yield excused(case, "plugins may share a name in ROS 1" if is_harmless else None)


def _references(facts: RobotFacts, owner: Element) -> Cases:
    built = robot(facts)
    for each in (*owner.children(), *(inner for camera in owner.children("camera") for inner in camera.children())):
        is_joint = _JOINT_TAG.fullmatch(each.tag)
        if not (is_joint or _LINK_TAG.fullmatch(each.tag)) or each.text.lower() in ("true", "false"):
            continue
        known = built.joints if is_joint else built.index
        for name in re.findall(r"[^\s,]+", each.text):
            # `control.drive` reports a fixed wheel.
            if is_joint and _is_removed(facts, name) and not _is_a_drive(owner):
                yield from _fixed(facts, owner, name, each)
            if name in known or re.split("/|::", name)[-1] in (*known, *_WORLD_FRAMES) or "$" in name:
                continue
            kind = "joint" if is_joint else "link"
            yield _unknown(facts, owner, each, kind, name, suggestion(name, known) or " Fix: correct the name.")


def _near_names(facts: RobotFacts, owner: Element) -> Cases:
    """In the tags that `_references` does not judge."""
    built = robot(facts)
    judged = {each.path for each in owner.children() if _JOINT_TAG.fullmatch(each.tag) or _LINK_TAG.fullmatch(each.tag)}
    for each in (each for each in owner.walk() if each.text and each.path not in judged):
        is_joint = _LIKELY_JOINT_TAG.fullmatch(each.tag)
        for name in re.findall(r"[^\s,]+", each.text) if is_joint or _LIKELY_LINK_TAG.fullmatch(each.tag) else ():
            is_known = any(part in built.index or part in built.joints for part in (name, name.rpartition("::")[2]))
            own = name.rpartition("::")[2] if owner.tag == "joint" else name
            if not is_known and (meant := nearly_named(own, built.joints if is_joint else built.index)):
                yield _unknown(facts, owner, each, "joint" if is_joint else "link", name, f" Did you mean `{meant}`?")


def _unknown(facts: RobotFacts, owner: Element, setting: Element, kind: str, name: str, advice: str) -> Case:
    return fail(
        named(facts, f"{kind}s", name, facts.place(*setting.path)),
        f"`<{setting.tag}>` of the {owner.tag} `{owner.name}` names this {kind}, which the robot lacks.{advice}",
        cause=f"unknown_{kind}",
        group=name,
    )
