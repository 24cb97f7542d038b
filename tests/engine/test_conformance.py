"""What must hold in every shipped game and example, at every table size."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from random import Random

import pytest

from tarokk import IllegalMove
from tarokk.loading.registry import find_variants
from tarokk.model.cards import Card
from tests.games.table import EXAMPLES, lively_move, play_randomly, rules, variant

NAMES = [*find_variants().shipped, *sorted(path.stem for path in EXAMPLES.glob("*.yaml"))]
TABLES = [(name, size) for name in NAMES if not rules(name).draft for size in rules(name).table_sizes]
POINTS = {"italian": 83, "french": 91, "hungarian": 94, "scarto": 78, "hearts": 26, "italian_overtrump": 88.5}
POINTS |= {"slovenian": 70, "koenigrufen": 70, "tapp": 70, "troccas": 72, "ottocento": 87, "belote": 152}
POINTS |= {
    "skat": 120,
    "schnapsen": 120,
    "briscola": 120,
    "doppelkopf": 240,
    "pitch": 80,
    "tressette": Fraction(32, 3),
}
POINTS |= dict.fromkeys(("spades", "oh_hell", "batak", "euchre", "bridge", "five_hundred", "whist"), 0)
POINTS |= dict.fromkeys(("king", "three_five_eight"), 0)
# Here cards may stay in the stock, and count for nobody.
UNCOUNTED_STOCK = ("schnapsen", "pitch", "koenigrufen")
ZERO_SUM = ("french", "hungarian", "scarto", "koenigrufen", "tapp", "bridge", "doppelkopf")
FROM_HAND = {"tricks": "", "passing": "give ", "discard": "discard "}
IN_PLAIN_SIGHT = {"trick", "turned_up"}
CARD_VERBS = (*FROM_HAND.values(), "show ", "call ")

pytestmark = pytest.mark.parametrize(("name", "players"), TABLES)


def new_deal(name, players, seed):
    return rules(name, players).new_deal(seed=seed, dealer=seed % players, number=seed % 10 + 1)


def positions(name, players, seed):
    """One deal, before each of its moves and at its end."""
    deal, chance = new_deal(name, players, seed), Random(seed)
    yield deal
    while not deal.finished:
        deal.play(lively_move(deal, chance))
        yield deal


def snapshot(deal):
    return deal.to_move, deal.legal_moves(), deal.history, [deal.hand(s) for s in range(len(deal.dealt))]


def moved(deal, verb):
    return [move.removeprefix(verb) for _, move in deal.history if move.startswith(verb)]


def played(deal):
    return [move for _, move in deal.history if move.isupper()]


def family(name):
    return name if name in POINTS else family(variant(name).parent.id)


def whereabouts(deal):
    """Where the events say that the cards are: in each seat's hand, in the stock, or elsewhere."""
    places = {
        "stock": Counter(deal.stock),
        "elsewhere": Counter(),
        **dict(enumerate(map(Counter, deal.dealt))),
    }

    def at(place, seat):
        return places[{"hand": seat, "stock": "stock", "turned_up": "stock"}.get(place, "elsewhere")]

    for event in deal.events():
        if event.kind in ("moved", "played"):
            source, cards = at(event.source or "hand", event.seat), Counter(event.cards)
            assert cards <= source, event
            source.subtract(cards)
            at(event.target, event.other).update(cards)
    return places


def is_played_out(deal):
    return bool(deal.tricks) and not all(deal.hand(seat) for seat, _ in deal.tricks[-1].plays)


