"""What each change in a form does to the file."""

import re
from random import Random

import pytest

from tarokk.files import shipped
from tarokk.loading.variant import load_variant

ITALIAN, FRENCH, HUNGARIAN = (f"extends: {id}\n" for id in ("italian", "french", "hungarian"))


def setup_of(text, players=None):
    return load_variant("club.yaml", text=text).table(players).setup


def codes(setup, mask):
    return {card.code for card in setup.pack.among(mask)}


def test_the_file_holds_only_the_differences(draft_of):
    draft = draft_of(ITALIAN)
    draft.set("tricks.must", ["follow", "trump", "overtrump"])
    assert draft.set("scoring.cards.kings", "5") == (
        "extends: italian\ntricks:\n  must: [follow, trump, overtrump]\nscoring:\n  cards:\n    kings: 5\n"
    )
    draft.set("scoring.cards.kings", "4,5")
    assert draft.edit("reset", "tricks.must")["text"] == ITALIAN


def test_a_default_is_not_written_down(draft_of):
    draft = draft_of(ITALIAN)
    assert "stock_shown: true" in draft.set("discard.stock_shown", True)
    assert draft.set("discard.stock_shown", False) == ITALIAN


@pytest.mark.parametrize(
    ("typed", "written"), [("5,5", "5.5"), ("4½", "4.5"), ("1/3", "1/3"), ("9/8", "9/8")]
)
def test_numbers_are_written_so_that_any_reader_takes_them_alike(draft_of, typed, written):
    assert draft_of(ITALIAN).set("scoring.cards.jacks", typed).endswith(f"jacks: {written}\n")


def test_what_the_author_typed_elsewhere_is_untouched(draft_of):
    typed = (
        "# Our club\nExtends: italian   # the base\nname: No\n\nScoring:\n  cards:\n"
        "    T21:   010   # ten\n    Kings: 6  # since 1974\n    queens: 5,5\n    # jacks: 2\n# the end\n"
    )
    assert draft_of(typed).set("scoring.cards.kings", "7") == typed.replace("Kings: 6", "Kings: 7")


@pytest.mark.parametrize(
    "typed",
    [
        "tricks:  # one\n  must:  # two\n    - follow  # three\n    # four\n    - beat  # five\n",
        "tricks: {  # one\n  must: [follow,  # two\n    # three\n    beat],  # four\n"
        "  first_lead: dealer}  # five\n",
        "tricks:\n\t# one\n\tmust: follow, beat  # two\n\t# three\n# four\n# five",
    ],
)
@pytest.mark.parametrize("action", ["set", "reset"])
def test_comments_survive_even_inside_the_value_that_changes(draft_of, typed, action):
    text = draft_of(ITALIAN + typed).edit(action, "tricks.must", value=["follow"])["text"]
    assert all(text.count(f"# {word}") == 1 for word in ("one", "two", "three", "four", "five"))
    assert setup_of(text).tricks.must == (("follow",) if action == "set" else ("follow", "trump"))


def test_any_run_of_edits_to_a_whole_game_keeps_its_comments_and_its_values(draft_of):
    text = (shipped("rules") / "italian.yaml").read_text(encoding="utf-8")
    comments = [line[line.index("#") :] for line in text.splitlines() if "#" in line]
    draft, chance, values = draft_of(text), Random(1), {}
    for _ in range(12):
        cards = chance.choice(["kings", "T21", "jacks", "KH"])
        values[cards] = chance.randrange(9)
        draft.set(f"scoring.cards.{cards}", str(values[cards]))
        draft.edit(chance.choice(["reset", "set"]), "tricks.fool.playable", value="when_void")
    text = draft.set("about.en", "Short # and plain")
    assert [comment for comment in comments if comment not in text] == []
    assert values.items() <= {value.key: value.points for value in setup_of(text).scoring.cards}.items()
    assert ("en", "one", "Short # and plain") in setup_of(text).about.wordings


@pytest.mark.parametrize(
    "words", ["null", "a: b", "[x], {y}", 'say "no"', "*star", "two\nlines", "010", "“Bizim” \\ ş"]
)
def test_any_words_come_back_as_typed(draft_of, words):
    text = draft_of(ITALIAN + "name: {en: Club, tr: Kulüp}\n").set("name.tr", words)
    assert setup_of(text).name.wordings == (("en", "one", "Club"), ("tr", "one", words))


