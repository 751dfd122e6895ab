"""Loads a private copy of the `xacro` package, and replaces its functions that evaluate code or open files.

If a later version renamed one of them, the replacement would silently do nothing and `eval` would be back. So every
replacement is verified, and the copy runs without the built-in functions that execute code or open files.
"""

import builtins
import importlib.util
from collections.abc import Callable, Iterator, Mapping
from types import CodeType
from typing import Any

from ...core.errors import ReadError

_FORBIDDEN_BUILTINS = ("eval", "exec", "compile", "open")
_ADVICE = "Install a supported version: pip install 'xacro>=2.1,<2.3'"


def private_xacro() -> Any:
    """Returns a new instance of the module. The `xacro` that other code imports is not changed."""
    spec = importlib.util.find_spec("xacro")
    if spec is None or spec.loader is None:
        raise ReadError(f"reading xacro needs the Python package `xacro`. {_ADVICE}")
    module: Any = importlib.util.module_from_spec(spec)
    module.__builtins__ = vars(builtins) | {name: _forbidden(name) for name in _FORBIDDEN_BUILTINS}
    spec.loader.exec_module(module)
    return module


def replace_internals(module: Any, replacements: Mapping[str, Any]) -> None:
    """Raises ReadError unless the module defines every one of the names, and its functions look them up."""
    functions = [each for each in vars(module).values() if getattr(each, "__globals__", None) is vars(module)]
    used = {name for function in functions for name in _names_in(function.__code__)}
    for name in replacements:
        if not hasattr(module, name) or name not in used:
            raise _unsupported(f"does not use `{name}`")
    vars(module).update(replacements)


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _forbidden(name: str) -> Callable[..., Any]:
    def refuse(*_: Any, **__: Any) -> None:
        raise _unsupported(f"calls `{name}`")

    return refuse


def _unsupported(reason: str) -> ReadError:
    return ReadError(f"the installed `xacro` package {reason}, so kinelint cannot expand the file safely. {_ADVICE}")
