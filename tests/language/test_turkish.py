from fractions import Fraction

import pytest

from tarokk.text.language import get_language
from tarokk.text.message import Styled, Text, all_of, any_of, msg

CASES = ("dative", "accusative", "locative", "ablative", "genitive", "possessive", "ordinal")

# Numbers that end in the same kind of spoken word, and their suffixes in the order of CASES.
NUMBER_SUFFIXES = [
    ((0, 90, 190), "a ı da dan ın ı ıncı"),
    ((1, 8, 21, 78, 80, 101, 1000, 40_000), "e i de den in i inci"),
    ((2, 7, 12, 20, 50, 57), "ye yi de den nin si nci"),
    ((3, 4, 13, 54), "e ü te ten ün ü üncü"),
    ((5, 15, 70, 1005), "e i te ten in i inci"),
    ((6, 36), "ya yı da dan nın sı ncı"),
    ((9, 10, 30, 99, 2_000_000), "a u da dan un u uncu"),
    ((40, 60, 160), "a ı ta tan ın ı ıncı"),
    ((100, 200, 1500), "e ü de den ün ü üncü"),
]


def say(value, forms=""):
    return get_language("tr").say(Styled(value, tuple(forms.split(","))))


@pytest.mark.parametrize(("numbers", "suffixes"), NUMBER_SUFFIXES)
def test_a_suffix_agrees_with_the_last_spoken_word(numbers, suffixes):
    for n in numbers:
        digits = f"{n:,}".replace(",", ".")
        assert [say(n, case) for case in CASES] == [f"{digits}'{suffix}" for suffix in suffixes.split()]


@pytest.mark.parametrize(
    ("value", "forms", "expected"),
    [
        (Fraction(9, 2), "ablative", "4,5'ten"),
        (Fraction(13, 50), "dative", "0,26'ya"),
        (Fraction(14, 3), "accusative", "4 2/3'yi"),
        (-6, "dative", "−6'ya"),
        (6, "signed,dative", "+6'ya"),
        (10**9, "locative", "1.000.000.000'da"),
        (2, "instrumental", "2'yle"),
        (3, "possessive,accusative", "3'ünü"),
        (6, "possessive,ablative", "6'sından"),
        (3, "ordinal,dative", "3'üncüye"),
        (7, "many", "7'ler"),
        (1994, "words", "bin dokuz yüz doksan dört"),
        (101_001, "words", "yüz bir bin bir"),
        (Fraction(-81, 20), "words", "eksi dört virgül sıfır beş"),
        (4, "words,dative", "dörde"),
        (40, "words,dative", "kırka"),
        (3, "words,accusative", "üçü"),
        (4, "words,ordinal", "dördüncü"),
        (2, "words,cap", "İki"),
        (15, "distributive", "on beşer"),
        (6, "distributive", "altışar"),
        (Fraction(1, 2), "distributive", "yarımşar"),
        (Fraction(9, 2), "distributive", "dörder buçuk"),
        ("XXI", "accusative", "XXI'i"),
        ("XX", "dative", "XX'ye"),
        ("VI", "ablative", "VI'dan"),
        ("XIX", "genitive", "XIX'un"),
        ("T16", "accusative", "T16'yı"),
        ("KH", "dative", "KH'ye"),
        ("renk", "accusative", "rengi"),
        ("renk", "ablative", "renkten"),
        ("kâğıt", "accusative", "kâğıdı"),
        ("kâğıt", "many,genitive", "kâğıtların"),
        ("ortak", "possessive,instrumental", "ortağıyla"),
        ("rakip", "dative", "rakibe"),
        ("değişim borcu", "possessive", "değişim borcu"),
        ("koz gücü", "accusative", "koz gücünü"),
        ("kontrat", "accusative", "kontratı"),
        ("kontrol", "accusative", "kontrolü"),
        ("ihaleci", "genitive", "ihalecinin"),
        ("ihaleci", "dative,cap", "İhaleciye"),
        ("ihaleci", "cap,dative", "İhaleciye"),
        ("yerdeki kâğıtlar", "many,accusative", "yerdeki kâğıtları"),
        ("kâğıt puanı", "dative", "kâğıt puanına"),
        ("koz rengi", "many", "koz renkleri"),
        ("ilk oyuncu", "dative", "ilk oyuncuya"),
        ("Değnek", "accusative", "Değnek'i"),
        ("Kılıç", "lower,dative", "kılıca"),
        ("Deli", "accusative", "Deli'yi"),
        ("Küçük Deli", "accusative", "Küçük Deli'yi"),
        ("Papaz", "many,accusative", "Papazları"),
        ("Papaz", "of", "Papazı"),
        ("Vale", "of", "Valesi"),
        ("Üçlü", "of", "Üçlüsü"),
        ("As", "of", "Ası"),
        ("Kupa Papazı", "ablative", "Kupa Papazı'ndan"),
        ("koz", "a", "koz"),
        ("", "dative", ""),
        (all_of(["Kupa", "Kılıç", "Para"]), "ablative", "Kupa, Kılıç ve Para'dan"),
        (any_of(["koz", "renk"]), "many,dative,cap", "Kozlar veya renklere"),
        (all_of([Fraction(9, 2), Fraction(7, 2), 2]), "", "4,5; 3,5 ve 2"),
    ],
)
def test_forms(value, forms, expected):
    assert say(value, forms) == expected


