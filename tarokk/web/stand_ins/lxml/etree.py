"""Elements that know their parent and may be of a class of their own, which ElementTree's cannot."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias
from xml.parsers import expat

from . import paths

# URIs by prefix. The default namespace has None.
Namespaces: TypeAlias = Mapping[str | None, str]

_BUILT_IN: dict[str, str | None] = {"http://www.w3.org/XML/1998/namespace": "xml"}
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_IN_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_IN_VALUE = _IN_TEXT | str.maketrans({'"': "&quot;", "\n": "&#10;", "\t": "&#9;"})


class _Element:
    """The text is held in `content`, since subclasses give `text` a meaning of their own."""

    def __init__(self, tag: str, attrib: Mapping[str, str], declared: Namespaces) -> None:
        self.tag, self.attrib, self.declared = tag, dict(attrib), declared
        self.content: str | None = None
        self.children: list[_Element] = []
        self.parent: _Element | None = None

    @property
    def text(self) -> str | None:
        return self.content

    @text.setter
    def text(self, text: str | None) -> None:
        self.content = text

    def __iter__(self) -> Iterator["_Element"]:
        return iter(self.children.copy())

    def __len__(self) -> int:
        return len(self.children)

    def __getitem__(self, index: int) -> "_Element":
        return self.children[index]

    def get(self, name: str, default: str | None = None) -> str | None:
        return self.attrib.get(name, default)

    def set(self, name: str, value: str) -> None:
        self.attrib[name] = value

    def getparent(self) -> "_Element | None":
        return self.parent

    def find(self, tag: str) -> "_Element | None":
        return next((child for child in self.children if child.tag == tag), None)

    def findall(self, tag: str) -> list["_Element"]:
        return [child for child in self.children if child.tag == tag]

    def xpath(self, path: str, namespaces: Mapping[str, str]) -> list[Any]:
        return paths.select(self, path, namespaces)

    def insert(self, index: int, child: "_Element") -> None:
        child._leave()
        child.parent = self
        self.children.insert(index, child)

    def append(self, child: "_Element") -> None:
        self.insert(len(self.children), child)

    def extend(self, children: Iterable["_Element"]) -> None:
        for child in children:
            self.append(child)

    def addprevious(self, sibling: "_Element") -> None:
        self._add_beside(sibling, 0)

    def addnext(self, sibling: "_Element") -> None:
        self._add_beside(sibling, 1)

    def remove(self, child: "_Element") -> None:
        self.children.remove(child)
        child.parent = None

    def clear(self) -> None:
        for child in self:
            self.remove(child)
        self.attrib, self.content = {}, None

    def _add_beside(self, sibling: "_Element", offset: int) -> None:
        assert self.parent is not None
        sibling._leave()
        self.parent.insert(self.parent.children.index(self) + offset, sibling)

    def _leave(self) -> None:
        if self.parent is not None:
            self.parent.remove(self)


class ElementBase(_Element):
    pass


class ElementNamespaceClassLookup:
    def __init__(self) -> None:
        self._classes: defaultdict[str, dict[str, type[_Element]]] = defaultdict(dict)

    def get_namespace(self, uri: str) -> dict[str, type[_Element]]:
        return self._classes[uri]


class XMLParser:
    """Always drops the blanks between elements, and reads no entities: python-docx asks for nothing else."""

    def __init__(self, *, remove_blank_text: bool, resolve_entities: bool) -> None:
        self._lookup = ElementNamespaceClassLookup()

    def set_element_class_lookup(self, lookup: ElementNamespaceClassLookup) -> None:
        self._lookup = lookup

    def makeelement(self, tag: str, attrib: Mapping[str, str] | None, nsmap: Namespaces) -> _Element:
        uri, name = _split(tag)
        return self._lookup.get_namespace(uri).get(name, _Element)(tag, attrib or {}, nsmap)


def fromstring(source: str | bytes, parser: XMLParser) -> _Element:
    document = _Element("", {}, {})
    unclosed = [document]
    declared: dict[str | None, str] = {}

    def clark(name: str) -> str:
        return "{" + name if "}" in name else name

    def start(name: str, attributes: dict[str, str]) -> None:
        attrib = {clark(key): value for key, value in attributes.items()}
        element = parser.makeelement(clark(name), attrib, declared.copy())
        declared.clear()
        unclosed[-1].append(element)
        unclosed.append(element)

    def text(piece: str) -> None:
        unclosed[-1].content = (unclosed[-1].content or "") + piece

    def end(name: str) -> None:
        element = unclosed.pop()
        if element.children and element.content:
            if element.content.strip():
                raise NotImplementedError(f"text among the elements of {name}")
            element.content = None

    reader = expat.ParserCreate(namespace_separator="}")
    reader.StartNamespaceDeclHandler = declared.__setitem__
    reader.StartElementHandler, reader.CharacterDataHandler, reader.EndElementHandler = start, text, end
    reader.Parse(source, True)
    (root,) = document
    document.remove(root)
    return root


def tostring(root: _Element, *, encoding: str, standalone: bool) -> bytes:
    pieces = [f"<?xml version='1.0' encoding='{encoding}' standalone='{'yes' if standalone else 'no'}'?>\n"]
    _write(root, _BUILT_IN, pieces)
    written = "".join(pieces)
    if _NOT_XML.search(written):
        raise ValueError("XML cannot hold control characters")
    return written.encode(encoding)


def _write(element: _Element, prefixes: dict[str, str | None], pieces: list[str]) -> None:
    """A namespace that is already in scope is not declared again."""
    fresh = {uri: prefix for prefix, uri in element.declared.items() if uri not in prefixes}
    prefixes = prefixes | fresh if fresh else prefixes

    def named(tag: str) -> str:
        uri, name = _split(tag)
        return f"{prefixes[uri]}:{name}" if uri and prefixes[uri] else name

    attributes = [(f"xmlns:{prefix}" if prefix else "xmlns", uri) for uri, prefix in fresh.items()]
    attributes += [(named(key), value) for key, value in element.attrib.items()]
    name = named(element.tag)
    pieces += [f"<{name}", *(f' {key}="{value.translate(_IN_VALUE)}"' for key, value in attributes)]
    if element.content is None and not element.children:
        pieces.append("/>")
        return
    pieces += [">", (element.content or "").translate(_IN_TEXT)]
    for child in element.children:
        _write(child, prefixes, pieces)
    pieces.append(f"</{name}>")


def _split(tag: str) -> tuple[str, str]:
    uri, _, name = tag.removeprefix("{").rpartition("}")
    return uri, name
