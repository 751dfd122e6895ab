"""The constraint language: YAML that mirrors a dictionary and says what must be in it."""

from .interpreter import Constraints, Node, Violation
from .parser import load_constraints

__all__ = ["Constraints", "Node", "Violation", "load_constraints"]
