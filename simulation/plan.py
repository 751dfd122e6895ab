"""What the child process is told, and what it answers. Both are plain JSON data."""

from typing import Any, NamedTuple

TRIALS = ("starts", "holds", "settles", "drives", "reaches", "follows")
TIME_LIMIT = 60.0  # seconds for all trials of one robot

Event = dict[str, Any]
"""Something that went wrong in a trial: its `cause`, the `time`, the numbers, and the recorded `motion`."""


class Command(NamedTuple):
    """One manoeuvre of a wheeled base."""

    rates: dict[str, float]  # rad/s, by wheel joint
    speed: float  # what the base should then do: m/s along `heading`, and rad/s to the left
    turn: float
    heading: list[float]  # in the root link's frame
    drive: int | None  # the controller whose numbers gave the rates; None if the wheels' shapes did
    skids: bool  # the wheels must slip in a turn, so friction decides its rate


class Plan(NamedTuple):
    file: str
    is_urdf: bool
    is_free: bool
    links: list[str]  # the root first
    home: dict[str, float]  # by joint, measured from its `ref`
    keyframe: str
    efforts: dict[str, float | None]  # by driven joint; None if it has no limit
    ranges: dict[str, tuple[float, float]]  # of the joints to move
    mimics: list[tuple[str, str, float, float]]  # follower, leader, multiplier, offset
    rolling: list[str]  # the links of the wheels that are not casters
    commands: list[Command]
