"""Names and paths that disagree with the other files of the repository."""

import pytest
from robots import verdict
from ros_robots import arm, findings, frame, link, plugin, said, write

import kinelint

GIT = {".git/HEAD": ""}
SENSOR = '<gazebo reference="{}"><sensor name="s" type="imu"/></gazebo>'


def package(name, more=""):
    return {f"{name}/package.xml": f"<package><name>{name}</name>{more}</package>"}


@pytest.mark.parametrize(
    ("own", "other", "its_name", "expected"),
    [
        ("urdf/rover.urdf", "urdf/bot.urdf", "bot", ["sibling"]),
        ("rover/urdf/main.urdf", "bot/urdf/main.urdf", "bot", ["sibling"]),
        ("urdf/bot_with_arm.urdf", "urdf/bot.urdf", "bot", []),
        ("bot/rover.urdf", "bot/bot.urdf", "bot", []),
        ("urdf/rover.urdf", "urdf/bot.urdf", "other", []),
    ],
)
def test_a_robot_with_its_neighbours_name(tmp_path_factory, own, other, its_name, expected):
    files = GIT | {other: f'<robot name="{its_name}"/>'}
    assert said(write(tmp_path_factory.mktemp("x"), arm(), files, own), "structure.copied") == expected


def test_a_robot_may_have_the_name_of_its_version_in_another_format(tmp_path_factory):
    files = GIT | {"urdf/bot.sdf": '<sdf><model name="bot"/></sdf>'}
    assert said(write(tmp_path_factory.mktemp("x"), arm(), files, "urdf/rover.urdf"), "structure.copied") == []


def test_a_file_may_have_the_name_of_the_robot_that_it_includes(tmp_path_factory):
    files = GIT | {"bot.urdf": f'<robot name="bot">{arm()}</robot>'}
    model = write(tmp_path_factory.mktemp("x"), '<xacro:include filename="bot.urdf"/>', files, "sim.xacro")
    assert said(model, "structure.copied") == []


@pytest.mark.parametrize(
    ("macro", "other", "expected"), [("m10d", "m10d", ["sibling"]), ("m10f", "m10d", []), ("m10d", "m20", [])]
)
def test_a_macro_with_its_neighbours_name(tmp_path, macro, other, expected):
    body = f'<xacro:macro name="{macro}">{arm()}</xacro:macro><xacro:{macro}/>'
    assert said(write(tmp_path, body, GIT | {f"{other}.xacro": ""}, "m10f.xacro"), "structure.copied") == expected


@pytest.mark.parametrize(
    ("named", "more", "expected"),
    [
        ("bot_driver/BotHardware", "", []),
        ("bot_driver::BotHardware", "", ["class"]),
        ("bot_base/BotHardware", "", ["class"]),
        ("bot_base/BotHardware", "<depend>bot_base</depend>", []),
        ("vendor/OtherHardware", "", []),
    ],
)
def test_hardware_that_the_repository_declares(tmp_path, named, more, expected):
    files = GIT | package("bot_driver", more)
    files["bot_driver/plugins.xml"] = '<library><class name="bot_driver/BotHardware" type="a::B"/></library>'
    body = f'<ros2_control name="s" type="system"><hardware><plugin>{named}</plugin></hardware></ros2_control>'
    assert said(write(tmp_path, arm() + body, files), "control.own_plugins") == expected


@pytest.mark.parametrize(
    ("named", "expected"),
    [("acme_lidar_plugin_x", []), ("acme_lidarPlugin_x", ["library"]), ("acme_sonar_plugin_x", [])],
)
def test_libraries_that_the_repository_builds(tmp_path, named, expected):
    files = GIT | {"sim/CMakeLists.txt": "project(acme)\nadd_library(${PROJECT_NAME}_lidar_plugin_x SHARED a.cpp)"}
    assert said(write(tmp_path, arm() + plugin(f"lib{named}.so"), files), "control.own_plugins") == expected


@pytest.mark.parametrize(
    ("given", "helper", "expected"),
    [
        ({"updateRate": 5}, "", []),
        ({"update_rate": 5}, "", ["parameter"]),
        ({"updateFrequency": 5}, "", ["parameter"]),
        ({"updateFrequency": 0}, "", []),
        ({"updateFrequency": 5, "updateRate": 5}, "", []),
        ({"updateFrequency": 5}, 'Read("updateFrequency");', []),
        ({"colour": "red"}, "", []),
    ],
)
def test_parameters_that_a_plugins_source_reads(tmp_path, given, helper, expected):
    files = GIT | package("sim") | {"sim/CMakeLists.txt": "add_library(wind SHARED src/wind.cpp)"}
    files |= {"sim/src/wind.cpp": 'if (sdf->HasElement("updateRate")) {}', "sim/include/base.h": helper}
    assert said(write(tmp_path, arm() + plugin("libwind.so", **given), files), "control.own_plugins") == expected


