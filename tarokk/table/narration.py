"""What has happened in a deal, in sentences, as far as one player has seen it."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from tarokk.book.event_words import cards_listed, event_words, trick_words
from tarokk.book.move_words import double_named, move_label, move_words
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


def narrate(setup: Setup, view: View, names: Sequence[Sayable], since: int = 0) -> Iterator[Sayable]:
    """The moves from this place in the history on, with what followed each. An empty line ends a trick."""
    history, sequels = view.history, _sequels(setup, view, names)
    runs = groupby(range(since, len(history)), key=lambda at: (history[at][0], verb_of(history[at][1])))
    for (seat, verb), run in runs:
        places = list(run)
        moves = [history[at][1] for at in places]
        if verb in HAND_VERBS and len(moves) > 1 and verb != "take":
            yield _several(setup, names[seat], verb, [move.partition(" ")[2] for move in moves])
            yield from sequels[places[-1]]
            continue
        for at, move in zip(places, moves, strict=True):
            player = _player_of(view, at) if is_card(move) else seat
            yield double_named(move_words(setup, names[player], move), setup, view, move, at)
            yield from sequels[at]


def _player_of(view: View, at: int) -> int:
    """The seat from whose hand a card came, whoever chose it."""
    seats = [seat for trick in (*view.tricks, view.trick) for seat, _ in trick.plays]
    return seats[sum(is_card(move) for _, move in view.history[:at])]


def _sequels(setup: Setup, view: View, names: Sequence[Sayable]) -> list[list[Sayable]]:
    """For each move, what came of it once the play had begun."""
    ends = list(accumulate(len(trick.plays) for trick in view.tricks))
    events, played, sequels = deque(view.events), 0, []
    for _, move in view.history:
        words: list[Sayable | None] = []
        if is_card(move):
            played += 1
        else:
            while events and not events[0].move:
                events.popleft()
            if events and (said := events.popleft()).kind == "said":
                words.append(event_words(setup, said, names))
        is_complete = is_card(move) and played in ends
        if is_complete:
            number = ends.index(played)
            words.append(trick_words(setup, view.tricks[number], view.trick_reasons[number], names))
        while events and not events[0].move and events[0].after <= played:
            event = events.popleft()
            words.append(event_words(setup, event, names) if event.after else None)
        sequels.append([*filter(None, words), *[""] * is_complete])
    return sequels


def _several(setup: Setup, name: Sayable, verb: str, cards: list[str]) -> Sayable:
    seen = [card for card in cards if card != HIDDEN]
    how = "" if seen == cards else "_partly_shown" if seen else "_hidden"
    return msg(f"table.told.{verb}{how}", who=name, n=len(cards), cards=cards_listed(setup, seen))


def news(setup: Setup, view: View, names: Sequence[Sayable]) -> Iterator[Sayable]:
    """What the player has learnt before the play, other than by a move. Each is worth saying once."""
    for event in view.events:
        # Trumps stand in the situation, and cards that a player passed on are no news to them.
        is_own_gift = event.source == "table" and event.other != view.seat
        is_news = not (event.after or event.move or event.kind == "trumps" or is_own_gift)
        if is_news and (words := event_words(setup, event, names)):
            yield words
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
    elif view.declarer is not None:
        yield msg("table.now.declarer", who=names[view.declarer])
    if view.called:
        yield msg("table.now.called", cards=cards_listed(setup, view.called))
    if view.trumps not in (None, TRUMP):
        yield msg("table.now.trumps", suit=move_label(setup, f"trump {view.trumps}"))
    if view.face_up and view.phase != "discard" and setup.actions:
        yield msg(
            "table.now.face_up", cards=cards_listed(setup, [code for heap in view.face_up for code in heap])
        )
    if view.stock_size and view.phase == "tricks" and setup.most_tricks > max(setup.deal.hand):
        yield msg("table.now.stock", n=view.stock_size)
    for seat, hand in enumerate(view.open_hands):
        if hand and seat != view.seat:
            yield msg("table.now.open_hand", who=names[seat], cards=cards_listed(setup, hand))
    own = view.sides[view.seat]
    if own is not None and (
        mates := [s for s, side in enumerate(view.sides) if side == own and s != view.seat]
    ):
        yield msg("table.now.side", who=all_of(names[seat] for seat in mates))
    if view.tricks or any(bid is not None for bid in view.bids):
        playing = [seat for seat in range(setup.seats) if seat not in view.sitting_out]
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
    if verbs == {"pass"}:
        return msg("table.task.only_pass")
    if view.step == "passing" and setup.passing:
        return msg(f"table.task.give_{setup.passing.direction_in(view.number)}", n=view.cards_due)
    if view.cards_due:
        return msg(f"table.task.{verb_of(legal[0])}", n=view.cards_due)
    if verbs == {"take"}:
        return msg("table.task.take_packet")
    if "call" in verbs:
        is_suit = all(move.partition(" ")[2] not in setup.pack.by_code for move in legal)
        return msg("table.task.call_suit" if is_suit else "table.task.call")
    if view.phase == "tricks":
        if not all(map(is_card, legal)):
            return msg(
                "table.task.declare_or_play"
                if verbs - set(legal) == {"announce"}
                else "table.task.act_or_play"
            )
        return msg("table.task.follow" if view.trick.plays else "table.task.lead")
    if verbs - {"pass"} == {"trump"}:
        return msg("table.task.trumps_or_pass" if "pass" in legal else "table.task.trumps")
    if view.step.startswith("steps."):
        return msg("table.task.choose_or_pass" if "pass" in legal else "table.task.choose")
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
        has_winners = is_one_side or standings.winners or setup.match.wins_with is not None
        if leaders:
            yield msg(
                "table.match_won" if has_winners else "table.match_tied",
                who=all_of(names[s] for s in leaders),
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
    for kept in setup.remember:
        counts = [standings.carried.get((kept.id, seat), kept.starts) for seat in range(setup.seats)]
        if set(counts) != {kept.starts}:
            values = counts[0] if kept.for_ == "table" else by_player(counts, names)
            yield msg("table.remembered", name=kept.title, list=values)
