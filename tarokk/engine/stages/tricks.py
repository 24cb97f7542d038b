"""Trick play. This is the hot path: a move costs a few integer operations.

Where steps happen around a card or after a trick, the loop stops for them, and other stages bring it back.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tarokk.engine.effects import end
from tarokk.engine.game import Game
from tarokk.engine.narrowing import PreparedDuty, narrowed_cards, prepared_duties
from tarokk.engine.places import mask_of, plays_in_view
from tarokk.engine.stage import AFTER_PLAY, Moves, Reasons, Stage, open_moves, rule_out
from tarokk.engine.stages import counted_hands
from tarokk.engine.stages.rounds import Deciding
from tarokk.engine.state import State
from tarokk.engine.trumps import NO_LEAD, Trumps
from tarokk.model.card_sets import positional
from tarokk.model.cards import MOST_CARDS
from tarokk.model.duties import FOLLOWING, LEADING, VOID, CardRule
from tarokk.model.expressions import NEVER, Comparison, Expression, Logic
from tarokk.model.plan import TrickPlay
from tarokk.model.steps import Round


def _last_chance(rounds: Sequence[Round], game: Game) -> int:
    """The most complete tricks with which any of the rounds can happen; -1 if there are no rounds."""
    is_built_in = "tricks_played" not in (
        *game.plan.definitions,
        *(count.id for count in game.plan.match.counts),
    )

    def limit(condition: Expression) -> int:
        match condition:
            case Comparison("tricks_played", "==" | "<=" | "<", int(tricks)) if is_built_in:
                return max(tricks, 0)
            case Logic("all", parts):
                return min(map(limit, parts), default=MOST_CARDS)
        return MOST_CARDS

    return max((limit(round.when) for round in rounds), default=-1)


def open_trick(state: State, leader: int) -> None:
    """A step may have named another leader. If the leader sits out, the next player leads."""
    if state.next_leader is not None:
        leader, state.next_leader = state.next_leader, None
    state.leader = state.player = state.winning = state.seating.rounds[leader][0]
    state.lead, state.beating = NO_LEAD, state.trumps.contenders
    if state.is_gathered:
        state.on_table, state.is_gathered = 0, False


class _Duties(NamedTuple):
    """Those still in force, by the player's lot. Some lapse once a card of `until` has been played."""

    leading: Sequence[PreparedDuty]
    following: Sequence[PreparedDuty]
    void: Sequence[PreparedDuty]
    until: int


