"""The choices that steps offer: trumps, contracts, options, packets, combinations, and throwing a deal in."""

from collections.abc import Sequence

from tarokk.bots.aims import aims_of
from tarokk.bots.appraisal import appraiser_of
from tarokk.bots.bidding import NEVER, boldness, strengths_of
from tarokk.bots.imagining import Imagined, ImaginedEnd
from tarokk.bots.outlook import Outlook
from tarokk.bots.parting import likely_terms
from tarokk.bots.payoff import lead_of, outcome_of, payoff, wants_tricks
from tarokk.bots.prospects import Prospect
from tarokk.bots.study import flattened, is_draw, likely_cards, settles
from tarokk.model.cards import indices
from tarokk.model.expressions import Combinations
from tarokk.model.steps import Alternative, End, NameSuit, Round, Transfer

# In standard deviations: for raising the stakes unasked, and for taking a deal that another has taken.
_CAUTION = 0.6
# After so many tricks, the hand as it was dealt says little about how the deal will end.
_EARLY_TRICKS = 1
SURELY = 1e9


class Chooser:
    """Rates a round's moves by how much better they are than passing."""

    def __init__(self, outlook: Outlook, round: Round) -> None:
        assert round.decision
        self._outlook, self._round, self._now = outlook, round, Prospect.of(outlook)
        self._alternatives = {one.move: one for one in round.decision.alternatives}
        self._strengths = strengths_of(outlook, outlook.trumps.suit)

    def offers(self, move: str) -> bool:
        decision = self._round.decision
        return move in self._alternatives or bool(decision and decision.melding and self._pattern(move) >= 0)

    def rate(self, legal: Sequence[str]) -> list[float]:
        return [self.gain(move, may_pass="pass" in legal) for move in legal]

    def gain(self, move: str, *, may_pass: bool = True) -> float:
        if move == "pass":
            return 0.0
        if move not in self._alternatives:
            return self._declaring(move)
        alternative = self._alternatives[move]
        for effect in flattened((*alternative.actions, *self._round.actions)):
            match effect:
                case End("play"):
                    return self._stopping(alternative)
                case End():
                    return 1.0 if self._is_poor() else -1.0
                case NameSuit(suit):
                    return self._naming(suit)
                case Transfer(packet=(_, number)) if 0 < number <= len(self._outlook.view.face_up):
                    return self._taking(self._outlook.view.face_up[number - 1])
                case Transfer("turned_up") if is_draw(effect) and self._outlook.view.phase == "tricks":
                    return SURELY * 2
        return self._changing(alternative, may_pass=may_pass)

    def _changing(self, alternative: Alternative, *, may_pass: bool) -> float:
        now, step, strengths = self._now, self._round.setting, self._strengths
        if may_pass and len(self._outlook.view.tricks) > _EARLY_TRICKS:
            return NEVER
        chosen = now.choosing(self._round, alternative)
        if not may_pass:
            return chosen.best_worth(step, strengths, 0.0 if settles(alternative.actions) else _CAUTION)
        if now.is_untaken and chosen.terms.declarer == now.seat:
            return chosen.best_worth(step, strengths, -boldness(chosen)) or NEVER
        # A deal that would be played without a declarer is not given up for a risk.
        is_ordinary = now.terms.declarer is None and self._outlook.view.phase != "tricks"
        staying = now.best_worth(step, strengths, 0.0 if is_ordinary else _CAUTION)
        return chosen.best_worth(step, strengths, _CAUTION) - staying or NEVER

    def _is_poor(self) -> bool:
        outlook, terms = self._outlook, likely_terms(self._outlook)
        appraiser, even = appraiser_of(terms.game, terms.trumps, terms.length.hand), 1 / terms.game.active
        if wants_tricks(terms, outlook.seat):
            return appraiser.tricks(outlook.hand) < even * outlook.hand.bit_count()
        return appraiser.forced_tricks(outlook.hand) > even * outlook.hand.bit_count()

    def _stopping(self, alternative: Alternative) -> float:
        """Only when the tricks that are already in would win."""
        outlook, terms = self._outlook, self._now.choosing(self._round, alternative).terms
        side = terms.side_of(outlook.seat)
        imagined = Imagined(terms, outlook.seat, ImaginedEnd(0, 0))
        won, points = [0] * outlook.game.seats, [outlook.trumps.points(0)] * len(terms.sides)
        for plays, winner in outlook.view.tricks:
            assert winner is not None
            won[winner] += 1
            points[terms.side_of(winner)] += outlook.trumps.points(outlook.mask(code for _, code in plays))
        imagined.facts.tricks, imagined.facts.card_points = won, points
        is_sure = 2 * points[side] >= outlook.trumps.points(outlook.game.plan.in_play)
        is_ahead = lead_of(terms.game, terms.game.scorer.score(imagined.facts), outlook.seat) > 0
        return SURELY if is_sure and is_ahead else NEVER

    def _naming(self, suit: str) -> float:
        """The longest suit, and of equals the one with the highest cards."""
        trumps = self._outlook.trumps
        own = self._outlook.hand & trumps.suits.get(suit, 0)
        return sum(1 + 1 / (2 + trumps.beaten_by[card].bit_count()) for card in indices(own))

    def _taking(self, heap: Sequence[str]) -> float:
        outlook, terms = self._outlook, self._outlook.terms
        appraiser, cards = appraiser_of(terms.game, terms.trumps, terms.length.hand), outlook.mask(heap)
        aims = aims_of(terms, outlook.seat)
        count = appraiser.tricks if aims.usual_trick >= 0 else appraiser.forced_tricks
        return count(outlook.hand | cards) * aims.usual_trick + sum(
            aims.worths[card] for card in indices(cards)
        )

    def _pattern(self, move: str) -> int:
        return next((at for at, one in enumerate(self._outlook.game.plan.patterns) if one.move == move), -1)

    def _declaring(self, move: str) -> float:
        """The dearest first, and none if declaring costs the side anything."""
        outlook, terms = self._outlook, likely_terms(self._outlook)
        pattern = outlook.game.plan.patterns[self._pattern(move)]
        worth = self._now.read(pattern.worth, outlook.seat)
        usual = outcome_of(terms, terms.length.tricks // 2, 0.5)
        answers = tuple(
            (place, max(round(worth), 1), 0)
            for place, probe in enumerate(outlook.study.probes)
            if isinstance(probe, Combinations) and probe.place == "declared"
        )
        if payoff(terms, outlook.seat, usual._replace(answers=answers)) < payoff(terms, outlook.seat, usual):
            return NEVER
        return SURELY + worth + likely_cards(terms.game, terms.trumps, pattern.cards).bit_count() / 100
