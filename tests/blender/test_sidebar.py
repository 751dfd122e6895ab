"""The list, the panels and what the overlay is told to draw. scripts/screenshots.py drives a real window."""

import numpy as np
import pytest
from blender_tools import Lazy, bpy, found, open_example, open_file, report, save, select, session, snapshot, state
from inputs import corpus, shared
from sidebar_tools import rows, sidebar

import kinelint
from kinelint.geometry import marks

overlay = Lazy("kinelint.addon.overlay")
navigate = Lazy("kinelint.operators.navigate")
handlers = Lazy("kinelint.addon.handlers")
figures = Lazy("kinelint.scene.figures")
by_uid = Lazy("kinelint.scene.session")


def tinted():
    objects = by_uid.objects_by_uid()
    return {objects[key].name: level for key, level in overlay.highlights(state(), objects).tints.items()}


@pytest.fixture
def faulty():
    objects = open_example("faulty_arm")
    report()
    return objects


@pytest.fixture
def preferences():
    entry = bpy.context.preferences.addons.new()
    entry.module = "kinelint"
    yield entry.preferences
    bpy.context.preferences.addons.remove(entry)


def test_the_faulty_arm_has_its_seven_faults(faulty):
    assert {(item.finding.rule, item.case.places[0].name) for item in session.items if item.level != "undecided"} == {
        ("inertia.physical", "forearm"),
        ("inertia.centre_of_mass", "hand"),
        ("joint.axis", "waist"),
        ("joint.limits", "waist"),
        ("joint.holds_gravity", "shoulder"),
        ("geometry.joint_sweep", "elbow"),
        ("geometry.has_collision", "left_finger"),
        ("symmetry.shapes", "left_finger"),  # the same fault, seen against the right finger
    }
    # By the cosine rule: the drums of wrist and shoulder, 0.26 and 0.3 m from the elbow, touch when 0.08 m apart.
    touching = np.arcsin((0.26**2 + 0.3**2 - 0.08**2) / (2 * 0.26 * 0.3))
    assert found("geometry.joint_sweep")[0].case.evidence["position"] == pytest.approx(touching, abs=0.005)
    assert "faulty_arm: 7 links, 5 DoF, 9 kg" in sidebar().texts


def test_a_negative_mass_is_named_selected_and_highlighted():
    open_file(shared("phobos/simple_walker_finished.blend"))
    weight = bpy.data.objects["inertial_visual_leg0_0_link"]
    weight["mass"] = -2.0
    before = snapshot()
    assert "Not validated yet" in sidebar().texts
    report()
    state().index = 0
    assert weight.name in sidebar().texts
    assert bpy.context.view_layer.objects.active in (weight, weight.parent)
    (name,) = tinted()
    assert (bpy.data.objects[name].parent, tinted()[name]) == (weight.parent, "error")
    assert not session.stale
    bpy.ops.kinelint.clear()
    assert (rows(), tinted(), snapshot()) == ([], {}, before)


def test_every_card_draws_and_wraps(faulty):
    for item in session.items:
        bpy.ops.kinelint.show(key=item.key)
        texts = [text for text in sidebar().texts if text not in rows()]
        assert item.case.message.replace("`", "") in " ".join(texts).replace("- ", "-")
        assert max(len(text) for text in texts if "=" not in text) <= 42


def test_filter_search_and_group(faulty):
    state().grouping = "NONE"
    state().show_warning = state().show_undecided = False
    assert rows() == ["forearm"]
    assert set(tinted().values()) == {"error"}
    state().show_warning, state().search = True, "WAIST degrees"
    assert [session.items[row.item].finding.rule for row in state().rows] == ["joint.limits"]
    state().search, state().grouping = "waist", "LINK"
    assert rows() == ["turret", "waist", "waist"]
    state().index = 0  # a heading folds
    assert rows() == ["turret"]
    state().grouping = "RULE"
    assert rows() == ["Joint axis is not normalised", "Joint limits look like degrees"]


def test_next_and_previous_go_round_and_pass_over_headings(faulty):
    state().grouping, state().show_note, seen = "RULE", True, []
    for _ in range(len(session.items) + 1):
        bpy.ops.kinelint.step(by=1)
        seen.append(session.current)
    assert (set(seen), seen[-1]) == (set(session.items), seen[0])
    bpy.ops.kinelint.step(by=-1)
    assert session.current is seen[-2]