class CardStage(Stage):
    hand_verb = ""

    def __init__(self, rules: TrickPlay, game: Game) -> None:
        super().__init__(rules.setting, "tricks")
        self._rules = rules
        first = rules.rules[0] if rules.rules else None
        # Following suit is the one duty that the loop itself applies, when it comes first.
        is_following = first is not None and first == CardRule(first.refusal, positional("suit_led"))
        self._follow = first.refusal if first and is_following else None
        self._duties = prepared_duties(rules.rules[is_following:], game.evaluator)
        self._in_force: dict[tuple[Trumps, object], _Duties] = {}
        self._lapsing = [duty.rule.until for duty in self._duties if duty.rule.until]
        self._offers = [Deciding(round, game) for round in rules.own_turn]
        self._upsets = [(cards, game.evaluator(when)) for cards, when in rules.upsets]
        self._has_oddities = bool(rules.upsets or game.excuse)
        self._until = None if rules.until == NEVER else game.evaluator(rules.until)
        # Up to how many complete tricks each kind of step can still happen.
        self._card_steps_until = _last_chance((*rules.before_card, *rules.after_card), game)
        self._offers_until = _last_chance(rules.own_turn, game)
        self._steps_until = max(
            self._card_steps_until, self._offers_until, _last_chance(rules.after_trick, game)
        )
        self.pauses = bool(self._steps_until >= 0 or self._until)

    def begin(self, state: State) -> bool:
        """Play is over when somebody has no card for the trick."""
        if state.next_leader is not None and not state.trick:
            open_trick(state, state.leader)
        if all(map(state.hands.__getitem__, state.seating.rounds[state.leader][len(state.trick) :])):
            return True
        end(state, "play")
        return False

    def _duties_in_force(self, state: State) -> _Duties:
        trumps, gone = state.trumps, state.gone
        key = (trumps, gone and tuple([bool(trumps.mask(until) & gone) for until in self._lapsing]))
        if key not in self._in_force:
            duties, until = [duty for duty in self._duties if not trumps.mask(duty.rule.until) & gone], 0
            for duty in duties:
                until |= trumps.mask(duty.rule.until)
            leading, following, void = (
                tuple(duty for duty in duties if lot in duty.rule.lots) for lot in (LEADING, FOLLOWING, VOID)
            )
            self._in_force[key] = _Duties(leading, following, void, until)
        return self._in_force[key]

    def moves(self, state: State, why: Reasons) -> Moves:
        """One loop, so that the tables are looked up once and a card costs no further call.

        Its parts find the legal cards, put the chosen one on the table, and gather a complete trick.
        """
        game, hands, trick = state.game, state.hands, state.trick
        names, name, rounds, deciders = game.plays, game.plays.of, state.seating.rounds, state.deciders
        effects, contenders, has_copies = (
            state.trumps.effects,
            state.trumps.contenders,
            game.plan.deck.has_copies,
        )
        follow, free, played = self._follow, state.trumps.mask(self._rules.free), len(state.tricks)
        pauses, pauses_after_tricks = (
            played <= self._card_steps_until,
            played <= self._steps_until or self._until,
        )
        on_lead, on_following, on_void, until = self._duties_in_force(state)
        (led, suit_names, shift), beating = state.lead, state.beating
        seats = rounds[state.leader][len(trick) :]
        tricks_left = min(map(int.bit_count, map(hands.__getitem__, seats)))
        for seat in rounds[state.leader][: len(trick)]:
            tricks_left = min(tricks_left, hands[seat].bit_count() + 1)
        gather = self.gather
        offers = (self._offers and (played <= self._offers_until or why is not None)) or (
            state.may_declare and not played
        )
        # Most turns ask only that suit be followed.
        is_plain = bool(follow) and not (free or offers or why is not None)
        while True:
            for seat in seats:
                state.turn = deciders[seat]
                hand = hands[seat]
                following = led and hand & led
                if is_plain and following and not on_following:
                    move = yield suit_names[following >> shift]
                elif is_plain and not (on_following if following else on_void if led else on_lead):
                    move = yield name(hand)
                else:
                    state.player = seat
                    following &= ~free
                    allowed = following if following and follow else hand & ~free
                    if why is not None and follow:
                        rule_out(why, names[hand & ~allowed & ~free], *follow)
                    duties = on_following if following else on_void if led else on_lead
                    allowed = narrowed_cards(state, seat, allowed, duties, names, why, hand & free)
                    if not offers:
                        move = yield name(allowed)
                    elif (move := (yield self._beside_cards(state, seat, name(allowed), why))) not in effects:
                        self._take_offer(state, seat, move)
                        yield ()

                card, beaten_by, lead = effects[move]
                if has_copies:
                    card &= hand
                    card &= -card
                hands[seat] = hand ^ card
                state.on_table |= card
                trick.append(move)
                if not led:
                    led, suit_names, shift = state.lead = lead
                if card & beating:
                    state.winning = seat
                    beating = state.beating = beaten_by
                if pauses:
                    state.player = seat
                    yield ()

            cards = state.on_table
            winner = gather(state)
            tricks_left -= 1
            if pauses_after_tricks:
                yield ()
            state.leader = winner
            seats = rounds[winner]
            trick = state.trick
            led = state.on_table = 0
            state.lead = NO_LEAD
            state.is_gathered = False
            beating = state.beating = contenders
            if not tricks_left:
                state.is_play_over, state.jump, state.player = True, AFTER_PLAY, winner
                yield ()
            if until and cards & until:
                on_lead, on_following, on_void, until = self._duties_in_force(state)

    def gather(self, state: State) -> int:
        """Gives the complete trick to its winner."""
        cards, trick = state.on_table, state.trick
        state.gone |= cards
        if self._has_oddities:
            self._look_for_upset(state)
            if cards & state.game.excuse and _place_excuse(state):
                cards ^= state.game.excuse
        winner = state.winning
        state.piles[winner] |= cards
        state.tricks_won[winner] += 1
        state.tricks.append((state.seating.rounds[state.leader], trick, winner))
        state.cards_gone += len(trick)
        state.trick = []
        state.is_gathered = True
        return winner

    def _look_for_upset(self, state: State) -> None:
        for cards, when in self._upsets:
            for seat, card in plays_in_view(state).items():
                if card & mask_of(state, cards, (seat,)) and when(state, (seat,)):
                    state.winning = seat
                    state.upsets |= {len(state.tricks)}
                    return

    def _beside_cards(self, state: State, seat: int, cards: tuple[str, ...], why: Reasons) -> tuple[str, ...]:
        if state.to_show:
            return counted_hands.showable(state, seat, why)
        if seat in state.may_declare and not state.tricks:
            cards += open_moves(counted_hands.options(state, seat), why)
        for offer in self._offers:
            cards += offer.beside_cards(state, seat, why)
        return tuple(dict.fromkeys(cards))

    def _take_offer(self, state: State, seat: int, move: str) -> None:
        """The same player is then asked again, unless the move has ended the play."""
        if not counted_hands.play(state, seat, move):
            next(one for one in self._offers if move in one.beside_cards(state, seat, None)).take(
                state, seat, move
            )
            self.stop_if_decided(state)
        state.jump = state.jump or self.id

    def stop_if_decided(self, state: State) -> None:
        if self._until and any(self._until(state, (seat,)) for seat in state.seating.order):
            end(state, "play")


def _place_excuse(state: State) -> bool:
    """Says whether the excuse was played to this trick, and so has gone to its own pile."""
    game, excuse = state.game, state.game.plan.excuse
    player = next((seat for seat, card in plays_in_view(state).items() if card & excuse.card), None)
    if player is None:
        return False
    keeper, side, is_last = player, state.side_of(player), not state.hands[player]
    swept = sum(state.tricks_won[seat] for seat in state.sides[side]) == len(state.tricks)
    if is_last and excuse.wins_after_sweep and player == state.leader and swept:
        state.winning = player
    elif is_last and excuse.last_trick == "to_winner":
        keeper = state.winning
    elif is_last and excuse.last_trick == "changes_sides":
        keeper = (*state.sides[int(not side)], player)[0]
    else:
        state.excused = (player, state.winning)
    state.piles[keeper] |= game.excuse
    return True
