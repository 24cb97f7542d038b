"""Hand-made bilingual documents that use every part of the model."""

import re
from dataclasses import replace

from tarokk.book.document import (
    Bullets,
    CardRow,
    Document,
    Face,
    Glossary,
    GlossaryEntry,
    Paragraph,
    Row,
    Seat,
    SeatingPicture,
    Section,
    Sentence,
    Table,
)
from tarokk.text.message import Span


def line(text):
    """`**bold**` and `[words=term]` are the only markup."""
    spans = []
    for part in filter(None, re.split(r"(\*\*.+?\*\*|\[.+?=\w+\])", text)):
        if part.startswith("**"):
            spans.append(Span(part[2:-2], strong=True))
        elif part.startswith("["):
            words, term = part[1:-1].split("=")
            spans.append(Span(words, term=term))
        else:
            spans.append(Span(part))
    return tuple(spans)


def both(turkish, english=None):
    return line(turkish), line(turkish if english is None else english)


def says(turkish, english, *settings, **flags):
    return Sentence(both(turkish, english), settings, **flags)


def paragraph(*sentences, kind="body"):
    return Paragraph(sentences, kind)


def row(*cells, **more):
    return Row(tuple(both(*cell.split("|")) for cell in cells), **more)


def table(header, *rows, form=False):
    return Table(row(*header).cells, rows, form)


def face(suit, rank, label="", mark=""):
    name = both(f"{rank} ({suit[:2]})", f"{rank} of {suit}")
    return Face(suit, rank, name, both(*label.split("|")) if label else None, mark)


def only(part, index):
    """The document, or a part of it, in one of its two languages."""
    if isinstance(part, Document):
        part = replace(part, languages=(part.languages[index],))
    if isinstance(part, tuple):
        is_passage = len(part) == 2 and all(
            isinstance(side, tuple) and all(isinstance(span, Span) for span in side) for side in part
        )
        return (part[index],) if is_passage else tuple(only(inner, index) for inner in part)
    if hasattr(part, "__dataclass_fields__"):
        return replace(part, **{name: only(value, index) for name, value in vars(part).items()})
    return part


ROMAN = [
    tens + units
    for tens in ("", "X", "XX")
    for units in ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]
]
SEATS = ("Güney|South", "Doğu|East", "Kuzey|North", "Batı|West")

