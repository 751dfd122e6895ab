"""Reads an unquoted scalar as YAML 1.2 does."""

from typing import Any

from .patterns import deferred

_INTEGER = deferred(r"[-+]?[0-9]{1,100}")
_HEXADECIMAL = deferred(r"0x[0-9a-fA-F]{1,100}")
_FLOAT = deferred(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_WORDS: dict[str, Any] = {"": None, "~": None, "null": None, "true": True, "false": False}
_WORDS |= {word: float(word.replace(".", "")) for word in (".inf", "+.inf", "-.inf", ".nan")}


def scalar(text: str) -> Any:
    """The value of an unquoted YAML scalar."""
    if (lowered := text.lower()) in _WORDS:
        return _WORDS[lowered]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _HEXADECIMAL.fullmatch(text):
        return int(text, 16)
    return float(text) if _FLOAT.fullmatch(text) else text
