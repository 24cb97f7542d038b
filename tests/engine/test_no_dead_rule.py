"""Every key and word of the rule language changes what the engine allows or scores.

A case is a key with two or more values, between bars. No two of them may give the same game.
"""

import json
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
import yaml

from tarokk import RuleError, Rules
from tarokk.loading.variant import load_variant
from tarokk.mechanisms.setup import RULE_FILE
from tarokk.model.expressions import QUANTITIES
from tarokk.syntax.card_shapes import CardsItem
from tarokk.syntax.containers import Named, Record, Section
from tarokk.syntax.lists import PLACEMENTS, ListOf
from tarokk.syntax.overrides import Overrides
from tests.games.table import lively_move

SMALL_GAMES = yaml.safe_load(Path(__file__).with_name("small_games.yaml").read_text(encoding="utf-8"))
MOST_MATCHES = 1500

# Seats are numbered in order of play, so `direction` matters only at a real table.
BOOK_ONLY = {
    *("format", "id", "name", "about", "direction", "numerals", "names", "glossary"),
    *("choices", "open_questions", "table_rules", "examples"),
}
# These change only what the players see.
SEEN_ONLY = {"discard.stock_shown", "discard.shown", "discard.counted"}

# Under each small game, with any settings that its cases rest on after a `+`.
CASES = """
nothing
    extends: italian | scarto
tarot
    draft: false | true
    teams: none | opposite
    trumps: numbered | cups + removed: [numbered_trumps] + groups.bouts: [FOOL]
    removed: [T6..T20] | [T5..T20] | [{suits: [cups]}] | [{suits: [coins]}] | [{ranks: [2]}] | [{ranks: [3]}]
    ranking.order: [K, Q, 3, 2, 1] | [1, K, Q, 3, 2]
    ranking.reversed_pips: [] | [cups]
    ranking.highest_trumps: [] | [T2]
    groups.bouts: [T1] | [T2]
    deal.hand: 3 | 2
    deal.packet: 1 | 2 | [1, 2]
    deal.stock: last | first | singly
    discard.never: [] | [kings]
    discard.last_resort: [] | [trumps]
    discard.stock_shown: false | true
    discard.shown: [] | [trumps]
    tricks.first_lead: after_dealer | dealer | KS
    tricks.must: [] | [follow] | [follow, beat] | [follow, trump] | [follow, trump, overtrump]
    tricks.fool.role: excuse | highest_trump
    tricks.fool.playable: any_time | when_void
    tricks.fool.led: next_card_sets_suit | calls_for_trumps
    tricks.fool.exchange: 0 | 1
    tricks.fool.last_trick: kept | changes_sides | to_winner
    tricks.fool.wins_after_sweep: false | true
    scoring.cards.kings: 4 | 3
    scoring.per_trick: 0 | 1
    scoring.for_discard: 0 | 1
    scoring.lines.bonus.worth: 1 | 2 | card_points | tricks
    scoring.lines.bonus.otherwise: null | -1
    scoring.lines.bonus.to: itself | others
    match.deals: 1 | 2
    match.winner: highest | lowest
    match.loser_pays: 0 | 1
tarot + match.deals: null
    match.until: 20 | 40
tarot + discard.only_if: {cards: [T1], holding: {none: [trumps]}}
    discard.only_if.cards: [T1] | [T2]
    discard.only_if.holding.all: [] | [KS] + discard.only_if.holding.none: []
    discard.only_if.holding.any: [] | [kings] + discard.only_if.holding.none: []
    discard.only_if.holding.none: [kings] | [queens]
    discard.only_if.holding.except: [] | [T1..T4]
tarot + scoring.lines.bonus.when: null
    scoring.lines.bonus.when.tricks_at_least: 1 | 2
    scoring.lines.bonus.when.points_at_least: 10 | 20
    scoring.lines.bonus.when.captures_all: [kings] | [queens]
    scoring.lines.bonus.when.last_trick_holds: [T1] | [T2]
    scoring.lines.bonus.when.wins_last_trick_with: [T1] | [T2]
    scoring.lines.bonus.when.loses_last_trick_with: [T1] | [T2]
    scoring.lines.bonus.when.catches.card: T1 | T2
    scoring.lines.bonus.when.catches.with: null | T21 + scoring.lines.bonus.when.catches.card: T1
    scoring.lines.bonus.unless.tricks_at_least: 1 | 2
    scoring.lines.bonus.unless.points_at_least: 10 | 20
    scoring.lines.bonus.unless.captures_all: [kings] | [queens]
    scoring.lines.bonus.unless.last_trick_holds: [T1] | [T2]
    scoring.lines.bonus.unless.wins_last_trick_with: [T1] | [T2]
    scoring.lines.bonus.unless.loses_last_trick_with: [T1] | [T2]
    scoring.lines.bonus.unless.catches: T1 | T2
tarot + annul: {hands: {poor: {holding: {none: [trumps]}}}}
    annul.when: after_deal | after_discard
    annul.compulsory: false | true
    annul.hands.poor.holding: {none: [trumps]} | {none: [kings]}
    annul.hands.poor.unless_discarded: [] | [trumps] + annul.when: after_discard
    match.after_void: next_dealer | same_dealer
plain
    players: 4 | 3
    usual_players: 3 | 4 + players: [3, 4]
    by_players.4.deal.hand: 2 | 3
    by_players.4.like: null | 3 + players: [4, 3] + by_players.3.deal.hand: 2
    deck: standard | french_tarot + removed: [{ranks: [2]}] + trumps: null
    trumps: none | spades | hearts | turned_up | named + auction.tricks: {lowest: 1, highest: 3}
    deal.dealer_sits_out: false | true
    passing.cards: 1 | 2
    passing.to: next | previous | opposite | nobody + passing.cards: 1
    bids.lowest: 0 | 1
    bids.team_at_most: null | 3 + teams: opposite
    bids.total_may_match: false | true
    scoring.lines.bonus.worth: bid | extra_tricks | tricks
    scoring.lines.bonus.for: each_side | each_player + teams: opposite
    scoring.lines.bonus.when.bids: 0 | 1
    scoring.lines.bonus.unless.bids: 0 | 1
    scoring.lines.bonus.tally.counts: tricks | bid + scoring.lines.bonus.tally.every: 2
    scoring.lines.bonus.tally.every: 4 | 5 + scoring.lines.bonus.tally.counts: tricks
plain + tricks.held_back.rule: {cards: [spades], from: leading}
    tricks.held_back.rule.cards: [spades] | [hearts]
    tricks.held_back.rule.from: leading | first_trick
    tricks.held_back.rule.until_played: [] | [spades]
plain + bids: null + auction.tricks: {lowest: 1, highest: 3}
    auction.tricks.lowest: 1 | 2
    auction.tricks.highest: 2 | 3
    auction.all_pass.player: dealer | after_dealer + tricks.first_lead: declarer
    auction.all_pass.bid: 1 | 2
tarot + auction.tricks: {lowest: 1, highest: 3} + scoring.target: 15 + scoring.lines.bonus.when: null
    teams: opposite | by_auction
    scoring.lines.bonus.when.wins: null | game | every_trick | no_trick | bid | exact_bid
    scoring.lines.bonus.unless.wins: null | game | every_trick | no_trick | bid | exact_bid
auction
    auction.contracts.low.value: 1 | 5
    auction.contracts.high.before: null | middle
    auction.contracts.high.after: null | low
    auction.contracts.low.changes.discard.never: [] | [kings]
    auction.contracts.low.changes.call.own_card: any | first_only
    auction.contracts.low.changes.tricks.must: [follow] | [follow, trump]
    auction.contracts.low.changes.scoring.target: 10 | 13
    auction.rounds: one | until_one_left
    auction.needs: null | {any: [kings]}
    auction.hold: false | true
    auction.jumps.promise: [T5] | [T4]
    auction.all_pass.contract: low | high
    discard.by: dealer | declarer | nobody
    discard.shares: [1, 1, 1, 1] | [2, 2]
    discard.counted: [] | [trumps]
    discard.counts_for: own_side | declarer | opponents | nobody
    discard.partner_counts_for: own_side | opponents
    call.when: before_discard | with_announcements
    call.cards: [kings] | [queens]
    call.count: 1 | 2 + call.cards: [kings]
    call.own_card: any | first_only | never + call.cards: [T6..T1, T21, kings]
    call.free.after_discard_of: [trumps] | [kings] + call.free.cards: [queens]
    call.free.cards: [queens] | [kings] + call.free.after_discard_of: [trumps]
    call.discarder_doubles: null | game
    call.suit_may_open: false | true
    announcements.by: declarer | everyone + announcements.doubles: null
    announcements.side_must_be_clear: false | true
    announcements.doubles.kontra.times: 2 | 3
    declarations.when: first_card | with_announcements
    declarations.cards: [trumps] | [cups]
    declarations.exactly: false | true
    declarations.shown: false | true
    declarations.stand_ins: [] | [FOOL]
    declarations.discards_stand_in: false | true
    declarations.compulsory_with: [] | [last] + declarations.when: with_announcements
    declarations.paid: to_own_side | to_winners | by_each_player
    declarations.partner_pays_undeclared: false | true
    declarations.kinds.pair.count: 2 | 3
    declarations.kinds.pair.worth: 7 | 8
    tricks.first_lead: after_dealer | dealer | declarer
    scoring.target.points: 13 | 14
    scoring.target.depends_on: [T1] | [KS] + scoring.target.points: [15, 10]
    scoring.target.margin: exact | rounded_up
    scoring.settlement: none | paid | paid_in_equal_shares + players: 5 + discard.shares: [1]
    scoring.lines.game.worth: contract | margin | 1
    scoring.lines.game.for: each_side | declarer | opponents
    scoring.lines.game.may_be_doubled: false | true
    scoring.lines.game.unless.announced: [] | [slam]
    scoring.lines.game.unless.achieves: [] | [slam]
    scoring.lines.slam.announced.worth: 100 | 200
    scoring.lines.slam.announced.failed: null | 1
    scoring.lines.slam.announced.leads_first: false | true
    scoring.lines.last.announced.holds_back: [] | [T1]
    scoring.lines.last.announced.not_after: [] | [slam]
    scoring.lines.last.announced.not_in_turn_with: [] | [slam]
auction + auction.needs: {any: [kings]} + auction.last_seat: {up_to: low}
    auction.last_seat.up_to: low | middle
    auction.last_seat.pays_each: null | 1 | contract + auction.last_seat.up_to: high
auction + auction.jumps: {promise: [T5], obliges: {announce: last}}
    auction.jumps.obliges.announce: last | slam
    auction.jumps.obliges.holding: null | {all: [T1]}
auction + auction.yield: {after_bids: [low, middle], promise: T6}
    auction.yield.after_bids: [low, middle] | [middle, low]
    auction.yield.promise: T6 | T5
    auction.yield.needs: null | {all: [T1]}
"""


