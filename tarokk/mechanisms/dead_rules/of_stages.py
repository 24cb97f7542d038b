"""Rules of the standard stages that can never apply: annulling, passing, speaking, discarding and play."""

from tarokk.mechanisms.conditions.compiling import compile_guard, compile_holding
from tarokk.mechanisms.dead_rules.course import Course
from tarokk.mechanisms.dead_rules.of_steps import card_duties, has_cards, move_duties
from tarokk.mechanisms.dead_rules.possibility import PLAYER
from tarokk.mechanisms.dead_rules.survey import Survey
from tarokk.model.card_sets import positional
from tarokk.model.expressions import ALWAYS, Fact
from tarokk.model.speech import GAME


def dealing(survey: Survey, course: Course) -> None:
    setup = course.setup
    if annul := setup.annul:
        point = course.at("passing" if annul.when == "after_deal" else "discard")
        can_annul = [
            survey.note(
                f"annul.hands.{hand.id}",
                "never_applies",
                hand.source,
                is_dead=not point.can_hold(compile_holding(hand.holding, ("hand",), "")),
            )
            for hand in annul.hands
        ]
        survey.note("annul", "never_applies", annul.source, is_dead=not any(can_annul))
    if passing := setup.passing:
        survey.note("passing", "nothing_to_act_on", passing.source, is_dead=set(passing.to) == {"nobody"})
        card_duties(survey, passing.duties, "passing", course.at("passing"))
    is_declarers = setup.discard.by == "declarer"
    given = Fact("role", ("declarer",)) if is_declarers and not setup.discard.shares else ALWAYS
    card_duties(survey, setup.discard.duties, "discard", course.at("discard"), given)
    for key in ("never", "last_resort", "shown", "counted"):
        if cards := getattr(setup.discard, key):
            is_dead = not has_cards(cards, course.at("discard"))
            survey.note(f"discard.{key}", "nothing_to_act_on", setup.discard.at(key), is_dead=is_dead)


def speaking(survey: Survey, course: Course) -> None:
    setup, anywhere = course.setup, course.at("any")
    for section, contracts in (
        ("auction.contracts", setup.auction.contracts if setup.auction else ()),
        ("contracts", setup.contracts),
    ):
        for contract in contracts:
            path, is_dead = f"{section}.{contract.id}", not anywhere.has_trace("contract", contract.id)
            survey.note(path, "never_offered", contract.source, is_dead=is_dead)
            survey.parts(contract.when, f"{path}.when", anywhere, PLAYER, ALWAYS)
    if auction := setup.auction:
        point = course.at("auction")
        offered = [
            "pass",
            *(f"bid {one.id}" for one in auction.ladder if point.has_trace("contract", one.id)),
        ]
        offered += ["hold"] * auction.hold + [f"contra {GAME}"] * bool(auction.doubles)
        move_duties(survey, auction.duties, "auction", point, offered)
    if bids := setup.bids:
        offered = [f"bid {tricks}" for tricks in range(bids.lowest, setup.in_play.bit_count() + 1)]
        move_duties(survey, bids.duties, "bids", course.at("bids"), offered)
    if call := setup.call:
        point = course.at("call" if call.when == "before_discard" else "announcements")
        card_duties(survey, call.duties, "call", point, Fact("role", ("declarer",)))


def play(survey: Survey, course: Course) -> None:
    tricks, at_a_card, after = course.setup.tricks, course.at("own_turn"), course.at("after_trick")
    for duty in tricks.duties if "follow" in tricks.must and not tricks.always_playable else ():
        if (duty.must or duty.never) == positional("suit_led"):
            survey.note(f"tricks.duties.{duty.id}", "idle_duty", duty.source, is_dead=True)
    card_duties(survey, tricks.duties, "tricks", at_a_card)
    for rule in tricks.held_back:
        is_dead = not has_cards(rule.cards, at_a_card)
        survey.note(f"tricks.held_back.{rule.id}", "idle_duty", rule.source, is_dead=is_dead)
    for upset in tricks.upsets:
        path, can_hold = (
            f"tricks.upsets.{upset.id}",
            after.can_hold(compile_guard(upset.when, upset.unless, "")),
        )
        code = "nothing_to_act_on" if can_hold else "never_applies"
        survey.note(path, code, upset.source, is_dead=not (can_hold and has_cards(upset.wins, after)))
        survey.guard(upset, path, after)
    survey.condition(tricks, "until", "tricks", after, PLAYER)