def test_the_active_objects_findings(faulty):
    select("turret_visual")
    shown = [session.find(button.key).subject for name, button in sidebar().buttons if name == "kinelint.show"]
    assert shown == ["waist"] * 3


def test_results_go_stale_and_survive_renames_deletions_undo_and_loading(faulty):
    bpy.ops.ed.undo_push()
    select("base")
    assert not session.stale
    faulty["forearm_inertial"].name = "renamed"
    bpy.data.objects.remove(faulty["hand_inertial"])
    bpy.context.view_layer.update()
    assert any("Out of date" in text for text in sidebar().texts)
    bpy.ops.kinelint.show(rule="inertia.physical")
    assert bpy.context.object.name == "renamed"
    bpy.ops.kinelint.show(rule="inertia.centre_of_mass")
    assert "hand_inertial (deleted)" in sidebar().texts
    bpy.ops.ed.undo_push()
    bpy.ops.ed.undo()
    bpy.ops.kinelint.show(rule="inertia.centre_of_mass")
    assert bpy.context.view_layer.objects.active.name == "hand_inertial"
    open_example("arm")
    assert (session.results, rows()) == ([], [])


def live_run():
    bpy.context.view_layer.update()
    assert bpy.app.timers.is_registered(handlers.live_step)
    while handlers.live_step() is not None:  # Blender runs no timers in the background
        pass
    assert not session.stale
    return session.results[0].report.to_json()


EDITS = {
    "move a shape": lambda objects: setattr(objects["hand_collision"], "location", (-0.26, 0, -0.2)),
    "move a link": lambda objects: setattr(objects["forearm"], "location", (-0.1, 0, 0.05)),
    "scale a link": lambda objects: setattr(objects["forearm"], "scale", (2, 2, 2)),
    "edit a mesh": lambda objects: setattr(objects["hand_visual"].data.vertices[0], "co", (1, 1, 1)),
    "edit a hidden mesh": lambda objects: setattr(objects["hand_collision"].data.vertices[0], "co", (1, 1, 1)),
    "delete": lambda objects: bpy.data.objects.remove(objects["hand_collision"]),
    "rename": lambda objects: setattr(objects["hand"], "name", "my hand"),
    "unparent": lambda objects: setattr(objects["hand_visual"], "parent", None),
    "pose": lambda objects: setattr(objects["hand"], "kinelint_angle", 0.5),
    "mass": lambda objects: (select("hand"), bpy.ops.kinelint.set_mass(mass=500)),
    "joint": lambda objects: (select("forearm"), bpy.ops.kinelint.set_joint(axis="Y", lower=-3, upper=3)),
}


@pytest.mark.parametrize("edit", EDITS)
def test_live_validation_says_what_a_full_run_says(preferences, edit):
    objects = open_example("arm")
    preferences.live = True
    before = report().to_json()
    EDITS[edit](objects)
    live = live_run()
    session.reset()
    assert live == report().to_json() != before


@pytest.mark.parametrize("name", ["panda_description/urdf/panda.urdf", "solo_description/robots/solo12.urdf"])
def test_a_long_series_of_live_runs_remembers_nothing_wrongly(preferences, name):
    bpy.ops.kinelint.import_robot(filepath=str(corpus(name)))
    preferences.live, random, seen = True, np.random.default_rng(7), set()
    for _ in range(20):
        obj = bpy.data.objects[int(random.integers(len(bpy.data.objects)))]
        obj.location, obj.rotation_euler.x = (
            obj.location + type(obj.location)(random.normal(0, 0.05, 3)),
            random.random(),
        )
        if obj.get("mass") and random.random() < 0.5:
            obj["mass"] = "heavy"
        live = live_run()
        (afresh,) = by_uid.Session().validate()
        assert live == afresh.report.to_json()
        seen.add(str(live))
    assert len(seen) > 10


def test_validate_on_save(preferences, tmp_path):
    open_example("faulty_arm")
    save(tmp_path / "a.blend")
    assert not session.results
    preferences.on_save = True
    save(tmp_path / "a.blend")
    assert session.results[0].report.errors


