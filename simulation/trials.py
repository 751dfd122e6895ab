"""Runs the trials in the child process, and writes each answer as soon as it is known."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import mujoco

from ..core.errors import KinelintError
from ..formats.mjcf.compiler import quiet
from .floor_trials import FloorTrials
from .joint_trials import JointTrials
from .plan import Command, Event, Plan
from .recording import Diverged
from .rig import Rig, refusal
from .start_trial import buzzing, thrown


def _append(file: str, line: str) -> None:
    with Path(file).open("a", encoding="utf-8") as lines:
        lines.write(line + "\n")


def _answer(**answers: object) -> None:
    _append("answers.jsonl", json.dumps(answers))


def _progress(share: float) -> None:
    _append("progress.txt", f"{share:.2f}")


def _events(trial: Iterable[Event]) -> list[Event]:
    found = []
    try:
        for event in trial:
            found.append(event)
    except Diverged as diverged:
        found.append(diverged.event)
    return found


def run_trials(fields: dict[str, Any]) -> None:
    plan = Plan(**fields)._replace(commands=[Command(*each) for each in fields["commands"]])
    with quiet(mujoco):
        try:
            rig = Rig(plan)
        except KinelintError as error:
            _answer(trouble=error.cause)
        except ValueError as error:
            _answer(trouble=f"MuJoCo refuses the model: {refusal(error)}")
        else:
            _run(rig)


def _run(rig: Rig) -> None:
    _progress(0.1)
    started = rig.repairs + _events(thrown(rig))
    if pairs := [event["links"] for event in started if event["cause"] == "thrown" and all(event["links"])]:
        rig = Rig(rig.plan, pairs)  # these contacts are reported, and would hide every other fault
    if all(event["cause"] != "diverges" for event in started):
        started += _events(buzzing(rig))
    _answer(starts=started if rig.own.nv else None)
    if any(event["cause"] == "diverges" for event in started):
        _answer(trouble="the simulation diverges")
        return
    is_calm = all(event["cause"] != "buzzes" for event in started)
    joints, floor = JointTrials(rig), FloorTrials(rig)
    _answer(settles=_events(floor.settles()) if floor.applies else None)
    _progress(0.3)
    if not (floor.applies and rig.plan.commands):
        _answer(drives=None)
    else:
        _answer(drives=[{"cause": "fallen"}] if floor.has_fallen else _events(floor.drives()))
    _answer(holds=_events(joints.holds(is_calm)) if rig.servos else None)
    moves = joints.reaches(lambda share: _progress(0.4 + 0.6 * share))
    _answer(reaches=_events(moves) if rig.plan.ranges else None)
    _answer(follows=list(joints.lapses.values()) if joints.mimics or joints.loops else None)
