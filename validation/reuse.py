"""Keeps what does not depend on poses from one run to the next, while nothing but poses changes."""

from typing import Any

from ..analysis.facts import Facts
from ..core.settings import Settings
from ..model.document import Document, Model
from ..model.moves import has_only_moved

# These rules read no pose straight from the dictionary or the typed robot, as tests/rules/test_reuse.py verifies, and
# reach files only through the model's assets. Only a rule that goes through all links or joints is worth listing.
_READ_NO_POSE = """
    scene.attached scene.geometry_type scene.scale scene.bone structure.names structure.tree structure.references
    joint.type joint.axis joint.actuation joint.slips geometry.dimensions material.valid
"""
READ_NO_POSE = frozenset(_READ_NO_POSE.split())


def may_have_read_poses(facts: Facts[Any]) -> bool:
    """Whether one of those rules has asked for a fact that could depend on poses, as some do in rare cases."""
    from ..analysis.tree import robot, tree

    return not facts.asked <= {robot, tree}


def kept_despite_moves(document: Document, settings: Settings, memory: dict[Any, Any] | None) -> dict[Any, Any]:
    """The last run's `Facts.despite_moves` if it still holds, and otherwise an empty one."""
    if memory is None or not isinstance(document, Model):
        return {}
    try:
        old, old_settings, kept = memory["despite moves"]
        kept = kept if old_settings == settings and has_only_moved(old, document) else {}
    except KeyError:
        kept = {}
    memory["despite moves"] = document, settings, kept
    return kept
