"""Asks what was said at the table: bids of tricks, announcements, doubles and declarations."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from tarokk.engine.facts import Facts
from tarokk.engine.stages.predictions import PredictionStage
from tarokk.engine.state import State
from tarokk.mechanisms.combinations.keys import Declaration
from tarokk.mechanisms.scoring.keys import Line
from tarokk.model.duties import Refusal
from tarokk.model.expressions import Expression, Fact, Probe, walk
from tarokk.model.speech import Predicting
from tarokk.scorepad.naming import Names
from tarokk.scorepad.question import AnswerError, Question
from tarokk.scorepad.seats import Seats
from tarokk.scorepad.sheet import PossibleAnswer, Sheet
from tarokk.scorepad.told import Told
from tarokk.text.message import all_of, msg


def ask_bids(sheet: Sheet, seats: Seats, state: State) -> dict[int, int]:
    """`state` is the position in which they were made. The engine judges each in its turn."""
    plan, order = state.game.plan, state.seating.order
    rules = next(step for step in plan.steps if isinstance(step, Predicting))
    hand, bidders = state.hands[order[0]].bit_count(), sorted(order)
    parts, about = tuple(seats.names[seat] for seat in bidders), tuple((seat,) for seat in bidders)
    question = Question(
        "bids", msg("scorepad.ask.bids"), "numbers", (), (rules.lowest, hand), None, parts, about=about
    )
    bids = dict(zip(bidders, map(int, sheet.numbers(question)), strict=True))
    if wrong := [bid for bid in bids.values() if not rules.lowest <= bid <= hand]:
        raise AnswerError("bids", msg("scorepad.range", n=wrong[0], low=rules.lowest, high=hand))
    open_rules = tuple(rule for rule in rules.rules if _reads_only_bids(rule.when))
    stage = PredictionStage(replace(rules, rules=open_rules), state.game)
    stage.begin(state)
    for seat in order:
        why: dict[str, Refusal] = {}
        move = f"bid {bids[seat]}"
        if move not in stage.legal(state, why):
            side = state.sides[state.side_of(seat)]
            team, together = all_of(seats.names[one] for one in side), sum(bids.get(one, 0) for one in side)
            refusals = {
                "team_bid": msg("scorepad.team_bid", side=team, n=together, most=rules.team_at_most or 0),
                "bids_match": msg("scorepad.bids_match", n=hand),
            }
            closed = msg("scorepad.bid_closed", player=seats.names[seat], n=bids[seat])
            raise AnswerError("bids", refusals.get(why[move].rule, closed) if move in why else closed)
        stage.play(state, move)
    return bids


def _reads_only_bids(condition: Expression) -> bool:
    return all(
        part in ("bid", "this_bid", "deal_number", "total", "last_score", "hand_cards")
        if isinstance(part, str)
        else not isinstance(part, Probe) and not (isinstance(part, Fact) and part.kind in ("did", "trumps"))
        for part in walk(condition)
    )


def ask_announcements(
    sheet: Sheet, seats: Seats, names: Names, told: Told, stakes: Collection[tuple[str, int]]
) -> dict[tuple[str, int], int]:
    """`stakes` are the lines and sides that the rules left open."""
    rules, own, reader = names.announcing, seats.first_side, told.reader()
    assert rules
    lines = told.game.plan.tariff.lines
    announced: dict[tuple[str, int], int] = {}
    others = [side for side in range(len(seats.sides)) if side != own] if rules.by_everyone else []
    for side in (own, *others):
        id = "opponents_announced" if len(seats.sides) == 2 else f"announced_{seats.sides[side][0] + 1}"
        subjects = ("each_side", "declarer" if side == own else "opponents")
        open_lines = [line for line in lines if (line.id, side) in stakes and line.subject in subjects]
        options = [PossibleAnswer(line.id, seats.setup.scoring.line(line.id).title) for line in open_lines]
        taken = {line for line, _ in announced} if rules.once_a_deal else set()
        offered = [
            option
            for line, option in zip(open_lines, options, strict=True)
            if line.id not in taken and reader.holds(line.only_if, seats.sides[side]) is not False
        ]
        id, prompt = (
            "announced" if side == own else id,
            msg("scorepad.ask.announced", side=seats.side_name(side)),
        )
        for line_id in sheet.some(id, prompt, options, offered=offered):
            if line_id in taken:
                title = seats.setup.scoring.line(line_id).title
                raise AnswerError(id, msg("scorepad.announced_twice", name=title))
            announced[line_id, side] = 0
    return {**told.facts.announced, **announced} | _doubles(sheet, seats, names, announced)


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


def _stake(
    sheet: Sheet, seats: Seats, line: Line, side: int, at_stake: list[tuple[str, int]]
) -> PossibleAnswer:
    if [id for id, _ in at_stake].count(line.id) == 1:
        return PossibleAnswer(line.id, line.title)
    whose = seats.side_options(sheet.spellings)[side]
    return PossibleAnswer(
        f"{line.id}_{whose.value}", msg("scorepad.whose", name=line.title, side=whose.label)
    )


def ask_declarations(sheet: Sheet, seats: Seats, names: Names, facts: Facts) -> None:
    setup, rules, counted = seats.setup, seats.setup.declarations, names.game.plan.counted_hands
    if rules is None or counted is None:
        return
    hands = {kind.id: kind for kind in counted.kinds}
    speakers = list(seats.order)
    if counted.with_announcements:
        has_turns = names.announcing is not None and seats.declarer is not None
        by_everyone = names.announcing is not None and names.announcing.by_everyone
        speakers = [seat for seat in speakers if has_turns and (by_everyone or seat == seats.declarer)]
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
            if has_room and seat not in holders
            if (seat in speakers if is_declared else len(seats.sides[seats.side_of(seat)]) > 1)
        ]
        wording = "scorepad.ask.declared" if is_declared else "scorepad.ask.undeclared"
        values = sheet.some(id, msg(wording, name=kind.title), list(options.values()), offered=offered)
        chosen = dict.fromkeys((int(value) - 1 for value in values), kind)
        if silent := [seat for seat in chosen if is_declared and seat not in speakers]:
            raise AnswerError(id, msg("scorepad.no_turn_to_declare", player=seats.names[silent[0]]))
        if twice := [seat for seat in chosen if seat in holders]:
            raise AnswerError(id, msg("scorepad.declared_twice", player=seats.names[twice[0]]))
        holders.update(chosen)
        if (needed := sum(held.count for held in holders.values())) > pool:
            raise AnswerError(id, msg("scorepad.declared_too_many", n=needed, most=pool))
        return chosen

    facts.declared = {
        s: hands[k.id] for id, kind in names.declared.items() for s, k in ask(id, kind, True).items()
    }
    facts.undeclared = {
        s: hands[k.id] for id, kind in names.undeclared.items() for s, k in ask(id, kind, False).items()
    }
