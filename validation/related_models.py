"""Loads the other files of a repository that describe the same robot, or its other hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..model.document import Document, Model
from .rule import RobotFacts

_read: dict[Path, Document] = {}


@contextmanager
def already_read(documents: dict[Path, Document]) -> Iterator[None]:
    """Hands the rules these files' models, which the cache has read for its key."""
    _read.update(documents)
    try:
        yield
    finally:
        _read.clear()


def _loaded(facts: RobotFacts, file: Path | None) -> Model | None:
    """None if it cannot be read, which a check of that file reports."""
    from ..formats.readers import read_documents

    model = (_read[file] if file in _read else read_documents(file, facts.settings)[0]) if file else None
    return model if isinstance(model, Model) and not model.why_incomplete() else None


def _file(facts: RobotFacts) -> Path | None:
    """A scene is compared with a file only on request, because its exports are its copies on purpose."""
    return Path(facts.model.source) if facts.model.source and not facts.model.traits.is_scene else None


def other_hand(facts: RobotFacts) -> Model | None:
    from ..formats.related_files import other_hand_file

    return _loaded(facts, other_hand_file(file)) if (file := _file(facts)) else None


def copies(facts: RobotFacts) -> list[Model]:
    from ..formats.related_files import possible_copies

    files = possible_copies(file) if (file := _file(facts)) else []
    return [model for file in files if (model := _loaded(facts, file))]
