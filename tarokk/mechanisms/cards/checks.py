"""Checks of the order of the cards, and of the trumps."""

from tarokk.mechanisms.setup import Setup
from tarokk.syntax.settings import Log
from tarokk.text.message import all_of


def check_ranking(setup: Setup, log: Log) -> None:
    order = setup.ranking.order
    in_play = dict.fromkeys(
        card.rank for card in setup.pack.among(setup.in_play) if card.suit in setup.pack.suits
    )
    if repeated := [rank for rank in dict.fromkeys(order) if order.count(rank) > 1]:
        log.error("rank_twice", setup.at("ranking.order"), ranks=all_of(repeated))
    elif order and (absent := [rank for rank in in_play if rank not in order]):
        log.error("rank_missing", setup.at("ranking.order"), setup.at("removed"), ranks=all_of(absent))
    for card in setup.ranking.highest_trumps:
        if card.suit != "trump":
            log.error("not_a_trump", setup.at("ranking.highest_trumps"), code=card.code)


def check_trumps(setup: Setup, log: Log) -> None:
    if setup.trumps != "numbered" and "trump" in setup.orders:
        log.error("two_kinds_of_trump", setup.at("trumps"), setup.at("deck"), setup.at("tricks.fool.role"))
    elif setup.trumps == "turned_up" and not setup.stock_size(max(setup.deal.hand)):
        log.error("nothing_to_turn_up", setup.at("trumps"), setup.at("deal.hand"), setup.at("players"))
    elif setup.trumps == "turned_up" and setup.excuse:
        log.error("fool_turned_up", setup.at("trumps"), setup.at("deck"), setup.at("removed"))
    elif setup.trumps_change and not setup.trump_suits:
        log.error("two_kinds_of_trump", setup.at("trumps"), setup.at("removed"))
    has_trumps = any(map(setup.trump_cards, setup.trump_suits))
    if not has_trumps and {"trump", "overtrump"} & set(setup.tricks.must):
        log.warn("duty_without_trumps", setup.at("tricks.must"), setup.at("trumps"))
    if not setup.excuse and setup.states("tricks.fool"):
        for name, setting in setup.at("tricks.fool").entries.items():
            if setting.layer == setup.source.layer and (
                name != "role" or not setup.pack.of_suit("fool") & setup.in_play
            ):
                log.warn("idle_fool", setting, key=name)
