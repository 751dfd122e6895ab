"""Reads the files of a git revision, without touching the user's work tree and without fetching anything."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..core.errors import KinelintError

# Large files, which nothing includes by a relative path. An unchanged one is linked, so Git LFS works too.
_LINKED = (".stl", ".ply", ".glb", ".png", ".jpg", ".jpeg", ".dae", ".obj", ".bin")
_LEFT_OUT = (
    ".bag",
    ".mp4",
    ".gif",
    ".pdf",
    ".zip",
    ".gz",
    ".step",
    ".stp",
    ".so",
    ".a",
    ".pt",
    ".onnx",
    ".pkl",
    ".npy",
)


def git(folder: Path, *arguments: str, given: bytes | None = None) -> bytes:
    """Raises KinelintError with git's own message."""
    command = ["git", "-c", "core.fsmonitor=false", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(
            command, input=given, capture_output=True, env=os.environ | {"GIT_NO_LAZY_FETCH": "1"}, check=False
        )
    except OSError as error:
        raise KinelintError(f"git cannot be started ({error.strerror}), and a revision needs it") from None
    if done.returncode:
        raise KinelintError(f"git says: {done.stderr.decode(errors='replace').strip().removeprefix('fatal: ')}", folder)
    return done.stdout


def repository_of(path: Path) -> Path:
    folder = next(each for each in (path.absolute(), *path.absolute().parents) if each.is_dir())
    return Path(os.fsdecode(git(folder, "rev-parse", "--show-toplevel").rstrip(b"\n")))


def commit_of(repository: Path, revision: str) -> str:
    try:
        return git(repository, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").decode().strip()
    except KinelintError:
        raise KinelintError(
            f"`{revision}` is neither a file nor a revision of this git repository", repository
        ) from None


def changed_files(repository: Path, commit: str) -> set[str]:
    """The tracked files that differ between the commit and the work tree, relative to the repository."""
    listed = git(repository, "diff", "--no-ext-diff", "--no-renames", "--name-only", "-z", commit, "--")
    return set(filter(None, os.fsdecode(listed).split("\0")))


@contextmanager
def files_at(repository: Path, revision: str) -> Iterator[Path]:
    """A temporary folder, named like the repository, that holds the revision's files."""
    commit = commit_of(repository, revision)
    changed, wanted = changed_files(repository, commit), []
    with tempfile.TemporaryDirectory(prefix="kinelint-") as scratch:
        root = Path(scratch, repository.name)
        (root / ".git").mkdir(parents=True)  # it marks how far to look for packages
        for line in filter(None, os.fsdecode(git(repository, "ls-tree", "-r", "-z", commit)).split("\0")):
            about, _, name = line.partition("\t")
            mode, kind, blob = about.split()
            if name.lower().endswith(_LEFT_OUT) or {"..", ".git"} & set(name.split("/")):
                continue
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            if kind == "commit" or (name not in changed and name.lower().endswith(_LINKED)):
                _link(repository / name, root / name)
            else:
                wanted.append((root / name, mode == "120000", blob))
        _write_blobs(repository, wanted)
        yield root


def _link(source: Path, target: Path) -> None:
    try:
        target.symlink_to(source)
    except OSError:  # Windows needs a privilege for it
        if source.is_file():
            shutil.copyfile(source, target)


def _write_blobs(repository: Path, wanted: list[tuple[Path, bool, str]]) -> None:
    wanted.sort(key=lambda each: each[1])  # links last, so that nothing is written through one
    data, at = git(repository, "cat-file", "--batch", given="".join(f"{blob}\n" for *_, blob in wanted).encode()), 0
    for file, is_link, _ in wanted:
        header = data[at : data.index(b"\n", at)]
        at += len(header) + 1
        if header.endswith(b"missing"):
            continue
        content = data[at : at + int(header.split()[2])]
        at += len(content) + 1
        if is_link:
            _link(Path(os.fsdecode(content)), file)
        else:
            file.write_bytes(content)
