"""The part of XPath that a Word file is written with. The rest raises, and is never guessed at."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol

_STEP = re.compile(r"(//?)?(?:([a-z-]+)::)?(\.|\*|@?[\w:]+)((?:\[[^]]*\])*)")
_POSITION = re.compile(r"(?:position\(\)=)?(\d+)")
_HAS_VALUE = re.compile(r"""([\w:/]*@[\w:]+)=(["'])([^"']*)\2""")


class Node(Protocol):
    tag: str
    attrib: dict[str, str]

    @property
    def parent(self) -> "Node | None": ...

    @property
    def children(self) -> Sequence["Node"]: ...


class _Document:
    tag, parent = "", None

    def __init__(self, node: Node) -> None:
        self.attrib: dict[str, str] = {}
        self.children = [node, *_ancestors(node)][-1:]


def select(node: Node, path: str, namespaces: Mapping[str, str]) -> list[Any]:
    branches = [_followed(node, branch.strip(), namespaces) for branch in path.split("|")]
    found = [one for branch in branches for one in branch]
    if found and isinstance(found[0], str):
        return found
    return sorted(set(found), key=_place) if found[1:] else found


def _followed(start: Node, path: str, namespaces: Mapping[str, str]) -> list[Any]:
    steps = list(_STEP.finditer(path))
    if "".join(step[0] for step in steps) != path or not all(step[1] for step in steps[1:]):
        raise NotImplementedError(f"XPath: {path}")
    nodes: list[Node] = [_Document(start) if path.startswith("/") else start]
    for slashes, axis, name, predicates in (step.groups("") for step in steps):
        if slashes == "//":
            nodes = [inner for node in nodes for inner in _with_descendants(node)]
        if name.startswith("@"):
            key = _clark(name[1:], namespaces)
            return [node.attrib[key] for node in nodes if key in node.attrib]
        if axis not in _AXES:
            raise NotImplementedError(f"XPath: {path}")
        along, tag = _AXES["self" if name == "." else axis], _clark(name, namespaces)
        groups = [[one for one in along(node) if name in ("*", ".") or one.tag == tag] for node in nodes]
        for predicate in re.findall(r"\[([^]]*)\]", predicates):
            groups = [_passing(group, predicate, namespaces) for group in groups]
        nodes = [node for group in groups for node in group]
    return nodes


def _passing(nodes: list[Node], predicate: str, namespaces: Mapping[str, str]) -> list[Node]:
    if position := _POSITION.fullmatch(predicate):
        return nodes[int(position[1]) - 1 :][:1]
    if wanted := _HAS_VALUE.fullmatch(predicate):
        return [node for node in nodes if wanted[3] in _followed(node, wanted[1], namespaces)]
    if predicate.startswith("not("):
        return [node for node in nodes if not _followed(node, predicate[4:-1], namespaces)]
    return [node for node in nodes if _followed(node, predicate, namespaces)]


def _clark(name: str, namespaces: Mapping[str, str]) -> str:
    prefix, _, local = name.rpartition(":")
    return f"{{{namespaces[prefix]}}}{local}" if prefix else local


def _with_descendants(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.children)


def _ancestors(node: Node) -> Iterator[Node]:
    while node.parent is not None:
        yield (node := node.parent)


def _siblings(node: Node, direction: int) -> Sequence[Node]:
    """The nearest first."""
    family = [node] if node.parent is None else node.parent.children
    return family[family.index(node) :: direction][1:]


def _preceding(node: Node) -> list[Node]:
    """The nearest first."""
    earlier = (sibling for one in (node, *_ancestors(node)) for sibling in _siblings(one, -1))
    return [inner for sibling in earlier for inner in reversed(list(_with_descendants(sibling)))]


def _place(node: Node) -> list[int]:
    return [len(_siblings(one, -1)) for one in (node, *_ancestors(node))][::-1]


_AXES: dict[str, Callable[[Node], Sequence[Node]]] = {
    "": lambda node: node.children,
    "self": lambda node: [node],
    "ancestor": lambda node: list(_ancestors(node)),
    "preceding": _preceding,
    "preceding-sibling": lambda node: _siblings(node, -1),
    "following-sibling": lambda node: _siblings(node, 1),
}
