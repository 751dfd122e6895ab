"""Reading, fixing and writing SDFormat."""

import random
from math import pi

import numpy as np
import pytest
import trimesh
from format_tools import ARM, SAVED_AS, changed, check, damaged, findings, read, refusal, write
from inputs import corpus
from sdf_tools import deviations, libsdformat

import kinelint
from kinelint.cli.main import main
from kinelint.core.xml_file import read_xml
from kinelint.formats.discovery import discover
from kinelint.formats.meshes.primitives import surface_points

INERTIAL = "<inertial><mass>1</mass><inertia><ixx>0.0017</ixx><iyy>0.0017</iyy><izz>0.0017</izz></inertia></inertial>"
BOX = "<geometry><box><size>0.1 0.1 0.1</size></box></geometry>"
BODY = f'{INERTIAL}<collision name="c">{BOX}</collision><visual name="v">{BOX}</visual>'
LAMP = f"""<?xml version="1.0"?>
<!-- Une lampe à une articulation -->
<sdf version="1.9">
  <model name="lamp">
    <link name="base">{BODY}</link>
    <link name="head">
      <pose relative_to="base" degrees="true">0 0 0.11 0 0 90</pose>
      {BODY}
    </link>
    <joint name="neck" type="revolute">
      <parent>base</parent>
      <child>head</child>
      <pose>0 0 -0.05 0 0 0</pose>
      <axis>
        <xyz expressed_in="__model__">1 0 0</xyz>
        <limit><lower>-1</lower><upper>2</upper></limit>
      </axis>
    </joint>
  </model>
</sdf>
"""


def sdf(inside, version="1.9", name="m"):
    return f'<sdf version="{version}"><model name="{name}">{inside}</model></sdf>'


def link(name, pose="0 0 0 0 0 0", more=""):
    return f'<link name="{name}"><pose>{pose}</pose>{BODY}{more}</link>'


def joint(name, parent, child, more="", kind="revolute"):
    return f'<joint name="{name}" type="{kind}"><parent>{parent}</parent><child>{child}</child>{more}</joint>'


def folder_model(folder, text):
    write(folder / "model.config", '<model><sdf version="1.9">model.sdf</sdf></model>')
    return write(folder / "model.sdf", text)


def agrees_with_libsdformat(path):
    (theirs,) = libsdformat(path)
    assert not theirs["refused"]
    found = [each for model in kinelint.load(path) for each in deviations(model, theirs["models"][model["name"]])]
    assert found and [each for each in found if not each[1] < 1e-6] == []


AXIS = "<axis><xyz>0 1 0</xyz></axis>"
FOUR_BAR = sdf(
    "".join(
        link(name, at + " 0 0 0") for name, at in zip("abcd", ("0 0 0", "0 0 .2", ".2 0 .2", ".2 0 0"), strict=True)
    )
    + "".join(joint(a + b, a, b, AXIS) for a, b in ("ab", "bc", "ad"))
    + joint("pin", "d", "c", "<pose>0 0 -0.1 0 0 0</pose>" + AXIS)
)
NESTED = sdf(
    """<pose>1 2 3 0.1 0 0</pose><frame name="top" attached_to="base"><pose>0 0 0.5 0 0.3 0</pose></frame>
    <include><uri>model://lamp</uri><name>left</name><pose relative_to="top">0 1 0 0 0 1</pose>
      <placement_frame>head</placement_frame></include>
    <include merge="true"><uri>model://tool</uri><pose rotation_format="quat_xyzw">0 -1 0 0 0.6 0 0.8</pose></include>
    <model name="inner"><pose relative_to="left::neck">0 0 1 1 0 0</pose>"""
    + link("tip", "0.1 0 0 0 0 0")
    + "</model>"
    + link("base")
    + joint("mount", "top", "left", kind="fixed")
    + joint("grip", "base", "tool", AXIS)
    + joint("last", "left::head", "inner::tip", '<axis><xyz expressed_in="top">0 0 1</xyz></axis>')
)


