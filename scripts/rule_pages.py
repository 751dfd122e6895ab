"""Writes docs/rules from the rules' and the profiles' own text."""

import re
from collections import defaultdict
from inspect import cleandoc
from pathlib import Path

from kinelint.validation.catalogue import all_rules
from kinelint.validation.conditions import CONDITIONS
from kinelint.validation.profiles import built_in_profiles, load_profile, profile_file
from kinelint.validation.rule import Rule

_SOURCES = {
    "is_sdf": "SDFormat files",
    "is_mujoco": "MJCF files",
    "is_urdf": "URDF, xacro and SMURF",
    "is_scene": "Blender scenes",
}
FOLDER = Path(__file__).resolve().parents[1] / "docs" / "rules"
_NOTICE = "<!-- Written by scripts/rule_pages.py. To change this page, change the rule and run that script. -->\n"


def _section(rule: Rule) -> str:
    only = f" Only for {_SOURCES[rule.only]}." if rule.only else " Only under a profile." * rule.opt_in
    only += " Only with [`--simulate`](../simulation.md)." * rule.id.startswith("simulation.")
    text = f"## {rule.id}\n\n**{rule.severity.capitalize()}.** {rule.docs['what']}{only}\n\n"
    text += f"**Why:** {rule.docs['why']}\n\n**Fix:** {rule.docs['fix']}\n"
    if callable(rule.declared):
        text += "\nIts causes are the [conditions](conditions.md) that the profile names.\n"
    else:
        text += "\n| Cause | Meaning |\n|---|---|\n"
        for code, cause in rule.causes.items():
            text += f"| `{code}` | {f'{cause.title}. {cause.why}'.strip()} |\n"
    if rule.thresholds:
        text += "\n| Threshold | Default | |\n|---|---|---|\n"
        text += "".join(f"| `{name}` | {each.default:g} | {each.reason} |\n" for name, each in rule.thresholds.items())
    return text


def only_read(profile: str) -> set[str]:
    """The conditions whose claims a profile marks as not run against its consumer."""
    return set(re.findall(r"^  (\w+):.*# read$", profile_file(profile).read_text(), re.MULTILINE))


def _conditions() -> str:
    names = built_in_profiles()
    read = {name: only_read(name) for name in names}
    text = "# What each consumer does\n\nThe conditions that a [profile](../profiles.md) can name. "
    text += (
        "A claim in *italics* comes from the consumer's source code or manual. The tests verify the other claims by "
        "running the consumer.\n\n"
    )
    text += f"| Condition | Holds where | {' | '.join(names)} |\n|---|---|{'---|' * len(names)}\n"
    for key, condition in CONDITIONS.items():
        cells = []
        for name in names:
            effect = next((effect for effect, claims in load_profile(name).effects.items() if key in claims), "")
            cells.append(f"*{effect}*" if key in read[name] else effect)
        text += f"| `{key}` | {' '.join(cleandoc(condition.test.__doc__ or '').split())} | {' | '.join(cells)} |\n"
    return text


def pages() -> dict[str, str]:
    families = defaultdict(list)
    for rule in all_rules().values():
        families[rule.id.partition(".")[0]].append(rule)
    index = (
        "# Rules\n\n`kinelint explain RULE` prints the same text. The severity is the rule's highest: some of its "
        "causes may be warnings or notes.\n\n"
    )
    index += "| Rule | | Fails where |\n|---|---|---|\n"
    written = {"conditions.md": _conditions()}
    for family, rules in families.items():
        written[f"{family}.md"] = f"# The `{family}` rules\n\n" + "\n".join(map(_section, rules))
        for rule in rules:
            index += f"| [`{rule.id}`]({family}.md#{rule.id.replace('.', '')}) | {rule.severity} | {rule.summary} |\n"
    return {name: _NOTICE + text for name, text in (written | {"README.md": index}).items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    current = pages()
    for stale in {file.name for file in FOLDER.glob("*.md")} - set(current):
        (FOLDER / stale).unlink()
    for name, text in current.items():
        (FOLDER / name).write_text(text, encoding="utf-8")
