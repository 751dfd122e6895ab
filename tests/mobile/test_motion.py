from math import radians

import pytest
from robots import names, only, verdict
from rovers import cart, example

AXLES, STEERING = "assembly.axles_horizontal", "assembly.steering_declared"
OMNI, WALK = "kinematics.omni_wheels_span_the_plane", "kinematics.walk_supported"
SPIN, STRAFE = "kinematics.spin_supported", "kinematics.strafe_supported"
GAIT, TRAVEL = "kinematics.gait_walks_the_feet", "kinematics.tracks_state_their_travel"


@pytest.mark.parametrize(("name", "link"), [("mecanum", "rear_left_wheel"), ("tracked", "left_sprocket")])
def test_axles_horizontal(name, link):
    assert verdict(example(name).move(link, rpy=(radians(0.9), 0, 0)), AXLES) == "pass"
    finding = only(example(name).move(link, rpy=(radians(1.1), 0, 0)), AXLES)
    assert (names(finding)[-1], finding.evidence["tilt"]) == (f"{link}_joint", pytest.approx(1.1))
    assert verdict(example("quadruped"), AXLES) == "not_applicable"


def test_a_wheel_on_a_fixed_joint_is_judged_by_its_shape():
    rover = cart()
    rover.joint("wheel0")["type"] = "fixed"
    assert verdict(rover, AXLES) == "pass"
    assert verdict(rover.move("wheel0", rpy=(0.5, 0, 0)), AXLES) == "fail"
    rover.collision("wheel0")["geometry"] = {"type": "box", "size": [0.1, 0.1, 0.02]}
    assert verdict(rover, AXLES) == "unknown"


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda car: car.chassis["connectors"]["front_left"].pop("kingpin"), "has no `kingpin`"),
        (lambda car: car.chassis["connectors"].update(front_left={"mount": "free"}), "1 steered mount"),
        (lambda car: car.joint("left_knuckle").update(type="fixed"), "does not turn"),
        (lambda car: car.move("left_knuckle", rpy=(0, radians(1.1), 0)), "1.1° from vertical"),
    ],
)
def test_steering_declared(spoil, said):
    car = example("ackermann").move("right_knuckle", rpy=(0, radians(0.9), 0))
    assert verdict(car, STEERING) == "pass"
    spoil(car)
    assert said in only(car, STEERING).message


def test_steering_is_unknown_with_a_broken_kingpin_and_not_applicable_without_steering():
    car = example("ackermann")
    car.joint("left_knuckle")["axis"] = [0, 0, 0]
    assert (verdict(car, STEERING), verdict(cart(), STEERING)) == ("unknown", "not_applicable")


def test_omni_wheels_span_the_plane():
    rover = cart()
    assert verdict(rover, OMNI) == "not_applicable"
    rover.chassis["type"] = "omni"
    assert verdict(rover, OMNI) == "unknown"
    for part in rover.parts.values():
        part["type"] = "omni"
    assert verdict(rover.move("wheel0", rpy=(0, 0, radians(180.9))), OMNI) == "fail"
    assert verdict(rover.move("wheel0", rpy=(0, 0, radians(1.1))), OMNI) == "pass"


@pytest.mark.parametrize(
    ("name", "task", "rule", "expected"),
    [
        ("differential", {"spin": ["left"]}, SPIN, "pass"),
        ("ackermann", {"spin": ["left"]}, SPIN, "fail"),
        ("ackermann", {"spin": []}, SPIN, "not_applicable"),
        ("mecanum", {"strafe": {"left": 9}}, STRAFE, "pass"),
        ("differential", {"strafe": {"left": 0.1}}, STRAFE, "fail"),
        ("differential", {"advance": 1}, STRAFE, "not_applicable"),
        ("quadruped", {"strafe": {"left": 0.15}}, STRAFE, "pass"),
        ("quadruped", {"strafe": {"right": 0.151}}, STRAFE, "fail"),
        ("quadruped", {"advance": 0.4, "back_up": 0.25, "navigate": True}, WALK, "pass"),
        ("quadruped", {"advance": 0.41}, WALK, "fail"),
        ("quadruped", {"back_up": 0.26}, WALK, "fail"),
        ("quadruped", {"navigate": False}, WALK, "not_applicable"),
        ("differential", {"advance": 1}, WALK, "not_applicable"),
    ],
)
def test_the_task_is_supported(name, task, rule, expected):
    rover = example(name)
    rover["build"]["task"] = task
    assert verdict(rover, rule) == expected


@pytest.mark.parametrize(
    ("lacking", "failing"),
    [("turn_left", [SPIN, WALK]), ("turn_right", [SPIN, WALK]), ("left", [STRAFE]), ("backward", [WALK])],
)
def test_a_gait_cannot_do_what_it_leaves_out(lacking, failing):
    dog = example("quadruped")
    del dog.chassis["gait"][lacking]
    assert [rule for rule in (SPIN, STRAFE, WALK) if verdict(dog, rule) == "fail"] == failing


def test_a_gait_needs_an_even_number_of_feet_and_at_least_four():
    dog = example("quadruped")
    feet = dog.chassis["feet"]
    for chosen, expected in ((feet, None), (feet[:2], 2), (feet[:3], 3)):
        dog.chassis["feet"] = chosen
        assert only(dog, GAIT).evidence["feet"] == expected if expected else verdict(dog, GAIT) == "pass"
    dog.add("tail", parent="base_link", joint="revolute").add("tip", parent="tail", joint="revolute")
    dog.chassis["feet"] = [*feet, "tip"]
    assert only(dog, GAIT).evidence["feet"] == 5
    del dog.chassis["gait"]
    assert verdict(dog, GAIT) == "not_applicable"


def test_a_foot_needs_two_servos_of_its_own():
    dog = example("quadruped")
    dog.joint("front_left_hip")["type"] = "fixed"
    assert verdict(dog, GAIT) == "pass"
    dog.joint("rear_left_shin")["parent"] = "rear_right_thigh"  # two feet now share the hip and the thigh
    assert set(names(only(dog, GAIT))) == {"rear_left_foot", "rear_right_foot"}


@pytest.mark.parametrize(("travel", "expected"), [(1e-3, "pass"), (0, "fail"), (-0.2, "fail"), (None, "unknown")])
def test_tracks_state_their_travel(travel, expected):
    tank = example("tracked")
    tank.parts["left_track"]["travel_per_turn"] = travel
    assert (verdict(tank, TRAVEL), verdict(cart(), TRAVEL)) == (expected, "not_applicable")


def test_a_walker_without_a_gait_is_told_why():
    walker = example("quadruped")
    gait = walker.chassis.pop("gait")
    walker["build"]["task"] = {"advance": 0.1}
    assert "has no `gait`" in only(walker, WALK).message
    walker.chassis["connectors"]["hip"] = {}
    walker.chassis["walkers"] = {"dog": {"legs": {"hip": "L2"}, "gait": gait}}
    assert "match none of the `walkers`" in only(walker, WALK).message