@pytest.fixture
def nested(tmp_path):
    folder_model(tmp_path / "lamp", LAMP)
    plugin = '<plugin name="p" filename="f"><link_name>tool</link_name></plugin>'
    folder_model(tmp_path / "tool", sdf(link("tool", "0 0 0.2 0.5 0 0") + plugin, name="t"))
    return folder_model(tmp_path / "robot", NESTED)


def test_poses_axes_and_anchors_are_given_in_the_child_link(tmp_path):
    model = read(path := write(tmp_path / "lamp.sdf", LAMP))
    neck = model["joints"]["neck"]
    assert model["links"]["head"]["pose"]["rotation_euler"] == pytest.approx([0, 0, pi / 2])
    assert (neck["axis"], neck["anchor"]) == (pytest.approx([0, -1, 0]), pytest.approx([0, 0, -0.05]))
    assert model.place("joints", "neck", "limits").line == 16
    assert not check(path).findings


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_file_as_people_save_it(tmp_path, how):
    assert read(write(tmp_path / "a b.sdf", SAVED_AS[how](LAMP))) == read(write(tmp_path / "lamp.sdf", LAMP))


@pytest.mark.parametrize(
    ("version", "flag", "axis"),
    [
        ("1.4", "", [0, -1, 0]),
        ("1.5", "", [1, 0, 0]),
        ("1.6", "<use_parent_model_frame>1</use_parent_model_frame>", [0, -1, 0]),
    ],
)
def test_the_frame_of_an_axis_depends_on_the_version(tmp_path, version, flag, axis):
    inside = link("a") + link("b", f"0 0 1 0 0 {pi / 2}") + joint("j", "a", "b", f"<axis><xyz>1 0 0</xyz>{flag}</axis>")
    found = read(write(tmp_path / "m.sdf", sdf(inside, version)))["joints"]["j"]
    assert (found["axis"], found["type"]) == (pytest.approx(axis), "continuous")


@pytest.mark.parametrize(
    ("version", "kind", "meant"),
    [("1.5", "revolute", "fixed"), ("1.6", "revolute", "revolute"), ("1.5", "revolute2", "universal")],
)
def test_old_versions_fix_a_joint_by_its_limits(tmp_path, version, kind, meant):
    locked = joint("j", "a", "b", "<axis><limit><lower>0</lower><upper>0</upper></limit></axis>", kind)
    assert read(write(tmp_path / "m.sdf", sdf(link("a") + link("b") + locked, version)))["joints"]["j"]["type"] == meant


def test_nested_and_included_models_agree_with_libsdformat(nested):
    assert set(read(nested)["links"]) == {"base", "top", "left::base", "left::head", "tool", "inner::tip"}
    assert not check(nested).errors and not findings(check(nested), "structure.names")
    agrees_with_libsdformat(nested)


@pytest.mark.parametrize("mass", ["", "<mass>3</mass>"])
def test_automatic_inertia_agrees_with_libsdformat(tmp_path, mass):
    forms = (
        "<box><size>.1 .2 .3</size></box>",
        "<sphere><radius>.1</radius></sphere>",
        "<cylinder><radius>.1</radius><length>.3</length></cylinder>",
        "<capsule><radius>.05</radius><length>.3</length></capsule>",
        "<ellipsoid><radii>.1 .2 .05</radii></ellipsoid>",
    )
    shapes = "".join(
        f'<collision name="c{i}"><pose>{i / 9} 0 .1 {i} .2 0</pose>{"<density>500</density>" * (i % 2)}'
        f"<geometry>{form}</geometry></collision>"
        for i, form in enumerate(forms)
    )
    inside = f'<link name="a"><inertial auto="true">{mass}<density>2000</density></inertial>{shapes}</link>'
    agrees_with_libsdformat(write(tmp_path / "m" / "m.sdf", sdf(inside, "1.12")))


