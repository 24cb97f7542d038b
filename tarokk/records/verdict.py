"""What the referee has to say of a record, in sentences and as data."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tarokk.book.event_words import trick_words
from tarokk.book.explaining import result_words
from tarokk.book.move_words import move_label
from tarokk.book.refusals import refusal_words
from tarokk.engine.deal import Deal
from tarokk.engine.result import Result
from tarokk.records.replay import Replay
from tarokk.table.lineup import Lineup
from tarokk.table.narration import names_at, narrate, setup_in, standings_words
from tarokk.table.typed_moves import is_card
from tarokk.text.language import Language
from tarokk.text.message import Listing, Sayable, msg
from tarokk.text.problems import Problem, error


def foul_problem(replay: Replay, language: Language) -> Problem | None:
    foul, lineup = replay.foul, replay.series.lineup
    if foul is None:
        return None
    names, contract = names_at(lineup), replay.series.deals[-1].view(0).contract
    if foul.refusal is None:
        assert foul.seat is not None and foul.written.seat is not None
        who, due = (language.say(names[seat]) for seat in (foul.written.seat, foul.seat))
        return error("out_of_turn", foul.written.origin, who=who, due=due)
    if foul.seat is None:
        return error("move_after_the_end", foul.written.origin)
    reasons = refusal_words(lineup.variant, lineup.seats, foul.refusal, contract)
    if foul.refusal.rule == "not_now":
        reasons += (msg("table.referee.expected", move=replay.series.deals[-1].legal_moves()[0]),)
    why = language.say(Listing(reasons, "space"))
    label = foul.move if foul.move == "contra" else move_label(setup_in(lineup, contract), foul.move)
    who, move = language.say(names[foul.seat]), language.say(label)
    return error("illegal_move", foul.written.origin, who=who, move=move, why=why)


def verdict_words(replay: Replay) -> Iterator[Sayable]:
    series, lineup = replay.series, replay.series.lineup
    names = names_at(lineup)
    for deal in series.deals:
        yield msg("table.deal", number=deal.number, who=names[deal.dealer])
        yield from _course(lineup, deal, names)
        if deal.finished:
            yield from result_words(lineup.variant, lineup.seats, deal.result(), names)
        elif replay.foul is None and deal.to_move is not None:
            yield msg("table.referee.unfinished", who=names[deal.to_move])
        yield ""
    if series.is_match:
        yield from standings_words(series.standings, names, is_over=series.finished)
    if replay.foul is None:
        yield msg("table.referee.all_legal")


def _course(lineup: Lineup, deal: Deal, names: Sequence[Sayable]) -> Iterator[Sayable]:
    """All the talk with nothing hidden, and then the tricks."""
    view = deal.view(0)
    setup = setup_in(lineup, view.contract)
    talk = tuple((seat, move) for seat, move in deal.history if not is_card(move))
    yield from narrate(setup, replace(view, history=talk, events=()), names)
    for number, trick in enumerate((*deal.tricks, view.trick), 1):
        plays = (
            msg("table.turn.played", who=names[seat], card=move_label(setup, c)) for seat, c in trick.plays
        )
        if trick.plays:
            yield msg("table.referee.trick", number=number, plays=Listing(tuple(plays), "comma"))
        if trick.winner is not None:
            yield Listing((" ", trick_words(setup, trick, view.trick_reasons[number - 1], names)), "space")


def result_data(lineup: Lineup, result: Result, language: Language) -> dict[str, object]:
    words = result_words(lineup.variant, lineup.seats, result, names_at(lineup))
    return {
        "ending": result.ending,
        "void": result.void,
        "scores": result.scores,
        "card_points": result.card_points,
        "lines": [
            {"id": line.id, "how": line.how, "seats": line.seats, "points": line.points}
            for line in result.lines
        ],
        "explanation": [language.say(line) for line in words],
    }


def verdict_data(replay: Replay, language: Language) -> dict[str, object]:
    """Seats count from 0, as in the Python interface."""
    series, foul, lineup = replay.series, replay.foul, replay.series.lineup
    illegal = foul and {
        "deal": len(series.deals),
        "line": foul.written.origin.line,
        "column": foul.written.origin.column,
        "seat": foul.seat if foul.refusal else foul.written.seat,
        "move": foul.move,
        "rule": foul.refusal.rule if foul.refusal else "out_of_turn",
        "setting": foul.refusal.setting if foul.refusal else "",
    }
    return {
        "game": lineup.variant.id,
        "players": [language.say(name) for name in names_at(lineup)],
        "illegal": illegal,
        "finished": series.finished if series.is_match else series.deals[-1].finished,
        "deals": [_deal_data(lineup, deal, language) for deal in series.deals],
        "totals": series.standings.totals,
    }


def _deal_data(lineup: Lineup, deal: Deal, language: Language) -> dict[str, object]:
    view, names = deal.view(0), names_at(lineup)
    setup = setup_in(lineup, view.contract)
    tricks = [
        {
            "plays": [{"seat": seat, "card": card} for seat, card in trick.plays],
            "winner": trick.winner,
            "why": language.say(trick_words(setup, trick, reason, names)),
        }
        for trick, reason in zip(deal.tricks, view.trick_reasons, strict=True)
    ]
    data = {"number": deal.number, "dealer": deal.dealer, "to_move": deal.to_move, "tricks": tricks}
    return {**data, "result": result_data(lineup, deal.result(), language) if deal.finished else None}
