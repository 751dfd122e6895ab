"""The `symmetry` rules, on the settings that only MJCF has."""

import pytest
from robots import verdict
from ros_robots import said

import kinelint

pytest.importorskip("mujoco")

SOUND = {"y": -0.02, "friction": 0.9, "stiffness": 2, "kp": 200, "ctrlrange": "-0.5 1.5", "forcerange": "-80 80"}


def leg(side, at, y, friction, stiffness, kp, ctrlrange, forcerange):
    sites = f'<site name="{side}_muscle" pos="0.05 {y} -0.1"/>'
    body = f"""<body name="{side}_thigh" pos="0 {at} -0.25">
      <joint name="{side}_hip" axis="0 1 0" range="-90 90" stiffness="{stiffness}"/>{sites}
      <geom type="capsule" size="0.04" fromto="0 0 0 0 0 -0.3" friction="{friction}"/></body>"""
    return body, f'<position joint="{side}_hip" kp="{kp}" ctrlrange="{ctrlrange}" forcerange="{forcerange}"/>'


def biped(folder, **right):
    bodies, motors = zip(leg("left", 0.1, **SOUND | {"y": 0.02}), leg("right", -0.1, **SOUND | right), strict=True)
    torso = f'<body name="torso"><geom type="box" size="0.1 0.15 0.2"/>{"".join(bodies)}</body>'
    (folder / "biped.xml").write_text(
        f"<mujoco><worldbody>{torso}</worldbody><actuator>{''.join(motors)}</actuator></mujoco>"
    )
    return kinelint.load(folder / "biped.xml")[0]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"y": 0.02}, ["position"]),
        ({"y": -0.0225}, []),
        ({"friction": 0.1}, ["differs"]),
        ({"stiffness": 3.1}, ["dynamics"]),
        ({"kp": 20}, ["differs"]),
        ({"kp": 201}, []),
        ({"ctrlrange": "-0.5 1"}, ["differs"]),
        ({"ctrlrange": "-1.5 0.5"}, []),
        ({"forcerange": "-8 80"}, ["differs"]),
    ],
)
def test_one_side_differs(tmp_path, change, expected):
    assert said(biped(tmp_path, **change), "symmetry") == expected


def test_a_spring_may_differ_a_little(tmp_path):
    assert "dynamics" not in said(biped(tmp_path, stiffness=2.9), "symmetry")


def test_sites_need_one_tree(tmp_path):
    model = biped(tmp_path)
    model["links"]["stray"] = {"name": "stray"}
    assert verdict(model, "symmetry.sites") == "unknown"
