"""Measures whether the warnings on the readable part of a xacro robot hold for the whole robot.

    python scripts/benchmark_parts.py LIST CLONES TREES [--models 4] [--seed 0]

The arguments are as for sample_warnings.py. In a few readable xacro models of each repository, one include is
redirected to a package that does not exist. A warning on the rest is spurious if the whole robot has no finding of that
rule and cause at that place.
"""

import random
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from benchmark_replay import reports_of
from benchmarks.git_trees import unpacked
from sample_warnings import for_each_clone, sampling_parser

from kinelint.formats.discovery import discover
from kinelint.formats.ros.packages import Packages
from kinelint.formats.xacro.reader import expand

_FILENAME = re.compile(rb'filename\s*=\s*"[^"]*"')


def failures(report: dict[str, Any], *kinds: str) -> set[tuple[str, str, str]]:
    found = (each for kind in kinds for each in report[kind] if each["verdict"] == "fail")
    return {(each["rule"], each["cause"], place["name"]) for each in found for place in each["places"]}


def hide_include(file: Path, line: int) -> None:
    lines = file.read_bytes().splitlines(keepends=True)
    rest = _FILENAME.sub(b'filename="$(find hidden)/hidden.xacro"', b"".join(lines[line - 1 :]), count=1)
    file.unlink()  # it is a hard link to the original
    file.write_bytes(b"".join(lines[: line - 1]) + rest)


def trial(root: Path, model: Path, chance: random.Random) -> Counter[str]:
    whole = reports_of(root, str(model), {})[0]
    includes = expand(root / model, Packages((root / model).parent), {})[0].include_places
    if not (whole["counts"]["links"] and includes):
        return Counter()
    _, file, line = chance.choice(includes)
    with tempfile.TemporaryDirectory(dir=root.parent) as folder:
        copy = Path(folder) / root.name
        shutil.copytree(root, copy, symlinks=True, copy_function=lambda old, new: Path(new).hardlink_to(old))
        hide_include(copy / Path(file).relative_to(root), line)
        part = reports_of(copy, str(model), {})[0]
    if not any(each["cause"] == "part_only" for each in part["notes"]):
        return Counter()
    said = {each for each in failures(part, "findings") if each[0] != "input.readable"}
    spurious = said - failures(whole, "findings", "notes")
    return Counter(["parts", *["places"] * len(said), *(f"spurious {rule}/{cause}" for rule, cause, _ in spurious)])


def trials_in(clone: Path, trees: Path, most_models: int, seed: int) -> Counter[str]:
    try:
        root = unpacked(clone, "HEAD", "", trees)
    except (OSError, subprocess.CalledProcessError):
        return Counter(["repositories that cannot be unpacked"])
    chance = random.Random(f"{seed} {clone.name}")
    models = [each.relative_to(root) for each in discover(root) if each.suffix == ".xacro"]
    return sum((trial(root, each, chance) for each in chance.sample(models, min(most_models, len(models)))), Counter())


def main() -> None:
    counts = for_each_clone(trials_in, sampling_parser(__doc__).parse_args())
    for name, number in sorted(sum(counts, Counter[str]()).items()):
        print(f"{number:6} {name}")


if __name__ == "__main__":
    main()
