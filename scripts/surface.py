"""Describes what programs can rely on, as plain data: rule ids, causes, options, operators, functions and reports.

python scripts/surface.py names FILE      at a release, to record its names; such a file is never changed later
python scripts/surface.py reports FILE    after a deliberate change to what the rules find
"""

import argparse
import inspect
import json
import os
import sys
import sysconfig
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

import kinelint
import kinelint.spec
from kinelint.cli.arguments import build_parser
from kinelint.validation.catalogue import all_rules
from kinelint.validation.conditions import CONDITIONS

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
CORPUS = Path(sysconfig.get_path("purelib")) / "cmeel.prefix/share/example-robot-data/robots"


def rule_names() -> list[str]:
    return sorted(
        name for id, rule in all_rules().items() for name in (id, *(f"{id} {each}" for each in rule.thresholds))
    )


def cause_names() -> list[str]:
    return sorted(f"{id}:{code}" for id, rule in all_rules().items() for code in rule.causes)


def condition_names() -> list[str]:
    return sorted(CONDITIONS)


def option_names() -> list[str]:
    (commands,) = (each for each in build_parser()._actions if isinstance(each, argparse._SubParsersAction))
    return sorted(
        f"{command} {option} {choice}".strip()
        for command, parser in commands.choices.items()
        for action in parser._actions
        for option in action.option_strings or [action.dest]
        for choice in ("", *(action.choices or ()))
    )


def _signature(name: str, function: Any) -> list[str]:
    """A positional argument keeps its position, and one with a default keeps having one."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return [name]
    return [name] + [
        f"{name}({each.name if each.kind == each.KEYWORD_ONLY else f'{index} {each.name}'}{suffix})"
        for index, each in enumerate(parameters)
        for suffix in ("", "=")[: 1 + (each.default is not each.empty)]
    ]


def python_names() -> list[str]:
    public = {f"kinelint.{name}": getattr(kinelint, name) for name in (*kinelint.__all__, "spawn_in_scene")}
    public |= {f"kinelint.spec.{name}": getattr(kinelint.spec, name) for name in kinelint.spec.__all__}
    names = []
    for name, value in public.items():
        names += _signature(name, value) if callable(value) else [name]
        if inspect.isclass(value):
            members = {*dir(value), *(each.name for each in (fields(value) if is_dataclass(value) else ()))}
            inherited = {*dir(dict), *dir(Exception)}
            names += [f"{name}.{each}" for each in members - inherited if not each.startswith("_")]
    return sorted(names)


def operator_names() -> list[str]:
    """The add-on must be registered."""
    import bpy

    names = []
    for operator in dir(bpy.ops.kinelint):  # type: ignore[attr-defined]
        names.append(operator)
        for each in getattr(bpy.ops.kinelint, operator).get_rna_type().properties:  # type: ignore[attr-defined]
            choices = [item.identifier for item in getattr(each, "enum_items", ())]
            names += [f"{operator} {each.identifier} {value}" for value in (each.type, *choices)]
    return sorted(name for name in names if " rna_type " not in name)


def outline(path: Path) -> list[Any]:
    """A file's JSON reports without their wording: the verdicts, and each finding's places and evidence fields."""
    lines: list[Any] = []
    for model in kinelint.load(path, kinelint.Settings()):
        report = kinelint.validate(model, kinelint.Settings()).to_json()
        verdicts = " ".join(sorted(rule for rule, verdict in report["rules"].items() if verdict in ("fail", "unknown")))
        lines.append(f"{report['name']} {report['counts']} {report['mass']:.6g} kg {report['degrees_of_freedom']} DoF")
        lines.append(verdicts)
        for kind in ("findings", "notes"):
            lines += sorted(_finding(kind, each) for each in report.get(kind, ()))
    return lines


def _finding(kind: str, found: dict[str, Any]) -> str:
    names = sorted({f"{place['name']}:{place['line'] or ''}" for place in found["places"]})
    level = "note" if kind == "notes" else found["severity"]
    fix = "" if not found["fix"] else " safe fix" if found["fix"]["safe"] else " unsafe fix"
    fields = ",".join(sorted(set(found["evidence"]) - {"cases"}))
    return f"{found['rule']} {found['verdict']} {level}{fix} [{fields}] at {len(names)}: {' '.join(names[:3])}"


def report_files() -> dict[str, Path]:
    examples = [file for suffix in ("blend", "urdf", "spec.yaml") for file in EXAMPLES.rglob(f"*.{suffix}")]
    found = {f"examples/{file.relative_to(EXAMPLES).as_posix()}": file for file in examples}
    return dict(
        sorted((found | {file.relative_to(CORPUS).as_posix(): file for file in CORPUS.rglob("*.urdf")}).items())
    )


def main(what: str, file: str) -> None:
    if what == "names":
        import bpy  # noqa: F401

        kinelint.register()
        kinds = (rule_names, cause_names, condition_names, option_names, python_names, operator_names)
        data = {each.__name__: each() for each in kinds}
    else:
        data = {name: outline(path) for name, path in report_files().items()}
    Path(file).write_text(json.dumps(data, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)  # the bpy module can crash while Python shuts down
