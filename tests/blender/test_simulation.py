"""Test Drive in a scene."""

import subprocess

import numpy as np
import pytest
from blender_tools import Lazy, bpy, session
from inputs import ROOT
from sidebar_tools import sidebar

pytest.importorskip("mujoco")
playback = Lazy("kinelint.scene.playback")


def open_example(name):
    bpy.ops.wm.open_mainfile(filepath=str(ROOT / "examples" / name))


def simulated():
    return {rule: verdict for rule, verdict in session.results[0].report.rules.items() if rule.startswith("simulation")}


@pytest.mark.parametrize(("name", "trial"), [("arm.blend", "reaches"), ("rover.blend", "drives")])
def test_the_examples_pass(name, trial):
    open_example(name)
    assert bpy.ops.kinelint.simulate() == {"FINISHED"}
    assert set(simulated().values()) == {"pass", "not_applicable"}
    assert simulated()[f"simulation.{trial}"] == "pass"
    assert "Holds its home pose" in sidebar().texts
    bpy.ops.kinelint.validate()
    assert simulated() == {}


def test_a_finding_plays_its_motion_and_changes_nothing():
    open_example("arm.blend")
    for obj in (obj for obj in bpy.data.objects if obj.get("joint/type") == "revolute"):
        obj["joint/limits/effort"] = 1e-3
    before = {obj.name: (obj.matrix_world.copy(), obj.animation_data) for obj in bpy.data.objects}
    bpy.ops.kinelint.simulate()
    item = next(item for item in session.items if "motion" in item.case.evidence)
    bpy.ops.kinelint.show(key=item.key)
    assert playback.playing_item() is item
    assert any(text.endswith(" s") for text in sidebar().texts)
    motion = item.case.evidence["motion"]
    for key, matrix in playback.frame_at(motion, 0.0)[0].items():
        obj = bpy.data.objects[item.result.model.locate(("links", key)).object]
        assert np.allclose(matrix, obj.matrix_world, atol=1e-3)
    assert {obj.name: (obj.matrix_world.copy(), obj.animation_data) for obj in bpy.data.objects} == before


def test_stopping_ends_the_child_process_and_keeps_the_old_results(monkeypatch):
    children, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: children.append(start(*a, **k)) or children[-1])
    open_example("rover.blend")
    results = session.validate()
    running = session.run(simulate=True)
    next(running)
    assert children[-1].poll() is None
    running.close()
    assert children[-1].poll() is not None
    assert session.results is results
