"""`kinelint fix`."""

import re
import sys
from argparse import Namespace
from pathlib import Path

from ..core.atomic_write import write_files
from ..core.errors import KinelintError, ReadError
from ..core.settings import Settings
from ..core.text_diff import unified_diff
from ..core.wording import count, listing
from ..fixes.file_repair import Repair, repair_file
from ..fixes.mentions import mentions_near
from ..fixes.trials import fix_of
from ..formats.meshes import stl
from ..formats.registry import editable_formats, format_of
from ..reports.text import printable
from ..validation.findings import subject

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")  # `splitlines` also splits at characters that a name may hold


def fix(arguments: Namespace, settings: Settings) -> int:
    """Returns 1 if errors remain, or with --diff would remain. With --diff, stdout holds the patch and nothing else."""
    path = Path(arguments.input)
    if not path.exists():
        raise KinelintError("there is no such file", path)
    if not ((format := format_of(path)) and format.editor):
        advice = format.fix_advice if format else ""
        raise KinelintError(f"`kinelint fix` edits one {editable_formats()} file. {advice}".strip(), path)
    try:
        repair = repair_file(path, settings, arguments.unsafe)
    except ReadError as error:
        print(f"{printable(str(error))}\nNothing was changed.", file=sys.stderr)
        return 1
    if arguments.diff:
        lines = _diff(repair, path)
        # A patch that is piped must keep its bytes, but the file's text must not steer a terminal.
        sys.stdout.writelines([_for_terminal(line) for line in lines] if sys.stdout.isatty() else lines)
    elif repair.after != repair.before:
        write_files({**{file: stl.dump(mesh) for file, mesh in repair.meshes.items()}, path: repair.data})
    print("\n".join(_summary(repair, arguments.diff, path)), file=sys.stderr if arguments.diff else sys.stdout)
    return 1 if repair.report.errors or (settings.strict and repair.report.warnings) else 0


def _for_terminal(line: str) -> str:
    return printable(line.rstrip("\r\n").expandtabs()) + "\n"


def _diff(repair: Repair, path: Path) -> list[str]:
    lines = unified_diff(_LINE.findall(repair.before), _LINE.findall(repair.after), str(path))
    return [line if line.endswith(("\n", "\r")) else line + "\n\\ No newline at end of file\n" for line in lines]


def _summary(repair: Repair, only_shown: bool, path: Path) -> list[str]:
    done = "would fix" if only_shown else "fixed"
    lines = [f"{done} {rule}: {fix.explained}" for rule, fix in repair.applied]
    if repair.meshes:
        wrote = "the patch needs" if only_shown else "wrote"
        lines.append(f"{wrote} {count(len(repair.meshes), 'new mesh file')}: {listing(f.name for f in repair.meshes)}")
    lines += [f"not fixed {rule}: {fix.description}. Not done, because {why}." for rule, fix, why in repair.unfit]
    lines += [f"needs --unsafe {offer[0]}: {fix_of(offer).explained}" for offer in repair.held_back]
    for finding in repair.report.findings:
        for case in finding.cases:
            if (rules := case.evidence.get("fix_waits_for")) and not finding.waived:
                why = f"it would build on a value that {listing(rules)} doubts"
                lines.append(f"held back {finding.rule}: the fix for {subject(case)}, because {why}.")
    edits = [edit for _, fix in repair.applied for edit in fix.edits]
    renamed = [edit["path"][1] for edit in edits if edit["op"] == "rename" and edit["path"][1:]]
    for file, names in mentions_near(path, renamed).items():
        lines.append(f"note: {file} still uses {listing(names)}. Rename it there too.")
    left = f"{count(len(repair.report.errors), 'error')} and {count(len(repair.report.warnings), 'warning')}"
    made = f"{len(repair.applied)} {'fix' if len(repair.applied) == 1 else 'fixes'}"
    lines.append(f"{made} to make; {left} would remain." if only_shown else f"{made} made; {left} remain.")
    return list(map(printable, lines))