def read_cases():
    """Each case as (small game, the settings that it rests on, key, values)."""
    for line in CASES.strip().splitlines():
        subject, *settings = line.strip().split(" + ")
        if not line.startswith(" "):
            game, shared = subject, settings
            continue
        key, values = subject.split(": ", 1)
        yield pytest.param(game, [*shared, *settings], key, values.split(" | "), id=subject)


def changed(game, settings):
    written = json.loads(json.dumps(SMALL_GAMES[game]))
    for setting in settings:
        path, value = setting.split(": ", 1)
        *steps, last = path.split(".")
        section = written
        for step in steps:
            if not isinstance(section.get(step), dict):
                section[step] = (
                    {} if section.get(step) is None else {shape_at(steps).shorthand: section[step]}
                )
            section = section[step]
        section[last] = yaml.safe_load(value)
    return Rules(load_variant("small.yaml", text=yaml.safe_dump(written, sort_keys=False)))


def course_of_a_match(rules, seed, with_views):
    try:
        match, chance, course = rules.new_match(seed=seed), Random(seed), []
    except RuleError as refused:
        return [problem.code for problem in refused.problems]
    while not match.finished:
        deal = match.next_deal()
        while not deal.finished:
            course.append((deal.to_move, deal.legal_moves(), with_views and deal.view(deal.to_move)))
            deal.play(lively_move(deal, chance))
        course.append(deal.result().scores)
    return course, match.winners, match.stakes


