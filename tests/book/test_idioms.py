"""Common patterns of rules have sentences of their own, and a sentence says whom it is about."""

from functools import cache

import pytest

from tarokk.book.statements import statements
from tarokk.book.voice import voice
from tarokk.loading.variant import load_variant
from tests.book.books import house_rule, rules_in

TABLE = "players: 4\ndeck: standard\ndeal: {hand: 13}\ntricks: {must: [follow]}\n"
SHORT = "players: 4\ndeck: standard_24\ntrumps: hearts\ndeal: {hand: 5}\n"
FOLLOW = "tricks: {must: [follow]}\n"
BY_TRICKS = "scoring: {lines: {t: {name: tricks, worth: tricks}}}\n"
CHOSEN = f"{TABLE}{BY_TRICKS}trumps: chosen\n"

game = cache(load_variant)


@cache
def rules_of(id, code):
    return rules_in(game(id), code)


@pytest.mark.parametrize(
    ("id", "english", "turkish"),
    [
        (
            "slovenian",
            "there is a player whose total is 0 and whose score for the deal is not 0",
            "Toplam puanı 0 olan ve bu dağıtımın puanı 0 olmayan bir oyuncu varsa",
        ),
        ("slovenian", "you may not bid anything from “three” to “beggar”", "“üç” ile “dilenci” arası"),
        (
            "slovenian",
            "they hold nothing but the pagat and the called card",
            "elinde Pagat ve çağrılan kâğıt dışında kâğıt yoksa",
        ),
        ("slovenian", "announced both pagat ultimo and king ultimo", "hem pagat ultimo hem papaz ultimo"),
        ("slovenian", "take off 2 points for every three cards", "her üç kâğıt için 2 puan düşülür"),
        (
            "slovenian",
            "they lose the sum of the contract value and the difference",
            "kontrat değeri ve fark toplamı kadar puan kaybeder",
        ),
        (
            "slovenian",
            "multiplied by 2 if one of their players is “under a radl”",
            "“radl altında” sayılan bir oyuncusu varsa",
        ),
        ("slovenian", "not scored if the other side has announced it", "Karşı taraf aynı primi ilan etmişse"),
        (
            "slovenian",
            "no side has announced valat or has won every trick",
            "bütün elleri almış olan bir taraf yoksa",
        ),
        (
            "slovenian",
            "the winner of that trick adds the top card of the talon",
            "o eli alan oyuncu talondaki kâğıtların en üsttekini",
        ),
        (
            "slovenian",
            "has played the called card to the last trick and lost that trick",
            "son ele çağrılan kâğıdı atıp o eli kaybeden",
        ),
        ("slovenian", "contains the mond, the declarer loses", "Mond varsa ihaleci mond cezası"),
        ("slovenian", "take away 1 if they are “under a radl”", "sayılıyorsa 1 düşülür"),
        ("slovenian", "Every item but valat counts", "Valat dışındaki kalemler"),
        ("king", "In the first deal of the match, the player who holds", "Partinin ilk dağıtımında elinde"),
        ("king", "played “Koz” as chooser at least 2 times", "seçici olarak en az 2 kez “Koz” oynamışsanız"),
        ("king", "if nobody has a Queen in hand", "imsenin elinde Kız kalmamışsa"),
        (
            "king",
            "at the end of the first trick that contains the King of Hearts",
            "İçinde Kupa Papazı bulunan ilk el bitince",
        ),
        (
            "king",
            "If you hold a Queen of the suit led that is already beaten",
            "açılan renkten Kız varsa ve ortaya onu geçen bir kâğıt atılmışsa",
        ),
        ("koenigrufen", "conditions for bidding a contract hold for choosing it", "seçerken de geçerlidir"),
        (
            "koenigrufen",
            "You may announce Trull, Pagat, Uhu, Kakadu or Quapil only if the contract is not",
            "Trull, Pagat, Uhu, Kakadu veya Quapil ilanını ancak",
        ),
        (
            "koenigrufen",
            "if the called card was dealt to the talon",
            "ağrılan kâğıt dağıtımda talona düşmüşse",
        ),
        ("belote", "does not apply if the defenders' side is “ahead”", "Savunmacılar “önde” sayılıyorsa"),
        ("belote", "The taker's side scores the team total if", "Kozcunun tarafı, “önde” sayılıyorsa"),
        ("belote", "more than the team total of the other side", "karşı tarafın takım toplamından büyükse"),
        ("belote", "you must play a trump that beats the cards", "ortadakileri geçen bir koz"),
        ("three_five_eight", "give back your highest card of its suit", "o renkteki en büyük kâğıdınızı"),
        (
            "three_five_eight",
            "The number of cards given is their claim",
            "Verilen kâğıt sayısı, değişim hakkı kadardır",
        ),
        ("three_five_eight", "tricks won minus their target", "aldığı el sayısı eksi hedefi kadar"),
        ("schnapsen", "they have not just declared a combination", "az önce bildirim yapmamışsa"),
        ("schnapsen", "if the other player has chosen", "teki oyuncu “yeri kapatma”"),
        ("ottocento", "from the tricks that their side has won", "kendi tarafının aldığı ellerden"),
        ("ottocento", "who has shown their whole hand", "ütün kâğıtlarını göstermiş olan"),
        ("pitch", "but those in the stock are out of play", "yerdeki kâğıtların puanı oyun dışıdır"),
        ("five_hundred", "you may not name a suit", "renk söyleyemezsiniz"),
        (
            "five_hundred",
            "Remove the 2s, the 3s, the 4 of Spades and the 4 of Clubs",
            "İkililer, Üçlüler, Maça",
        ),
        ("tapp", "who has exactly 2 Trull cards in their hand", "Trull kâğıdı sayısı tam 2 olan oyuncu"),
        ("tressette", "1 for each card", "her kâğıt için 1"),
        ("tressette", "their card points, rounded down", "alınır ve aşağıya"),
        ("troccas", "That card is shown to everyone", "Bu kâğıt herkese gösterilir"),
    ],
)
def test_a_shipped_game_says(id, english, turkish):
    assert english in rules_of(id, "en")
    assert turkish in rules_of(id, "tr")


