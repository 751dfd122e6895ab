"""Loads the other files of a repository that describe the same robot, or its other hand."""

from pathlib import Path

from ..model.document import Model
from .rule import RobotFacts


def _loaded(facts: RobotFacts, file: Path | None) -> Model | None:
    """None if it cannot be read, which a check of that file reports."""
    from ..formats.readers import read_documents

    model = read_documents(file, facts.settings)[0] if file else None
    return model if isinstance(model, Model) and not model.stopped_by else None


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
