"""A xacro robot that cannot be expanded as a whole is checked as far as it can be read."""

import json

import pytest
from format_tools import write
from ros_robots import plugin, trolley

import kinelint
from kinelint.cli.main import main
from kinelint.core.settings import Settings
from kinelint.validation.catalogue import all_rules
from kinelint.validation.readable_part import _DOUBTFUL, _LOCAL, is_local
from kinelint.validation.rule import matches

FAR = '<xacro:include filename="$(find far)/parts.xacro"/>'
SCANNER = '<xacro:scanner parent="base"/>'
BOX = '<geometry><box size="0.1 0.1 0.1"/></geometry>'
# A cube of 1 kg and 0.1 m has 1 × 0.1² / 6 about each axis.
INERTIAL = (
    '<inertial><mass value="1"/><inertia ixx="0.00167" iyy="0.00167" izz="0.00167" ixy="0" ixz="0" iyz="0"/></inertial>'
)
SWAPPED = 'lower="1" upper="-1"'


def link(name, inside=f"{INERTIAL}<visual>{BOX}</visual><collision>{BOX}</collision>"):
    return f'<link name="{name}">{inside}</link>\n'


def joint(name, parent, child, limits='lower="-1" upper="1"', xyz="0 0 0.1"):
    return (
        f'<joint name="{name}" type="revolute"><parent link="{parent}"/><child link="{child}"/><origin xyz="{xyz}"/>'
        f'<axis xyz="0 0 1"/><limit {limits} effort="10" velocity="1"/></joint>\n'
    )


def arm(limits=SWAPPED, upper=None):
    return link("base") + (upper or link("upper")) + joint("shoulder", "base", "upper", limits)


@pytest.fixture
def saved(tmp_path):
    def save(text):
        write(tmp_path / "arms/package.xml", "<package><name>arms</name></package>")
        robot = f'<robot name="arm" xmlns:xacro="http://www.ros.org/wiki/xacro">\n{text}</robot>'
        return write(tmp_path / "arms/arm.xacro", robot)

    return save


def report_on(path, **settings):
    return kinelint.validate(kinelint.load(path)[0], Settings(**settings))


def found(report):
    return [(each.rule, each.cases[0].cause) for each in report.findings if each.rule != "input.readable"]


def checked_links(report):
    return next((each.evidence["links"] for each in report.notes if each.cases[0].cause == "part_only"), None)


@pytest.mark.parametrize(
    ("obstacle", "verdict"),
    [
        (FAR + SCANNER, "unknown"),
        (FAR + '<xacro:if value="${has_scanner}"><link name="scanner"/></xacro:if>', "unknown"),
        ('<gazebo><plugin name="p" filename="$(arg plugin)"/></gazebo>', "unknown"),
        (SCANNER, "fail"),
        ('<xacro:include filename="gone.xacro"/>', "fail"),
        ('<xacro:macro name="m" params="a"><link name="${a}"/></xacro:macro><xacro:m/>', "fail"),
    ],
)
def test_a_fault_after_the_obstacle_is_found_and_the_file_keeps_its_verdict(saved, obstacle, verdict):
    report = report_on(saved(obstacle + arm()))
    assert found(report) == [("joint.limits", "swapped")]
    assert (report.rules["input.readable"], report.rules["joint.limits"]) == (verdict, "fail")
    assert report.rules["joint.axis"] == "unknown"
    assert [each.rule for each in report.errors] == ["input.readable"]
    assert not report.offers()
    assert report.findings[1].places[0].line == 4
    assert checked_links(report) == ["base", "upper"]


def test_the_part_never_leaves_as_a_robot(saved, tmp_path):
    path = saved(FAR + SCANNER + arm('lower="-1" upper="1"'))
    model = kinelint.load(path)[0]
    assert not model["links"]
    assert not found(kinelint.validate(model))
    assert main(["export", str(path), str(tmp_path / "out.urdf"), "--force"]) == 1
    assert main(["diff", str(path), str(path)]) == 2
    assert not (tmp_path / "out.urdf").exists()


def test_what_the_absent_file_may_define_is_not_reported(saved):
    references = (
        '<gazebo reference="scanner"><sensor name="s" type="imu"/></gazebo>'
        '<gazebo><plugin name="p" filename="libp.so"><frameName>scanner</frameName></plugin></gazebo>'
    )
    upper = link("upper", f'<xacro:box_inertial/><visual>{BOX}<material name="steel"/></visual>')
    report = report_on(saved(FAR + arm('lower="-1" upper="1"', upper) + joint("wrist", "upper", "hand") + references))
    assert (found(report), checked_links(report)) == ([], ["base", "upper"])


