"""The full report of a terminal, and notes in every format."""

import json
import sys
from xml.etree import ElementTree

import pytest

from kinelint.cli.main import main

INERTIAL = '<inertial><mass value="1"/><inertia ixx=".1" iyy=".1" izz=".1" ixy="0" ixz="0" iyz="0"/></inertial>'
ROBOT = f"""<robot name="r">
  <link name="base"/>
  <link name="arm">{INERTIAL}</link>
  <joint name="elbow" type="revolute">
    <parent link="base"/><child link="arm"/><axis xyz="0 0 1"/>
    <limit effort="1" lower="1" upper="-1" velocity="1"/>
  </joint>
</robot>
"""


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*options, text=ROBOT, width=80, encoding="utf-8"):
        monkeypatch.setenv("COLUMNS", str(width))
        (tmp_path / "r.urdf").write_bytes(text.encode(encoding))
        run.status = main(["check", ".", "--no-cache", "-j1", "--ignore", "joint.holds_gravity", *options])
        return capsys.readouterr().out

    return run


def marked(output):
    """The pieces of source text that have carets below them."""
    lines = output.splitlines()
    carets = [(lines[index - 1], line) for index, line in enumerate(lines) if "^" in line]
    return [
        word
        for text, line in carets
        for word in "".join(c if m == "^" else "\0" for c, m in zip(text, line, strict=False)).split("\0")
        if word
    ]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (ROBOT, "utf-8"),
        (ROBOT.replace("\n", "\r\n"), "utf-16"),
        (ROBOT.replace("  ", "\t"), "utf-8-sig"),
        (ROBOT.replace(" lower", "\n      lower").replace(" upper", "\n      upper"), "utf-8"),
        (ROBOT.replace("\n", ""), "utf-8"),
    ],
    ids=["plain", "windows", "tabs", "several lines", "one line"],
)
@pytest.mark.parametrize("width", [50, 120])
def test_the_value_is_marked_and_every_line_fits(check, text, encoding, width):
    output = check("--format", "full", text=text, width=width, encoding=encoding)
    assert "error[joint.limits]: Joint limits are swapped" in output
    assert marked(output) == ['"1"', '"-1"']
    assert max(map(len, output.splitlines())) <= width


def test_a_malformed_number_is_marked(check):
    assert marked(check("--format", "full", "--select", "input", text=ROBOT.replace('effort="1"', 'effort="1,5"'))) == [
        '"1,5"'
    ]


def test_the_place_has_a_line_and_a_column(check):
    assert f"--> r.urdf:6:{ROBOT.splitlines()[5].index('lower=') + 7}\n" in check("--format", "full")


def test_a_terminal_gets_the_full_report_and_a_pipe_gets_lines(check, monkeypatch):
    piped = check()
    assert piped.startswith("r.urdf:6 error `joint.limits`")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("NO_COLOR", "1")
    assert check() == check("--format", "full") != piped
    assert check("--format", "concise") == piped


def test_source_text_cannot_control_the_terminal(check):
    output = check("--format", "full", text=ROBOT.replace('effort="1"', 'effort="1" x="\x9b2J"'))
    assert "\x9b" not in output
    assert marked(output) == ['"1"', '"-1"']


def test_a_batch_ends_with_counts_by_rule(check, tmp_path):
    (tmp_path / "s.urdf").write_text(ROBOT.replace("0 0 1", "0 0 0"))
    counts = check("--format", "full").partition("Findings by rule\n")[2].splitlines()[:2]
    assert [" ".join(line.split()) for line in counts] == [
        "2 error joint.limits in 2 models",
        "1 error joint.axis in 1 model",
    ]


@pytest.fixture
def as_note(tmp_path):
    (tmp_path / "kinelint.yaml").write_text("version: 1\nstrict: true\nseverity: {'joint.limits:swapped': note}\n")


@pytest.mark.parametrize("format", ["concise", "full", "github"])
def test_a_note_is_counted_and_listed_only_when_verbose(check, as_note, format):
    quiet = check("--format", format)
    assert ("no findings, 1 note" in quiet, "joint.limits" in quiet, check.status) == (True, False, 0)
    assert {"concise": " note `", "full": "note[", "github": "::notice "}[format] in check("--format", format, "-v")


def test_a_note_fails_nothing_in_the_machine_formats(check, as_note):
    (model,) = json.loads(check("--format", "json"))["models"]
    assert (model["findings"], [note["title"] for note in model["notes"]]) == ([], ["Joint limits are swapped"])
    assert [result["level"] for result in json.loads(check("--format", "sarif"))["runs"][0]["results"]] == ["note"]
    suites = ElementTree.fromstring(check("--format", "junit"))
    assert suites.get("failures") == "0"
    assert "note `joint.limits`" in suites.find(".//testcase[@name='joint.limits']/system-out").text
    assert 'data-level="note"' in check("--format", "html")


def test_a_constraint_can_be_a_note(check, tmp_path):
    (tmp_path / "house.yaml").write_text("ModelConstraints:\n  owner: {required: true, $severity: note}\n")
    (model,) = json.loads(check("--format", "json", "--constraints", "house.yaml"))["models"]
    assert [note["rule"] for note in model["notes"]] == ["constraints.required"]


def test_an_unknown_cause_is_refused(check, tmp_path, capsys):
    (tmp_path / "kinelint.yaml").write_text("version: 1\nseverity: {'joint.limits:swaped': note}\n")
    (tmp_path / "r.urdf").write_text(ROBOT)
    assert main(["check", "r.urdf"]) == 2
    assert "has no cause `swaped`. Did you mean `swapped`?" in capsys.readouterr().err
