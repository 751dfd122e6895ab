"""Small robots for the tests, and short ways to validate them."""

import trimesh
from sketch import ALONG_Y, Robot, box, cylinder, diagonal, moments, shape, sphere

import kinelint

__all__ = ["ALONG_Y", "Robot", "box", "cylinder", "diagonal", "moments", "shape", "sphere"]


def arm():
    """Sound: a base, and two 0.4 m rods of 1 kg that stand straight up and bend about y."""
    rod = box(0.04, 0.04, 0.4, xyz=(0, 0, 0.2))
    robot = Robot("arm").add("base", box(0.2, 0.2, 0.1, xyz=(0, 0, 0.05)), 5.0)
    robot.add("upper", rod, 1.0, parent="base", joint="revolute", xyz=(0, 0, 0.1))
    return robot.add("fore", rod, 1.0, parent="upper", joint="revolute", xyz=(0, 0, 0.4))


def mesh_arm():
    """The arm, with its forearm as a mesh."""
    robot = arm()
    rod = robot.mesh(trimesh.creation.box([0.04, 0.04, 0.4]), xyz=(0, 0, 0.2))
    for shown in (robot.visual("fore"), robot.collision("fore")):
        shown["geometry"] = dict(rod["geometry"])
    return robot


def check(model, **settings):
    return kinelint.validate(model, kinelint.Settings(**settings))


def verdict(model, rule, **settings):
    """A note counts as a failure here. test_levels.py has what is a note and what a warning."""
    report = check(model, select=(rule,), **settings)
    return "fail" if any(each.verdict == "fail" for each in report.notes) else report.rules[rule]


def only(model, rule, **settings):
    """The one failing finding or note of this rule."""
    report = check(model, select=(rule,), **settings)
    (finding,) = (each for each in report.findings + report.notes if each.verdict == "fail")
    return finding


def names(finding):
    return [place.name for place in finding.places]
