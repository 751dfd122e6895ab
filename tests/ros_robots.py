"""A trolley and an arm as URDF text, to which a test adds controllers, plugins and other files."""

from robots import check

import kinelint

AMENT = "<package><name>bot</name><buildtool_depend>ament_cmake</buildtool_depend></package>"


def link(name, geometry="", xyz="0 0 0", rpy="0 0 0"):
    shape = f'<origin xyz="{xyz}" rpy="{rpy}"/><geometry>{geometry}</geometry>'
    return f'<link name="{name}">{f"<visual>{shape}</visual><collision>{shape}</collision>" * bool(geometry)}</link>\n'


def joint(name, parent, child, kind="fixed", xyz="0 0 0", rpy="0 0 0", axis="0 1 0", more="", reach=1):
    limit = f'<limit lower="-{reach}" upper="{reach}" effort="50" velocity="2"/>' * (kind == "revolute")
    ends = f'<parent link="{parent}"/><child link="{child}"/><origin xyz="{xyz}" rpy="{rpy}"/>'
    return f'<joint name="{name}" type="{kind}">{ends}<axis xyz="{axis}"/>{limit}{more}</joint>\n'


def frame(name, parent, **pose):
    return link(name) + joint(f"{name}_joint", parent, name, **pose)


def wheel(name, x, y, axis="0 1 0", kind="continuous"):
    tyre = link(f"{name}_wheel", '<cylinder radius="0.1" length="0.04"/>', rpy="1.5707963 0 0")
    return tyre + joint(name, "base_link", f"{name}_wheel", kind, f"{x} {y} 0", axis=axis)


def trolley(left="0 1 0", right="0 1 0", kind="continuous"):
    """Its wheels have a radius of 0.1 m and are 0.4 m apart."""
    body = link("base_link", '<box size="0.5 0.3 0.1"/>')
    return body + wheel("left", 0, 0.2, left, kind) + wheel("right", 0, -0.2, right)


def arm(more="", reach=1):
    """Two rods of 0.4 m stand on a wide plate, and bend about y. `more` goes into the joint `elbow`."""
    rod = ('<box size="0.04 0.04 0.4"/>', "0 0 0.2")
    links = link("base_link", '<box size="1 1 0.1"/>') + link("upper", *rod) + link("fore", *rod)
    shoulder = joint("shoulder", "base_link", "upper", "revolute", "0 0 0.05", reach=reach)
    return links + shoulder + joint("elbow", "upper", "fore", "revolute", "0 0 0.4", more=more, reach=reach)


def tags(**values):
    return "".join(f"<{tag}>{value}</{tag}>" for tag, value in values.items())


def plugin(file, name="drive", **values):
    return f'<gazebo><plugin name="{name}" filename="{file}">{tags(**values)}</plugin></gazebo>\n'


def interface(kind, name="position", **params):
    inner = "".join(f'<param name="{key}">{value}</param>' for key, value in params.items())
    return f'<{kind}_interface name="{name}">{inner}</{kind}_interface>'


def ros2_control(**joints):
    inner = "".join(f'<joint name="{name}">{text}</joint>\n' for name, text in joints.items())
    return f'<ros2_control name="system" type="system">\n{inner}</ros2_control>\n'


def write(folder, body, files=None, name="bot.urdf"):
    robot = f'<robot name="bot" xmlns:xacro="http://www.ros.org/wiki/xacro">\n{body}</robot>'
    for path, text in {name: robot, **(files or {})}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return kinelint.load(folder / name)[0]


def findings(model, rule):
    report = check(model, select=(rule,))
    return [each for each in report.findings + report.notes if each.verdict == "fail"]


def said(model, rule):
    """The causes that the rule reports, with "?" after a note."""
    return sorted(each.cases[0].cause + "?" * (each.severity == "note") for each in findings(model, rule))
