"""How a match against the bots stands, and how its latest deal came out."""

from collections.abc import Sequence
from typing import Any

from tarokk.book.explaining import result_words
from tarokk.engine.result import Result
from tarokk.mechanisms.setup import Setup
from tarokk.model.numbers import Number
from tarokk.table.narration import match_words, names_at
from tarokk.table.session import Session
from tarokk.text.language import Language
from tarokk.text.message import Sayable, Styled, all_of, msg


def scores_in_words(setup: Setup, scores: Sequence[Number], language: Language) -> list[str]:
    """Points that change hands carry their sign."""
    forms = ("signed",) if setup.scoring.settlement != "none" else ()
    return [language.say(Styled(points, forms)) for points in scores]


def match_json(session: Session, language: Language) -> dict[str, Any]:
    standings, number = session.series.standings, session.deal.number
    deals = standings.setup.deals_in_match
    place = msg("play.deal_of", number=number, n=deals) if deals else msg("play.deal", number=number)
    kept = match_words(standings, names_at(session.series.lineup), is_over=False)
    return {
        "place": language.say(place),
        "totals": scores_in_words(standings.setup, standings.totals, language),
        "is_over": session.finished,
        "kept": [] if session.deal.finished else list(map(language.say, kept)),
    }


def outcome_json(session: Session, language: Language) -> dict[str, Any]:
    lineup, standings, result = session.series.lineup, session.series.standings, session.deal.result()
    names, setup = names_at(lineup), standings.setup
    working = result_words(lineup.variant, lineup.seats, result, names)
    winners = _winners(setup, result)
    if result.void:
        heading: Sayable = working[0]
    else:
        heading = (
            msg("play.won", who=all_of(names[seat] for seat in winners)) if winners else msg("play.level")
        )
    return {
        "heading": language.say(heading),
        "winners": winners,
        "scores": scores_in_words(setup, result.scores, language),
        "working": [] if result.void else list(map(language.say, working)),
        "match": list(map(language.say, match_words(standings, names, is_over=session.finished))),
    }


def _winners(setup: Setup, result: Result) -> list[int]:
    """The side with the best score, or every such side; nobody where all scored alike."""
    sides = [side for side in result.facts.sides if side] if result.facts else []
    best_of = max if setup.match.winner == "highest" else min
    scores = [best_of(result.scores[seat] for seat in side) for side in sides]
    if len(set(scores)) < 2:
        return []
    return sorted(
        seat for side, score in zip(sides, scores, strict=True) if score == best_of(scores) for seat in side
    )
