"""Seeded rule files that mix the mechanisms freely. Every id has an underscore, so that a leak shows."""

import yaml

from tests.generated.dice import Dice
from tests.generated.phrases import Phrases
from tests.generated.steps import card_duties, choosing_a_contract, choosing_trumps, free_step, move_duties

_FRENCH_SUITS = ["spades", "hearts", "diamonds", "clubs"]
_PLAIN_CARDS = ["AS", "KH", "QS", "QC", "JD", "JC", "10H", "9D"]
# For each deck: its keys, how many cards they leave, and some of its suits, ranks and cards.
_DECKS = [
    ({"deck": "standard_24"}, 24, _FRENCH_SUITS, ["aces", "kings", "jacks", "tens"], _PLAIN_CARDS),
    ({"deck": "standard_32"}, 32, _FRENCH_SUITS, ["aces", "queens", "jacks", "sevens"], _PLAIN_CARDS),
    (
        {"deck": "standard_24", "extra_cards": ["JOKER"], "names": {"JOKER": "Joker"}},
        *(25, _FRENCH_SUITS, ["aces", "kings", "nines"], [*_PLAIN_CARDS, "JOKER"]),
    ),
    (
        {"deck": "standard_24", "removed": ["nines", "kings"], "copies": 2},
        *(32, _FRENCH_SUITS, ["aces", "queens", "tens"], ["AS", "QS", "QC", "JD", "10H"]),
    ),
    (
        {"deck": "french_tarot", "removed": [{"ranks": [1, 2, 3, 4, 5, 6, 7, 8, 9]}, "T10..T20"]},
        *(31, _FRENCH_SUITS, ["kings", "queens", "jacks"], ["T1", "T2", "T21", "FOOL", "KH", "QS", "JD"]),
    ),
]


def generated(seed):
    """The text of a rule file."""
    rules = _Game(Dice(seed)).rules
    return yaml.dump(rules, Dumper=_Plainly, sort_keys=False, allow_unicode=True, default_flow_style=None)


