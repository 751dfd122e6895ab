"""The sidebar's list has one row for each cause, and a whole row can be fixed or waived."""

import pytest
from blender_tools import Lazy, bpy, session, state
from sidebar_tools import rows, sidebar

base = Lazy("kinelint.operators.base")

AXES, EQUAL, WEAK = "Joint axis is not normalised", "Joint limits are equal", "Effort or velocity limit is zero"


def joint(number, axis="0 0 1", upper=1, effort=1):
    return f"""
    <link name="l{number}"><inertial><mass value="1"/><inertia ixx=".1" iyy=".1" izz=".1" ixy="0" ixz="0" iyz="0"/>
    </inertial></link>
    <joint name="j{number}" type="revolute"><parent link="base"/><child link="l{number}"/><axis xyz="{axis}"/>
    <limit lower="0" upper="{upper}" effort="{effort}" velocity="1"/></joint>"""


@pytest.fixture(autouse=True)
def robot(tmp_path):
    joints = [joint(n, axis="0 0 2") for n in (1, 2, 3)] + [joint(n, upper=0) for n in (4, 5)] + [joint(6, effort=0)]
    (tmp_path / "kinelint.yaml").write_text("version: 1\nseverity: {joint: warning}\n")
    (tmp_path / "r.urdf").write_text(f'<robot name="r"><link name="base"/>{"".join(joints)}</robot>')
    bpy.ops.wm.save_as_mainfile(filepath=str(tmp_path / "r.blend"))
    bpy.ops.kinelint.import_robot(filepath=str(tmp_path / "r.urdf"))


def press(name, **more):
    (button,) = (button for each, button in sidebar().buttons if each == f"kinelint.{name}")
    getattr(bpy.ops.kinelint, name)(**vars(button), **more)


def test_a_cause_opens_to_its_places():
    assert [(row.name, row.size) for row in state().rows] == [(AXES, 3), (EQUAL, 2), (WEAK, 1)]
    state().index = 0
    assert (rows(), state().index) == ([AXES, "j1", "j2", "j3", EQUAL, WEAK], 0)
    assert "3 places: j1, j2 and j3" in sidebar().texts
    state().index = 2
    assert session.current.subject == "j2"
    state().index = 5  # a cause with one place shows that place
    assert (rows(), session.current.subject) == ([AXES, EQUAL, WEAK], "j6")


def test_the_header_and_the_status_bar_count_the_same():
    assert "3=True" in sidebar().texts
    assert base.tally(session.results) == "3 warnings"


def test_a_whole_row_is_fixed_and_the_next_is_selected():
    state().index = 0
    press("fix")
    assert (rows(), state().index) == ([EQUAL, WEAK], 0)


def test_a_whole_row_is_waived_and_the_next_is_selected():
    state().index = 1
    press("waive", reason="Locked")
    waived = {item.subject: item.case.evidence["waiver"] for item in session.items if item.level == "waived"}
    assert waived == {"j4": "Locked", "j5": "Locked"}
    assert (rows(), session.current.subject) == ([AXES, WEAK], "j6")
    state().show_waived = True
    state().index = 2
    press("unwaive")
    assert not any(item.level == "waived" for item in session.items)


def test_waiving_one_place_moves_on_to_the_next_place():
    state().index = 0
    state().index = 2
    press("waive", reason="Geared")
    assert (rows()[:3], session.current.subject) == ([AXES, "j1", "j3"], "j3")


def test_a_waiver_without_a_reason_changes_nothing():
    state().index = 0
    with pytest.raises(RuntimeError, match="reason"):
        press("waive", reason=" ")
    assert not any(item.level == "waived" for item in session.items)


def test_notes_are_counted_listed_on_request_and_left_by_fix_all(tmp_path):
    (tmp_path / "kinelint.yaml").write_text("version: 1\nseverity: {joint: warning, 'joint.axis:length': note}\n")
    bpy.ops.kinelint.validate()
    assert (rows(), base.tally(session.results)) == ([EQUAL, WEAK], "2 warnings, 1 note")
    assert bpy.ops.kinelint.fix_all() == {"CANCELLED"}
    state().show_note = True
    assert rows() == [EQUAL, WEAK, AXES]
