"""Records playthroughs/ from a checkout of release 0.1.0. It is never run on newer code.

    python tests/release/record.py RELEASE                          record everything again
    python tests/release/record.py RELEASE --show GAME DEAL MOVES   print one position in full

`--show` works on any checkout, so `diff` can compare the release's position with today's.
Of many trial deals, those are kept that show something new: an ending, a contract, a line, a kind of move.
"""

import argparse
import json
import sys
from pathlib import Path
from random import Random

import observing
from observing import HERE, Observer, result_of, standing_of

NONSENSE = ("pass", "hold", "annul", "bid 99", "bid 0", "trump S", "contra game", "announce nothing", "xyzzy")
CARD_VERBS = ("", "discard ", "give ", "show ", "call ")


def lively_move(deal, chance, passing):
    legal = deal.legal_moves()
    if "pass" in legal and chance.random() < (0.9 if deal.phase == "annul" else passing):
        return "pass"
    return chance.choice(legal[:4] if deal.phase in ("auction", "bids") and chance.random() < 0.6 else legal)


def stacked(rules, start, chance):
    """The same deal with the best trumps in one hand, for slams and long poignées."""
    deal = rules.new_deal(**start)
    hands, stock = [list(hand) for hand in deal.dealt], list(deal.stock)
    lucky = chance.choice([hand for hand in hands if hand])
    wanted = sorted(rules.cards, key=lambda card: (card[0] not in "TF", card[0] not in "AK"))
    wanted = wanted[: max(1, len(lucky) - chance.randrange(4))]
    for card in wanted:
        if card not in lucky:
            pile = next(pile for pile in (*hands, stock) if card in pile)
            spare = next(place for place, held in enumerate(lucky) if held not in wanted)
            pile[pile.index(card)], lucky[spare] = lucky[spare], card
    return {"hands": hands, "stock": stock, "dealer": start["dealer"], "number": start["number"]}


def kind_of(move, cards):
    verb, _, rest = move.partition(" ")
    return "card" if move in cards else verb if rest in cards or rest.isdigit() else move


def trial(rules, bot, seed, offered):
    """One deal's start, its moves, and what is notable in it."""
    chance, cards = Random(seed), set(rules.cards)
    start = {"seed": seed, "dealer": seed % rules.players, "number": 1 + seed % 3}
    if seed % 7 == 5:
        start = stacked(rules, start, chance)
    deal, moves, notable = rules.new_deal(**start), [], set()
    passing = chance.choice((0.35, 0.6, 0.8, 0.9))
    while not deal.finished:
        legal = deal.legal_moves()
        offered.update(legal)
        by_bot = seed % 7 == 0 or (seed % 7 == 5 and deal.phase == "tricks")
        move = bot.choose(deal.view(deal.to_move), legal) if by_bot else lively_move(deal, chance, passing)
        notable.add((deal.phase, kind_of(move, cards)))
        moves.append(move)
        deal.play(move)
    view, result = deal.view(0), deal.result()
    notable |= {("ending", result.ending), ("contract", view.contract), ("bot", seed % 7 == 0)}
    notable |= {("line", line.id, line.how, line.points > 0) for line in result.lines}
    notable |= {("sides", tuple(sorted(map(view.sides.count, set(view.sides)))))}
    notable |= {("doubles", doubles) for _, _, doubles in view.announced}
    notable |= {("promised", view.promised and view.promised[1]), ("counted", any(view.counted_discards))}
    notable |= {("fool last", any(card == "FOOL" for trick in deal.tricks[-1:] for _, card in trick.plays))}
    return start, moves, notable


def most_notable(trials, most):
    kept, seen = [], set()
    while trials and len(kept) < most:
        best = max(trials, key=lambda trial: len(trial[2] - seen))
        if not best[2] - seen and len(kept) >= min(most, 4):
            break
        trials.remove(best)
        kept.append(best)
        seen |= best[2]
    return kept, seen


def new_refusals(rules, deal, offered, met):
    """One illegal move for each reason that this game has not given yet."""
    from tarokk import IllegalMove

    cards, legal = set(rules.cards), set(deal.legal_moves())
    held = deal.hand(deal.to_move)
    tried = [verb + card for verb in CARD_VERBS for card in (*held, *rules.cards[:2])]
    for move in dict.fromkeys([*tried, *sorted(offered - cards), *NONSENSE]):
        if move not in legal:
            try:
                deal.play(move)
            except IllegalMove as refused:
                if (reason := (deal.phase, refused.rule, refused.setting)) not in met:
                    met.add(reason)
                    yield [move, refused.rule, refused.setting]
            else:
                raise AssertionError(f"{move} was accepted")