class _Plainly(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


class _Game:
    def __init__(self, dice):
        self.dice, self.steps = dice, {}
        deck, size, suits, ranks, codes = dice.choice(_DECKS)
        self.seats = dice.one(2, 3, 3, 4, 4, 4, 5)
        hand = min(size // self.seats, dice.one(4, 5, 6, 8))
        self.stock, self.is_tarot = size - hand * self.seats, "T1" in codes
        self.say = Phrases(dice, suits, ranks, codes, hand, counts_cards=dice.chance(0.6))
        self.rules = {"name": dice.name(), "players": self.seats, **deck, "deal": {"hand": hand}}
        for section in (
            *(self.contracts, self.teams, self.trumps, self.ranking, self.exchanges, self.memory),
            *(self.own_steps, self.combinations, self.scoring, self.announcements, self.tricks, self.match),
        ):
            section()
        defined = {"steps": self.steps, "conditions": self.say.conditions, "quantities": self.say.quantities}
        self.rules |= {key: entries for key, entries in defined.items() if entries}

    def contracts(self):
        dice, say, rules = self.dice, self.say, self.rules
        kind = dice.one("none", "bids", "named", "named", "tricks", "numbers", "chosen")
        say.has_declarer, say.has_bid = kind not in ("none", "bids"), kind in ("bids", "tricks")
        if kind == "bids":
            rules["bids"] = {"lowest": dice.one(0, 0, 1)} | dice.maybe(0.3, total_may_match=False)
            if dice.chance(0.3):
                rules["bids"]["duties"] = move_duties(say, ["bid 1", "bid 2"])
        elif kind == "chosen":
            rules["contracts"] = self.named_contracts()
            self.steps["game_choice"] = choosing_a_contract(say, list(rules["contracts"]))
        elif kind != "none":
            rules["auction"] = self.auction(kind)

    def named_contracts(self):
        dice, contracts = self.dice, {}
        for n in range(dice.randint(1, 3)):
            contract = {"name": dice.name(), "value": n + 1} | dice.maybe(0.1, quota=2)
            if dice.chance(0.15):
                contract["when"] = self.say.condition("early")
            if dice.chance(0.3):
                contract["changes"] = dice.one(
                    {"tricks": {"must": dice.one(["follow", "beat"], [])}},
                    {"tricks": {"first_lead": "declarer", "trumps_win": False}},
                    {"scoring": {"times": 2}},
                )
            contracts[f"contract_{n}"] = contract
        self.say.contracts += contracts
        return contracts

    def auction(self, kind):
        dice, say = self.dice, self.say
        if kind == "named":
            auction = {"contracts": self.named_contracts()}
        elif kind == "tricks":
            auction = {"tricks": {"lowest": 1, "highest": say.hand - 1}}
        else:
            auction = {"numbers": [10, 15, 20, 30]}
        auction["rounds"] = dice.one("one", "until_one_left", "until_one_left", "until_all_pass", "in_pairs")
        if auction["rounds"] == "in_pairs" or (auction["rounds"] != "one" and dice.chance(0.25)):
            auction |= {"hold": True, "holders": dice.one("earlier_bidders", "seniors", "anyone")}
        auction |= dice.maybe(0.2, first=dice.one("dealer", "second_seat"), winner_names=True)
        auction |= dice.maybe(0.5, all_pass={"player": dice.one("dealer", "after_dealer")})
        return auction | ({"duties": move_duties(say, ["pass", "bid"])} if dice.chance(0.25) else {})

    def teams(self):
        dice, say, rules = self.dice, self.say, self.rules
        ways = ["none", *(["opposite"] * 2 if self.seats == 4 else [])]
        ways += ["by_auction"] * 3 if say.has_declarer else ["by_cards"] if self.seats > 2 else []
        rules["teams"] = teams = dice.choice(ways)
        if teams == "by_cards":
            rules["team_cards"] = dice.some(say.codes)
        if teams == "by_auction" and self.seats > 3 and dice.chance(0.6):
            rules["call"] = {"cards": [say.ranks[0]]} | dice.maybe(0.3, suit_may_open=False)
            say.card_words += ["called_card", "called_suit"]
        say.has_sides = teams != "none"

    def trumps(self):
        dice, say, rules = self.dice, self.say, self.rules
        if self.is_tarot:
            return
        ways = [dice.choice(say.suits), "none", "first_lead", "last_card", "chosen", "chosen"]
        ways += ["turned_up"] if self.stock else []
        ways += ["named"] if say.has_declarer else []
        ways += ["by_bid"] * 3 if "tricks" in rules.get("auction", {}) else []
        rules["trumps"] = trumps = dice.choice(ways)
        if trumps == "by_bid":
            rules["auction"]["suits"] = dice.some([*say.suits, "none"], 5)
        if trumps == "chosen":
            self.steps |= choosing_trumps(say, self.stock > 0)

    def ranking(self):
        dice, say, ranking = self.dice, self.say, {}
        top = ["JOKER"] if "JOKER" in say.codes and dice.chance(0.8) else []
        if not self.is_tarot and dice.chance(0.3):
            top += dice.one(["jack of trumps", "jack of same colour"], ["QC", "QS"], ["jacks"])
        if top:
            ranking["trump_order"] = [*top, "rest"]
        if self.is_tarot and dice.chance(0.3):
            ranking["equal"] = ["T2..T5"]
        if "equal" in ranking or "copies" in self.rules:
            ranking |= dice.maybe(0.5, later_wins=["T2..T5"] if self.is_tarot else [dice.choice(say.codes)])
        self.rules |= {"ranking": ranking} if ranking else {}

    def exchanges(self):
        dice, say, rules = self.dice, self.say, self.rules
        if dice.chance(0.2):
            rules["passing"] = {"cards": dice.randint(1, 2), "to": dice.some(["next", "previous", "nobody"])}
            rules["passing"] |= {"duties": card_duties(say, "early", 1)} if dice.chance(0.4) else {}
        if dice.chance(0.1):
            rules["annul"] = {"hands": {"weak_hand": {"holding": {"none": say.ranks[:3]}}}}
        if 0 < self.stock <= say.hand and dice.chance(0.6):
            discard = {"by": "declarer" if say.has_declarer else "dealer"}
            discard |= dice.maybe(0.3, stock_shown=True, never=say.fixed_cards(), shown=say.cards("early"))
            rules["discard"] = discard | (
                {"duties": card_duties(say, "early", 1)} if dice.chance(0.3) else {}
            )
        elif self.stock >= self.seats and dice.chance(0.3):
            self.steps["the_draw"] = {"at": "after_trick", "move": {"cards": 1, "from": "stock"}}
            say.card_words.append("drawn_cards")

    def memory(self):
        dice, say = self.dice, self.say
        if dice.chance(0.3):
            becomes = {"is": "count_0", "plus": [{"when": say.condition("end"), "is": 1}]}
            count = {"name": dice.name(), "becomes": dice.one(becomes, becomes, "tricks")}
            self.rules["remember"] = {"count_0": count | dice.maybe(0.3, for_="table", starts=1)}
            say.counts.append("count_0")

    def own_steps(self):
        for n in range(self.dice.one(0, 1, 1, 2, 3)):
            self.steps[f"step_{n}"] = free_step(self.say, f"step_{n}", self.stock > 0)

    def combinations(self):
        dice = self.dice
        if not dice.chance(0.35):
            return
        shapes = [
            {"run": dice.randint(2, 3)},
            {"set": dice.randint(2, 3)} | dice.maybe(0.4, by_rank={"J": 30}),
            {"cards": ["queens", "jacks"], "same_suit": True} | dice.maybe(0.5, in_trumps=25),
            {"cards": self.say.fixed_cards(), "at_least": 2},
        ]
        self.rules["combinations"] = {
            f"combination_{n}": {"name": dice.name(), **shape, "worth": dice.one(4, 10, 20)}
            for n, shape in enumerate(dice.some(shapes))
        }
        declare = {"kinds": list(self.rules["combinations"])}
        declare |= dice.maybe(0.25, shares_cards=False, one_a_turn=True, only_best=True)
        if not self.say.strays():
            at = dice.one("before_play", "before_play", "own_turn", "before_card")
            self.steps["the_melds"] = {"at": at, "declare": declare}

    def scoring(self):
        dice, say, scoring = self.dice, self.say, {}
        if say.counts_cards:
            values = {rank: dice.one(1, 2, 4, 10, -3) for rank in dice.some(say.ranks, 3)}
            scoring |= {"cards": values | {"others": dice.one(0, 0, 1)}} | dice.maybe(0.2, per_trick=1)
        if say.counts_cards and say.has_declarer and dice.chance(0.4):
            scoring["target"], say.has_target = dice.one(6, 11, 20), True
        lines = {f"line_{n}": self.line() for n in range(dice.randint(1, 4))}
        lines["line_base"] = {"name": dice.name(), "worth": "card_points" if say.counts_cards else "tricks"}
        if say.counts and not say.strays():
            lines["line_count"] = {"name": dice.name(), "worth": dice.one("count_0", "-2 * count_0")}
        if "combinations" in self.rules and not say.strays():
            lines["line_melds"] = {"name": dice.name(), "worth": "declared"}
        settlements = ["paid", *(["declarers_write"] if self.rules["teams"] == "by_auction" else [])]
        scoring |= dice.maybe(0.15, settlement=dice.choice(settlements), round=5, times=2)
        self.rules["scoring"] = scoring | {"lines": lines}

    def line(self):
        dice, say = self.dice, self.say
        line = {"name": dice.name(), "worth": say.formula() if dice.chance(0.6) else dice.one(3, 10, 25, -5)}
        if say.has_declarer and dice.chance(0.4):
            line["for"] = dice.one("declarer", "declarer", "opponents")
        for key, share in (("when", 0.75), ("unless", 0.15), ("only_if", 0.1)):
            line |= {key: say.condition("end")} if dice.chance(share) else {}
        line |= dice.maybe(0.3, otherwise=dice.one(-2, -10, 1)) if "when" in line else {}
        return line | dice.maybe(0.2, to=dice.one("others", "from_each", "player"))

    def announcements(self):
        dice, say, rules = self.dice, self.say, self.rules
        if not (say.has_declarer and dice.chance(0.4)):
            return
        lines = rules["scoring"]["lines"]
        for id, line in lines.items():
            if "when" in line and "to" not in line:
                line["announced"] = {"worth": dice.one(20, 50)} | dice.maybe(0.3, failed=15)
                line["announced"] |= {"when": say.condition("early")} if dice.chance(0.2) else {}
                say.bonuses.append(id)
        rules["announcements"] = announcements = {"by": "declarer"}
        if say.has_sides and dice.chance(0.7):
            announcements |= {"by": "everyone"} | dice.maybe(0.3, once_a_deal=True)
            if dice.chance(0.6):
                announcements["doubles"] = {"double_0": {"name": dice.name(), "times": 2}}
                lines["line_base"] |= dice.maybe(0.6, may_be_doubled=True)

    def tricks(self):
        dice, say = self.dice, self.say
        must = dice.one(["follow"], ["follow"], ["follow", "trump"], ["follow", "beat", "trump"], [])
        tricks = {"must": must} | dice.maybe(0.08, trumps_win=False, always_playable=[dice.choice(say.codes)])
        tricks |= dice.maybe(0.3, first_lead="declarer" if say.has_declarer else "dealer")
        tricks |= {"duties": card_duties(say, "play", 3)} if dice.chance(0.6) else {}
        if dice.chance(0.15):
            cards = say.cards("end")
            tricks["held_back"] = {"held_0": {"cards": cards, "from": dice.one("leading", "first_trick")}}
        if dice.chance(0.15):
            tricks["upsets"] = {"upset_0": {"wins": [dice.choice(say.codes)], **say.guard("trick", 0.8)}}
        if dice.chance(0.1):
            tricks["until"] = say.condition("trick") | {"tricks_at_least": 2}
        self.rules["tricks"] = tricks

    def match(self):
        dice = self.dice
        match = {"deals": dice.randint(2, 4)} | dice.maybe(0.2, until=40, winner="lowest", void_counts=True)
        match |= dice.maybe(0.1, lost_when={"at_most": {"new_total": -20}}, next_dealer="trick_winner")
        self.rules["match"] = match
