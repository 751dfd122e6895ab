"""Runs Gazebo's server itself. These tests are optional: `python3 scripts/dev.py gazebo` installs it."""

from concurrent.futures import ThreadPoolExecutor

import gazebo_run
import pytest
from consumers import load_in
from inputs import ROOT
from robots import check
from scenarios import write_scenarios

import kinelint


def in_gazebo(files):
    try:
        return load_in("gz-sim", files, gazebo_run.__file__)
    except ModuleNotFoundError:
        pytest.skip("optional; `python3 scripts/dev.py gazebo` installs the simulator")


def test_the_exported_rover_drives_at_the_speed_of_its_wheels(tmp_path):
    in_gazebo([])
    (rover,) = kinelint.load(ROOT / "examples" / "rover.blend")
    files = [kinelint.export(rover, tmp_path / name).files[0] for name in ("sdf/model.sdf", "urdf/rover.urdf")]
    for loaded in in_gazebo(files):
        assert loaded["velocity"] == pytest.approx([gazebo_run.WHEEL_RATE * 0.05, 0, 0], abs=0.002)


def test_the_profile_says_refuses_exactly_when_the_server_spawns_no_robot(tmp_path):
    in_gazebo([])
    files = write_scenarios(tmp_path)
    del files["package"]  # it depends on Gazebo's resource path
    del files["cut_mesh"]  # `mesh.readable` reports this one
    with ThreadPoolExecutor(6) as pool:  # a server spends most of its start waiting
        results = list(pool.map(lambda file: in_gazebo([file])[0], files.values()))
    reports = {
        name: check(kinelint.load(file)[0], profile="gazebo", select="target.refuses") for name, file in files.items()
    }
    refused = {name for name, loaded in zip(files, results, strict=True) if loaded["refused"]}
    assert {name for name, report in reports.items() if report.rules["target.refuses"] == "fail"} == refused
