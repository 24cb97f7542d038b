"""A condition on the cards that a player holds."""

from dataclasses import dataclass

from tarokk.model.cards import NO_CARDS, CardSet
from tarokk.syntax.card_shapes import Cards
from tarokk.syntax.containers import Block
from tarokk.syntax.shapes import key


@dataclass(frozen=True, kw_only=True)
class Holding(Block):
    """Every part that is written must be true. `except` names cards that `none` overlooks."""

    all: CardSet = key(Cards(), NO_CARDS)
    any: CardSet = key(Cards(), NO_CARDS)
    none: CardSet = key(Cards(), NO_CARDS)
    except_: CardSet = key(Cards(), NO_CARDS)

    def met_by(self, hand: int, trumps: int) -> bool:
        return (
            not self.all.under(trumps) & ~hand
            and (not self.any or bool(self.any.under(trumps) & hand))
            and not self.none.under(trumps) & hand & ~self.except_.under(trumps)
        )
