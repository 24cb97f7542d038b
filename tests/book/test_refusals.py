"""A refusal names the suit that was led and the card that may not go."""

import pytest

import tarokk
from tests.book.books import house_rule

SMALL = "players: 2\ndeck: standard\ndeal: {hand: 3}\nscoring: {lines: {t: {worth: tricks}}}\n"


def refused(rules, hands, moves):
    """The last of the moves, which the player after the dealer starts."""
    rules = tarokk.Rules(house_rule(SMALL + rules))
    deal = rules.new_deal(hands=[hand.split() for hand in hands], dealer=1)
    *earlier, last = moves.split(", ")
    for move in earlier:
        deal.play(move)
    with pytest.raises(tarokk.IllegalMove) as caught:
        deal.play(last)
    return rules.explain(caught.value)[0], rules.explain(caught.value, "tr")[0]


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "english", "turkish"),
    [
        (
            "trumps: spades\ntricks: {must: [follow, trump]}",
            ["AH 2H 3H", "2S KC 4C"],
            "AH, KC",
            "Hearts were led and you have none, so you must play a trump, not the King of Clubs.",
            "El Kupa ile açıldı ve elinizde Kupa yok; koz atmalısınız, Sinek Papazı'nı atamazsınız.",
        ),
        (
            "trumps: spades\nranking: {trump_order: [JC, rest]}\ntricks: {must: [follow]}",
            ["JC 2H 3H", "2S KC 4C"],
            "JC, KC",
            "Trumps were led and you have one, so you must follow suit and may not play the King of Clubs.",
            "El koz ile açıldı ve elinizde koz var; renge uymalısınız, Sinek Papazı'nı atamazsınız.",
        ),
        (
            "trumps: spades\nranking: {trump_order: [JC, rest]}\ntricks: {must: [follow]}",
            ["AC 2H 3H", "JC KC 4H"],
            "AC, JC",
            "Here the Jack of Clubs does not belong to Clubs.",
            "Burada Sinek Valesi, Sinek renginden sayılmaz.",
        ),
        (
            "tricks: {must: [follow, beat]}",
            ["9H 2H 3H", "KH 4H 4C"],
            "9H, 4H",
            "so you must play the King of Hearts, not the 4 of Hearts.",
            "yerine Kupa Papazı'nı atmalısınız.",
        ),
        (
            "tricks: {must: [follow], duties: {queen: {must: [QS], when: {leading: false}}}}",
            ["9H 2H 3H", "QS 4D 4C"],
            "9H, 4C",
            "Hearts were led. You may not play the 4 of Clubs now. It has to be the Queen of Spades.",
            "Seçebilecekleriniz: Maça Kızı.",
        ),
        (
            "tricks: {must: [follow]}",
            ["9H 2H 3H", "QS 4D 4C"],
            "AS",
            "The Ace of Spades is not in your hand.",
            "Maça Ası elinizde değil.",
        ),
        (
            "tricks: {must: [follow]}\nbids: {duties: {no_nil: {never: [bid 0]}}}",
            ["9H 2H 3H", "QS 4D 4C"],
            "bid 0",
            "“0” is not open to you here.",
            "Burada “0” diyemezsiniz.",
        ),
    ],
)
def test_a_refusal_names_the_suit_and_the_card(rules, hands, moves, english, turkish):
    said = refused(rules, hands, moves)
    assert said[0].endswith(english)
    assert said[1].endswith(turkish)
