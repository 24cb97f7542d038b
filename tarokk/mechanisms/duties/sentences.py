"""Trick play and the Fool."""

from collections.abc import Iterator

from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import card_name, cards_phrase, fool_name, side_word
from tarokk.mechanisms.wording.statement import Statement
from tarokk.model.cards import Card
from tarokk.text.message import msg


def has_trumps(setup: Setup) -> bool:
    if not setup.pack.cards:
        return bool({"trump", "overtrump"} & set(setup.tricks.must))
    return any(map(setup.trump_cards, setup.trump_suits))


def leading(setup: Setup) -> Iterator[Statement]:
    first = setup.tricks.first_lead
    if isinstance(first, Card):
        says = msg("rule.first_lead.card", card=card_name(setup, first))
        if setup.stock_size(min(setup.deal.hand)):
            says = msg("rule.first_lead.card_if_dealt", card=card_name(setup, first))
    else:
        says = msg("rule.first_lead", who=msg(f"who.{first}"))
    yield Statement("tricks.first_lead", says)
    yield Statement("tricks.turns", msg("rule.turns"))
    yield Statement("tricks.winner", msg("rule.winner.trumps" if has_trumps(setup) else "rule.winner.plain"))
    yield Statement(
        "tricks.next_lead", msg(f"rule.next_lead.{'pile' if setup.scoring.counts_cards else 'plain'}")
    )


def duties(setup: Setup) -> Iterator[Statement]:
    must, trumps = setup.tricks.must, has_trumps(setup)
    yield Statement("tricks.must.follow", msg("rule.follow" if "follow" in must else "rule.follow.not"))
    if "beat" in must:
        yield Statement("tricks.must.beat", msg("rule.beat.trumps" if trumps else "rule.beat"))
    if "trump" in must and trumps:
        yield Statement("tricks.must.trump", msg("rule.trump"))
    elif "follow" in must:
        yield Statement("tricks.must.trump", msg("rule.trump.not" if trumps else "rule.void"))
    if "overtrump" in must and trumps:
        yield Statement(
            "tricks.must.overtrump", msg("rule.overtrump.compulsory" if "trump" in must else "rule.overtrump")
        )
    elif "beat" not in must:
        yield Statement("tricks.must.overtrump", msg("rule.overtrump.not"))


def held_back(setup: Setup) -> Iterator[Statement]:
    for rule in setup.tricks.held_back:
        key, cards = f"tricks.held_back.{rule.id}", cards_phrase(setup, rule.cards, "or")
        if rule.from_ == "first_trick":
            yield Statement(key, msg("rule.held_back.first_trick", cards=cards), title=rule.name)
        elif rule.until_played:
            until = cards_phrase(setup, rule.until_played, "or")
            yield Statement(key, msg("rule.held_back.until", cards=cards, until=until), title=rule.name)
        else:
            yield Statement(key, msg("rule.held_back.leading", cards=cards), title=rule.name)


def fool(setup: Setup) -> Iterator[Statement]:
    if not setup.excuse:
        return
    rules, card = setup.tricks.fool, fool_name(setup)
    sentences = {
        "playable": msg(f"rule.fool.{rules.playable}", card=card),
        "role": msg(f"rule.fool.excuse.{side_word(setup)}", card=card),
        "exchange": rules.exchange and msg("rule.fool.exchange", card=card, n=rules.exchange),
        "led": msg(f"rule.fool.{rules.led}", card=card),
        "last_trick": msg(f"rule.fool.{rules.last_trick}", card=card),
        "wins_after_sweep": rules.wins_after_sweep and msg("rule.fool.wins_after_sweep", card=card),
    }
    title = msg("cards.one", card=card)
    yield from (Statement(f"tricks.fool.{key}", says, title=title) for key, says in sentences.items() if says)
