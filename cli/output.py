"""Sends a command's result to the terminal or to a file."""

import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from ..core.errors import KinelintError
from ..reports import ModelReport, text

# Files that a model or the settings can refer to. No report is written with one of these suffixes.
_INPUT_SUFFIXES = (
    ".stl .obj .mtl .dae .ply .gltf .glb .bin .msh .vtk .srdf .hrdf .sdf .gazebo .wbt .png .jpg .jpeg .bmp .tga .tif "
    ".tiff .gif .dds .exr .hdr .webp .ktx2"
)
_OUR_OUTPUT = (
    r"""\A\{"schema": \S+, "kinelint"|\A\{[^\n]*sarif|\A\{\s*"\$schema": "[^"]*sarif"""
    r"|\A\{\"schema\": 1, \"a\": |<testsuites[ >]|\A<!doctype html>"
    r"""|\A(?:\[\s*)?\{\n +"name": |: (?:no findings|\d+ (?:error|warning|undecided|waived))"""
    r"""| (?:error|warning|undecided|waived) `\w+\.[\w.]+` |\A::(?:error|warning|notice) |\n\w+\[\w+\.[\w.]+\]: """
)
_STRUCTURED = r"""\s*(?:<[?!\w]|[{\[]\s*["{])|(?:\s*#.*\n|---\s*\n)*\s*[\w.-]+:\s*\n +\S|version: """


def refuse_an_input_as_output(arguments: Namespace) -> None:
    """`--output` takes the next word, so a forgotten name would make a report of the user's robot, mesh or settings.

    What a model includes is known only once it is read, so any file that could be an input counts as one.
    """
    file: Path | None = arguments.output
    if file is None or not file.is_file() or not file.stat().st_size:
        return
    from ..core.text_file import head_of
    from ..formats.registry import format_of
    from .arguments import settings_from

    if format_of(file) or format_of(file.resolve()):
        raise KinelintError("--output would replace this model. Name another file", file)
    named: list[Path | str | None] = []
    given = [getattr(arguments, name) for name in ("input", "a", "b") if name in arguments]
    for path in given or arguments.paths or [Path.cwd()]:
        settings = settings_from(arguments, path)
        named += [path, settings.file, settings.profile, settings.baseline, *settings.constraints]
        named += [*settings.sensors, *settings.chassis, settings.build if arguments.command != "init-build" else None]
    if any(each and Path(each).is_file() and file.samefile(each) for each in named):
        raise KinelintError("--output would replace this file, which is an input. Name another file", file)
    head, suffix = head_of(file), file.resolve().suffix.lower()
    if arguments.command == "init-build" and (file.name.endswith(".build.yaml") or re.search(r"(?m)^parts:", head)):
        return  # a sheet, which that command replaces only with --force
    could_be_read = suffix in (".yaml", ".yml", ".xml") or re.match(_STRUCTURED, head)
    if suffix in _INPUT_SUFFIXES.split() or (could_be_read and not re.search(_OUR_OUTPUT, head)):
        cause = "--output would replace this file, which is no earlier report and may be an input"
        raise KinelintError(f"{cause}. Name another file, or delete this one first", file)


def emit(content: str, file: Path | None) -> None:
    if file is None:
        sys.stdout.write(content)
        sys.stdout.flush()
    else:
        from ..core.atomic_write import write_files

        write_files({file: content.encode(errors="backslashreplace")})


def text_report(
    reports: list[ModelReport], format: str = "text", file: Path | None = None, verbose: bool = False
) -> str:
    """`text` is the full report in a terminal, and one line for each finding in a pipe or a file."""
    in_terminal = file is None and sys.stdout.isatty()
    if format == "concise" or (format == "text" and not in_terminal):
        return text.render(reports, colour=wants_colour(file), verbose=verbose)
    from shutil import get_terminal_size

    from ..reports import terminal

    width = get_terminal_size((100, 24)).columns if file is None else 100
    return terminal.render(reports, width=width, colour=wants_colour(file), verbose=verbose)


def wants_colour(file: Path | None = None) -> bool:
    return file is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
