"""The browser's stand-ins give what the real libraries give."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
import rpds
from lxml import etree

from tarokk.web import stand_ins
from tarokk.web.stand_ins import rpds as own_rpds
from tarokk.web.stand_ins.lxml import etree as own_etree

NAMESPACES = {"w": "urn:w", "r": "urn:r"}
SAMPLE = """<w:document xmlns:w="urn:w" xmlns:r="urn:r" id="0">
  <w:body id="1">
    <w:p id="2"><w:pPr id="3"><w:sectPr id="4"/></w:pPr><w:r id="5" r:id="a"><w:t id="6"> </w:t></w:r></w:p>
    <w:tbl id="7">
      <w:tr id="8"><w:tc id="9" w:val="x&quot;&#10;"/><w:tc id="10">&lt;ğ&amp;</w:tc></w:tr>
    </w:tbl>
    <w:sectPr id="11"/>
  </w:body>
</w:document>"""
PATHS = [
    *("./w:tbl | ./w:p", "./*[not(self::w:pPr)]", "//@id", "//@r:id", ".//w:tc/@w:val", "w:p[w:r/@r:id='a']"),
    *("w:sectPr/preceding-sibling::*[1][self::w:tbl]", "./preceding::w:sectPr[1]", "./following-sibling::*"),
    *("./ancestor::w:tbl[position()=1]", "./preceding-sibling::*", "/w:document/w:body/w:sectPr", "*[2]"),
]
HOUSE_RULES = """extends: french
name: {en: "A & B <\\"club\\">", tr: "Ğ'ün   masası", ar: "نادي"}
scoring: {cards: {kings: 6}}
"""


def parsed(library):
    return library.fromstring(SAMPLE, library.XMLParser(remove_blank_text=True, resolve_entities=False))


def with_descendants(element):
    return [element, *(inner for child in element for inner in with_descendants(child))]


@pytest.mark.parametrize("path", PATHS)
def test_a_path_finds_the_same_from_every_element(path):
    def found(library):
        results = (one.xpath(path, namespaces=NAMESPACES) for one in with_descendants(parsed(library)))
        return [[one if isinstance(one, str) else one.get("id") for one in result] for result in results]

    assert found(own_etree) == found(etree)
    assert any(found(etree))


@pytest.mark.parametrize("path", ["count(*)", "*[last()]", "..", "descendant::w:p", "(w:p)[1]"])
def test_an_unknown_path_is_refused(path):
    with pytest.raises(NotImplementedError):
        parsed(own_etree).xpath(path, namespaces=NAMESPACES)


def test_a_tree_is_rearranged_and_written_alike():
    def written(library):
        root = parsed(library)
        paragraph, table, section = root[0]
        paragraph.addprevious(section)
        section.addnext(table[0][1])
        table.insert(0, paragraph[1])
        paragraph.clear()
        return library.tostring(root, encoding="UTF-8", standalone=True)

    assert written(own_etree) == written(etree)


def test_the_collections_change_alike_and_leave_the_original_alone():
    def history(library):
        chance = Random(1)
        maps, sets = [library.HashTrieMap.convert({})], [library.HashTrieSet()]
        for _ in range(200):
            key, one, other = chance.randrange(9), chance.choice(maps), chance.choice(maps)
            maps += [one.remove(key) if key in one else one.insert(key, chance.random()), one.update(other)]
            one, other = chance.choice(sets), chance.choice(sets)
            sets += [one.insert(key), one.discard(key), one.update(other)]
        return [dict(one) for one in maps], [set(one) for one in sets], [*library.List([1]).push_front(2)]

    assert history(own_rpds) == history(rpds)


def test_the_commands_write_the_same_word_file_and_find_the_same_mistakes(tmp_path):
    (tmp_path / "club.yaml").write_text(HOUSE_RULES, encoding="utf-8")
    (tmp_path / "wrong.yaml").write_text("extends: french\nplayers: [99]\ndirection: up\ntriks: {}\n")
    program = (
        "import sys, lxml, rpds, tarokk.cli.main as cli\n"
        "print('stand_ins' in lxml.__file__, 'stand_ins' in rpds.__file__, flush=True)\n"
        "sys.exit(cli.main())"
    )

    def outcome(*first_on_the_path):
        path = os.pathsep.join([*first_on_the_path, *filter(None, [os.environ.get("PYTHONPATH")])])
        runs = [
            subprocess.run(
                [sys.executable, "-c", program, *command.split()],
                cwd=tmp_path,
                env=os.environ | {"PYTHONPATH": path},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                check=False,
            )
            for command in ("render club.yaml -o club.docx", "check wrong.yaml")
        ]
        assert [run.returncode for run in runs] == [0, 1], runs
        used, _, mistakes = runs[1].stdout.partition(b"\n")
        return used.strip(), mistakes, (tmp_path / "club.docx").read_bytes()

    real, own = outcome(), outcome(str(Path(stand_ins.__file__).parent))
    assert (real[0], own[0]) == (b"False False", b"True True")
    assert own[1:] == real[1:]