def test_automatic_inertia_of_a_mesh_and_of_a_missing_one(tmp_path):
    shape = '<collision name="c"><geometry><mesh><uri>box.stl</uri></mesh></geometry></collision>'
    path = write(tmp_path / "m.sdf", sdf(f'<link name="a"><inertial auto="true"/>{shape}</link>', "1.11"))
    assert [each.verdict for each in findings(check(path), "input.readable")] == ["unknown"]
    trimesh.creation.box([0.5, 0.5, 0.5]).export(tmp_path / "box.stl")
    inertial = read(path)["links"]["a"]["inertial"]
    assert (inertial["mass"], inertial["inertia"][0]) == pytest.approx((125, 125 * 0.5**2 / 6))


def test_an_extra_joint_closes_a_loop(tmp_path):
    model = read(path := write(tmp_path / "m.sdf", FOUR_BAR))
    pin = model["closures"]["pin"]
    assert list(model["joints"]) == ["ab", "ad", "bc"] and not check(path).errors
    assert (pin["parent_pose"]["translation"], pin["child_pose"]["translation"]) == ([0, 0, 0.1], [0, 0, -0.1])


def test_a_link_with_two_parents_and_no_loop_reverses_a_joint(tmp_path):
    inside = link("a") + link("b") + link("c") + link("free") + joint("j", "a", "c", AXIS) + joint("k", "b", "c", AXIS)
    joints = read(write(tmp_path / "m.sdf", sdf(inside)))["joints"]
    assert (joints["k"]["parent"], joints["k"]["child"], joints["k"]["axis"]) == ("c", "b", [0, -1, 0])
    assert joints["free_floating"]["type"] == "floating"


def test_each_model_of_a_world_is_checked_and_nothing_is_fetched(tmp_path):
    folder_model(tmp_path / "models" / "lamp", LAMP)
    world = f"""<sdf version="1.9"><world name="w"><gravity>0 0 -1.6</gravity>
      <include><uri>https://fuel.invalid/models/tree</uri></include>
      <include><uri>model://lamp</uri><pose>5 0 0 0 0 0</pose></include>
      <model name="broken"><link name="a"><pose relative_to="nowhere"/></link></model>
      <model name="table"><static>true</static>{link("top")}</model></world></sdf>"""
    lamp, broken, table = kinelint.load(write(tmp_path / "worlds" / "moon.world", world))
    assert (lamp["links"]["base"]["pose"]["translation"], lamp["gravity"]) == ([5, 0, 0], [0, 0, -1.6])
    assert "does not download" in lamp.noted["input.readable"][0].message
    assert (refusal(broken)[1], lamp["base"], table["base"]) == (4, "free", "fixed")


def test_static_scenery_may_be_large(tmp_path):
    hall = link("hall").replace("0.1 0.1 0.1", "80 40 10")
    assert findings(check(write(tmp_path / "m.sdf", sdf(hall))), "geometry.overall_size")
    assert not findings(check(write(tmp_path / "m.sdf", sdf("<static>1</static>" + hall))), "geometry.overall_size")


@pytest.mark.parametrize(("static", "level"), [(0, "warning"), (1, "note")])
def test_the_mass_of_static_scenery_has_no_effect(tmp_path, static, level):
    shape = "<collision name='c'><geometry><box><size>0.1 0.1 0.1</size></box></geometry></collision>"
    shelf = f"<static>{static}</static><link name='a'><inertial><mass>120</mass></inertial>{shape}</link>"
    report = check(write(tmp_path / "m.sdf", sdf(shelf)))
    assert [each.severity for each in report.findings + report.notes if each.rule == "inertia.density"] == [level]


def test_a_missing_include_is_undecided_until_it_is_on_the_path(tmp_path, monkeypatch):
    path = write(
        tmp_path / "m.sdf",
        sdf(link("a") + "<include><uri>model://lamp</uri></include>" + joint("j", "a", "lamp::base")),
    )
    assert [each.verdict for each in findings(check(path), "input.readable")] == ["unknown"]
    folder_model(tmp_path / "far" / "away" / "lamp", LAMP)
    monkeypatch.setenv("GZ_SIM_RESOURCE_PATH", str(tmp_path / "far" / "away"))
    assert "lamp::head" in read(path)["links"]


