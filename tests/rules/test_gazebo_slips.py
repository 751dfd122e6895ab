"""Settings that never reach Gazebo, and slips in names, sides and end effectors."""

import pytest
from ros_robots import arm, frame, joint, link, plugin, said, trolley, write

import kinelint

SPHERE = '<geometry><sphere radius="0.1"/></geometry>'


def ball(name, kind, mu=0.1, inner=""):
    collision = f"<collision{f' name={name!r}' * bool(name)}>{SPHERE}{inner}</collision>"
    block = f'<gazebo reference="ball"><mu1>{mu}</mu1></gazebo>'
    return f'<link name="base"/><link name="ball">{collision}</link>{joint("j", "base", "ball", kind)}{block}'


# Whether libsdformat 15 gives the collision the link's friction.
NAMES = [
    ("", "continuous", True),
    ("ball_c", "continuous", True),
    ("collision", "continuous", False),
    ("my_ball", "continuous", False),
    ("", "fixed", True),
    ("ball", "fixed", True),
    ("ball_collision", "fixed", True),
    ("ball_c", "fixed", False),
]


@pytest.mark.parametrize(("name", "kind", "is_applied"), NAMES)
def test_friction_reaches_a_collision_by_its_name(tmp_path, name, kind, is_applied):
    assert said(write(tmp_path, ball(name, kind)), "control.gazebo_settings") == ["named_collision"] * (not is_applied)


def test_the_default_friction_cannot_be_lost(tmp_path):
    assert said(write(tmp_path, ball("collision", "continuous", mu=1)), "control.gazebo_settings") == []


@pytest.mark.parametrize(
    ("inner", "expected"), [("<surface><friction/></surface>", ["misplaced"]), ("<drake:rigid/>", [])]
)
def test_sdformats_surface_in_a_urdf(tmp_path, inner, expected):
    assert said(write(tmp_path, ball("", "continuous", inner=inner)), "input.unknown_element") == expected


@pytest.mark.parametrize(("reference", "expected"), [("elbow", []), ("fore", ["misplaced"])])
def test_a_force_sensor_is_on_a_joint(tmp_path, reference, expected):
    block = f'<gazebo reference="{reference}"><sensor name="ft" type="force_torque"/></gazebo>'
    assert said(write(tmp_path, arm() + block), "control.gazebo_settings") == expected


def gazebo_joint(parent):
    return f'<gazebo><joint name="lock" type="fixed"><parent>{parent}</parent><child>fore</child></joint></gazebo>'


CONTROL = plugin("libgazebo_ros_control.so", "control")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (CONTROL + gazebo_joint("bot::base_link"), []),
        (CONTROL + gazebo_joint("bot::base"), ["unknown_link"]),
        (CONTROL + plugin("libgazebo_ros_control.so", "control", controlPeriod=0.01), ["repeated"]),
    ],
)
def test_plugins(tmp_path, body, expected):
    assert said(write(tmp_path, arm() + body), "control.plugins") == expected


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        ('<visual name="v"><material><script><name>Gazebo/Red</name></script></material></visual>', []),
        ('<visual name="v"><material><script>Gazebo/Red</script></material></visual>', ["stray"]),
        ("<velocity_decay>0.1</velocity_decay>", ["stray"]),
    ],
)
def test_a_value_in_place_of_its_element(tmp_path, inner, expected):
    (tmp_path / "m.sdf").write_text(f'<sdf version="1.7"><model name="m"><link name="l">{inner}</link></model></sdf>')
    assert said(kinelint.load(tmp_path / "m.sdf")[0], "input.stray_text") == expected


@pytest.mark.parametrize(
    ("names", "expected"), [(["jaw__a", "jaw_b"], ["misspelt"]), (["jaw__a", "jaw__b"], []), (["bot__a", "b"], [])]
)
def test_one_doubled_underscore(tmp_path, names, expected):
    jaws = "".join(link(f"l{n}") + joint(name, "fore", f"l{n}") for n, name in enumerate(names))
    assert said(write(tmp_path, arm() + jaws), "naming.slips") == expected


@pytest.mark.parametrize(
    ("child", "kind", "expected"),
    [("imu_link", "continuous", ["loose_sensor"]), ("imu_link", "fixed", []), ("imu_mast", "continuous", [])],
)
def test_a_sensor_does_not_turn_freely(tmp_path, child, kind, expected):
    assert said(write(tmp_path, arm() + frame(child, "fore", kind=kind)), "joint.slips") == expected


@pytest.mark.parametrize(("left", "right", "expected"), [(0.1, -0.1, []), (0.1, 0.1, ["one_side"]), (0, 0, [])])
def test_left_and_right_are_not_on_one_side(tmp_path, left, right, expected):
    places = {"left_lamp": 0.15, "right_lamp": -0.15, "left_camera": left, "right_camera": right}
    parts = "".join(frame(name, "base_link", xyz=f"0.2 {y} 0.1") for name, y in places.items())
    assert said(write(tmp_path, trolley() + parts), "frames.sides") == expected


@pytest.mark.parametrize(("parent", "expected"), [("fore", []), ("upper", ["end_effector"])])
def test_an_end_effector_is_at_the_end_of_its_arm(tmp_path, parent, expected):
    groups = '<group name="arm"><chain base_link="base_link" tip_link="fore"/></group>'
    groups += '<group name="hand"><link name="palm"/></group>'
    effector = f'<end_effector name="e" group="hand" parent_group="arm" parent_link="{parent}"/>'
    files = {"bot.srdf": f'<robot name="bot">{groups}{effector}</robot>'}
    found = said(write(tmp_path, arm() + frame("palm", "fore"), files), "srdf.groups")
    assert [cause.rstrip("?") for cause in found] == expected


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (plugin("libgazebo_ros_ft_sensor.so", jointName="mount"), ["equal?"]),
        ('<gazebo reference="mount"><sensor name="load" type="force_torque"/></gazebo>', ["equal?"]),
        (plugin("libgazebo_ros_ft_sensor.so", jointName="elbow"), ["equal"]),
    ],
)
def test_a_joint_is_locked_for_the_force_sensor_on_it(tmp_path, block, expected):
    body = arm() + link("tool") + joint("mount", "fore", "tool", "revolute", reach=0) + block
    assert said(write(tmp_path, body), "joint.limits") == expected
