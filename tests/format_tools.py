"""What the tests of readers, writers and fixes share."""

import codecs
import re

import numpy as np
import pytest

from kinelint.core.settings import Settings
from kinelint.formats.readers import read_documents
from kinelint.validation.engine import run_rules

INERTIAL = (
    '<inertial><mass value="1"/><inertia ixx="0.0017" ixy="0" ixz="0" iyy="0.0017" iyz="0" izz="0.0017"/></inertial>'
)
ARM = f"""<?xml version="1.0" encoding="utf-8"?>
<!-- Un bras à deux pièces -->
<robot name="arm">
  <material name="grün"><color rgba="0 1 0 1"/></material>
  <link name="base">
    {INERTIAL}
    <visual><geometry><box size="0.1 0.1 0.1"/></geometry><material name="grün"/></visual>
    <collision><geometry><box size="0.1 0.1 0.1"/></geometry></collision>
  </link>
  <link name="upper">
    {INERTIAL}
    <visual><geometry><sphere radius="0.06"/></geometry></visual>
    <collision><geometry><sphere radius="0.06"/></geometry></collision>
  </link>
  <joint name="shoulder" type="revolute">
    <origin xyz="0 0 0.11" rpy="0.1 0.2 0.3"/>
    <parent link="base"/>
    <child link="upper"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1" upper="2" effort="10" velocity="3"/>
  </joint>
</robot>
"""

SAVED_AS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "cp1252": lambda text: text.encode("cp1252"),
    "trailing-spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(path, **settings):
    (document,) = read_documents(path, Settings(**settings))
    return document


def check(path, **settings):
    return run_rules(read(path, **settings), Settings(**settings))


def findings(report, rule):
    return [finding for finding in report.findings if finding.rule == rule]


def refusal(document):
    """The message and the line with which a reader gave up."""
    (case,) = document.noted[document.stopped_by]
    return case.message, case.places[0].line


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def with_mesh(filename, scale="1 1 1"):
    return ARM.replace('<sphere radius="0.06"/>', f'<mesh filename="{filename}" scale="{scale}"/>')


def assert_same(first, second, tolerance=1e-9, path=()):
    if isinstance(first, dict):
        assert set(first) == set(second), path
        for key in first:
            assert_same(first[key], second[key], tolerance, (*path, key))
    elif isinstance(first, list):
        assert len(first) == len(second), path
        for index, (one, other) in enumerate(zip(first, second, strict=True)):
            assert_same(one, other, tolerance, (*path, index))
    else:
        assert first == (pytest.approx(second, abs=tolerance) if isinstance(first, float) else second), path


def link_frames(model, positions):
    """Forward kinematics, written out here so that it rests on nothing but the dictionary."""
    from scipy.spatial.transform import Rotation

    joints = {joint["child"]: joint for joint in model["joints"].values()}
    frames = {}

    def frame(name):
        if name not in frames:
            frames[name] = np.eye(4)
            if joint := joints.get(name):
                motion, amount = np.eye(4), positions.get(joint["name"], 0.0)
                axis = np.array(joint.get("axis", [1.0, 0, 0]))
                if amount and joint["type"] == "prismatic":
                    motion[:3, 3] = amount * axis / np.linalg.norm(axis)
                elif amount:
                    motion[:3, :3] = Rotation.from_rotvec(amount * axis / np.linalg.norm(axis)).as_matrix()
                anchor = np.array(joint.get("anchor", [0.0, 0, 0]))
                motion[:3, 3] += anchor - motion[:3, :3] @ anchor
                frames[name] = frame(joint["parent"]) @ np.array(model["links"][name]["pose"]["matrix"]) @ motion
        return frames[name]

    return {name: frame(name) for name in model["links"]}


def damaged(data, random):
    """The bytes with one to three slips: a cut, a lost, doubled or swapped piece, or a strange word."""
    words = [
        b"",
        b"nan",
        b"-1",
        b"0",
        b"1e308",
        b"[",
        b"{}",
        b"[]",
        b"null",
        b'"',
        b"<",
        b"&",
        b"\xff",
        b"\0",
        b"x",
        b"true",
    ]
    for _ in range(random.randint(1, 3)):
        lines = data.split(b"\n")
        at, other, kind = random.randrange(len(lines)), random.randrange(len(lines)), random.randrange(8)
        if kind == 0:
            data = data[: random.randrange(len(data) + 1)]
            continue
        if kind == 1:
            del lines[at]
        elif kind == 2:
            lines.insert(at, lines[other])
        elif kind == 3:
            lines[at], lines[other] = lines[other], lines[at]
        else:
            if found := list(re.finditer(rb'"[^"]*"(?!:)' if kind == 4 else rb"[\w.-]+", lines[at])):
                start, end = random.choice(found).span()
                lines[at] = lines[at][:start] + random.choice(words) + lines[at][end:]
        data = b"\n".join(lines)
    return data
