"""Checks that well-formed settings also make a game that can always be played to its end."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tarokk.mechanisms.scoring.checks import check_scoring, check_values, needs
from tarokk.mechanisms.setup import TERMS, Setup
from tarokk.model.cards import NAMED_RANKS, SUIT_CODES, Card
from tarokk.model.expressions import quantities_in
from tarokk.syntax.settings import Log
from tarokk.syntax.shapes import refuse_word
from tarokk.text.message import all_of, msg
from tarokk.text.words import closest

_PACK = ("deck", "removed", "groups")
_DEAL = (*_PACK, "players", "deal")


def check_sense(setup: Setup, spoilt: set[str], log: Log) -> None:
    """Runs each check whose settings are sound; one that fails spoils its subject for those after it."""
    spoilt = set(spoilt)
    for subject, rests_on, check in _CHECKS:
        if not spoilt & {subject, *rests_on}:
            before = len(log.problems)
            check(setup, log)
            if any(problem.severity == "error" for problem in log.problems[before:]):
                spoilt.add(subject)


def _hands(setup: Setup, log: Log) -> None:
    hand, cards = max(setup.deal.hand), setup.in_play.bit_count()
    involved = [
        setup.at(path)
        for path in ("deal.hand", "players", "removed", "deck", "deal.dealer_sits_out")
        if setup.states(path)
    ]
    if setup.active < 2:
        log.error("too_few_players", setup.at("deal.dealer_sits_out"), setup.at("players"))
    elif cards < setup.active:
        log.error("pack_too_small", setup.at("removed"), *involved, n=cards, players=setup.active)
    elif setup.stock_size(hand) < 0:
        values = {"players": setup.active, "hand": hand, "needed": hand * setup.active, "n": cards}
        log.error("too_few_cards", *involved, most=cards // setup.active, **values)


def _teams(setup: Setup, log: Log) -> None:
    if setup.teams == "opposite" and (setup.seats % 2 or setup.seats < 4 or setup.deal.dealer_sits_out):
        log.error(
            "no_opposite",
            setup.at("teams"),
            setup.at("players"),
            setup.at("deal.dealer_sits_out"),
            n=setup.active,
        )


def _ranking(setup: Setup, log: Log) -> None:
    order = setup.ranking.order
    in_play = dict.fromkeys(
        card.rank for card in setup.pack.among(setup.in_play) if card.suit in setup.pack.suits
    )
    if repeated := [rank for rank in dict.fromkeys(order) if order.count(rank) > 1]:
        log.error("rank_twice", setup.at("ranking.order"), ranks=all_of(repeated))
    elif order and (absent := [rank for rank in in_play if rank not in order]):
        log.error("rank_missing", setup.at("ranking.order"), setup.at("removed"), ranks=all_of(absent))
    for card in setup.ranking.highest_trumps:
        if card.suit != "trump":
            log.error("not_a_trump", setup.at("ranking.highest_trumps"), code=card.code)


def _trumps(setup: Setup, log: Log) -> None:
    if setup.trumps != "numbered" and "trump" in setup.orders:
        log.error("two_kinds_of_trump", setup.at("trumps"), setup.at("deck"), setup.at("tricks.fool.role"))
    elif setup.trumps == "turned_up" and not setup.stock_size(max(setup.deal.hand)):
        log.error("nothing_to_turn_up", setup.at("trumps"), setup.at("deal.hand"), setup.at("players"))
    elif setup.trumps == "turned_up" and setup.excuse:
        log.error("fool_turned_up", setup.at("trumps"), setup.at("deck"), setup.at("removed"))
    elif setup.trumps == "named" and not setup.trump_suits:
        log.error("two_kinds_of_trump", setup.at("trumps"), setup.at("removed"))
    has_trumps = any(map(setup.trump_cards, setup.trump_suits))
    if not has_trumps and {"trump", "overtrump"} & set(setup.tricks.must):
        log.warn("duty_without_trumps", setup.at("tricks.must"), setup.at("trumps"))
    if not setup.excuse and setup.states("tricks.fool"):
        for name, setting in setup.at("tricks.fool").entries.items():
            if setting.layer == setup.source.layer and (
                name != "role" or not setup.pack.of_suit("fool") & setup.in_play
            ):
                log.warn("idle_fool", setting, key=name)


def _needs(setup: Setup) -> Iterator[tuple[str, str, bool]]:
    """A setting that is in use, what it needs, and whether that is there."""
    auction, call, discard, declarations = setup.auction, setup.call, setup.discard, setup.declarations
    speakers = setup.announcements.by if setup.announcements else ""
    wants_declarer = {
        "teams": setup.teams == "by_auction",
        "trumps": setup.trumps == "named",
        "discard.by": discard.by == "declarer",
        "discard.counts_for": discard.counts_for == "declarer",
        "tricks.first_lead": setup.tricks.first_lead == "declarer",
        "announcements": bool(speakers),
    }
    yield from ((path, "auction", auction is not None) for path, wanted in wants_declarer.items() if wanted)
    wants_two_sides = {
        "discard.counts_for": discard.counts_for == "opponents",
        "tricks.fool.last_trick": bool(setup.excuse) and setup.tricks.fool.last_trick == "changes_sides",
        "announcements.by": speakers == "everyone",
        "announcements.doubles": bool(setup.announcements and setup.announcements.doubles),
    }
    yield from (
        (path, "teams: by_auction", setup.side_count == 2)
        for path, wanted in wants_two_sides.items()
        if wanted
    )
    if discard.partner_counts_for == "opponents":
        yield "discard.partner_counts_for", "teams: by_auction", setup.teams == "by_auction"
    if discard.counts_for == "opponents" and discard.by == "nobody":
        yield "discard.counts_for", "auction", auction is not None
    if call:
        yield "call", "teams: by_auction", setup.teams == "by_auction"
        if call.when == "with_announcements":
            yield "call.when", "announcements", bool(speakers)
    if declarations and declarations.when == "with_announcements":
        yield "declarations.when", "announcements", bool(speakers)
    if declarations and declarations.paid == "to_winners":
        yield "declarations.paid", "scoring.target", setup.scoring.target is not None
    if setup.announcements and setup.announcements.doubles:
        yield "announcements.doubles", "announcements.by: everyone", speakers == "everyone"
    if auction and auction.last_seat:
        yield "auction.last_seat", "auction.needs", auction.needs is not None
    if setup.bids and setup.bids.team_at_most is not None:
        yield "bids.team_at_most", "teams: opposite", setup.teams == "opposite"
    wants_dealer = {
        "discard.by": discard.by == "dealer",
        "tricks.first_lead": setup.tricks.first_lead == "dealer",
        "auction.all_pass": bool(auction and auction.all_pass and auction.all_pass.player == "dealer"),
    }
    for path in (path for path, wanted in wants_dealer.items() if wanted):
        yield path, "deal.dealer_sits_out: false", not setup.deal.dealer_sits_out


def _companions(setup: Setup, log: Log) -> None:
    reported = set()
    for path, needed, present in _needs(setup):
        if not present and needed not in reported:
            reported.add(needed)
            needs(setup, path, needed, log)


def _passing(setup: Setup, log: Log) -> None:
    if setup.passing and setup.passing.cards > min(setup.deal.hand):
        log.error(
            "more_than_hand", setup.at("passing.cards"), setup.at("deal.hand"), most=min(setup.deal.hand)
        )
    if setup.passing and "opposite" in setup.passing.to and setup.active % 2:
        log.error("no_opposite", setup.at("passing.to"), setup.at("players"), n=setup.active)


def _auction(setup: Setup, log: Log) -> None:
    auction = setup.auction
    if auction is None:
        return
    if bool(auction.contracts) == bool(auction.tricks):
        log.error("contracts_or_tricks", auction.source)
    elif not auction.ladder:
        log.error("empty_range", auction.at("tricks.lowest"), auction.at("tricks.highest"))
    elif auction.all_pass and auction.all_pass.bid is not None and not auction.tricks:
        needs(setup, "auction.all_pass.bid", "auction.tricks", log)
    elif auction.tricks and auction.tricks.highest > max(setup.deal.hand):
        log.warn(
            "more_than_hand", auction.at("tricks.highest"), setup.at("deal.hand"), most=max(setup.deal.hand)
        )
    if auction.last_seat and set(quantities_in(auction.last_seat.pays_each)) - {"contract"}:
        log.error("unplayed_quantity", auction.at("last_seat.pays_each"))


def _bids(setup: Setup, log: Log) -> None:
    bids = setup.bids
    if bids and bids.lowest > min(setup.deal.hand):
        log.error("more_than_hand", bids.at("lowest"), setup.at("deal.hand"), most=min(setup.deal.hand))
    elif bids and bids.team_at_most is not None and bids.team_at_most < 2 * bids.lowest:
        log.error("empty_range", bids.at("team_at_most"), bids.at("lowest"))


def _discard(setup: Setup, log: Log) -> None:
    discard, hand = setup.discard, min(setup.deal.hand)
    stocks = {setup.stock_size(size) for size in setup.deal.hand}
    if discard.by == "nobody":
        return
    if discard.shares and (len(discard.shares) > setup.active or {sum(discard.shares)} != stocks):
        involved = (discard.at("shares"), setup.at("deal.hand"), setup.at("removed"), setup.at("players"))
        log.error("shares_mismatch", *involved, n=max(stocks), players=setup.active)
    barred = discard.never | (discard.only_if.cards if discard.only_if else discard.never)
    worst = max(barred.under(setup.trump_cards(suit)).bit_count() for suit in setup.trump_suits)
    if setup.auction and any(not card.bit & barred.cards for card in _promises(setup)):
        worst += 1
    if max(stocks) and worst > hand:
        log.error(
            "no_legal_discard",
            discard.at("never"),
            setup.at("deal.hand"),
            discard.at("only_if"),
            who=msg(f"term.{discard.by}"),
            n=worst,
            most=hand,
        )


def _promises(setup: Setup) -> tuple[Card, ...]:
    assert setup.auction
    jumps, yielding = setup.auction.jumps, setup.auction.yield_
    return (jumps.promise if jumps else ()) + ((yielding.promise,) if yielding and yielding.promise else ())


def _call(setup: Setup, log: Log) -> None:
    call = setup.call
    if call is None:
        return
    callable_cards = 0
    for step in call.cards:
        callable_cards |= step.cards
    first = call.cards[0].cards.bit_count() if call.cards else 0
    most_held = max(
        hand + (setup.stock_size(hand) if call.when != "before_discard" else 0) for hand in setup.deal.hand
    )
    if first < call.count or (
        call.own_card == "never" and callable_cards.bit_count() < most_held + call.count
    ):
        log.error(
            "no_legal_call", call.at("cards"), call.at("own_card"), call.at("count"), setup.at("removed")
        )


def _declarations(setup: Setup, log: Log) -> None:
    declarations = setup.declarations
    lines = {line.id for line in setup.scoring.lines}
    for kind in declarations.kinds if declarations else ():
        assert declarations
        pool = max(
            (declarations.cards | declarations.stand_ins).under(setup.trump_cards(suit)).bit_count()
            for suit in setup.trump_suits
        )
        if kind.id in lines:
            log.error("name_taken", kind.source, setup.at(f"scoring.lines.{kind.id}"), key=kind.id)
        elif kind.count > min(
            pool,
            max(setup.deal.hand) + declarations.discards_stand_in * setup.stock_size(max(setup.deal.hand)),
        ):
            log.warn("never_earned", kind.at("count"), setup.at("deal.hand"), key=kind.id)


def _names(setup: Setup, log: Log) -> None:
    known = [*TERMS, *dict(setup.groups), *setup.pack.suits, *NAMED_RANKS]
    for section in ("names", "glossary"):
        for name, setting in setup.at(section).entries.items() if setup.states(section) else ():
            if setting.layer == setup.source.layer and not list(setup.named_by(name)):
                refuse_word(name, known, log, replace(setting, origin=setting.key_origin))
    for name, _ in setup.groups:
        group = setup.at(f"groups.{name}")
        if name in (*SUIT_CODES, *NAMED_RANKS, *TERMS, "trumps", "numbered_trumps", "others", "fool"):
            log.error("name_taken", group, key=name)
    for path, setting in setup.at("choices").entries.items() if setup.states("choices") else ():
        section, _, word = path.rpartition(".")
        is_listed = word in (item.data for item in setup.at(section).items)
        if setting.layer == setup.source.layer and not setup.states(path) and not is_listed:
            paths = [path for path, _ in setup.source.leaves()]
            log.warn(
                "choice_without_setting",
                setting,
                key=path,
                suggestion=closest(path, paths) or "tricks.first_lead",
            )


_CHECKS: tuple[tuple[str, tuple[str, ...], Callable[[Setup, Log], None]], ...] = (
    ("deal", _DEAL, _hands),
    ("teams", ("players", "deal"), _teams),
    ("ranking", _PACK, _ranking),
    ("trumps", (*_DEAL, "ranking", "tricks"), _trumps),
    ("auction", ("deal",), _auction),
    (
        "teams",
        (
            "players",
            "deal",
            "trumps",
            "auction",
            "call",
            "discard",
            "announcements",
            "declarations",
            "tricks",
            "scoring",
            "bids",
        ),
        _companions,
    ),
    ("passing", _DEAL, _passing),
    ("bids", ("deal",), _bids),
    ("discard", (*_DEAL, "trumps", "ranking", "auction"), _discard),
    ("call", _DEAL, _call),
    ("declarations", (*_DEAL, "trumps", "ranking", "scoring"), _declarations),
    ("scoring", (*_PACK, "trumps", "ranking"), check_values),
    (
        "scoring",
        (*_DEAL, "teams", "trumps", "ranking", "auction", "bids", "announcements", "call"),
        check_scoring,
    ),
    ("names", ("deck", "groups"), _names),
)
