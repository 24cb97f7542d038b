"""Checks that every declaration and combination can be made."""

from collections.abc import Sequence

from tarokk.mechanisms.combinations.compiling import patterns_of
from tarokk.mechanisms.combinations.keys import Combination, Declaration
from tarokk.mechanisms.conditions.checks import names_in_use
from tarokk.mechanisms.conditions.dependence import of_kind
from tarokk.mechanisms.conditions.quantity_keys import CombinationCount
from tarokk.mechanisms.setup import Setup
from tarokk.model.plan import Pattern
from tarokk.syntax.settings import Log, Setting
from tarokk.syntax.shapes import refuse_word
from tarokk.text.message import any_of


def check_declarations(setup: Setup, log: Log) -> None:
    declarations = setup.declarations
    speakers = setup.announcements.by if setup.announcements else ""
    if declarations and declarations.when == "with_announcements" and speakers == "declarer":
        log.warn("only_declarer_declares", declarations.at("when"), setup.at("announcements.by"))
    lines = {line.id for line in setup.scoring.lines}
    for kind in declarations.kinds if declarations else ():
        assert declarations
        if kind.id in lines:
            log.error("name_taken", kind.source, setup.at(f"scoring.lines.{kind.id}"), key=kind.id)
        elif not kind.count and not declarations.exactly:
            log.warn("fits_every_hand", kind.at("count"), key=kind.id)
        elif is_out_of_reach(kind, setup):
            log.warn("never_earned", kind.at("count"), setup.at("deal.hand"), key=kind.id)


def is_out_of_reach(kind: Declaration, setup: Setup) -> bool:
    rules, hand = setup.declarations, max(setup.deal.hand)
    assert rules
    pool = max(
        (rules.cards | rules.stand_ins).under(setup.trump_cards(suit)).bit_count()
        for suit in setup.trump_suits
    )
    return kind.count > min(pool, hand + rules.discards_stand_in * setup.stock_size(hand))


def check_combinations(setup: Setup, log: Log) -> None:
    for kind in setup.combinations:
        if (kind.run and kind.set) or not (kind.run or kind.set or kind.states("cards")):
            log.error("one_of_keys", kind.source, key=kind.id, choices=any_of(["run", "set", "cards"]))
        elif kind.id in (line.id for line in setup.scoring.lines if line.announced):
            log.error("name_taken", kind.source, setup.at(f"scoring.lines.{kind.id}"), key=kind.id)
        elif kind.copies > max(card.copies for card in setup.pack.cards):
            log.error("too_few_copies", kind.at("copies"), n=kind.copies)
        elif twice := _listed_twice(kind):
            log.error("card_listed_twice", twice, card=twice.typed)
        elif not can_be_held(kind, setup, setup.in_play.bit_count()):
            log.warn("never_earned", kind.source, setup.at("removed"), key=kind.id)
        for rank, _ in kind.by_rank:
            if rank not in (kind.ranks or setup.pack.ranks):
                refuse_word(rank, list(kind.ranks or setup.pack.ranks), log, kind.at("by_rank").entries[rank])


def _listed_twice(kind: Combination) -> Setting | None:
    """A list of cards has each once, so a repeat would be lost."""
    items = kind.at("cards").items if kind.states("cards") else ()
    words = [item.data for item in items]
    return next((item for place, item in enumerate(items) if item.data in words[:place]), None)


def check_worth_is_counted(setups: Sequence[Setup], log: Log) -> None:
    """A combination's points reach the score only through a formula."""
    with_any = [setup for setup in setups if setup.combinations and any(step.declare for step in setup.steps)]
    for setup in with_any:
        if "declared" in names_in_use(setup) or of_kind(setup, CombinationCount):
            return
    for setup in with_any[:1]:
        for kind in [kind for kind in setup.combinations if kind.worth][:1]:
            log.warn("worth_never_counted", kind.at("worth"), key=kind.id)


def can_be_held(kind: Combination, setup: Setup, room: int) -> bool:
    """Among at most so many cards."""
    ways = patterns_of(kind, setup)
    return any(pattern.least <= room and _is_in_the_pack(pattern, setup) for pattern in ways)


def _is_in_the_pack(pattern: Pattern, setup: Setup) -> bool:
    masks = (setup.cards_under(pattern.cards, suit) & setup.in_play for suit in setup.trump_suits)
    most = max(len(setup.pack.among(mask)) for mask in masks)
    return most + (pattern.wilds_fill if pattern.wild else 0) >= pattern.least
