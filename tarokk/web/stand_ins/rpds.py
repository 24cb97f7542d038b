"""Immutable collections. They copy where the real ones share, which costs nothing at a schema's size."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class HashTrieMap(Mapping[K, V]):
    def __init__(self, entries: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        self._entries = dict(entries)

    @classmethod
    def convert(cls, entries: Mapping[K, V] | Iterable[tuple[K, V]]) -> "HashTrieMap[K, V]":
        return entries if isinstance(entries, cls) else cls(entries)

    def __getitem__(self, key: K) -> V:
        return self._entries[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __hash__(self) -> int:
        return hash(frozenset(self._entries.items()))

    def insert(self, key: K, value: V) -> "HashTrieMap[K, V]":
        return HashTrieMap({**self._entries, key: value})

    def update(self, other: Mapping[K, V]) -> "HashTrieMap[K, V]":
        return HashTrieMap({**self._entries, **other})

    def remove(self, key: K) -> "HashTrieMap[K, V]":
        entries = dict(self._entries)
        del entries[key]
        return HashTrieMap(entries)


class HashTrieSet(frozenset[Any]):
    def insert(self, value: object) -> "HashTrieSet":
        return HashTrieSet(self | {value})

    def discard(self, value: object) -> "HashTrieSet":
        return HashTrieSet(self - {value})

    def update(self, values: Iterable[object]) -> "HashTrieSet":
        return HashTrieSet(self.union(values))


class List(tuple[Any, ...]):
    def push_front(self, value: object) -> "List":
        return List((value, *self))
