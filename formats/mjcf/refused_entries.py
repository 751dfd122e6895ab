"""Leaves out the actuators, sensors and the like that MuJoCo refuses, so that they hide nothing else."""

import re
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.errors import ReadError
from ...core.lenient_xml import Lenient
from ...core.xml_file import Node
from ..node_places import place_of
from .compiler import MAX_REFUSALS, Compiled, RefusalError, compile_mjcf

# The bodies are the same without the entries of these sections.
_SECTIONS = ("actuator", "sensor", "contact", "equality", "tendon", "keyframe")
_IS_MISSING = re.compile("not found|unknown (element|transmission)|unrecognized name")
_QUOTED = re.compile(r"(?<!Element name )(?<!Element )'([^']+)'")


def compile_what_loads(text: str, path: Path) -> Compiled:
    """Each entry that was left out has a case in `refusals`. Raises the first ReadError if that does not help."""
    try:
        return compile_mjcf(text, path)
    except RefusalError as error:
        first = refusal = error
    cases, dropped, texts = list[Case](), list[Node](), dict[str, str]()
    for _ in range(MAX_REFUSALS):
        if not (entries := _entries_meant(refusal)):
            break
        cases += [] if _follows_from(refusal, entries[0], dropped) else [_case(refusal, entries)]
        dropped += entries
        for source in (each for each in refusal.sources if any(node.file == each.root.file for node in entries)):
            texts[source.root.file] = _without(source, entries)
        try:
            compiled = compile_mjcf(texts.get(str(path), text), path, texts)
        except RefusalError as error:
            refusal = error
        except ReadError:
            break
        else:
            faults = (case for source in first.sources if source.root.file in texts for case in source.faults)
            compiled.refusals += [*cases, *faults]
            return compiled
    raise first


def _entries_meant(refusal: RefusalError) -> list[Node]:
    """The refused entry, and those of its kind that name the same missing thing."""
    sections = (node for source in refusal.sources for node in source.root.children if node.tag in _SECTIONS)
    entries = [entry for section in sections for entry in section.children if entry.tag != "include"]
    if key := re.search(r"keyframe .* id (\d+)", refusal.cause):  # MuJoCo keeps no line for a keyframe
        return [each for each in entries if each.tag == "key"][int(key[1]) :][:1]
    place = str(refusal.file), refusal.line
    at = [each for each in entries if any((node.file, node.line) == place for node in each.walk())]
    missing = _QUOTED.findall(refusal.cause) if _IS_MISSING.search(refusal.cause) else []
    if wrong := {reference for each in at for reference in _references(each) if reference[2] in missing}:
        return [each for each in entries if _references(each) & wrong]
    return at if len(at) == 1 and not missing else []


def _references(entry: Node) -> set[tuple[str, str, str]]:
    """The tag, the attribute and its value."""
    return {(node.tag, *pair) for node in entry.walk() for pair in node.attributes.items() if pair[0] != "name"}


def _follows_from(refusal: RefusalError, entry: Node, dropped: list[Node]) -> bool:
    """Whether MuJoCo refuses the entry only because another one was left out."""
    if entry.tag == "key" and re.search("invalid (ctrl|act) size", refusal.cause):
        return any(node.tag != "key" for node in dropped)
    names = {node.attributes.get("name") for node in dropped}
    return "repeated name" not in refusal.cause and bool(names.intersection(_QUOTED.findall(refusal.cause)))


def _case(refusal: RefusalError, entries: list[Node]) -> Case:
    places = [place_of(node) for node in entries]
    places += [Place("file", Path(file).name, None, file, line) for file, line in refusal.related]
    message = f"{refusal.cause}. It is left out of the model. Fix: correct or remove it."
    return fail(places, message, cause="unreadable", alone=True, left_out=True)


def _without(source: Lenient, entries: list[Node]) -> str:
    """Blanks take their place, so that the lines stay."""
    data = bytearray(source.text.encode(errors="replace"))
    for node in (node for node in entries if node.file == source.root.file):
        closing = re.compile(rf"</{re.escape(node.tag)}\s*>".encode()).match(data, node.end)
        end = closing.end() if closing else node.end
        data[node.start : end] = re.sub(rb"[^\n]", b" ", data[node.start : end])
    return data.decode()