@pytest.mark.parametrize(
    ("gap", "expected"), [("<xacro:box_inertial/>", [("geometry.dimensions", "size")]), ("<xacro:cover/>", [])]
)
def test_a_link_keeps_its_shapes_only_if_the_gap_is_its_inertial(saved, gap, expected):
    upper = link("upper", f'{gap}<collision><geometry><box size="0.1 -0.1 0.1"/></geometry></collision>')
    assert found(report_on(saved(FAR + arm('lower="-1" upper="1"', upper)))) == expected


def test_a_wheel_whose_inertial_is_in_the_absent_package_has_grip(saved):
    wheels = (
        trolley()
        .replace("</link>", f"{INERTIAL}</link>", 1)
        .replace("</collision></link>", "</collision><xacro:inertia/></link>")
    )
    drive = plugin(
        "gz-sim-diff-drive-system", left_joint="left", right_joint="right", wheel_radius=0.1, wheel_separation=0.5
    )
    assert found(report_on(saved(FAR + wheels + drive), select=("control.drive",))) == [("control.drive", "separation")]


def test_a_joint_with_a_gap_ends_the_tree_and_the_largest_tree_is_checked(saved):
    text = FAR + link("stand") + joint("mount", "stand", "base", SWAPPED, xyz="0 0 ${height}") + arm()
    report = report_on(saved(text))
    assert checked_links(report) == ["base", "upper"]
    assert [place.name for place in report.findings[1].places] == ["shoulder"]


def test_a_gap_in_a_block_spoils_only_the_element_that_gets_it(saved):
    macro = (
        '<xacro:macro name="mount" params="*origin"><link name="tool"/><joint name="tool_joint" type="fixed">'
        '<parent link="upper"/><child link="tool"/><xacro:insert_block name="origin"/></joint></xacro:macro>'
    )
    for xyz, links in (("0 0 0.1", ["tool", "base", "upper"]), ("0 0 ${reach}", ["base", "upper"])):
        path = saved(f'{FAR}{SCANNER}{macro}<xacro:mount><origin xyz="{xyz}"/></xacro:mount>{arm()}')
        assert checked_links(report_on(path)) == links


def test_a_failure_in_an_include_leaves_later_includes_relative_to_the_right_file(saved, tmp_path):
    write(tmp_path / "arms/parts/broken.xacro", "<robot><link></robot>")
    write(tmp_path / "arms/links.xacro", f"<robot>{arm()}</robot>")
    path = saved('<xacro:include filename="parts/broken.xacro"/><xacro:include filename="links.xacro"/>')
    assert found(report_on(path)) == [("joint.limits", "swapped")]


@pytest.mark.parametrize(
    "text",
    [
        FAR + SCANNER + link("base"),
        SCANNER + arm() + '<xacro:macro name="m"><xacro:m/></xacro:macro><xacro:m/>',
        SCANNER + arm() + "<a>${'a' * 10**12}</a>",
    ],
    ids=["no joint", "endless macro", "huge text"],
)
def test_no_part_is_checked_without_a_joint_or_past_a_limit(saved, text):
    report = report_on(saved(text))
    assert (len(report.findings), checked_links(report)) == (1, None)


def test_settings_apply_to_the_part(saved):
    path = saved(FAR + SCANNER + arm())
    assert not found(report_on(path, ignore=("joint.limits",)))
    assert not found(report_on(path, select=("structure.tree",)))
    assert not found(report_on(path, severity={"joint.limits": "note"}))


def test_a_baseline_takes_the_findings_of_a_part_and_keeps_those_of_the_whole(saved, tmp_path):
    write(
        tmp_path / "elsewhere/parts.xacro",
        f"<robot>{link('hand', '')}{joint('wrist', 'upper', 'hand', SWAPPED)}</robot>",
    )
    path, baseline = saved(FAR + '<link name="${tool}"/>' + arm()), tmp_path / "baseline.json"
    assert main(["check", str(path), "--write-baseline", str(baseline)]) == 0
    assert [each["place"] for each in json.loads(baseline.read_text())["findings"]] == ["shoulder"]
    output = tmp_path / "report.json"
    main(["check", str(path), "--baseline", str(baseline), "--format", "json", "--output", str(output)])
    assert [each["waived"] for each in json.loads(output.read_text())["models"][0]["findings"]] == [False, True]

    saved(arm())
    assert main(["check", str(path), "--baseline", str(baseline)]) == 0  # the fault is an error now

    saved(FAR + arm() + link("finger") + joint("knuckle", "hand", "finger"))
    main(["check", str(path), "--write-baseline", str(baseline), "--package", f"far={tmp_path / 'elsewhere'}"])
    whole = baseline.read_text()
    assert "wrist" in whole
    main(["check", str(path), "--write-baseline", str(baseline)])
    assert baseline.read_text() == whole


def test_the_lists_name_rules_and_causes_that_exist():
    rules = all_rules()
    assert all(any(matches(rule, pattern) for rule in rules) for pattern in _LOCAL.split())
    assert all(is_local(rule) and rules[rule].causes.keys() >= set(causes) for rule, causes in _DOUBTFUL.items())