@pytest.mark.parametrize(
    ("uri", "is_checked"),
    [("model://ground_plane", False), ("https://fuel.invalid/tree", False), ("model://bot", True)],
)
def test_a_folder_check_passes_over_a_world_without_models_of_its_own(tmp_path, uri, is_checked):
    includes = "".join(f"<include><uri>{each}</uri></include>" for each in ("model://sun", uri))
    world = write(tmp_path / "empty.world", f'<sdf version="1.6"><world name="w">{includes}</world></sdf>')
    assert discover(tmp_path) == [world] * is_checked


def test_a_folder_check_takes_the_newest_file_of_a_model_config(tmp_path):
    write(tmp_path / "model.config", '<model><sdf version="1.10">new.sdf</sdf><sdf version="1.9">old.sdf</sdf></model>')
    for name, text in (("new.sdf", LAMP), ("old.sdf", FOUR_BAR), ("benzene.sdf", "benzene\n  -OEChem-\n")):
        write(tmp_path / name, text)
    assert discover(tmp_path) == [tmp_path / "new.sdf"]
    assert read(tmp_path / "model.config")["name"] == "lamp"


@pytest.mark.parametrize(
    ("old", "new", "rule", "line"),
    [
        ("0 0 0.11 0", "0 0 0,11 0", "input.numbers", 7),
        ("<child>head", "<child>haed", "structure.tree", 12),
        ("<lower>-1", "<lower>3", "joint.limits", 16),
        ('relative_to="base"', 'relative_to="neck"', "input.readable", 13),
        ('expressed_in="__model__"', 'expressed_in="bsae"', "input.readable", 15),
    ],
)
def test_a_fault_is_one_error_at_its_line(tmp_path, old, new, rule, line):
    errors = check(write(tmp_path / "m.sdf", changed(LAMP, old, new))).errors
    assert [(each.rule, each.places[0].line) for each in errors] == [(rule, line)]


def test_limits_of_includes_and_nesting(tmp_path):
    include = "<include><uri>model://m{}</uri><name>{}</name></include>"
    assert "includes itself" in refusal(read(folder_model(tmp_path / "m0", sdf(include.format(0, "a")))))[0]
    for width, limit in ((1, "50 levels"), (9, "10,000 models")):
        for level in range(60 if width == 1 else 9):
            folder_model(tmp_path / f"m{level}", sdf("".join(include.format(level + 1, i) for i in range(width))))
        folder_model(tmp_path / f"m{level + 1}", LAMP)
        assert limit in refusal(read(tmp_path / "m0" / "model.sdf"))[0]


def test_a_long_chain_of_relative_poses(tmp_path):
    links = [f'<link name="l{i}"><pose relative_to="l{i + 1}">0 0 1 0 0 0</pose></link>' for i in range(1500)]
    model = read(write(tmp_path / "m.sdf", sdf("".join(links) + link("l1500"))))
    assert model["links"]["l0"]["pose"]["translation"] == [0, 0, 1500]


def test_damage_never_crashes(tmp_path, nested, monkeypatch):
    monkeypatch.setenv("KINELINT_DEBUG", "1")
    chance, verdicts = random.Random(1), set()
    for _ in range(150):
        write(nested, damaged(chance.choice([LAMP, NESTED, FOUR_BAR]).replace("><", ">\n<").encode(), chance))
        verdicts |= {kinelint.validate(model).ok for model in kinelint.load(nested)}
    assert verdicts == {True, False}