@pytest.mark.parametrize(
    ("rank", "expected"),
    [
        ("Vale", "Kupa Valesi'ni"),
        ("As", "Kupa Ası'nı"),
        (7, "Kupa 7'sini"),
        (Text("", (("tr", "one", "Kral"), ("tr", "of", "Kıralı"))), "Kupa Kıralı'nı"),
    ],
)
def test_a_possessive_made_in_a_nested_message_takes_n(catalogue, rank, expected):
    turkish = catalogue("tr", {"trial.card": "{suit} {rank:of}", "trial.play": "{card:accusative}"})
    assert turkish.text("trial.play", card=msg("trial.card", suit="Kupa", rank=rank)) == expected


def test_letter_case_and_order():
    turkish = get_language("tr")
    assert turkish.capitalise("ihale") == "İhale"
    assert turkish.lower("KILIÇ İÇİN XXI") == "kılıç için xxi"
    assert turkish.upper("kılıç için") == "KILIÇ İÇİN"
    words = ["can", "çan", "Irmak", "iz", "kâğıt", "kale", "oz", "ön", "su", "Şah", "uz", "ün", "zar"]
    assert sorted(words[7:] + words[:7], key=turkish.sort_key) == words


@pytest.mark.parametrize(
    ("name", "form", "expected"),
    [
        ("Kara Kedi", "dative", "Kara Kedi'ye"),
        ("Kara Kedi", "many", "Kara Kediler"),
        ("Uçan Gemi", "accusative", "Uçan Gemi'yi"),
        ("Büyük Sürpriz Kâğıdı", "dative", "Büyük Sürpriz Kâğıdı'na"),
        ("Kemal", "genitive", "Kemal'in"),
        ("Bilal", "dative", "Bilal'e"),
        ("kalp", "accusative", "kalbi"),
        ("kalp", "ablative", "kalpten"),
        ("kupa kalbi", "dative", "kupa kalbine"),
        ("bahis", "accusative", "bahsi"),
        ("yan bahsi", "many", "yan bahisleri"),
        ("şehir", "dative", "şehre"),
        ("cep", "accusative", "cebi"),
        ("sır", "accusative", "sırrı"),
        ("ABD", "dative", "ABD'ye"),
        ("AB", "genitive", "AB'nin"),
        ("KOZ", "dative", "KOZ'a"),
        ("AS", "dative", "AS'a"),
        ("SKAT", "locative", "SKAT'ta"),
        ("NATO", "dative", "NATO'ya"),
    ],
)
def test_suffixes_on_authors_names(name, form, expected):
    assert get_language("tr").say(Styled(name, (form,))) == expected
