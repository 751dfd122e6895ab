import random

import pytest
from format_tools import SAVED_AS, changed, check, damaged, findings, read, write
from inputs import shared

from kinelint.core.settings import Waiver
from kinelint.formats.discovery import discover
from kinelint.model.source_traits import TRAITS
from kinelint.validation.catalogue import rules_for

CRATE = """#VRML_SIM R2025a utf8
# license: Apache License 2.0
# license url: https://www.apache.org/licenses/LICENSE-2.0
# documentation url: https://example.org/crate
# keywords: industrial/container, household/living room
# tags: no3dView
# Une caisse à légumes.

PROTO Crate [
  field SFVec3f translation 0 0 0  # Is `Pose.translation`.
  field SFRotation rotation 0 0 1 0  # Is Solid.rotation.
  field SFString name "crate #1"
  field SFColor color 1 0.5 0  # Defines the colour.
  field SFFloat shine 0.5  # Defines the roughness, in [0, 1].
  field SFInt32{1, 2} rows 1
  field SFBool enableBoundingObject TRUE
  field SFBool enablePhysics TRUE
  field MFNode topSlot []  # Extends the robot with new nodes in the top slot.
]
{
  Solid {
    translation IS translation
    rotation IS rotation
    name IS name
    children [
      DEF BODY Pose {
        translation 0 0 0.25
        children Shape {
          appearance PBRAppearance { baseColor IS color, roughness IS shine }
          geometry Box { size 1 1 0.5 }
        }
      }
      Group { children IS topSlot }
      Solid { name "lid" }
    ]
    %< if (fields.enableBoundingObject.value && fields.rows.value) { >%
    boundingObject USE BODY
    %< } if (fields.enablePhysics.value) { >%
    physics Physics { density -1 mass 2 }
    %< } >%
  }
}
"""
PLAIN = """#VRML_SIM R2025a utf8
# license: MIT
# license url: https://opensource.org/license/mit
# tags: hidden
# A part.
PROTO Crate [
  field SFString name "part"
  unconnectedField SFFloat spare 1
]
{
  Robot { name IS name }
}
"""
E, W = "error", "warning"
SWITCH = "  field SFBool enablePhysics TRUE\n"
FAULTS = [
    (PLAIN, ("name IS name }", "name IS name"), "syntax", E, 12),
    (PLAIN, ('"part"', '"part'), "syntax", E, 7),
    (PLAIN, ('"part"', '"pa\\rt"'), "syntax", E, 7),
    (PLAIN, ("SFFloat spare 1", "SFFloat spare 1 2 3"), "syntax", E, 8),
    (PLAIN, ("SFFloat spare 1", "SFReal spare 1"), "syntax", E, 8),
    (PLAIN, ("SFFloat spare 1", 'SFString name ""'), "syntax", E, 8),
    (PLAIN, ("IS name", "IS name children USE NONE"), "syntax", E, 11),
    (PLAIN, ("IS name", "IS name translation 1 2"), "syntax", E, 11),
    (PLAIN, ("SFFloat spare 1", "SFNode{Solid{}+} spare Box {}"), "syntax", E, 8),
    (CRATE, ("rows 1", "rows 3"), "syntax", E, 15),
    (CRATE, ("R2025a", "V6.0"), "header", E, 1),
    (CRATE, ("PROTO Crate", "PROTO Chest"), "file_name", E, 9),
    (CRATE, ("PROTO Crate", "PROTO Rate"), "file_name", W, 9),
    (CRATE, ("IS shine", "IS shiny"), "is_link", E, 29),
    (CRATE, ("IS shine", "IS color"), "is_link", E, 29),
    (PLAIN, ("unconnectedField", "field"), "is_link", E, 8),
    (CRATE, ("# license url", "# licence"), "license", W, 1),
    (CRATE, ("no3dView", "static"), "tags", W, 6),
    (CRATE, ("fields.rows.value", "Math.random()"), "nondeterministic", W, 36),
    (CRATE, ("https://example.org", "see"), "documentation_url", W, 4),
    (CRATE, ("industrial/container", "robot/walking"), "keywords", W, 5),
    (PLAIN, ("hidden", "deprecated"), "keywords", W, 1),
    (CRATE, ("# Une caisse à légumes.", ""), "description", W, 1),
    (
        CRATE,
        ("  field SFRotation rotation 0 0 1 0  # Is Solid.rotation.", "", "IS rotation", "0 0 1 0"),
        "pose_fields",
        W,
        9,
    ),
    (CRATE, ("translation 0 0 0 ", "translation 0 0 1 "), "translation_default", W, 10),
    (CRATE, ("0 0 1 0", "0 1 0 0"), "rotation_default", W, 11),
    (CRATE, ("0 0 0.25", "0 0 0.28"), "origin", W, 9),
    (CRATE, ("0 0 0.25", "0.06 0 0.25"), "origin", W, 9),
    (CRATE, ("SFBool enableBoundingObject", "SFBool solid"), "enable_bounding_object", W, 21),
    (CRATE, (SWITCH, "\n"), "enable_physics", W, 21),
    (CRATE, ("industrial/container", "exterior/tree"), "static_physics", W, 17),
    (CRATE, ("industrial/container", "building/house", SWITCH, "\n"), "static_physics", W, 21),
    (CRATE, ("SFInt32{1, 2} rows", "SFFloat{1, 2} mass"), "mass_scale_field", W, 15),
    (CRATE, (", in [0, 1]", ""), "unbounded_number", W, 14),
    (CRATE, ("SFColor color", "SFColor{1 0.5 0} color"), "color_field", W, 13),
    (CRATE, ("Is Solid.rotation.", "Is Robot.rotation."), "comment_is", W, 11),
    (CRATE, ("the top slot", "the lid slot"), "comment_slot", W, 18),
    (CRATE, ("Defines the colour.", "Defines the colour"), "comment_style", W, 13),
    (CRATE, ("Defines the colour.", "The colour."), "comment_style", W, 13),
    (CRATE, ('"lid"', '"solid(1)"'), "solid_name", W, 34),
]
NAMES = [("Solid", "name_reserved", E), ("myCrate", "name_case", W), ("Crate2", "name_digits", W)]


