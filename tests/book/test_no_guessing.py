"""Sentences that would otherwise mislead a reader who has only the book, or leave one guessing."""

import pytest

import tarokk
from tests.book.books import house_rule, rules_in

SEATS = "players: 4\ndeck: standard_24\ndeal: {hand: 5}\n"
FOLLOW = "tricks: {must: [follow]}\n"
TABLE = SEATS + FOLLOW
BY_TRICKS = "scoring: {lines: {t: {name: tricks, worth: tricks}}}\n"
HEARTS = f"{TABLE}trumps: hearts\n"
AUCTION = f"{HEARTS}teams: by_auction\nauction: {{numbers: [1, 2]}}\n"
OWN_KING = "trick_holds: {any: [{cards: [kings], among: [own_play]}]}"
NAMED_BID = (
    f"{TABLE}{BY_TRICKS}trumps: by_bid\nauction: {{tricks: {{lowest: 1, highest: 2}}, suits: [hearts, none],"
    " contracts: {nil: {name: nil, above: 1H}}}"
)
OFFERED_TRUMPS = (
    f"{TABLE}{BY_TRICKS}trumps: chosen\nsteps: {{s: {{choose: {{trumps: any, first_only: true}}}}}}"
)
SOLO_ENDS_IT = (
    f"{HEARTS}{BY_TRICKS}contracts: {{solo: {{name: solo}}}}\n"
    "steps: {s: {unless: {contract: [solo]}, choose: {contracts: [solo]}}}"
)


def duty(text, trumps="hearts"):
    return f"{SEATS}trumps: {trumps}\n{BY_TRICKS}tricks: {{must: [], duties: {{d: {{{text}}}}}}}\n"


def line(text, table=HEARTS):
    return f"{table}scoring: {{lines: {{l: {{name: prize, {text}}}}}}}\n"


def step(text):
    return f"{HEARTS}{BY_TRICKS}steps: {{s: {{{text}}}}}\n"


