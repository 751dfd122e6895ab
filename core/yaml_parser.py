"""Turns PyYAML's events into plain data with line numbers, for `yaml_file`."""

from collections.abc import Container, Iterator
from typing import Any

import yaml

from .data_paths import Path
from .errors import ReadError
from .yaml_scalars import scalar

Parsed = tuple[Any, dict[Path, int], str, list[tuple[Path, int]]]
MAX_DEPTH = 100
MAX_ALIASED_VALUES = 200_000


def parsed(text: str, file: str, gather: Container[str], tolerate_repeats: bool, merge_mappings: bool) -> Parsed:
    """The fields of a `YamlFile`. Raises ReadError."""
    try:
        events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        return _Builder(events, file, gather, tolerate_repeats, merge_mappings).build()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        tabs = line and "\t" in "".join(text.split("\n")[line - 1 : line])
        advice = " (YAML is indented with spaces, not tabs)" if tabs else ""
        if line and "\xa0" in "".join(text.split("\n")[max(line - 2, 0) : line]):
            advice = " (there is a no-break space here, as text pasted from a web page has; retype the spaces)"
        elif text.lstrip().startswith("```"):
            advice = " (remove the ``` lines that were pasted with it)"
        raise ReadError(f"this is not valid YAML: {error.problem}{advice}", file, line) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise ReadError(f"this is not valid YAML: {str(error).splitlines()[0]}", file) from None


def _line_of(event: Any) -> int:
    return event.start_mark.line + 1


class _Builder:
    def __init__(
        self, events: Iterator[Any], file: str, gather: Container[str], tolerate_repeats: bool, merge_mappings: bool
    ) -> None:
        self.events = events
        self.file = file
        self.gather = gather
        self.tolerate_repeats = tolerate_repeats
        self.merge_mappings = merge_mappings
        self.lines: dict[Path, int] = {}
        self.repeated: list[tuple[Path, int]] = []
        self.anchors: dict[str, Any] = {}
        self.aliased = 0

    def build(self) -> Parsed:
        data = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self.value(next(self.events), ())
                if data is not None and value is not None:
                    raise self.error("the file holds a second YAML document; keep one", event)
                data = value if data is None else data
        return data, self.lines, self.file, self.repeated

    def error(self, cause: str, event: Any) -> ReadError:
        return ReadError(cause, self.file, _line_of(event))

    def value(self, event: Any, path: Path) -> Any:
        if len(path) > MAX_DEPTH:
            raise self.error(f"the YAML is nested deeper than the limit of {MAX_DEPTH} levels", event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(f"the alias `*{event.anchor}` has no complete anchor before it", event)
            return self.copy(self.anchors[event.anchor], len(path), event)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            is_text = event.style or event.tag == "tag:yaml.org,2002:str"
            value = event.value if is_text else scalar(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                self.lines[(*path, len(value))] = _line_of(item)
                value.append(self.value(item, (*path, len(value))))
        else:
            value = self.mapping(path, {})
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def mapping(self, path: Path, own: dict[str, Any]) -> dict[str, Any]:
        """Adds to `own`."""
        merged: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error("a key must be a plain word or quoted text", event)
            key, here, line = event.value, (*path, event.value), _line_of(event)
            first_line = self.lines.setdefault(here, line)
            start = next(self.events)
            can_merge = self.merge_mappings and isinstance(own.get(key), dict)
            if can_merge and isinstance(start, yaml.MappingStartEvent):
                own[key] = self.mapping(here, dict(own[key]))
                continue
            if (value := self.value(start, here)) is None and can_merge:
                continue
            if key == "<<" and not event.style:
                for base in value if isinstance(value, list) else [value]:
                    if not isinstance(base, dict):
                        raise self.error("`<<` merges mappings only", event)
                    merged = base | merged
            elif key in self.gather:
                gathered = own.setdefault(key, [])
                for item in value if isinstance(value, list) else [value]:
                    self.lines[(*here, len(gathered))] = line
                    gathered.append(item)
            else:
                if key in own:
                    if not self.tolerate_repeats:
                        raise self.error(f"the key `{key}` is repeated (first on line {first_line}); keep one", event)
                    self.repeated.append((here, line))
                own[key] = value
        return merged | own

    def copy(self, value: Any, depth: int, event: Any) -> Any:
        self.aliased += 1
        if self.aliased > MAX_ALIASED_VALUES or depth > MAX_DEPTH:
            limits = f"{MAX_ALIASED_VALUES:,} values or {MAX_DEPTH} levels"
            raise self.error(f"the YAML aliases expand past the limit of {limits}", event)
        if isinstance(value, dict):
            return {key: self.copy(item, depth + 1, event) for key, item in value.items()}
        return [self.copy(item, depth + 1, event) for item in value] if isinstance(value, list) else value
