"""Finds one rule by its id, without importing the rules for other kinds of input."""

from functools import cache

from ..model.source_traits import Traits
from .catalogue import all_rules, rules_for
from .rule import Rule

_ROBOT = Traits(is_urdf=True, is_scene=True)
_BY_FAMILY = {"hebi": Traits("hebi"), "webots": Traits("proto")}


@cache
def rule_named(id: str) -> Rule:
    likely = rules_for(_BY_FAMILY.get(id.partition(".")[0], _ROBOT))
    return next((rule for rule in likely if rule.id == id), None) or all_rules()[id]
