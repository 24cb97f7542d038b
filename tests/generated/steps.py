"""Duties, and an author's own steps."""

EARLY_MOMENTS = (
    "after_deal",
    "before_auction",
    "after_auction",
    "before_discard",
    "after_discard",
    "before_play",
)
_STAGE_AT = {"before_card": "play", "own_turn": "play", "after_card": "play", "after_trick": "trick"}


def card_duties(say, stage, most=2):
    dice = say.dice
    return {
        f"duty_{n}": {dice.one("must", "never"): say.cards(stage), **say.guard(stage, 0.7)}
        | dice.maybe(0.1, among=say.cards(stage))
        for n in range(dice.randint(1, most))
    }


def move_duties(say, moves):
    dice = say.dice
    return {"duty_0": {dice.one("must", "never"): [dice.choice(moves)], "when": say.condition("early")}}


def choosing_trumps(say, has_stock):
    dice, at = say.dice, say.dice.one("after_deal", "after_auction")
    choice = {"trumps": dice.one("any", ["any", "none"], dice.some(say.suits)), "first_only": True}
    ways = [{"trump_choice": {"at": at, "choose": choice | dice.maybe(0.4, may_pass=False)}}]
    if has_stock:
        turning = {"at": at, "turn_up": dice.one("on_stock", "under_stock")}
        accepting = {"choose": {"trumps": dice.one("turned_suit", "other_suits"), "first_only": True}}
        ways += [{"the_turn": turning | {"trumps_from": ["turned_card"]}}]
        ways += [{"the_turn": turning, "trump_choice": accepting}]
    steps = dice.choice(ways)
    say.card_words += ["turned_suit"] if "the_turn" in steps else []
    return steps


def choosing_a_contract(say, contracts):
    dice = say.dice
    choice = {"contracts": contracts, "first_only": True} | dice.maybe(0.7, may_pass=False)
    return {"at": "after_deal", "choose": choice, "becomes": "declarer"}


def free_step(say, id, has_stock):
    dice = say.dice
    at = dice.one(*EARLY_MOMENTS, *_STAGE_AT, "after_trick", "own_turn", "after_play")
    stage = "early" if at in EARLY_MOMENTS else _STAGE_AT.get(at, "end")
    step = {"at": at, **dice.maybe(0.6, name=dice.name()), **dice.maybe(0.5, by=say.role(stage))}
    step |= say.guard(stage, 0.4) | dice.maybe(0.1, starting_with=say.role(stage))
    if at == "own_turn" or dice.chance(0.45):
        return step | {"choose": _choice(say, id, stage, has_stock)}
    if dice.chance(0.3):
        return step | {"move": _chosen_move(say, stage)}
    action = _action(say, stage, has_stock)
    return step | action | ({"when": say.condition(stage)} if "ends" in action else {})


def _choice(say, step, stage, has_stock):
    dice = say.dice
    if dice.chance(0.15):
        say.card_words.append("named_suit")
        return {"suits": dice.one("any", "unled_suits"), "first_only": True}
    options = {}
    for n in range(dice.randint(1, 2)):
        option = {"name": dice.name(), **say.guard(stage, 0.3)}
        option |= _action(say, stage, has_stock) if dice.chance(0.5) else {}
        if dice.chance(0.15):
            option["then"] = {"then_0": {"by": say.neighbour(), **_action(say, stage, has_stock)}}
        options[f"{step}_option_{n}"] = option
    say.deeds += options
    choice = {"options": options} | dice.maybe(0.2, first_only=True, several=True, may_pass=False)
    if dice.chance(0.15):
        choice["duties"] = move_duties(say, ["pass", *(f"announce {id}" for id in options)])
    return choice


def _chosen_move(say, stage):
    dice = say.dice
    move = dice.one(
        {"from": "hand", "to": "hand", "to_player": say.neighbour()},
        {"from": "hand", "to": dice.one("discards", "pile", "stock")},
        {"from": dice.one("pile", "discards"), "to": "hand"},
    )
    move |= {"cards": dice.randint(1, 2)} | dice.maybe(0.2, which=say.cards(stage), shown=say.fixed_cards())
    return move | ({"duties": card_duties(say, stage, 1)} if dice.chance(0.2) else {})


def _action(say, stage, has_stock):
    dice = say.dice
    actions = [
        {"show": say.cards(stage)} | dice.maybe(0.3, shown_to=say.neighbour()),
        {"open_hand": True},
        {"leads": True},
        dice.one({"sits_out": True}, {"played_by": say.neighbour()}),
        {"ends": "void" if stage == "early" else dice.one("play", "play", "void")},
        {"move": {"which": [dice.choice(say.codes)], "from": "hand", "to_player": say.neighbour()}},
    ]
    if has_stock or say.strays():
        actions += [{"move": {"cards": 1, "from": "stock", "to": dice.one("hand", "hand", "pile")}}] * 2
        actions += [{"turn_up": dice.one("top_card", "whole_stock", "on_stock")}]
    if say.has_sides:
        actions += [{"shows_side": True}]
    return dice.choice(actions)
