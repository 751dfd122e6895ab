"""Starts the trials in a child process and collects what they found. A crash or a hang loses only the trials that
had not finished."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, NamedTuple

from ..analysis.facts import Facts, Undecided
from ..model.document import Model
from .plan import TRIALS, Event
from .planning import plan_trials

CHILD = Path(__file__).with_name("process.py")
OUTCOME = "simulation"  # the key under which a caller that has run the trials itself puts them in the rules' memory


class Outcome(NamedTuple):
    events: dict[str, list[Event] | None]  # by finished trial; None if it does not apply to the robot
    trouble: str  # why the other trials did not finish; it completes a sentence after "because"


class TrialRun:
    """Use it as a context manager, so that the process and its files go away. Raises Undecided."""

    def __init__(self, facts: Facts[Model], time_limit: float) -> None:
        if not find_spec("mujoco"):
            raise Undecided("MuJoCo is not installed. Install it with `pip install kinelint[mjcf]`")
        self._temporary = TemporaryDirectory(prefix="kinelint-", ignore_cleanup_errors=True)
        self._folder, self._time_limit = Path(self._temporary.name), time_limit
        try:
            order = {"plan": plan_trials(facts, self._folder)._asdict(), "path": [*map(os.path.abspath, sys.path)]}
            (self._folder / "plan.json").write_text(json.dumps(order | {"time_limit": time_limit}), encoding="utf-8")
            with (self._folder / "log.txt").open("wb") as log:
                self._child = subprocess.Popen(
                    [sys.executable, "-P", str(CHILD)],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd=self._folder,
                    env=os.environ | {"MUJOCO_GL": "disable", "OPENBLAS_NUM_THREADS": "1"},
                )
        except BaseException as error:
            self._temporary.cleanup()
            if isinstance(error, OSError):
                raise Undecided(f"the simulation could not be started ({error})") from None
            raise
        self._deadline = monotonic() + time_limit

    def __enter__(self) -> "TrialRun":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._temporary.cleanup()

    def _stop(self) -> None:
        self._child.kill()
        self._child.wait()

    def wait(self, seconds: float) -> bool:
        """True if the trials are over, or their time is up."""
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(seconds)
        return self._child.poll() is not None or monotonic() > self._deadline

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        try:
            return float((self._folder / "progress.txt").read_text(encoding="utf-8").split()[-1])
        except (OSError, ValueError, IndexError):
            return 0.0

    def outcome(self) -> Outcome:
        """Waits for the end."""
        self.wait(max(self._deadline - monotonic(), 0))
        code = self._child.poll()
        self._stop()
        answers: dict[str, Any] = {}
        with suppress(OSError, ValueError), (self._folder / "answers.jsonl").open(encoding="utf-8") as lines:
            for line in lines:
                answers |= json.loads(line)
        if "trouble" in answers:
            trouble = answers["trouble"]
        elif code is None:
            trouble = f"the simulation did not finish in {self._time_limit:g} seconds"
        else:
            said = (self._folder / "log.txt").read_text(encoding="utf-8", errors="replace").strip().splitlines()[-1:]
            trouble = f"the simulation crashed (exit code {code}{''.join(': ' + line for line in said)})"
        return Outcome({trial: answers[trial] for trial in TRIALS if trial in answers}, trouble)
