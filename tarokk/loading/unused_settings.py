"""Warnings about settings that are allowed but surely unmeant, because they do nothing."""

from collections.abc import Iterator, Mapping, Sequence

from tarokk.loading.inheritance import NEVER_INHERITED, merged, rows_by_size
from tarokk.loading.sources import Layer
from tarokk.mechanisms.setup import Setup
from tarokk.syntax.card_shapes import card_scope
from tarokk.syntax.lists import ListOf
from tarokk.syntax.settings import Log, Setting, steps_of
from tarokk.text.message import all_of

# Saying these again is no mistake: a translation or an example is often copied whole.
_PROSE = (
    "about",
    "names",
    "glossary",
    "choices",
    "answers",
    "open_questions",
    "table_rules",
    "examples",
    "variations",
)


def warn_of_idle_settings(
    layers: Sequence[Layer], tables: Mapping[int, Sequence[Setup]], used_groups: set[str], log: Log
) -> None:
    """Each table size comes with its own setup first, and then those of its contracts."""
    own = layers[-1].settings
    setups = {size: table[0] for size, table in tables.items()}
    usual = next(iter(setups.values()))
    for name, _ in usual.groups:
        group = usual.at(f"groups.{name}")
        if name not in used_groups and group.layer == own.layer and name not in dict(usual.names):
            log.warn("unused_group", group, key=name)
    liked = {
        str(like.data) for rows in rows_by_size(layers).values() for row in rows if (like := row.find("like"))
    }
    for size, row in _own_rows(own).items():
        if size not in liked and size not in map(str, setups):
            log.warn("idle_row", row, usual.at("players"), n=size)
    stated = own.find("usual_players")
    if stated and stated.data is not None and stated.data not in setups:
        log.warn("idle_row", stated, usual.at("players"), n=str(stated.data))
    if not usual.draft:
        _warn_of_the_overruled(own, [setup for table in tables.values() for setup in _played(table)], log)
    if layers[1:]:
        before = {size: merged(layers[:-1], size, Log()) for size in setups}
        _warn_of_repeats(own, before, setups, log)
        _warn_of_removals(own, before[usual.seats], usual, log)
        _warn_of_lost_following(own, before[usual.seats], usual, log)
        if (
            own.find("match.until")
            and usual.match.until is not None
            and usual.match.deals
            and not own.find("match.deals")
        ):
            log.warn(
                "deals_still_limit", usual.at("match.until"), usual.at("match.deals"), n=usual.match.deals
            )


def _own_rows(own: Setting) -> Mapping[str, Setting]:
    return own.entries["by_players"].entries if "by_players" in own.entries else {}


def _played(table: Sequence[Setup]) -> Sequence[Setup]:
    """A table's own setup is never played when every contract changes it."""
    auction = table[0].auction
    is_always_changed = auction and auction.contracts and len(auction.ladder) == len(table) - 1
    return table[1:] if is_always_changed and not table[0].contracts else table


def _overruled(setup: Setup) -> Iterator[tuple[str, str]]:
    """Keys that can do nothing under these rules, each with the key that makes it so."""
    discard, auction = setup.discard, setup.auction
    has_own_discard = any(action.move and action.move.to == "discards" for action in setup.actions)
    about_discards = () if has_own_discard else ("scoring.for_discard", "discard.partner_counts_for")
    if not setup.stock_size(min(setup.deal.hand)):
        keys = ("deal.stock",) if has_own_discard else ("deal.stock", "discard", "scoring.for_discard")
        yield from ((key, "deal.hand") for key in keys)
    elif discard.by == "nobody":
        names = (
            "shares",
            "never",
            "last_resort",
            "only_if",
            "shown",
            "counted",
            "duties",
            "packets_of",
            "before_taking",
        )
        yield from ((key, "discard.by") for key in (*about_discards, *(f"discard.{name}" for name in names)))
    elif not discard.shares:
        yield "discard.counted", "discard.shares"
    if discard.counts_for == "nobody":
        yield "discard.partner_counts_for", "discard.counts_for"
    if auction and auction.rounds == "one":
        yield "auction.yield", "auction.rounds"
        if auction.holders != "anyone":
            yield "auction.hold", "auction.rounds"
    if auction and not auction.hold:
        yield "auction.holders", "auction.hold"
    if setup.teams != "by_cards":
        yield "team_cards", "teams"
    if setup.trumps != "by_bid":
        yield "auction.suits", "trumps"
    if setup.announcements and not setup.announcements.doubles:
        yield "announcements.doubler_must_know", "announcements.doubles"
    is_voided = setup.annul or any(action.ends == "void" for action in setup.actions)
    if not is_voided and (auction is None or auction.all_pass):
        yield from ((key, "annul") for key in ("match.after_void", "match.void_counts"))
    if not any(rules and rules.doubles for rules in (setup.announcements, auction)):
        for line in setup.scoring.lines:
            yield f"scoring.lines.{line.id}.may_be_doubled", "announcements.doubles"
    for rule in setup.tricks.held_back:
        if rule.from_ == "first_trick":
            yield f"tricks.held_back.{rule.id}.until_played", f"tricks.held_back.{rule.id}.from"


