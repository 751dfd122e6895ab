import math
import subprocess
import sys

import pytest
from format_tools import ARM, SAVED_AS, changed, check, findings, read, refusal, write

from kinelint.formats.discovery import discover


@pytest.fixture
def urdf(tmp_path):
    return lambda *pairs: write(tmp_path / "arm.urdf", changed(ARM, *pairs))


def test_values_and_lines(urdf):
    model = read(urdf())
    assert model["joints"]["shoulder"]["limits"] == {"lower": -1, "upper": 2, "effort": 10, "velocity": 3}
    assert model["links"]["upper"]["pose"]["translation"] == [0, 0, 0.11]
    assert model["links"]["base"]["visual"]["base_visual"]["material"] == "grün"
    assert model.place("joints", "shoulder", "limits", "lower").line == 20
    assert model.place("links", "upper", "pose").line == 16
    assert not model.noted


@pytest.mark.parametrize("saved", SAVED_AS)
def test_saved_another_way(urdf, tmp_path, saved):
    other = read(write(tmp_path / "mon bras é.urdf", SAVED_AS[saved](ARM)))
    assert other == read(urdf())
    assert other.place("joints", "shoulder", "axis").line == 19


def test_takes_what_ros_takes(urdf):
    assert read(urdf("<?xml", "\n\n<?xml", "deux pièces", "--- deux ---")) == read(urdf())


def test_every_fault_in_one_run(urdf):
    report = check(
        urdf('"0 0 0.11"', '"0 0 0,11"', 'radius="0.06"', 'radius="${r}"', '"0 0 1"', '"0 1"', '"10"', '"inf"')
    )
    assert [(f.places[0].name, f.places[0].line) for f in report.errors] == [
        ("upper", 12),
        ("shoulder", 16),
        ("shoulder", 19),
        ("shoulder", 20),
    ]
    assert {finding.rule for finding in report.errors} == {"input.numbers"}


@pytest.mark.parametrize("text", ["1_0", "１", "1kg", "", "nan", "1 2", "1e999", "−1"])
def test_not_a_number(urdf, text):
    model = read(urdf('value="1"', f'value="{text}"'))
    assert math.isnan(model["links"]["base"]["inertial"]["mass"])
    assert len(model.noted["input.numbers"]) == 1


def test_incomplete_tensor(urdf):
    (finding,) = findings(check(urdf(' ixy="0"', "")), "inertia.mass")
    assert "`ixy`" in finding.message


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("<origin", "<orgin", "`<origin>`"),
        ("<limit", "<limits", "`<limit>`"),
        ("<axis", "<Axis", "`<axis>`"),
        ("rpy=", "ryp=", "`rpy`"),
        ("lower=", "min=", "`lower`"),
        ("<axis", '<axis xyz="1 0 0"/><axis', "second"),
        ("</link>", '<mass value="1"/></link>', "`<inertial>`"),
        ("</robot>", "<gazeb/></robot>", "`<gazebo>`"),
        ("</robot>", "<xacro:arg/><xacro:wheel/></robot>", "unexpanded"),
    ],
)
def test_near_misses(urdf, old, new, advice):
    (finding,) = findings(check(urdf(old, new)), "input.unknown_element")
    assert advice in finding.message


def test_extensions_are_silent(urdf):
    path = urdf("</robot>", "<gazebo><orgin/></gazebo><drake:joint/><mine/></robot>", "<limit", '<limit current="3"')
    assert check(path).rules["input.unknown_element"] == "pass"


@pytest.mark.parametrize(("tag", "extra"), [("<inertia", "iyx"), ("<limit", "k_velocity")])
def test_a_known_extra_attribute_is_no_misspelling(urdf, tag, extra):
    report = check(urdf(f"{tag} ", f'{tag} {extra}="0" '))
    assert (report.findings, [note.cases[0].cause for note in report.notes]) == ([], ["redundant"])


def test_repeated_names_are_both_kept(urdf):
    model = read(urdf('<link name="upper"', '<link name="base"'))
    assert [link["name"] for link in model["links"].values()] == ["base", "base"]
    assert model["joints"]["shoulder"]["origin"]["translation"] == [0, 0, 0.11]


