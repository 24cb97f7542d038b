"""Rules that can never apply, each with the small game in which it is planted."""

import yaml

PLAIN = """
name: Test
players: 4
deck: standard_24
trumps: hearts
deal: {hand: 6}
tricks: {must: [follow]}
scoring: {lines: {base: {name: base, worth: tricks}}}
match: {deals: 4}
"""
BIDDING = "{teams: by_auction, auction: {contracts: {low: {name: low}, high: {name: high, value: 2}}}}"
SPEAKING = """{announcements: {by: declarer},
  scoring: {lines: {all: {name: all, when: {wins: every_trick}, worth: 5, announced: 9}}}}"""
CHOOSING = """{trumps: chosen, contracts: {low: {name: low}, high: {name: high}}, steps: {
  game: {choose: {contracts: [low, high], may_pass: false, first_only: true}, becomes: declarer},
  suit: {choose: {trumps: any, may_pass: false, first_only: true}}}}"""
OPTION = "steps: {asking: {at: before_play, choose: {options: {knock: {name: knock}}}}}"
MELDING = """{combinations: {pair: {name: pair, set: 2, worth: 2}},
  steps: {meld: {declare: {one_a_turn: false}}},
  scoring: {lines: {melds: {name: melds, worth: declared}}}}"""


def duty(rule):
    return f"tricks: {{duties: {{dead: {rule}}}}}"


def step(rule):
    return f"steps: {{dead: {rule}}}"


def line(rule):
    return f"scoring: {{lines: {{dead: {{name: dead, {rule}}}}}}}"


def aces_when(condition):
    return duty(f"{{never: [aces], when: {condition}}}")