def _warn_of_the_overruled(own: Setting, played: Sequence[Setup], log: Log) -> None:
    everywhere = [dict(_overruled(setup)) for setup in played]
    for key, cause in everywhere[0].items():
        # An inherited rule that this file has left dead is blamed on the setting that did it.
        is_own_doing = (reason := played[0].source.find(cause)) is not None and reason.layer == own.layer
        setting = own.find(key) or (played[0].source.find(key) if is_own_doing else None)
        if setting and setting.data not in (None, (), False) and all(key in one for one in everywhere):
            log.warn("idle_setting", setting, played[0].at(cause), key=key, other=cause)
    contracts = played[0].auction.ladder if played[0].auction else ()
    for path, setting in own.leaves() if contracts else ():
        changes = (contract.changes and contract.changes.find(path) for contract in contracts)
        if all(change and not change.is_section for change in changes):
            log.warn(
                "idle_setting",
                setting,
                contracts[0].at(f"changes.{path}"),
                key=path,
                other="auction.contracts",
            )


def _warn_of_repeats(
    own: Setting, before: Mapping[int, Setting], setups: Mapping[int, Setup], log: Log
) -> None:
    def value(settings: Setting, path: str) -> object:
        found = settings.find(path)
        # A contract's `null` is kept, and is not the same as nothing written.
        return [found.plain()] if found else None

    sections = [(own.without(*NEVER_INHERITED, *_PROSE, "by_players"), list(setups))]
    sections += [
        (row.without("like"), [int(size)]) for size, row in _own_rows(own).items() if size in map(str, setups)
    ]
    for section, sizes in sections:
        for path, setting in section.leaves():
            steps = steps_of(path)
            # A row may undo what the file's other settings, or the row that it is like, have changed.
            restores = section is not sections[0][0] and any(
                other is not section and other.find(path) for other, _ in sections
            )
            if setting.is_section or "name" in steps or steps[-1] in ListOf.EDITS or restores:
                continue
            removals = setups[sizes[0]].at(".".join(steps[:-1])).removals
            if any(null is setting and key != steps[-1] for key, null in removals.items()):
                continue
            if all(value(before[size], path) == value(setups[size].source, path) for size in sizes):
                log.warn("no_effect", setting, before[sizes[0]].nearest(path), key=path)


def _warn_of_lost_following(own: Setting, before: Setting, setup: Setup, log: Log) -> None:
    written, inherited = own.find("tricks.must"), before.find("tricks.must")
    if written and written.items and inherited and "follow" not in setup.tricks.must:
        old = [item.data for item in inherited.items]
        if "follow" in old and not set(setup.tricks.must) & set(old):
            log.warn("duties_replaced", written, inherited, words=", ".join(setup.tricks.must))


def _warn_of_removals(own: Setting, before: Setting, setup: Setup, log: Log) -> None:
    written, inherited = own.find("removed"), before.find("removed")
    if not written or not inherited or own.find("deck"):
        return
    was_in_play = card_scope(before, setup.pack, Log()).pack.in_play
    if written.items and (returned := setup.in_play & ~was_in_play):
        codes = [card.code for card in setup.pack.among(returned)]
        log.warn("removals_put_back", written, inherited, n=len(codes), codes=all_of(codes))
    elif "add" in written.entries and setup.in_play == was_in_play:
        log.warn("no_effect", written, inherited, key="removed")
