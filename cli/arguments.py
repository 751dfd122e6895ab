"""The command line's grammar, and how its options lie over kinelint.yaml."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import __version__

if TYPE_CHECKING:
    from ..core.settings import Settings

REPORT_FORMATS = ("text", "full", "concise", "json", "sarif", "junit", "html", "github", "markdown")
DEFAULT_TIMEOUT = 600


def _rule_list(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise argparse.ArgumentTypeError(f"`{text}` is not NAME=VALUE")
    return name.removesuffix(":"), value  # xacro's own spelling is NAME:=VALUE


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"`{text}` is not a whole number above 0")
    return int(text)


def _shard(text: str) -> tuple[int, int]:
    index, _, total = text.partition("/")
    if not (index.isdecimal() and total.isdecimal() and 1 <= int(index) <= int(total)):
        raise argparse.ArgumentTypeError(f"`{text}` is not I/N with I from 1 to N, such as 2/4")
    return int(index), int(total)


def _unmeasured(prog: str) -> argparse.HelpFormatter:
    """argparse makes a formatter for each option, and would import shutil to measure the terminal for it."""
    return argparse.HelpFormatter(prog, width=80)


def _settings_options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False, formatter_class=_unmeasured)
    add = parser.add_argument_group("settings (these lie over the nearest kinelint.yaml)").add_argument
    add("--config", metavar="FILE", type=Path, help="read the settings from this file instead")
    add("--constraints", metavar="FILE", type=Path, action="append", help="apply these house rules too")
    add("--profile", metavar="NAME", help="ros, gazebo, mujoco, pybullet, drake, isaac, webots, or a profile's file")
    add("--select", metavar="RULES", type=_rule_list, action="extend", help="run only these: joint.axis,inertia")
    add("--ignore", metavar="RULES", type=_rule_list, action="extend", help="do not run these")
    add("--strict", action="store_true", help="warnings fail the check too")
    add("--build", metavar="FILE", type=Path, help="the build sheet (default: NAME.build.yaml beside the robot)")
    add("--package", metavar="NAME=DIR", type=_assignment, action="append", help="where a ROS package is")
    add("--xacro-arg", metavar="NAME=VALUE", type=_assignment, action="append", help="an argument for xacro")
    return parser


def build_parser(only_check: bool = False) -> argparse.ArgumentParser:
    """`only_check` leaves out the other commands, which shortens the start of `kinelint check`."""
    parser = argparse.ArgumentParser(
        formatter_class=_unmeasured,
        prog="kinelint",
        description="Validate robot models: Blender scenes, URDF, xacro, SMURF, MJCF, SDFormat, Webots and HEBI.",
        epilog="Exit status: 0 no errors, 1 errors (or warnings with --strict), 2 a wrong call or broken settings.",
    )
    parser.add_argument("--version", action="version", version=f"kinelint {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    command = partial(_add_command, commands, _settings_options())
    _add_check(command)
    if not only_check:
        _add_other_commands(command, commands)
    for each in (parser, *commands.choices.values()):
        each.formatter_class = argparse.HelpFormatter
    return parser


def _add_command(
    commands: Any, settings: argparse.ArgumentParser, name: str, summary: str, takes_input: bool = True
) -> Any:
    added = commands.add_parser(
        name, help=summary, description=summary, parents=[settings], formatter_class=_unmeasured
    )
    if takes_input:
        added.add_argument("input", metavar="IN")
    return added.add_argument


def _add_check(command: Callable[..., Any]) -> None:
    add = command("check", "validate files and folders", takes_input=False)
    add("paths", metavar="PATH", nargs="*")
    add("--simulate", action="store_true", help="also test-drive each robot in MuJoCo")
    add("--format", choices=REPORT_FORMATS, default="text", help="text is full in a terminal, and concise elsewhere")
    add("--output", metavar="FILE", type=Path, help="write the report here instead of printing it")
    add("--verbose", "-v", action="store_true", help="also list notes, waived findings and every place of a finding")
    add("--jobs", "-j", metavar="N", type=_positive, help="worker processes (default: one for each core)")
    add("--shard", metavar="I/N", type=_shard, help="check only the I-th of N parts of the files")
    add(
        "--timeout",
        metavar="SECONDS",
        type=_positive,
        default=DEFAULT_TIMEOUT,
        help="the time limit for each file (default: 600)",
    )
    add("--baseline", metavar="FILE", type=Path, help="fail only on findings that are not in this file")
    add("--write-baseline", metavar="FILE", type=Path, help="record the present findings as the baseline")
    add("--changed-since", metavar="REF", help="check only the robots that the changes since this git revision reach")
    add("--summary", metavar="FILE", type=Path, help="also write the Markdown report to this file")
    add("--omit-waived", action="store_true", help="leave out waived and baselined findings, as code scanning needs")
    add("--no-cache", action="store_true", help="neither read nor write the cache of results")


def _add_other_commands(command: Callable[..., Any], commands: Any) -> None:
    add = command("export", "validate a robot, then write it in the format that the suffix of OUT names")
    add("output", metavar="OUT", type=Path)
    add("--force", action="store_true", help="write it even if it has errors or if OUT is IN; implies --overwrite")
    add("--overwrite", action="store_true", help="also replace files that no earlier export of this robot wrote")
    add("--model", metavar="NAME", help="which model, if the file holds several")
    add("--mesh-format", choices=("stl", "obj", "dae", "glb"))
    add("--base", choices=("fixed", "free"), help="for MJCF; default: free if the robot has wheels or legs")
    add("--ros-package", metavar="NAME", help="refer to meshes as package://NAME/… instead of by relative paths")

    add = command("package", "validate a robot, then write a ROS 2 description package")
    add("output", metavar="DIR", type=Path)
    add("--name", help="the name of the package (default: that of DIR)")
    add("--ros2-control", action="store_true", help="add ros2_control with mock hardware, and controllers")
    add("--force", action="store_true", help="write it even if it has errors; implies --overwrite")
    add("--overwrite", action="store_true", help="also replace files that no earlier export of this robot wrote")
    add("--model", metavar="NAME", help="which model, if the file holds several")
    add("--mesh-format", choices=("stl", "obj", "dae", "glb"))

    add = command("diff", "compare the physics of two robots; exits with 1 if they differ", takes_input=False)
    add("a", metavar="A", help="a file, REVISION:FILE, or a git revision of B")
    add("b", metavar="B", help="a file, REVISION:FILE, or a git revision of A")
    add("--format", choices=("text", "json", "markdown", "html"), default="text")
    add("--output", metavar="FILE", type=Path, help="write the report here instead of printing it")
    add("--model", metavar="NAME", help="which model, if a file holds several")

    add = command("dump", "print the model dictionary as JSON")
    add("--model", metavar="NAME", help="which model, if the file holds several")
    add("--output", metavar="FILE", type=Path, help="write it here instead of printing it")

    add = command("fix", "repair a model file in place, keeping its comments and layout")
    add("--diff", action="store_true", help="show the changes and write nothing")
    add("--unsafe", action="store_true", help="also apply the fixes that guess what was meant")

    add = command("init-build", "write a first build sheet from what can be inferred")
    add("--model", metavar="NAME", help="which model, if the file holds several")
    add("--output", metavar="FILE", type=Path, help="default: NAME.build.yaml beside the robot")
    add("--force", action="store_true", help="replace an existing sheet")

    summary = "write a kinelint.yaml, with the xacro variants that the launch files and folder names suggest"
    add = commands.add_parser("init", help=summary, description=summary).add_argument
    add("folder", metavar="DIR", type=Path, nargs="?", default=Path())
    add("--print", action="store_true", help="print the settings instead of writing them")
    add("--force", action="store_true", help="replace an existing kinelint.yaml")

    commands.add_parser("rules", help="list the rules").add_argument(
        "--format", choices=("text", "json"), default="text"
    )
    commands.add_parser("explain", help="say what a rule checks, why, and how to fix it").add_argument("rule")


def settings_from(arguments: argparse.Namespace, path: str | Path) -> "Settings":
    """The settings for one input. Raises SettingsError if they, or any file that they name, are broken."""
    from ..core.errors import SettingsError
    from ..validation.settings_file import check_settings, read_settings, settings_for

    stored = read_settings(arguments.config.absolute()) if arguments.config else settings_for(path)
    packages = {name: Path(folder).expanduser() for name, folder in arguments.package or ()}
    for name, folder in packages.items():
        if not folder.is_dir():
            raise SettingsError(f"--package {name}: there is no such folder", folder)
    if arguments.build and not arguments.build.is_file():
        raise SettingsError("--build: there is no such file", arguments.build)
    settings = replace(
        stored,
        select=tuple(arguments.select or stored.select),
        ignore=(*stored.ignore, *(arguments.ignore or ())),
        strict=arguments.strict or stored.strict,
        profile=arguments.profile or stored.profile,
        constraints=(*stored.constraints, *(arguments.constraints or ())),
        packages=stored.packages | packages,
        build=arguments.build,
        simulate=getattr(arguments, "simulate", False),
        baseline=getattr(arguments, "baseline", None) or stored.baseline,
    ).with_xacro_args(dict(arguments.xacro_arg or ()))
    check_settings(settings)
    return settings
