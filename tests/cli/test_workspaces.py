"""ROS workspaces: installed layouts, missing arguments and packages, variants, and old xacro."""

import json

import pytest
from format_tools import ARM, changed, check, findings, read, refusal, write

import kinelint
from kinelint.cli.main import main
from kinelint.model.assets import AssetError
from kinelint.validation.settings_file import settings_for

XMLNS = 'xmlns:xacro="http://www.ros.org/wiki/xacro"'
BODY = ARM[ARM.index("  <material") : ARM.index("</robot>")]
SIZED = BODY.replace('"10"', """"${xacro.load_yaml('$(find arms)/config/$(arg size)/limits.yaml').effort}\"""")


def xacro(text, name='name="arm"'):
    return f"<robot {name} {XMLNS}>\n{text}</robot>"


@pytest.fixture
def package(tmp_path):
    write(tmp_path / "arms/package.xml", "<package><name>arms</name></package>")
    for size, effort in (("small", 10), ("large", 20)):
        write(tmp_path / f"arms/config/{size}/limits.yaml", f"effort: {effort}")
    return tmp_path / "arms"


@pytest.fixture
def run(capsys):
    def checked(*arguments):
        capsys.readouterr()
        status = main(["check", *map(str, arguments), "--format", "json", "--no-cache", "--jobs", "1"])
        return status, json.loads(capsys.readouterr().out)["models"]

    return checked


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("CMakeLists.txt", "install(DIRECTORY source/parts source/urdf\n  DESTINATION share/${PROJECT_NAME})"),
        ("CMakeLists.txt", "set(TO share/arms) # where\ninstall(DIRECTORY source/ DESTINATION ${TO}/)"),
        ("CMakeLists.txt", "file(GLOB ALL source/parts/*)\ninstall(FILES ${ALL} DESTINATION share/arms/parts)"),
        ("CMakeLists.txt", "ament_auto_package(INSTALL_TO_SHARE source/parts source/urdf)"),
        ("setup.py", "n = 'arms'\nsetup(data_files=[(os.path.join('share', n, 'parts'), glob('source/parts/*'))])"),
        ("setup.py", "f.append(('share/' + n + '/parts', ['source/parts/a.xacro', 'source/parts/a.stl']))\nexit(1)"),
    ],
)
def test_installed_layout(package, file, text):
    write(package / "source/parts/a.xacro", xacro(BODY, ""))
    mesh = write(package / "source/parts/a.stl", "")
    top = write(package / "source/urdf/a.xacro", xacro('<xacro:include filename="$(find arms)/parts/a.xacro"/>'))
    assert "does not exist" in refusal(read(top))[0]
    write(package / file, text)
    model = read(top)
    assert list(model["links"]) == ["base", "upper"]
    assert model.assets.locate("package://arms/parts/a.stl") == mesh


def test_xacro_in_a_urdf_and_files_that_are_no_robots(package, run):
    write(package / "colours.urdf", '<robot name="c"><material name="red"/></robot>')
    write(package / "empty.urdf", "<robot/>")
    devices = write(package / "devices.urdf", '<robot name="d"><webots><device reference="gps"/></webots></robot>')
    write(package / "macros.xacro", xacro('<xacro:include filename="colours.urdf"/><xacro:macro name="m"/>'))
    write(package / "a.urdf", xacro('<xacro:property name="e" value="10"/>' + BODY.replace('"10"', '"${e}"')))
    status, (report,) = run(package)
    assert (status, report["counts"]["links"]) == (0, 2)
    assert run(devices)[0] == 0
    with pytest.raises(kinelint.KinelintError, match="no robot"):
        kinelint.export(read(devices), package / "out.urdf")


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        (SIZED, "--xacro-arg size=VALUE"),
        ('<xacro:arg name="size" default="choose"/>' + SIZED, "--xacro-arg size=VALUE"),
        ('<xacro:arg name="size" default=""/>' + SIZED, "--xacro-arg size=VALUE"),
        ('<xacro:include filename="$(find far)/a.xacro"/><xacro:scanner/>' + BODY, "--package far=DIR"),
        ('<xacro:include filename="$(find far)/a.xacro"/>' + changed(BODY, 'name="base"', 'name="b"'), "--package far"),
    ],
)
def test_a_missing_input_is_undecided_and_fails_only_where_it_must(package, run, text, needs):
    path = write(package / "urdf/a.xacro", xacro(text))
    assert run(package)[0] == 1  # nothing at all could be checked
    write(package / "urdf/b.urdf", ARM)
    status, (report, _) = run(package)
    assert (status, report["summary"]["errors"], report["summary"]["undecided"]) == (0, 0, 1)
    assert needs in report["findings"][0]["message"]
    assert run(package, path)[0] == run(package, "--strict")[0] == 1
    assert main(["export", str(path), str(package / "out.urdf"), "--force"]) == 1
    with pytest.raises(kinelint.InvalidModelError):
        kinelint.export(read(path), package / "out.urdf", force=True)


