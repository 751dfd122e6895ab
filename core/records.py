"""Frozen data classes that are quick to define."""

from dataclasses import FrozenInstanceError, dataclass, fields
from typing import Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(eq_default=False, frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """Like `dataclass(frozen=True, eq=False)`, for fields without defaults.

    `dataclass` compiles the methods of each class at every start, which takes half a millisecond. Records share theirs.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__  # otherwise `dataclass` inspects the signature to write one
    names = tuple(each.name for each in fields(dataclass(init=False, eq=False, repr=False)(cls)))  # type: ignore[arg-type]

    def initialise(self: Any, *values: Any, **named: Any) -> None:
        if named or len(values) != len(names):
            if len(values) > len(names) or named.keys() != set(names[len(values) :]):
                raise TypeError(f"{cls.__name__} takes each of {', '.join(names)} once")
            values += tuple(named[name] for name in names[len(values) :])
        self.__dict__.update(zip(names, values))  # noqa: B905

    methods = {"__init__": initialise, "__repr__": _shown, "__setattr__": _refuse, "__delattr__": _refuse}
    for name, method in methods.items():
        setattr(cls, name, method)
    return cls


def _shown(self: Any) -> str:
    values = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__name__}({values})"


def _refuse(self: Any, name: str, *_: Any) -> NoReturn:
    raise FrozenInstanceError(f"cannot change the field {name!r}")
