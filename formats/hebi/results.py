"""Result types for HRDF and gains parsing."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ...core.xml_file import Node


class Fault(NamedTuple):
    message: str
    file: str | None
    line: int | None
    is_error: bool = True


@dataclass
class Contents:
    count: int | None = None  # degrees of freedom, or values in each list of gains; None if that is unknown
    faults: list[Fault] = field(default_factory=list)

    def add(self, node: Node, message: str, is_error: bool = True) -> None:
        self.faults.append(Fault(message, node.file, node.line, is_error))
