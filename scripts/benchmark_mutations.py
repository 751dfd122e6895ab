"""Plants ordinary mistakes in varied robots, and prints how many kinelint and its peers catch.

kinelint catches a mistake if a rule that is meant for it fails at the very link or joint. A peer catches it if it
reports anything that it does not report for the unchanged robot. docs/benchmarks.md has the method and the set-up.
"""

import argparse
import random
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import subjects
from benchmarks.harmless import HARMLESS
from benchmarks.mistakes import MISTAKES, Mistake
from benchmarks.urdf import Urdf
from consumers import load_in, python_for

import kinelint

CONSUMERS = {"check_urdf": "ros", "MuJoCo": "mujoco"}
PEERS = {"yourdfpy": "yourdfpy", "LinkForge": "linkforge", "urdf-validator": "urdf-validator"}
PEERS |= {name: name for name in ("simcheck", "mjcf-doctor", "isaaclab-robot-doctor")}
Failures = set[tuple[str, str, bool]]  # the rule, the name of a place, and whether it is only a note


class Mutant(NamedTuple):
    file: Path
    original: Path
    mistake: str | None  # None for a harmless change
    flagged: bool  # by kinelint
    news: Failures
    only_noted: bool = False


def failures(file: Path) -> Failures:
    report = kinelint.validate(kinelint.load(file)[0], kinelint.Settings())
    failing = [finding for finding in report.findings + report.notes if finding.verdict == "fail"]
    return {(finding.rule, place.name, finding.severity == "note") for finding in failing for place in finding.places}


def planted(original: Path, mistake: Mistake, before: Failures, seed: int) -> Mutant | None:
    """At a random site, among those that do not have this kind of fault as published."""
    urdf = Urdf(original)
    faulty = {name for rule, name, _ in before if rule in mistake.rules}
    if not (sites := [site for site in mistake.sites(urdf) if site.attrib["name"] not in faulty]):
        return None
    site = random.Random(f"{seed} {original.parent.name} {mistake.name}").choice(sites)
    at = mistake.plant(urdf, site) or [site, *([urdf.child_of(site)] if site.tag == "joint" else [])]
    file = urdf.write(mistake.name.replace(" ", "_"))
    news = failures(file) - before
    names = {element.attrib["name"] for element in at}
    as_notes = [is_note for rule, name, is_note in news if rule in mistake.rules and name in names]
    planted_at = {("planted at", at[0].attrib["name"], False)}
    return Mutant(file, original, mistake.name, bool(as_notes), news | planted_at, bool(as_notes) and all(as_notes))


def mutants_of(original: Path, seed: int) -> list[Mutant]:
    before = failures(original)
    mutants = [mutant for mistake in MISTAKES if (mutant := planted(original, mistake, before, seed))]
    for change in HARMLESS:
        change(urdf := Urdf(original))
        news = failures(file := urdf.write(change.__name__)) - before
        mutants.append(Mutant(file, original, None, not all(is_note for *_, is_note in news), news))
    return mutants


def loaded_by(peer: str, files: list[Path], seconds: int = 0) -> dict[Path, dict]:
    if peer in CONSUMERS:
        return dict(zip(files, load_in(CONSUMERS[peer], files), strict=True))
    script = str(Path(__file__).with_name("peers.py"))
    return dict(zip(files, load_in(PEERS[peer], files, script, python_for("peers"), seconds), strict=True))


def complaints(loaded: dict) -> set[str]:
    """Without numbers and file names, which change without anything having been noticed."""
    lines = [*(loaded["refused"] or "").splitlines(), *loaded.get("complaints", ()), *loaded["said"].splitlines()]
    return {re.sub(r"\S*\.urdf|[-+]?\d[\d.e+-]*|weakest: \S+|\s", "", line) for line in lines} - {""}


def says_refused(file: Path, profile: str) -> bool:
    settings = kinelint.Settings(profile=profile, select=("target.refuses", "input.readable"))
    return "fail" in kinelint.validate(kinelint.load(file)[0], settings).rules.values()


def row(label: str, cells: list[str]) -> str:
    return f"| {label:<36} | " + " | ".join(f"{cell:>14}" for cell in cells) + " |"