def recorded_deal(rules, start, moves, offered, met):
    deal, observer, refusals = rules.new_deal(**start), Observer(rules.players), []
    for position, move in enumerate(moves):
        observer.look(deal)
        tried = offered if deal.phase != "tricks" or not deal.tricks else set()
        refusals += [[position, *refusal] for refusal in new_refusals(rules, deal, tried, met)]
        deal.play(move)
    observer.look(deal)
    played = {"start": start, "moves": ",".join(moves), "refusals": refusals}
    return {**played, **observer.digests(), "result": result_of(deal)}


def recorded_match(rules, bot, most_deals):
    match, chance, deals = rules.new_match(7, dealer=1), Random(7), []
    while not match.finished and len(deals) < most_deals:
        deal, moves = match.next_deal(), []
        while not deal.finished:
            by_bot = deal.phase == "bids" and chance.random() < 0.8
            view, legal = deal.view(deal.to_move), deal.legal_moves()
            moves.append(bot.choose(view, legal) if by_bot else lively_move(deal, chance, 0.65))
            deal.play(moves[-1])
        played = {"dealer_and_number": [deal.dealer, deal.number], "moves": ",".join(moves)}
        deals.append({**played, "carried": result_of(deal)["carried"], "standing": standing_of(match)})
    return {"seed": 7, "dealer": 1, "deals": deals}


def record_game(name, source, path, trials, most_deals, match_deals):
    # The release's own modules, under the names that they had then.
    from tarokk.rules.variant import load_variant
    from tarokk.table.fingerprint import fingerprint

    import tarokk
    from tarokk.bots import make_bot

    variant = load_variant(path)
    for players in variant.tables:
        rules = tarokk.Rules(variant, players)
        game = {"name": f"{name}-{players}", **source, "players": players}
        game |= {"draft": rules.draft, "cards": len(rules.cards)}
        if rules.draft:
            yield game
            continue
        bot, offered, met = make_bot("heuristic", variant, players), set(), set()
        kept, seen = most_notable([trial(rules, bot, seed, offered) for seed in range(trials)], most_deals)
        game["mark"] = fingerprint(variant, players)
        if match_deals:
            game["match"] = recorded_match(rules, bot, match_deals)
        yield game
        yield from (recorded_deal(rules, start, moves, offered, met) for start, moves, _ in kept)
        print(game["name"], len(kept), "deals show", len(seen), "things", flush=True)


def sources(release):
    """(file of playthroughs, name, source, trial deals, deals kept at most, deals of a match)."""
    from tarokk.rules.registry import find_variants

    for id in find_variants().shipped:
        is_rich = id in ("french", "hungarian")
        yield (
            "shipped",
            id,
            {"id": id},
            *((1500, 14) if id == "hungarian" else (250, 6) if is_rich else (20, 3)),
            20,
        )
    for folder in ("examples", "docs/examples"):
        for path in sorted((release / folder).glob("*.yaml")):
            yield "examples", path.stem, {"file": f"{folder}/{path.name}"}, 20, 1, 2
    for path in sorted((HERE / "rules").glob("*.yaml")):
        is_copy = path.stem.startswith("released_")
        yield "odd", path.stem, {"stored": path.name}, *((8, 1, 0) if is_copy else (150, 7, 6))


def show(name, deal_number, moves, root):
    import tarokk

    game = observing.read_games()[name]
    rules = tarokk.load(observing.rule_file(game, root), game["players"])
    recorded = game["deals"][int(deal_number)]
    deal = rules.new_deal(**recorded["start"])
    for move in recorded["moves"].split(",")[: int(moves)]:
        deal.play(move)
    print(observing.described(deal, rules.players))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("release", type=Path)
    parser.add_argument("--show", nargs=3, metavar=("GAME", "DEAL", "MOVES"))
    parser.add_argument("--only", help="record one file of playthroughs")
    options = parser.parse_args()
    sys.path.insert(0, str(options.release.resolve()))
    if options.show:
        return show(*options.show, options.release)
    files = {}
    for file, name, source, *effort in sources(options.release):
        if options.only in (None, file):
            path = observing.rule_file(source, options.release)
            files.setdefault(file, []).extend(record_game(name, source, path, *effort))
    for file, entries in files.items():
        lines = (json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries)
        (HERE / "playthroughs" / f"{file}.jsonl").write_text("".join(lines), encoding="utf-8")
    return None


if __name__ == "__main__":
    main()
