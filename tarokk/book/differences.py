"""How one variant differs from another, in sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tarokk.book.statements import table_statements
from tarokk.book.voice import Chorus
from tarokk.loading.variant import Variant
from tarokk.mechanisms.scoring.card_values import card_values
from tarokk.mechanisms.setup import Setup
from tarokk.mechanisms.wording.phrases import cards_phrase
from tarokk.mechanisms.wording.statement import Statement, run_in
from tarokk.model.card_sets import CardSet
from tarokk.model.numbers import Number
from tarokk.syntax.shapes import Words
from tarokk.text.message import Message, Sayable, Text, any_of, in_a_row, msg


@dataclass(frozen=True)
class Difference:
    settings: tuple[str, ...]
    says: Sayable


def differences(old: Variant, new: Variant, players: int | None = None) -> tuple[Difference, ...]:
    """What a player of `old` must learn to play `new`. Word them in the voice of `new`."""
    shared = [size for size in new.tables if size in old.tables]
    pairs = [(size, size) for size in shared] or [(old.usual_players, new.usual_players)]
    if players is not None:
        pairs = [(players if players in old.tables else old.usual_players, new.table(players).setup.seats)]
    chorus = Chorus.of(new, Words.SHIPPED_LANGUAGES)
    sizes_of: dict[Difference, list[int]] = {}
    for before, after in pairs:
        for difference in _at_table(old, before, new, after, chorus):
            sizes_of.setdefault(difference, []).append(after)
    found = list(_table_sizes(old, new)) if players is None else []
    for difference, sizes in sizes_of.items():
        scope = [] if len(sizes) == len(pairs) else [run_in(msg("scope.players", sizes=any_of(sizes)))]
        found.append(Difference(difference.settings, in_a_row([*scope, difference.says])))
    for size in new.tables if players is None and shared else ():
        if size not in shared:
            scope = [run_in(msg("scope.players", sizes=any_of([size])))]
            found += [
                Difference(one.settings, in_a_row([*scope, one.says]))
                for one in _at_table(new, shared[0], new, size, chorus)
            ]
    return (*found, *_names(old, new), *_table_rules(old.setup, new.setup, chorus))


def _table_sizes(old: Variant, new: Variant) -> Iterator[Difference]:
    if list(old.tables) != list(new.tables):
        yield Difference(("players",), msg("diff.players", new=any_of(new.tables), old=any_of(old.tables)))
    elif old.usual_players != new.usual_players:
        yield Difference(
            ("usual_players",), msg("diff.usual_players", new=new.usual_players, old=old.usual_players)
        )


def says_the_same(one: Statement, other: Statement, chorus: Chorus) -> bool:
    """Two files may each give a thing the same name, so unequal values are also compared as words."""
    if [card.code for card in one.picture] != [card.code for card in other.picture]:
        return False
    if (one.title is None) != (other.title is None):
        # A score line gains a title when a second one joins it.
        one, other = replace(one, title=None), replace(other, title=None)
    return one.alone == other.alone or all(
        language.say(one.alone) == language.say(other.alone) for language in chorus.languages
    )


def _at_table(old: Variant, before: int, new: Variant, after: int, chorus: Chorus) -> Iterator[Difference]:
    def listed(variant: Variant, size: int) -> list[Statement]:
        return [s for s in table_statements(variant.table(size)) if not s.key.endswith(".picture")]

    olds, news = listed(old, before), listed(new, after)
    old_setup, new_setup = old.table(before).setup, new.table(after).setup
    if (
        old_setup.scoring.cards
        and new_setup.scoring.cards
        and old_setup.in_play & new_setup.in_play
        and old_setup.pack.by_code.keys() == new_setup.pack.by_code.keys()
    ):
        yield from _values(old_setup, new_setup)
        olds, news = (
            [s for s in side if s.scope or not s.key.startswith("scoring.cards.worth_")]
            for side in (olds, news)
        )
    unmatched = _by_key(olds)
    fresh = []
    for statement in news:
        twin = next(
            (s for s in unmatched.get(statement.key, ()) if says_the_same(s, statement, chorus)), None
        )
        if twin:
            unmatched[statement.key].remove(twin)
        else:
            fresh.append(statement)
    for statement in fresh:
        replaced = unmatched[statement.key].pop(0) if unmatched.get(statement.key) else None
        yield Difference(statement.settings, _change(replaced, statement))
    for statement in (statement for same in unmatched.values() for statement in same):
        yield Difference(statement.settings, msg("diff.dropped", old=statement.alone))


def _by_key(statements: Sequence[Statement]) -> dict[str, list[Statement]]:
    by_key: dict[str, list[Statement]] = {}
    for statement in statements:
        by_key.setdefault(statement.key, []).append(statement)
    return by_key


def _change(old: Statement | None, new: Statement) -> Sayable:
    if old is None:
        return new.alone
    if (
        isinstance(old.says, Message)
        and isinstance(new.says, Message)
        and (old.says.id, old.scope) == (new.says.id, new.scope)
    ):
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
            return in_a_row([*map(run_in, new.scope), *figures])
        if len(changed) == 1 and isinstance(changed[0][0], int | Fraction):
            return msg("diff.number", rule=new.alone, old=changed[0][0])
    return msg("diff.replaced", new=new.alone, old=old.says if old.scope == new.scope else old.alone)


def _values(old: Setup, new: Setup) -> Iterator[Difference]:
    def by_code(setup: Setup) -> dict[str, Number]:
        values = card_values(setup, "none" if setup.trumps_change else setup.trump_suits[0])
        return {setup.pack.cards[index].code: points for index, points in values.items()}

    before = by_code(old)
    changes: dict[tuple[Number, Number], int] = {}
    for code, points in by_code(new).items():
        if before.get(code, points) != points:
            changes[before[code], points] = (
                changes.get((before[code], points), 0) | new.pack.by_code[code].bit
            )
    commonest = max(changes.values(), key=int.bit_count, default=0)
    for (was, now), cards in changes.items():
        is_the_rest = cards == commonest and 2 * cards.bit_count() > new.in_play.bit_count()
        phrase = (
            msg("cards.lowest")
            if is_the_rest and was == min(before.values())
            else cards_phrase(new, CardSet(cards, cards))
        )
        keys = tuple(f"scoring.cards.{entry.key}" for entry in new.scoring.cards if entry.points == now)
        yield Difference(
            keys or ("scoring.cards",),
            msg("diff.value", cards=phrase, count=cards.bit_count(), new=now, old=was),
        )


def _names(old: Variant, new: Variant) -> Iterator[Difference]:
    """Cards and groups show their new names in their own sentences; roles, suits and ranks do not."""
    before, after = Chorus.of(old, Words.SHIPPED_LANGUAGES), Chorus.of(new, Words.SHIPPED_LANGUAGES)
    for id in dict.fromkeys([*new.setup.renamings, *old.setup.renamings]):
        if id.startswith(("term.", "suit.", "rank.", "card.fool")):
            was = tuple((language.code, "one", language.say(msg(id))) for language in before.languages)
            if was != tuple((language.code, "one", language.say(msg(id))) for language in after.languages):
                yield Difference(("names",), msg("diff.name", new=msg(id), old=Text("", was)))


def _table_rules(old: Setup, new: Setup, chorus: Chorus) -> Iterator[Difference]:
    before = {rule.id: rule for rule in old.table_rules}
    for rule in new.table_rules:
        earlier = before.pop(rule.id, None)
        if rule.text and (earlier is None or chorus(earlier.text or "") != chorus(rule.text)):
            yield Difference((f"table_rules.{rule.id}",), in_a_row([run_in(rule.title), rule.text]))
    for rule in before.values():
        yield Difference((f"table_rules.{rule.id}",), msg("diff.dropped", old=rule.text or rule.title))
