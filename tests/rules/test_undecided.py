"""The rules about frames, states and controllers say so when something else keeps them from deciding."""

import pytest
from robots import check, verdict
from ros_robots import arm, frame, link, said, tags, write

CAMERA = f'<gazebo reference="fore"><sensor name="s" type="camera">{tags(gz_frame_id="eye_optical")}</sensor></gazebo>'
BODY = arm() + frame("eye_optical", "fore", rpy="-1.5708 0 -1.5708") + CAMERA
BODY += frame("tool0", "fore", xyz="0 0.1 0.2")
STATES = "".join(
    f'<group_state name="s{n}" group="arm"><joint name="elbow" value="0.{n}"/></group_state>' for n in (1, 2)
)
SRDF = {"bot.srdf": f'<robot name="bot"><group name="arm"/>{STATES}</robot>'}


@pytest.mark.parametrize("rule", ["frames.optical", "frames.sensors", "frames.industrial", "state.self_collision"])
@pytest.mark.parametrize("body", [BODY + link("stray"), BODY.replace('xyz="0 0 0.4"', 'xyz="0 0 x"')])
def test_poses_are_needed(tmp_path, rule, body):
    assert verdict(write(tmp_path, BODY, SRDF), rule) == "pass"
    assert verdict(write(tmp_path, body, SRDF), rule) == "unknown"


@pytest.mark.parametrize(("most", "causes"), [(2, []), (1, ["budget"])])
def test_states_beyond_the_budget(tmp_path, most, causes):
    rule = "state.self_collision"
    report = check(write(tmp_path, BODY, SRDF), select=(rule,), thresholds={rule: {"most_states": most}})
    assert [each.cases[0].cause for each in report.notes if each.verdict == "unknown"] == causes


def test_links_cannot_be_said_to_meet_without_one_root(tmp_path):
    body = link("a", '<mesh filename="a.stl"/>') + link("stray")
    assert verdict(write(tmp_path, body), "geometry.links_meet") == "unknown"


@pytest.mark.parametrize(
    ("joint", "interface", "expected"),
    [("tool0_joint", "EffortJointInterface", ["fixed?"]), ("elbow", "EfortJointInterface", ["interface"])],
)
def test_a_transmission_needs_no_poses(tmp_path, joint, interface, expected):
    driven = f'<joint name="{joint}">{tags(hardwareInterface=interface)}</joint>'
    transmission = f'<transmission name="t"><type>acme/Gear</type>{driven}<actuator name="m"/></transmission>'
    assert said(write(tmp_path, BODY + link("stray") + transmission), "control.transmission") == expected
