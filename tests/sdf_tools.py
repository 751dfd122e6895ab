"""Compares what kinelint reads from an SDFormat file with what libsdformat reads."""

import importlib.util

import numpy as np
import pytest
from format_tools import link_frames
from inputs import ROOT

_SPEC = importlib.util.spec_from_file_location("consumers", ROOT / "scripts" / "consumers.py")
consumers = importlib.util.module_from_spec(_SPEC)
_SPEC.loader.exec_module(consumers)


def libsdformat(*files):
    try:
        return consumers.load_in("sdf", files, str(ROOT / "scripts" / "libsdformat.py"), consumers.python_for("gazebo"))
    except ModuleNotFoundError:
        pytest.skip("needs `scripts/dev.py peers`")


def deviations(model, theirs):
    """Yields what was compared, and by how much it differs."""
    held = {joint["child"] for joint in model["joints"].values()}
    (root,) = (link for key, link in model["links"].items() if key not in held)
    frames = {key: np.array(root["pose"]["matrix"]) @ frame for key, frame in link_frames(model, {}).items()}
    for name, expected in theirs["links"].items():
        link, frame = model["links"][name], frames[name]
        yield f"pose of {name}", np.abs(frame - expected["pose"]).max()
        if inertial := link.get("inertial"):
            xx, xy, xz, yy, yz, zz = inertial["inertia"]
            at = frame @ inertial["pose"]["matrix"]
            tensor = at[:3, :3] @ [[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]] @ at[:3, :3].T
            yield f"mass of {name}", abs(inertial["mass"] - expected["mass"])
            yield f"centre of {name}", np.abs(at[:3, 3] - expected["centre"]).max()
            yield f"tensor of {name}", np.abs(tensor - expected["tensor"]).max()
        for key, shape in link["collision"].items():
            if shape["geometry"]["type"] != "plane" and key in expected["collisions"]:
                yield f"shape {key}", np.abs(frame @ shape["pose"]["matrix"] - expected["collisions"][key]).max()
    for name, expected in theirs["joints"].items():
        if "axis" in (joint := model["joints"].get(name, {})):
            frame = frames[joint["child"]]
            axis = frame[:3, :3] @ joint["axis"] / np.linalg.norm(joint["axis"])
            yield f"axis of {name}", np.abs(axis - expected["axis"]).max()
            yield f"anchor of {name}", np.abs((frame @ [*joint.get("anchor", (0, 0, 0)), 1])[:3] - expected["at"]).max()
