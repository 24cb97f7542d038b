"""Words for the moves that a rule file spells as they are typed, such as `bid garde`."""

from collections.abc import Iterator, Sequence

from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.steps.keys import Option
from tarokk.mechanisms.wording.bids import contract_called, contracts_phrase, strain_name
from tarokk.mechanisms.wording.phrases import named, quoted
from tarokk.text.message import Sayable, any_of, msg

_VERBS = ("pass", "hold", "bid", "announce", "contra", "trump", "call")


def options_of(setup: Setup) -> list[Option]:
    return [option for step in setup.steps if step.choose for option in step.choose.options]


def option_verb(*options: Option) -> str:
    """`announce`, or `choose` where the moves are not all announcements."""
    return "announce" if all(option.spelling.startswith("announce ") for option in options) else "choose"


def kinds_of_move(setup: Setup, moves: Sequence[str]) -> Iterator[tuple[str, dict[str, Sayable]]]:
    """Each kind of move, with the names of what it is about unless it is about anything."""
    objects: dict[str, list[Sayable]] = {}
    for move in moves:
        verb, what = _move(setup, move)
        objects.setdefault(verb if what is None else f"{verb}.named", []).extend(
            [] if what is None else [what]
        )
    bids = [move.partition(" ")[2] for move in moves if _move(setup, move)[0] == "bid"]
    ladder = {contract.id for contract in (setup.auction.ladder if setup.auction else ())}
    if "bid.named" in objects and ladder >= set(bids):
        objects["bid.named"] = [contracts_phrase(setup, bids)]
    for id, names in objects.items():
        yield id, {"names": any_of(names)} if names else {}


def _move(setup: Setup, move: str) -> tuple[str, Sayable | None]:
    for option in options_of(setup):
        if option.spelling.lower() == move.lower():
            return option_verb(option), quoted(option.title)
    verb, _, rest = move.partition(" ")
    if (verb := verb.lower()) not in _VERBS or (rest and verb in ("pass", "hold")):
        return "choose", quoted(move)
    if not rest:
        return verb, None
    if verb == "bid":
        return verb, contract_called(setup, rest)
    if verb in ("trump", "call") and (suit := setup.pack.suit_called(rest.lower()) or rest.lower() == "none"):
        return verb, strain_name(suit if isinstance(suit, str) else "none")
    if rest.upper() in setup.pack.by_code:
        return verb, msg("cards.one", card=named(setup, rest.upper()))
    entries = (
        *setup.scoring.lines,
        *setup.combinations,
        *(setup.declarations.kinds if setup.declarations else ()),
    )
    return verb, quoted(next((entry.title for entry in entries if entry.id == rest.split()[0]), rest))
