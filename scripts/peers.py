"""Runs another validator on URDFs, and prints its complaints as JSON: `peers.py NAME FILE…`. See consumers.py."""

import json
import logging
import re
import sys
import tempfile
from contextlib import redirect_stdout, suppress
from importlib import import_module
from io import StringIO

from consumers import Loaded, main


def yourdfpy(file: str) -> Loaded:
    logging.basicConfig(level=logging.WARNING)
    robot = import_module("yourdfpy").URDF.load(file, load_meshes=False)
    robot.validate()
    return {"complaints": [str(error) for error in robot.errors]}


def linkforge(file: str) -> Loaded:
    logging.basicConfig(level=logging.WARNING)
    core = import_module("linkforge.core")
    result = core.validate_robot(core.read_urdf(file))
    return {"complaints": [issue.message for issue in (*result.errors, *result.warnings)]}


def urdf_validator(file: str) -> Loaded:
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(StringIO()) as printed, suppress(SystemExit):
        sys.argv = ["urdf_validate", file, "--output-dir", folder]
        import_module("urdf_validator_main.cli").main()
    lines = printed.getvalue().splitlines()
    return {"complaints": [line for line in lines if re.search(r"WARN|FAIL|ERROR|CRITICAL|UNSTABLE|✗|⚠", line)]}


def simcheck(file: str) -> Loaded:
    with redirect_stdout(StringIO()) as printed, suppress(SystemExit):
        import_module("simcheck.cli").main(["check", file, "--no-config", "--json", "-"])
    findings = [finding for result in json.loads(printed.getvalue())["results"] for finding in result["findings"]]
    return {"complaints": [each["message"] for each in findings if each["severity"] in ("error", "warning")]}


def mjcf_doctor(file: str) -> Loaded:
    report = import_module("mjcf_doctor").diagnose(import_module("mujoco").MjModel.from_xml_path(file))
    return {"complaints": [f"{each.code} {each.subject}" for each in report.findings if each.level.name != "INFO"]}


def isaaclab_robot_doctor(file: str) -> Loaded:
    checks = import_module("isaaclab_robot_doctor.checks")
    findings = checks.run_checks(import_module("isaaclab_robot_doctor.loader").load_robot(file))
    return {"complaints": [each.message for each in findings if each.severity != checks.INFO]}


if __name__ == "__main__":
    main(
        {
            "yourdfpy": (yourdfpy, "yourdfpy"),
            "linkforge": (linkforge, "linkforge.core"),
            "urdf-validator": (urdf_validator, "urdf_validator_main.cli"),
            "simcheck": (simcheck, "simcheck.cli"),
            "mjcf-doctor": (mjcf_doctor, "mjcf_doctor"),
            "isaaclab-robot-doctor": (isaaclab_robot_doctor, "isaaclab_robot_doctor.loader"),
        }
    )