def test_a_wrong_argument_or_a_missing_file_is_an_error(package, run):
    write(package / "b.urdf", ARM)
    write(package / "a.xacro", xacro(SIZED))
    assert run(package, "--xacro-arg", "size=tiny")[0] == 1
    write(package / "a.xacro", xacro('<xacro:arg name="p" default=""/><a>$(arg p)</a><xacro:include filename="gone"/>'))
    assert run(package)[0] == 1


def test_an_unused_package_is_a_note(package):
    model = read(write(package / "a.xacro", xacro('<xacro:include filename="$(find far)/a.xacro"/>' + BODY)))
    report = kinelint.validate(model)
    assert not findings(report, "input.readable")
    assert "skipped_include" in [each.cases[0].cause for each in report.notes]
    assert any("`far`" in note for note in kinelint.export(model, package / "out/a.urdf").notes)


def test_a_fragment_is_undecided_but_a_robot_without_its_base_fails(package, run):
    write(package / "b.urdf", ARM)
    hanging = '<link name="tip"/><joint name="j" type="fixed"><parent link="{}"/><child link="tip"/></joint>'
    assert run(write(package / "a.xacro", xacro(hanging.format("wrist"))))[0] == 1
    assert run(package)[0] == 0
    write(package / "a.xacro", xacro(hanging.format("base_link")))
    assert run(package)[0] == 1


def test_a_named_file_of_macros_is_no_broken_robot(package, run):
    write(package / "b.urdf", ARM)
    write(package / "wheel.xacro", xacro('<xacro:macro name="wheel"><link name="wheel"/></xacro:macro>'))
    chassis = '<xacro:include filename="wheel.xacro"/><xacro:macro name="chassis"><xacro:wheel/></xacro:macro>'
    assert run(write(package / "a.xacro", xacro(chassis)))[0] != 0
    assert run(package)[0] == 0


def test_broken_xml_without_links_is_another_programs_file(package, run):
    write(package / "b.urdf", ARM)
    write(package / "server.xml", '<robot name="server" build=0><device type="server"/></robot>')
    assert run(package)[0] == 0
    write(package / "server.xml", '<robot name="server" build=0><link name="a"/></robot>')
    assert run(package)[0] == 1


LAUNCH_FILES = {
    "a.launch": """<launch><arg name="e" default="7"/>
        <param name="d" command="$(find xacro)/xacro --inorder '$(find arms)/urdf/a.xacro' e:=$(arg e)"/></launch>""",
    "a.launch.xml": """<launch><arg name="e" default="7"/>
        <param name="d" value="$(command 'xacro $(find-pkg-share arms)/urdf/a.xacro e:=$(var e)')"/></launch>""",
    "a.launch.yaml": """launch:\n- arg: {name: e, default: "7"}
- node: {param: [{name: d, value: "$(command 'xacro $(find-pkg-share arms)/urdf/a.xacro e:=$(var e)')"}]}""",
    "a.launch.py": """raise SystemExit
e = LaunchConfiguration("effort")
DeclareLaunchArgument("effort", default_value="7")
Command([FindExecutable(name="xacro"), " ", PathJoinSubstitution([FindPackageShare("arms"), "a.xacro"]), " e:=", e])""",
    "b.launch.py": 'xacro.process_file(os.path.join(share, "urdf", "a.xacro"), mappings={"e": "7", "unused": "1"})',
}


@pytest.mark.parametrize("name", LAUNCH_FILES)
def test_init_reads_launch_files(package, name):
    path = write(package / "urdf/a.xacro", xacro('<xacro:arg name="e" default="1"/>' + BODY.replace("10", "$(arg e)")))
    write(package / "launch" / name, LAUNCH_FILES[name])
    assert main(["init", str(package)]) == 0
    assert settings_for(path).variants_of(path) == ({}, {"e": "7"})


def test_init_finds_folders_and_variants_share_their_findings(package, run, capsys):
    path = write(package / "urdf/a.xacro", xacro(changed(SIZED, 'xyz="0 0 1"', 'xyz="0 0 0"')))
    write(package / "config/odd/limits.yaml", "effort: -5")
    assert main(["init", str(package)]) == 0
    status, reports = run(package, "--select", "joint.axis,joint.actuation")
    assert [report["variant"]["size"] for report in reports] == ["large", "odd", "small"]
    assert [[each["rule"] for each in one["findings"]] for one in reports] == [["joint.axis"], ["joint.actuation"], []]
    assert (status, [report["summary"]["errors"] for report in reports]) == (1, [1, 1, 0])
    assert len(reports[0]["findings"][0]["variants"]) == 3
    assert "`size=odd`" in reports[1]["findings"][0]["message"]
    assert [report["variant"] for report in run(path, "--xacro-arg", "size=small")[1]] == [{"size": "small"}]
    assert kinelint.load(path)[0]["joints"]["shoulder"]["limits"]["effort"] == 20