PLAYERS = Section(
    "players",
    both("Oyuncular", "Players"),
    (
        paragraph(
            says("Dört kişi, ikişer kişilik iki takımla oynar.", "Four play, in two teams.", "players"),
            says("Eşler karşılıklı oturur.", "Partners face each other.", "teams", "players"),
            says("İlk dağıtıcı kurayla belirlenir.", "The first dealer is drawn by lot.", choice=True),
        ),
        SeatingPicture(
            tuple(Seat(both(*name.split("|")), at % 2, dealer=at == 3) for at, name in enumerate(SEATS)),
            False,
            both("Oyun saat yönünün tersine döner.", "Play passes to the right."),
        ),
    ),
)
CARDS = Section(
    "cards",
    both("Kâğıtlar", "The cards"),
    (
        paragraph(
            says(
                "78 kâğıtlık tarot destesinden Kılıç ve Değnek renklerinin 1'den 4'e, Kupa ve Para "
                "renklerinin 7'den 10'a kadar olan kâğıtları çıkarılır.",
                "Take a 78-card tarot deck and remove the 1 to 4 of Swords and Wands and the 7 to 10 of "
                "Cups and Coins.",
                "deck.remove",
            ),
            says("Geriye 62 kâğıt kalır.", "That leaves 62 cards.", "deck.remove"),
        ),
        CardRow(
            (*(face("trump", rank) for rank in ROMAN[21:0:-1]), face("fool", "")),
            both(
                "Büyükten küçüğe [kozlar=trump] ve Deli.",
                "The [trumps=trump] from high to low, and the Fool.",
            ),
            ("ranking.trumps",),
        ),
        CardRow(
            tuple(face("swords", rank) for rank in ("K", "Q", "N", "J", "10", "9", "8", "7", "6", "5")),
            both("Kılıç ve Değnek sırası.", "The order in Swords and Wands."),
            ("ranking.suits",),
            changed=True,
        ),
    ),
)
DUTIES = Bullets(
    (
        paragraph(says("Açılan renge uymak zorundasınız.", "You must follow suit if you can.", "play.must")),
        paragraph(
            says("Yoksa [koz=trump] atmalısınız.", "If you cannot, play a [trump=trump].", "play.must")
        ),
        paragraph(says("Kozunuz da yoksa dilediğinizi atarsınız.", "With neither, play any card.")),
    )
)
PLAY = Section(
    "play",
    both("Oynanış", "Play"),
    (
        DUTIES,
        paragraph(
            says(
                "[Eli=trick] en büyük [koz=trump], koz atılmamışsa açılan rengin en büyük kâğıdı alır.",
                "The highest [trump=trump] wins the [trick=trick] or, with no trump in it, the highest card "
                "of the [suit=suit] led.",
            ),
            says("Yükseltmek zorunludur.", "You must beat the best card so far.", "play.must", changed=True),
        ),
        Section(
            "fool",
            both("Deli", "The Fool"),
            (
                paragraph(
                    says("**Deli**'yi her zaman oynayabilirsiniz.", "**The Fool** may always be played.")
                ),
                CardRow(
                    (
                        face("cups", "3", SEATS[0]),
                        face("coins", "Q", SEATS[1]),
                        face("fool", "", SEATS[2]),
                        face("cups", "1", SEATS[3], "winner"),
                    ),
                    both("Deli'nin oynandığı bir el.", "A trick with the Fool in it."),
                ),
                paragraph(
                    says("Güney, Kupa Üçlüsü ile açar.", "South leads the 3 of Cups."),
                    says(
                        "Kupada sayı kâğıtları ters sıralandığından Birli, Üçlüyü yener; eli Batı alır.",
                        "Cups rank in reverse, so the 1 beats the 3, and West wins.",
                    ),
                    kind="example",
                ),
                CardRow(
                    (face("wands", "N", mark="allowed"), face("hearts", "A", mark="barred")),
                    both("Değnek açıldığında.", "When Wands are led."),
                ),
            ),
        ),
    ),
)
VALUES = table(
    ("Kâğıt|Card", "Puan|Points"),
    row("Papaz|King", "4,5|4.5", settings=("values.K",)),
    row("Kız|Queen", "3,5|3.5", settings=("values.Q",), changed=True),
    row("Şövalye|Knight", "2,5|2.5", choice=True),
)
SCORING = Section(
    "scoring",
    both("Puanlama", "Scoring"),
    (
        VALUES,
        paragraph(says("Değer = (25 + fark) × çarpan", "Value = (25 + margin) × multiplier"), kind="formula"),
        table(
            ("İkramiye|Bonus", "Koşul|Condition", "Kime|To whom", "Puan|Points"),
            row(
                "Son elde Büyücü|Magician at the end",
                "Son eli Büyücü ile almak|Winning the last trick with the Magician",
                "Eli alan takım|The team that wins it",
                "10",
            ),
            row("Şlem|Slam", "Bütün elleri almak|Winning every trick", "İhaleci|The declarer", "200"),
        ),
        paragraph(
            Sentence(((Span("Keep score on paper.", fallback="en"),), line("Keep score on paper."))),
            kind="note",
        ),
    ),
)
GLOSSARY = Glossary(
    (
        GlossaryEntry(
            "trick", both("el", "trick"), both("Her oyuncudan birer kâğıt.", "One card from each player.")
        ),
        GlossaryEntry(
            "trump", both("koz", "trump"), both("Her rengi yenen kâğıt.", "A card that beats any suit.")
        ),
    )
)
BOOK = Document(
    ("tr", "en"),
    both("İtalyan Tarokkisi", "Italian Tarocchi"),
    both("Dört kişilik bir el alma oyunu", "A trick-taking game for four"),
    (PLAYERS, CARDS, PLAY, SCORING, Section("glossary", both("Sözlük", "Glossary"), (GLOSSARY,))),
    both("Kural dosyasından üretilmiştir.", "Made from the rule file."),
    cover=(face("cups", "K"), face("wands", "N"), face("trump", "XXI"), face("fool", ""), face("coins", "1")),
)
FORM = table(("Dağıtım|Deal", *SEATS), *(row(str(deal), "", "", "", "") for deal in range(1, 21)), form=True)


def sheet(repeats=1):
    blocks = (*CARDS.blocks, DUTIES, *SCORING.blocks) * repeats
    sections = (
        Section("card", both("Masa kartı", "Table card"), blocks),
        Section("scores", both("Puan çizelgesi", "Score sheet"), (FORM,)),
    )
    return replace(BOOK, kind="sheet", sections=sections)


COMPARISON = table(
    ("", *(f"Macar Tarokku {n}|Hungarian Tarokk {n}" for n in range(8))),
    row("Oyuncular|Players", *["4"] * 8),
    row("Yükümlülükler|Duties", *["Renge uymak, yoksa koz atmak|Follow suit, or else play a trump"] * 8),
)
ARTICLE = replace(
    BOOK, kind="article", sections=(Section("all", both("Karşılaştırma", "Comparison"), (COMPARISON,)),)
)