@pytest.mark.parametrize(
    ("text", "english", "turkish"),
    [
        (
            CHOSEN + "steps: {choose: {choose: {trumps: any, first_only: true}},"
            " again: {by: dealer, when: {nobody: {did: choose}}, choose: {trumps: any, may_pass: false}}}",
            "If nobody has made a choice under “first round”, the dealer must name a suit as trumps",
            "“Birinci tur” sırasında seçim yapmış olan bir oyuncu yoksa",
        ),
        (
            CHOSEN
            + "steps: {naming: {by: dealer, choose: {suits: any}}, making: {trumps_from: [named_suit]}}",
            "he suit named becomes trumps",
            "öylenen renk koz olur",
        ),
        (
            SHORT + FOLLOW + "combinations: {two: {name: two, run: 2, worth: 10}}\n"
            "steps: {m: {at: own_turn, declare: {only_best: true}}}\n"
            "scoring: {lines: {m: {name: melds, worth: declared}}}",
            "declared after that comparison is not compared with any other, and always counts",
            "karşılaştırılmaz ve her zaman sayılır",
        ),
        (
            SHORT + FOLLOW + "scoring: {round: 5, lines: {t: {name: tricks, worth: 7 * tricks},"
            " p: {name: own, for: each_player, when: {wins: no_trick}, worth: -2, to: player}}}",
            "Personal points are added only after that.",
            "Kişisel puanlar bundan sonra eklenir.",
        ),
        (
            SHORT
            + BY_TRICKS
            + "tricks: {must: [follow], duties: {d: {never: [trumps], when: {nobody: {leading: true}}}}}",
            "When a card has been played to the trick, you may not",
            "El açılmışsa, başka seçeneğiniz varken",
        ),
        (
            SHORT
            + FOLLOW
            + BY_TRICKS
            + "steps: {s: {at: before_card, choose: {options: {me: {name: me, leads: true}}}}}",
            "makes the next lead",
            "henüz açılmamış ilk eli açar",
        ),
        (
            SHORT
            + FOLLOW
            + BY_TRICKS
            + "steps: {s: {by: dealer, move: {cards: 1, from: hand, to_player: next}}}",
            "until someone has no card left to play",
            "birinin atacak kâğıdı kalmayana kadar",
        ),
        (
            SHORT
            + FOLLOW
            + "teams: opposite\nremember: {c: {name: anchor, starts: 1, becomes: c + tricks}}\n"
            "scoring: {lines: {a: {name: a, worth: -2 * c}}}",
            "twice the sum of their players' “anchor” counts",
            "oyuncularının anchor toplamı",
        ),
        (
            SHORT
            + FOLLOW
            + "remember: {c: {name: c, for: table, becomes: {is: 1, when: {captures_all: [AH]}}}}\n"
            "scoring: {lines: {a: {name: a, worth: c * tricks}}}",
            "if the whole table has captured",
            "ütün masa aldığı ellerle",
        ),
        (
            SHORT + BY_TRICKS + "copies: 2\ntricks: {must: [follow], upsets: {u: {wins: [10H]}}}",
            "Of two such cards in one trick, the one played first wins.",
            "böyle iki kâğıt varsa eli önce atılan alır",
        ),
        (
            SHORT + FOLLOW + BY_TRICKS + "discard: {by: dealer, shown: [{cards: [spades], pick: lowest}]}",
            "If the dealer puts away the lowest Spade",
            "en küçük Maça",
        ),
        (
            SHORT.replace("4", "2", 1) + FOLLOW + BY_TRICKS + "teams: by_auction\n"
            "auction: {contracts: {only: {name: only}}}",
            "The only contract that can be bid is “only”.",
            "ihaleci, ötekine savunmacı denir",
        ),
        (
            SHORT + FOLLOW + BY_TRICKS + "steps: {s: {at: after_card, by: dealer, open_hand: true}}",
            "As soon as the first card has been led, the dealer lays",
            "İlk kâğıt atılır atılmaz",
        ),
        (
            TABLE.replace("13}", "13, packet: 13}") + BY_TRICKS,
            "the whole hand at once",
            "kâğıtları tek seferde verilir",
        ),
        (
            TABLE + BY_TRICKS + "auction: {numbers: [15, 16, 17], rounds: until_all_pass,"
            " all_pass: {player: dealer, bid: 15}}",
            "when a bid is followed by a pass from every other player. The last bidder wins it and becomes"
            " the declarer. If everyone passes, the dealer becomes the declarer with a bid of 15.",
            "dağıtıcı, 15 teklif etmiş sayılır",
        ),
    ],
)
def test_an_authors_game_says(text, english, turkish):
    variant = house_rule(text)
    assert english in rules_in(variant, "en")
    assert turkish in rules_in(variant, "tr")


