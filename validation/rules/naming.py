"""The rule about slips in the names of links and joints."""

import re
from collections.abc import Iterator

from ...core.cases import fail
from ...core.data_paths import section
from ...core.patterns import deferred
from ...core.spelling import differs_by_a_slip, words_in
from ...model.dictionary import entries
from ..rule import Cases, RobotFacts, rule

_LABEL = deferred(r"\d+|left|right|front|rear|back|hind|[frhbm]?[lr]|[lr][fhbm]")
_DOUBLED = deferred(r"(?<=[a-z])__(?=[a-z])")
_MOST_NAMES = 2000


@rule(
    "naming.slips",
    "warning",
    causes={"stray": "Name ends in a stray character", "misspelt": "Name is misspelt"},
)
def slips(facts: RobotFacts) -> Cases:
    """The name of a link or a joint ends in `/`, `.` or `-`, or is the only one with `__`. Or one of its words occurs
    nowhere else, and differs by a letter from the word that its twin on the other side, or its own child link, has in
    its place.

    Why: Controllers, launch files and programs use the name as it was meant, and do not find it.

    Fix: Correct the name, here and in the files that use it.
    """
    for collection in ("links", "joints"):
        for key in (key for key in section(facts.model, collection) if key.endswith(("/", ".", "-")) and key[:-1]):
            message = f"its name ends in `{key[-1]}`. Fix: call it `{key[:-1]}`."
            yield fail(facts.place(collection, key), message, cause="stray")
    names = [(collection, key) for collection in ("links", "joints") for key in section(facts.model, collection)]
    doubled = [name for name in names if "__" in name[1]]
    for collection, key in doubled if len(doubled) == 1 and len(names) > 7 else ():
        if _DOUBLED.search(key) and key.partition("__")[0] != facts.model.get("name"):
            message = f"it is the only name with a doubled `_`. Fix: call it `{_DOUBLED.sub('_', key)}`."
            yield fail(facts.place(collection, key), message, cause="misspelt")
    for collection, key, word, meant, other in _misspelt(facts, names):
        message = f"its name has `{word}` where `{other}` has `{meant}`. Fix: correct the spelling."
        yield fail(facts.place(collection, key), message, cause="misspelt", group=word)


def _misspelt(facts: RobotFacts, names: list[tuple[str, str]]) -> Iterator[tuple[str, str, str, str, str]]:
    words = {name: [word.lower() for word in words_in(name[1])] for name in names[:_MOST_NAMES]}
    users: dict[str, list[tuple[str, str]]] = {}
    for name, own in words.items():
        for word in (word for word in dict.fromkeys(own) if len(word) > 3 and not _LABEL.fullmatch(word)):
            users.setdefault(word, []).append(name)
    children = {key: joint.get("child") for key, joint in entries(facts.model, "joints")}
    below = {(joint.get("parent"), joint.get("child")) for _, joint in entries(facts.model, "joints")}
    for word, ((collection, key), *others) in users.items():
        # A joint is often named after its link.
        if any(other[0] == "links" or collection == "joints" or children.get(other[1]) != key for other in others):
            continue
        for meant in (each for each in users if len(users[each]) > 1 and differs_by_a_slip(word, each)):
            mended = [meant if each == word else each for each in words[collection, key]]
            if any(words[name] == mended for name in users[meant] if name[0] == collection):
                continue  # both spellings are in use, for two parts
            for other in users[meant]:
                is_twin = other[0] == collection and _outline(words[other]) == _outline(mended)
                is_child = (collection, other) == ("joints", ("links", children.get(key)))
                is_carried = collection == other[0] == "links" and (key, other[1]) in below and len(users[meant]) > 2
                if is_twin or is_carried or (is_child and _without_kind(words[other]) == _without_kind(mended)):
                    yield collection, key, word, meant, other[1]
                    break


def _outline(words: list[str]) -> str:
    return " ".join("#" if _LABEL.fullmatch(word) else word for word in words)


def _without_kind(words: list[str]) -> list[str]:
    return [word for word in words if not re.fullmatch("link|joint", word)]
