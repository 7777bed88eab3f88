"""Long runs of things: made only when they are asked for, and with their progress shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from typing import Any, Generic, TypeVar, overload

T = TypeVar("T")

PROGRESS: ContextVar[Callable[[Iterable[Any], int, str], Iterable[Any]]] = ContextVar("progress")
"""Passes the items through, and shows how many of them have gone by."""


def tracked(items: Iterable[T], count: int, doing: str) -> Iterable[T]:
    show = PROGRESS.get(None)
    return show(items, count, doing) if show else items


class Lazy(Sequence[T], Generic[T]):
    """Keeps nothing, so ten thousand take no more memory than one."""

    def __init__(self, count: int, make: Callable[[int], T]) -> None:
        self._count, self._make = count, make

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, place: int) -> T: ...
    @overload
    def __getitem__(self, place: slice) -> Sequence[T]: ...
    def __getitem__(self, place: int | slice) -> T | Sequence[T]:
        places = range(self._count)[place]
        return self._make(places) if isinstance(places, int) else Lazy(len(places), lambda n: self._make(places[n]))

    def __iter__(self) -> Iterator[T]:
        return map(self._make, range(self._count))
