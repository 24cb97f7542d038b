"""Trick play. This is the hot path: a move costs a few integer operations."""

from collections.abc import Generator, Iterator

from tarokk.engine.game import ANY_CARD, DUTIES, NO_LEAD, Hold
from tarokk.engine.phase import Moves, Reasons, Refusal, open_moves, rule_out
from tarokk.engine.phases import declarations
from tarokk.engine.state import State
from tarokk.model.cards import Card, indices

_FOLLOW, _BEAT, _TRUMP, _OVERTRUMP = (Refusal(duty, f"tricks.must.{duty}") for duty in DUTIES)
_FOOL_TOO_SOON = Refusal("fool_too_soon", "tricks.fool.playable")
_OPENING_CARD = Refusal("opening_card", "tricks.first_lead")
_CALLED_SUIT = Refusal("called_suit", "call.suit_may_open")


def begin(state: State) -> bool:
    game = state.game
    state.opening_hands = tuple(state.hands)
    state.piles, state.trick_counts = [0] * game.seats, [0] * game.seats
    if game.setup.declarations and game.setup.declarations.when == "first_card":
        state.may_declare = tuple(
            seat for seat in state.seating.order if declarations.declarable(state, seat, state.hands[seat])
        )
    state.turn = state.leader = _first_leader(state)
    state.holds = (*_holds(state), *state.trumps.holds)
    state.beating = game.contenders
    return True


def _first_leader(state: State) -> int:
    first = state.game.setup.tricks.first_lead
    if state.first_leader is not None:
        return state.first_leader
    if isinstance(first, Card):
        for seat in state.seating.order:
            if state.hands[seat] & first.bit:
                return seat
    if first == "declarer" and state.declarer is not None:
        return state.declarer
    return state.dealer if first == "dealer" else state.seating.order[0]


def _holds(state: State) -> Iterator[Hold]:
    """Those that depend on this deal's cards and calls; the standing ones come with the trumps."""
    setup, trumps = state.game.setup, state.trumps
    first = setup.tricks.first_lead
    if isinstance(first, Card) and state.hands[state.leader] & first.bit:
        yield Hold(first.bit, True, ANY_CARD, _OPENING_CARD)
    if setup.call and not setup.call.suit_may_open:
        for card in indices(state.called):
            yield Hold(~trumps.suit_of[card] | state.called, True, ANY_CARD, _CALLED_SUIT)
    for id, side in state.announced:
        announced = setup.scoring.line(id).announced
        if announced and announced.holds_back:
            held = sum(state.hands[seat] for seat in state.sides[side])
            theirs = announced.holds_back.under(trumps.cards) & held
            yield Hold(
                ~theirs, False, theirs, Refusal("held_for_bonus", f"scoring.lines.{id}.announced.holds_back")
            )


def moves(state: State, why: Reasons) -> Moves:
    """One loop, so that the tables are looked up once and a card costs no further call.

    Its three parts find the legal cards, put the chosen one on the table, and gather a complete trick.
    """
    game, hands, rounds, trick = state.game, state.hands, state.seating.rounds, state.trick
    names, name = game.plays, game.plays.of
    trumps, effects, the_excuse = state.trumps.cards, state.trumps.effects, game.excuse
    must_follow, must_beat, must_trump, must_overtrump = game.duties
    asks_more = must_beat or must_trump or must_overtrump or the_excuse != 0 or why is not None
    (led, suit_names, shift), beating, holds, excuse = state.lead, state.beating, state.holds, 0
    seats = rounds[state.leader][len(trick) :]
    while True:
        for seat in seats:
            state.turn = seat
            hand = hands[seat]
            following = led and hand & led
            allowed = following if following and must_follow else hand
            if asks_more:
                excuse = the_excuse and hand & the_excuse
                if excuse:
                    allowed &= ~excuse
                    if following and must_follow and game.setup.tricks.fool.playable == "when_void":
                        excuse = 0
                if why is not None:
                    rule_out(why, names[hand & the_excuse & ~excuse], *_FOOL_TOO_SOON)
                    rule_out(why, names[hand & ~allowed & ~excuse], *_FOLLOW)
                if must_beat and following & beating:
                    allowed &= ~following | beating
                    if why is not None:
                        rule_out(why, names[following & ~allowed], *_BEAT)
                if must_trump and not following and led and allowed & trumps:
                    allowed &= trumps
                    if why is not None:
                        rule_out(why, names[hand & ~allowed & ~excuse], *_TRUMP)
                if must_overtrump and led and allowed & trumps & beating:
                    allowed &= ~trumps | beating
                    if why is not None:
                        rule_out(why, names[hand & ~allowed & ~excuse], *_OVERTRUMP)
            if holds:
                for hold in holds:
                    if led and hold.leads_only:
                        continue
                    # No hold forces the excuse out, unless it is the opening card.
                    if allowed & hold.free or (excuse and hold.refusal is _OPENING_CARD):
                        if why is not None:
                            rule_out(why, names[(allowed | excuse) & ~hold.free], *hold.refusal)
                        allowed &= hold.free
                        excuse &= hold.free
            if excuse:
                allowed |= excuse

            if state.may_declare:
                move = yield from _offer_declarations(state, names[allowed], why)
            else:
                move = (
                    yield suit_names[allowed >> shift]
                    if following and allowed is following
                    else name(allowed)
                )

            bit, beaten_by, lead = effects[move]
            hands[seat] = hand ^ bit
            state.on_table |= bit
            trick.append(move)
            if not led:
                led, suit_names, shift = state.lead = lead
            if bit & beating:
                state.winning = seat
                beating = state.beating = beaten_by

        cards = state.on_table
        if holds:
            for hold in holds:
                if hold.until & cards:
                    holds = state.holds = tuple([other for other in holds if other is not hold])
        if the_excuse and cards & the_excuse:
            cards ^= the_excuse
            _place_excuse(state)
        winner = state.winning
        state.piles[winner] |= cards
        state.trick_counts[winner] += 1
        state.tricks.append((state.leader, trick, winner))
        state.leader, seats = winner, rounds[winner]
        trick = state.trick = []
        led = state.on_table = 0
        beating = state.beating = game.contenders
        state.lead, state.may_declare = NO_LEAD, ()
        if not hands[winner]:
            yield ()


def _offer_declarations(
    state: State, cards: tuple[str, ...], why: Reasons
) -> Generator[tuple[str, ...], str, str]:
    """Returns the card that is played, after any declaration has been made and shown."""
    while True:
        if state.to_show:
            move = yield declarations.showable(state, why)
        elif state.turn in state.may_declare:
            move = yield cards + open_moves(declarations.options(state), why)
        else:
            move = yield cards
        if not declarations.play(state, move):
            return move
        state.declaring += ((state.turn, move),)


def _place_excuse(state: State) -> None:
    game, fool = state.game, state.game.setup.tricks.fool
    place = state.trick.index(game.plays[game.excuse][0])
    player = keeper = state.seating.rounds[state.leader][place]
    side = state.side_of(player)
    is_last = not state.hands[player]
    swept = sum(state.trick_counts[seat] for seat in state.sides[side]) == len(state.tricks)
    if is_last and fool.wins_after_sweep and place == 0 and swept:
        state.winning = player
    elif is_last and fool.last_trick == "to_winner":
        keeper = state.winning
    elif is_last and fool.last_trick == "changes_sides":
        keeper = (*state.sides[1 - side], player)[0]
    else:
        state.excused = (player, state.winning)
    state.piles[keeper] |= game.excuse