def test_no_card_is_lost_or_doubled_and_some_move_is_legal(name, players):
    setup = variant(name).table(players).setup
    for seed in range(4):
        for step, deal in enumerate(positions(name, players, seed)):
            legal = deal.legal_moves()
            assert bool(legal) == (not deal.finished) == (deal.to_move is not None)
            assert len(set(legal)) == len(legal)
            if deal.phase != "tricks" or step % 5 == 0:
                places = whereabouts(deal)
                assert all(places[seat] == Counter(deal.hand(seat)) for seat in range(players))
                assert places["stock"].total() == deal.view(0).stock_size
        pack = Counter(chain(*deal.dealt, deal.stock))
        assert pack == dict.fromkeys(rules(name, players).cards, setup.copies)
        if is_played_out(deal):
            assert not any(deal.hand(seat) for seat, _ in deal.tricks[-1].plays)
        else:
            assert not deal.tricks or any(event.kind == "ended" for event in deal.events())
        assert [card for trick in deal.tricks for _, card in trick.plays] == played(deal)


def every_move(setup):
    lines = [line.id for line in setup.scoring.lines]
    names = lines + [kind.id for kind in (setup.declarations.kinds if setup.declarations else ())]
    return [
        *(verb + card.code for verb in CARD_VERBS for card in setup.pack.cards),
        *("pass", "hold", "annul", "", "bid", "bid -1", "discard ?", "trump T", "nonsense"),
        *(f"trump {suit}" for suit in "SCHD"),
        *(f"bid {number}" for number in range(15)),
        *(f"bid {contract.id}" for contract in (setup.auction.contracts if setup.auction else ())),
        *(f"announce {id}" for id in names),
        *(f"contra {id}{whose}" for id in lines for whose in ("", " declarer", " opponents")),
    ]


def moves_with_own_cards(deal):
    """Where a card is due from a hand, the move for each card of that hand."""
    verb = FROM_HAND.get(deal.phase)
    if verb is None or not deal.legal_moves()[0].startswith(verb):
        return []
    holder = deal.view(0).player if deal.phase == "tricks" else deal.to_move
    return [verb + code for code in deal.hand(holder)]


def test_every_other_move_is_refused_by_a_named_rule_and_changes_nothing(name, players):
    setup = variant(name).table(players).setup
    everything = every_move(setup)
    for seed in range(2):
        phases = set()
        for deal in positions(name, players, seed):
            before, own = snapshot(deal), moves_with_own_cards(deal)
            for move in own if deal.phase in phases else everything:
                if move not in deal.legal_moves():
                    with pytest.raises(IllegalMove) as refused:
                        deal.play(move)
                    error = refused.value
                    assert error.move == move
                    assert error.rule.isidentifier()
                    assert error.rule in str(error)
                    assert move not in own or setup.states(error.setting.partition(".")[0]), error
            phases.add(deal.phase)
            assert snapshot(deal) == before
        untroubled = new_deal(name, players, seed)
        assert play_randomly(untroubled, Random(seed)).scores == deal.result().scores
        assert untroubled.view(0) == deal.view(0)


def public_cards(name, players, deal, seat):
    """The cards whose place the rules make known to all, or have shown to that seat."""
    table, view = variant(name).table(players), deal.view(seat)
    setup = table.contracts.get(view.contract, table.setup)
    public, open_hands = set(played(deal)), set()
    are_combinations_shown = not any(step.declare and step.declare.only_best for step in setup.steps)
    for event in deal.events():
        places = {event.source, event.target}
        if event.kind == "opened":
            open_hands.add(event.seat)
        if (
            event.kind in ("turned_up", "opened")
            or (event.kind == "shown" and event.other in (None, seat))
            # A card of the stock that is added to a trick just won.
            or (places == {"stock", "pile"} and event.after)
            or (event.kind == "said" and are_combinations_shown)
            or (event.kind == "moved" and (places & IN_PLAIN_SIGHT or open_hands & {event.seat, event.other}))
        ):
            public.update(event.cards)
        elif event.kind == "moved":
            moves = [step.move for step in setup.steps if step.move and step.move.to == event.target]
            shown = [move.shown for move in moves]
            if event.target == "discards" and event.seat == view.declarer:
                shown.append(setup.discard.shown)
            for cards in shown:
                mask = cards.under(setup.trump_cards_by_letter(view.trumps))
                public.update(card.code for card in setup.pack.among(mask) if card.code in event.cards)
    if isinstance(setup.tricks.first_lead, Card) and deal.phase == "tricks":
        public.add(setup.tricks.first_lead.code)
    return public


