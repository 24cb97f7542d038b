"""How one variant differs from another, in sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tarokk.book.contracts import ORDINARY
from tarokk.book.matching import Matcher, Pairing
from tarokk.book.move_words import contract_title
from tarokk.book.outline import TOPICS
from tarokk.book.renames import renames
from tarokk.book.scopes import Scopes, Situation
from tarokk.book.statements import table_statements
from tarokk.book.voice import Chorus
from tarokk.loading.variant import TableRules, Variant
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import cards_phrase
from tarokk.mechanisms.wording.statement import Statement, run_in
from tarokk.model.card_sets import CardSet
from tarokk.syntax.shapes import Words
from tarokk.text.message import Message, Sayable, Text, any_of, in_a_row, msg


@dataclass(frozen=True)
class Difference:
    """`brief` leaves out the rule that is `replaced`. `topic` is the section of the book that it belongs to.

    One that `is_loss` only says what is gone. A new name is a difference only in its own `languages`.
    """

    settings: tuple[str, ...]
    brief: Sayable
    topic: str
    title: Sayable | None = None
    scope: tuple[Sayable, ...] = ()
    replaced: Sayable | None = None
    is_loss: bool = False
    languages: tuple[str, ...] = ()

    @property
    def says(self) -> Sayable:
        leads = [*self.scope, *([] if self.title is None else [self.title])]
        words = in_a_row([*map(run_in, leads), self.brief])
        return words if self.replaced is None else msg("diff.replaced", new=words, old=self.replaced)


def differences(
    old: Variant, new: Variant, players: int | None = None, languages: Sequence[str] = Words.SHIPPED_LANGUAGES
) -> tuple[Difference, ...]:
    """What a player of `old` must learn to play `new`, for readers of those languages.

    Word them in the voice of `new`.
    """
    chorus = Chorus.of(new, languages)
    found = list(_table_sizes(old, new)) if players is None else []
    pairs = tables_to_compare(old, new, players)
    found += _at_tables(Matcher(old, new, chorus), pairs)
    for size, table in new.tables.items() if players is None else ():
        if all(table is not compared for _, compared in pairs):
            scope = msg("scope.players", sizes=any_of([size]))
            own = _at_tables(Matcher(new, new, chorus), [(pairs[0][1], table)])
            found += [replace(one, scope=(scope, *one.scope)) for one in own]
    return (*found, *_names(old, new, chorus), *_table_rules(old.setup, new.setup, chorus))


def tables_to_compare(old: Variant, new: Variant, players: int | None) -> list[tuple[TableRules, TableRules]]:
    if players is not None:
        return [(old.table(players if players in old.tables else None), new.table(players))]
    shared = [(old.tables[size], table) for size, table in new.tables.items() if size in old.tables]
    return shared or [(old.table(), new.table())]


def _table_sizes(old: Variant, new: Variant) -> Iterator[Difference]:
    if list(old.tables) != list(new.tables):
        says = msg("diff.players", new=any_of(new.tables), old=any_of(old.tables))
        yield Difference(("players",), says, "players")
    elif old.usual_players != new.usual_players:
        says = msg("diff.usual_players", new=new.usual_players, old=old.usual_players)
        yield Difference(("usual_players",), says, "players")


def _at_tables(matcher: Matcher, pairs: Sequence[tuple[TableRules, TableRules]]) -> Iterator[Difference]:
    """Each is said once, with the table sizes and contracts in which it is a difference."""
    cases: list[Situation] = []
    cases_of: dict[Difference, list[Situation]] = {}
    for old, new in pairs:
        homes = {one.key: one.topic for table in (old, new) for one in table_statements(table)}
        matches = list(matcher.matches(old, new))
        for match in matches:
            cases.append(Situation(new.setup.seats, match.contract))
            for difference in dict.fromkeys(_in_contract(match, homes)):
                cases_of.setdefault(difference, []).append(cases[-1])
        for difference in _new_contracts(new.setup, matches, homes):
            cases_of.setdefault(difference, []).extend(cases[-len(matches) :])
    scopes = Scopes(cases, {new.setup.seats: new.setup for _, new in pairs})
    for difference, members in sorted(cases_of.items(), key=lambda found: TOPICS.index(found[0].topic)):
        if len(members) == len(cases):
            yield difference
        else:
            yield from (replace(difference, scope=(scope,)) for scope in scopes(members))


def _new_contracts(setup: Setup, matches: Sequence[Pairing], homes: dict[str, str]) -> Iterator[Difference]:
    known = {match.contract for match in matches}
    for match in matches:
        if (
            match.contract != match.like
            and match.like in known
            and ORDINARY not in (match.contract, match.like)
        ):
            section = (
                "contracts"
                if any(one.id == match.contract for one in setup.contracts)
                else "auction.contracts"
            )
            new, like = (contract_title(setup, id) for id in (match.contract, match.like))
            key = f"{section}.{match.contract}"
            yield Difference((key,), msg("diff.contract", new=new, like=like), homes.get(key, "auction"))


def _in_contract(match: Pairing, homes: dict[str, str]) -> Iterator[Difference]:
    def topic(statement: Statement) -> str:
        return statement.topic or homes.get(statement.key, "scoring")

    yield from _values(match)
    for old, new in match.changed:
        if not new.key.endswith(".picture"):
            yield _change(old, new, topic(new))
    topics, titles = {one.topic for one in match.after}, {one.title for one in match.after}
    keys = {one.key for one in match.after}
    for old in match.dropped:
        if old.key.endswith(".picture"):
            continue
        if old.topic and old.topic not in topics:
            first = next(one for one in match.dropped if one.topic == old.topic)
            says = msg("diff.no_section", section=msg(f"section.{old.topic}"))
            yield Difference(first.settings, says, old.topic, is_loss=True)
        elif old.title is not None and old.title not in titles and not keys & _keys_titled(match, old.title):
            first = next(one for one in match.dropped if one.title == old.title)
            yield Difference(first.settings, msg("diff.gone", title=old.title), topic(old), is_loss=True)
        else:
            yield Difference(old.settings, msg("diff.dropped", old=old.alone), topic(old), is_loss=True)


def _keys_titled(match: Pairing, title: Sayable) -> set[str]:
    return {one.key for one in match.before if one.title == title}


def _change(old: Statement | None, new: Statement, topic: str) -> Difference:
    whole = Difference(new.settings, new.says, topic, new.title)
    if old is None:
        return whole
    if isinstance(old.says, Message) and isinstance(new.says, Message) and old.says.id == new.says.id:
        changed = [
            (one, other)
            for (_, one), (_, other) in zip(old.says.values, new.says.values, strict=True)
            if one != other
        ]
        # Only the number is said, so that one change at several table sizes is one difference.
        figures = [
            msg("diff.figure", label=now.label, new=now.value, old=was.value)
            for was, now in zip(old.figures, new.figures, strict=False)
            if was.value != now.value
        ]
        if figures and len(figures) == len(changed):
            return Difference(new.settings, in_a_row(figures), topic)
        if len(changed) == 1 and isinstance(changed[0][0], int | Fraction):
            return replace(whole, brief=msg("diff.number", rule=new.says, old=changed[0][0]))
    return replace(whole, replaced=old.says)


def _values(match: Pairing) -> Iterator[Difference]:
    setup = match.setup
    for (was, now), cards in match.values.items():
        is_the_rest = 2 * cards.bit_count() > setup.in_play.bit_count() and was == match.least_value
        phrase = msg("cards.lowest") if is_the_rest else cards_phrase(setup, CardSet(cards, cards))
        keys = tuple(f"scoring.cards.{entry.key}" for entry in setup.scoring.cards if entry.points == now)
        says = msg("diff.value", cards=phrase, count=cards.bit_count(), new=now, old=was)
        yield Difference(keys or ("scoring.cards",), says, "scoring")


def _names(old: Variant, new: Variant, after: Chorus) -> Iterator[Difference]:
    before = Chorus.of(old, after.codes)
    for rename in renames(old, new):
        was = {language.code: language.say(rename.old) for language in before.languages}
        codes = tuple(one.code for one in after.languages if one.say(rename.new) != was[one.code])
        if codes:
            old_name = Text("", tuple((code, "one", words) for code, words in was.items()))
            says = msg("diff.name", new=rename.new, old=old_name)
            yield Difference((rename.setting,), says, "names", languages=codes)


def _table_rules(old: Setup, new: Setup, chorus: Chorus) -> Iterator[Difference]:
    before = {rule.id: rule for rule in old.table_rules}
    for rule in new.table_rules:
        earlier = before.pop(rule.id, None)
        was = chorus(earlier.text or "") if earlier else [()] * len(chorus.codes)
        now = chorus(rule.text or "")
        codes = tuple(code for code, one, other in zip(chorus.codes, was, now, strict=True) if one != other)
        if rule.text and codes:
            yield Difference(
                (f"table_rules.{rule.id}",), rule.text, "table_rules", rule.title, languages=codes
            )
    for rule in before.values():
        says = msg("diff.gone", title=rule.title)
        yield Difference((f"table_rules.{rule.id}",), says, "table_rules", is_loss=True)
