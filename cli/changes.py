"""`kinelint check --changed-since`: which robots a change reaches, and how it changes their physics."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..core.errors import KinelintError
from ..core.settings import Settings
from ..formats.dependencies import dependencies
from ..formats.readers import read_documents
from ..model.document import Document, Model
from ..reports import ModelReport
from .revisions import changed_files, commit_of, files_at, git, repository_of


class Changes(NamedTuple):
    revision: str  # as the user named it
    repository: Path
    files: frozenset[str]  # real paths, of deleted files too
    before: Path | None  # a folder with the files as they were, if the report shows physical differences

    def reach(self, document: Document, settings: Settings) -> bool:
        if not self.files.isdisjoint(map(os.path.realpath, dependencies(document, settings))):
            return True
        # What is broken cannot tell all the files that it needs, and a deleted file may have been one of them.
        return bool(document.stopped_by and self.files) or self._may_have_lost_a_file(document)

    def _may_have_lost_a_file(self, document: Document) -> bool:
        deleted = [Path(file) for file in self.files if not os.path.lexists(file)]
        text, folders = repr(dict(document)) if deleted else "", Path(os.path.realpath(document.source)).parents
        return any(
            file.name in text
            or (file.suffix in (".yaml", ".yml", ".srdf", ".xml") and {*file.parents[:2]} & {*folders[:2]})
            for file in deleted
        )

    def physical_diff(self, document: Document, settings: Settings) -> ModelReport | None:
        """None if the robot is new, or if either version cannot be compared."""
        from ..reports.diff import diff_report, robot_diff

        source = Path(os.path.realpath(document.source))
        if not (self.before and isinstance(document, Model) and source.is_relative_to(self.repository)):
            return None
        if not (old := self.before / source.relative_to(self.repository)).is_file():
            return None
        earlier = read_documents(old, self._as_before(settings))
        same = earlier if len(earlier) == 1 else [each for each in earlier if each.get("name") == document.get("name")]
        with suppress(KinelintError, IndexError):
            return diff_report(robot_diff(same[0], document), self.revision, document.source)
        return None

    def _as_before(self, settings: Settings) -> Settings:
        folders = {name: Path(os.path.realpath(folder)) for name, folder in settings.packages.items()}
        for name, folder in folders.items():
            if self.before and folder.is_relative_to(self.repository):
                folders[name] = self.before / folder.relative_to(self.repository)
        return replace(settings, packages=folders)


@contextmanager
def changes_since(revision: str, path: Path, with_files: bool) -> Iterator[Changes]:
    """As in a pull request, the changes are those since the work branched off from the revision."""
    repository = Path(os.path.realpath(repository_of(path)))
    try:
        commit = commit_of(repository, revision)
    except KinelintError:
        advice = "In CI, fetch it first, for example with `fetch-depth: 0`"
        raise KinelintError(f"this git repository has no revision `{revision}`. {advice}", repository) from None
    with suppress(KinelintError):  # a shallow clone has no common ancestor
        commit = git(repository, "merge-base", commit, "HEAD").decode().strip()
    untracked = os.fsdecode(git(repository, "ls-files", "--others", "--exclude-standard", "-z")).split("\0")
    names = changed_files(repository, commit).union(filter(None, untracked))
    files = {os.path.realpath(repository / name) for name in names}
    # git names a changed submodule, not the files in it.
    files |= {str(file) for each in files if os.path.isdir(each) for file in Path(each).rglob("*.*")}
    if with_files:
        with files_at(repository, commit) as before:
            yield Changes(revision, repository, frozenset(files), before)
    else:
        yield Changes(revision, repository, frozenset(files), None)
