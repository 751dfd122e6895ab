"""Writes plain data so that YAML 1.1 and 1.2 readers both get it back unchanged."""

import json
import re
from typing import Any

import yaml

from .yaml_file import scalar

_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|-?Infinity|NaN|(?<![\d.])\d+(?=e)')
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_YAML_WORDS = {"NaN": ".nan", "Infinity": ".inf", "-Infinity": "-.inf"}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if scalar(text) == text else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def yaml_bytes(data: Any) -> bytes:
    """YAML in block style, for people to edit."""
    plain = json.loads(json.dumps(data, default=_plain))
    text = yaml.dump(plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    return text.encode(errors="replace")


def json_subset_bytes(data: Any) -> bytes:
    """YAML that is also JSON, as Phobos writes it, unless it holds a number that is not finite."""

    def for_yaml(found: re.Match[str]) -> str:
        token = found[0]
        if token.startswith('"'):
            return _UNPRINTABLE.sub(lambda letter: f"\\u{ord(letter[0]):04x}", token)
        return _YAML_WORDS.get(token, token + ".0")  # YAML 1.1 takes 1e-05 for text

    text = json.dumps(data, indent=2, ensure_ascii=False, default=_plain)
    return (_JSON_TOKEN.sub(for_yaml, text) + "\n").encode(errors="replace")


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else str(value)
