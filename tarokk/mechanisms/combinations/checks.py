"""Checks that every declaration and combination can be made."""

from tarokk.mechanisms.combinations.compiling import compile_patterns
from tarokk.mechanisms.combinations.keys import Combination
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
        pool = max(
            (declarations.cards | declarations.stand_ins).under(setup.trump_cards(suit)).bit_count()
            for suit in setup.trump_suits
        )
        if kind.id in lines:
            log.error("name_taken", kind.source, setup.at(f"scoring.lines.{kind.id}"), key=kind.id)
        elif not kind.count and not declarations.exactly:
            log.warn("fits_every_hand", kind.at("count"), key=kind.id)
        elif kind.count > min(
            pool,
            max(setup.deal.hand) + declarations.discards_stand_in * setup.stock_size(max(setup.deal.hand)),
        ):
            log.warn("never_earned", kind.at("count"), setup.at("deal.hand"), key=kind.id)


def check_combinations(setup: Setup, log: Log) -> None:
    ways = {pattern.kind for pattern in compile_patterns(setup) if _can_be_held(pattern, setup)}
    for kind in setup.combinations:
        if (kind.run and kind.set) or not (kind.run or kind.set or kind.states("cards")):
            log.error("one_of_keys", kind.source, key=kind.id, choices=any_of(["run", "set", "cards"]))
        elif kind.id in (line.id for line in setup.scoring.lines if line.announced):
            log.error("name_taken", kind.source, setup.at(f"scoring.lines.{kind.id}"), key=kind.id)
        elif kind.copies > max(card.copies for card in setup.pack.cards):
            log.error("too_few_copies", kind.at("copies"), n=kind.copies)
        elif twice := _listed_twice(kind):
            log.error("card_listed_twice", twice, card=twice.typed)
        elif kind.id not in ways:
            log.warn("never_earned", kind.source, setup.at("removed"), key=kind.id)
        for rank, _ in kind.by_rank:
            if rank not in (kind.ranks or setup.pack.ranks):
                refuse_word(rank, list(kind.ranks or setup.pack.ranks), log, kind.at("by_rank").entries[rank])


def _listed_twice(kind: Combination) -> Setting | None:
    """A list of cards has each once, so a repeat would be lost."""
    items = kind.at("cards").items if kind.states("cards") else ()
    words = [item.data for item in items]
    return next((item for place, item in enumerate(items) if item.data in words[:place]), None)


def _can_be_held(pattern: Pattern, setup: Setup) -> bool:
    masks = (setup.cards_under(pattern.cards, suit) & setup.in_play for suit in setup.trump_suits)
    most = max(len(setup.pack.among(mask)) for mask in masks)
    return most + (pattern.wilds_fill if pattern.wild else 0) >= pattern.least
