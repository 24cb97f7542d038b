"""A match against the bots, through the requests that the page makes."""

import pytest


class Table:
    def __init__(self, client, rules, seed="3", players=None, lang="en"):
        self.client, self.address = client, f"{rules}/play?lang={lang}&players={players or ''}"
        self.shown = {"seed": seed, "deals": []}
        self.do("")

    def __getitem__(self, key):
        return self.shown[key]

    def do(self, action, **details):
        match = {"bots": "heuristic", "seed": self["seed"], "deals": self["deals"]}
        response = self.client.post(self.address, json=match | {"action": action} | details)
        assert response.status_code == 200, response.json
        self.shown = response.json
        return self

    def until_asked(self):
        while not self["is_asked"] and not self["outcome"]:
            self.do("hurry")
        return self

    def follow_the_hint(self):
        hint = self.do("hint")["hint"]
        return self.do("confirm", chosen=hint) if self["selection"] else self.do("move", move=hint[0])

    def play_out(self):
        while not self.until_asked()["outcome"]:
            self.follow_the_hint()
        return self

    def codes(self):
        return [card["code"] for card in self["hand"]]


@pytest.fixture
def table_of(client, draft_of):
    return lambda text, **options: Table(client, draft_of(text).address, **options)


@pytest.mark.parametrize("game", ["italian", "french", "hungarian", "batak", "oh_hell"])
def test_a_deal_is_played_to_its_score(table_of, game):
    table = table_of(f"extends: {game}\n").play_out()
    while not table["outcome"]["working"]:
        table.do("next").play_out()
    outcome = table["outcome"]
    assert outcome["working"][-1].startswith("Scores:") and table["hand"] == []
    scores = [float(score.replace("−", "-")) for score in outcome["scores"]]
    assert outcome["winners"] == [seat for seat, score in enumerate(scores) if score == max(scores)]
    assert all(table["seats"][seat]["name"] in outcome["heading"] for seat in outcome["winners"])
    assert len(table.do("undo")["hand"]) == 1


def test_a_match_of_hearts_passes_every_way_and_is_won_by_the_lowest(table_of):
    table = table_of(
        "extends: hearts\nremoved: [3S..JS, 3C..QC, 2H..JH, 2D..JD, 2S]\ndeal: {hand: 3}\n"
        "passing: {cards: 1}\nmatch: {deals: 4, until: null}\nexamples: null\n"
    )
    tasks, totals = [], [0] * 4
    for number in range(1, 5):
        tasks.append(table.until_asked()["task"] if table.until_asked()["selection"] else None)
        assert table.play_out()["match"]["place"] == f"Deal {number} of 4"
        totals = [total + int(score) for total, score in zip(totals, table["outcome"]["scores"], strict=True)]
        table.do("next")
    assert len(set(tasks[:3])) == 3 and None not in tasks[:3] and tasks[3] is None
    assert table["match"]["is_over"] and table["match"]["totals"] == list(map(str, totals))
    assert table["seats"][totals.index(min(totals))]["name"] in table["outcome"]["match"][0]


def test_cards_are_passed_only_when_confirmed_and_those_received_are_seen(table_of):
    table = table_of("extends: hearts\n").until_asked()
    before, moves = table.codes(), [card["move"] for card in table["hand"][:4]]
    assert table.do("confirm", chosen=moves[:2]).codes() == before
    assert table.do("", chosen=moves)["selection"] == {
        "size": 3,
        "chosen": moves[:3],
        "is_enough": True,
        "label": "Pass these",
    }
    table.do("confirm", chosen=moves[:3]).until_asked()
    [received] = table["on_show"]
    assert {card["code"] for card in received["cards"]} == set(table.codes()) - set(before[3:])
    assert table.do("undo").codes() == before


def test_a_barred_card_is_explained_and_not_selected(table_of):
    table = table_of("extends: italian\ndiscard: {never: [cups]}\n")
    # Four hands of 15 leave two of the 62 cards.
    assert table["selection"]["size"] == 2
    barred = next(card for card in table["hand"] if card["suit"] == "cups")
    table.do("", chosen=[barred["move"]])
    assert (table["selection"]["chosen"], table["refusal"]["setting"]) == ([], "discard.never")
    assert "Cups" in table["refusal"]["words"]


def test_each_double_has_its_own_name_and_its_speaker(table_of):
    table = table_of("extends: french\n")
    assert table.do("", deals=[["pass", "pass", "pass", "bid garde_sans", "announce slam"]])["facts"][-1] == (
        "South said: Slam"
    )
    table = table_of(
        "extends: french\nscoring: {lines: {game: {may_be_doubled: true}}}\nannouncements:\n  by: everyone\n"
        "  doubles: {one: {name: Kontra, times: 2}, two: {name: Rekontra, times: 4}}\n"
    )
    moves = ["pass", "pass", "pass", "bid garde_sans", "pass", "contra game", "pass", "pass", "pass"]
    labels = {choice["move"]: choice["label"] for choice in table.do("", deals=[moves])["choices"]}
    assert labels["contra game"].startswith("Rekontra")
    *_, first, second = table.do("move", move="contra game")["facts"]
    assert first.startswith("East said: Kontra") and second.startswith("South said: Rekontra")
    assert "Rekontra" in table["log"][-1]["text"]


def test_a_forced_pass_says_why_or_is_not_asked(table_of):
    table = table_of("extends: french\n").do("", deals=[["bid garde_contre", "pass", "pass"]])
    assert (table["to_move"], table["is_asked"]) == (0, False)
    assert table.do("bot")["deals"][0][3] == "pass"
    table = table_of("extends: french\nauction: {needs: {any: [T21]}}\n").do("", deals=[["pass"] * 3])
    assert "T21" not in table.codes()
    assert table["is_asked"] and table["forced"]["setting"] == "auction.needs"


def test_the_person_plays_the_first_deal_where_the_dealer_sits_out(table_of):
    table = table_of("extends: hungarian\n", players=5)
    assert not table["sits_out"] and table["seats"][0]["cards"] == 9
    assert table.play_out().do("next")["sits_out"]
    assert table.until_asked()["outcome"]
