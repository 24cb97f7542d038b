from collections import Counter
from random import Random

import pytest

from tests.games.outcomes import result_of
from tests.games.table import Table, cards, play_randomly, playable, rules, taker, tricks_of

PENALTIES = {
    "el_almaz": -650,
    "kupa_almaz": -390,
    "erkek_almaz": -480,
    "kiz_almaz": -400,
    "rifki": -320,
    "son_iki": -360,
}
PENALTY_BIDS = {f"bid {penalty}" for penalty in PENALTIES}
TRUMP_BIDS = {"trump S", "trump H", "trump D", "trump C"}


def table(*hands, changes=""):
    """The second deal, which seat 0 chooses."""
    return Table("king", *hands, number=2, changes=changes)


def choose_in_turn(match, moves):
    chance = Random(0)
    for move in moves:
        deal = match.next_deal()
        deal.play(move)
        play_randomly(deal, chance)


@pytest.mark.parametrize(
    ("contract", "trick", "hand", "legal"),
    [
        ("erkek_almaz", "QS", "KS JS 4S 9D", "JS"),
        ("erkek_almaz", "AS", "KS JS 4S 9D", "KS JS"),
        ("erkek_almaz", "9S", "KS JS 4S 9D", "KS JS 4S"),
        ("erkek_almaz", "9S AH", "KS JS 4S 9D", "KS JS 4S"),
        ("erkek_almaz", "2C", "KS JS 4S 9D", "KS JS"),
        ("erkek_almaz", "", "KS JS 4S 9D", "KS JS 4S 9D"),
        ("kiz_almaz", "3S KS", "QS AS QD", "QS"),
        ("kiz_almaz", "3C", "QS AS QD", "QS QD"),
        ("rifki", "7C", "KH 3H AD", "KH"),
        ("rifki", "7C", "9H 3H AD", "9H 3H"),
        ("rifki", "", "9H 3H AD", "AD"),
        ("rifki", "2H AH", "KH 3H AD", "KH"),
        ("rifki", "QH", "KH 3H AD", "KH 3H"),
        ("rifki", "2D AH", "KH 3H AD", "AD"),
        ("kupa_almaz", "9H", "KH 3H AD", "KH 3H"),
        ("kupa_almaz", "9C", "KH 3H AD", "KH 3H"),
        ("kupa_almaz", "", "KH 3H AD", "AD"),
        ("kupa_almaz", "", "KH 3H", "KH 3H"),
        ("el_almaz", "9C", "KH QS AD", "KH QS AD"),
        ("son_iki", "", "KH QS AD", "KH QS AD"),
    ],
)
def test_duties_in_a_penalty(contract, trick, hand, legal):
    assert playable("king", trick, hand, contract=contract) == set(cards(legal))


@pytest.mark.parametrize(
    ("trick", "hand", "legal"),
    [
        ("9C 8H", "JH 4H AD", "JH"),
        ("9C 8H", "6H 4H AD", "6H 4H"),
        ("9C 8H", "KC 2C JH", "KC 2C"),
        ("9C", "KC 2C JH", "KC 2C"),
        ("8H", "JH 4H AD", "JH"),
        ("", "JH 4H AD", "AD"),
    ],
)
def test_duties_in_a_trump_deal(trick, hand, legal):
    assert playable("king", trick, hand, contract="koz", trumps="hearts") == set(cards(legal))


def test_thrown_queens_count_against_the_winner():
    assert taker("king", "5D 9D QS QC") == "9D"
    hands = ("5D AD KD QH QD", "9D 2D..4D 6D..8D 10D JD", "QS", "QC")
    played = table(*hands).play("bid kiz_almaz, 5D 9D QS QC")
    result = played.play_so_that(lambda deal: tricks_of(deal, 1) == 1)
    assert result.scores[1] == -200


def test_men_are_sixty_each():
    def men(deal, seat):
        return sum(
            card[0] in "KJ" for trick in deal.tricks if trick.winner == seat for _, card in trick.plays
        )

    played = table().play("bid erkek_almaz")
    result = played.play_so_that(lambda deal: [men(deal, seat) for seat in range(4)] == [3, 0, 4, 1])
    assert result.scores == (-180, 0, -240, -60)


def test_tricks_are_fifty_each_with_trumps():
    assert result_of("king", "trump S", (6, 3, 3, 1), number=2).scores == (300, 150, 150, 50)


