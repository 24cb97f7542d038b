"""The sections that are shorthand for steps: turning up, annulling, passing, naming trumps and discarding."""

from collections.abc import Iterator

from tarokk.mechanisms.conditions.compiling import compile_holding
from tarokk.mechanisms.contracts.compiling import forfeit_rounds
from tarokk.mechanisms.duties.compiling import card_rules
from tarokk.mechanisms.setup import Setup
from tarokk.model.card_sets import positional
from tarokk.model.duties import CardRule, Refusal
from tarokk.model.expressions import (
    ALWAYS,
    About,
    CardsIn,
    Comparison,
    Expression,
    Fact,
    Position,
    every,
    none,
    some,
)
from tarokk.model.steps import Alternative, Decision, End, Round, SetTrumps, Show, Transfer, TurnUp

_RECEIVERS = {"next": "next", "previous": "previous", "opposite": "opposite", "nobody": ""}


def trumps_at_the_deal(setup: Setup) -> Iterator[Round]:
    if setup.trumps == "turned_up":
        yield Round(
            "trumps", actions=(TurnUp("on_stock"), SetTrumps(cards=positional("turned_card"))), once=True
        )
    elif setup.trumps == "last_card":
        card = positional("last_dealt")
        yield Round(
            "trumps",
            ("before_dealer" if setup.deal.dealer_sits_out else "dealer",),
            actions=(Show(card), SetTrumps(cards=card)),
        )


def trumps_named(setup: Setup) -> Iterator[Round]:
    if setup.trumps == "named":
        suits = tuple(
            Alternative(f"trump {setup.pack.letters[suit]}", (SetTrumps(suit),)) for suit in setup.trump_suits
        )
        yield Round("trumps", ("declarer",), decision=Decision(suits, may_pass=False), phase="trumps")


def trumps_led(setup: Setup) -> Iterator[Round]:
    if setup.trumps == "first_lead":
        is_first = every(Comparison("tricks_played", "==", 0), Fact("role", ("leader",)))
        yield Round("trumps", ("player",), when=is_first, actions=(SetTrumps(cards=positional("own_play")),))


def annulment(setup: Setup, moment: str) -> Iterator[Round]:
    annul = setup.annul
    if annul is None or annul.when != moment:
        return
    hands = []
    for hand in annul.hands:
        holds = compile_holding(hand.holding, ("hand",), f"annul.hands.{hand.id}")
        is_unspoilt = Comparison(CardsIn("count", hand.unless_discarded, ("discards",)), "==", 0)
        hands.append(every(holds, is_unspoilt if hand.unless_discarded else ALWAYS))
    if annul.compulsory:
        yield Round("annul", when=some(*hands), actions=(End("annulled"),))
    else:
        # Everyone is asked, so that the order of turns gives no hand away.
        throw_in = Alternative("annul", (End("annulled"),), some(*hands), Refusal("annul", "annul"))
        yield Round("annul", starting_with="declarer", decision=Decision((throw_in,)), phase="annul")


def passing(setup: Setup) -> Iterator[Round]:
    if rules := setup.passing:
        barred = [CardRule(Refusal("pass_never", "passing.never"), rules.never, True)] if rules.never else []
        gifts = Transfer(
            "hand",
            "hand",
            rules.cards,
            receivers=tuple(_RECEIVERS[way] for way in rules.to),
            at_once=True,
            rules=(*barred, *card_rules(rules.duties, "passing")),
        )
        yield Round("passing", chosen=gifts, phase="passing")


def exchange(setup: Setup) -> Iterator[Round]:
    """Taking the stock and putting cards away."""
    rules = setup.discard
    if rules.by == "nobody":
        yield from forfeit_rounds(setup)
    elif rules.before_taking:
        yield from (
            *_putting_away(setup, rules.packets_of or "stock_cards"),
            *_taking(setup),
            *forfeit_rounds(setup),
        )
    else:
        yield from (*_taking(setup), *forfeit_rounds(setup), *_putting_away(setup, Position("last_drawn")))


def stock_shown_untaken(setup: Setup) -> Iterator[Round]:
    if setup.discard.by == "nobody" and setup.discard.stock_shown:
        yield Round("discard.stock_shown", actions=(TurnUp("whole_stock", 0),), once=True)


def packet_choice(transfer: Transfer, size: int, cards: int) -> Decision:
    """One alternative for each packet that a stock of at most so many cards can have."""
    alternatives = []
    for number in range(1, -(-cards // size) + 1):
        taking = Transfer(
            transfer.source,
            transfer.target,
            receivers=transfer.receivers,
            packet=(size, number),
            shown=transfer.shown,
        )
        alternatives.append(
            Alternative(f"take {number}", (taking,), Comparison("stock_cards", ">", (number - 1) * size))
        )
    return Decision(tuple(alternatives), may_pass=False)


def _taking(setup: Setup) -> Iterator[Round]:
    rules, by = setup.discard, (setup.discard.by,)
    if rules.stock_shown:
        yield Round("discard.stock_shown", by, actions=(TurnUp("whole_stock", rules.packets_of or 0),))
    if rules.shares:
        yield Round(
            "discard.shares",
            when=_has_taker(setup),
            starting_with=rules.by,
            actions=(Transfer("stock", "hand", shares=rules.shares),),
        )
    elif rules.packets_of and rules.takes_packet:
        packet = (rules.packets_of, rules.takes_packet)
        yield Round("discard.takes_packet", by, actions=(Transfer("stock", "hand", packet=packet),))
    elif rules.packets_of:
        choice = packet_choice(
            Transfer("stock", "hand"), rules.packets_of, setup.stock_size(min(setup.deal.hand))
        )
        yield Round("discard.packets_of", by, decision=choice, phase="discard")
    else:
        yield Round("discard.by", by, actions=(Transfer("stock", "hand"),))


def _has_taker(setup: Setup) -> Expression:
    return About(setup.discard.by, ALWAYS)


def _putting_away(setup: Setup, count: Expression) -> Iterator[Round]:
    rules, duties = setup.discard, tuple(_discard_rules(setup))
    own = Transfer("hand", "discards", count, rules.shares[:1], shown=rules.shown, rules=duties)
    yield Round("discard", (rules.by,), chosen=own, phase="discard")
    if rules.shares[1:]:
        theirs = Transfer(
            "hand", "discards", shares=(0, *rules.shares[1:]), counted=rules.counted, rules=duties
        )
        yield Round(
            "discard.counted", when=_has_taker(setup), starting_with=rules.by, chosen=theirs, phase="discard"
        )


def _discard_rules(setup: Setup) -> Iterator[CardRule]:
    rules, auction = setup.discard, setup.auction
    if rules.never:
        yield CardRule(Refusal("discard_never", "discard.never"), rules.never, True)
    if auction and (auction.jumps or auction.yield_):
        yield CardRule(Refusal("discard_promised", "discard.promised"), positional("pledged_card"), True)
    if guard := rules.only_if:
        lacks = none(compile_holding(guard.holding, ("hand", "discards"), "discard.only_if"))
        yield CardRule(Refusal("discard_only_if", "discard.only_if"), guard.cards, True, when=lacks)
    if rules.last_resort:
        yield CardRule(Refusal("discard_last_resort", "discard.last_resort"), rules.last_resort, True)
    yield from card_rules(rules.duties, "discard")
