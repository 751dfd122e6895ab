"""The rule `joint.parent`."""

import pytest
from robots import verdict
from ros_robots import findings, frame, joint, link, said, write

RULE = "joint.parent"


def part(name, parent, xyz="0 0 0.1"):
    return link(name) + joint(f"{name}_joint", parent, name, "revolute", xyz)


def two_arms(parent, xyz="0 0 0.1"):
    body = link("torso") + part("left_tool", "left_lower")
    for side in ("left", "right"):
        body += part(f"{side}_upper", "torso") + part(f"{side}_lower", f"{side}_upper")
    return body + part("right_tool", parent, xyz)


def fingers(parent):
    body = link("palm") + part("finger1_link1", "palm") + part("finger1_link2", "finger1_link1")
    return body + part("finger2_link1", "palm") + part("finger2_link2", parent)


def chain(parent, more=""):
    return link("base") + part("link1", "base") + part("link2", "link1") + part("link3", parent) + more


def leg(parent, middle="shin"):
    return link("trunk") + part("thigh", "trunk") + part(middle, "thigh") + frame("foot", parent)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (two_arms("right_lower"), []),
        (two_arms("left_lower"), ["other_limb"]),
        (two_arms("right_upper"), ["skipped"]),
        (two_arms("right_upper", "0 0 0.2"), []),  # with an origin of its own, it was not copied from its twin
        (fingers("finger2_link1"), []),
        (fingers("finger1_link1"), ["other_limb"]),
        (chain("link2", part("link4", "link3")), []),
        (chain("link1", part("link4", "link3")), ["skipped"]),
        (chain("link1"), []),  # the two jaws of a gripper
        (leg("shin"), []),
        (leg("thigh"), ["skipped"]),
        (leg("thigh", "cover"), []),
    ],
)
def test_the_names_call_for_a_parent(tmp_path, body, expected):
    assert said(write(tmp_path, body), RULE) == expected


def test_the_message_names_the_parent_that_was_meant(tmp_path):
    (finding,) = findings(write(tmp_path, two_arms("left_lower")), RULE)
    assert "whether `right_lower` was meant" in finding.message


def test_it_needs_a_tree(tmp_path):
    assert verdict(write(tmp_path, leg("thigh") + part("tail", "absent")), RULE) == "unknown"
    assert verdict(write(tmp_path, link("base") + part("lid", "base")), RULE) == "not_applicable"