def failures(report):
    return [(found.rule, found.severity, found.places[0].line) for found in report.findings if found.verdict == "fail"]


def test_a_proto_that_follows_the_guidelines(tmp_path):
    report = check(write(tmp_path / "Crate.proto", CRATE))
    assert not report.findings
    assert {rule for rule, verdict in report.rules.items() if verdict != "pass"} == {
        "webots.static_physics",
        "waiver.unused",
    }
    assert not check(write(tmp_path / "Crate.proto", PLAIN)).findings


@pytest.mark.parametrize(("text", "change", "rule", "severity", "line"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_one_fault_is_one_finding(tmp_path, text, change, rule, severity, line):
    report = check(write(tmp_path / "Crate.proto", changed(text, *change)))
    assert failures(report) == [(f"webots.{rule}", severity, line)]


@pytest.mark.parametrize(("name", "rule", "severity"), NAMES)
def test_names(tmp_path, name, rule, severity):
    report = check(write(tmp_path / f"{name}.proto", changed(CRATE, "PROTO Crate", f"PROTO {name}")))
    assert failures(report) == [(f"webots.{rule}", severity, 9)]


def test_every_rule_has_a_fault():
    tested = {f"webots.{fault[2]}" for fault in FAULTS} | {f"webots.{name[1]}" for name in NAMES}
    assert {rule.id for rule in rules_for(TRAITS["proto"])} == tested | {"waiver.unused"}


@pytest.mark.parametrize(
    "change",
    [
        ("0 0 0.25", "0.04 0 0.27"),
        ("Box { size 1 1 0.5 }", "Sphere { radius 1 }", "translation 0 0 0 ", "translation 0 0 1 "),
        ("fields.rows.value", "Math.random()", "no3dView", "nonDeterministic"),
        ("fields.rows.value", "fields.rows.value /* no Math.random() */"),
        ("SFColor color 1 0.5 0", 'SFString{"red", "blue"} color "red"', "IS color", "1 0 0"),
        ("MFNode topSlot []", "MFNode{Solid{}+} topSlot Camera {}"),
        ("industrial/container", "exterior/tree", SWITCH, "", "physics Physics { density -1 mass 2 }", ""),
        ("0 0 0.25", "0 0 0.5 rotation 1 0 0 1.5708"),
    ],
)
def test_narrow_passes(tmp_path, change):
    assert not check(write(tmp_path / "Crate.proto", changed(CRATE, *change))).findings


@pytest.mark.parametrize(
    ("change", "rules"),
    [
        (("size 1 1 0.5", "size 1 1 %<= fields.rows.value >%"), {"origin"}),
        (("Box { size 1 1 0.5 }", 'Mesh { url "none.stl" }'), {"origin"}),
        (("Box { size 1 1 0.5 }", "Slats { colour IS color }"), {"origin", "is_link"}),
        (("R2025a", "R2021b"), {"origin"}),
        (('"lid"', '"%<= fields.name.value >%"'), {"solid_name"}),
        (("MFNode topSlot []", "SFNode{Solid{}+} lid Lid {}", "Group { children IS topSlot }", ""), {"syntax"}),
        (
            ("    children [", "%< if (a) { >% children [ %< } else { >% children [ %< } >%"),
            {"syntax", "is_link", "origin", "solid_name", "comment_is"},
        ),
    ],
)
def test_what_hangs_on_something_unread_is_unknown(tmp_path, change, rules):
    report = check(write(tmp_path / "Crate.proto", changed(CRATE, *change)))
    assert not failures(report)
    assert {rule[7:] for rule, verdict in report.rules.items() if verdict == "unknown"} == rules


def test_a_local_externproto_is_read(tmp_path):
    write(tmp_path / "parts/Base.proto", changed(PLAIN, "PROTO Crate", "PROTO Base"))
    text = changed(PLAIN, "PROTO Crate", 'EXTERNPROTO "parts/Base.proto"\nPROTO Crate', "Robot {", "Base {")
    assert not check(write(tmp_path / "Crate.proto", text)).findings
    report = check(write(tmp_path / "Crate.proto", changed(text, "name IS name", "spare IS name")))
    assert failures(report) == [("webots.is_link", E, 12)]


def test_official_protos_have_no_error():
    reports = {file.stem: check(file) for file in discover(shared("webots"))}
    assert len(reports) == 8
    assert not [found.message for report in reports.values() for found in report.errors]
    assert failures(reports["TurtleBot3Burger"]) == [("webots.name_digits", W, 15)]
    assert findings(reports["Tiago++"], "webots.name_case")


@pytest.mark.parametrize("saved", SAVED_AS)
def test_saved_another_way(tmp_path, saved):
    text = changed(CRATE, '"lid"', '"solid(1)"')
    path = write(tmp_path / "à moi/Crate.proto", SAVED_AS[saved](text))
    assert read(path) == read(write(tmp_path / "Crate.proto", text))
    assert failures(check(path)) == [("webots.solid_name", W, 34)]
    assert discover(path.parent) == [path]


def test_protocol_buffers_are_passed_over_in_a_folder(tmp_path):
    other = write(tmp_path / "messages.proto", '// A PROTO file\nsyntax = "proto3";\nmessage A { int32 b = 1; }\n')
    assert discover(tmp_path) == []
    assert "Protocol Buffers" in check(other).errors[0].message


def test_waivers_apply(tmp_path):
    path = write(tmp_path / "Crate2.proto", changed(CRATE, "PROTO Crate", "PROTO Crate2"))
    report = check(path, waivers=(Waiver("webots.name_digits", "Crate2", "It is the product's name."),))
    assert [found.waived for found in report.findings] == [True]


def test_deep_nesting_is_refused(tmp_path):
    text = changed(PLAIN, "IS name", "IS name " + "children Group { " * 5000 + "}" * 5000)
    assert "limit" in check(write(tmp_path / "Crate.proto", text)).errors[0].message


@pytest.mark.parametrize("text", [CRATE, PLAIN], ids=["templates", "plain"])
def test_damage_raises_nothing(tmp_path, text):
    chance = random.Random(3)
    reports = [check(write(tmp_path / "Crate.proto", damaged(text.encode(), chance))) for _ in range(400)]
    assert sum(bool(report.errors) for report in reports) > 100
