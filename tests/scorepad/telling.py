"""Tells the scorepad a deal that the engine played, answering each question from the cards themselves."""

from tarokk.engine.probes import achievers
from tarokk.loading.games import game_of
from tarokk.scorepad import next_question
from tarokk.scorepad.naming import SWEEP, naming_of
from tarokk.scorepad.rounds import alternatives_of, contract_set_by, key_of, rounds_of, suit_chosen
from tarokk.scorepad.topics import Topic


class Witness:
    def __init__(self, variant, players, deal):
        self.deal, self.state, self.result = deal, deal._state, deal.result()
        self.facts, self.game = self.result.facts, game_of(variant, players)
        self.naming = naming_of(self.game)
        self.names = self.naming.in_contract(self.state.contract.id if self.state.contract else "")
        self.place = {"dealer": deal.dealer, "number": deal.number, "carried": self.state.carried}
        self.variant, self.players, self.questions = variant, players, []

    def tell(self):
        answers = {}
        while question := next_question(self.variant, self.players, answers, **self.place):
            assert question.id not in answers
            self.questions.append(question)
            answers[question.id] = [str(word) for word in self.answer(question)]
        return answers

    def answer(self, question):
        id, facts, state, naming, names = question.id, self.facts, self.state, self.naming, self.names
        if id == "ending":
            return [self.result.ending]
        if id == naming.bid and self.game.plan.bidding:
            bidding = self.game.plan.bidding
            return [(bidding.ladder[state.auction.level] if state.auction.bids else bidding.forced[1]).id]
        if id == "contract":
            return [self.chosen(question, "ordinary")]
        if id == naming.trumps:
            return [facts.trump_suit]
        if id == names.target:
            return [facts.target_cards]
        if id.endswith("announced"):
            side = facts.declarers_side if id == "announced" else 1 - facts.declarers_side
            return [
                line for line, whose in facts.announced if whose == side and line in dict(question.choices)
            ]
        if id in names.doubles:
            return self.doubled(list(names.doubles).index(id) + 1)
        if id in naming.auction_doubles:
            return ["yes" if sum(facts.announced.values()) > list(naming.auction_doubles).index(id) else "no"]
        if id in naming.deeds.values() and not any(question.about):
            return [self.chosen(question, "nobody")]
        measure = self.measure(id)
        if not question.choices:
            return [measure(seats) for seats in question.about]
        if "yes" in dict(question.choices):
            return ["yes" if measure(question.about[-1]) else "no"]
        pairs = zip(question.choices, question.about, strict=True)
        return [value for (value, _), seats in pairs if seats and measure(seats)] or ["nobody"]

    def measure(self, id):
        """The true answer for any players."""
        facts, state, names = self.facts, self.state, self.names
        sides = lambda seats: {state.side_of(seat) for seat in seats}  # noqa: E731
        tricks = lambda seats: sum(facts.tricks[seat] for seat in seats)  # noqa: E731
        measures = {
            "declarer": lambda seats: state.declarer in seats,
            "partner": lambda seats: seats[0] in facts.sides[0],
            self.naming.team: lambda seats: seats[0] in facts.sides[0],
            "bids": lambda seats: facts.bids[seats[0]],
            "tricks": tricks,
            "card_points": lambda seats: sum(facts.card_points[side] for side in sides(seats)),
        }
        if id in measures:
            return measures[id]
        for kinds, held in ((names.declared, facts.declared), (names.undeclared, facts.undeclared)):
            if id in kinds:
                return lambda seats: seats[0] in held and held[seats[0]].id == kinds[id].id
        if key := next((key for key, name in self.naming.deeds.items() if name == id), None):
            return lambda seats: (
                (seats[0], key) in facts.deeds or (seats[0], f"bid {key}") in self.deal.history
            )
        probe = next(key for key, name in (names.exploits | names.probes).items() if name == id)
        if probe == SWEEP:
            return lambda seats: tricks(seats) == sum(facts.tricks)
        if probe in names.exploits:
            return lambda seats: sides(seats) & achievers(state, probe)
        read = state.game.evaluator(probe.reads if isinstance(probe, Topic) else probe)
        return lambda seats: read(state, seats or (0,))

    def chosen(self, question, otherwise):
        """The choice that was made last, of those that are offered."""
        offered = dict(question.choices)
        keys = {one.move: one for round in rounds_of(self.game.plan) for one in alternatives_of(round)}
        made = [keys[move] for _, move in self.deal.history if move in keys and key_of(keys[move]) in offered]
        if question.id != "contract":
            return key_of(made[-1]) if made else otherwise
        played = [event.word for event in self.deal.events() if event.kind == "contract"]
        ways = {*offered, *(contract_set_by(one.actions) for one in made)}
        contract = next((id for id in reversed(played) if id in ways), "")
        last = [one for one in made if contract_set_by(one.actions) == contract]
        if not last and contract in offered and not any(map(suit_chosen, made)):
            return contract
        return key_of((last or made)[-1]) if made else otherwise

    def doubled(self, level):
        announced, words = self.facts.announced, ["declarer", "opponents"]
        return [
            f"{line}_{words[side != self.facts.declarers_side]}" if (line, 1 - side) in announced else line
            for (line, side), doubles in announced.items()
            if doubles >= level
        ]
