"""The `state` rules, and the configurations that they judge."""

import pytest
from ros_robots import arm, interface, ros2_control, said, write

import kinelint


def state(name, **joints):
    inner = "".join(f'<joint name="{key}" value="{value}"/>' for key, value in joints.items())
    return f'<group_state name="{name}" group="arm">{inner}</group_state>'


def with_srdf(folder, text, body=None):
    return write(folder, body or arm(), {"bot.srdf": f'<robot name="bot"><group name="arm"/>{text}</robot>'})


@pytest.mark.parametrize(("value", "expected"), [(1.001, []), (1.01, ["beyond"])])
def test_a_group_state_stays_within_the_limits(tmp_path, value, expected):
    assert said(with_srdf(tmp_path, state("up", elbow=value)), "state.limits") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # The elbow is 0.4 cos 1.2 = 0.145 m above the plate, and the forearm's tip 0.4 cos(1.2 + elbow) above that.
        (state("low", shoulder=1.2, elbow=0.6), []),
        (state("low", shoulder=1.2, elbow=1.9), ["overlap"]),
        (state("low", shoulder=1.2, elbow=1.9) + '<disable_collisions link1="fore" link2="base_link"/>', []),
    ],
)
def test_a_group_state_is_free_of_collisions(tmp_path, text, expected):
    assert said(with_srdf(tmp_path, text, arm(reach=2)), "state.self_collision") == expected


def test_collisions_are_judged_at_home(tmp_path):
    model = with_srdf(tmp_path, state("Home", shoulder=1.2, elbow=1.9), arm(reach=2))
    assert (said(model, "geometry.self_collision"), said(model, "state.self_collision")) == (["overlap"], [])


def test_initial_values_come_before_a_state_called_home(tmp_path):
    model = with_srdf(
        tmp_path, state("home", elbow=1), arm() + ros2_control(elbow=interface("state", initial_value=0.5))
    )
    assert model["configurations"][model["home"]] == {"elbow": 0.5}


def test_an_export_keeps_the_configurations_without_a_note(tmp_path):
    model = with_srdf(tmp_path, state("ready", elbow=0.5))
    assert not [note for note in kinelint.export(model, tmp_path / "out/bot.urdf", force=True).notes if "home" in note]
    assert kinelint.load(tmp_path / "out/bot.urdf")[0]["configurations"] == {"ready": {"elbow": 0.5}}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<disable_collisions link1="fore" link2="upper"/>', []),
        ('<disable_collisions link1="fore" link2="uper"/>', ["pair"]),
        ('<disable_collisions link1="fore" link2="pedestal"/>', ["pair?"]),
        ('<group name="g"><chain base_link="base_link" tip_link="elbow"/></group>', ["unknown"]),
        (state("open", thumb=0, index=0, ring=0), ["unknown?"]),
    ],
)
def test_names_in_an_srdf(tmp_path, text, expected):
    assert said(with_srdf(tmp_path, text), "state.srdf_names") == expected


@pytest.mark.parametrize(
    ("servo", "key", "expected"),
    [
        ('ctrlrange="0.1 0.9"', 'qpos="0.5" ctrl="0.55"', [[], [], []]),
        ('ctrlrange="0.2 1.8" gear="2"', 'qpos="0.5" ctrl="1"', [[], [], []]),
        ('ctrlrange="0.1 1.9"', 'qpos="0" ctrl="0"', [["beyond"], ["beyond"], []]),
        ('ctrlrange="0.1 0.9"', 'qpos="0.5" ctrl="0.8"', [[], [], ["differs"]]),
        ('ctrlrange="0.1 0.3"', 'qpos="0.5"', [["short?"], [], ["differs?"]]),
    ],
)
def test_keyframes_and_servos(tmp_path, servo, key, expected):
    (tmp_path / "flap.xml").write_text(
        '<mujoco><compiler angle="radian"/><worldbody><body name="flap"><joint name="hinge" range="0.1 0.9"/>'
        f'<geom size="0.1"/></body></worldbody><actuator><position name="servo" joint="hinge" {servo}/></actuator>'
        f'<keyframe><key name="rest" {key}/></keyframe></mujoco>'
    )
    (model,) = kinelint.load(tmp_path / "flap.xml")
    assert [said(model, rule) for rule in ("control.range", "state.limits", "state.targets")] == expected


@pytest.mark.parametrize(("folder", "expected"), [("config", ["overlap"]), ("srdf", ["overlap?"])])
def test_a_planner_judges_a_state_by_the_collision_shapes_alone(tmp_path, folder, expected):
    short = arm(reach=2).replace(
        '<visual><origin xyz="0 0 0.2" rpy="0 0 0"/><geometry><box size="0.04 0.04 0.4"/>',
        '<visual><geometry><sphere radius="0.05"/>',
    )
    srdf = f'<robot name="bot"><group name="arm"/>{state("low", shoulder=1.2, elbow=1.9)}</robot>'
    assert (
        said(write(tmp_path, short, {f"{folder}/bot.srdf": srdf}, "urdf/bot.urdf"), "state.self_collision") == expected
    )
