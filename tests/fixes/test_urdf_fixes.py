from argparse import Namespace
from collections import Counter

import pytest
import trimesh
from format_tools import ARM, INERTIAL, SAVED_AS, assert_same, changed, check, read, with_mesh, write
from inputs import corpus

import kinelint
from kinelint.cli.fix import fix
from kinelint.core.cases import set_value
from kinelint.core.errors import KinelintError, UnfitEdit
from kinelint.core.settings import Settings
from kinelint.core.xml_file import parse_xml
from kinelint.fixes.dictionary import apply_edits
from kinelint.fixes.file_repair import repair_file
from kinelint.formats.urdf.editor import UrdfEditor
from kinelint.formats.urdf.reader import UrdfReader
from kinelint.model.document import Model
from kinelint.model.pose import pose_from_xyz_rpy
from kinelint.validation.engine import run_rules

BOX = trimesh.creation.box([0.1, 0.1, 0.1])
LONG_AXIS = changed(ARM, '"0 0 1"', '"0 0 2"')
COLLISION = '<collision><geometry><sphere radius="0.06"/></geometry></collision>'
FAULTS = {
    "long axis": ("joint.axis", LONG_AXIS),
    "swapped limits": ("joint.limits", changed(ARM, 'lower="-1" upper="2"', 'lower="2" upper="-1"')),
    "limits in degrees": ("joint.limits", changed(ARM, 'lower="-1" upper="2"', 'lower="-90" upper="90"')),
    "negative effort": ("joint.actuation", changed(ARM, '"10"', '"-10"')),
    "angles in degrees": ("pose.plausible", changed(ARM, "0.1 0.2 0.3", "0 0 90")),
    "negative mass": ("inertia.mass", changed(ARM, 'value="1"', 'value="-1"')),
    "no tensor": ("inertia.mass", changed(ARM, INERTIAL, '<inertial><mass value="1"/></inertial>')),
    "impossible tensor": ("inertia.physical", changed(ARM, 'izz="0.0017"', 'izz="0.01"')),
    "huge tensor": ("inertia.matches_geometry", changed(ARM, INERTIAL, INERTIAL.replace("0.0017", "1.7"))),
    "colour in bytes": ("material.valid", changed(ARM, "0 1 0 1", "0 255 0 1")),
    "name": ("structure.names", ARM.replace('"upper"', '"upper arm"')),
    "backslash": ("mesh.portable", with_mesh("meshes\\box.stl")),
    "millimetres": ("mesh.scale", with_mesh("meshes/mm.stl")),
    "no collision": ("geometry.has_collision", changed(ARM, COLLISION, "")),
}


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "meshes/box.stl", BOX.export(file_type="stl"))
    write(tmp_path / "meshes/mm.stl", BOX.copy().apply_scale(1000).export(file_type="stl"))
    write(tmp_path / "meshes/inverted.stl", trimesh.Trimesh(BOX.vertices, BOX.faces[:, ::-1]).export(file_type="stl"))
    return tmp_path


def run(path, diff=False, unsafe=False):
    return fix(Namespace(input=str(path), diff=diff, unsafe=unsafe), Settings())


def edited(text, *edits):
    reader = UrdfReader(Model())
    editor = UrdfEditor(text, reader.read(parse_xml(text, "a.urdf")), reader.nodes)
    editor.apply(edits)
    return editor.result()


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fix_removes_its_finding_adds_no_error_and_settles(folder, fault):
    rule, text = FAULTS[fault]
    path = write(folder / "arm.urdf", text)
    model, before = read(path), check(path)
    assert before.rules[rule] == "fail"
    apply_edits(model, next(finding for finding in before.findings if finding.rule == rule).fix.edits)
    assert run(path, unsafe=True) == 0
    for report in (check(path), run_rules(model, Settings())):
        assert (report.rules[rule], report.errors) == ("pass", [])
    once = path.read_bytes()
    run(path, unsafe=True)
    assert path.read_bytes() == once


@pytest.mark.parametrize("saved", SAVED_AS)
def test_only_the_value_changes(tmp_path, saved):
    path = write(tmp_path / "a.urdf", SAVED_AS[saved](LONG_AXIS))
    run(path)
    assert path.read_bytes() == SAVED_AS[saved](ARM)


def test_diff_writes_nothing_and_unsafe_is_asked_for(tmp_path, capsys):
    text = changed(LONG_AXIS, '"10"', '"-10"')
    path = write(tmp_path / "a.urdf", text)
    assert run(path, diff=True) == 1
    out, err = capsys.readouterr()
    assert [line for line in out.splitlines()[2:] if line[0] in "+-"] == [
        '-    <axis xyz="0 0 2"/>',
        '+    <axis xyz="0 0 1"/>',
    ]
    assert "needs --unsafe joint.actuation" in err
    assert path.read_text("utf-8") == text


def test_what_the_text_cannot_take_is_reported(folder, capsys):
    path = write(folder / "a.urdf", with_mesh("meshes/inverted.stl"))
    run(path, unsafe=True)
    assert "not fixed mesh.solid" in capsys.readouterr().out
    assert kinelint.validate(read(path)).fixable == 0
    model = read(path)
    apply_edits(model, next(finding for finding in check(path).findings if finding.rule == "mesh.solid").fix.edits)
    assert run_rules(model, Settings()).rules["mesh.solid"] == "pass"