def scopes_of(id, setting):
    language = voice(game(id), "en")
    return {
        language.say(scope) for one in statements(game(id)) if one.concerns(setting) for scope in one.scope
    }


def test_a_line_for_a_step_is_told_only_under_the_contracts_that_have_the_step():
    assert scopes_of("koenigrufen", "scoring.lines.concession") == {"in “besserrufer” or “rufer”"}


def test_the_target_is_told_only_under_the_contracts_played_for_it():
    (scope,) = scopes_of("koenigrufen", "scoring.target.points")
    assert scope.startswith("in “solorufer”")
    assert "bettel" not in scope


def test_a_proviso_that_every_contract_with_bonuses_meets_is_left_out():
    assert "the contract is" not in rules_in(game("slovenian"), "en", under="scoring.lines.valat")


def test_a_second_duty_is_a_fallback_only_where_it_cannot_narrow_the_first():
    def second_sentence(first, second):
        when = "when: {deal_in: 2}"
        rules = f"duties: {{a: {{must: {first}, {when}}}, b: {{must: {second}, {when}}}}}"
        variant = house_rule(
            TABLE.replace("[follow]", f"[follow], {rules}") + BY_TRICKS + "match: {deals: 4}"
        )
        (shown,) = next(one.shown for one in statements(variant) if one.concerns("tricks.duties.b"))
        return voice(variant, "en").say(shown)

    assert second_sentence("[KH]", "[hearts]").startswith("Failing that")
    assert second_sentence("[hearts]", "[kings]").startswith("In the same case")


def test_many_options_with_conditions_make_a_table():
    language = voice(game("doppelkopf"), "en")
    rows = [
        one.cells for one in statements(game("doppelkopf")) if one.cells and one.concerns("steps.announcing")
    ]
    assert [language.say(name) for name, _ in rows] == ["Re", "Kontra", "No 90", "No 60", "No 30", "Schwarz"]
