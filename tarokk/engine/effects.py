"""What steps and options do to a deal."""

from collections.abc import Iterable

from tarokk.engine.codes import one_of
from tarokk.engine.layout import Meld, added
from tarokk.engine.places import mask_of, trick_seats
from tarokk.engine.seating import Seats
from tarokk.engine.sides import settle_sides, show_side
from tarokk.engine.stage import AFTER_PLAY
from tarokk.engine.state import State
from tarokk.engine.transfers import transfer_unasked, turn_up
from tarokk.engine.trumps import NO_LEAD, Trumps
from tarokk.model.speech import Undertaking
from tarokk.model.steps import (
    Become,
    Effect,
    End,
    NameSuit,
    PlayedBy,
    Round,
    SetContract,
    SetTrumps,
    Show,
    Simple,
    Transfer,
    TurnUp,
)


def actors_of(state: State, round: Round, subject: Seats) -> Seats:
    """Those of each role in turn, in order of play."""
    role, order = state.game.evaluator.role, state.seating.order
    first = role(round.starting_with)(state, subject) if round.starting_with else ()
    order = state.seating.rounds[first[0]] if first else order
    if round.by == ("everyone",):
        return order
    named = [role(who)(state, subject) for who in round.by]
    if len(named) == 1 and len(named[0]) == 1 and named[0][0] in order:
        return named[0]
    # A player who sits out still acts when named outright.
    seats = (*order, *sorted(state.absent))
    return tuple(dict.fromkeys(seat for group in named for seat in seats if seat in group))


def apply(state: State, seat: int, effects: Iterable[Effect]) -> None:
    for effect in effects:
        match effect:
            case Transfer():
                transfer_unasked(state, seat, effect)
                if not state.opening_hands:
                    settle_sides(state)
            case TurnUp():
                turn_up(state, effect)
            case SetTrumps(suit, cards):
                first = one_of(mask_of(state, cards, (seat,))).bit_length() - 1
                set_trumps(state, suit or (state.game.plan.deck.cards[first].suit if first >= 0 else "none"))
            case Become("declarer"):
                appoint(state, seat)
            case Become():
                state.partners += () if seat == state.declarer else (seat,)
                state.report("partner", seat)
                settle_sides(state)
            case SetContract(id):
                set_contract(state, state.game.plan.contracts[id])
            case Show(cards, "everyone"):
                show(state, seat, state.hands[seat] & mask_of(state, cards, (seat,)))
            case Show(cards, who):
                _show_privately(state, seat, state.hands[seat] & mask_of(state, cards, (seat,)), who)
            case NameSuit():
                _name_suit(state, seat, effect)
            case PlayedBy(who):
                _hand_over(state, seat, who)
            case Simple(kind):
                _SIMPLE[kind](state, seat)
            case End(how):
                end(state, how)
            case Round():
                for actor in actors_of(state, effect, (seat,)):
                    if state.game.evaluator(effect.when)(state, (actor,)):
                        apply(state, actor, effect.actions)
                        if effect.once:
                            break


def end(state: State, how: str) -> None:
    if how != "play":
        state.ending = how
    elif not state.is_play_over:
        state.is_play_over, state.jump = True, AFTER_PLAY
    state.report("ended", word=how)


def show(state: State, seat: int, cards: int, move: str = "") -> None:
    if cards:
        state.exposed = added(state.exposed, seat, cards)
        state.report("shown", seat, move=move, cards=cards)


def _show_privately(state: State, seat: int, cards: int, who: str) -> None:
    """The others see only how many cards are shown."""
    for viewer in state.game.evaluator.role(who)(state, (seat,)) if cards else ():
        state.report("shown", seat, cards=cards, public=0, witnesses=1 << seat | 1 << viewer, other=viewer)


def appoint(state: State, seat: int) -> None:
    state.declarer = seat
    state.report("declarer", seat)
    settle_sides(state)


def set_contract(state: State, contract: Undertaking) -> None:
    state.contract, state.game = contract, state.game.in_contract(contract.id)
    if contract.promise is not None:
        state.promise = contract.promise
    state.report("contract", word=contract.id)
    plan = state.game.plan
    state.seating = state.game.seating(state.dealer, state.absent)
    if contract.suit:
        set_trumps(state, contract.suit)
    else:
        _use(state, state.game.trumps(state.trumps.suit if plan.trumps_change else plan.trumps))
    settle_sides(state)


def set_trumps(state: State, suit: str) -> None:
    _use(state, state.game.trumps(suit))
    state.report("trumps", word=state.trumps.suit)


def _use(state: State, trumps: Trumps) -> None:
    """Cards already on the table are ranked anew."""
    state.trumps = trumps
    if not state.opening_hands or state.is_gathered:
        return
    state.lead, state.beating = NO_LEAD, trumps.contenders
    for seat, code in zip(trick_seats(state), state.trick, strict=False):
        card, beaten_by, lead = trumps.effects[code]
        state.lead = state.lead if state.lead[0] else lead
        if card & state.beating:
            state.winning, state.beating = seat, beaten_by


def _name_suit(state: State, seat: int, naming: NameSuit) -> None:
    state.named_suit = naming.suit
    if heads := state.trumps.mask(naming.headed_by):
        _use(state, state.game.trumps(state.trumps.suit, heads, naming.suit))
    if naming.is_led and state.trick:
        cards = state.trumps.suits.get(naming.suit, 0)
        state.lead = (cards, *state.game.plays.within(cards))
        state.suits_named_as_led |= cards


def _hand_over(state: State, seat: int, who: str) -> None:
    for decider in state.game.evaluator.role(who)(state, (seat,))[:1]:
        if state.deciders[seat] == decider != seat:
            return
        state.deciders = (*state.deciders[:seat], decider, *state.deciders[seat + 1 :])
        state.handed_over = (*state.handed_over, (state.cards_played, seat, decider))
        state.report("played_by", seat, other=decider)
        # Nobody can choose from cards that they cannot see.
        _open_hand(state, seat)


def _open_hand(state: State, seat: int) -> None:
    if seat not in state.open_hands:
        state.open_hands |= {seat}
        state.exposed = added(state.exposed, seat, state.hands[seat])
        state.report("opened", seat, cards=state.hands[seat])


def _sit_out(state: State, seat: int) -> None:
    """Nobody leaves in the middle of a trick, or leaves another to play alone."""
    if seat in state.seating.order and len(state.seating.order) > 2 and not state.trick:
        state.absent |= {seat}
        state.seating = state.game.seating(state.dealer, state.absent)
        state.report("sat_out", seat)


def _lead(state: State, seat: int) -> None:
    state.next_leader = seat


def _compare_combinations(state: State, seat: int) -> None:
    """Only the side with the single best combination shows and counts its own."""

    def strength(meld: Meld) -> tuple[int, int, bool]:
        return (*meld.pattern.strength, meld.pattern.suit != state.trumps.suit)

    if not state.melds:
        return
    best = min(map(strength, state.melds))
    sides = {state.side_of(meld.seat) for meld in state.melds if strength(meld) == best}
    state.melds = tuple(meld._replace(counts={state.side_of(meld.seat)} == sides) for meld in state.melds)
    for meld in state.melds:
        if meld.counts:
            show(state, meld.seat, meld.cards)
    for owner in dict.fromkeys(meld.seat for meld in state.melds if not meld.counts):
        state.report("silenced", owner)


_SIMPLE = {
    "open_hand": _open_hand,
    "sit_out": _sit_out,
    "show_side": show_side,
    "lead": _lead,
    "compare_combinations": _compare_combinations,
}
