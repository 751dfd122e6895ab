import math
from importlib.util import spec_from_file_location
from pathlib import Path

import pytest
import xacro
from format_tools import SAVED_AS, assert_same, check, read, refusal, write

HEAD = '<robot name="r" xmlns:xacro="http://www.ros.org/wiki/xacro">\n'
PARTS = """<xacro:macro name="segment" params="name parent length:=0.2 *origin **extra">
  <link name="${name}">
    <visual><geometry><cylinder radius="${max(0.01, length / 10)}" length="${length}"/></geometry></visual>
  </link>
  <joint name="${name + '_joint'}" type="${'revolute' if length > 0.1 else 'continuous'}">
    <xacro:insert_block name="origin"/><xacro:insert_block name="extra"/>
    <parent link="${parent}"/><child link="${name}"/>
    <limit lower="${-radians(90)}" upper="${data.upper}" effort="${data['efforts'][1]}" velocity="${2**-1}"/>
  </joint>
</xacro:macro></robot>"""
TOP = """<xacro:arg name="count" default="2"/>
<xacro:property name="data" value="${xacro.load_yaml('limits.yaml')}"/>
<xacro:include filename="parts.xacro"/>
<xacro:include filename="absent.xacro" optional="true"/>
<link name="l0"/><!-- pièce -->
<xacro:macro name="chain" params="i">
  <xacro:if value="${i &lt;= $(arg count)}">
    <xacro:segment name="${'l%d' % i}" parent="l${i - 1}" length="${0.3 / i ** 2}">
      <origin xyz="${' '.join([str(v * 2) for v in [0, 0.1, 0.2]])}" rpy="0 ${pi / 2} 0"/>
      <extra><axis xyz="0 0 1"/></extra>
    </xacro:segment>
    <xacro:chain i="${i + 1}"/>
  </xacro:if>
</xacro:macro>
<xacro:chain i="1"/>
<gazebo><xacro:element xacro:name="mu${1}">${python.len(data.efforts)}</xacro:element></gazebo></robot>"""


@pytest.fixture
def top(tmp_path):
    write(tmp_path / "parts.xacro", HEAD + PARTS)
    write(tmp_path / "limits.yaml", "upper: !degrees 45  # soft\nefforts: [1, 20]\n")
    return write(tmp_path / "top.urdf.xacro", HEAD + TOP)


def body(tmp_path, text, **settings):
    return read(write(tmp_path / "pkg/urdf/a.xacro", f'{HEAD}<link name="a"/>\n{text}</robot>'), **settings)


def evaluated(tmp_path, expression):
    return body(tmp_path, f"<out>${{{expression}}}</out>")


def test_agrees_with_unconfined_xacro(top, tmp_path):
    model = read(top, xacro_args={"count": "3"})
    expected = xacro.process_file(str(top), mappings={"count": "3"}).toxml()
    assert_same(dict(model), dict(read(write(tmp_path / "expanded.urdf", expected))))
    assert len(model["links"]) == 4
    assert model["joints"]["l1_joint"]["limits"]["upper"] == pytest.approx(math.pi / 4)


def test_places_are_in_the_source(top):
    model = read(top)
    assert model.place("joints", "l2_joint", "limits")[3:5] == (str(top.with_name("parts.xacro")), 9)
    assert model.place("links", "l2", "pose")[3:5] == (str(top), 10)


@pytest.mark.parametrize("saved", SAVED_AS)
def test_saved_another_way(top, saved):
    clean = read(top)
    for file in top.parent.iterdir():
        file.write_bytes(SAVED_AS[saved](file.read_text("utf-8")))
    assert read(top) == clean


