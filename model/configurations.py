"""Derives named configurations from the SRDF's group states and from the initial values of ros2_control."""

import re
from collections.abc import Mapping
from typing import Any

from ..core.data_paths import section
from ..core.xml_file import XmlElement, element
from .dictionary import entries
from .document import Model
from .extensions import Element, controlled_joints, number_in, srdf_elements

INITIAL = "initial_value"
_HOME_WORDS = ("home", "ready", "default", "initial", "init", "start", "standing", "stand", "half_sitting", "rest")
_ALL_JOINTS = "all_joints"  # the SRDF group of the states that an export adds
_ONE_NUMBER = ("revolute", "continuous", "prismatic")

Stated = dict[str, tuple[float, Element]]
"""By joint: its position, and the element that gives it."""


def initial_values(model: Mapping[str, Any]) -> Stated:
    found = {}
    for joint in controlled_joints(model):
        positions = [each for each in joint.children("state_interface") if each.name == "position"]
        given = next(filter(None, (each.param(INITIAL) for each in positions)), None) or joint.param("initial_position")
        if given and (value := number_in(given)) is not None and _has_position(model, joint.name):
            found[joint.name] = value, given
    return found


def _has_position(model: Mapping[str, Any], joint: str) -> bool:
    return section(section(model, "joints"), joint).get("type") in _ONE_NUMBER


def _stated(model: Mapping[str, Any]) -> dict[str, Stated]:
    """States of one name in several groups are one configuration, unless they disagree about a joint."""
    found = {INITIAL: initial_values(model)}
    for state in srdf_elements(model, "group_state"):
        own = {
            joint.name: (value, joint)
            for joint in state.children("joint")
            if (value := number_in(joint.get("value"))) is not None and _has_position(model, joint.name)
        }
        before = found.get(state.name, {})
        agrees = state.name != INITIAL and all(own[key][0] == before[key][0] for key in own.keys() & before.keys())
        found.setdefault(state.name if agrees else f"{state.name} ({state.get('group')})", {}).update(own)
    return {name: stated for name, stated in found.items() if stated}


def _home_among(stated: Mapping[str, Stated]) -> str | None:
    if INITIAL in stated:
        return INITIAL
    plain = {re.sub(r"[_ -]?(pose|position|state|config)$", "", name.lower()): name for name in stated}
    return next((plain[word] for word in _HOME_WORDS if word in plain), None)


def _positions(stated: Stated) -> dict[str, float]:
    return {joint: value for joint, (value, _) in stated.items()}


def add_configurations(model: Model) -> None:
    """A configuration or a home that the model already has is kept."""
    stated = _stated(model)
    for name, own in stated.items():
        if name in section(model, "configurations"):
            continue
        model["configurations"] = section(model, "configurations") | {name: _positions(own)}
        for joint, (_, source) in own.items():
            model.locations["configurations", name, joint] = model.locate(source.path)
            model.locations.setdefault(("configurations", name), model.locate(source.path[:-2]))
    if home := _home_among(stated):
        model.setdefault("home", home)


def derived_keys(model: Mapping[str, Any]) -> set[str]:
    """Those of `configurations` and `home` that only repeat what the extensions and the SRDF say."""
    stated = _stated(model)
    derived = {"configurations": {name: _positions(own) for name, own in stated.items()}, "home": _home_among(stated)}
    return {key for key, value in derived.items() if model.get(key) == value}


def with_states(model: Mapping[str, Any]) -> list[XmlElement]:
    """The SRDF's elements, with a group state for each configuration that they do not state already."""
    stated, elements = _stated(model), list(section(model, "srdf").get("elements", ()))
    new = {
        name: positions
        for name, positions in entries(model, "configurations")
        if positions and positions != _positions(stated.get(name, {}))
    }
    if (home := str(model.get("home"))) in new and home not in _HOME_WORDS and "home" not in new:
        new["home"] = new.pop(home)  # an SRDF can tell the home only by its name
    if not new:
        return elements
    replaced = {("group", _ALL_JOINTS), *(("group_state", name) for name in new)}
    elements = [each for each in elements if (each["tag"], each["attributes"].get("name")) not in replaced]
    joints = [element("joint", {"name": key}) for key, _ in entries(model, "joints") if _has_position(model, key)]
    elements.append(element("group", {"name": _ALL_JOINTS}, *joints))
    for name, positions in new.items():
        values = [element("joint", {"name": joint, "value": value}) for joint, value in positions.items()]
        elements.append(element("group_state", {"name": name, "group": _ALL_JOINTS}, *values))
    return elements
