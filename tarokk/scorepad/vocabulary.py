"""A game's facts by id, and the other ways in which people type those ids."""

from tarokk.loading.games import game_of
from tarokk.loading.variant import Variant
from tarokk.scorepad.naming import FIXED, SWEEP, naming_of
from tarokk.scorepad.question import AnswerError, Answers
from tarokk.scorepad.typed import Spellings
from tarokk.text.message import Sayable, all_of, msg
from tarokk.text.words import closest, fold, loose

_MANY_DEALS = 50


def fact_names(variant: Variant, players: int | None = None) -> dict[str, Sayable]:
    """Every fact that a deal of this game can have, with what it is called. A draft has none."""
    return {} if variant.table(players).setup.draft else naming_of(game_of(variant, players)).fact_names()


def fact_ids(variant: Variant, players: int | None = None) -> tuple[str, ...]:
    return tuple(fact_names(variant, players))


def deal_numbers(variant: Variant, players: int | None = None) -> int:
    """How many deals of a match there are to tell apart: 1 where it makes no difference which this is."""
    game = game_of(variant, players)
    hands, deals = game.plan.dealing.hand, game.plan.match.deals
    if naming_of(game).reads_the_number:
        return max(deals or _MANY_DEALS, len(hands))
    return len(hands) if len(set(hands)) > 1 else 1


def spelt_answers(variant: Variant, players: int | None, answers: Answers) -> dict[str, tuple[str, ...]]:
    """The answers under their ids, which may be typed loosely, or as names in either language."""
    ids = fact_ids(variant, players)
    others = {} if set(answers) <= set(ids) else _other_spellings(variant, players, ids)
    spelt: dict[str, tuple[str, ...]] = {}
    for key, words in answers.items():
        id = fold(key) if fold(key) in ids else key if key in ids else others.get(loose(key))
        if id is None:
            if near := closest(key, [*ids, *others]):
                raise AnswerError(key, msg("scorepad.misspelt_fact", fact=key, near=others.get(near, near)))
            raise AnswerError(key, msg("scorepad.unknown_fact", fact=key, facts=all_of(ids)))
        if id in spelt:
            raise AnswerError(id, msg("scorepad.fact_twice", fact=id))
        spelt[id] = (words,) if isinstance(words, str) else tuple(words)
    return spelt


def _other_spellings(variant: Variant, players: int | None, ids: tuple[str, ...]) -> dict[str, str]:
    game = game_of(variant, players)
    naming, spellings = naming_of(game), Spellings(game.setup)
    others = {word: id for id in FIXED if id in ids for word in spellings.listed(f"scorepad.words.{id}")}
    for id, title in naming.titles.items():
        others = dict.fromkeys(spellings.of(id, title), id) | others
    for word, id in (("bid", naming.bid), ("trumps", naming.trumps), ("team", naming.team)):
        if id in ids:
            others = dict.fromkeys(spellings.listed(f"scorepad.words.{word}"), id) | others
    for names in map(naming.in_contract, ("", *game.plan.changed)):
        if names.target and f"group.{names.target}" in game.setup.renamings:
            others = dict.fromkeys(spellings.of(msg(f"group.{names.target}")), names.target) | others
        if SWEEP in names.exploits:
            others[SWEEP] = names.exploits[SWEEP]
    return others
