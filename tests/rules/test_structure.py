import pytest
from robots import Robot, arm, box, check, names, only, verdict

from kinelint.model.dictionary import free_key


def test_a_sound_arm_has_no_findings():
    report = check(arm())
    assert report.findings == []
    assert (report.counts["links"], report.counts["joints"], report.mass, report.degrees_of_freedom) == (3, 2, 7, 2)


def test_a_robot_needs_a_name():
    robot = arm()
    robot["name"] = " "
    assert only(robot, "structure.names").severity == "error"


@pytest.mark.parametrize("name", ["fore", ""])
def test_a_repeated_or_missing_link_name_is_one_error(name):
    robot = arm()
    robot["links"][free_key(name, robot["links"])] = {**robot["links"]["fore"], "name": name}
    report = check(robot)
    assert [finding.rule for finding in report.errors] == ["structure.names"]
    assert report.rules["structure.tree"] == "unknown"


def test_a_joint_with_a_links_name_is_a_note():
    robot = arm()
    robot["joints"]["fore"] = robot["joints"].pop("fore_joint") | {"name": "fore"}
    finding = only(robot, "structure.names")
    assert (finding.severity, finding.fix.edits[0]["value"], finding.fix.safe) == ("note", "fore_joint", False)


def test_portable_names():
    assert verdict(Robot("a").add("ns/link_1.0-b"), "structure.names") == "pass"
    robot = Robot("a").add("Fuß é").add("Fuss_e", parent="Fuß é")
    assert only(robot, "structure.names").fix is None  # the portable name is taken


@pytest.mark.parametrize("end", ["parent", "child"])
def test_an_unknown_link_is_one_error_and_the_rest_is_undecided_once(end):
    robot = arm()
    meant = robot.joint("fore")[end]
    robot.joint("fore")[end] = meant + "x"
    report = check(robot)
    error, undecided = report.findings
    assert (error.rule, names(error)) == ("structure.tree", ["fore_joint"])
    assert f"Did you mean `{meant}`" in error.message
    needing_a_tree = {"joint.holds_gravity", "geometry.self_collision", "geometry.joint_sweep", "pose.plausible"}
    needing_a_tree |= {"inertia.mass", "inertia.balance", "geometry.wheel_axis"}
    assert needing_a_tree <= set(undecided.evidence["rules"])
    assert all(report.rules[rule] == "unknown" for rule in needing_a_tree)
    assert report.rules["inertia.physical"] == "pass"


def test_a_second_root_is_the_smaller_tree():
    robot = Robot().add("stray")
    robot["links"] |= arm()["links"]
    robot["joints"] |= arm()["joints"]
    assert names(only(robot, "structure.tree")) == ["stray", "base"]


def test_two_parents():
    robot = arm()
    robot["joints"]["again"] = robot.joint("fore") | {"name": "again", "parent": "base"}
    assert names(only(robot, "structure.tree")) == ["fore", "fore_joint", "again"]


@pytest.mark.parametrize(("link", "loop"), [("upper", {"upper_joint", "fore_joint"}), ("fore", {"fore_joint"})])
def test_a_loop(link, loop):
    robot = arm()
    robot.joint(link)["parent"] = "fore"
    assert set(names(only(robot, "structure.tree"))) == loop


def test_one_link_is_a_tree_and_none_is_not():
    assert check(Robot().add("alone")).findings == []
    assert [finding.rule for finding in check(Robot()).errors] == ["structure.tree"]


def test_a_chain_of_10000_links():
    robot = Robot().add("l0", box(0.02, 0.02, 0.1), 0.1)
    for i in range(1, 10_000):
        robot.add(f"l{i}", box(0.02, 0.02, 0.1), 0.1, parent=f"l{i - 1}", xyz=(0, 0, 0.1))
    assert check(robot).findings == []


def element(tag, children=(), **attributes):
    return {"tag": tag, "attributes": attributes, "children": list(children)}


@pytest.mark.parametrize(
    ("key", "make", "good"),
    [
        ("sensors", lambda name: {"eye": {"name": "eye", "type": "camera", "link": name}}, "fore"),
        ("motors", lambda name: {"m": {"name": "m", "joint": name}}, "fore_joint"),
        ("disabled_collisions", lambda name: [["base", name]], "fore"),
        ("extensions", lambda name: [element("gazebo", reference=name)], "fore_joint"),
        ("extensions", lambda name: [element("transmission", [element("joint", name=name)])], "fore_joint"),
        ("extensions", lambda name: [element("ros2_control", [element("joint", name=name)])], "fore_joint"),
        ("annotations", lambda name: {"submechanisms": [{"jointnames": [name]}]}, "fore_joint"),
    ],
)
def test_references(key, make, good):
    robot = arm()
    assert verdict(robot, "structure.references") == "not_applicable"
    robot[key] = make(good)
    assert verdict(robot, "structure.references") == "pass"
    robot[key] = make(good + "s")
    assert f"Did you mean `{good}`" in only(robot, "structure.references").message