def test_materials_defined_in_place(urdf):
    model = read(urdf('<material name="grün"/>', '<material name="grün"><color rgba="1 0 0 1"/></material>'))
    used = model["links"]["base"]["visual"]["base_visual"]["material"]
    assert model["materials"][used]["diffuseColor"] == [1, 0, 0, 1]
    assert model["materials"]["grün"]["diffuseColor"] == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("", "empty", 1),
        (ARM[: ARM.index("<child")], "`<joint>` from line 15 is never closed", 18),
        (changed(ARM, "</link>", ""), "does not match `<link>` from line 5", 22),
        ("<robot/>", "no `<link>`", 1),
        ("<sdf/>", "SDFormat", 1),
        ("<robot>" + "<a>" * 200, "limit of 100 levels", 1),
        ('<!DOCTYPE r [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><robot>&b;</robot>', "contains other entities", 1),
        ('<!DOCTYPE r [<!ENTITY a SYSTEM "other.txt">]><robot>&a;</robot>', "another file", 1),
        (f'<!DOCTYPE r [<!ENTITY a "{"x" * 10000}">]><robot>{"&a;" * 10000}</robot>', "16 MiB", 1),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(tmp_path, text, cause, line):
    message, found = refusal(read(write(tmp_path / "a.urdf", text)))
    assert cause in message
    assert found == line


def test_a_plain_entity_is_expanded(urdf):
    model = read(urdf("<robot", '<!DOCTYPE robot [<!ENTITY top "2">]><robot', 'upper="2"', 'upper="&top;"'))
    assert model["joints"]["shoulder"]["limits"]["upper"] == 2


def test_a_chain_of_ten_thousand_links(tmp_path):
    joint = '<link name="l{1}"/><joint name="j{1}" type="fixed"><parent link="l{0}"/><child link="l{1}"/></joint>'
    chain = "".join(joint.format(i, i + 1) for i in range(9999))
    report = check(write(tmp_path / "a.urdf", f'<robot name="chain"><link name="l0"/>{chain}</robot>'))
    assert report.counts["links"] == 10_000
    assert report.ok


def test_primitives_need_no_heavy_import(urdf):
    code = "import sys; from kinelint.formats.readers import *; from kinelint.core.settings import Settings\n"
    code += "assert read_documents(sys.argv[1], Settings())[0]['links']\n"
    code += "print({'trimesh', 'collada', 'xacro', 'mujoco', 'bpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code, urdf()], text=True).strip() == "set()"


def test_srdf_by_file_name_then_by_robot_name(tmp_path):
    path = write(tmp_path / "urdf/a.urdf", ARM)
    pairs = '<disable_collisions link1="upper" link2="base"/><disable_collisions link1="upper" link2="gone"/>'
    write(tmp_path / "srdf/other.srdf", f'<robot name="other">{pairs}</robot>')
    assert "disabled_collisions" not in read(path)
    write(tmp_path / "srdf/planning.srdf", f'<robot name="arm">{pairs}</robot>')
    assert read(path)["disabled_collisions"] == [["base", "upper"]]
    write(tmp_path / "srdf/a.srdf", "<robot")
    report = check(path)
    assert report.ok
    assert findings(report, "input.readable")[0].places[0].name == "a.srdf"


def test_discovery(tmp_path):
    xacro = '<robot {} xmlns:xacro="http://ros.org/wiki/xacro">{}</robot>'
    wanted = {
        "a.urdf": ARM,
        "broken.urdf": "<robot",
        "broken.xacro": "<robot",
        "m.xml": "<mujoco><worldbody><body/></worldbody></mujoco>",
        "smurf/b.smurf": "files: [../urdf/b.urdf]",
        "top.xacro": xacro.format('name="t"', '<xacro:include filename="part.xacro"/><xacro:wheel/>'),
        "u.xml": ARM,
    }
    passed_over = {
        ".git/a.urdf": ARM,
        "urdf/b.urdf": ARM,
        "macros.xacro": xacro.format('name="m"', '<xacro:macro name="wheel"><link name="w"/></xacro:macro>'),
        "part.xacro": xacro.format('name="p"', '<link name="${prefix}"/>'),
        "package.xml": "<package><name>p</name></package>",
        "semantic.xml": '<robot name="arm"><group name="g"/></robot>',
        "notes.txt": "",
    }
    for name, text in (wanted | passed_over).items():
        write(tmp_path / name, text)
    assert discover(tmp_path) == [tmp_path / name for name in wanted]
