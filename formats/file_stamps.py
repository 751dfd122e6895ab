"""Tells whether a file has changed, without reading it."""

import os
import sys
import time
from pathlib import Path
from typing import NamedTuple

_COARSEST_CLOCK = 2 * 10**9  # ns. FAT keeps a file's times in steps of two seconds.


class Stamp(NamedTuple):
    device: int
    inode: int
    size: int
    modified: int
    changed: int  # unlike `modified`, a program cannot set it back. On Windows it is the time of creation.


def stamp(file: Path | str) -> Stamp | None:
    try:
        status = os.stat(file)  # noqa: PTH116 (making a Path takes longer than the call)
    except (OSError, ValueError):
        return None
    return Stamp(status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def settled_stamp(file: Path | str) -> Stamp | None:
    """The stamp, but only if any later change of the file is sure to give it another. So there is none for a file that
    was written within the last step of the clock, and none on Windows."""
    found = None if sys.platform == "win32" else stamp(file)
    is_settled = found and found.inode and max(found.modified, found.changed) < time.time_ns() - _COARSEST_CLOCK
    return found if is_settled else None
