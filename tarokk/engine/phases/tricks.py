"""Trick play. This is the hot path: a move costs a few integer operations."""

from collections.abc import Iterator

from tarokk.engine.phase import Reasons, open_moves, rule_out
from tarokk.engine.phases import declarations
from tarokk.engine.state import Hold, State
from tarokk.rules.cards import Card, indices

_ANY_CARD = -1


def begin(state: State) -> bool:
    game = state.game
    state.opening_hands = tuple(state.hands)
    state.piles, state.trick_counts = [0] * game.seats, [0] * game.seats
    if game.setup.declarations and game.setup.declarations.when == "first_card":
        state.may_declare = frozenset(
            seat for seat in state.seating.order if declarations.declarable(state, seat, state.hands[seat])
        )
    state.turn = state.leader = _first_leader(state)
    state.holds = tuple(_holds(state))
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
    setup, trumps = state.game.setup, state.trumps
    first = setup.tricks.first_lead
    if isinstance(first, Card) and state.hands[state.leader] & first.bit:
        yield Hold(setup.in_play ^ first.bit, True, _ANY_CARD, "opening_card", "tricks.first_lead")
    for rule in setup.tricks.held_back:
        leads_only = rule.from_ == "leading"
        until = rule.until_played.under(trumps.cards) if leads_only else _ANY_CARD
        yield Hold(
            rule.cards.under(trumps.cards), leads_only, until, "held_back", f"tricks.held_back.{rule.id}"
        )
    if setup.call and not setup.call.suit_may_open:
        for card in indices(state.called):
            yield Hold(
                trumps.suit_of[card] & ~state.called, True, _ANY_CARD, "called_suit", "call.suit_may_open"
            )
    for id, side in state.announced:
        announced = setup.scoring.line(id).announced
        if announced and announced.holds_back:
            theirs = announced.holds_back.under(trumps.cards) & sum(
                state.hands[seat] for seat in state.sides[side]
            )
            yield Hold(theirs, False, theirs, "held_for_bonus", f"scoring.lines.{id}.announced.holds_back")


def legal(state: State, why: Reasons) -> tuple[str, ...]:
    if state.to_show:
        return declarations.showable(state, why)
    game = state.game
    allowed = hand = state.hands[state.turn]
    excuse = hand & game.excuse
    if excuse:
        allowed ^= excuse
    led = state.led
    if led:
        following = allowed & led
        if following:
            if game.must_follow:
                allowed = following
                if excuse and game.setup.tricks.fool.playable == "when_void":
                    excuse = 0
                if why is not None:
                    rule_out(
                        why, game.plays[hand & game.excuse & ~excuse], "fool_too_soon", "tricks.fool.playable"
                    )
                    rule_out(why, game.plays[hand & ~allowed & ~excuse], "follow", "tricks.must.follow")
            if game.must_beat and following & state.beating:
                allowed &= ~following | state.beating
                if why is not None:
                    rule_out(why, game.plays[following & ~allowed], "beat", "tricks.must.beat")
        elif game.must_trump and allowed & state.trumps.cards:
            allowed &= state.trumps.cards
            if why is not None:
                rule_out(why, game.plays[hand & ~allowed & ~excuse], "trump", "tricks.must.trump")
        if game.must_overtrump and allowed & state.trumps.cards & state.beating:
            allowed &= ~state.trumps.cards | state.beating
            if why is not None:
                rule_out(why, game.plays[hand & ~allowed & ~excuse], "overtrump", "tricks.must.overtrump")
    for hold in state.holds:
        if not (led and hold.leads_only) and allowed & ~hold.cards:
            if why is not None:
                rule_out(why, game.plays[(allowed | excuse) & hold.cards], hold.rule, hold.setting)
            allowed &= ~hold.cards
            excuse &= ~hold.cards
    if excuse:
        allowed |= excuse
    if state.may_declare and state.turn in state.may_declare:
        return game.plays[allowed] + open_moves(declarations.options(state), why)
    return game.plays[allowed]


def play(state: State, move: str) -> bool:
    game, seat = state.game, state.turn
    if state.may_declare and declarations.play(state, move):
        return False
    bit = game.bits[move]
    state.hands[seat] ^= bit
    state.on_table |= bit
    state.trick.append(move)
    if bit & state.beating:
        card, trumps = game.index[move], state.trumps
        state.winning, state.beating = seat, trumps.beaten_by[card]
        if not state.led:
            state.led = trumps.suit_of[card]
    elif not state.led and game.setup.tricks.fool.led == "calls_for_trumps":
        state.led = state.trumps.cards
    seat = state.turn = state.seating.after[seat]
    return seat == state.leader and _end_trick(state)


def _end_trick(state: State) -> bool:
    game, cards = state.game, state.on_table
    if state.holds:
        state.holds = tuple([hold for hold in state.holds if not hold.until & cards])
    if cards & game.excuse:
        cards ^= game.excuse
        _place_excuse(state)
    winner = state.winning
    state.piles[winner] |= cards
    state.trick_counts[winner] += 1
    state.tricks.append((state.leader, state.trick, winner))
    state.trick, state.on_table, state.led, state.beating = [], 0, 0, game.contenders
    state.turn = state.leader = winner
    state.may_declare = _NOBODY
    return not state.hands[winner]


_NOBODY: frozenset[int] = frozenset()


def _place_excuse(state: State) -> None:
    game, fool = state.game, state.game.setup.tricks.fool
    place = state.trick.index(game.plays[game.excuse][0])
    player = keeper = state.seating.starting_at(state.leader)[place]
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
