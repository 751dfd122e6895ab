"""The difference between two robots, as text, JSON or Markdown."""

import json
import re
from typing import TYPE_CHECKING, Any

import numpy as np

from ..analysis.facts import Facts, Undecided
from ..core.errors import KinelintError
from ..core.settings import Settings
from ..core.wording import count, listing
from ..model.document import Document, Model
from .json_report import plain
from .text import printable

if TYPE_CHECKING:
    from ..analysis.diff.comparison import RobotDiff

DIFF_SCHEMA = 1
_MOST_ROWS = 100  # a comment on a pull request has a size limit
DiffReport = dict[str, Any]


def robot_diff(a: Document, b: Document) -> "RobotDiff":
    """Raises KinelintError if either is not a robot that can be compared."""
    from ..analysis.diff.comparison import RobotDiff, Tolerance
    from ..analysis.diff.rigid_bodies import RigidBodies

    sides = []
    with np.errstate(all="ignore"):
        for document in (a, b):
            if case := document.why_incomplete():
                raise KinelintError(case.message, document.source)
            if not isinstance(document, Model):
                raise KinelintError("only robots can be compared", document.source)
            try:
                sides.append(RigidBodies(Facts(document, Settings())))
            except Undecided as broken:
                cause = f"it cannot be compared, because {broken.reason}. `kinelint check` says where"
                raise KinelintError(cause, document.source or None) from None
        return RobotDiff(sides[0], sides[1], Tolerance())


def diff_report(diff: "RobotDiff", a: str, b: str) -> DiffReport:
    """`a` and `b` say where the two robots came from."""
    from ..analysis.diff.headlines import headlines

    remarks = []
    if diff.renamed:
        remarks.append(f"Joints were renamed: {listing(f'{old}` to `{new}' for old, new in diff.renamed.items())}.")
    if diff.uncompared:
        others = f" and {len(diff.uncompared) - 1} more" if diff.uncompared[1:] else ""
        remarks.append(f"Not compared, because a mesh could not be loaded: {diff.uncompared[0]}{others}.")
    fields = ("kind", "name", "what", "a", "b", "text")
    differences = [{field: getattr(each, field) for field in fields} for each in diff.differences]
    return plain(
        {
            "schema": DIFF_SCHEMA,
            "a": a,
            "b": b,
            "summary": headlines(diff),
            "differences": differences,
            "remarks": remarks,
        }
    )


def _verdict(report: DiffReport) -> str:
    number = len(report["differences"])
    return f"{count(number, 'physical difference')}." if number else "They are the same robot."


def as_text(report: DiffReport) -> str:
    rows = [f"{each['kind']} `{each['name']}`: {each['text']}." for each in report["differences"]]
    blocks = (report["summary"], rows, [*report["remarks"], f"{report['a']} → {report['b']}: {_verdict(report)}"])
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks if block) + "\n"


def as_json(report: DiffReport) -> str:
    return json.dumps(report, allow_nan=False) + "\n"


def as_markdown(report: DiffReport) -> str:
    lines = [f"### {markdown(report['b'])}", "", markdown(f"Compared with {report['a']}: {_verdict(report)}"), ""]
    lines += [f"- {markdown(line)}" for line in (*report["summary"], *report["remarks"])]
    if differences := report["differences"]:
        lines += ["", "| Where | Change |", "|---|---|"]
        for each in differences[:_MOST_ROWS]:
            where = f"{each['kind']} `{each['name']}`"
            lines.append(f"| {markdown(where)} | {markdown(each['text'][:1].upper() + each['text'][1:])}. |")
        lines += [f"| | and {len(differences) - _MOST_ROWS} more |"] * (len(differences) > _MOST_ROWS)
    return "\n".join(lines).rstrip() + "\n"


def markdown(text: str) -> str:
    """Names stay text: every character that has a meaning in Markdown or HTML becomes a character reference."""
    escaped = re.sub(r"[\\<>&|*_~\[\]#@!$]", lambda found: f"&#{ord(found[0])};", printable(text))
    return re.sub(r"`([^`]*)`", r"<code>\1</code>", escaped).replace("`", "&#96;")


WRITERS = {"text": as_text, "json": as_json, "markdown": as_markdown}
