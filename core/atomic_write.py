"""Writes a set of files whole, or leaves the disk as it was."""

import os
import re
import shutil
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from .errors import ExportError

_TEMPORARY = re.compile(r"\.kinelint-[0-9a-f]{16}\.tmp")
_STALE_SECONDS = 3600


def write_files(files: Mapping[Path, bytes], *, same_file: bool = True) -> None:
    """Raises ExportError. Folders are made as needed, and the files are replaced in the order given.

    A replaced file keeps its permissions, and a symbolic link its target. With `same_file` it also keeps its owner and
    its hard links, which is right for an edit. Without it, the other hard links keep the old contents.
    """
    with _signals_deferred(), ExitStack() as locks:
        _write(files, same_file, locks)


def _write(files: Mapping[Path, bytes], same_file: bool, locks: ExitStack) -> None:
    made: list[Path] = []
    locked: set[Path] = set()
    staged: dict[Path, Path] = {}
    backups: dict[Path, Path] = {}
    in_place: set[Path] = set()
    replaced: list[Path] = []
    current = Path()
    try:
        for current, data in files.items():
            target = Path(os.path.realpath(current))
            if target.exists() and not target.is_file():
                raise OSError(0, "it is not a regular file")
            if target.exists() and not os.access(target, os.W_OK):
                raise OSError(0, "it is read-only")
            for folder in reversed([parent for parent in target.parents if not parent.exists()]):
                folder.mkdir(exist_ok=True)
                made.append(folder)
            if target.parent not in locked:
                locked.add(target.parent)
                clear_up([target.parent])
                locks.enter_context(_lock(target.parent, exclusive=False))
            staged[target] = _beside(target)
            with staged[target].open("xb") as file:
                file.write(data)
            if not target.exists():
                continue
            keeps_owner = _copy_attributes(target, staged[target])
            if same_file and (target.stat().st_nlink > 1 or not keeps_owner):
                # No rename can do this. If the process is killed meanwhile, the copy stays for the user to find.
                in_place.add(target)
                backups[target] = target.with_name(f"{target.name[:100]}.{os.urandom(4).hex()}.bak")
                shutil.copy2(target, backups[target])
            else:
                backups[target] = _beside(target)
                _link_or_copy(target, backups[target])
        for current, temporary in staged.items():
            if current in in_place:
                replaced.append(current)
                _overwrite(current, temporary)
            else:
                temporary.replace(current)
                replaced.append(current)
    except BaseException as error:
        for target in replaced:
            with suppress(OSError):
                backup = backups.pop(target, None)
                if backup and target in in_place:
                    _overwrite(target, backup)
                else:
                    backup.replace(target) if backup else target.unlink()
        _remove([*staged.values(), *backups.values()], made)
        if isinstance(error, OSError | ValueError):
            raise ExportError(f"the file cannot be written: {getattr(error, 'strerror', error)}", current) from None
        raise
    _remove(list(backups.values()), [])


def clear_up(folders: Iterable[Path]) -> None:
    """Removes the temporary files that a killed process left. Those of a running one stay."""
    for folder in folders:
        with suppress(OSError), _lock(folder, exclusive=True) as is_alone:
            for file in folder.glob(".kinelint-*.tmp"):
                if _TEMPORARY.fullmatch(file.name) and (
                    is_alone or time.time() - file.lstat().st_ctime > _STALE_SECONDS
                ):
                    file.unlink()


@contextmanager
def _lock(folder: Path, exclusive: bool) -> Iterator[bool]:
    """Writers share the lock, and it ends with their process. Yields False if the lock is taken or not supported."""
    with ExitStack() as stack:
        is_held = False
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                for _ in range(1 if exclusive else 100):  # never waits long: another program may hold a lock too
                    with suppress(BlockingIOError):
                        fcntl.flock(descriptor, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
                        is_held = True
                        break
                    time.sleep(0.001)
        yield is_held


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Ctrl-C, SIGTERM and a closed terminal take effect when the writing is over."""
    received: list[int] = []
    handlers = {}
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        # None is a handler of the host program, such as Blender, which Python could not put back.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) not in (None, signal.SIG_IGN):
            with suppress(ValueError):  # only the main thread can set a handler
                handlers[number] = signal.signal(number, lambda got, _: received.append(got))
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in dict.fromkeys(received):
            signal.raise_signal(number)


def _copy_attributes(old: Path, new: Path) -> bool:
    """Returns whether the owner and the group could be kept."""
    wanted, own = old.stat(), new.stat()
    if sys.platform != "win32" and (own.st_uid, own.st_gid) != (wanted.st_uid, wanted.st_gid):
        for user in (-1, wanted.st_uid):
            with suppress(OSError):
                os.chown(new, user, wanted.st_gid)
    with suppress(OSError):  # some network and FAT volumes have no permissions to set
        shutil.copystat(old, new)
        os.utime(new)
    return (new.stat().st_uid, new.stat().st_gid) == (wanted.st_uid, wanted.st_gid)


def _overwrite(target: Path, source: Path) -> None:
    with target.open("r+b") as file:
        file.write(source.read_bytes())
        file.truncate()
    source.unlink()


def _beside(target: Path) -> Path:
    return target.with_name(f".kinelint-{os.urandom(8).hex()}.tmp")


def _link_or_copy(source: Path, copy: Path) -> None:
    try:
        os.link(source, copy)
    except OSError:
        shutil.copy2(source, copy)


def _remove(files: list[Path], folders: list[Path]) -> None:
    for file in files:
        with suppress(OSError):
            file.unlink()
    for folder in reversed(folders):
        with suppress(OSError):
            folder.rmdir()
