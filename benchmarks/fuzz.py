"""Fuzzes one of the parsers with atheris, which must be installed separately.

python -m benchmarks.fuzz rules 180     rule text; also `conditions`, `records` and `moves`, for 180 s of CPU

Any exception but a worded refusal is a find. Each is printed once, with its input.
"""

import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import atheris

with atheris.instrument_imports(include=["tarokk"]):
    from tarokk.api import Rules
    from tarokk.book.statements import statements
    from tarokk.book.voice import voice
    from tarokk.engine.illegal import IllegalMove
    from tarokk.loading.variant import load_variant
    from tarokk.mechanisms.setup import RULE_FILE
    from tarokk.model.expressions import QUANTITIES, ROLES
    from tarokk.records.record import read_record
    from tarokk.records.record_writing import record_text
    from tarokk.records.replay import replay
    from tarokk.records.verdict import foul_problem, verdict_words
    from tarokk.table.players import Misspoken
    from tarokk.table.session import Session
    from tarokk.text.language import get_language
    from tarokk.text.language.reports import report
    from tarokk.text.problems import RuleError

from tests.generated.games import generated
from tests.generated.planted import PLAIN, PLANTED, merged

Target = tuple[Callable[[bytes, Path], None], list[bytes]]

_SLOW = 5
_GAMES = ("hungarian", "bridge", "schnapsen", "skat", "hearts", "belote")
_FRAME = """name: Test
players: 3
teams: by_auction
deck: standard_24
deal: {hand: 3}
trumps: named
auction: {tricks: {lowest: 1, highest: 2}}
tricks: {must: [follow]}
scoring:
  cards: {aces: 1, others: 0}
  lines:
    one:
      name: one
      when: %s
      worth: %s
"""
_CONDITIONS = [
    "{at_least: {tricks: bid - 1}, is: declarer}\n(card_points + 2,5) * tricks / 2",
    "{any_of: [{holds: {all: [AS], none: [KH..9H]}}, {not: {wins: no_trick}}]}\n-10 x extra_tricks",
    "{trick: {number: [1, last], with: [{cards: [trumps], pick: highest}]}}\n1.5",
    "{of: opponents, catches: {card: jack of spades, with: AS}, deal_in: [1, 2]}\ncontract − 3",
    "{nobody: {said: [bid 2], trumps: [hearts]}, exactly: {total: 3 * (1 + last_score)}}\n0",
]


def _use(text: str, folder: Path) -> None:
    """A file that loads must also play and be put into words."""
    variant = load_variant(folder / "fuzzed.yaml", text=text, within=folder)
    language = voice(variant, "tr")
    for statement in statements(variant):
        language.say(statement.says)
    deal = Rules(variant).new_deal(1)
    while moves := deal.legal_moves():
        deal.play(moves[-1])
    if deal.finished:
        Rules(variant).explain(deal.result())


def rules() -> Target:
    def run(data: bytes, folder: Path) -> None:
        (folder / "read.yaml").write_bytes(data)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            load_variant(folder / "read.yaml", within=folder)
        else:
            _use(text, folder)

    texts = [*map(generated, range(6)), *(merged(PLAIN, *case[2:], case[1]) for case in PLANTED[::6])]
    texts += ["extends: hearts\nname: &a Kupa\nscoring: {cards: {<<: {QS: 26}}}\nabout: >\n  text\n"]
    return run, [text.encode() for text in texts]


def conditions() -> Target:
    def run(data: bytes, folder: Path) -> None:
        condition, _, formula = data.decode(errors="ignore").partition("\n")
        _use(_FRAME % (condition, formula), folder)

    return run, [text.encode() for text in _CONDITIONS]


def _played(name: str) -> Session:
    variant, random = load_variant(name), Random(1)
    session = Session.start(variant, None, {}, seed=1)
    while not session.deal.finished:
        session.deal.play(random.choice(session.deal.legal_moves()))
    return session


def records() -> Target:
    sessions = [_played(name) for name in _GAMES]

    def run(data: bytes, folder: Path) -> None:
        variant = sessions[sum(data[:1]) % len(sessions)].series.lineup.variant
        text, language = data[1:].decode(errors="ignore"), voice(variant, "tr")
        replayed = replay(read_record(folder / "fuzzed.yaml", text=text, variant=variant))
        foul_problem(replayed, language)
        for words in verdict_words(replayed):
            language.say(words)

    return run, [bytes([n]) + record_text(one.series, {}, Path()).encode() for n, one in enumerate(sessions)]


def moves() -> Target:
    sessions, positions, seeds = [_played(name) for name in _GAMES], [], []
    for session in sessions:
        history = session.deal.history
        for made in range(min(len(history) - 1, 20), -1, -1):
            session.series.rewind(1, made)
            seeds.append(bytes([len(positions)]) + history[made][1].encode())
            positions.append((session, session.deal))

    def run(data: bytes, folder: Path) -> None:
        session, deal = positions[sum(data[:1]) % len(positions)]
        session.series.deals[-1], variant = deal, session.series.lineup.variant
        try:
            session.play(data[1:].decode(errors="ignore"), {"1": deal.legal_moves()[0]})
        except Misspoken as mistake:
            voice(variant, "tr").say(mistake.says)
        except IllegalMove as refusal:
            Rules(variant).explain(refusal, "tr")

    return run, [*seeds, "\x01maça kızı göm, pas".encode(), "\x05contra game opponents; ♠T 10♥".encode()]


def main(name: str, seconds: str) -> None:
    run, seeds = {one.__name__: one for one in (rules, conditions, records, moves)}[name]()
    scratch, finds, runs, start = TemporaryDirectory(), set(), 0, process_time()
    folder, corpus = Path(scratch.name), Path(scratch.name, "corpus")
    corpus.mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    words = [
        *RULE_FILE.shapes,
        *QUANTITIES,
        *ROLES,
        "null",
        "pass",
        "bid ",
        "announce ",
        "contra ",
        "..",
        ": ",
    ]
    (folder / "words").write_text("".join(f'"{word}"\n' for word in words))

    def attempt(data: bytes) -> None:
        nonlocal runs
        runs, before = runs + 1, process_time()
        try:
            try:
                run(data, folder)
            except RuleError as refused:
                for problem in refused.problems:
                    report(problem, get_language("tr"))
        except Exception as failure:
            frame = traceback.extract_tb(failure.__traceback__)[-1]
            if (
                place := f"{type(failure).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            ) not in finds:
                finds.add(place)
                print(place, data, flush=True)
        if process_time() - before > _SLOW:
            print("slow", data, flush=True)
        if process_time() - start > float(seconds):
            print(f"{name}: {runs} runs, {len(finds)} finds", flush=True)
            scratch.cleanup()
            # libFuzzer has no way to stop by CPU time.
            os._exit(bool(finds))

    atheris.Setup([name, str(corpus), f"-dict={folder / 'words'}", "-seed=1", "-max_len=4000"], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
