"""What a card that was played says about the hand that it came from, by the plan's duties."""

from functools import lru_cache

from tarokk.bots.study import likely_cards, study_of
from tarokk.engine.game import Game
from tarokk.engine.trumps import Trumps
from tarokk.model.duties import FOLLOWING, VOID
from tarokk.model.expressions import ALWAYS

_KNOWN_WORDS = frozenset({"suit_led", "winning_cards", "trump_suit", "same_colour"})


class Denials(dict[tuple[int, int, int], int]):
    """Under (the suit led, the cards that would win, the card played): those that had to be played instead.

    Only duties that always apply are read. Unless one `reads_winning`, any cards will do for those that win.
    """

    def __init__(self, game: Game, trumps: Trumps) -> None:
        self._game, self._trumps = game, trumps
        self._rules = game.plan.play.rules
        self.reads_winning = any(
            "winning_cards" in (*rule.cards.words(), *rule.among.words()) for rule in self._rules
        )
        self._free = trumps.mask(game.plan.play.free)
        for naming in study_of(game).namings:
            self._free |= trumps.mask(naming.headed_by)

    def __missing__(self, key: tuple[int, int, int]) -> int:
        led, beating, card = key
        lot, denied = FOLLOWING if card & led else VOID, 0
        # The cards that no earlier duty can have ruled out.
        rivals = 0 if card & self._free else ~self._free
        for rule in self._rules:
            if lot not in rule.lots:
                continue
            if not _KNOWN_WORDS.issuperset((*rule.cards.words(), *rule.among.words())):
                break
            named, scope = (
                likely_cards(self._game, self._trumps, cards, suit_led=led, winning_cards=beating)
                for cards in (rule.cards, rule.among)
            )
            wanted, scope = ~named if rule.forbids else named, scope if rule.among else -1
            if rule.when == ALWAYS and not rule.until and card & scope & ~wanted:
                denied |= rivals & scope & wanted
            else:
                rivals &= ~(scope & ~wanted)
        self[key] = denied = denied & self._game.plan.in_play
        return denied


denials_of = lru_cache(maxsize=128)(Denials)