def table(mutants: list[Mutant], flagged: dict[str, set[Path]]) -> Iterator[str]:
    def shares(chosen: list[Mutant], percent: bool = True) -> list[str]:
        counts = [sum(mutant.file in files for mutant in chosen) for files in flagged.values()]
        return [f"{count} ({count / len(chosen):.1%})" if percent else str(count) for count in counts]

    yield row("Mistake (robots)", list(flagged))
    yield row("---", ["---:"] * len(flagged))
    for name, count in Counter(mutant.mistake for mutant in mutants if mutant.mistake).items():
        yield row(f"{name} ({count})", shares([mutant for mutant in mutants if mutant.mistake == name], False))
    wrong, harmless = ([each for each in mutants if bool(each.mistake) == flag] for flag in (True, False))
    yield row(f"**Caught**, of {len(wrong)}", shares(wrong))
    yield row(f"**Falsely flagged**, of {len(harmless)}", shares(harmless))


def agreement(peer: str, predicted: dict[Path, bool], loaded: dict[Path, dict], folder: Path) -> Iterator[str]:
    differing = [file for file, said in predicted.items() if said != bool(loaded[file]["refused"])]
    refused = sum(bool(each["refused"]) for each in loaded.values())
    yield (
        f"\n--profile {CONSUMERS[peer]} agrees with {peer} on {1 - len(differing) / len(predicted):.1%} of "
        f"{len(predicted)} files, of which {peer} refuses {refused}."
    )
    for file in differing:
        yield f"differs: {file.relative_to(folder)}: {(loaded[file]['refused'] or 'it loads')[:130]!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="chooses where the mistakes are planted")
    parser.add_argument("--peers", nargs="*", choices=[*CONSUMERS, *PEERS], default=[*CONSUMERS, *PEERS])
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the mutants in this new folder")
    arguments = parser.parse_args()
    subjects.require_corpus()
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        folder = arguments.keep or Path(scratch)
        own = list(subjects.own_robots(folder))
        corpus = {file: subjects.with_resolved_paths(file, folder) for file in sorted(subjects.CORPUS.rglob("*.urdf"))}
        chosen = own + [corpus[subjects.CORPUS / name] for name in subjects.PUBLISHED]
        # Written out as the mutants are, so that they differ in nothing but the mistake.
        originals = [Urdf(file).write("unchanged") for file in chosen]
        mutants = [m for each in pool.map(mutants_of, originals, [arguments.seed] * len(originals)) for m in each]
        files = [*originals, *corpus.values(), *(mutant.file for mutant in mutants)]
        flagged, loaded = {"kinelint": {mutant.file for mutant in mutants if mutant.flagged}}, {}
        for peer in arguments.peers:
            given = files if peer in CONSUMERS else originals + files[-len(mutants) :]
            shares = pool.map(partial(loaded_by, peer), [given[start::16] for start in range(16)])
            loaded[peer] = {file: each for share in shares for file, each in share.items()}
            said = {file: complaints(each) for file, each in loaded[peer].items()}
            flagged[peer] = {mutant.file for mutant in mutants if said[mutant.file] - said[mutant.original]}
        print(*table(mutants, flagged), sep="\n")
        noted = Counter(mutant.mistake for mutant in mutants if mutant.only_noted)
        print(f"\nkinelint reports {noted.total()} of them only as a note: {dict(noted)}")
        print(
            f"\n{len(originals)} robots. Of our {len(own)} sound ones, kinelint flags "
            f"{sum(map(bool, map(failures, own)))}."
        )
        for mutant in mutants:
            if mutant.flagged != bool(mutant.mistake):
                verdict = "missed" if mutant.mistake else "falsely flagged"
                print(f"{verdict}: {mutant.file.relative_to(folder)} {sorted(mutant.news, reverse=True)[:4]}")
        for peer in (peer for peer in loaded if peer in CONSUMERS):
            ours = pool.map(partial(says_refused, profile=CONSUMERS[peer]), files, chunksize=20)
            print(*agreement(peer, dict(zip(files, ours, strict=True)), loaded[peer], folder), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
