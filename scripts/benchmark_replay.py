"""Replays commits in which maintainers fixed a public robot, and prints how many of the mistakes kinelint catches.

    python scripts/benchmark_replay.py LIST CLONES [--cache DIR] [--only TEXT ...] [--verbose] [--peers]

LIST is the name of a list in replay/, such as tuning or unseen, or the path of one. CLONES holds a clone or a bare
repository named OWNER+NAME for each repository in it. Nothing is fetched. The peers are slow, so --cache keeps their
verdicts in DIR/verdicts. Delete that folder after you upgrade a peer.
A mistake is caught if an error or a warning is at its place before the commit, and none of that rule and cause is
there after it. docs/benchmarks.md has the method.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from benchmark_mutations import CONSUMERS, PEERS, complaints, loaded_by
from benchmarks.git_trees import ABSENT, unpacked

from kinelint.core.errors import ReadError
from kinelint.core.xml_file import Node, read_xml, xml_bytes
from kinelint.formats.registry import format_of
from kinelint.formats.ros.packages import Packages
from kinelint.formats.xacro.reader import expand

Record = dict[str, Any]
NEAR = 3  # lines; a finding names the line where its element starts, and a fix may change a later attribute
PEER_SECONDS = 120  # for the two versions of one robot
READ_MJCF = ("MuJoCo", "simcheck", "mjcf-doctor")
FAILS_TO_LOAD = "fails_to_load"
LISTS = Path(__file__).parent / "replay"


class Failure(NamedTuple):
    """One place of an error or a warning."""

    rule: str
    cause: str
    name: str
    file: str
    line: int
    message: str


class Checked(NamedTuple):
    was_read: bool
    was_partly_read: bool
    failures: list[Failure]
    others: list[Failure]  # notes, and what is undecided


class Outcome(NamedTuple):
    before: Checked
    after: Checked
    caught_by: list[str]
    fails_to_load: bool
    noticed_by: list[str]
    stopped: list[str]  # peers


def records_in(name: str) -> list[Record]:
    """Of the list with this name or path."""
    listed = next(filter(Path.is_file, (LISTS / f"{name}.yaml", Path(name))), None)
    if not listed:
        raise argparse.ArgumentTypeError(f"{name} is neither a list in {LISTS} nor a file")
    records: list[Record] = yaml.safe_load(listed.read_text("utf-8"))
    return records


def reports_of(root: Path, model: str, arguments: dict[str, str]) -> list[dict[str, Any]]:
    """A world has several."""
    options = [f"--xacro-arg={name}={value}" for name, value in arguments.items()]
    command = [sys.executable, "-P", "-m", "kinelint", "check", model, "--no-cache", "--format", "json"]
    run = subprocess.run([*command, *options], cwd=root, capture_output=True, text=True, check=False)
    if not run.stdout:
        raise RuntimeError(f"kinelint gave no report for {root / model}: {run.stderr.strip()}")
    reports: list[dict[str, Any]] = json.loads(run.stdout)["models"]
    return reports


def is_about_an_absent_file(root: Path, finding: dict[str, Any]) -> bool:
    """Such a file was unpacked empty, which is no fault of the robot."""
    is_about_files = finding["rule"].endswith(".readable") and "not valid XML" not in finding["message"]
    return is_about_files and any(
        name in finding["message"] for name in (root / ABSENT).read_text("utf-8").splitlines()
    )


def checked(root: Path, record: Record) -> Checked:
    reports = reports_of(root, record["model"], record.get("arguments", {}))
    was_partly_read = any(each["cause"] == "part_only" for report in reports for each in report["notes"])
    result = Checked(any(report["counts"]["links"] for report in reports), was_partly_read, [], [])
    for finding in (each for report in reports for each in report["findings"] + report["notes"]):
        if is_about_an_absent_file(root, finding):
            continue
        counts = finding["verdict"] == "fail" and finding["severity"] != "note"
        for place in finding["places"]:
            file = os.path.relpath(os.path.realpath(root / (place["file"] or "")), root)
            found = finding["rule"], finding["cause"], place["name"], file, place["line"] or 0, finding["message"]
            (result.failures if counts else result.others).append(Failure(*found))
    return result


def is_at(failure: Failure, record: Record) -> bool:
    spans = ([int(end) for end in str(span).split("-")] for span in record["lines"].get(failure.file, ()))
    return failure.name in record.get("names", ()) or any(s[0] - NEAR <= failure.line <= s[-1] for s in spans)


def is_refusal(failure: Failure) -> bool:
    """kinelint can often read on where MuJoCo stops."""
    return (failure.rule, failure.cause) == ("input.readable", "unreadable")


def caught_by(record: Record, before: Checked, after: Checked) -> list[str]:
    """The rules that catch the mistake. After the commit, a place is known by its name, because its lines move."""
    if not (after.was_read or (after.was_partly_read and not before.was_read)):
        return []  # a finding that is gone may only be unchecked
    if after.was_read and not before.was_read:
        stops = (each for each in before.failures if each.rule == "input.readable" or not before.was_partly_read)
        if rules := sorted({failure.rule for failure in stops if failure.file in record["lines"]}):
            return rules
    is_refused = any(is_refusal(failure) and failure.file in record["lines"] for failure in before.failures)
    if is_refused and not any(map(is_refusal, after.failures)):
        return ["input.readable"]
    placed = [failure for failure in before.failures if is_at(failure, record)]
    there = {(*failure[:2], name) for failure in placed for name in (failure.name, *record.get("names", ()))}
    remaining = {failure[:2] for failure in after.failures if failure[:3] in there}
    return sorted({failure.rule for failure in placed if failure[:2] not in remaining})


def for_peers(root: Path, record: Record, target: Path) -> Path | None:
    """A file that needs neither xacro nor ROS to be loaded, or None if xacro refuses the model."""
    model = root / record["model"]
    packages, format = Packages(model.parent), format_of(model)
    if format and format.name == "mjcf":
        return model
    robot: Node | ReadError
    try:
        is_xacro = format and format.takes_arguments
        robot = expand(model, packages, record.get("arguments", {}))[1] if is_xacro else read_xml(model)
    except ReadError as error:
        robot = error
    if isinstance(robot, ReadError):
        return None
    for node in robot.walk():
        if node.tag in ("mesh", "texture") and (name := node.attributes.get("filename", "").removeprefix("file://")):
            package, _, rest = name.removeprefix("package://").partition("/")
            folders = packages.find(package) + packages.lookalikes(package) if name.startswith("package://") else []
            paths = [*(folder / rest for folder in folders), model.parent / name]
            node.attributes["filename"] = str(next(filter(Path.exists, paths), name))
    target.write_bytes(xml_bytes(robot.plain()))
    return target


def notices(peer: str, files: list[Path]) -> bool | None:
    """None if the peer was stopped."""
    if files[0].suffix != ".urdf" and peer not in READ_MJCF:
        return False
    try:
        results = loaded_by(peer, files, PEER_SECONDS)
    except TimeoutError:
        return None
    # The two commits are in different folders, which is no difference in what the peer says.
    texts = (re.sub(r"/[\w./+-]*/", "/", json.dumps(loaded)) for loaded in results.values())
    before, after = (complaints(json.loads(text)) for text in texts)
    return bool(before - after)


def verdict_of(question: str, old: Path | None, new: Path | None) -> bool | None:
    """Whether the peer of that name notices the mistake or, for FAILS_TO_LOAD, whether loading would reveal it."""
    if not (old and new):  # the user of any tool would have seen the XML parser or xacro fail
        return bool(new)
    if question != FAILS_TO_LOAD:
        return notices(question, [old, new])
    loader = "check_urdf" if old.suffix == ".urdf" else "MuJoCo"
    return [bool(loaded["refused"]) for loaded in loaded_by(loader, [old, new]).values()] == [True, False]


def peer_verdicts(record: Record, roots: list[Path], cache: Path, peers: list[str]) -> dict[str, bool | None]:
    """The verdicts by peer, and under FAILS_TO_LOAD. Only those that the cache lacks are computed."""
    robot = json.dumps([record["model"], record.get("arguments", {})], sort_keys=True).encode()
    kept = cache / "verdicts" / f"{record['commit'][:12]}-{hashlib.sha256(robot).hexdigest()[:8]}.json"
    verdicts: dict[str, bool | None] = json.loads(kept.read_text("utf-8")) if kept.exists() else {}
    if missing := [question for question in (FAILS_TO_LOAD, *peers) if question not in verdicts]:
        with tempfile.TemporaryDirectory(dir=cache) as folder:
            old, new = (for_peers(root, record, Path(folder) / f"{index}.urdf") for index, root in enumerate(roots))
            verdicts |= {question: verdict_of(question, old, new) for question in missing}
            (whole := Path(folder) / kept.name).write_text(json.dumps(verdicts), "utf-8")
            kept.parent.mkdir(exist_ok=True)
            whole.replace(kept)
    return verdicts


def before_and_after(record: Record, clones: Path, cache: Path) -> list[Path]:
    clone = clones / record["repository"].replace("/", "+")
    return [unpacked(clone, record["commit"] + suffix, record["model"], cache) for suffix in ("^", "")]


def replay(record: Record, clones: Path, cache: Path, peers: list[str]) -> Outcome:
    roots = before_and_after(record, clones, cache)
    before, after = (checked(root, record) for root in roots)
    verdicts = peer_verdicts(record, roots, cache, peers)
    noticed_by = [peer for peer in peers if verdicts[peer]]
    stopped = [peer for peer in peers if verdicts[peer] is None]
    return Outcome(before, after, caught_by(record, before, after), bool(verdicts[FAILS_TO_LOAD]), noticed_by, stopped)


def explain_miss(record: Record, outcome: Outcome) -> None:
    print(f"    {record['model']} {record.get('arguments', '')} at {record.get('names', '')} {record['lines']}")
    shown = [("before", each) for each in outcome.before.failures]
    shown += [("note or undecided", each) for each in outcome.before.others if is_at(each, record)]
    for when, side in (("before", outcome.before), ("after", outcome.after)):
        shown += [(f"not read {when}", each) for each in side.failures + side.others if not side.was_read]
    shown.sort(key=lambda pair: is_at(pair[1], record))
    for (label, message), each in {(label, each.message): each for label, each in shown}.items():
        print(f"    {'*' if is_at(each, record) else ' '} {label}: {each.rule}/{each.cause}: {message[:170]}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("list", type=records_in, help="tuning, unseen, or the path of a list")
    parser.add_argument("clones", type=Path)
    parser.add_argument("--cache", type=Path, metavar="DIR", help="keep the unpacked commits and peers' verdicts here")
    parser.add_argument("--only", nargs="+", metavar="TEXT", help="part of a repository's name, or a commit's start")
    parser.add_argument("--verbose", action="store_true", help="list each commit, and the findings before each miss")
    parser.add_argument("--peers", nargs="*", choices=[*CONSUMERS, *PEERS], help="run these peers too, or all of them")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    records = arguments.list
    if only := arguments.only:
        records = [r for r in records if any(t in r["repository"] or r["commit"].startswith(t) for t in only)]
    names = sorted({record["repository"].replace("/", "+") for record in records})
    if missing := [name for name in names if not (arguments.clones / name).is_dir()]:
        parser.error(f"{arguments.clones} lacks these repositories: {', '.join(missing)}")
    if not records:
        parser.error("no commit matches --only")
    peers = [] if arguments.peers is None else arguments.peers or [*CONSUMERS, *PEERS]
    outcomes = []
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor(arguments.jobs) as pool:
        run = partial(replay, clones=arguments.clones, cache=(arguments.cache or Path(scratch)).resolve(), peers=peers)
        for record, outcome in zip(records, pool.map(run, records), strict=True):
            outcomes.append(outcome)
            if arguments.verbose:
                verdict = f"caught by {', '.join(outcome.caught_by)}" if outcome.caught_by else "MISSED"
                print(f"{record['repository']} {record['commit'][:8]}: {record['mistake']} {verdict}", flush=True)
                if not outcome.caught_by:
                    explain_miss(record, outcome)
    loading = sum(outcome.fails_to_load for outcome in outcomes)
    print(f"\n{len(records)} commits from {len(names)} repositories. {loading} of them would fail on loading anyway.\n")
    print("| Tool | Caught | Of those, would fail on loading anyway |\n|---|--:|--:|")
    for tool in ("kinelint", *peers):
        hits = [each for each in outcomes if (each.caught_by if tool == "kinelint" else tool in each.noticed_by)]
        print(f"| {tool} | {len(hits)} ({len(hits) / len(records):.0%}) | {sum(hit.fails_to_load for hit in hits)} |")
    for peer, times in Counter(peer for outcome in outcomes for peer in outcome.stopped).items():
        print(f"\n{peer} was stopped after {PEER_SECONDS} s on {times} commits.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
