"""Release 0.1.0 played these deals. Every later release plays them alike; see record.py."""

import pytest

import tarokk
from tarokk.loading.variant import load_variant
from tarokk.records.fingerprint import fingerprint
from tests.release import observing
from tests.release.observing import ASPECTS, DIGITS, Observer, result_of, standing_of

ROOT = observing.HERE.parents[1]
GAMES = observing.read_games()


# Here secret partners may announce without making their side clear. The release's views gave that side away.
LEAKED_SIDES = ("equal_shares-5", "fool_sweeps-4", "last_seat-4", "small_auction-4")


def differences(recorded, observer, mended):
    """Where the digests part: the first position for each aspect, and the fields that differ."""
    now, found = observer.digests(), []
    for aspect in (aspect for aspect in ASPECTS if not (mended and aspect == "inferred")):
        for position, digest in enumerate(observer.positions[aspect]):
            if digest != recorded[aspect][position * DIGITS :][:DIGITS]:
                found.append(f"{aspect} differs after {position} moves")
                break
    pairs = zip(observer.fields, now["fields"].split(), recorded["fields"].split(), strict=True)
    if fields := [name for name, one, other in pairs if one != other and name not in mended]:
        found.append(f"in the fields {fields}")
    return found


def refusal_of(deal, move):
    try:
        deal.play(move)
    except tarokk.IllegalMove as refused:
        return [refused.rule, refused.setting]
    return "accepted"


def replay(rules, recorded, where, mended=()):
    deal, observer = rules.new_deal(**recorded["start"]), Observer(rules.players)
    for position, move in enumerate([*filter(None, recorded["moves"].split(",")), None]):
        observer.look(deal)
        for at, illegal, *reason in recorded["refusals"]:
            if at == position:
                assert refusal_of(deal, illegal) == reason, f"{where}: {illegal!r} after {position} moves"
        if move is not None:
            assert move in deal.legal_moves(), f"{where}: after {position} moves"
            deal.play(move)
    assert differences(recorded, observer, mended) == [], (
        f"{where}; `record.py RELEASE --show` prints a position"
    )
    assert result_of(deal) == recorded["result"], where


def replay_match(rules, recorded):
    match = rules.new_match(recorded["seed"], dealer=recorded["dealer"])
    for number, played in enumerate(recorded["deals"]):
        deal = match.next_deal()
        assert [deal.dealer, deal.number] == played["dealer_and_number"], f"deal {number} of the match"
        for move in filter(None, played["moves"].split(",")):
            deal.play(move)
        assert result_of(deal)["carried"] == played["carried"], f"deal {number} of the match"
        assert standing_of(match) == played["standing"], f"deal {number} of the match"


@pytest.mark.parametrize("name", GAMES)
def test_plays_as_the_release_did(name):
    game = GAMES[name]
    rules = tarokk.load(observing.rule_file(game, ROOT), game["players"])
    assert (rules.draft, len(rules.cards)) == (game["draft"], game["cards"])
    assert game["deals"] or game["draft"]
    for number, recorded in enumerate(game["deals"]):
        replay(
            rules, recorded, f"{name}, deal {number}", ("sides", "announced") if name in LEAKED_SIDES else ()
        )
    if "match" in game:
        replay_match(rules, game["match"])


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if "mark" in game])
def test_records_keep_their_mark(name):
    game = GAMES[name]
    variant = load_variant(observing.rule_file(game, ROOT))
    assert fingerprint(variant, game["players"]) == game["mark"]


def test_a_changed_rule_is_noticed():
    changed = tarokk.load(ROOT / "examples" / "italian_overtrump.yaml", 4)
    with pytest.raises(AssertionError):
        for recorded in GAMES["italian-4"]["deals"]:
            replay(changed, recorded, "")
