"""The errors that a wrongly used specification raises. The world is then unchanged."""

from ..core.errors import KinelintError


class SpecificationError(KinelintError, ValueError):
    """A specification cannot be made or spawned."""


class ParameterError(SpecificationError, TypeError):
    """A parameter is missing, does not apply, or is of the wrong kind."""


class MissingConnectionAxisError(SpecificationError):
    """A prismatic, revolute or screw connection has no axis."""


class EntityNotFoundError(SpecificationError, LookupError):
    """The world has nothing of that name."""
