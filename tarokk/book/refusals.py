"""Why a move was refused, in the terms of the position: which suit was led, and which card may not go."""

from collections.abc import Iterator

from tarokk.book.move_words import move_label
from tarokk.book.statements import statements_of, table_statements
from tarokk.engine.illegal import IllegalMove
from tarokk.loading.variant import Variant
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import listed_cards, named, suit_name
from tarokk.text.message import Sayable, in_a_row, msg

_IN_A_TRICK = ("follow", "beat", "trump", "overtrump")
_CARD_VERBS = ("play", "discard", "give", "call", "take", "show")
# Their own words add nothing to "You may not play that card".
_BARE = (
    "must",
    "never",
    "held_back",
    "discard_never",
    "pass_never",
    "call",
    "call_own",
    "opening_card",
    "not_that_card",
)
_DUTIES = ("must", "never")
# With more cards than this to choose from, they are not listed.
_FEW = 4


def refusal_words(
    variant: Variant, players: int | None, error: IllegalMove, contract: str | None = None
) -> tuple[Sayable, ...]:
    """Why not, and then the rulebook's own sentences."""
    table, contract = variant.table(players), contract or error.contract
    setup = table.in_contract(contract)
    is_in_a_trick = error.rule in _IN_A_TRICK and error.suit_led and error.move in setup.pack.by_code
    reason = _in_a_trick(setup, error) if is_in_a_trick else _reason(setup, error)
    rules = statements_of(setup) if contract else table_statements(table)
    exact = [statement for statement in rules if statement.key == error.setting]
    wider = [statement for statement in rules if error.setting and statement.concerns(error.setting)]
    chosen = wider if error.rule in ("annul", "call", "declaration", "jump") else exact or wider[:1]
    return (in_a_row(reason), *(statement.says for statement in chosen))


def _suit_led(error: IllegalMove) -> Sayable:
    return msg("refusal.trumps") if error.suit_led == "trump" else suit_name(error.suit_led)


def _in_a_trick(setup: Setup, error: IllegalMove) -> Iterator[Sayable]:
    card, legal = named(setup, error.move), [move for move in error.legal if move in setup.pack.by_code]
    if error.rule in ("follow", "trump"):
        yield msg(f"refusal.led.{error.rule}", suit=_suit_led(error), card=card)
    else:
        higher = listed_cards(setup, legal, "or") if len(legal) <= _FEW else msg("refusal.a_higher_one")
        yield msg(f"refusal.led.{error.rule}", suit=_suit_led(error), card=card, cards=higher)
    if error.rule == "follow" and setup.pack.by_code[error.move].suit == error.suit_led:
        yield msg("refusal.other_suit", suit=_suit_led(error), card=card)


def _reason(setup: Setup, error: IllegalMove) -> Iterator[Sayable]:
    before, _, code = error.move.rpartition(" ")
    verb = before or "play"
    if error.rule in ("finished", "not_now") or verb not in _CARD_VERBS or code not in setup.pack.by_code:
        is_a_duty = error.rule in _DUTIES
        yield (
            msg("refusal.move", move=move_label(setup, error.move))
            if is_a_duty
            else msg(f"refusal.{error.rule}")
        )
    elif error.rule == "not_in_hand":
        yield msg("refusal.card.not_in_hand", card=named(setup, code))
    else:
        if error.rule in _DUTIES and verb == "play" and error.suit_led:
            yield msg("refusal.led", suit=_suit_led(error))
        yield msg(f"refusal.card.{verb}", card=named(setup, code))
        legal = [move.rpartition(" ")[2] for move in error.legal if move.rpartition(" ")[0] == before]
        legal = [one for one in legal if one in setup.pack.by_code]
        if error.rule not in _BARE:
            yield msg(f"refusal.{error.rule}")
        elif 0 < len(legal) <= _FEW:
            yield msg("refusal.only", cards=listed_cards(setup, legal, "or"))