def words_in(value):
    if isinstance(value, str):
        yield from value.split()
    elif isinstance(value, tuple):
        for item in value:
            yield from words_in(item)


def with_cards_swapped(name, players, deal, one, other):
    """The same moves in a deal where two cards have changed places, if those moves are legal there."""
    swap = {verb + a: verb + b for a, b in ((one, other), (other, one)) for verb in FROM_HAND.values()}
    *hands, stock = ([swap.get(code, code) for code in pile] for pile in (*deal.dealt, deal.stock))
    twin = rules(name, players).new_deal(hands=hands, stock=stock, dealer=deal.dealer, number=deal.number)
    with suppress(IllegalMove):
        for _, move in deal.history:
            twin.play(swap.get(move, move))
        return twin if twin.finished == deal.finished else None
    return None


def test_a_view_neither_shows_nor_depends_on_hidden_cards(name, players):
    pack, swaps = rules(name, players).cards, 0
    for seed in range(8):
        chance, seen = Random(seed), [set() for _ in range(players)]
        for deal in positions(name, players, seed):
            for seat in range(players):
                seen[seat].update(deal.hand(seat))
            if chance.random() > (0.1 if deal.phase == "tricks" else 0.5):
                continue
            seat = chance.choice([deal.to_move or 0, chance.randrange(players)])
            view, known = deal.view(seat), seen[seat] | public_cards(name, players, deal, seat)
            hidden = [code for code in pack if code not in known]
            named = {*moved(deal, "call "), *(view.promised or ())}
            # A bid such as 6C is spelt like a card.
            assert set(words_in(tuple(vars(view).values()))) & set(hidden) <= {*named, *moved(deal, "bid ")}
            if len(hidden) < 2:
                continue
            one = chance.choice([code for code in hidden if code in named] or hidden)
            other = chance.choice(hidden)
            if {one, other} & set(moved(deal, "discard ")) and (one[0] == "T") != (other[0] == "T"):
                continue  # The rules may make players say how many trumps they put away.
            twin = with_cards_swapped(name, players, deal, one, other)
            if twin and public_cards(name, players, twin, seat) <= known:
                swaps += 1
                assert twin.view(seat) == view, (one, other)
                assert seat != deal.to_move or twin.legal_moves() == deal.legal_moves()
    assert swaps > 10


def test_a_copy_is_independent(name, players):
    for seed in range(2):
        copies, phases = [], set()
        for step, deal in enumerate(positions(name, players, seed)):
            if deal.phase not in phases or step % 9 == 0:
                before = snapshot(deal), deal.view(0)
                play_randomly(deal.copy(), Random(step))
                assert (snapshot(deal), deal.view(0)) == before
                copies.append((deal.copy(), before))
            phases.add(deal.phase)
        for copy, before in copies:
            assert (snapshot(copy), copy.view(0)) == before
            for _, move in deal.history[len(copy.history) :]:
                copy.play(move)
            assert copy.result() == deal.result()
        assert play_randomly(new_deal(name, players, seed), Random(seed)) == deal.result()


def test_card_points_add_up_and_payments_balance(name, players):
    endings = Counter()
    for seed in range(40):
        deal = new_deal(name, players, seed)
        result = play_randomly(deal, Random(seed))
        endings[result.ending] += 1
        assert len(result.scores) == len(result.card_points) == players
        assert not any(isinstance(number, float) for number in result.scores + result.card_points)
        assert not (result.void and any(result.scores))
        assert family(name) not in ZERO_SUM or sum(result.scores) == 0
        if is_played_out(deal):
            total = sum(result.card_points[side[0]] for side in result.facts.sides)
            is_short = family(name) in UNCOUNTED_STOCK and deal.view(0).stock_size
            assert total <= POINTS[family(name)] if is_short else total == POINTS[family(name)]
    assert endings["played"] >= 20
