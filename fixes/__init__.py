"""Applies the edits that findings offer, to a model dictionary or to the text of a URDF."""

from ..core.errors import KinelintError


class UnfitEdit(KinelintError):
    """An edit cannot be made here. The cause reads on from "… because"."""
