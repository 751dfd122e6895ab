"""Waivers travel with an export and an import, and an import adds no warnings."""

import pytest
from blender_tools import bpy, open_example, report

import kinelint
from kinelint.validation.waivers import Waivers

REASON = 'A "spring" <carries> it & more'
INERTIAL = '<inertial><mass value="1"/><inertia ixx=".1" iyy=".1" izz=".1" ixy="0" ixz="0" iyz="0"/></inertial>'


def robot(limits='lower="1" upper="-1"', extra=""):
    return f"""<robot name="r"><link name="base"/><link name="arm">{INERTIAL}</link>
    <joint name="elbow" type="revolute"><parent link="base"/><child link="arm"/><axis xyz="0 0 1"/>
    <limit effort="1" velocity="1" {limits}/></joint>
    {extra}</robot>"""


def waived(checked):
    return {(each.rule, each.evidence["waiver"]) for each in checked.findings if each.waived}


def check(path):
    return kinelint.validate(kinelint.load(path)[0])


@pytest.mark.parametrize("suffix", ["urdf", "smurf"])
def test_from_a_scene_to_a_file_and_back(tmp_path, suffix):
    open_example("faulty_arm")
    bpy.ops.kinelint.waive(rule="inertia.physical", place="forearm", reason=REASON)
    getattr(bpy.ops.kinelint, f"export_{suffix}")(filepath=str(path := tmp_path / f"arm.{suffix}"))
    assert (check(path).ok, waived(check(path))) == (True, {("inertia.physical", REASON)})
    kinelint.export(kinelint.load(path)[0], again := tmp_path / "again/arm.urdf")
    assert again.read_text().count("<waiver ") == 1
    bpy.ops.wm.read_homefile(use_empty=True)
    bpy.ops.kinelint.import_robot(filepath=str(path))
    assert (report().ok, waived(report())) == (True, {("inertia.physical", REASON)})


def test_only_the_used_waivers_of_the_settings_travel(tmp_path):
    (tmp_path / "a").mkdir()
    (source := tmp_path / "a/r.urdf").write_text(robot())
    waivers = "[{rule: 'joint.l*', place: 'el*', reason: Known}, {rule: mesh.solid, place: other, reason: Elsewhere}]"
    (tmp_path / "a/kinelint.yaml").write_text(f"version: 1\nwaivers: {waivers}\n")
    kinelint.export(kinelint.load(source)[0], path := tmp_path / "b/r.urdf")
    assert kinelint.load(path)[0].waivers == [{"rule": "joint.limits", "place": "elbow", "reason": "Known"}]
    bpy.ops.kinelint.import_robot(filepath=str(source))
    assert waived(report()) == {("joint.limits", "Known")}


@pytest.mark.parametrize(
    ("waiver", "rule"),
    [
        ('rule="joint.limits" place="elbow"', "input.unknown_element"),
        ('rule="joint.axis" place="elbow" reason="x"', "waiver.unused"),
    ],
)
def test_an_incomplete_or_unused_waiver_is_reported_at_its_line(tmp_path, waiver, rule):
    (path := tmp_path / "r.urdf").write_text(robot(extra=f"<kinelint><waiver {waiver}/></kinelint>"))
    assert [(each.rule, each.places[0].line) for each in check(path).findings if each.verdict == "fail"] == [
        ("joint.limits", 3),
        (rule, 4),
    ]


def test_the_order_of_a_pair_does_not_matter():
    from kinelint.core.cases import Place, fail

    model = kinelint.Model()
    model.waivers = [{"rule": "geometry", "place": "hand + torso", "reason": "Known"}]
    waivers = Waivers(model, kinelint.Settings())
    assert waivers.fitting("geometry.self_collision", fail([Place("link", "torso"), Place("link", "hand")], ""))
    assert not waivers.fitting("geometry.self_collision", fail([Place("link", "torso"), Place("link", "foot")], ""))


def test_a_mirrored_mesh_and_limits_without_a_range_are_no_worse_after_an_import(tmp_path):
    (tmp_path / "t.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n")
    visual = '<visual><geometry><mesh filename="t.obj" scale="1 -1 1"/></geometry></visual>'
    (path := tmp_path / "r.urdf").write_text(robot(limits="").replace("<inertial>", visual + "<inertial>"))
    bpy.ops.kinelint.import_robot(filepath=str(path))
    before, after = ({(each.rule, each.severity) for each in checked.findings} for checked in (check(path), report()))
    assert after == before
    assert "scene.scale" in [note.rule for note in report().notes]
