"""What has happened in a deal, in sentences, as far as one player has seen it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from tarokk.book.explaining import double_named, move_label, move_words, trick_words
from tarokk.engine.moves import HAND_VERBS, verb_of
from tarokk.engine.view import View
from tarokk.loading.games import LoadedStandings
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import seat_names
from tarokk.model.cards import TRUMP
from tarokk.model.events import HIDDEN
from tarokk.model.numbers import Number
from tarokk.table.lineup import Lineup
from tarokk.table.typed_moves import is_card
from tarokk.text.message import Listing, Sayable, Styled, all_of, msg


def names_at(lineup: Lineup) -> Sequence[Sayable]:
    return lineup.names or seat_names(lineup.variant.table(lineup.seats).setup)


def setup_in(lineup: Lineup, contract: str | None) -> Setup:
    return lineup.variant.table(lineup.seats).in_contract(contract)


def cards_listed(setup: Setup, codes: Iterable[str]) -> Listing:
    return all_of(setup.card_name(setup.pack.by_code[code]) for code in codes)


def narrate(setup: Setup, view: View, names: Sequence[Sayable], since: int = 0) -> Iterator[Sayable]:
    """The moves from this place in the history on, with each trick's winner. An empty line ends a trick."""
    played = sum(is_card(move) for _, move in view.history[:since])
    history = view.history
    runs = groupby(range(since, len(history)), key=lambda at: (history[at][0], verb_of(history[at][1])))
    for (seat, verb), run in runs:
        places = list(run)
        moves = [history[at][1] for at in places]
        if verb in HAND_VERBS and len(moves) > 1:
            yield _several(setup, names[seat], verb, [move.partition(" ")[2] for move in moves])
            continue
        for at, move in zip(places, moves, strict=True):
            yield double_named(move_words(setup, names[seat], move), setup, view, move, at)
        played += is_card(verb)
        if is_card(verb) and played % setup.active == 0:
            yield trick_words(setup, view.tricks[played // setup.active - 1], view.trumps, names)
            yield ""


def _several(setup: Setup, name: Sayable, verb: str, cards: list[str]) -> Sayable:
    seen = [card for card in cards if card != HIDDEN]
    how = "" if seen == cards else "_partly_shown" if seen else "_hidden"
    return msg(f"table.told.{verb}{how}", who=name, n=len(cards), cards=cards_listed(setup, seen))


def news(setup: Setup, view: View, names: Sequence[Sayable]) -> Iterator[Sayable]:
    """What the player has learnt other than by a move. Each is worth saying once."""
    if view.stock:
        id = (
            "table.told.turned_up"
            if setup.trumps == "turned_up" and not view.stock[1:]
            else "table.told.stock"
        )
        yield msg(id, cards=cards_listed(setup, view.stock))
    if view.drawn and view.drawn != view.stock:
        yield msg("table.told.drawn", who=names[view.seat], cards=cards_listed(setup, view.drawn))
    if view.received:
        yield msg("table.told.received", who=names[view.seat], cards=cards_listed(setup, view.received))
    if view.promised:
        seat, card = view.promised
        yield msg("table.told.promised", who=names[seat], cards=cards_listed(setup, [card]))
    for seat, count in enumerate(view.counted_discards if view.phase != "discard" else ()):
        if count:
            counted = setup.discard.counted.under(0) == setup.trump_cards("trump")
            yield msg(
                "table.told.counted_trumps" if counted else "table.told.counted", who=names[seat], n=count
            )


def situation(setup: Setup, view: View, names: Sequence[Sayable]) -> Iterator[Sayable]:
    """What a player keeps in mind: the contract, the trumps, their side and the tricks so far."""
    if view.declarer is not None and view.contract:
        contract = move_label(setup, f"bid {view.contract}")
        yield msg("table.now.contract", who=names[view.declarer], contract=contract)
    if view.called:
        yield msg("table.now.called", cards=cards_listed(setup, view.called))
    if view.trumps not in (None, TRUMP):
        yield msg("table.now.trumps", suit=move_label(setup, f"trump {view.trumps}"))
    own = view.sides[view.seat]
    if own is not None and (
        mates := [s for s, side in enumerate(view.sides) if side == own and s != view.seat]
    ):
        yield msg("table.now.side", who=all_of(names[seat] for seat in mates))
    if view.tricks or any(bid is not None for bid in view.bids):
        playing = [
            seat for seat in range(setup.seats) if seat != view.dealer or not setup.deal.dealer_sits_out
        ]
        yield msg(
            "table.now.tricks", list=Listing(tuple(_taken(view, names, seat) for seat in playing), "comma")
        )


def _taken(view: View, names: Sequence[Sayable], seat: int) -> Sayable:
    count, bid = sum(trick.winner == seat for trick in view.tricks), view.bids[seat]
    if bid is None:
        return msg("table.now.taken", who=names[seat], n=count)
    return msg("table.now.taken_of", who=names[seat], n=count, bid=bid)


def task(setup: Setup, view: View, legal: Sequence[str]) -> Sayable:
    """What the player is asked to do."""
    verbs = {verb_of(move) for move in legal}
    made = [verb_of(move) for seat, move in view.history if seat == view.seat]
    if verbs == {"pass"}:
        return msg("table.task.only_pass")
    if "give" in verbs and setup.passing:
        way = setup.passing.direction_in(view.number)
        return msg(f"table.task.give_{way}", n=setup.passing.cards - made.count("give"))
    if "discard" in verbs:
        return msg("table.task.discard", n=len(view.drawn) - made.count("discard"))
    if "show" in verbs and setup.declarations:
        count = next(kind.count for kind in setup.declarations.kinds if kind.id == view.declared[view.seat])
        return msg("table.task.show", n=count - made.count("show"))
    if "call" in verbs:
        return msg("table.task.call")
    if "announce" in verbs and view.phase == "tricks":
        return msg("table.task.declare_or_play")
    if view.phase == "tricks":
        return msg("table.task.follow" if view.trick.plays else "table.task.lead")
    return msg(f"table.task.{view.phase}")


def by_player(numbers: Sequence[Number], names: Sequence[Sayable], *forms: str) -> Listing:
    pairs = zip(names, numbers, strict=True)
    return Listing(tuple(msg("table.now.taken", who=name, n=Styled(n, forms)) for name, n in pairs), "comma")


def standings_words(
    standings: LoadedStandings, names: Sequence[Sayable], *, is_over: bool
) -> Iterator[Sayable]:
    yield msg("table.totals", list=by_player(standings.totals, names))
    yield from match_words(standings, names, is_over=is_over)


def match_words(standings: LoadedStandings, names: Sequence[Sayable], *, is_over: bool) -> Iterator[Sayable]:
    """The winners of a match that is over, or what is carried into the next deal."""
    setup = standings.setup
    if is_over:
        leaders = standings.leaders
        is_one_side = len(leaders) == 1 or (setup.teams == "opposite" and len(leaders) == 2 < setup.seats)
        yield msg(
            "table.match_won" if is_one_side else "table.match_tied", who=all_of(names[s] for s in leaders)
        )
        if any(standings.stakes):
            yield msg("table.stakes", list=by_player(standings.stakes, names, "signed"))
        return
    for (id, seat), count in standings.carried.items():
        line = next((line for line in setup.scoring.lines if line.id == id), None)
        if count and line:
            is_team = setup.teams == "opposite" and line.for_ != "each_player"
            who = all_of(names[seat :: setup.seats // 2] if is_team else [names[seat]])
            yield msg("table.carried", name=line.title, who=who, n=count)
