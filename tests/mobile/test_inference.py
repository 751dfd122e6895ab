import shutil

import pytest
from inputs import corpus
from robots import ALONG_Y, Robot, arm, box, check, cylinder, names, only, sphere, verdict
from rovers import EXAMPLES, cart, example, mobile_verdicts

import kinelint
from kinelint.analysis.mobile.sheet_draft import first_sheet
from kinelint.cli.main import main

INFERRED = {
    "assembly.axles_horizontal": lambda r: r.move("wheel0", rpy=(0.1, 0, 0)),
    "assembly.wheels_touch_one_plane": lambda r: r.move("wheel0", (0, 0, 0.01)),
    "assembly.links_clear_the_ground": lambda r: r.attach("keel", box(0.02, 0.02, 0.1), (0, 0, -0.02)),
    "statics.mass_inside_the_wheel_contacts": lambda r: cart((0.21, 0)),
    "assembly.wheels_clear_other_parts": lambda r: r.attach("guard", box(0.02, 0.02, 0.02), (0.2, 0.15, 0.055)),
}
FIXED_BASE = ("allegro", "baxter", "double_pendulum", "finger_edu", "kinova", "panda", "so_arm", "ur_", "xarm", "z1")


def test_five_rules_run_without_a_sheet():
    verdicts = mobile_verdicts(cart().without_sheet())
    assert {rule: found for rule, found in verdicts.items() if found != "not_applicable"} == dict.fromkeys(
        INFERRED, "pass"
    )


@pytest.mark.parametrize("rule", INFERRED)
def test_inferred_findings_are_warnings_that_say_so(rule):
    finding = only(INFERRED[rule](cart()).without_sheet(), rule)
    assert finding.severity == ("note" if rule == "assembly.wheels_clear_other_parts" else "warning")
    assert "inferred" in finding.message


def test_a_ball_at_ground_level_is_a_caster_even_on_a_fixed_joint():
    rover = example("differential").without_sheet()
    assert verdict(rover, "statics.mass_inside_the_wheel_contacts") == "pass"
    assert names(only(rover.move("caster", (0, 0, 0.005)), "assembly.wheels_touch_one_plane")) == ["caster"]


def test_a_base_on_one_axle_may_lean_on_its_underside():
    rover = cart((0.05, 0), ((0, 0.15), (0, -0.15))).attach("slider", box(0.02, 0.02, 0.02), (0.2, 0, -0.036))
    assert verdict(rover.without_sheet(), "statics.mass_inside_the_wheel_contacts") == "pass"
    assert verdict(rover.move("slider", (0, 0, 0.1)), "statics.mass_inside_the_wheel_contacts") == "unknown"


def test_rotors_and_pulleys_are_not_wheels():
    drone, pulleys = Robot().add("body", box(0.3, 0.3, 0.02), 1.0), arm()
    for side in (1, -1):
        spin = {"joint": "continuous", "xyz": (0, side * 0.1, 0.02)}
        drone.add(f"rotor{side}", cylinder(0.1, 0.005), 0.01, parent="body", axis=(0, 0, 1), **spin)
        pulleys.add(f"pulley{side}", cylinder(0.03, 0.01, rpy=ALONG_Y), 0.1, parent="fore", **spin)
    assert {*mobile_verdicts(drone).values(), *mobile_verdicts(pulleys).values()} == {"not_applicable"}


def test_no_published_arm_or_hand_gets_a_mobile_finding():
    files = [file for file in corpus().rglob("*.urdf") if file.relative_to(corpus()).parts[0].startswith(FIXED_BASE)]
    models = [model for file in files for model in kinelint.load(file) if not model.stopped_by]
    assert len(models) > 20
    assert {found for model in models for found in mobile_verdicts(model).values()} == {"not_applicable"}


