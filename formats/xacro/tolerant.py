"""Expands xacro past its failures. Each element or text that cannot be expanded leaves a gap."""

from collections.abc import Callable
from typing import Any

from .expansion import Expansion
from .expressions import Refused

GAP = "kinelint:gap"  # its attribute `of` is the tag of the element that it stands for
MAX_GAPS = 2000


class TolerantExpansion(Expansion):
    gaps = 0

    def expand_element(self, by_xacro: Callable[..., None], element: Any, *scope: Any) -> None:
        """xacro expands an element's children in one loop, so each is given to it in a parent of its own."""
        children = [element.removeChild(child) for child in list(element.childNodes)]
        by_xacro(element, *scope)
        for child in children:
            if child.nodeType == child.TEXT_NODE and "$" not in child.data:
                element.appendChild(child)
                continue
            holder = element.ownerDocument.createElement(element.tagName)
            holder.appendChild(child)
            depths = [(stack, len(stack)) for stack in (self.xacro.filestack, self.xacro.macrostack, self.calls)]
            try:
                by_xacro(holder, *scope)
            except Exception as error:
                self.gaps += 1
                if _exceeds_a_limit(error) or self.gaps > MAX_GAPS:
                    raise
                for stack, depth in depths:
                    del stack[depth:]
                element.appendChild(element.ownerDocument.createElement(GAP)).setAttribute("of", child.nodeName)
            else:
                for name, value in holder.attributes.items():  # from `<xacro:attribute>`
                    element.setAttribute(name, value)
                for made in list(holder.childNodes):
                    element.appendChild(made)


def _exceeds_a_limit(error: BaseException) -> bool:
    while isinstance(wrapped := getattr(error, "exc", None), BaseException):
        error = wrapped
    return isinstance(error, Refused | RecursionError | MemoryError)
