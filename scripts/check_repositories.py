"""Runs `kinelint init` and `kinelint check` on public repositories, and prints a table of the results.

    python scripts/check_repositories.py CLONES [--reports DIR] [--only OWNER/NAME ...] [-- OPTIONS FOR CHECK]

CLONES holds one folder OWNER+NAME for each line of repositories.txt, checked out at that commit. Nothing is fetched,
and the clones are not changed: the commands run on a temporary copy.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

LIST = Path(__file__).with_name("repositories.txt")
COLUMNS = ("checked", "undecided", "unreadable", "errors", "warnings")


def listed(file: Path) -> dict[str, str]:
    """Returns the commits by repository."""
    rows = (line.partition("#")[0].split() for line in file.read_text("utf-8").splitlines())
    return {row[0]: row[1] for row in rows if row}


def commit_of(clone: Path) -> str | None:
    if not (clone / ".git").exists():
        return None
    return subprocess.run(["git", "rev-parse", "HEAD"], cwd=clone, capture_output=True, text=True).stdout.strip()


def _link_or_copy(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


def reports_of(clone: Path, options: list[str]) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / clone.name.partition("+")[2]
        shutil.copytree(clone, copy, symlinks=True, ignore=shutil.ignore_patterns(".git"), copy_function=_link_or_copy)
        (copy / ".git").mkdir()  # marks the root of the workspace
        for command in (["init"], ["check", ".", "--no-cache", "--format", "json", *options]):
            run = subprocess.run([sys.executable, "-P", "-m", "kinelint", *command], cwd=copy, capture_output=True)
            if run.returncode == 2:
                print(f"{clone.name}: {run.stderr.decode(errors='replace').strip()}", file=sys.stderr)
        return json.loads(run.stdout)["models"] if run.stdout else []


def counts_of(reports: list[dict[str, Any]]) -> Counter[str]:
    counts = Counter[str]()
    for report in reports:
        stopped = [
            each for each in report["findings"] if each["rule"] == "input.readable" and not report["counts"]["links"]
        ]
        counts["checked" if not stopped else "undecided" if stopped[0]["verdict"] == "unknown" else "unreadable"] += 1
        counts.update({key: report["summary"][key] for key in ("errors", "warnings")})
    return counts


def main(argv: list[str]) -> int:
    split = argv.index("--") if "--" in argv else len(argv)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--list", type=Path, default=LIST, help="the repositories and their commits")
    parser.add_argument("--only", nargs="+", metavar="OWNER/NAME")
    parser.add_argument("--reports", type=Path, metavar="DIR", help="keep each repository's JSON reports here")
    arguments = parser.parse_args(argv[:split])
    total, status = Counter[str](), 0
    print(f"| repository | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    for name, commit in listed(arguments.list).items():
        clone = arguments.clones / name.replace("/", "+")
        if arguments.only and name not in arguments.only:
            continue
        if not clone.is_dir() or (actual := commit_of(clone)) not in (None, commit):
            print(f"{name}: skipped, because {clone} is not a clone at the commit {commit}.", file=sys.stderr)
            status = 1
            continue
        reports = reports_of(clone, argv[split + 1 :])
        if arguments.reports:
            arguments.reports.mkdir(parents=True, exist_ok=True)
            (arguments.reports / f"{clone.name}.json").write_text(json.dumps(reports), "utf-8")
        total.update(counts := counts_of(reports))
        label = name if actual else f"{name} (commit not verified)"
        print(f"| {label} | {' | '.join(str(counts[key]) for key in COLUMNS)} |", flush=True)
    print(f"| all | {' | '.join(str(total[key]) for key in COLUMNS)} |")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
