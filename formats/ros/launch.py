"""Reads ROS 1 and ROS 2 launch files as data, to learn with which arguments they run xacro."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ...core.errors import ReadError
from ...core.xml_file import read_xml
from ...core.yaml_file import read_yaml
from .python_source import MAX_TEXT, UNKNOWN, PythonSource, keyword_of

_VARIABLE = re.compile(r"\$\((?:arg|var) +([^()\s]+)\)")
_FROM_ENVIRONMENT = re.compile(r"\$\((?:optenv|env) +[^()\s]+ *([^()]*)\)")
_XACRO_COMMAND = re.compile(r"(?:^|[\s/'\"])xacro(?:\.py)?['\"]?\s(.*)", re.DOTALL)
_WORD = re.compile(r"""(?:\$\([^()]*\)|"[^"]*"|'[^']*'|\S)+""")


class XacroCall(NamedTuple):
    file: str  # may hold `$(find package)`, and UNKNOWN where a part could not be worked out
    arguments: dict[str, str]


@dataclass
class LaunchFile:
    path: Path
    defaults: dict[str, str] = field(default_factory=dict)
    choices: dict[str, list[str]] = field(default_factory=dict)
    passed_on: dict[str, list[str]] = field(default_factory=dict)  # the values that it gives to included launch files
    commands: list[str] = field(default_factory=list)

    def values_of(self, name: str) -> list[str]:
        """Every value that the file mentions for an argument, the default first."""
        written = [self.defaults.get(name, UNKNOWN), *self.choices.get(name, ()), *self.passed_on.get(name, ())]
        return [value for value in (_unquoted(self.substituted(each, {})) for each in written) if is_known(value)]

    def calls(self) -> Iterator[XacroCall]:
        """The calls with the default arguments, and then with each choice of one argument at a time."""
        for values in ({}, *({name: choice} for name, choices in self.choices.items() for choice in choices)):
            for command in self.commands:
                if found := _XACRO_COMMAND.search(command):
                    words = [self.substituted(word, values) for word in _WORD.findall(found[1])]
                    pairs = (word.partition(":=") for word in words if ":=" in word)
                    arguments = {name: _unquoted(value) for name, _, value in pairs if is_known(value)}
                    file = next((word for word in words if ":=" not in word and not word.startswith("-")), None)
                    if file:
                        yield XacroCall(file.strip("'\")"), arguments)

    def substituted(self, text: str, values: dict[str, str]) -> str:
        for _ in range(5):  # defaults refer to other arguments
            text = _VARIABLE.sub(lambda name: values.get(name[1], self.defaults.get(name[1], UNKNOWN)), text)[:MAX_TEXT]
        return _FROM_ENVIRONMENT.sub(lambda found: found[1] or UNKNOWN, text).replace("$(find-pkg-share ", "$(find ")


def is_known(value: str) -> bool:
    return UNKNOWN not in value and "$(" not in re.sub(r"\$\(find [\w-]+\)", "", value)


def is_launch_file(path: Path) -> bool:
    in_launch = "launch" in path.name or "launch" in path.parent.parts[-2:]
    return path.suffix == ".launch" or (in_launch and path.suffix in (".py", ".xml", ".yaml", ".yml"))


def read_launch_file(path: Path) -> LaunchFile:
    """A file that cannot be read gives no arguments: launch files are only hints."""
    launch = LaunchFile(path)
    with suppress(ReadError):
        if path.suffix == ".py":
            _read_python(launch)
        elif path.suffix in (".yaml", ".yml"):
            _read_yaml(launch, read_yaml(path).data)
        else:
            for node in read_xml(path).walk():
                choices = [child.attributes.get("value", "") for child in node.children if child.tag == "choice"]
                _read_action(launch, node.tag, node.attributes, choices)
    return launch


def _read_action(launch: LaunchFile, tag: str, attributes: dict[str, str], choices: list[str]) -> None:
    for text in attributes.values():
        launch.commands += [re.sub(r"""(?s)^.*?\$\(command +(['"])(.*)\1.*""", r"\2", text)] * ("xacro" in text)
    if tag in ("arg", "let") and (name := attributes.get("name")):
        if "value" in attributes:
            launch.passed_on.setdefault(name, []).append(attributes["value"])
        if (default := attributes.get("default", attributes.get("value"))) is not None:
            launch.defaults.setdefault(name, default)
        launch.choices.setdefault(name, []).extend(choices)


def _read_yaml(launch: LaunchFile, data: Any, tag: str = "") -> None:
    if isinstance(data, dict):
        texts = {key: str(v).lower() if isinstance(v, bool) else str(v) for key, v in data.items() if _is_scalar(v)}
        choices = data.get("choice") if isinstance(data.get("choice"), list) else None
        _read_action(launch, tag, texts, [str(each.get("value")) for each in choices or () if isinstance(each, dict)])
        for key, value in data.items():
            _read_yaml(launch, value, key)
    elif isinstance(data, list):
        for item in data:
            _read_yaml(launch, item, tag)


def _is_scalar(value: Any) -> bool:
    return isinstance(value, str | int | float)


def _read_python(launch: LaunchFile) -> None:
    source = PythonSource(launch.path)
    for call in source.calls("DeclareLaunchArgument"):
        name = source.text(call.args[0] if call.args else keyword_of(call, "name"))
        if default := keyword_of(call, "default_value"):
            launch.defaults.setdefault(name, source.text(default))
        launch.choices[name] = [source.text(choice) for choice in source.items(keyword_of(call, "choices"))]
    for call in source.calls("LaunchConfiguration"):
        if call.args and (default := keyword_of(call, "default")):
            launch.defaults.setdefault(source.text(call.args[0]), source.text(default))
    launch.commands += [source.text(call) for call in source.calls("Command")]
    for call in source.calls("process_file", "process"):
        mappings = source.resolved(keyword_of(call, "mappings"))
        pairs = zip(mappings.keys, mappings.values, strict=True) if isinstance(mappings, ast.Dict) else ()
        words = [f'{source.text(name)}:="{source.text(value)}"' for name, value in pairs]
        launch.commands += [" ".join(["xacro", source.text(file), *words]) for file in call.args[:1]]


def _unquoted(value: str) -> str:
    """Removes the quotes that the shell would."""
    while len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        value = value[1:-1]
    return value
