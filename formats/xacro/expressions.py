"""Evaluates xacro's Python expressions without `eval`: arithmetic, text, lists and a fixed set of functions.

Every value is plain data or a function from that set, so an expression cannot reach the rest of Python.
"""

import ast
import math
import operator
import re
from collections import ChainMap
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, ValuesView
from functools import lru_cache
from string import Formatter
from typing import Any

MAX_VALUE_SIZE = 200_000  # characters and items
MAX_INTEGER_BITS = 1024
MAX_STEPS = 2_000_000

_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, within: item in within,
    ast.NotIn: lambda item, within: item not in within,
}
_TEXT_METHODS = "capitalize count endswith find index isalnum isalpha isdigit isnumeric lower lstrip partition"
_TEXT_METHODS += (
    " removeprefix removesuffix rfind rpartition rsplit rstrip split splitlines startswith strip title upper"
)
_METHODS: dict[type, list[str]] = {
    str: _TEXT_METHODS.split(),
    list: ["append", "copy", "count", "extend", "index", "insert", "pop", "remove", "reverse"],
    tuple: ["count", "index"],
    dict: ["copy", "get", "items", "keys", "pop", "setdefault", "update", "values"],
    float: ["is_integer"],
}
_PLAIN_TYPES = (bool, int, float, str, list, tuple, dict, set, type(None))


class Refused(Exception):
    """An expression does something that is not allowed, or exceeds a limit."""


class Namespace(dict[str, Any]):
    """`math`, `python` or `xacro`."""


