"""Asks what was said at the table: bids of tricks, announcements, doubles and declarations."""

from collections.abc import Mapping

from tarokk.engine.facts import Facts
from tarokk.mechanisms.combinations.keys import Declaration
from tarokk.mechanisms.scoring.keys import Line
from tarokk.model.speech import CountedHand
from tarokk.scorepad.naming import Names
from tarokk.scorepad.question import AnswerError, Question
from tarokk.scorepad.seats import Seats
from tarokk.scorepad.sheet import Option, Sheet
from tarokk.text.message import all_of, msg


def ask_bids(sheet: Sheet, seats: Seats) -> dict[int, int]:
    rules, hand, bidders = seats.setup.bids, seats.hand, sorted(seats.order)
    assert rules
    parts = tuple(seats.names[seat] for seat in bidders)
    question = Question("bids", msg("scorepad.ask.bids"), "numbers", (), (rules.lowest, hand), None, parts)
    bids = dict(zip(bidders, map(int, sheet.numbers(question)), strict=True))
    for bid in bids.values():
        if not rules.lowest <= bid <= hand:
            raise AnswerError("bids", msg("scorepad.range", n=bid, low=rules.lowest, high=hand))
    last, most = seats.order[-1], hand
    if rules.team_at_most is not None:
        for side in seats.sides:
            together = sum(bids[seat] for seat in side)
            if together > rules.team_at_most:
                team = all_of(seats.names[seat] for seat in side)
                raise AnswerError(
                    "bids", msg("scorepad.team_bid", side=team, n=together, most=rules.team_at_most)
                )
            if last in side:
                most = min(hand, rules.team_at_most - together + bids[last])
    # The last to bid may make the total match only when no other bid is open.
    if not rules.total_may_match and sum(bids.values()) == hand and most > rules.lowest:
        raise AnswerError("bids", msg("scorepad.bids_match", n=hand))
    return bids


def ask_announcements(sheet: Sheet, seats: Seats, names: Names) -> dict[tuple[str, int], int]:
    rules, own = seats.setup.announcements, seats.first_side
    if rules is None or seats.declarer is None:
        return {}
    announced = {}
    others = [side for side in range(len(seats.sides)) if side != own] if rules.by == "everyone" else []
    for side in (own, *others):
        id = "opponents_announced" if len(seats.sides) == 2 else f"announced_{seats.sides[side][0] + 1}"
        options = [
            Option(line.id, line.title)
            for line in seats.setup.scoring.lines
            if line.announced and (line.for_ == "each_side" or (line.for_ == "declarer") == (side == own))
        ]
        prompt = msg("scorepad.ask.announced", side=seats.side_name(side))
        for line_id in sheet.some("announced" if side == own else id, prompt, options):
            announced[line_id, side] = 0
    return announced | _doubles(sheet, seats, names, announced)


def _doubles(
    sheet: Sheet, seats: Seats, names: Names, announced: Mapping[tuple[str, int], int]
) -> dict[tuple[str, int], int]:
    """Naming something under a later double says that it had the earlier ones too."""
    scoring = seats.setup.scoring
    at_stake = [*((line.id, seats.first_side) for line in scoring.lines if line.may_be_doubled), *announced]
    stakes = {_stake(sheet, seats, scoring.line(id), side, at_stake): (id, side) for id, side in at_stake}
    options, levels = list(stakes), dict[tuple[str, int], int]()
    offered = options
    for level, (id, double) in enumerate(names.doubles.items(), 1):
        chosen = sheet.some(id, msg("scorepad.ask.doubled", name=double.title), options, offered=offered)
        offered = [option for option in options if option.value in chosen]
        levels |= {stakes[option]: level for option in offered}
    return levels


def _stake(sheet: Sheet, seats: Seats, line: Line, side: int, at_stake: list[tuple[str, int]]) -> Option:
    if [id for id, _ in at_stake].count(line.id) == 1:
        return Option(line.id, line.title)
    whose = seats.side_options(sheet.spellings)[side]
    return Option(f"{line.id}_{whose.value}", msg("scorepad.whose", name=line.title, side=whose.label))


def ask_declarations(sheet: Sheet, seats: Seats, names: Names, facts: Facts) -> None:
    setup, rules = seats.setup, seats.setup.declarations
    if rules is None:
        return
    pool = max(
        (rules.cards | rules.stand_ins).under(setup.trump_cards(suit)).bit_count()
        for suit in setup.trump_suits
    )
    holders: dict[int, Declaration] = {}

    def ask(id: str, kind: Declaration, is_declared: bool) -> dict[int, Declaration]:
        by_side = is_declared and rules.paid != "by_each_player" and not names.undeclared
        options = seats.player_options(sheet.spellings, only_side_matters=by_side)
        has_room = sum(held.count for held in holders.values()) + kind.count <= pool
        offered = [
            option
            for seat, option in options.items()
            if has_room and seat not in holders and (is_declared or len(seats.sides[seats.side_of(seat)]) > 1)
        ]
        wording = "scorepad.ask.declared" if is_declared else "scorepad.ask.undeclared"
        values = sheet.some(id, msg(wording, name=kind.title), list(options.values()), offered=offered)
        chosen = dict.fromkeys((int(value) - 1 for value in values), kind)
        if twice := [seat for seat in chosen if seat in holders]:
            raise AnswerError(id, msg("scorepad.declared_twice", player=seats.names[twice[0]]))
        holders.update(chosen)
        if (needed := sum(held.count for held in holders.values())) > pool:
            raise AnswerError(id, msg("scorepad.declared_too_many", n=needed, most=pool))
        return chosen

    facts.declared = {
        s: CountedHand(k.id, k.count, k.worth)
        for id, kind in names.declared.items()
        for s, k in ask(id, kind, True).items()
    }
    facts.undeclared = {
        s: CountedHand(k.id, k.count, k.worth)
        for id, kind in names.undeclared.items()
        for s, k in ask(id, kind, False).items()
    }
