"""Cards, players, conditions and formulas, drawn from what a game has so far.

A phrase is for a `stage`: `early` (before the play), `play` (at a card), `trick` (after one) or `end`.
Now and then it is taken from another stage, or names what the game lacks, as an author's might.
"""

from dataclasses import dataclass, field

from tests.generated.dice import Dice

STAGES = ("early", "play", "trick", "end")
_STRAY = 0.04


@dataclass
class Phrases:
    dice: Dice
    suits: list[str]
    ranks: list[str]
    codes: list[str]
    hand: int
    has_declarer: bool = False
    has_sides: bool = False
    has_bid: bool = False
    counts_cards: bool = False
    has_target: bool = False
    contracts: list[str] = field(default_factory=list)
    deeds: list[str] = field(default_factory=list)
    bonuses: list[str] = field(default_factory=list)
    card_words: list[str] = field(default_factory=list)
    conditions: dict[str, dict] = field(default_factory=dict)
    quantities: dict[str, dict] = field(default_factory=dict)
    counts: list[str] = field(default_factory=list)

    def strays(self):
        return self.dice.chance(_STRAY)

    def fixed_cards(self):
        return self.dice.some(self.dice.one(self.suits, self.ranks, self.codes))

    def cards(self, stage):
        dice = self.dice
        words = ["trumps", "plain_suits", *self.card_words]
        words += ["suit_led", "winning_cards", "unled_suits"] if stage == "play" or self.strays() else []
        words += ["called_suit", "turned_suit", "drawn_cards", "shown_cards"] if self.strays() else []
        if dice.chance(0.55):
            return self.fixed_cards()
        if dice.chance(0.75):
            return [dice.choice(words)]
        narrowing = dice.one({"pick": dice.one("highest", "lowest")}, {"except": [dice.choice(self.ranks)]})
        return [{"cards": [dice.choice([*self.suits, "trumps"])], **narrowing}]

    def role(self, stage):
        roles = ["dealer", "after_dealer", "before_dealer"]
        if self.has_declarer or self.strays():
            roles += ["declarer", "declarer", "after_declarer", "declarers_side", "opponents", "partner"]
        if stage in ("play", "trick") or self.strays():
            roles += ["leader", "trick_winner"]
        return self.dice.choice(roles)

    def neighbour(self):
        return self.dice.one("next", "previous", *(["own_partner"] if self.has_sides else []))

    def condition(self, stage):
        dice = self.dice
        if dice.chance(0.12):
            id = f"condition_{len(self.conditions)}"
            self.conditions[id] = {}
            self.conditions[id] = dice.maybe(0.7, name=dice.name()) | self._part(stage) | self._part(stage)
            return {"meets": id}
        if dice.chance(0.75):
            return self._part(stage) | (self._part(stage) if dice.chance(0.25) else {})
        match dice.one("any_of", "not", "anyone", "nobody", "everyone", "of"):
            case "any_of":
                return {"any_of": [self._part(stage), self._part(stage)]}
            case "of":
                return {"of": dice.one(self.neighbour(), self.role(stage)), **self._part(stage)}
            case key:
                return {key: self._part(stage)}

    def guard(self, stage, share=0.5):
        """The `when` or the `unless` of a rule, or neither."""
        if not self.dice.chance(share):
            return {}
        return {self.dice.one("when", "when", "unless"): self.condition(stage)}

    def _part(self, stage):
        dice = self.dice
        stage = dice.choice(STAGES) if self.strays() else stage
        holding = {dice.one("all", "any", "any", "none"): self.fixed_cards()}
        parts = [
            {"is": self.role(stage)},
            {"trumps": dice.some([*self.suits, "none"])},
            {"deal_in": dice.some([1, 2, 3, 4])},
            {"holds" if stage != "end" else dice.one("was_dealt", "held"): holding},
        ]
        parts += [{"contract": dice.some(self.contracts)}] * 2 if self.contracts else []
        parts += [{"did": dice.choice(self.deeds)}] * 2 if self.deeds else []
        parts += [{"announced": dice.choice(self.bonuses)}] if self.bonuses and stage != "early" else []
        parts += [{"at_least": {dice.choice(self.counts): dice.randint(1, 2)}}] if self.counts else []
        if stage != "early":
            parts += self._about_tricks()
        if stage == "play":
            parts += [{"leading": dice.chance(0.5)}] * 2 + [{"led": self.cards("end")}]
            parts += [{"partner_winning": dice.chance(0.7)}] if self.has_sides else []
        if stage in ("play", "trick"):
            parts += [{"trick_holds": holding}, {"already_played": self.fixed_cards()}]
            parts += [{dice.one("at_least", "less_than"): {"tricks_played": dice.randint(1, 3)}}]
        if stage == "end":
            parts += self._about_the_result(holding)
        return dice.choice(parts)

    def _about_tricks(self):
        dice = self.dice
        comparison = dice.one("at_least", "at_most", "exactly", "more_than", "less_than")
        return [{comparison: {"tricks": dice.randint(1, 3)}}, {"trick": self.trick()}]

    def _about_the_result(self, holding):
        dice = self.dice
        feat = dice.one("captures_all", "last_trick_holds", "wins_last_trick_with", "loses_last_trick_with")
        parts = [
            {"wins": dice.one("every_trick", "no_trick")},
            {"tricks_at_least": dice.randint(1, self.hand // 2 + 1)},
            {"pile_holds": holding},
            {feat: self.fixed_cards()},
            {"catches": dice.choice(self.codes)},
        ]
        parts += [{"wins": dice.one("bid", "exact_bid")}] * 3 if self.has_bid else []
        parts += [{"wins": "game"}] * 3 if self.has_target else []
        parts += [{"points_at_least": dice.one(5, 10, 20)}] if self.counts_cards else []
        return parts

    def trick(self):
        dice = self.dice
        cards = {dice.one("with", "led_with", "playing", "holding_any"): self.cards("end")}
        number = {"number": dice.one("first", "last", "second_last", dice.randint(2, 5))}
        return dice.one(cards, number, number | cards) | dice.maybe(0.15, won_by=dice.one("others", "anyone"))

    def formula(self, *, defines=True):
        dice = self.dice
        names = ["tricks", *self.counts]
        names += ["card_points"] * 2 if self.counts_cards else []
        names += ["bid", "extra_tricks"] if self.has_bid else []
        names += ["contract"] if self.contracts else []
        names += ["margin"] if self.has_target else []
        name = self.quantity() if defines and dice.chance(0.3) else dice.choice(names)
        number = dice.one(2, 3, 5, 10)
        return dice.one(
            name, name, f"{number} * {name}", f"{name} - {number}", f"({name} + {dice.choice(names)}) / 2"
        )

    def quantity(self):
        dice, id = self.dice, f"quantity_{len(self.quantities)}"
        self.quantities[id] = {}
        place = dice.one("pile", "tricks", "dealt", "opening_hand", "played", "discards", "first_stock")
        sources = [
            {"is": self.formula(defines=False)},
            {dice.one("count", "count", "run", "gap"): self.cards("end"), "in": place},
            {"caught": self.fixed_cards()},
            {"tricks": self.trick()},
            {"players": self._part("end")},
            {"by": "trumps", "table": {dice.choice(self.suits): 4, "others": 2}},
            {"by": "tricks", "table": {0: -3, dice.randint(1, 3): 5}},
        ]
        sources += [{"points": self.cards("end"), "in": place}] if self.counts_cards else []
        quantity = {"name": dice.name(), **dice.choice(sources)}
        for key in ("cases", "plus"):
            if dice.chance(0.25):
                quantity[key] = [{"when": self.condition("end"), "is": dice.one(1, 2, 7, -4)}]
        rounding = {"to": dice.one(2, 5), "way": dice.one("nearest", "up", "down")}
        quantity |= dice.maybe(0.1, round=rounding, least=1, most=6, shared_by=2, of=self.neighbour())
        self.quantities[id] = quantity
        return id
