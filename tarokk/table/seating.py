"""Seats people and bots from what was typed."""

from tarokk.loading.variant import Variant
from tarokk.mechanisms.wording.phrases import seat_names
from tarokk.table.players import Misspoken, checked_names, names_in
from tarokk.text.language import Language
from tarokk.text.message import msg
from tarokk.text.words import loose

_BOT = "bot"


def seated(
    variant: Variant, players: int | None, people: str, language: Language
) -> tuple[tuple[str, ...], list[int]]:
    """Every seat's name, and the bots' seats. `people` is a number, or names with `bot` among them."""
    is_count = people.strip().isdecimal() and len(people) < 5
    listed = [""] * int(people) if is_count else names_in(people)
    if players is None and len(listed) > variant.usual_players and len(listed) in variant.tables:
        players = len(listed)
    setup = variant.table(players).setup
    if len(listed) > setup.seats:
        raise Misspoken(msg("table.too_many_people", n=setup.seats))
    listed += [_BOT] * (setup.seats - len(listed))
    bots = [seat for seat, name in enumerate(listed) if loose(name) == _BOT]
    usual = [language.say(name) for name in seat_names(setup)]
    taken = set(map(loose, listed))
    if taken & set(map(loose, usual)):
        usual = [name for name in usual if loose(name) not in taken]
        usual = [usual.pop(0) if seat in bots else "" for seat in range(setup.seats)]
    names = [usual[seat] if is_count or seat in bots else name for seat, name in enumerate(listed)]
    return checked_names(names), bots
