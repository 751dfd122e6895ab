"""What a profile can say that its consumer refuses, drops or changes."""

from . import contacts, description, joints, links, shapes  # noqa: F401  (they fill the table)
from .condition import CONDITIONS

__all__ = ["CONDITIONS"]