def test_wrong_inputs(tmp_path):
    assert run(write(tmp_path / "a.urdf", "<robot")) == 1
    for path in (tmp_path / "gone.urdf", write(tmp_path / "a.xacro", ARM)):
        with pytest.raises(KinelintError):
            run(path)


def test_new_elements_follow_the_layout():
    text = "<robot name='r'>\r\n\t<link name='a' />\r\n\t<link name='b'>\r\n\t\t<!-- hi -->\r\n\t</link>\r\n</robot>"
    result = edited(text, *(set_value(("links", name, "inertial", "mass"), 2.0) for name in "ab"))
    inertial = (
        '\r\n\t\t<inertial>\r\n\t\t\t<origin xyz="0 0 0" rpy="0 0 0"/>\r\n\t\t\t<mass value="2"/>\r\n\t\t</inertial>'
    )
    assert result == changed(text, " />", f">{inertial}\r\n\t</link>", "-->", f"-->{inertial}")


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("links", "base", "visual", "base_visual", "geometry"), {"type": "cylinder", "radius": 1.0, "length": 2.0}),
        (("links", "base", "collision", "base_collision", "pose"), pose_from_xyz_rpy([1.0, 2.0, 3.0], [0.0, 0.0, 1.0])),
        (("links", "upper", "pose"), pose_from_xyz_rpy([1.0, 2.0, 3.0])),
        (("joints", "shoulder", "limits"), {"effort": 1.0, "velocity": 2.0}),
        (("joints", "shoulder", "dynamics", "damping"), 0.5),
        (("joints", "shoulder", "type"), "continuous"),
        (("name",), 'a "<b>" & c'),
    ],
)
def test_text_and_dictionary_agree(tmp_path, path, value):
    model = read(write(tmp_path / "a.urdf", ARM))
    apply_edits(model, [set_value(path, value)])
    assert_same(dict(model), dict(read(write(tmp_path / "b.urdf", edited(ARM, set_value(path, value))))))


@pytest.mark.parametrize("path", [("links", "base", "colour"), ("sensors", "eye", "type"), ("build", "version")])
def test_a_value_that_urdf_has_no_place_for(path):
    with pytest.raises(UnfitEdit):
        edited(ARM, set_value(path, 1))


@pytest.mark.parametrize(("collection", "old"), [("links", "upper"), ("joints", "shoulder"), ("materials", "grün")])
def test_renames_take_their_references_along(tmp_path, collection, old):
    extensions = """<gazebo reference="upper"><plugin><bodyName> upper </bodyName>
  <joint>shoulder</joint></plugin></gazebo>
    <transmission name="t"><joint name="shoulder"/></transmission><!-- the upper shoulder -->
    <link name="twin"/><joint name="follow" type="continuous"><parent link="upper"/><child link="twin"/>
    <mimic joint="shoulder"/></joint></robot>"""
    text, edit = changed(ARM, "</robot>", extensions), {"op": "rename", "path": [collection, old], "value": "new"}
    expected = text
    for form in ('"{}"', ">{}<", "> {} <"):
        expected = expected.replace(form.format(old), form.format("new"))
    assert edited(text, edit) == expected
    model, wanted = read(write(tmp_path / "a.urdf", text)), read(write(tmp_path / "b.urdf", expected))
    apply_edits(model, [edit])
    assert all(model[key] == wanted[key] for key in ("joints", "materials", "extensions"))
    assert list(model["links"]) == list(wanted["links"])


def test_a_name_that_the_srdf_uses_is_not_changed(tmp_path):
    write(tmp_path / "a.srdf", '<robot name="arm"><disable_collisions link1="base" link2="upper arm"/></robot>')
    repair = repair_file(write(tmp_path / "a.urdf", FAULTS["name"][1]), Settings(), unsafe=True)
    assert repair.after == repair.before
    assert "SRDF" in repair.unfit[0][2]


def test_a_hull_in_the_dictionary(tmp_path):
    model = read(write(tmp_path / "a.urdf", ARM))
    apply_edits(model, [{"op": "add_hull", "path": ["links", "base", "collision", "hull"], "value": ["base_visual"]}])
    hull = model.assets.mesh(model["links"]["base"]["collision"]["hull"]["geometry"]["filename"])
    assert trimesh.Trimesh(hull.vertices, hull.faces).volume == pytest.approx(0.001)


def test_a_published_robot_loses_errors_and_keeps_its_comments():
    path = corpus("anymal_c_simple_description/urdf/anymal.urdf")
    settings = Settings(select=("input", "inertia", "joint.axis", "joint.limits"))
    repair = repair_file(path, settings, unsafe=True)
    before, after = (
        Counter(error.rule for error in report.errors)
        for report in (check(path, select=settings.select), repair.report)
    )
    assert repair.applied
    assert not after - before
    assert repair.after.count("<!--") == repair.before.count("<!--")
