"""Times `kinelint check --simulate` beside simcheck with MuJoCo alone.

Without files, it takes Panda, Talos and the SO-101 from example-robot-data. docs/benchmarks.md has the method.
"""

import argparse
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks import subjects
from benchmarks.processes import best_of, cost_of
from consumers import python_for

ROBOTS = (
    "panda_description/urdf/panda.urdf",
    "talos_data/robots/talos_reduced.urdf",
    "so_arm_description/urdf/so101.urdf",
)
TARGET = 5.0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    arguments, ratios = parser.parse_args(), []
    if not (simcheck := Path(python_for("peers")).with_name("simcheck")).exists():
        raise SystemExit("The benchmark needs its peers: python3 scripts/dev.py peers")
    subjects.require_corpus()
    with tempfile.TemporaryDirectory() as folder:
        published = (subjects.with_resolved_paths(subjects.CORPUS / name, Path(folder)) for name in ROBOTS)
        for file in arguments.files or published:
            ours, theirs = best_of(
                arguments.runs,
                partial(cost_of, [Path(sys.executable).with_name("kinelint"), "check", "--simulate", file]),
                partial(cost_of, [simcheck, "check", "--engines", "mujoco", "--no-config", "--no-cache", file]),
            )
            ratios.append(theirs.seconds / ours.seconds)
            print(f"{file.parent.name}: kinelint {ours}; simcheck {theirs}; {ratios[-1]:.1f}× (target {TARGET:g})")
    return int(min(ratios) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