def test_a_shorthand_is_spelt_out_when_it_takes_another_key(draft_of):
    draft = draft_of(HUNGARIAN + "name: Club  # ours\nscoring:\n  target: 50\n")
    draft.set("scoring.target.margin", "rounded_up")
    text = draft.set("name.tr", "Kulüp")
    assert "name: {en: Club, tr: Kulüp}  # ours" in text
    assert (setup_of(text).scoring.target.points, setup_of(text).scoring.target.margin) == (
        (50,),
        "rounded_up",
    )


def test_an_edit_that_would_change_a_second_setting_is_refused(draft_of):
    draft = draft_of(ITALIAN + "name: &both {en: Club, tr: Kulüp}\nabout: *both\n")
    assert draft.ask("set", "name.en", value="Other").json["code"] == "studio_edit_in_text"
    assert draft.set("match.deals", "8").endswith("about: *both\nmatch:\n  deals: 8\n")


def test_clicking_cards_changes_the_inherited_removals(draft_of):
    draft, before = draft_of(ITALIAN), setup_of(ITALIAN)
    assert (
        draft.edit("pick", "removed", value="5S", chosen=True)["text"] == ITALIAN + "removed: {add: [5S]}\n"
    )
    state = draft.edit("pick", "removed", value="1S", chosen=False)
    after = setup_of(state["text"])
    assert codes(after, after.in_play) == codes(before, before.in_play) - {"5S"} | {"1S"}
    assert state["problems"] == []
    draft.edit("pick", "removed", value="1S", chosen=True)
    assert draft.edit("pick", "removed", value="5S", chosen=False)["text"] == ITALIAN


def test_four_clicked_kings_are_written_as_kings_and_part_again(draft_of):
    draft = draft_of(ITALIAN)
    for suit in "SCHD":
        text = draft.edit("pick", "discard.never", value=f"K{suit}", chosen=True)["text"]
    assert text == ITALIAN + "discard:\n  never: [kings]\n"
    assert draft.edit("pick", "discard.never", value="KH", chosen=False)["text"].endswith("[KS, KC, KD]\n")


def test_contracts_are_added_moved_and_removed(draft_of):
    draft = draft_of(FRENCH)

    def ladder(state):
        return [contract.id for contract in setup_of(state["text"]).auction.contracts]

    draft.edit("add", "auction.contracts", value="Küçük Pousse")
    for _ in range(3):
        state = draft.edit("move", "auction.contracts.kucuk_pousse", up=True)
    assert ladder(state) == ["prise", "kucuk_pousse", "garde", "garde_sans", "garde_contre"]
    state = draft.edit("remove", "auction.contracts.garde")
    assert ladder(state) == ["prise", "kucuk_pousse", "garde_sans", "garde_contre"]
    assert len(ladder(draft.edit("reset", "auction.contracts.garde"))) == 5
    assert draft.edit("remove", "auction.contracts.kucuk_pousse")["text"] == FRENCH


def test_any_run_of_moves_gives_the_order_asked_for(draft_of):
    draft, chance, order = draft_of(FRENCH), Random(2), ["prise", "garde", "garde_sans", "garde_contre"]
    for _ in range(10):
        at = chance.randrange(3)
        text = draft.edit("move", f"auction.contracts.{order[at]}", up=False)["text"]
        order[at : at + 2] = order[at + 1], order[at]
        assert [contract.id for contract in setup_of(text).auction.contracts] == order


def test_a_block_is_switched_on_and_off(draft_of):
    draft = draft_of(ITALIAN)
    draft.edit("switch_on", "bids")
    draft.set("bids.lowest", "1")
    assert setup_of(draft.edit("reset", "bids.lowest")["text"]).bids.lowest == 0
    assert draft.edit("remove", "bids")["text"] == ITALIAN
    draft = draft_of(FRENCH)
    assert draft.edit("remove", "annul")["text"] == FRENCH + "annul: null\n"
    assert draft.edit("switch_on", "annul")["text"] == FRENCH


def test_a_change_can_hold_for_one_table_size(draft_of):
    draft = draft_of(FRENCH)
    draft.set("deal.packet", ["2"], players=3, this_size_only=True)
    text = draft.set("deal.packet", ["6"], players=3)
    assert [setup_of(text, size).deal.packet for size in (3, 4)] == [(6,), (3,)]
    assert draft.edit("reset", "deal.packet", players=3)["text"] == FRENCH