class Evaluator:
    def __init__(self, is_namespace: Callable[[Any], bool]) -> None:
        self.is_namespace = is_namespace  # true of xacro's own values whose keys are reached with a dot
        self.steps = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise Refused(f"the expansion takes more steps than the limit of {MAX_STEPS:,}")

    def evaluate(self, expression: str, names: Any, _locals: Any = None) -> Any:
        return self.value(_parse(str(expression).strip()), names)

    def value(self, node: ast.expr, names: Any) -> Any:
        self.spend(1)
        match node:
            case ast.Constant(value) if not isinstance(value, bytes):
                return value
            case ast.Name(name):
                try:
                    return names[name]
                except KeyError:
                    raise NameError(f"name '{name}' is not defined") from None
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return self.bounded(_binary(op, self.value(left, names), self.value(right, names)))
            case ast.UnaryOp(op, operand):
                return _OPERATORS[type(op)](self.value(operand, names))
            case ast.BoolOp(op, operands):
                for operand in operands:
                    if bool(result := self.value(operand, names)) == isinstance(op, ast.Or):
                        break
                return result
            case ast.Compare(first, ops, others):
                before = self.value(first, names)
                for comparison, other in zip(ops, others, strict=True):
                    after = self.value(other, names)
                    self.spend(len(after) // 100 if isinstance(after, list | tuple | str) else 0)
                    if not _OPERATORS[type(comparison)](before, after):
                        return False
                    before = after
                return True
            case ast.IfExp(test, body, otherwise):
                return self.value(body if self.value(test, names) else otherwise, names)
            case ast.Subscript(owner, index):
                return self.value(owner, names)[self.value(index, names)]
            case ast.Slice(lower, upper, step):
                return slice(*(part and self.value(part, names) for part in (lower, upper, step)))
            case ast.Attribute(owner, name):
                return self.attribute(self.value(owner, names), name)
            case ast.Call(function, arguments, keywords):
                return self.call(function, self.items(arguments, names), keywords, names)
            case ast.Lambda(parameters, body):
                words = [parameter.arg for parameter in parameters.args]
                return lambda *values: self.value(body, ChainMap(dict(zip(words, values, strict=True)), names))
        return self.bounded(self.collection(node, names))

    def collection(self, node: ast.expr, names: Any) -> Any:
        match node:
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                return {ast.List: list, ast.Tuple: tuple, ast.Set: set}[type(node)](self.items(items, names))
            case ast.Dict(keys, values):
                mapping: dict[Any, Any] = {}
                for key, value in zip(keys, self.items(values, names), strict=True):
                    mapping.update({self.value(key, names): value} if key else value)
                return mapping
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops) | ast.SetComp(item, loops):
                made = [self.bounded(self.value(item, scope)) for scope in self.scopes(loops, names)]
                return set(made) if isinstance(node, ast.SetComp) else made
            case ast.DictComp(key, item, loops):
                return {self.value(key, scope): self.value(item, scope) for scope in self.scopes(loops, names)}
            case ast.JoinedStr(parts):
                return _join("", self.items(parts, names))
            case ast.FormattedValue(inner, conversion, spec):
                value = self.value(inner, names)
                value = value if conversion < 0 else _Format().convert_field(value, chr(conversion))
                return _Format().format_field(value, self.value(spec, names) if spec else "")
        raise Refused(f"kinelint does not run `{ast.unparse(node)[:60]}` in a xacro expression")

    def items(self, nodes: list[ast.expr], names: Any) -> list[Any]:
        values: list[Any] = []
        for node in nodes:
            values += self.value(node.value, names) if isinstance(node, ast.Starred) else [self.value(node, names)]
        return values

    def scopes(self, loops: list[ast.comprehension], names: Any) -> Iterator[Any]:
        if not loops:
            yield names
            return
        for value in self.value(loops[0].iter, names):
            self.spend(5)
            scope = ChainMap(dict(_bind(loops[0].target, value)), names)
            if all(self.value(test, scope) for test in loops[0].ifs):
                yield from self.scopes(loops[1:], scope)

    def attribute(self, owner: Any, name: str) -> Any:
        is_namespace = isinstance(owner, Namespace) or self.is_namespace(owner)
        if is_namespace and name in owner:
            return owner[name]
        if isinstance(owner, str) and name in _BOUNDED_TEXT_METHODS:
            return lambda *arguments, **keywords: _BOUNDED_TEXT_METHODS[name](owner, *arguments, **keywords)
        if any(isinstance(owner, kind) and name in allowed for kind, allowed in _METHODS.items()):

            def method(*arguments: Any, **keywords: Any) -> Any:
                result = getattr(owner, name)(*arguments, **keywords)
                if name in ("append", "extend", "insert", "setdefault", "update"):
                    self.bounded(owner)
                return result

            return method
        if is_namespace:
            raise Refused(f"`{name}` is not defined there, or is not among the functions that kinelint runs")
        raise Refused(f"kinelint does not run `.{name}` in a xacro expression")

    def call(self, function: ast.expr, arguments: list[Any], keywords: list[ast.keyword], names: Any) -> Any:
        named: dict[str, Any] = {}
        for keyword in keywords:
            value = self.value(keyword.value, names)
            named.update({keyword.arg: value} if keyword.arg else value)
        self.spend(sum(len(argument) // 100 for argument in arguments if isinstance(argument, list | tuple | str)))
        result = self.value(function, names)(*arguments, **named)
        if isinstance(result, Iterator):
            result = [self.bounded(item) for item in result]
        return self.bounded(list(result) if isinstance(result, KeysView | ValuesView | ItemsView) else result)

    def bounded(self, value: Any) -> Any:
        if isinstance(value, int) and value.bit_length() > MAX_INTEGER_BITS:
            raise Refused(f"a number exceeds the limit of {MAX_INTEGER_BITS} bits")
        self.spend(_size(value) // 10)
        return value


@lru_cache(maxsize=4096)
def _parse(expression: str) -> ast.expr:
    return ast.parse(expression, mode="eval").body


def _bind(target: ast.expr, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(target, ast.Name):
        yield target.id, value
    elif isinstance(target, ast.Tuple | ast.List):
        for inner, item in zip(target.elts, value, strict=True):
            yield from _bind(inner, item)


def check_size(size: int) -> None:
    if size > MAX_VALUE_SIZE:
        raise Refused(f"a value exceeds the limit of {MAX_VALUE_SIZE:,} characters or items")


def _size(value: Any) -> int:
    """Counts a shared value each time it occurs, as printing it would."""
    size, pending = 0, [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str | dict | list | tuple | set | frozenset):
            check_size(size := size + len(item))
            if not isinstance(item, str):
                pending += [*item, *dict.values(item)] if isinstance(item, dict) else item
    return size


def _binary(op: ast.operator, left: Any, right: Any) -> Any:
    if isinstance(op, ast.Mult):
        for times, repeated in ((left, right), (right, left)):
            if isinstance(times, int) and isinstance(repeated, str | list | tuple):
                check_size(times * len(repeated))
    elif isinstance(op, ast.Pow | ast.LShift) and isinstance(left, int) and isinstance(right, int):
        if right > MAX_INTEGER_BITS and (isinstance(op, ast.LShift) or abs(left) > 1):
            raise Refused(f"a number exceeds the limit of {MAX_INTEGER_BITS} bits")
    elif isinstance(op, ast.Mod) and isinstance(left, str):
        for spec in re.findall(r"%(?:\(.*?\))?([^a-zA-Z%]*)", left):
            _check_widths(spec)
        check_size(left.count("%(") * _size(right))
    return _OPERATORS[type(op)](left, right)


def _check_widths(spec: str) -> None:
    if re.search(r"\d{4}|^[-+ #0.]*\*$|\.\*", spec):
        raise Refused("a text format is wider than the limit of 999 characters")


class _Format(Formatter):
    """`str.format` without attribute access and indexing."""

    size = 0

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> Any:
        if "." in field_name or "[" in field_name:
            raise Refused(f"kinelint does not run `{{{field_name}}}` in a text format")
        return super().get_field(field_name, args, kwargs)

    def format_field(self, value: Any, format_spec: str) -> Any:
        _check_widths(format_spec)
        text = format(value, format_spec)
        self.size += len(text)
        check_size(self.size)
        return text


def _join(glue: str, parts: Iterable[str]) -> str:
    parts = list(parts)
    check_size(len(glue) * len(parts) + _size(parts))
    return glue.join(parts)


def _replace(text: str, old: str, new: str, count: int = -1) -> str:
    check_size(text.count(old) * len(new))
    return text.replace(old, new, count)


def _range(*bounds: int) -> list[int]:
    check_size(len(range(*bounds)))
    return list(range(*bounds))


def _round(value: Any, digits: int | None = None) -> Any:
    return round(value, digits and max(digits, -400))


def _plain_type(value: Any) -> type:
    return next((kind for kind in _PLAIN_TYPES if isinstance(value, kind)), object)


def _zfill(text: str, width: int) -> str:
    return text.zfill(min(width, 999))


_BOUNDED_TEXT_METHODS: dict[str, Callable[..., str]] = {
    "format": lambda text, /, *values, **named: _Format().vformat(text, values, named),
    "join": _join,
    "replace": _replace,
    "zfill": _zfill,
}


def builtin_names() -> dict[str, Any]:
    """xacro's global names, except those that inspect Python (`vars`) or take unbounded time (`factorial`)."""
    unbounded = ("comb", "factorial", "lcm", "perm", "prod", "sumprod")
    maths = {name: value for name, value in vars(math).items() if name[0] != "_" and name not in unbounded}
    common: dict[str, Any] = {f.__name__: f for f in (bool, dict, float, int, len, list, map, max, min, sorted, str)}
    common |= {"range": _range, "round": _round}
    functions: tuple[Any, ...] = (abs, all, any, complex, divmod, enumerate, filter, frozenset, isinstance, issubclass)
    more: dict[str, Any] = {f.__name__: f for f in (*functions, ord, repr, reversed, set, slice, tuple, zip)}
    more["type"], more["sum"] = _plain_type, lambda values, start=0: sum(values, start + 0)
    return maths | common | {"math": Namespace(maths), "python": Namespace(common | more)}
