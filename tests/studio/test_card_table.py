"""A match against the bots, through the requests that the page makes."""

import pytest

from tarokk.loading.variant import load_variant
from tarokk.table.session import Session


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


def game(client, id, **options):
    return Table(client, f"/api/games/{id}", **options)


def offered(table):
    return [choice["move"] for choice in table["choices"] if choice["legal"]]


def first_moves(id, seed, until, choose=lambda deal: deal.legal_moves()[0]):
    """The moves of each deal of a match, up to the first position that `until` accepts."""
    session = Session.start(load_variant(id), None, {}, seed=seed, is_match=True)
    while session.deal.finished or not until(session.deal):
        session.next_deal() if session.deal.finished else session.deal.play(choose(session.deal))
    return [[move for _, move in deal.history] for deal in session.series.deals]


def test_kings_quotas_count_and_a_used_up_choice_says_why(client):
    """Each penalty is played twice, and each player chooses three penalties and trumps twice."""
    table, turns, refusals = game(client, "king"), [], []

    def is_choosing(number):
        return lambda deal: deal.number > number and (deal.to_move, deal.step) == (0, "steps.choice")

    for number in (4, 16):
        table.do("", deals=first_moves("king", "3", is_choosing(number)))
        turns.append(offered(table))
        barred = [choice["move"] for choice in table["choices"] if not choice["legal"]]
        assert len(table["choices"]) == 10 and {"bid el_almaz", "bid kupa_almaz"} <= set(barred)
        refusals.append(table.do("move", move="bid el_almaz" if number == 4 else "bid son_iki")["refusal"])
    assert "bid son_iki" in turns[0] and turns[1] == ["trump S", "trump C", "trump H", "trump D"]
    assert table["choices"][-1]["label"] == "Trumps: Diamonds"
    assert all("at most twice in a match" in refusal["words"] for refusal in refusals)
    assert table.do("move", move="trump S")["match"]["place"].endswith(" of 20")


def test_a_long_ladder_is_offered_level_by_level_after_the_double(client):
    table = game(client, "bridge").do("", deals=[["pass", "pass", "pass", "bid 1H"]])
    assert offered(table)[:4] == ["pass", "contra game", "bid 1S", "bid 1NT"]
    assert [choice["level"] for choice in table["choices"][:5]] == [None, None, "1", "1", "2"]
    assert {choice["level"] for choice in game(client, "batak").until_asked()["choices"]} == {None}


def test_the_declarer_plays_the_dummys_cards_as_their_own(client):
    table = game(client, "bridge").do("", deals=[["bid 1C", "pass", "pass", "pass"]])
    own = table.codes()
    table.do("bot")
    assert table["whose_hand"] == "You are playing for North." and table["choices"] == []
    assert [card["code"] for card in table["on_show"][0]["cards"]] == own != table.codes()
    barred = next(card for card in table["hand"] if not card["legal"])
    assert table.do("move", move=barred["move"])["refusal"]["setting"] == "tricks.must.follow"
    dummys = table.codes()
    table.follow_the_hint().until_asked()
    assert table.codes() == own and not table["whose_hand"]
    assert {card["code"] for card in table["on_show"][0]["cards"]} < set(dummys)


def test_a_stuck_dealer_is_told_why_there_is_no_pass(client):
    table = game(client, "euchre").do("", deals=[["pass"] * 3])
    assert table["task"] == "Name the trumps, or pass." and len(table["choices"]) == 2
    table.do("", deals=[["pass"] * 7])
    assert [choice["legal"] for choice in table["choices"]] == [False, True, True, True]
    assert table.do("move", move="pass")["refusal"]["setting"].endswith("stick_the_dealer")


def test_a_closed_stock_is_seen_and_only_a_stock_that_is_drawn_from_is_counted(client):
    table = game(client, "schnapsen")
    assert table["facts"][-1].endswith(": 10 cards")
    assert "North said: Clos" in " ".join(table.do("", deals=[["close"]])["facts"])
    assert not any(
        "cards" in fact for fact in game(client, "oh_hell").until_asked().follow_the_hint()["facts"]
    )


def test_packets_are_numbered_only_until_one_is_taken(client):
    def choose(deal):
        legal = deal.legal_moves()
        return "pass" if deal.to_move and "pass" in legal else "bid two" if "bid two" in legal else legal[0]

    deals = first_moves("slovenian", "3", lambda deal: "take 1" in deal.legal_moves(), choose)
    table = game(client, "slovenian").do("", deals=deals)
    labels = [choice["label"] for choice in table["choices"]]
    assert [(heap["label"], len(heap["cards"])) for heap in table["on_show"]] == [(one, 2) for one in labels]
    taken = table["on_show"][1]["cards"]
    rest, drawn = table.do("move", move="take 2")["on_show"]
    assert (rest["label"], len(rest["cards"]), drawn["cards"]) == ("Talon", 4, taken)
