"""Waivers inside a URDF: `<kinelint><waiver rule="…" place="…" reason="…"/></kinelint>`, which other parsers skip."""

from ...core.cases import Place, warn
from ...core.wording import listing
from ...core.xml_file import Node, XmlElement, element
from ...model.document import Location, Model

WAIVERS_TAG = "kinelint"
_FIELDS = ("rule", "place", "reason")


def read_waivers(model: Model, robot: Node) -> None:
    for node in (child for holder in robot.children if holder.tag == WAIVERS_TAG for child in holder.children):
        missing = [field for field in _FIELDS if not node.attributes.get(field, "").strip()]
        if node.tag == "waiver" and not missing:
            model.locations["waivers", len(model.waivers)] = Location(node.file, node.line)
            model.waivers.append({field: node.attributes[field] for field in _FIELDS})
            continue
        fault = f"has no {listing(missing)}" if node.tag == "waiver" else "is not a `<waiver>`"
        message = f"`<{node.tag}>` in `<{WAIVERS_TAG}>` {fault}, so it is ignored. Fix: write "
        message += '`<waiver rule="…" place="…" reason="…"/>`.'
        place = Place("model", str(model.get("name") or ""), None, node.file, node.line)
        model.note("input.unknown_element", warn(place, message, cause="invalid_waiver", alone=True, element=node.tag))


def waiver_elements(model: Model) -> list[XmlElement]:
    waivers = [element("waiver", {field: waiver[field] for field in _FIELDS}) for waiver in model.waivers]
    return [element(WAIVERS_TAG, {}, *waivers)] if waivers else []
