"""Asks for the trumps, where neither the contract nor an option has told them and some rule reads them."""

from tarokk.model.expressions import Fact
from tarokk.model.steps import SetTrumps
from tarokk.scorepad.asker import Asker
from tarokk.scorepad.choosing import suit_option
from tarokk.scorepad.told import Told
from tarokk.text.message import msg


def ask_trumps(asker: Asker, told: Told) -> list[str]:
    """The suits that may have been trumps, after any answer."""
    sheet, id = asker.sheet, asker.naming.trumps
    suits = _possible(asker) if "trump_suit" in told.hidden else [told.facts.trump_suit]
    tests = [part for part in asker.names.topics.parts if isinstance(part, Fact) and part.kind == "trumps"]
    if id in sheet.answers or told.waits_for(tests):
        suits = [sheet.one(id, msg("scorepad.ask.trumps"), [suit_option(asker, suit) for suit in suits])]
        told.facts.trump_suit = suits[0]
        told.learn("trump_suit")
    return suits


def _possible(asker: Asker) -> list[str]:
    plan, setup = asker.game.plan, asker.game.setup
    settings = [effect for effect in asker.naming.effects if isinstance(effect, SetTrumps)]
    suits = {effect.suit for effect in settings}
    if any(effect.cards for effect in settings):
        suits |= {
            card.suit if card.suit in plan.orders else plan.trumps for card in plan.deck.among(plan.in_play)
        }
    if setup.trumps == "chosen" and not asker.rehearsal.has_trumps:
        suits.add(plan.trumps)
    return [suit for suit in plan.orders if suit in suits] or [plan.trumps]
