"""Checks of the names that a file gives, and of the settings that its questions point at."""

from dataclasses import replace

from tarokk.mechanisms.setup import TERMS, Setup
from tarokk.model.cards import NAMED_RANKS
from tarokk.syntax.pack import RESERVED
from tarokk.syntax.settings import Log
from tarokk.syntax.shapes import refuse_word
from tarokk.text.words import closest


def check_names(setup: Setup, log: Log) -> None:
    known = [*TERMS, *dict(setup.groups), *setup.pack.suits, *NAMED_RANKS]
    for section in ("names", "glossary"):
        for name, setting in setup.at(section).entries.items() if setup.states(section) else ():
            if setting.layer == setup.source.layer and not list(setup.named_by(name)):
                refuse_word(name, known, log, replace(setting, origin=setting.key_origin))
    for name, _ in setup.groups:
        group = setup.at(f"groups.{name}")
        if name in (*RESERVED, *TERMS, "others", "fool"):
            log.error("name_taken", group, key=name)
    for path, setting in setup.at("choices").entries.items() if setup.states("choices") else ():
        if setting.layer == setup.source.layer and not _is_written(setup, path):
            paths = [path for path, _ in setup.source.leaves()]
            log.warn(
                "choice_without_setting",
                setting,
                key=path,
                suggestion=closest(path, paths) or "tricks.first_lead",
            )
    for path, setting in setup.at("answers").entries.items() if setup.states("answers") else ():
        if setting.layer == setup.source.layer and path not in dict(setup.choices):
            log.warn("needs", setting, what=f"answers: {path}", needed=f"choices: {path}")


def _is_written(setup: Setup, path: str) -> bool:
    """As a setting or a word of a list, in the usual game or in any contract."""
    section, _, word = path.rpartition(".")
    changes = [contract.changes for contract in setup.named_contracts if contract.changes]
    if setup.states(path) or any(one.find(path) for one in changes):
        return True
    return any(item.data == word for one in (setup.source, *changes) for item in one.nearest(section).items)
