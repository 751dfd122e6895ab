"""MuJoCo's own settings, such as contact parameters and gains, which the dictionary keeps under the key `mujoco`."""

from ...core.xml_file import Node, XmlElement, parse_xml

# The attributes that are kept. The others are either modelled, or have no effect once the model is compiled.
KEPT = {
    "body": ("gravcomp",),
    "joint": (
        *("ref", "margin", "solreflimit", "solimplimit", "solreffriction", "solimpfriction"),
        *("actuatorfrcrange", "actuatorgravcomp", "stiffness"),
    ),
    "geom": (
        *("friction", "condim", "priority", "solmix", "solref", "solimp", "margin", "gap", "group"),
        *("fluidshape", "fluidcoef"),
    ),
    "site": ("type", "size", "group", "rgba"),
    "equality": ("solref", "solimp", "torquescale"),
}
_DEFAULT_TAGS = {"actuator": "general", "equality": "equality", "tendon": "tendon"}
_COSMETIC = ("class", "childclass", "material", "user")
Attributes = dict[str, str]


class NativeXml:
    """The compiled model as MuJoCo saves it, with the default classes merged into each element."""

    def __init__(self, saved: str) -> None:
        self.root = parse_xml(saved, "")
        self.classes: dict[str, dict[str, Attributes]] = {}
        self.elements: dict[tuple[str, str], XmlElement] = {}
        for section in self.root.children:
            if section.tag == "default":
                self._add_class(section, {})
        if world := self.root.find("worldbody"):
            self._add_tree(world, "main")

    def _add_class(self, node: Node, inherited: dict[str, Attributes]) -> None:
        own = self.classes[node.attributes.get("class", "main")] = dict(inherited)
        for child in node.children:
            if child.tag != "default":
                own[child.tag] = _overlaid(own.get(child.tag, {}), child.attributes)
        for child in node.children:
            if child.tag == "default":
                self._add_class(child, own)

    def _add_tree(self, parent: Node, inherited: str) -> None:
        for node in parent.children:
            if name := node.attributes.get("name"):
                self.elements[node.tag, name] = self._flat(node, node.tag, inherited, deep=False)
            self._add_tree(node, node.attributes.get("childclass", inherited))

    def _flat(self, node: Node, default_tag: str, inherited: str = "main", deep: bool = True) -> XmlElement:
        defaults = self.classes.get(node.attributes.get("class", inherited), {}).get(default_tag, {})
        attributes = {key: value for key, value in _overlaid(defaults, node.attributes).items() if key not in _COSMETIC}
        if node.tag == "fixed":  # a tendon that is not drawn
            attributes = {key: value for key, value in attributes.items() if key not in ("rgba", "width")}
        children = [child.plain() for child in node.children] if deep else []
        return {"tag": node.tag, "attributes": attributes, "children": children}

    def section(self, tag: str) -> list[XmlElement]:
        found = self.root.find(tag)
        return [self._flat(node, _DEFAULT_TAGS.get(tag, node.tag)) for node in found.children] if found else []

    def kept(self, kind: str, name: str, attributes: Attributes | None = None) -> dict[str, Attributes]:
        """`{"mujoco": …}` to merge into an entry, or nothing if the element has only MuJoCo's defaults."""
        if attributes is None:
            attributes = self.elements.get((kind, name), {}).get("attributes", {})
        found = {key: attributes[key] for key in KEPT[kind] if key in attributes}
        return {"mujoco": found} if found else {}


def _overlaid(base: Attributes, own: Attributes) -> Attributes:
    """As in MuJoCo, a list of numbers that stops early keeps the rest of the default."""
    merged = dict(base)
    for key, value in own.items():
        words = value.split()
        merged[key] = " ".join(words + base[key].split()[len(words) :]) if key in base and words else value
    return merged
