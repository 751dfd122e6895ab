"""Shows that safe fixes leave other people's robots as they are.

    python scripts/benchmark_fixes.py FOLDER...

Each URDF is fixed in memory as it is, and once more after every axis was doubled in length and every range that spans
zero was swapped, so that there is something to fix. The comparison reads the XML with the standard library.
"""

import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from multiprocessing import Pool
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

import kinelint
from kinelint.fixes.file_repair import repair_file
from kinelint.fixes.source_text import read_exactly


def physics(text: str) -> Iterator[object]:
    """Every element, with each axis as a direction, each range as a set, and each path with forward slashes."""
    for element in ElementTree.fromstring(
        re.sub(r"^[^<]*<\?xml[^>]*>|(?<=[<\s/])(\w+):(?=\w+[\s=/>])", "", text)
    ).iter():
        given: dict[str, object] = {key: value.replace("\\", "/") for key, value in element.attrib.items()}
        if element.tag == "axis" and (axis := np.array(element.get("xyz", "0").split(), dtype=float)).any():
            given["xyz"] = (axis / np.linalg.norm(axis)).round(9).tolist()
        if element.tag == "limit":
            given["range"] = sorted(round(float(str(given.pop(end, 0))), 9) for end in ("lower", "upper"))
        yield element.tag, given, (element.text or "").strip()


def damaged(text: str) -> str:
    def doubled(match: re.Match[str]) -> str:
        return match[1] + " ".join(repr(2 * float(word)) for word in match[2].split())

    text = re.sub(r'(<axis\s+xyz=")([-\d\s.eE]+)(?=")', doubled, text)
    return re.sub(r'lower="(-[\d.]*[1-9][\d.]*)"(\s+)upper="([\d.]*[1-9][\d.]*)"', r'lower="\3"\2upper="\1"', text)


def faults(report: kinelint.Report) -> set[object]:
    return {(rule, case.verdict, case.places[0].name) for each in report.findings for rule, case in each.by_rule()}


def outcome(path: Path) -> Counter[str]:
    before = kinelint.validate(kinelint.load(path)[0], kinelint.Settings())
    repair = repair_file(path, kinelint.Settings())
    same = repair.after == repair.before or list(physics(repair.after)) == list(physics(repair.before))
    found = {"changed": not same, "new findings": bool(faults(repair.report) - faults(before))}
    return Counter(
        {"robots": 1, "fixes": len(repair.applied), "miscounted": before.fixable != len(repair.applied), **found}
    )


def both_outcomes(path: Path) -> tuple[Path, Counter[str], Counter[str]]:
    try:
        text, encoding = read_exactly(path)
        with tempfile.NamedTemporaryFile(suffix=".urdf", prefix=".", dir=path.parent) as copy:
            Path(copy.name).write_bytes(damaged(text).encode(encoding))
            return path, outcome(path), outcome(Path(copy.name))
    except kinelint.KinelintError:
        return path, Counter(unreadable=1), Counter(unreadable=1)


def main(folders: list[str]) -> int:
    totals = {"as published": Counter[str](), "with planted faults": Counter[str]()}
    with Pool(2, maxtasksperchild=10) as pool:
        files = sorted(file for folder in folders for file in Path(folder).rglob("[!.]*.urdf"))
        for path, *outcomes in pool.imap_unordered(both_outcomes, files):
            for (name, total), found in zip(totals.items(), outcomes, strict=True):
                total.update(found)
                if wrong := [key for key in ("changed", "new findings", "miscounted") if found[key]]:
                    print(f"{path} {name}: {', '.join(wrong)}", flush=True)
    for name, total in totals.items():
        print(f"{name}: {', '.join(f'{key} {value}' for key, value in total.items())}")
    return int(any(total["changed"] or total["new findings"] for total in totals.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