def test_init_keeps_existing_settings(package):
    write(package / "a.urdf", ARM)
    settings = write(package / "kinelint.yaml", "strict: true\n")
    assert (main(["init", str(package)]), main(["init", str(package), "--print"])) == (2, 0)
    assert settings.read_text() == "strict: true\n"


@pytest.mark.parametrize(
    "text",
    [
        f'<macro name="stand" params="e">{BODY.replace("10", "${e}")}</macro><stand e="10"/>',
        f'<xacro:macro name="stand">{BODY}</xacro:macro><stand/>',
        f'<xacro:stand/><xacro:macro name="stand">{BODY}</xacro:macro>',
        BODY.replace("10", "${late}") + '<xacro:property name="late" value="10"/>',
        '<xacro:property name="__e" value="10"/>' + BODY.replace("10", "${__e}"),
        '<xacro:property name="3d-offset" value="10"/>' + BODY,
    ],
)
def test_old_xacro_is_read_with_one_warning(package, text):
    path = write(package / "a.xacro", xacro(text))
    assert read(path)["joints"]["shoulder"]["limits"]["effort"] == 10
    assert [each.severity for each in findings(check(path), "xacro.old_syntax")] == ["warning"]


def test_elements_named_like_macros_or_keywords_are_not_old_xacro(package):
    macros = '<xacro:macro name="inertial"/><xacro:macro name="camera" params="name"><camera name="a"/></xacro:macro>'
    plugin = '<gazebo><sensor><xacro:camera name="a"/><camera name="b"/></sensor><property name="p"/></gazebo>'
    assert check(write(package / "a.xacro", xacro(macros + BODY + plugin))).rules["xacro.old_syntax"] == "pass"


@pytest.mark.parametrize(
    ("yaml", "expression"),
    [
        ("a: no", "d.a"),
        ("a: 010", "d.a"),
        ("1.5: x", "d[1.5]"),
        ("a: 1e3", "d.a * 2"),
        ("a: !radians max(pi,1)", "d.a"),
    ],
)
def test_yaml_is_read_as_xacro_reads_it(package, yaml, expression):
    from xacro import process_file

    write(package / "d.yaml", yaml)
    text = (
        f"""<link name="a"/><out><xacro:property name="d" value="${{xacro.load_yaml('d.yaml')}}"/>${{{expression}}}"""
    )
    path = write(package / "a.xacro", xacro(text + "</out>"))
    expected = process_file(str(path)).getElementsByTagName("out")[0].lastChild.data
    assert read(path)["extensions"][0]["text"] == expected


def test_a_mesh_named_as_a_package_is_found_beside_the_urdf(package):
    mesh = write(package / "part.stl", "")
    assert read(write(package / "a.urdf", ARM)).assets.locate("package://part.stl") == mesh


def test_mujoco_does_not_refuse_a_file_that_it_has_read(package):
    pytest.importorskip("mujoco")
    body = '<body name="b"><joint type="slide"/><joint type="slide" axis="1 0 0"/><geom size="0.1"/></body>'
    assert check(write(package / "a.xml", f"<mujoco><worldbody>{body}</worldbody></mujoco>"), profile="mujoco").ok


def test_init_drops_a_guess_that_has_no_meshes(package):
    text = SIZED.replace('<sphere radius="0.06"/>', '<mesh filename="package://arms/meshes/$(arg size)/a.stl"/>')
    write(package / "a.xacro", xacro('<xacro:arg name="size" default="small"/>' + text))
    write(package / "meshes/small/a.stl", "")
    assert main(["init", str(package)]) == 0
    assert settings_for(package).variants == {}


@pytest.mark.parametrize(("made", "fault"), [("hulls/${name}.stl", "unlocated"), ("hulls/${name}.obj", "missing")])
def test_a_mesh_that_the_build_generates(package, made, fault):
    write(package / "CMakeLists.txt", f"add_custom_command(OUTPUT ${{here}}/{made} COMMAND decompose)")
    model = read(write(package / "a.urdf", ARM))
    with pytest.raises(AssetError) as raised:
        model.assets.locate("package://arms/hulls/upper.stl")
    assert raised.value.fault == fault


def test_an_undefined_name_is_not_blamed_on_a_declared_argument(package):
    text = '<xacro:arg name="size" default="1"/><xacro:property name="a" value="$(arg size)" lazy_eval="false"/>'
    model = read(write(package / "a.xacro", xacro(text + '<link name="${absent}"/>')))
    assert "'absent' is not defined" in refusal(model)[0]


def test_a_property_without_a_python_name_cannot_be_read(package):
    text = '<xacro:property name="top-load" value="10"/>' + BODY.replace('"10"', '"${top-load}"')
    message, line = refusal(read(write(package / "a.xacro", xacro(text))))
    assert ("`top-load` has no valid Python name" in message, line) == (True, 2)
