"""Regular expressions that are compiled on first use."""

import re
from typing import Any, AnyStr, cast


class _Deferred:
    def __init__(self, pattern: Any, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        setattr(self, name, found := getattr(re.compile(self.pattern, self._flags), name))
        return found


def deferred(pattern: AnyStr, flags: int = 0) -> "re.Pattern[AnyStr]":
    """For a module's constants, in place of `re.compile`, which takes as long as importing the module. Call the
    result's own methods: the functions of `re` do not take it."""
    return cast("re.Pattern[AnyStr]", _Deferred(pattern, flags))
