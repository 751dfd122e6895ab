"""Moves the content of URDF's `<gazebo>` elements to its place in SDFormat."""

from collections.abc import Iterator, Mapping
from copy import deepcopy

from ...core.xml_file import XmlElement
from ...model.references import xml_text_refers
from .elements import lay_over, put
from .values import is_true

_IN_COLLISION = {
    "mu1": "surface/friction/ode/mu",
    "mu2": "surface/friction/ode/mu2",
    "fdir1": "surface/friction/ode/fdir1",
    "kp": "surface/contact/ode/kp",
    "kd": "surface/contact/ode/kd",
    "maxVel": "surface/contact/ode/max_vel",
    "minDepth": "surface/contact/ode/min_depth",
    "maxContacts": "max_contacts",
    "laserRetro": "laser_retro",
}
_IN_OWNER = {
    "selfCollide": "self_collide",
    "provideFeedback": "physics/provide_feedback",
    "implicitSpringDamper": "physics/ode/implicit_spring_damper",
    "stopCfm": "physics/ode/limit/cfm",
    "stopErp": "physics/ode/limit/erp",
    "fudgeFactor": "physics/ode/fudge_factor",
    "springStiffness": "axis/dynamics/spring_stiffness",
    "springReference": "axis/dynamics/spring_reference",
}
_AS_THEY_ARE = ("sensor", "plugin", "light", "projector", "gravity", "self_collide", "physics", "enable_wind")
_WITHOUT_EFFECT = ("disableFixedJointLumping", "preserveFixedJoint")  # an export merges no links


def apply_reference(owner: XmlElement, gazebo: XmlElement) -> Iterator[str]:
    """Adds a `<gazebo reference>` to the link or joint that it names. Yields the tags that have no place there."""
    for child in deepcopy(gazebo.get("children") or []):
        tag, value = child["tag"], child.get("text") or (child.get("attributes") or {}).get("value", "")
        shapes = [each for each in owner["children"] if each["tag"] == (tag if tag == "visual" else "collision")]
        if tag in _IN_COLLISION:
            for shape in shapes:
                put(shape, _IN_COLLISION[tag], value)
        elif tag in ("visual", "collision"):
            for shape in shapes:
                lay_over(shape, {"children": deepcopy(child.get("children", []))})
        elif tag in _IN_OWNER:
            put(owner, _IN_OWNER[tag], value)
        elif tag == "turnGravityOff":
            put(owner, "gravity", int(not is_true(value)))
        elif tag in _AS_THEY_ARE:
            names = [each["attributes"].get("name") for each in owner["children"] if each["tag"] == tag]
            while tag == "sensor" and child["attributes"].get("name", "") in names:  # SDFormat refuses a repeat
                child["attributes"]["name"] += "_2"
            owner["children"].append(child)
        elif tag not in _WITHOUT_EFFECT:
            yield tag


def renamed(node: XmlElement, names: Mapping[str, Mapping[str, str]]) -> XmlElement:
    """A copy in which links and joints have the names that the export gives them."""
    tag, text, attributes = node["tag"], node.get("text", ""), dict(node.get("attributes") or {})
    for kind, new in names.items():
        if text in new and (xml_text_refers(kind, tag, attributes) or (kind == "links" and tag in ("parent", "child"))):
            text = new[text]
            break
    inner = [renamed(child, names) for child in node.get("children") or ()]
    return {"tag": tag, "attributes": attributes, "text": text, "children": inner}
