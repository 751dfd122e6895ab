"""Unpacks the part of a commit that one robot needs. It reads only git objects, so a bare repository will do."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path, PurePosixPath

MESHES = {".stl", ".dae", ".obj", ".mtl", ".ply", ".glb", ".gltf", ".bin", ".msh", ".png", ".jpg", ".jpeg", ".tif"}
UNUSED = {".pdf", ".step", ".stp", ".blend", ".gif", ".mp4", ".zip", ".bag", ".sldprt", ".sldasm", ".usd"}
ABSENT = ".git/absent"  # lists the files whose content the repository lacks; they are unpacked as empty files


def git(clone: Path, *arguments: str, given: bytes | None = None) -> bytes:
    folder = clone / ".git" if (clone / ".git").exists() else clone
    command = ["git", "--git-dir", str(folder), *arguments]
    offline = os.environ | {"GIT_NO_LAZY_FETCH": "1"}
    return subprocess.run(command, input=given, capture_output=True, check=True, env=offline).stdout


def _robot_folder(path: PurePosixPath) -> str | None:
    return next((part for part in path.parts[-2::-1] if re.search("_(description|support)$", part)), None)


def _store(clone: Path, blobs: set[str], store: Path) -> None:
    """Keeps each blob once, however many commits hold it."""
    wanted = sorted(blob for blob in blobs if not (store / blob).exists())
    for start in range(0, len(wanted), 200):
        asked = "".join(blob + "\n" for blob in wanted[start : start + 200])
        data, at = git(clone, "cat-file", "--batch", given=asked.encode()), 0
        while at < len(data):
            end = data.index(b"\n", at)
            blob, kind, *size = data[at:end].decode().split()
            at = end + 1
            if kind == "blob":
                with tempfile.NamedTemporaryFile(dir=store, delete=False) as file:
                    file.write(data[at : at + int(size[0])])
                Path(file.name).replace(store / blob)
                at += int(size[0]) + 1


def unpacked(clone: Path, revision: str, model: str, cache: Path) -> Path:
    """Returns the root of the tree. The meshes of other robots' packages are left out, unless the model names them."""
    commit, own = git(clone, "rev-parse", revision).decode().strip(), _robot_folder(PurePosixPath(model))
    root = cache / f"{commit[:12]}-{own or 'all'}" / clone.name.partition("+")[2]
    if root.exists():
        return root
    files, links = {}, set()
    for entry in git(clone, "ls-tree", "-rz", commit).split(b"\0")[:-1]:
        (mode, kind, blob), path = entry.split(b"\t")[0].decode().split(), os.fsdecode(entry.split(b"\t", 1)[1])
        if kind == "blob" and (file := PurePosixPath(path)).suffix.lower() not in UNUSED:
            files[file] = blob
            links |= {file} if mode == "120000" else set()
    (store := cache / "blobs").mkdir(parents=True, exist_ok=True)
    texts = {file: blob for file, blob in files.items() if file.suffix.lower() not in MESHES}
    _store(clone, set(texts.values()), store)
    if own:
        sources = [store / blob for file, blob in texts.items() if _robot_folder(file) == own]
        said = b"".join(source.read_bytes() for source in sources if source.exists())
        named = {name for name in set(map(_robot_folder, files)) if name in (None, own) or str(name).encode() in said}
        files = {file: blob for file, blob in files.items() if file in texts or _robot_folder(file) in named}
    _store(clone, set(files.values()), store)
    partial = Path(tempfile.mkdtemp(dir=cache))
    (partial / ".git").mkdir()  # marks the root of the workspace
    absent = []
    for file, blob in files.items():
        (target := partial / file).parent.mkdir(parents=True, exist_ok=True)
        if not (store / blob).exists():
            absent.append(file.name)
            target.touch()
        elif file in links:
            target.symlink_to((store / blob).read_text())
        else:
            os.link(store / blob, target)
    (partial / ABSENT).write_text("\n".join(absent), "utf-8")
    root.parent.mkdir(exist_ok=True)
    try:
        partial.rename(root)
    except OSError:  # another worker unpacked the same tree
        shutil.rmtree(partial)
    return root
