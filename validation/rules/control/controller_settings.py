"""The rule `control.controller_settings`."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ....analysis.drives import setting_place
from ....analysis.tree import robot
from ....core.cases import Case, excused, fail
from ....core.spelling import near_miss, nearly_named, respelling
from ....core.wording import listing, nearest, suggestion
from ....model.extensions import extensions, gazebo_plugins, number_in, plugin_place
from ...rule import Cases, RobotFacts, needs, rule
from ._common import drawn
from ._controller_types import GAIN_KEYS, ROS1, ROS2, SPEED_LIMITS, Stock

Record = dict[str, Any]
_FOR_A_JOINT = re.compile(r"(?:gains|constraints)\.([^.]+)\.(\w+)")
_GAIN = re.compile(r"(pid|gains\.[^.]+)\.([pid])")
_NAMES_A_LINK = re.compile(r"link|frame|feet|foot|tip|base|root|body|end_effector")
_MANAGER = "controller_manager"
_LISTS = ("joints", "command_interfaces", "state_interfaces", "left_wheel_names", "right_wheel_names")
_INTERFACES = ("position", "velocity", "acceleration", "effort")
_QUOTED = re.compile(r"'-?\d+(\.\d+)?'")
_KIND_IN_NAME = re.compile(r"(?<![a-z])(position|velocity|effort)(?![a-z])")
_KIND_IN_CLASS = re.compile("Position|Velocity|Effort")


class Fault(NamedTuple):
    line: int
    cause: str
    message: str
    excuse: str | None = None
    about: tuple[str, str] | None = None  # the kind and the name of what the robot lacks


@rule(
    "control.controller_settings",
    "warning",
    causes={
        "missing_file": "Plugin's parameter file does not exist",
        "repeated_key": ("YAML key is repeated", "Only one of the two values is used."),
        "outside": ("Setting is outside its section", "ROS 2 refuses the whole file, and ROS 1 ignores the setting."),
        "type": "Controller's type does not exist",
        "no_section": "Controller's parameters are not found",
        "missing": "Controller lacks a required parameter",
        "misspelt": ("Controller's parameter is misspelt", "The controller uses its default instead."),
        "integer": ("Whole number or text in place of a decimal number", "ROS 2 does not convert one into the other."),
        "type_of_value": (
            "Parameter has another type or length",
            "The controller does not load, or reads wrong values.",
        ),
        "unknown_name": ("Controller's parameter names something unknown", "The setting has no effect."),
        "empty_range": ("Controller's speed limits leave no room", "The robot cannot stop, or cannot move."),
        "covariance": ("Covariance matrix is not symmetric", "A filter gets a variance of zero for one axis."),
        "gains": ("Controller's gains are zero or missing", "An effort controller then gives its joint no torque."),
        "namespace": ("Controllers are in another namespace", "The controller manager does not find their types."),
        "other_interface": ("Controller is named for another interface", "The joints get another kind of command."),
    },
)
def controller_settings(facts: RobotFacts) -> Cases:
    """A controller's YAML file is not as ros_control or ros2_control needs it: a type or a parameter is misspelt,
    missing, misplaced or repeated, a value has the wrong type or length, or a gain or a frame names something that the
    robot lacks, or an effort controller's gains are zero. Or the file has another namespace than gazebo_ros_control. Of
    a project's own controller, only the names of links are judged.

    Why: The controller fails when it is loaded, and none of its joints move.

    Fix: Correct the line that the finding names. In ROS 2, write `1.0` for a decimal number, and put a controller's
    parameters under its own name and `ros__parameters`.
    """
    files, missing = (facts.model.observed.get(key, []) for key in ("controller_files", "missing_parameters"))
    needs(files or missing)
    for path, file in missing:
        yield fail(
            facts.place(*path)._replace(kind="file", name=Path(file).name),
            "a plugin names this file of parameters, which is not in the package that it names. Fix: correct the path.",
            cause="missing_file",
        )
    yield from _other_namespace(facts, files)
    named = {each["file"] for each in facts.model.observed.get("controllers", ()) if each["is_named"]}
    for file in files:
        yield from _simulated_gains(facts, file)
        for each in file["repeated"]:
            yield repeated_key(file, each)
        for each in file["outside"]:
            advice = "write `ros__parameters`" if each["key"].startswith("ros") else "indent it below that key"
            message = f"`{each['key']}` is not under `ros__parameters`, so ROS 2 refuses the file. Fix: {advice}."
            if not file["is_ros2"]:
                message = f"`{each['key']}` stands beside it, so it is not read. Fix: indent it below the controller."
            yield _case(facts, file, each["name"], Fault(each["line"], "outside", message))
        for each in file.get("untyped", ()):
            message = "it has no `type`, so it cannot be loaded. Fix: add one, or correct the key."
            yield _case(facts, file, each["name"], Fault(each["line"], "missing", message))
        for name, fault in _manager_faults(file) if file["is_ros2"] else ():
            yield _case(facts, file, name, fault)
        for controller in file["declared"]:
            sections = [each for other in files for each in other["sections"] if each["name"] == controller["name"]]
            for fault in _faults(facts, file, controller, sections):
                if fault.about and named and file["file"] not in named:
                    fault = fault._replace(excuse="the model loads another file, so this may be for another robot")
                yield _case(facts, file, controller["name"], fault)


def repeated_key(file: Record, repeat: Record) -> Case:
    return fail(
        [setting_place(file, repeat[line])._replace(kind="setting", name=repeat["key"]) for line in ("line", "first")],
        f"it is given again after line {repeat['first']}, so one of the two is lost. Fix: rename or remove one.",
        cause="repeated_key",
        group=file["file"],
    )


def _other_namespace(facts: RobotFacts, files: list[Record]) -> Cases:
    plugins = [each for each in gazebo_plugins(facts.model) if "gazebo_ros_control" in each.get("filename")]
    files = [each for each in files if each["declared"] and not each["is_ros2"]]
    stated, own = {name for file in files for name in file["namespaces"]}, robot(facts).name.lower()
    # Controllers without a namespace get one from the launch file.
    if len(plugins) != 1 or len(stated) != 1 or not re.fullmatch(r"\w+", theirs := min(stated)):
        return
    for setting in plugins[0].children("robotNamespace"):
        if (ours := setting.text.strip("/").rpartition("/")[2]) not in ("", theirs) and "$" not in ours:
            place = plugin_place(facts.model, plugins[0], setting)
            case = fail(
                [place, setting_place(files[0], files[0]["declared"][0]["line"])],
                f"its namespace is `{ours}`, but `{Path(files[0]['file']).name}` has the controllers under `{theirs}`. "
                "Fix: use one name.",
                cause="namespace",
            )
            is_foreign = own[:3] in ours.lower() and own[:3] not in theirs.lower()
            yield excused(case, "the file may be for another robot with the same joints" if is_foreign else None)


def _simulated_gains(facts: RobotFacts, file: Record) -> Cases:
    stated, joints = {each["name"] for each in file["pid_gains"]}, robot(facts).joints
    spare = [key for key, joint in joints.items() if joint.type != "fixed" and key not in stated]
    for each in (each for each in file["pid_gains"] if each["name"] not in joints):
        if meant := nearly_named(each["name"], spare):
            message = f"it has gains for `{each['name']}`, which the robot lacks. Did you mean `{meant}`?"
            yield _case(facts, file, "pid_gains", Fault(each["line"], "unknown_name", message, None, ("joint", meant)))


def _case(facts: RobotFacts, file: Record, name: str, fault: Fault) -> Case:
    own = (each for each in facts.model.observed.get("controllers", ()) if each["name"] == name)
    marks = [mark for each in own for joint in each["joints"][:12] for mark in drawn(facts, joint["name"])]
    place = setting_place(file, fault.line)
    places = [place._replace(kind="controller", name=name), place]
    places += [place._replace(kind=fault.about[0], name=fault.about[1])] if fault.about else []
    case = fail(places, fault.message, cause=fault.cause, draw=marks)
    return excused(case, fault.excuse)


def _faults(facts: RobotFacts, file: Record, controller: Record, sections: list[Record]) -> Iterator[Fault]:
    stocks, kind, line = ROS2 if file["is_ros2"] else ROS1, controller["type"], controller["line"]
    if kind.partition("/")[0] in facts.model.observed.get("own_controller_packages", ()):
        stocks = {}
    if kind not in stocks:
        of_package = [each for each in stocks if each.partition("/")[0] == kind.partition("/")[0]]
        if meant := near_miss(kind, stocks) or nearest(kind, of_package):
            version = "ros2_controllers" if file["is_ros2"] else "ros_controllers"
            yield Fault(line, "type", f"{version} has no `{kind}`. {_type_advice(kind, meant, stocks)}")
        for own_section in (each for each in sections if each in file["sections"]):
            yield from _near_links(facts, own_section["settings"])
        return
    stock, own = stocks[kind], [each for each in sections if each in file["sections"]]
    settings = {key: each for section in own for key, each in section["settings"].items()}
    if not sections and stock.required:
        yield from _no_section(file, controller)
    elif own:
        given = {key for section in sections for key in section["settings"]}
        yield from _spelling(stock, settings, given, own[0]["line"])
        yield from (unknown := list(_names(facts, settings)))
        yield from _values(stock, settings, file["is_ros2"])
        yield from _gains(settings) if kind.startswith("effort_controllers/") else ()
        yield from _interface_lists(settings) if kind.startswith("joint_trajectory_controller/") else ()
        if not (file["is_ros2"] or unknown or any(each["name"] == controller["name"] for each in file["outside"])):
            yield from _lacking_gains(kind, settings, {key.replace("/", ".") for key in given}, line)
        yield from _interface(settings, controller["name"], Path(file["file"]).name)


def _type_advice(kind: str, nearest_kind: str, stocks: dict[str, Stock]) -> str:
    """A controller of a like name may take positions for torques."""
    own, other = (each.partition("/")[2] for each in (kind, nearest_kind))
    if set(_KIND_IN_CLASS.findall(own)) <= set(_KIND_IN_CLASS.findall(other)):
        return f"Did you mean `{nearest_kind}`?"
    if same := next((each for each in stocks if each.endswith(f"/{own}")), None):
        return f"Fix: use `{same}`, if the joints have that interface."
    return "Fix: choose a controller that exists, and that takes the same kind of command."


def _manager_faults(file: Record) -> Iterator[tuple[str, Fault]]:
    for each in file["sections"]:
        name, rate = each["name"], each["settings"].get("update_rate", {})
        if respelling(name, (_MANAGER,)):
            yield name, Fault(each["line"], "misspelt", f"no node has this name. Fix: write `{_MANAGER}`.")
        elif name == _MANAGER and type(rate.get("value")) is float:
            message = "its `update_rate` is a decimal number, which ROS 2 refuses. Fix: write a whole number."
            yield name, Fault(rate["line"], "type_of_value", message)
        for key in (key for key in each["settings"] if name == _MANAGER and respelling(key, ("update_rate",))):
            yield (
                name,
                Fault(
                    each["settings"][key]["line"], "misspelt", f"it does not read `{key}`. Fix: write `update_rate`."
                ),
            )


def _no_section(file: Record, controller: Record) -> Iterator[Fault]:
    name, declared = controller["name"], {each["name"] for each in file["declared"]}
    if any(each["name"] == name for each in file["outside"]):
        return
    spare = {each["name"]: each for each in file["sections"] if each["name"] not in {*declared, _MANAGER, "**"}}
    nested = (each for section in file["sections"] for key, each in section["settings"].items() if _is_of(key, name))
    if misplaced := next(nested, None):
        message = "its parameters are under `controller_manager`, where it does not read them."
        yield Fault(misplaced["line"], "no_section", f"{message} Fix: move them under `{name}` and `ros__parameters`.")
    elif meant := nearest(name, spare):
        message = f"it has no parameters, and no controller reads those under `{meant}`. Fix: use one name for both."
        yield from (Fault(line, "no_section", message) for line in (controller["line"], spare[meant]["line"]))
    else:
        message = f"it has no parameters in this file. Fix: add them under `{name}` and `ros__parameters`."
        yield Fault(controller["line"], "no_section", message, "a launch file may load them from another file")


def _is_of(key: str, controller: str) -> bool:
    return bool(re.fullmatch(rf"{re.escape(controller)}\.(ros__parameters\.)?(joints?|\w+_wheel_names)", key))


def _spelling(stock: Stock, settings: Record, given: set[str], line: int) -> Iterator[Fault]:
    meant = {key: word for key in settings if (word := respelling(key, stock.known) or _plural(key, stock))}
    for key, word in meant.items():
        if word not in given:
            yield Fault(settings[key]["line"], "misspelt", f"it does not read `{key}`. Fix: write `{word}`.")
    if lacking := [key for key in stock.required if key not in given and key not in meant.values()]:
        yield Fault(line, "missing", f"it lacks {listing(lacking)}, so it fails to load. Fix: add that.")


def _plural(key: str, stock: Stock) -> str | None:
    return next((word for word in stock.required if key in (f"{word}s", word.removesuffix("s")) and key != word), None)


def _names(facts: RobotFacts, settings: Record) -> Iterator[Fault]:
    listed = settings.get("joints", {}).get("value")
    joints = [str(each) for each in listed] if isinstance(listed, list) else []
    stated = {found[1]: each for key, each in reversed(settings.items()) if (found := _FOR_A_JOINT.fullmatch(key))}
    for name in reversed(stated) if joints and not any("$" in each for each in (*joints, *stated)) else ():
        if name not in joints:
            spare = [joint for joint in joints if joint not in stated]
            message = f"it has gains or constraints for `{name}`, which is not one of its joints."
            message += suggestion(name, spare) or " Fix: remove them."
            yield Fault(stated[name]["line"], "unknown_name", message, None if spare else "its own joints have theirs")
    blocks = extensions(facts.model, "ros2_control")
    sensors = [each.name for block in blocks for each in block.children("sensor")]
    for key, known in (
        ("base_frame_id", robot(facts).index),
        ("frame_id", robot(facts).index),
        ("sensor_name", sensors),
    ):
        name = str(settings.get(key, {}).get("value") or "")
        if re.fullmatch(r"[\w/-]+", name) and (known or blocks) and not {name, name.rpartition("/")[2]} & {*known}:
            message = f"its `{key}` is `{name}`, which the robot lacks."
            message += suggestion(name, known) or " Fix: correct the name."
            is_optional = name in facts.model.observed.get("optional_names", ())
            excuse = "the xacro defines that name with other arguments" if is_optional else None
            yield Fault(
                settings[key]["line"], "unknown_name", message, excuse, ("sensor" if "sensor" in key else "link", name)
            )


def _near_links(facts: RobotFacts, settings: Record) -> Iterator[Fault]:
    built = robot(facts)
    for key, setting in ((key, each) for key, each in settings.items() if _NAMES_A_LINK.search(key)):
        for name in setting["value"] if isinstance(setting["value"], list) else [setting["value"]]:
            if isinstance(name, str) and name not in built.joints and (meant := nearly_named(name, built.index)):
                message = f"its `{key}` names `{name}`, which the robot lacks. Did you mean `{meant}`?"
                yield Fault(setting["line"], "unknown_name", message, None, ("link", name))


def _gains(settings: Record) -> Iterator[Fault]:
    sets: dict[str, list[Record]] = {}
    for key, setting in settings.items():
        if found := _GAIN.fullmatch(key):
            sets.setdefault(found[1], []).append(setting)
    for key, gains in sets.items():
        if all(number_in(each["value"]) == 0 for each in gains):
            yield Fault(gains[0]["line"], "gains", f"all gains in its `{key}` are 0. Fix: give it a gain `p`.")


def _lacking_gains(kind: str, settings: Record, given: set[str], line: int) -> Iterator[Fault]:
    if kind not in GAIN_KEYS:
        return
    listed = settings.get("joints") or settings.get("joint") or {"value": None, "line": line}
    joints = listed["value"] if isinstance(listed["value"], list) else [listed["value"]]
    names = [joint.replace("/", ".") for joint in joints if isinstance(joint, str)]
    needed = dict.fromkeys(GAIN_KEYS[kind].format(name) for name in names)
    if (lacking := [key for key in needed if key not in given]) and "$" not in "".join([*needed, *given]):
        message = f"it lacks the gain {listing(lacking)}, so it fails to load. Fix: give each joint its gains."
        has_any = any(re.search(r"(^|\.)[pid]$", key) for key in given)
        yield Fault(listed["line"], "gains", message, None if has_any else "a launch file may load them from elsewhere")


def _interface_lists(settings: Record) -> Iterator[Fault]:
    """Of a trajectory controller."""
    for key in ("command_interfaces", "state_interfaces"):
        listed = settings.get(key, {}).get("value")
        names = [each for each in listed if isinstance(each, str)] if isinstance(listed, list) else []
        if wrong := next((name for name in names if name.isidentifier() and name not in _INTERFACES), None):
            advice = suggestion(wrong, _INTERFACES) or f" Fix: choose from {listing(_INTERFACES)}."
            yield Fault(settings[key]["line"], "type_of_value", f"it refuses `{wrong}` in its `{key}`.{advice}")
        elif "velocity" in names and "position" not in names and (key == "state_interfaces" or len(names) > 1):
            message = f"it refuses its `{key}`, because they have `velocity` but not `position`. Fix: add `position`."
            yield Fault(settings[key]["line"], "type_of_value", message)


def _values(stock: Stock, settings: Record, is_ros2: bool) -> Iterator[Fault]:
    for key, setting in settings.items():
        values = setting["value"] if isinstance(setting["value"], list) else [setting["value"]]
        is_decimal = key in stock.decimals or ((of_joint := _FOR_A_JOINT.fullmatch(key)) and of_joint[2] != "type")
        if is_ros2 and is_decimal and (whole := [each for each in values if type(each) is int]):
            message = f"its `{key}` has the whole number {whole[0]}, which ROS 2 refuses. Fix: write `{whole[0]}.0`."
            yield Fault(setting["line"], "integer", message)
        elif is_ros2 and is_decimal and (quoted := [each for each in values if _QUOTED.fullmatch(repr(each))]):
            message = (
                f"its `{key}` is text, which ROS 2 refuses. Fix: write `{float(quoted[0])}` without quotation marks."
            )
            yield Fault(setting["line"], "integer", message)
        if is_ros2 and key in _LISTS and isinstance(text := setting["value"], str) and "$" not in text:
            yield Fault(setting["line"], "type_of_value", f"its `{key}` is not a list. Fix: write `[{text}]`.")
        if key.endswith("_covariance_diagonal") and key in stock.known and 1 < len(values) < 6:
            message = f"its `{key}` has {len(values)} numbers. Fix: give six, for x, y, z, roll, pitch and yaw."
            yield Fault(setting["line"], "type_of_value", message)
        if (
            "covariance" in key
            and len(values) == 9
            and any(values[a] != values[b] for a, b in ((1, 3), (2, 6), (5, 7)))
        ):
            message = f"its `{key}` is not symmetric. Fix: put the variances at the first, fifth and ninth place."
            yield Fault(setting["line"], "covariance", message)
    for keys in SPEED_LIMITS:
        low, high = (number_in(settings.get(key, {}).get("value")) for key in keys)
        is_on = settings.get(keys[0].replace("min_", "has_") + "_limits", {}).get("value") is not False
        if is_on and low is not None and high is not None and (low > 0 or high < 0):
            message = f"its `{keys[0]}` and `{keys[1]}`, {low:g} and {high:g}, exclude zero. Fix: correct the sign."
            yield Fault(settings[keys[low <= 0]]["line"], "empty_range", message)


def _interface(settings: Record, controller: str, file: str) -> Iterator[Fault]:
    """A trajectory controller that is named for position may well reach it through another interface."""
    command = settings.get("command_interfaces") or settings.get("interface_name") or {"value": None}
    name = controller if _KIND_IN_NAME.search(controller) else file
    asked, named = _KIND_IN_NAME.findall(str(command["value"])), _KIND_IN_NAME.findall(name)
    if len(asked) == len(named) == 1 and asked != named and ("interface_name" in settings or named != ["position"]):
        message = f"`{name}` is named for {named[0]}, but it commands the `{asked[0]}` interface. Fix: correct one."
        yield Fault(command["line"], "other_interface", message)