def test_a_long_run_reports_progress_and_can_be_dropped(faulty):
    before, running = session.results, session.run()
    assert 0 < next(running) < next(running) < 1
    running.close()
    assert session.results is before


def test_the_profile_and_constraints_are_saved_and_count_headless(tmp_path):
    open_example("arm")
    (tmp_path / "house.yaml").write_text("ModelConstraints:\n  owner: {required: true}\n")
    path = save(tmp_path / "arm.blend")
    bpy.context.scene.kinelint_constraints, bpy.context.scene.kinelint_profile = "//house.yaml", "mujoco"
    save(path)
    assert "owner" in report().errors[0].message
    assert any(rule.startswith("target.") for rule in report().rules)
    assert kinelint.validate(kinelint.load(path)[0]).to_json() == report().to_json()
    (tmp_path / "house.yaml").unlink()
    with pytest.raises(RuntimeError, match=r"house\.yaml"):
        bpy.ops.kinelint.validate()


def test_evidence_follows_the_robot_in_the_world():
    objects = open_example("faulty_arm")
    objects["base"].location, objects["base"].rotation_euler = (1, 2, 3), (0.4, 0, 1)
    (item,) = found("inertia.centre_of_mass")
    matrix, drawn = navigate.evidence_of(item, by_uid.objects_by_uid())
    (centre,) = (figure.anchor for mark, figure in drawn if mark["label"] == "centre of mass")
    assert (matrix @ [*centre, 1])[:3] == pytest.approx(objects["hand_inertial"].matrix_world.translation, abs=1e-5)


def test_each_kind_of_mark_becomes_its_figure(faulty):
    def points(mark):
        figure = figures.figure_of(mark, session.results[0].model)
        return np.concatenate([figure.lines, figure.triangles])

    def bounds(mark):
        return pytest.approx([*points(mark).min(axis=0), *points(mark).max(axis=0)], abs=1e-6)

    half = np.sqrt(0.5)
    assert bounds(marks.box(np.eye(4), (2, 4, 6))) == [-1, -2, -3, 1, 2, 3]
    assert bounds(marks.arc((0, 0, 1), (0, 0, 1), (2, 0, 0), (0, np.pi / 2))) == [0, 0, 1, 2, 2, 1]
    assert bounds(marks.cone((0, 0, 0), (1, 0, 0), np.pi / 2)) == [0, -half, -half, half, half, half]
    assert bounds(marks.polygon([(0, 0, 0), (1, 0, 0), (0, 2, 0)])) == [0, 0, 0, 1, 2, 0]
    assert bounds(marks.segments([[(0, 0, 0), (1, 2, 3)]])) == [0, 0, 0, 1, 2, 3]
    assert bounds(marks.ghost({"base": np.eye(4)})) == [-0.09, -0.09, 0, 0.09, 0.09, 0.06]
    assert points(marks.arrow((0, 0, 0), (0, 0, 2)))[:, 2].max() == 2
    assert figures.figure_of(marks.point((np.nan, 0, 0)), session.results[0].model) is None


def test_a_hebi_config_is_checked_from_the_sidebar(tmp_path):
    config = tmp_path / "arm.cfg.yaml"
    config.write_text("version: 1.0\nfamilies: [Arm]\nnames: [J1, J2]\nhrdf: gone.hrdf\n")
    bpy.ops.kinelint.check_file(filepath=str(config))
    state().index = 0
    assert session.current.finding.rule.startswith("hebi.")
    assert "arm.cfg.yaml, line 4" in sidebar().texts


def test_a_hebi_config_named_in_the_sidebar_is_compared_with_the_joints(tmp_path):
    (tmp_path / "two.cfg.yaml").write_text("version: 1.0\nfamilies: [Arm]\nnames: [J1, J2]\nhrdf: arm.hrdf\n")
    open_example("arm")
    save(tmp_path / "arm.blend")
    bpy.data.objects["base"].kinelint_hebi = "//two.cfg.yaml"
    assert "2" in found("hebi.model_joints")[0].case.message
    bpy.data.objects["base"].kinelint_hebi = ""
    assert report().findings == []