@pytest.mark.parametrize(("name", "expected"), [("baud_rate", []), ("baudrate", ["parameter"])])
def test_parameters_that_a_drivers_source_reads(tmp_path, name, expected):
    files = GIT | package("driver") | {"driver/plugins.xml": '<class name="driver/Arm" type="driver::Arm"/>'}
    files["driver/src/arm.cpp"] = 'void Arm::on_init() { info_.hardware_parameters["baud_rate"]; }'
    hardware = f'<hardware><plugin>driver/Arm</plugin><param name="{name}">9600</param></hardware>'
    body = f'<ros2_control name="s" type="system">{hardware}</ros2_control>'
    assert said(write(tmp_path, arm() + body, files), "control.own_plugins") == expected


def test_own_plugins_do_not_apply_without_plugins(tmp_path):
    assert verdict(write(tmp_path, arm()), "control.own_plugins") == "not_applicable"


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("bot/conf/a.ini", []),
        ("bot/conf/b.ini", ["missing_file"]),
        ("bot/built/a.ini", ["missing_file?"]),
        ("elsewhere/b.ini", []),
    ],
)
def test_files_that_a_plugin_names(tmp_path, path, expected):
    files = package("bot") | {"bot/conf/a.ini": ""}
    model = write(tmp_path, arm() + plugin("libyarp.so", settings=f"package://{path}"), files, "bot/bot.urdf")
    assert said(model, "control.plugins") == expected


@pytest.mark.parametrize(
    ("absent", "more", "is_read"),
    [("acme_test", "", True), ("acme_test", "<depend>acme_test</depend>", False), ("other_description", "", False)],
)
def test_an_include_that_has_moved_into_the_own_package(tmp_path, absent, more, is_read):
    files = package("acme_description", more) | {"acme_description/parts/arm.xacro": f"<robot>{arm()}</robot>"}
    body = f'<xacro:include filename="$(find {absent})/urdf/arm.xacro"/>'
    model = write(tmp_path, body, files, "acme_description/bot.xacro")
    assert (said(model, "input.readable"), bool(model["links"])) == (["other_package"] * is_read, is_read)


@pytest.mark.parametrize(("absent", "expected"), [("acme_test", ["other_package"]), ("other_description", [])])
def test_a_mesh_that_has_moved_into_the_own_package(tmp_path, absent, expected):
    files = package("acme_description") | {"acme_description/meshes/a200/base.stl": ""}
    body = link("a", f'<mesh filename="package://{absent}/meshes/base.stl"/>')
    assert said(write(tmp_path, body, files, "acme_description/bot.urdf"), "mesh.found") == expected


def test_a_rosbuild_package_is_found(tmp_path):
    files = GIT | {"stack/parts/manifest.xml": "<package/>", "stack/parts/arm.xacro": f"<robot>{arm()}</robot>"}
    model = write(tmp_path, '<xacro:include filename="$(find parts)/arm.xacro"/>', files, "top/bot.xacro")
    assert list(model["joints"]) == ["shoulder", "elbow"]


@pytest.mark.parametrize(("name", "expected"), [("lamp", ["unknown?"]), ("horn", ["unknown"])])
def test_gazebo_settings_for_an_optional_link(tmp_path, name, expected):
    body = arm() + f'<xacro:if value="0">\n{frame("lamp", "fore")}</xacro:if>{SENSOR.format(name)}'
    assert said(write(tmp_path, body, name="bot.xacro"), "structure.references") == expected


@pytest.mark.parametrize(
    ("material", "expected"),
    [
        ("<script><uri>model://bot/scripts</uri><name>Gazebo/Own</name></script>", []),
        ("<script><uri>model://bot/Script</uri><name>Own</name></script>", ["texture_missing"]),
        ("<script><uri>model://elsewhere/scripts</uri><name>Own</name></script>", []),
        ("<script><name>Gazebo/Grey</name></script>", []),
        ("<script><name>Gazebo/Brown</name></script>", ["undefined"]),
    ],
)
def test_material_scripts_in_sdformat(tmp_path, material, expected):
    (tmp_path / "bot/scripts").mkdir(parents=True)
    visual = f'<visual name="v"><geometry><sphere><radius>1</radius></sphere></geometry><material>{material}</material>'
    file = tmp_path / "bot/model.sdf"
    file.write_text(f'<sdf version="1.6"><model name="bot"><link name="a">{visual}</visual></link></model></sdf>')
    assert [each.cases[0].cause for each in findings(kinelint.load(file)[0], "material.valid")] == expected


@pytest.mark.parametrize(("others", "expected"), [("", ["unknown"]), ("x y", ["unknown?"])])
def test_moveits_limits_for_another_variant(tmp_path, others, expected):
    pairs = "".join(f'<disable_collisions link1="fore" link2="{name}"/>' for name in others.split())
    limits = "".join(
        f"  {name}: {{has_velocity_limits: true, max_velocity: 1.0}}\n" for name in ("shoulder", "elbow_fe")
    )
    files = {
        "config/big.srdf": f'<robot name="bot">{pairs}</robot>',
        "config/joint_limits.yaml": f"joint_limits:\n{limits}",
    }
    assert said(write(tmp_path, arm(), files, "urdf/small.urdf"), "control.moveit_limits") == expected