def test_what_depends_on_the_table_size_changes_for_one_size(draft_of):
    draft = draft_of(FRENCH)
    draft.set("deal.hand", ["14"], players=5)
    draft.set("call.count", "2", players=5)
    text = draft.set("scoring.cards.kings", "5", players=5)
    assert "hand: 14\n" in text
    tables = [setup_of(text, size) for size in (3, 4, 5)]
    assert [setup.deal.hand for setup in tables] == [(24,), (18,), (14,)]
    assert [setup.call and setup.call.count for setup in tables] == [None, None, 2]
    assert all({one.key: one.points for one in setup.scoring.cards}["kings"] == 5 for setup in tables)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("call: {}", "“Cards that can be called” is still empty"),
        ("announcements: {by: declarer}", "“Announcements” works only together with “Auction”"),
        ("scoring: {lines: {cards: {worth: 2 * margn}}}", "“Insert…” menu"),
    ],
)
def test_the_forms_tell_a_problem_in_their_own_words(draft_of, lines, words):
    assert words in draft_of(ITALIAN + lines).get().json["problems"][0]["in_forms"]


def test_a_mistake_shows_at_its_setting_and_the_last_good_book_stays(draft_of):
    draft = draft_of(ITALIAN)
    draft.set("scoring.cards.kings", "77")
    state = draft.edit("set", "scoring.cards.kings", value="many")
    assert [(one["setting"], one["line"]) for one in state["problems"]] == [("scoring.cards.kings", 4)]
    assert not state["valid"] and "77" in draft.get("/book").text
    assert draft.get("/book/pdf").json["code"] == "studio_rules_invalid"
    assert draft.edit("reset", "scoring.cards.kings")["valid"]


def test_a_row_stays_while_its_value_is_retyped(draft_of):
    state = draft_of(ITALIAN).edit("set", "scoring.cards.kings", value="")
    assert [one["setting"] for one in state["problems"]] == ["scoring.cards.kings"]


def test_a_wrong_example_is_found_by_the_review(draft_of):
    draft = draft_of(ITALIAN + "examples:\n  ours: {trick: [KS, T1, 5S, 6S], winner: KS}\n")
    assert [one["setting"] for one in draft.get("/review").json["problems"]] == ["examples.ours"]


def test_an_edit_that_is_sent_twice_is_made_once(draft_of):
    draft = draft_of(FRENCH)
    first, second = (draft.edit("add", "auction.contracts", value="pousse", ticket="t") for _ in range(2))
    assert first["text"] == second["text"]


def test_a_list_takes_one_item_at_a_time(draft_of):
    draft = draft_of("extends: hearts\n")
    draft.include("passing.to", "next")
    assert setup_of(draft.include("passing.to", "next", False, at=0)["text"]).passing.to == (
        "previous",
        "opposite",
        "nobody",
        "next",
    )
    draft = draft_of(ITALIAN)
    draft.include("tricks.must", "follow", False)
    assert draft.include("tricks.must", "follow")["text"] == ITALIAN


def test_a_suit_of_the_authors_own_is_named_and_drawn(client, draft_of):
    draft = draft_of(
        "extends: oh_hell\nextra_suits: {stars: {name: {en: Stars, tr: Yıldız}, letter: X, symbol: ★}}\n"
    )
    pack = draft.get(lang="tr").json["form"]["pack"]
    assert pack["suits"][-1]["label"] == "Yıldız"
    assert "★" in client.get(f"/{pack['cards'][-1]['picture']}").text


def test_an_error_is_shown_at_the_setting_to_mend(draft_of):
    draft = draft_of("extends: hearts\n")
    [problem] = draft.edit("set", "players", value=["3"])["problems"]
    assert (problem["setting"], problem["cause"]) == ("passing.to", "players")
    assert draft.include("passing.to", "opposite", False)["valid"]


def test_a_change_for_one_table_names_the_tables_that_follow_it(draft_of):
    draft = draft_of(FRENCH)
    assert [draft.get(players=n).json["sizes_reached"] for n in (3, 5, 6)] == ["3", "5 and 6", "6"]


@pytest.mark.parametrize(
    "lines",
    [
        "tricks: {first_lead: 1S}",
        "tricks: {first_leed: dealer}",
        "tricks: {first_lead: nobody_at_all}",
        "tricks: 5",
        "scoring: {cards: {spades: 1}}",
        "trumps: named",
        "deal: {dealer_sits_out: true}",
        "scoring: {lines: {ours: {worth: 2, for: each_player}}}",
        "name: {en: Ours}",
        "tricks:\n  must: [follow",
    ],
)
def test_no_key_position_or_advice_on_the_file_reaches_a_turkish_form(draft_of, lines):
    problems = draft_of(ITALIAN + lines).get(lang="tr").json["problems"]
    assert problems
    for problem in problems:
        assert not re.search(r"yaml|\w_\w|[a-z]\.[a-z]|“[a-z]|[{}\[\]]", problem["in_forms"]), problem