@pytest.mark.parametrize(
    ("file", "driven"),
    [
        ("tiago_description/robots/tiago.urdf", {"wheel_left_link", "wheel_right_link"}),
        (
            "tiago_pro_description/robots/tiago_pro.urdf",
            {f"wheel_{end}_{side}_link" for end in ("front", "rear") for side in ("left", "right")},
        ),
    ],
)
def test_the_driven_wheels_of_published_robots(file, driven):
    sheet = first_sheet(kinelint.load(corpus(file))[0], kinelint.Settings())
    assert {name for name, each in sheet["chassis"]["connectors"].items() if each["mount"] == "drive"} == driven


@pytest.mark.parametrize(
    ("name", "chassis"),
    [("differential", "differential"), ("mecanum", "skid_steer"), ("ackermann", "ackermann"), ("quadruped", "legged")],
)
def test_init_build_writes_a_sheet_that_passes(tmp_path, name, chassis):
    robot = shutil.copy(EXAMPLES / f"{name}.urdf", tmp_path)
    assert main(["init-build", str(robot)]) == 0
    (model,) = kinelint.load(robot)
    assert model["build"]["chassis"]["type"] == chassis
    assert check(model).findings == []
    assert check(model).rules["statics.mass_inside_the_wheel_contacts"] == "pass"


def test_init_build_keeps_a_sheet_that_is_there_and_refuses_an_arm(tmp_path, capsys):
    robot, sheet = shutil.copy(EXAMPLES / "mecanum.urdf", tmp_path), tmp_path / "mecanum.build.yaml"
    sheet.write_text("# mine\n")
    assert (main(["init-build", str(robot)]), sheet.read_text()) == (2, "# mine\n")
    kinelint.export(arm(), tmp_path / "arm.urdf")
    assert main(["init-build", str(tmp_path / "arm.urdf")]) == 2
    assert "no wheeled base" in capsys.readouterr().err


@pytest.mark.parametrize("slip", [0.12, -0.12])
def test_a_wheel_far_from_its_twins_height_is_still_a_wheel(slip):
    rover = cart().move("wheel0", (0, 0, slip)).without_sheet()
    assert names(only(rover, "assembly.wheels_touch_one_plane")) == ["wheel0"]


def test_one_of_two_wheels_with_the_sign_of_its_height_wrong():
    rover = example("differential").without_sheet().move("left_motor", (0, 0, 0.065))
    assert names(only(rover, "assembly.wheels_touch_one_plane")) == ["left_wheel"]


def test_a_pair_of_raised_wheels_is_not_meant_to_touch_the_ground():
    rover = cart()
    for y in (0.15, -0.15):
        idler = cylinder(0.05, 0.02, rpy=ALONG_Y)
        rover.add(f"idler{y}", idler, 1e-9, parent="base_link", joint="continuous", xyz=(0.35, y, 0.08))
    assert verdict(rover.without_sheet(), "assembly.wheels_touch_one_plane") == "pass"


def test_the_ball_of_a_base_on_one_axle_is_its_caster_though_well_off_the_ground():
    rover = cart((0.05, 0), ((0, 0.15), (0, -0.15))).attach("ball", sphere(0.01), (0.2, 0, -0.01))
    assert names(only(rover.without_sheet(), "assembly.wheels_touch_one_plane")) == ["ball"]


def test_init_build_gives_a_sunken_caster_its_well():
    rover = example("differential").without_sheet()
    rover.add("tail", box(0.08, 0.08, 0.03), 0.05, parent="base_link", xyz=(-0.095, 0, -0.035))
    rover["build"] = first_sheet(rover, kinelint.Settings())
    assert rover.chassis["connectors"]["caster"]["well"]["xyz"] == pytest.approx([-0.095, 0, -0.04625], abs=1e-5)
    assert verdict(rover, "assembly.parts_clear_each_other") == "pass"
    del rover.chassis["connectors"]["caster"]["well"]
    assert verdict(rover, "assembly.parts_clear_each_other") == "fail"