@pytest.mark.parametrize("scheme", ["file://", "file:///"])
def test_find(tmp_path, scheme):
    write(tmp_path / "pkg/urdf/b.xacro", HEAD + '<link name="b"/></robot>')
    mesh = '<visual><geometry><mesh filename="' + scheme + '$(find {})/a.stl"/></geometry></visual>'
    text = '<xacro:include filename="$(find pkg)/urdf/b.xacro"/>'
    text += f'<link name="c">{mesh.format("pkg")}{mesh.format("far")}</link>'
    model = body(tmp_path, text)
    assert list(model["links"]) == ["a", "b", "c"]
    names = [shape["geometry"]["filename"] for shape in model["links"]["c"]["visual"].values()]
    assert names == ["package://pkg/a.stl", "package://far/a.stl"]
    assert check(model.source).rules["mesh.portable"] == "pass"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<a>${lenght}</a>", "name 'lenght' is not defined"),
        ("<xacro:wheel/>", "unknown macro name"),
        ("<a>$(arg side)</a>", "xacro_args"),
        ('<xacro:include filename="gone.xacro"/>', "does not exist"),
        ('<xacro:include filename="$(find far)/a.xacro"/><xacro:scanner/>', "--package far=DIR"),
        ('<xacro:include filename="../../outside.xacro"/>', "outside the model's project"),
        ("<a>${load_yaml('.hidden.yaml')}</a>", "hidden"),
        ('<xacro:include filename="a.xacro"/>', "include itself"),
        ('<xacro:macro name="m"><xacro:m/></xacro:macro><xacro:m/>', "without end"),
    ],
)
def test_faults_name_cause_and_line(tmp_path, text, cause):
    write(tmp_path / "outside.xacro", "<robot/>")
    write(tmp_path / "pkg/urdf/.hidden.yaml", "a: 1")
    message, line = refusal(body(tmp_path, text))
    assert cause in message
    assert line == 3 or "itself" in cause or "without end" in cause


@pytest.mark.parametrize(
    "expression",
    [
        "().__class__",
        "[x.__class__ for x in [1]]",
        "(lambda: 1).__globals__",
        "python.vars(math)",
        "python.type(sin).mro()",
        "str.format('', 1)",
        "open('a')",
        "9 ** 9 ** 9",
        "'a' * 10 ** 10",
        "[[0] * 1000] * 1000",
        "'%999999999d' % 1",
        "range(10 ** 10)",
        "factorial(10 ** 9)",
        "[1 for a in range(9999) for b in range(9999) if False]",
    ],
)
def test_expressions_are_confined(tmp_path, expression):
    assert "cannot be expanded" in refusal(evaluated(tmp_path, expression))[0]


def test_a_format_cannot_reach_into_objects(tmp_path):
    text = """<xacro:property name="f" value="{0.real}"/><a>${f.format(1)}</a>"""
    assert "does not run `{0.real}`" in refusal(body(tmp_path, text))[0]


def test_doubling_properties_are_bounded(tmp_path):
    text = "".join(f'<xacro:property name="p{i + 1}" value="x${{p{i}}}${{p{i}}}"/>' for i in range(40))
    assert "limit" in refusal(body(tmp_path, f'<xacro:property name="p0" value="x"/>{text}<a>${{p40}}</a>'))[0]


def test_multiplying_macros_are_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr("kinelint.formats.xacro.expansion.MAX_ELEMENTS", 500)
    text = "".join(f'<xacro:macro name="m{i + 1}"><xacro:m{i}/><xacro:m{i}/></xacro:macro>' for i in range(40))
    assert "limit of 500" in refusal(body(tmp_path, f'<xacro:macro name="m0"/>{text}<xacro:m40/>'))[0]


def test_the_environment_is_not_read(tmp_path, monkeypatch):
    monkeypatch.setenv("LASER", "from the environment")
    assert body(tmp_path, "<a>$(optenv LASER none)</a>")["extensions"][0]["text"] == "none"
    assert body(tmp_path, "<a>$(env LASER)</a>", xacro_args={"LASER": "1"})["extensions"][0]["text"] == "1"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("safe_eval", "evaluate", "does not use `safe_eval`"),
        ("get_include_files", "included_files", "does not use `get_include_files`"),
        ("return safe_eval(", "return eval(s, {}) or safe_eval(", "calls `eval`"),
    ],
)
def test_a_changed_xacro_package_is_refused(tmp_path, monkeypatch, old, new, cause):
    source = Path(xacro.__file__).read_text("utf-8")
    assert old in source
    changed = write(tmp_path / "xacro/__init__.py", source.replace(old, new))
    monkeypatch.setattr("importlib.util.find_spec", lambda name: spec_from_file_location(name, changed))
    assert cause in refusal(evaluated(tmp_path, "1 + 1"))[0]