@pytest.mark.parametrize(("game", "settings", "key", "values"), list(read_cases()))
def test_each_value_gives_another_game(game, settings, key, values):
    games = {value: changed(game, [*settings, f"{key}: {value}"]) for value in values}
    alike = list(combinations(values, 2))
    assert alike
    for seed in range(MOST_MATCHES):
        needed = {value for pair in alike for value in pair}
        courses = {value: course_of_a_match(games[value], seed, key in SEEN_ONLY) for value in needed}
        alike = [(one, other) for one, other in alike if courses[one] == courses[other]]
        if not alike:
            break
    assert alike == []


def test_the_same_rules_give_the_same_course():
    one, other = changed("auction", []), changed("auction", ["direction: counterclockwise"])
    assert all(course_of_a_match(one, s, True) == course_of_a_match(other, s, True) for s in range(20))


def shape_at(steps):
    shape = RULE_FILE
    for step in steps:
        shape = shape.shape_of(step)
    return shape


def label(section, key):
    """A block that is used in several places has its keys tried once."""
    if isinstance(section, Overrides):
        return f"row.{key}" if section.own_keys else f"changes.{key}"
    return f"entry.{key}" if key in PLACEMENTS else f"{section.name}.{key}"


def words_of(shape):
    return words_of(shape.item) if isinstance(shape, ListOf) else getattr(shape, "words", ())


def language(shape):
    """Every key under the shape that the engine should act on, and every word that such a key takes."""
    if isinstance(shape, Named):
        yield from language(shape.entry)
    elif isinstance(shape, Overrides):
        # A table size's row is laid over the file by one piece of code, whatever it holds.
        yield from (label(shape, key) for key in shape.own_keys or shape.keys)
    elif isinstance(shape, Record):
        for key, inner in shape.shapes.items():
            if key != "name" and not (shape is RULE_FILE and key in BOOK_ONLY):
                yield label(shape, key)
                yield from (f"{label(shape, key)} = {word}" for word in words_of(inner))
                yield from language(inner)


def tried(key, values):
    steps = key.split(".")
    for depth, step in enumerate(steps):
        section = shape_at(steps[:depth])
        if isinstance(section, Section) and not isinstance(section, Named):
            yield (name := label(section, step))
    for word in " ".join(values).translate(str.maketrans("[]{},:", "      ")).split():
        yield f"{name} = {word}"


def test_every_key_and_word_has_a_case():
    covered = {name for case in read_cases() for name in tried(*case.values[2:])}
    wanted = {
        *language(RULE_FILE),
        *(f"line.worth = {quantity}" for quantity in QUANTITIES),
        *(f"setup.removed = {key}" for key in CardsItem.selection.shapes),
    }
    assert sorted(wanted - covered) == []
    assert set(RULE_FILE.shapes) >= BOOK_ONLY
