"""How a move is spelt: a card's code, or a verb with what it applies to."""

from functools import lru_cache

# The verbs that are done with a card of the hand, one card to a move.
HAND_VERBS = ("give", "discard", "show", "take")
CARD_VERBS = (*HAND_VERBS, "call")


def verb_of(move: str) -> str:
    return move.partition(" ")[0]


@lru_cache(maxsize=4096)
def is_named(move: str, names: tuple[str, ...]) -> bool:
    """Whether the move is one of those, or begins with the words of one."""
    return any(f"{move} ".lower().startswith(f"{name} ".lower()) for name in names)