# The warning, the rule, and what the game has besides.
PLANTED = [
    ("nobody_acts", step("{at: after_deal, by: declarer, open_hand: true}"), BIDDING),
    ("nobody_acts", step("{at: before_play, by: trick_winner, open_hand: true}")),
    ("nobody_acts", step("{at: before_play, by: partner, open_hand: true}"), BIDDING),
    ("nobody_acts", step("{at: own_turn, by: next, choose: {options: {knock: {name: k}}}}")),
    ("never_applies", step("{by: dealer, when: {is: after_dealer}, open_hand: true}")),
    ("never_applies", step("{at: before_auction, when: {contract: high}, open_hand: true}"), BIDDING),
    ("never_applies", step("{at: before_play, when: {tricks_at_least: 1}, open_hand: true}")),
    ("never_applies", step("{at: after_deal, when: {did: knock}, open_hand: true}"), OPTION),
    ("never_applies", step("{when: {did: dead}, open_hand: true}")),
    ("never_applies", step("{unless: {trumps: hearts}, open_hand: true}")),
    ("nothing_to_act_on", step("{at: after_trick, move: {cards: 1, from: stock}}")),
    ("nothing_to_act_on", step("{turn_up: top_card}")),
    ("nothing_to_act_on", step("{move: {from: discards}}")),
    ("nothing_to_act_on", step("{at: after_play, leads: true}")),
    ("nothing_to_act_on", step("{show: [called_card]}")),
    ("nothing_on_offer", step("{choose: {options: {late: {name: l, when: {deal_in: 5}}}}}")),
    ("never_applies", "steps: {asking: {choose: {options: {late: {name: l, when: {deal_in: 5}}}}}}", OPTION),
    ("never_applies", aces_when("{trumps: spades}")),
    ("never_applies", aces_when("{deal_in: [5, 6]}")),
    ("never_applies", aces_when("{leading: true, led: [kings]}")),
    ("never_applies", aces_when("{partner_winning: true}")),
    ("never_applies", aces_when("{holds: {all: [AS], none: [spades]}}")),
    ("never_applies", aces_when("{holds: {all: [aces, kings]}}")),
    ("never_applies", aces_when("{stock_holds: {any: [kings]}}")),
    ("never_applies", aces_when("{is: declarer}")),
    ("never_scores", "scoring: {lines: {late: {name: late, when: {leading: false}, worth: 1}}}"),
    ("never_applies", aces_when("{nobody: {is: declarer}}"), BIDDING),
    ("never_applies", aces_when("{not: {contract: [low, high]}}"), CHOOSING),
    ("never_applies", aces_when("{trumps: none}"), CHOOSING),
    ("never_applies", aces_when("{holds: {all: [aces, kings]}}"), "passing: {cards: 2}"),
    ("idle_duty", duty("{must: [unled_suits], among: [AS]}")),
    ("never_applies", aces_when("{contract: low, all_of: [{contract: high}]}"), BIDDING),
    ("never_applies", aces_when("{is: declarer, all_of: [{is: opponents}]}"), BIDDING),
    ("never_applies", duty("{never: [aces], when: {is: dealer}, unless: {is: dealer}}")),
    ("never_holds", aces_when("{at_least: {tricks: 3}, at_most: {tricks: 2}}")),
    ("idle_duty", duty("{must: [suit_led], when: {leading: true}}")),
    ("idle_duty", duty("{must: [aces], among: [kings]}")),
    ("idle_duty", duty("{must: [any_card]}")),
    ("idle_duty", duty("{never: [suit_led]}")),
    ("idle_duty", duty("{never: [aces], among: [{cards: [trumps], pick: highest}]}"), "trumps: first_lead"),
    ("idle_duty", duty("{never: [turned_suit]}")),
    ("idle_duty", duty("{never: [trumps]}"), "trumps: none"),
    ("idle_duty", duty("{never: [nines]}"), "{removed: [nines], deal: {hand: 5}}"),
    ("idle_duty", "tricks: {held_back: {dead: {cards: [trumps], from: leading}}}", "trumps: none"),
    ("idle_duty", "auction: {duties: {dead: {never: [hold]}}}", BIDDING),
    ("idle_duty", "bids: {duties: {dead: {never: [bid 0]}}}", "bids: {lowest: 1}"),
    ("idle_duty", "steps: {asking: {choose: {duties: {dead: {must: [trump H]}}}}}", OPTION),
    ("idle_duty", "announcements: {duties: {dead: {never: [announce base]}}}", BIDDING, SPEAKING),
    ("never_applies", "tricks: {upsets: {dead: {wins: [9S], when: {trumps: clubs}}}}"),
    ("never_true", "tricks: {until: {deal_in: 9}}"),
    (
        "never_true",
        "tricks: {duties: {some: {unless: {trumps: none}}}}",
        "tricks: {duties: {some: {never: [AS]}}}",
    ),
    ("never_true", "match: {same_dealer: {is: declarer}}"),
    ("nobody_is", "match: {next_dealer: declarer}"),
    ("never_scores", line("when: {trumps: clubs}, worth: 5")),
    ("never_scores", line("when: {holds: {any: [aces]}}, worth: 5")),
    ("never_scores", line("only_if: {deal_in: 7}, worth: 5, when: {tricks_at_least: 2}, otherwise: 1")),
    ("never_scores", line("when: {trick: 7}, worth: 5")),
    ("never_scores", line("worth: 3 * declared")),
    ("never_scores", line("for: declarer, when: {is: opponents}, worth: 5"), BIDDING),
    ("never_scores", line("for: declarer, to: from_declarer, worth: 5"), BIDDING),
    (
        "never_scores",
        line("for: declarer, when: {wins: game}, worth: 5"),
        *(BIDDING, "scoring: {cards: {aces: 1, others: 0}, target: 5}"),
    ),
    ("never_earned", line("when: {tricks_at_least: 7}, worth: 5")),
    ("never_fails", "scoring: {lines: {base: {otherwise: -3}}}"),
    (
        "nobody_announces",
        "scoring: {lines: {foes: {announced: 20}}}",
        *(
            BIDDING,
            SPEAKING,
            "scoring: {lines: {foes: {name: f, for: opponents, when: {wins: no_trick}, worth: 4}}}",
        ),
    ),
    ("nothing_on_offer", "announcements: {by: declarer}", BIDDING),
    ("never_offered", "auction: {contracts: {late: {name: late, when: {tricks_at_least: 1}}}}", BIDDING),
    ("never_declared", "combinations: {pair: {name: pair, set: 2, worth: 2}}"),
    ("never_declared", "combinations: {many: {name: many, cards: [aces, kings], worth: 2}}", MELDING),
    ("never_earned", "combinations: {five: {name: five, set: 5, worth: 2}}", MELDING),
    ("unused_name", "remember: {count: {name: count, becomes: count + tricks}}"),
    ("unused_name", "conditions: {rich: {name: rich, tricks_at_least: 2}}"),
    ("unused_name", "quantities: {men: {name: men, count: [kings]}}"),
    ("unused_name", "contracts: {odd: {name: odd}}"),
    ("never_applies", "annul: {hands: {rich: {holding: {all: [aces, kings]}}}}"),
    ("nothing_to_act_on", "passing: {cards: 1, to: [nobody]}"),
]


def merged(*texts):
    def deeply(old, new):
        if not (isinstance(old, dict) and isinstance(new, dict)):
            return new
        return old | {key: deeply(old.get(key), value) for key, value in new.items()}

    rules = {}
    for text in texts:
        rules = deeply(rules, yaml.safe_load(text))
    return yaml.safe_dump(rules, sort_keys=False)
