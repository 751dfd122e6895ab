"""Turns the differences between a scene and a file into findings, with the file's robot as a ghost."""

from pathlib import Path

from ..core.cases import warn
from ..geometry import marks
from ..model.document import Model
from ..reports.diff import robot_diff
from ..validation.findings import gather_findings
from ..validation.report import Finding
from ..validation.rules.copies import CAUSE_OF, drifted


def differences_from(file: Model, scene: Model) -> list[Finding]:
    """Raises KinelintError if one of them cannot be compared."""
    diff, name, cases = robot_diff(file, scene), Path(file.source).name, []
    frames = diff.maps[diff.a.base] @ diff.a.frames
    ghost = marks.ghost(dict(zip(diff.a.robot.keys, frames, strict=True)), name, "expected") | {"compared": True}
    for each in diff.differences:
        place = scene.place(*each.path_b)._replace(kind=each.kind, name=each.name)
        cause = CAUSE_OF.get(each.what, "kinematics")
        cases.append(
            ("copies.drifted", warn(place, f"compared with {name}, {each.text}.", cause=cause, draw=[ghost]), False)
        )
    return gather_findings(cases, {drifted.id: drifted})
