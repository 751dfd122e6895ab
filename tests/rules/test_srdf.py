"""The `srdf` rules."""

import pytest
from robots import check, verdict
from ros_robots import arm, findings, frame, joint, link, said, write

from kinelint.fixes.dictionary import apply_edits

BODY = arm() + frame("tool", "fore")
GROUPS = '<group name="arm"><chain base_link="base_link" tip_link="fore"/></group>'
GROUPS += '<group name="hand"><link name="tool"/></group>'


def with_srdf(folder, text, body=BODY, name="bot", file="config/bot.srdf"):
    srdf = f'<robot name="{name}" xmlns:xacro="http://www.ros.org/wiki/xacro">{text}</robot>'
    return write(folder, body, {file: srdf}, "urdf/bot.urdf")


def state(*joints):
    inner = "".join(f'<joint name="{name}" value="0"/>' for name in joints)
    return f'<group_state name="up" group="arm">{inner}</group_state>'


def effector(link, more=""):
    return f'<end_effector name="e" group="hand" parent_link="{link}" {more}/>'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            state("shoulder", "elbow")
            + effector("fore", 'parent_group="arm"')
            + effector("upper").replace('name="e"', 'name="f"'),
            [],
        ),
        (state("shoulder"), ["incomplete_state"]),
        (state("shoulder") + '<passive_joint name="elbow"/>', []),
        (state("shoulder", "elbow", "tool_joint"), ["foreign_joint"]),
        # A chain holds the links after its base.
        (effector("base_link"), ["end_effector"]),
        (effector("tool", 'parent_group="arm"'), ["end_effector"]),
        (effector("tool", 'parent_group="hand"'), ["end_effector"]),
        ('<virtual_joint name="v" type="fixed" parent_frame="world" child_link="base_link"/>', []),
        ('<virtual_joint name="v" type="fixed" parent_frame="world" child_link="upper"/>', ["virtual_joint"]),
        ('<group name="hand"/>', ["repeated"]),
        ('<end_effector name="e" group="hand" parent_link="fore"/>' * 2, ["repeated"]),
    ],
)
def test_groups(tmp_path, text, expected):
    assert said(with_srdf(tmp_path, GROUPS + text), "srdf.groups") == expected


def test_other_programs_accept_more(tmp_path):
    model = with_srdf(tmp_path, GROUPS + state("elbow"), file="srdf/bot.srdf")
    assert said(model, "srdf.groups") == ["incomplete_state?"]


@pytest.mark.parametrize(
    ("name", "folder", "expected"),
    [("bot_v2", "config", ["robot_name"]), ("bot_v2", "srdf", ["robot_name?"]), ("other", "srdf", ["robot_name"])],
)
def test_the_robots_name(tmp_path, name, folder, expected):
    assert said(with_srdf(tmp_path, GROUPS, name=name, file=f"{folder}/bot.srdf"), "srdf.groups") == expected


def test_groups_are_undecided_without_one_root(tmp_path):
    assert verdict(with_srdf(tmp_path, GROUPS, BODY + link("stray")), "srdf.groups") == "unknown"


def test_the_only_srdf_of_that_name_is_found_anywhere_in_the_repository(tmp_path):
    (tmp_path / ".git").mkdir()
    model = with_srdf(tmp_path, GROUPS + state("elbow"), file="bringup/config/bot.srdf")
    assert said(model, "srdf.groups") == ["incomplete_state"]


PAIRS = '<disable_collisions link1="base_link" link2="upper"/><disable_collisions link1="upper" link2="fore"/>'


@pytest.mark.parametrize(("prefix", "expected"), [("", ["incomplete_state"]), ("left_", [])])
def test_an_srdf_in_xacro_counts_if_it_fits(tmp_path, prefix, expected):
    pairs = PAIRS.replace('1="', '1="${p}').replace('2="', '2="${p}')
    text = f'<xacro:property name="p" value="{prefix}"/>{pairs}{GROUPS}{state("elbow")}'
    assert said(with_srdf(tmp_path, text, file="config/bot.srdf.xacro"), "srdf.groups") == expected


def with_cap(folder, height, size="0.1 0.1 0.1"):
    """The forearm ends at 0.4 m, so a cube of 0.1 m touches it at a height of 0.45 m."""
    cap = link("cap", f'<box size="{size}"/>') + joint("cap_joint", "fore", "cap", xyz=f"0 0 {height}")
    return with_srdf(folder, PAIRS, arm() + cap)


@pytest.mark.parametrize(("height", "expected"), [(0.45, []), (0.44, ["overlap"])])
def test_neighbours_that_overlap_must_be_excluded(tmp_path, height, expected):
    assert said(with_cap(tmp_path, height), "srdf.neighbours") == expected


def test_the_offered_exclusion_removes_the_finding(tmp_path):
    (found,) = findings(model := with_cap(tmp_path, 0.4), "srdf.neighbours")
    apply_edits(model, found.cases[0].fix.edits)
    assert check(model, select=("srdf.neighbours",)).rules["srdf.neighbours"] == "pass"


def test_neighbours_are_undecided_with_a_broken_shape(tmp_path):
    assert verdict(with_cap(tmp_path, 0.45, "0.1 0.1 x"), "srdf.neighbours") == "unknown"


@pytest.mark.parametrize(("listed", "expected"), [("0123", []), ("013", ["left_out"]), ("03", [])])
def test_one_adjacent_pair_is_left_out(tmp_path, listed, expected):
    body = "".join(link(f"l{at}", '<sphere radius="0.04"/>') for at in range(5))
    body += "".join(joint(f"j{at}", f"l{at}", f"l{at + 1}", "revolute", "0 0 0.1") for at in range(4))
    pairs = [(0, 2), *((int(at), int(at) + 1) for at in listed)]
    text = "".join(f'<disable_collisions link1="l{first}" link2="l{second}"/>' for first, second in pairs)
    assert said(with_srdf(tmp_path, text, body), "srdf.neighbours") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<disable_collision link1="fore" link2="upper"/>', ["misspelt_element"]),
        ('<group name="g"><chain base_link="upper" tiplink="fore"/></group>', ["misspelt_attribute"]),
        ('<gripper name="g"/><group name="h" note="x"/>', []),
    ],
)
def test_misspellings(tmp_path, text, expected):
    assert said(with_srdf(tmp_path, text), "input.unknown_element") == expected


@pytest.mark.parametrize(("tip", "expected"), [("right", []), ("left", ["copied"])])
def test_a_group_that_was_copied(tmp_path, tip, expected):
    body = arm() + frame("left_tool", "fore") + frame("right_tool", "fore")
    pairs = (("left", "left"), ("right", tip))
    text = "".join(f'<group name="{a}_arm"><chain base_link="upper" tip_link="{b}_tool"/></group>' for a, b in pairs)
    assert said(with_srdf(tmp_path, text, body), "structure.copied") == expected


@pytest.mark.parametrize(("name", "expected"), [("bot", ["incomplete_state?"]), ("other", [])])
def test_an_srdf_in_xacro_in_a_package_of_its_own(tmp_path, name, expected):
    files = {
        ".git/HEAD": "",
        f"plan/srdf/{name}.srdf.xacro": f'<robot name="bot">{PAIRS}{GROUPS}{state("elbow")}</robot>',
    }
    assert said(write(tmp_path, arm(), files, "model/urdf/main.urdf"), "srdf.groups") == expected
