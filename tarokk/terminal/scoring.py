"""Takes one deal from the facts given, through the questions still open, to its calculation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tarokk.book.explaining import result_words
from tarokk.loading.games import LoadedStandings
from tarokk.model.numbers import Number
from tarokk.records.evening import Evening
from tarokk.scorepad import MissingAnswer, Scored, deal_numbers, fact_names, scored, spelt_answers
from tarokk.table.lineup import Lineup
from tarokk.table.narration import match_words, names_at
from tarokk.table.players import Misspoken
from tarokk.terminal.asking import Facts, completed, default_words
from tarokk.terminal.console import Console
from tarokk.text.message import Listing, Sayable, msg


def facts_in(words: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """From `fact=value` words. A word with no `=` carries on the value before it, so lists need no quotes."""
    facts: dict[str, tuple[str, ...]] = {}
    last = None
    for word in " ".join(words).replace(" =", "=").split():
        key, equals, value = word.partition("=")
        if equals and key in facts:
            raise Misspoken(msg("scorepad.fact_twice", fact=key))
        if equals and key:
            last, facts[key] = key, (value,)
        elif equals or last is None:
            raise Misspoken(msg("table.score.not_a_fact", text=word))
        else:
            facts[last] = (f"{facts[last][0]} {word}".strip(),)
    return facts


@dataclass(frozen=True)
class DealScorer:
    """`place` gives the dealer, the deal's number and the tallies. With `for_totals`, no seat is guessed."""

    lineup: Lineup
    place: LoadedStandings
    for_totals: bool = False

    def score(self, given: Mapping[str, Sequence[str]], console: Console | None) -> Scored:
        """Asks if a fact that must be given is missing, or a person gave none. Raises AnswerError."""
        facts = spelt_answers(self.lineup.variant, self.lineup.seats, given)
        try:
            return self._scored(facts, bool(facts) or console is None or not console.has_person)
        except MissingAnswer:
            if console is None:
                raise
        if self.for_totals or deal_numbers(self.lineup.variant, self.lineup.seats) > 1:
            console.say(self.heading(), "bold")
        return self._scored(completed(console, facts, self._scored), True)

    def _scored(self, facts: Facts, may_assume: bool) -> Scored:
        lineup, place = self.lineup, self.place
        return scored(
            lineup.variant,
            lineup.seats,
            facts,
            names=names_at(lineup),
            dealer=place.dealer,
            number=place.number,
            carried=place.carried,
            assume="nothing" if not may_assume else "safe" if self.for_totals else "everything",
        )

    def heading(self) -> Sayable:
        return msg("table.deal", number=self.place.number, who=names_at(self.lineup)[self.place.dealer])


def calculation(lineup: Lineup, found: Scored) -> Iterator[Sayable]:
    yield from result_words(lineup.variant, lineup.seats, found.result, names_at(lineup))
    for question in found.assumed:
        if question.guessed:
            yield msg("table.score.guessed", fact=question.id, default=default_words(question))


def evening_rows(evening: Evening) -> Iterator[tuple[Sayable, Sayable, Sequence[Number], Sayable]]:
    """Each row's heading, dealer, scores and facts, with the totals of each match and of the evening."""
    titles = fact_names(evening.lineup.variant, evening.lineup.seats)
    has_several_matches = any(row.ends_match for row in evening.rows[:-1])
    for number, row in enumerate(evening.rows, 1):
        said = (
            msg("table.score.fact", name=titles[id], answer=words) for id, words in row.scored.said.items()
        )
        note = (
            Listing(tuple(said), "space")
            if not row.result.void
            else msg(f"scorepad.ending.{row.result.ending}")
        )
        yield number, evening.lineup.names[row.entry.dealer], row.result.scores, note
        is_last = number == len(evening.rows)
        if has_several_matches and (row.ends_match or is_last):
            yield msg("table.score.match"), "", row.standings.totals, ""
    yield msg("table.score.total"), "", evening.totals, ""


def evening_words(evening: Evening) -> Iterator[Sayable]:
    names, due = evening.lineup.names, evening.due
    if evening.rows:
        last = evening.rows[-1]
        yield from match_words(last.standings, names, is_over=last.ends_match)
    is_new_match = bool(evening.rows) and evening.rows[-1].ends_match
    yield msg("table.score.next_match" if is_new_match else "table.score.next", who=names[due.dealer])


def evening_data(evening: Evening) -> dict[str, object]:
    last = evening.rows[-1] if evening.rows else None
    return {
        "entries": [
            {"dealer": row.entry.dealer, "facts": dict(row.entry.facts), "scores": row.result.scores}
            for row in evening.rows
        ],
        "totals": evening.totals,
        "next_dealer": evening.due.dealer,
        "winners": last.standings.leaders if last and last.ends_match else (),
    }