def test_a_gltf_mesh_lies_as_gazebo_shows_it(tmp_path):
    trimesh.creation.box([1, 2, 3]).export(tmp_path / "box.glb")
    path = write(
        tmp_path / "m.sdf",
        LAMP.replace(BOX, "<geometry><mesh><uri>box.glb</uri><scale>1 1 2</scale></mesh></geometry>"),
    )
    again = kinelint.export(read(path), tmp_path / "out" / "m.sdf", force=True).files[0]
    for model in (read(path), read(again)):
        shape = model["links"]["base"]["visual"]["v"]
        points = surface_points(shape["geometry"], model.assets) @ np.array(shape["pose"]["matrix"])[:3, :3].T
        assert np.ptp(points, axis=0) == pytest.approx([1, 2, 6])


def test_fix_changes_only_the_values(tmp_path):
    broken = changed(LAMP, "<lower>-1</lower><upper>2", "<lower>2</lower><upper>-1", ">1 0 0<", ">2 0 0<")
    path = write(tmp_path / "m.sdf", broken.replace("head", "the head"))
    assert main(["fix", str(path), "--unsafe"]) == 0
    assert path.read_text() == LAMP.replace("head", "the_head")


def test_fix_gives_a_link_its_inertia_and_leaves_an_included_file_alone(tmp_path, nested):
    broken = changed(LAMP, "<izz>0.0017", "<izz>0.1")
    folder_model(tmp_path / "lamp", broken)
    assert main(["fix", str(nested), "--unsafe"]) == 1
    assert (tmp_path / "lamp" / "model.sdf").read_text() == broken
    assert main(["fix", str(tmp_path / "lamp" / "model.sdf"), "--unsafe"]) == 0
    assert read(nested)["links"]["left::base"]["inertial"]["inertia"][5] == pytest.approx(0.1**2 / 6, rel=0.03)


RICH = changed(
    LAMP,
    '<link name="head">',
    """<link name="head"><gravity>false</gravity><visual name="cone"><geometry><cone/></geometry></visual>
    <sensor name="eye" type="camera"><pose>0.05 0 0 0 0 0</pose><topic>seen</topic>
      <camera><horizontal_fov>1</horizontal_fov><image><width>64</width><format>L8</format></image></camera></sensor>""",
    "</collision>",
    "<surface><friction><ode><mu>0.3</mu></ode></friction></surface></collision>",
    "</limit>",
    "<stiffness>5</stiffness></limit>",
    "</model>",
    '<plugin name="p" filename="f"><joint_name>neck</joint_name></plugin><my:tag a="&lt;"/></model>',
)


def leaves(path):
    return {(node.tag, node.text) for node in read_xml(path).walk() if node.tag not in ("pose", "xyz")}


def test_unknown_elements_survive(tmp_path):
    model = read(path := write(tmp_path / "m.sdf", RICH))
    assert model["sensors"]["eye"]["opening_width"] == pytest.approx(180 / pi)
    files = kinelint.export(model, tmp_path / "out" / "model.sdf").files
    assert leaves(path) <= leaves(files[0]) and read(files[1]) == read(files[0])
    assert not kinelint.compare(model, read(files[0]))["differences"]
    agrees_with_libsdformat(files[0])


def test_loops_and_nested_models_are_exported(tmp_path, nested):
    for source in (nested, write(tmp_path / "m.sdf", FOUR_BAR)):
        exported = kinelint.export(read(source), tmp_path / "out" / source.stem / "model.sdf")
        assert not kinelint.compare(read(source), read(exported.files[0]))["differences"]
        agrees_with_libsdformat(exported.files[0])


def test_gazebo_elements_of_a_urdf_find_their_place(tmp_path):
    gazebo = (
        '<gazebo reference="upper"><mu1>0.2</mu1><material>Gazebo/Red</material><sensor name="s" type="imu"/></gazebo>'
    )
    source = write(tmp_path / "arm.urdf", changed(ARM, "</robot>", f'{gazebo}<transmission name="t"/></robot>'))
    exported = kinelint.export(read(source), tmp_path / "out" / "arm.sdf")
    assert ("mu", "0.2") in leaves(exported.files[0]) and read(exported.files[0])["sensors"]["s"]["link"] == "upper"
    assert "`material`" in str(exported.notes) and "`transmission`" in str(exported.notes)


