"""Takes an attribute that MuJoCo refuses out of the text, so that it does not hide the rest of the model."""

import re
from pathlib import Path

from ...core.cases import Case, Place, fail, warn
from ...core.lenient_xml import Lenient

_REFUSAL = re.compile(r"unrecognized attribute: '(\w+)'\s+Element '(\w+)'")
# Earlier versions of MuJoCo have these.
_REMOVED = {
    *(("option", name) for name in ("apirate", "collision", "mpr_iterations", "mpr_tolerance")),
    *(("flag", name) for name in ("sensornoise", "passive")),
    *(("compiler", name) for name in ("exactmeshinertia", "convexhull")),
}


def without_refused(refusal: str, sources: list[Lenient]) -> tuple[list[Lenient], Case] | None:
    """The sources with blanks in place of the attribute, and a case for `input.readable`. None for other refusals."""
    if not (found := _REFUSAL.search(refusal)):
        return None
    name, tag = found.groups()
    nodes = [node for each in sources for node in each.root.walk() if node.tag == tag and name in node.attributes]
    # One tag can mean several elements, such as the `<joint>` of a body and that of a tendon.
    if (line := re.search(r"line ([1-9]\d*)", refusal)) and (tag, name) not in _REMOVED:
        nodes = [node for node in nodes if node.line == int(line[1])]
    if not nodes or (len(nodes) > 1 and tag in ("joint", "geom", "site", "tendon", "mesh", "body", "plugin")):
        return None
    attribute = re.compile(
        rf"""<{tag}(?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*?\s+({name}\s*=\s*("[^"]*"|'[^']*'))""".encode()
    )
    mended = []
    for source in sources:
        data = bytearray(source.text.encode(errors="replace"))
        for node in (node for node in nodes if node.file == source.root.file):
            if written := attribute.match(data, node.start):
                data[written.start(1) : written.end(1)] = re.sub(rb"[^\n]", b" ", written[1])
        mended.append(source._replace(text=data.decode()))
    if mended == sources:
        return None
    places = [Place("attribute", name, None, node.file, node.line) for node in nodes]
    places.append(Place("file", Path(nodes[0].file).name, None, nodes[0].file))
    if (tag, name) in _REMOVED:
        message = f"today's MuJoCo no longer has it in `<{tag}>`, and refuses the model. Fix: remove it."
        return mended, warn(places, message, cause="removed", group=name)
    message = f"`<{tag}>` has no such attribute, so MuJoCo refuses the model. Fix: correct or remove it."
    return mended, fail(places, message, cause="unreadable", alone=True)