@pytest.mark.parametrize(("sensor", "expected"), [("", ["unknown_name"]), ('<sensor name="imu"/>', [])])
def test_a_broadcaster_needs_its_sensor(tmp_path, sensor, expected):
    manager = "controller_manager:\n  ros__parameters:\n    b: {type: imu_sensor_broadcaster/IMUSensorBroadcaster}\n"
    files = {"c.yaml": manager + "b:\n  ros__parameters: {sensor_name: imu, frame_id: fore}\n"}
    block = f'<ros2_control name="s" type="system">{sensor}</ros2_control>'
    model = write(tmp_path, arm() + block + plugin("libgazebo_ros2_control.so", parameters="c.yaml"), files)
    assert said(model, "control.controller_settings") == expected


@pytest.mark.parametrize(("second", "expected"), [("joint2", []), ("joint1", ["copied"])])
def test_a_controller_that_was_copied(tmp_path, second, expected):
    kind = "effort_controllers/JointPositionController"
    text = "".join(
        f"joint{at}_controller: {{type: {kind}, joint: {name}}}\n" for at, name in ((1, "joint1"), (2, second))
    )
    body = arm().replace('"shoulder"', '"joint1"').replace('"elbow"', '"joint2"')
    assert said(write(tmp_path, body, GIT | {"config/control.yaml": text}), "control.controllers") == expected


@pytest.mark.parametrize(("script", "expected"), [("", ["undeclared_argument"]), ("xacro bot.xacro size:=1", [])])
def test_an_argument_that_the_build_passes(tmp_path, script, expected):
    body = '<xacro:arg name="other" default="a"/>\n<link name="$(arg other)$(arg size)"/>'
    assert said(write(tmp_path, body, GIT | {"CMakeLists.txt": script}, "bot.xacro"), "input.readable") == expected


@pytest.mark.parametrize(
    ("body", "file"),
    [
        ('<xacro:include filename="part.xacro"/><xacro:sensor_helios/>', "part.xacro"),
        ("""<link name="${xacro.load_yaml('sizes.yaml')['width']}"/>""", "sizes.yaml"),
    ],
)
def test_a_failed_expansion_names_the_other_file(tmp_path, body, file):
    files = {"part.xacro": '<robot><xacro:macro name="sensor_rslidar"/></robot>', "sizes.yaml": "length: 1"}
    (found,) = findings(write(tmp_path, body, files, "bot.xacro"), "input.readable")
    assert [place.name for place in found.places] == ["bot.xacro", file]


@pytest.mark.parametrize(("name", "expected"), [("sub8", ["sibling"]), ("sub9", [])])
def test_a_robot_with_the_name_of_the_model_that_its_package_is_named_for(tmp_path, name, expected):
    files = GIT | {
        "sub8_gazebo/sub8.urdf": '<robot name="sub8"/>',
        "sub8_gazebo/sub9.urdf": f'<robot name="{name}">{arm()}</robot>',
    }
    assert said(write(tmp_path, "", files, "sub8_gazebo/sub9.urdf"), "structure.copied") == expected


def meshed(*paths):
    return link("a").replace(
        "</link>",
        "".join(f'<visual><geometry><mesh filename="{path}"/></geometry></visual>' for path in paths) + "</link>",
    )


@pytest.mark.parametrize(
    ("present", "expected"),
    [("abc", ["other_package"]), ("ab", ["missing", "other_package"]), ("a", ["other_package"]), ("", [])],
)
def test_an_export_that_was_taken_out_of_its_package(tmp_path, present, expected):
    body = meshed(*(f"package://assembly/meshes/{name}.stl" for name in "abc"))
    model = write(tmp_path, body, {f"arm/assets/{name}.stl": "" for name in present}, "arm/bot.urdf")
    assert said(model, "mesh.found") == expected


@pytest.mark.parametrize(("second", "expected"), [("package://bot/b.stl", ["relative"]), ("b.stl", [])])
def test_one_relative_path_among_urls(tmp_path, second, expected):
    assert said(write(tmp_path, meshed("package://bot/a.stl", second, "c.stl")), "mesh.portable") == expected


@pytest.mark.parametrize("packages", [("absent", "bot"), ("bot", "absent")])
def test_a_guessed_include_repeats_nothing(tmp_path, packages):
    includes = "".join(f'<xacro:include filename="$(find {each})/urdf/arm.xacro"/>' for each in packages)
    files = {"package.xml": "<package><name>bot</name></package>", "urdf/arm.xacro": f"<robot>{arm()}</robot>"}
    model = write(tmp_path / "bot", includes, files, "urdf/bot.xacro")
    assert (len(model["links"]), said(model, "input.readable")) == (3, ["other_package"])
