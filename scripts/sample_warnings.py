"""Draws a random sample of kinelint's warnings on public repositories, so that they can be labelled.

    python scripts/sample_warnings.py LIST CLONES TREES [--size 100] [--models 4] [--seed 0]

LIST and CLONES are as for benchmark_replay.py. The newest commit of each repository is unpacked into TREES, and a few
of its models are checked. Warnings of one rule and cause count once in a repository, so that a family of robots does
not fill the sample. The sample is printed as JSON, with one warning in each line.
"""

import argparse
import json
import random
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from benchmark_replay import is_about_an_absent_file, records_in, reports_of
from benchmarks.git_trees import unpacked

from kinelint.formats.discovery import discover

Found = dict[str, Any]
Result = TypeVar("Result")


def warnings_of(clone: Path, trees: Path, most_models: int, seed: int) -> tuple[int, list[Found]]:
    """The number of models that were checked, and one warning of each rule and cause."""
    try:
        root = unpacked(clone, "HEAD", "", trees)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"{clone.name} is left out, because it cannot be unpacked: {error}", file=sys.stderr)
        return 0, []
    chance, models = random.Random(f"{seed} {clone.name}"), discover(root)
    drawn = chance.sample(models, min(most_models, len(models)))
    kinds: dict[tuple[str, str], list[Found]] = {}
    for model in (str(each.relative_to(root)) for each in drawn):
        for finding in (each for report in reports_of(root, model, {}) for each in report["findings"]):
            is_warning = (finding["verdict"], finding["severity"]) == ("fail", "warning")
            if is_warning and not is_about_an_absent_file(root, finding):
                places = [f"{place['file']}:{place['line']}" for place in finding["places"][:4]]
                warning = {key: finding[key] for key in ("rule", "cause", "message")}
                warning |= {"root": str(root), "model": model, "places": places}
                kinds.setdefault((finding["rule"], finding["cause"]), []).append(warning)
    return len(drawn), [chance.choice(alike) for alike in kinds.values()]


def sampling_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("list", type=records_in, help="tuning, unseen, or the path of a list")
    parser.add_argument("clones", type=Path)
    parser.add_argument("trees", type=Path)
    parser.add_argument("--models", type=int, default=4, help="the most models to check in one repository")
    parser.add_argument("--seed", type=int, default=0)
    return parser


def for_each_clone(measure: Callable[..., Result], arguments: argparse.Namespace) -> list[Result]:
    clones = sorted({arguments.clones / record["repository"].replace("/", "+") for record in arguments.list})
    run = partial(measure, trees=arguments.trees.resolve(), most_models=arguments.models, seed=arguments.seed)
    with ProcessPoolExecutor() as pool:
        return list(pool.map(run, clones))


def main() -> None:
    parser = sampling_parser(__doc__)
    parser.add_argument("--size", type=int, default=100, help="the number of warnings to draw")
    arguments = parser.parse_args()
    counts, found = zip(*for_each_clone(warnings_of, arguments), strict=True)
    warnings = [each for of_repository in found for each in of_repository]
    print(f"{sum(counts)} models of {len(counts)} repositories have {len(warnings)} warnings.", file=sys.stderr)
    for warning in random.Random(arguments.seed).sample(warnings, min(arguments.size, len(warnings))):
        print(json.dumps(warning, ensure_ascii=False))


if __name__ == "__main__":
    main()