def test_links_that_gazebo_would_refuse_are_mended(tmp_path):
    dummy = '<inertial><mass value="1e-6"/><inertia ixx="1e-9" ixy="1e-9" ixz="1e-9" iyy="1e-9" iyz="1e-9" izz="1e-9"/>'
    links = f'<link name="world"/><link name="foot"/><link name="tip"/><link name="dummy">{dummy}</inertial></link>'
    for parent, child in (("world", "foot"), ("foot", "base"), ("upper", "tip"), ("upper", "dummy")):
        links += f'<joint name="{child}" type="fixed"><parent link="{parent}"/><child link="{child}"/></joint>'
    robot = read(write(tmp_path / "arm.urdf", changed(ARM, "</robot>", links + "</robot>")))
    exported = kinelint.export(robot, tmp_path / "out" / "arm.sdf")
    assert all(said in str(exported.notes) for said in ("`foot` got 1e-06 kg", "`dummy` was raised", "tip → tip_joint"))
    assert not kinelint.compare(robot, read(exported.files[0]))["differences"]
    agrees_with_libsdformat(exported.files[0])


def test_someone_elses_model_config_is_left_alone(tmp_path):
    config = write(tmp_path / "out" / "model.config", "<model/>")
    exported = kinelint.export(read(write(tmp_path / "arm.urdf", ARM)), tmp_path / "out" / "arm.sdf")
    assert config.read_text() == "<model/>" and "left alone" in str(exported.notes)


@pytest.mark.parametrize("name", ["panda_description/urdf/panda.urdf", "ur_description/urdf/ur5_robot.urdf"])
def test_a_published_robot_comes_back_unchanged(tmp_path, name):
    robot = read(corpus(name))
    there = kinelint.export(robot, tmp_path / "sdf" / "model.sdf").files[0]
    back = kinelint.export(read(there), tmp_path / "urdf" / "robot.urdf").files[0]
    assert not kinelint.compare(robot, read(back))["differences"]
    agrees_with_libsdformat(there)


@pytest.mark.parametrize("name", ["lamp.sdf.xacro", "lamp.sdf"])
def test_a_file_with_xacro_is_expanded_first(tmp_path, name):
    with_macro = '<sdf xmlns:xacro="http://www.ros.org/wiki/xacro" '
    text = changed(LAMP, "<sdf ", with_macro, "<lower>-1</lower>", "<lower>${-$(arg reach)}</lower>")
    path = write(tmp_path / name, text.replace("<model ", '<xacro:arg name="reach" default="1"/><model ', 1))
    assert read(path)["joints"] == read(write(tmp_path / "plain" / "lamp.sdf", LAMP))["joints"]
    assert main(["check", str(tmp_path)]) == 0
    assert main(["check", str(path), "--xacro-arg", "reach=-3"]) == 1
    before = path.read_text()
    main(["fix", str(path), "--unsafe", "--xacro-arg", "reach=-3"])
    assert path.read_text() == before


def test_the_elements_of_each_model_in_a_world_are_checked(tmp_path):
    model = LAMP[LAMP.index("<model ") : LAMP.index("</sdf>")]
    other = changed(model, '<model name="', '<model name="other_', "<lower>-1</lower>", "<lowr>-1</lowr>")
    path = write(tmp_path / "room.sdf", f'<sdf version="1.9"><world name="room">{model}{other}</world></sdf>')
    verdicts = [kinelint.validate(each).rules["input.sdf_elements"] for each in kinelint.load(path)]
    assert verdicts == ["pass", "fail"]