@pytest.mark.parametrize(("penalty", "total"), PENALTIES.items())
def test_a_penalty_has_its_total_and_ends_with_its_last_card(penalty, total):
    is_penalty = {
        "kupa_almaz": lambda card: card[-1] == "H",
        "erkek_almaz": lambda card: card[0] in "KJ",
        "kiz_almaz": lambda card: card[0] == "Q",
        "rifki": lambda card: card == "KH",
    }.get(penalty)
    for seed in range(10):
        deal = rules("king").new_deal(seed=seed)
        deal.play(f"bid {penalty}")
        assert sum(play_randomly(deal, Random(seed)).scores) == total
        assert (
            any(is_penalty(card) for _, card in deal.tricks[-1].plays)
            if is_penalty
            else len(deal.tricks) == 13
        )


def test_the_two_of_diamonds_chooses_first_and_then_deals():
    match = rules("king").new_match(seed=3)
    first = match.next_deal()
    chooser = first.to_move
    assert "2D" in first.hand(chooser)
    assert set(first.legal_moves()) == PENALTY_BIDS | TRUMP_BIDS
    first.play("bid el_almaz")
    assert first.to_move == chooser
    play_randomly(first, Random(0))
    second = match.next_deal()
    assert (second.dealer, second.to_move) == (chooser, (chooser + 1) % 4)


def test_two_trump_deals_and_used_penalties_leave_the_other_four():
    match = rules("king").new_match(seed=1)
    choose_in_turn(match, ["trump S", "bid rifki", "bid son_iki", "trump H"] * 2)
    assert set(match.next_deal().legal_moves()) == PENALTY_BIDS - {"bid rifki", "bid son_iki"}


def test_a_match_spends_every_choice_and_sums_to_zero():
    match, chance, chosen = rules("king").new_match(seed=2), Random(2), []
    while not match.finished:
        deal = match.next_deal()
        chosen.append((deal.to_move, chance.choice(deal.legal_moves())))
        deal.play(chosen[-1][1])
        play_randomly(deal, chance)
    assert Counter(move for _, move in chosen if move in PENALTY_BIDS) == dict.fromkeys(PENALTY_BIDS, 2)
    assert Counter(seat for seat, move in chosen if move in TRUMP_BIDS) == dict.fromkeys(range(4), 2)
    assert sum(match.totals) == 0
    assert match.winners == tuple(seat for seat, total in enumerate(match.totals) if total >= 0)


@pytest.mark.parametrize(
    ("variation", "needed"), [("king_yapmak", 10), ("king_with_eleven", 11), ("king_with_thirteen", 13)]
)
def test_making_king_wins_the_match(variation, needed):
    def winners(move, tricks):
        played = table("AS KS QS JS 10S..6S AH 9H 8D 8C", changes=f"with: [{variation}]").play(move)
        return played.play_so_that(lambda deal: tricks_of(deal, 0) == tricks).sequel.winners

    assert winners("trump S", needed) == (0,)
    assert winners("trump S", needed - 1) == ()
    assert winners("bid el_almaz", needed) == ()


def test_penalties_first():
    changes = "with: [penalties_first]"
    assert Table("king", number=4, changes=changes).legal == PENALTY_BIDS
    assert Table("king", number=5, changes=changes).legal == PENALTY_BIDS | TRUMP_BIDS


@pytest.mark.parametrize("earlier", [[], ["bid kiz_almaz"]])
def test_one_queen_each_voids_the_deal_and_spends_nothing(earlier):
    match = rules("king", changes="with: [one_queen_each]").new_match(seed=4)
    choose_in_turn(match, earlier)
    chance = Random(0)
    deal = match.next_deal()
    chooser = deal.to_move
    for _ in range(3):
        deal.play("bid kiz_almaz")
        trials = (deal.copy() for _ in range(2000))
        void = next(trial for trial in trials if play_randomly(trial, chance).void)
        queens = [trick.winner for trick in void.tricks for _, card in trick.plays if card[0] == "Q"]
        assert sorted(queens) == [0, 1, 2, 3]
        for _, move in void.history[1:]:
            deal.play(move)
        deal = match.next_deal()
        assert (deal.number, deal.to_move) == (len(earlier) + 1, chooser)


def test_an_editorial_choice_may_name_a_rule_of_one_contract():
    assert rules("king").warnings == ()
    misspelt = rules("king", changes="choices: {tricks.duties.throw_spade: Must a spade be thrown?}")
    assert [warning.code for warning in misspelt.warnings] == ["choice_without_setting"]