CASES = {
    "an earlier player's card": (
        duty("never: [aces], when: {of: previous, meets: royal}") + f"conditions: {{royal: {{{OWN_KING}}}}}",
        "the player before you has played a King to the trick",
        "önceki oyuncu o ele bir Papaz atmışsa",
    ),
    "a named condition about one's own card": (
        duty("never: [aces], when: {of: previous, meets: royal}")
        + f"conditions: {{royal: {{name: royal, {OWN_KING}}}}}",
        "the player before you is “royal”",
        "önceki oyuncu “royal” sayılıyorsa",
    ),
    "the turned card": (
        duty(
            "never: [aces], when: {stock_holds: {any: [{cards: [kings], among: [turned_card]}]}}", "turned_up"
        ),
        "the stock's turned card is a King",
        "açık kâğıt Papaz ise",
    ),
    "one card of a kind": (
        duty("never: [aces], when: {holds: {any: [{cards: [kings], among: [last_dealt]}]}}", "turned_up"),
        "a King that is the last card dealt",
        "en son dağıtılan kâğıt olan Papaz",
    ),
    "a duty that can always be met": (
        duty("must: [suit_led, trumps], when: {holds: {any: [suit_led]}}"),
        "you must play a trump or a card of the suit led.",
        "kâğıt varsa, koz veya",
    ),
    "a duty that cannot always be met": (
        duty("must: [trumps], when: {holds: {any: [suit_led]}}"),
        "you must play a trump if you can.",
        "olanak varsa",
    ),
    "winning includes trumping": (
        duty("must: [winning_cards]"),
        "with a trump if need be",
        "gerekirse koz atarak",
    ),
    "the lowest of the deck": (
        duty("never: [{cards: [spades], pick: lowest}]"),
        "the lowest Spade in the deck",
        "destedeki en küçük Maça",
    ),
    "a neighbour's deed": (
        line("worth: 5, when: {of: next, wins: no_trick}"),
        "A player scores 5 points if the player after them has won no trick",
        "Bir oyuncu, kendisinden sonraki oyuncu hiç el almamışsa 5 puan yazar",
    ),
    "a line for some players only": (
        line("worth: 5, only_if: {is: dealer}, when: {trumps: [hearts], deal_in: [1]}, otherwise: -1"),
        "such a player scores 5 points",
        "böyle bir oyuncu 5 puan yazar",
    ),
    "no double negative": (
        line("worth: 5, when: {nobody: {wins: no_trick}}"),
        "every player has won a trick",
        "er oyuncu en az bir el almışsa",
    ),
    "a kept count": (
        line("worth: 5, when: {nobody: {at_least: {debt: 2}}}")
        + "remember: {debt: {name: {en: debt, tr: borç}, becomes: {is: debt + 1}}}",
        "no player whose “debt” count is at least 2",
        "orç sayısı en az 2 olan bir oyuncu yoksa",
    ),
    "points for others": (
        line("worth: 10 * tricks - 2, to: others"),
        "gives each of the other players 10 points for each trick won",
        "(bundan 2 puan düşülür)",
    ),
    "a single raise": (
        line("worth: tricks, may_be_doubled: true", AUCTION)
        + "announcements: {by: everyone, doubles: {k: {name: kontra, times: 2}}}",
        "won or lost. The table shows by how much.",
        "katlanır. Kaç katına çıktığını tablo gösterir.",
    ),
    "a named bid among suits": (NAMED_BID, "“Nil” names no suit as trumps.", "teklifinde koz rengi yoktur"),
    "trumps that all may pass": (
        OFFERED_TRUMPS,
        "If nobody chooses a suit, no suit is trumps",
        "koz rengi olmaz",
    ),
    "a choice that ends the round": (
        SOLO_ENDS_IT,
        "afresh for each player",
        "her oyuncu için yeniden bakılır",
    ),
    "a single option": (
        step("at: own_turn, choose: {options: {o: {name: knock, shows_side: true}}}"),
        "A player may choose this only once in a deal.",
        "bunu bir dağıtımda yalnızca bir kez",
    ),
    "who draws first": (
        step("at: after_trick, when: {at_least: {stock_cards: 1}}, move: {cards: 1, from: stock}"),
        "starting with the winner of that trick",
        "o eli alan oyuncudan başlayarak",
    ),
    "holding a bid and holding cards": (
        f"{HEARTS}{BY_TRICKS}auction: {{numbers: [1, 2], hold: true, holders: anyone,"
        " duties: {d: {never: [hold], when: {holds: {any: [kings]}}}}}",
        "When you hold a King, you may not say “hold”.",
        "“tutuyorum” diyemezsiniz",
    ),
    "trumps without a suit": (
        line("worth: base", f"{TABLE}trumps: by_bid\nauction: {{numbers: [1], suits: [hearts, none]}}\n")
        + "quantities: {base: {name: base, by: trumps, table: {hearts: 1, none: 2}}}",
        "with no trump suit: 2",
        "Koz rengi olmayan oyun için",
    ),
    "one spare card": (
        f"{BY_TRICKS}{FOLLOW}players: 3\ndeck: standard_40\ndeal: {{hand: 13}}",
        "leaves the spare card face down",
        "Artan tek kâğıt",
    ),
}


@pytest.mark.parametrize(("text", "english", "turkish"), CASES.values(), ids=CASES)
def test_the_book_says(text, english, turkish):
    variant = house_rule(text)
    assert english in rules_in(variant, "en")
    assert turkish in rules_in(variant, "tr")


def test_the_lowest_of_a_hand_is_not_said_to_be_the_decks():
    variant = house_rule(duty("never: [{cards: [spades], among: [own_hand], pick: lowest}]"))
    assert "in the deck" not in rules_in(variant, "en", under="tricks.duties.d")


def played(tmp_path, text, *moves):
    (file := tmp_path / "club.yaml").write_text(text, encoding="utf-8")
    deal = tarokk.load(file).new_deal(seed=1)
    for move in moves:
        deal.play(move)
    return deal


@pytest.mark.parametrize(
    ("text", "moves"),
    [(NAMED_BID, ["bid nil", "pass", "pass", "pass"]), (OFFERED_TRUMPS, ["pass"] * 4)],
    ids=["named bid", "all pass"],
)
def test_where_the_book_says_no_suit_is_trumps_none_is(tmp_path, text, moves):
    view = played(tmp_path, text, *moves).view(0)
    assert (view.phase, view.trumps) == ("tricks", None)


def test_a_choice_that_undoes_its_steps_condition_leaves_the_others_unasked(tmp_path):
    assert played(tmp_path, SOLO_ENDS_IT, "pass").step == "steps.s"
    assert played(tmp_path, SOLO_ENDS_IT, "pass", "bid solo").phase == "tricks"


def test_the_glance_names_no_stage_that_never_happens():
    idle = tarokk.Rules(house_rule("extends: whist\npassing: {cards: 2, to: [nobody]}"))
    assert "stages: dealing, playing the tricks and scoring" in idle.render("md", languages=["en"]).decode()