def test_a_joint_is_placed_at_a_child_that_has_the_models_name_before_its_own(tmp_path):
    """The axis is in the child's frame, which is half a turn from the model's."""
    links = '<link name="a"/><link name="b"><pose>1 0 0 0 0 3.141592653589793</pose></link>'
    ends = "<parent>m::a</parent><child>m::b</child><axis><xyz>0 1 0</xyz></axis>"
    model = f'<model name="m">{links}<joint name="j" type="revolute">{ends}</joint></model>'
    (tmp_path / "m.sdf").write_text(f'<sdf version="1.6">{model}</sdf>')
    joint = kinelint.load(tmp_path / "m.sdf")[0]["joints"]["j"]
    assert joint["axis"] == pytest.approx([0, 1, 0]) and not any(joint.get("anchor", ()))


@pytest.mark.parametrize("part", ['<sensor name="s" type="imu">{}</sensor>', f'<visual name="w">{{}}{BOX}</visual>'])
def test_a_part_that_is_relative_to_an_unknown_frame_is_a_warning(tmp_path, part):
    path = write(tmp_path / "m.sdf", sdf(f"""<link name="a">{BODY}{part.format('<pose relative_to="b"/>')}</link>"""))
    assert [(each.rule, each.severity) for each in check(path).findings] == [("structure.references", "warning")]
    assert not libsdformat(path)[0]["refused"]


@pytest.mark.parametrize(("beside", "verdict"), [("model.sdf.jinja", "unknown"), ("README", "fail")])
def test_an_included_model_that_the_build_generates(tmp_path, beside, verdict):
    write(tmp_path / "lamp" / "model.config", '<model><sdf version="1.9">model.sdf</sdf></model>')
    write(tmp_path / "lamp" / beside, "")
    path = write(tmp_path / "m.sdf", sdf("<include><uri>model://lamp</uri></include>"))
    assert [each.verdict for each in findings(check(path), "input.readable")] == [verdict]


def test_a_git_lfs_pointer_is_named(tmp_path):
    write(tmp_path / "lamp.sdf", "version https://git-lfs.github.com/spec/v1\nsize 12\n")
    path = write(tmp_path / "m.sdf", sdf("<include><uri>lamp.sdf</uri></include>"))
    assert "git lfs pull" in refusal(read(path))[0]


@pytest.mark.parametrize(("uri", "missing"), [("file://props/cube.stl", 0), ("props/cube.stl", 1)])
def test_a_file_uri_may_start_on_the_resource_path(tmp_path, uri, missing):
    write(tmp_path / "props" / "cube.stl", trimesh.creation.box([0.1] * 3).export(file_type="stl_ascii"))
    body = BODY.replace(BOX, f"<geometry><mesh><uri>{uri}</uri></mesh></geometry>")
    path = write(tmp_path / "worlds" / "m.sdf", sdf(f'<link name="a">{body}</link>'))
    assert len(findings(check(path), "mesh.found")) == missing


@pytest.mark.parametrize(
    ("static", "collides", "level"),
    [(1, "", "note"), (1, "<geometry><plane/></geometry>", "note"), (1, BOX, "warning"), (0, "", "warning")],
)
def test_a_vast_mesh_may_be_scenery(tmp_path, static, collides, level):
    write(tmp_path / "field.stl", trimesh.creation.box([900, 900, 1]).export(file_type="stl_ascii"))
    field = '<visual name="v"><geometry><mesh><uri>field.stl</uri></mesh></geometry></visual>'
    field += f'<collision name="c">{collides}</collision>' * bool(collides)
    text = sdf(f'<static>{static}</static><link name="a">{INERTIAL}{field}</link>')
    report = check(write(tmp_path / "m.sdf", text))
    assert [each.severity for each in report.findings + report.notes if each.rule == "mesh.scale"] == [level]


@pytest.mark.parametrize(("static", "has_srdf"), [(0, True), (1, False)])
def test_scenery_has_no_srdf(tmp_path, static, has_srdf):
    write(tmp_path / "m.srdf", '<robot name="other"/>')
    assert (
        "srdf" in read(write(tmp_path / "m.sdf", sdf(f"<static>{static}</static>{link('a')}"))).observed
    ) == has_srdf
