"""Times whole kinelint processes, with every default rule on, beside its peers in the same run.

docs/benchmarks.md has the method and the set-up. The exit status is 1 if a required ratio is missed.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import subjects
from benchmarks.processes import Cost, best_of, cost_of
from consumers import python_for

import kinelint
from kinelint.model.assets import AssetError
from kinelint.model.dictionary import shape_entries

KINELINT = Path(sys.executable).with_name("kinelint")
LINKFORGE = "import sys, linkforge.core as core; core.validate_robot(core.read_urdf(sys.argv[1]))"
TRIMESH = "import sys, trimesh\nfor line in open(sys.argv[1]): trimesh.load(line.strip())"
RELEASE_0_1 = "e0e111b"


class Result(NamedTuple):
    what: str
    ours: Cost
    theirs: Cost
    ratio: str
    met: bool | None = None  # None: there is no target


def ours(*arguments: object) -> Cost:
    return cost_of([KINELINT, "check", "--no-cache", *arguments])


def exported(robot: kinelint.Model, folder: Path, name: str) -> Path:
    kinelint.export(robot, file := folder / name / "robot.urdf")
    return file


def primitives(folder: Path, runs: int) -> Iterator[Result]:
    python = Path(python_for("peers"))
    if not (validator := python.with_name("urdf_validate")).exists():
        raise SystemExit("The benchmark needs its peers: python3 scripts/dev.py peers")
    robots = {"8-link arm": subjects.arm("arm", 1.0, 7), "2,000-link chain": subjects.chain(2000)}
    for label, robot in (robots | {"2,000-link tree": subjects.centipede(2000)}).items():
        file = exported(robot, folder, robot["name"])
        slow = partial(cost_of, [validator, file, "--output-dir", folder], allowed=(0, 1, 2))
        own, theirs, light = best_of(runs, partial(ours, file), slow, partial(cost_of, [python, "-c", LINKFORGE, file]))
        faster = theirs.seconds / own.seconds
        ratio = f"{'over ' * theirs.stopped}{faster:.1f}× faster (target 10)"
        yield Result(f"{label} / urdf-validator", own, theirs, ratio, faster >= 10)
        yield Result(f"{label} / linkforge-core", own, light, f"{own.seconds / light.seconds:.2f}× its time")


def forest(folder: Path, runs: int) -> Iterator[Result]:
    file = exported(robot := subjects.forest(), folder, "forest")
    own, light = best_of(runs, partial(ours, file), partial(cost_of, [python_for("peers"), "-c", LINKFORGE, file]))
    ratio, undecided = own.seconds / light.seconds, len(kinelint.validate(robot).undecided)
    verdict = f"{ratio:.2f}× its time (limit 1.5), {undecided} undecided"
    yield Result("100 chains of 20 links / linkforge-core", own, light, verdict, ratio <= 1.5 and not undecided)


def fixes(folder: Path, runs: int) -> Iterator[Result]:
    files = [exported(subjects.centipede(size), folder, f"swapped{size}") for size in (2000, 200)]
    for file in files:
        file.write_text(re.sub(r'lower="(\S+)" upper="(\S+)"', r'lower="\2" upper="\1"', file.read_text()))
    large, base = best_of(runs, *(partial(cost_of, [KINELINT, "fix", "--diff", file]) for file in files))
    ratio = large.seconds / base.seconds
    yield Result("fix, 2,000 / 200 links", large, base, f"{ratio:.1f}× the time (limit 12)", ratio <= 12)


def growth(folder: Path, runs: int) -> Iterator[Result]:
    for make, small, unit in (
        (subjects.chain, 200, "links"),
        (subjects.centipede, 200, "links"),
        (subjects.meshed, 100_000, "faces"),
    ):
        files = [exported(make(size), folder, f"{make.__name__}{size}") for size in (small * 10, small)]
        large, base = best_of(runs, *(partial(ours, file) for file in files))
        time, memory = large.seconds / base.seconds, large.megabytes / base.megabytes
        ratio = f"{time:.1f}× the time, {memory:.1f}× the memory (limit 12)"
        yield Result(f"{make.__name__}, {small * 10:,} / {small:,} {unit}", large, base, ratio, max(time, memory) <= 12)


def hulls(folder: Path, runs: int) -> Iterator[Result]:
    """Every vertex of these shapes lies on the convex hull, which the MuJoCo profile needs."""
    import trimesh

    shapes = {
        "icosphere": [trimesh.creation.icosphere(level, 0.05) for level in (7, 5)],
        "cylinder": [trimesh.creation.cylinder(0.05, 0.1, sections) for sections in (81_920, 5_120)],
        "cone": [trimesh.creation.cone(0.05, 0.1, sections) for sections in (163_840, 10_240)],
    }
    for label, meshes in shapes.items():
        files = [folder / f"{label}{len(mesh.faces)}.urdf" for mesh in meshes]
        for mesh, file in zip(meshes, files, strict=True):
            mesh.export(file.with_suffix(".stl"))
            shape = f'<collision><geometry><mesh filename="{file.stem}.stl"/></geometry></collision>'
            file.write_text(f'<robot name="round"><link name="base">{shape}</link></robot>')
        command = [KINELINT, "check", "--no-cache", "--profile", "mujoco"]
        large, base = best_of(runs, *(partial(cost_of, [*command, file], allowed=(0, 1)) for file in files))
        time, sizes = large.seconds / base.seconds, " / ".join(f"{len(mesh.faces):,}" for mesh in meshes)
        yield Result(f"hull, {label}, {sizes} faces", large, base, f"{time:.1f}× the time (limit 19)", time <= 19)


def corpus_meshes() -> set[Path | None]:
    found = set()
    for model in (model for file in subjects.CORPUS.rglob("*.urdf") for model in kinelint.load(file)):
        for _, shape in shape_entries(model) if isinstance(model, kinelint.Model) else ():
            try:
                found.add(model.assets.locate(shape["geometry"]["filename"]))  # type: ignore[attr-defined]
            except (KeyError, AssetError):
                continue
    return {file.resolve() for file in found if file}


def corpus(folder: Path, runs: int) -> Iterator[Result]:
    subjects.require_corpus()
    (listed := folder / "meshes.txt").write_text("\n".join(sorted(map(str, corpus_meshes()))))
    cache = folder / "cache"

    def cached(first: bool) -> Cost:
        if first:
            shutil.rmtree(cache, ignore_errors=True)
        return cost_of([KINELINT, "check", subjects.CORPUS], KINELINT_CACHE_DIR=str(cache), KINELINT_NO_CACHE="")

    cold, single, loading, first, second = best_of(
        min(runs, 2),
        *(partial(ours, subjects.CORPUS), partial(ours, subjects.CORPUS, "--jobs", 1)),
        *(partial(cost_of, [sys.executable, "-c", TRIMESH, listed]), partial(cached, True), partial(cached, False)),
    )
    ratio, gain = cold.seconds / loading.seconds, first.seconds / second.seconds
    alone = single.seconds / loading.seconds
    met = ratio <= 1 and cold.megabytes < 2000
    yield Result("corpus / trimesh loading its meshes", cold, loading, f"{ratio:.2f}× its time (limit 1)", met)
    yield Result("corpus, --jobs 1 / the same", single, loading, f"{alone:.2f}× its time (limit 0.8)", alone <= 0.8)
    yield Result("corpus, second run / first run", second, first, f"{gain:.1f}× faster (target 5)", gain >= 5)


def so101(folder: Path, runs: int) -> Iterator[Result]:
    """An arm whose large CAD meshes are its collision shapes too, beside release 0.1 from the repository's history."""
    file, old = subjects.CORPUS / "so_arm_description/urdf/so101.urdf", folder / "0.1" / "kinelint"
    command = ["git", "-C", str(Path(__file__).parents[1]), "archive", RELEASE_0_1]
    archive = subprocess.run(command, capture_output=True, check=False).stdout if shutil.which("git") else b""
    if not (file.exists() and archive):
        needed = f"git, and a clone that has commit {RELEASE_0_1}" if file.exists() else "example-robot-data"
        print(f"The SO-101 is skipped: it needs {needed}.", file=sys.stderr)
        return
    (packed := folder / "0.1.tar").write_bytes(archive)
    shutil.unpack_archive(packed, old)
    then = partial(
        cost_of, [sys.executable, "-P", "-m", "kinelint", "check", "--no-cache", file], PYTHONPATH=str(old.parent)
    )
    then()  # compiles its modules
    own, released = best_of(runs, partial(ours, file), then)
    ratio = own.seconds / released.seconds
    yield Result("SO-101 / release 0.1", own, released, f"{ratio:.2f}× its time (limit 0.5)", ratio < 0.5)


def main() -> int:
    parts = {
        "primitives": primitives,
        "forest": forest,
        "fixes": fixes,
        "growth": growth,
        "hulls": hulls,
        "so101": so101,
        "corpus": corpus,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)} and scenes; default: all")
    parser.add_argument(
        "--runs", type=int, default=3, help="repeat each measurement this many times, and report the best"
    )
    arguments = parser.parse_args()
    chosen, missed = arguments.parts or [*parts, "scenes"], False
    print("| Measured / beside | Measured | Beside | Ratio | |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for result in (each for part in parts if part in chosen for each in parts[part](Path(folder), arguments.runs)):
            verdict = {None: "", True: "met", False: "MISSED"}[result.met]
            print(f"| {result.what} | {result.ours} | {result.theirs} | {result.ratio} | {verdict} |", flush=True)
            missed |= result.met is False
    if "scenes" in chosen:
        print(flush=True)
        missed |= bool(subprocess.run([sys.executable, Path(__file__).with_name("benchmark_scenes.py")]).returncode)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
