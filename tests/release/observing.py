"""What a playthrough pins, seen through the public API. The recorder and the test both look with this."""

import json
from fractions import Fraction
from pathlib import Path
from zlib import crc32

HERE = Path(__file__).parent
# What a seat can work out is kept apart from what it sees, so that a mismatch says which of them changed.
INFERRED = ("sides", "promised", "announced")
SEEN = (
    *("seat", "phase", "to_move", "dealer", "number", "carried", "hand", "dealt", "received", "drawn"),
    *("hand_sizes", "history", "trumps", "stock", "declarer", "contract", "called", "bids"),
    *("counted_discards", "declared", "trick", "tricks"),
)
ASPECTS = ("turn", "seen", "inferred")
DIGITS = 2

_as_text = json.JSONEncoder(default=str, check_circular=False).encode


def rule_file(game, root):
    """What to load: an id, a file of the project at `root`, or one stored here."""
    if "stored" in game:
        return HERE / "rules" / game["stored"]
    return Path(root, game["file"]) if "file" in game else game["id"]


def numbers(values):
    return " ".join(str(Fraction(value)) for value in values)


def turn_of(deal):
    return deal.to_move, deal.phase, list(deal.legal_moves()) if not deal.finished else []


def plain_trick(trick):
    return trick.plays, trick.winner


def field_of(view, name):
    value = getattr(view, name)
    if name == "tricks":
        return [plain_trick(trick) for trick in value]
    return plain_trick(value) if name == "trick" else value


class Observer:
    """Keeps a short digest of each aspect for every position, and a long one of each field for the deal."""

    def __init__(self, players):
        self.positions = {aspect: [] for aspect in ASPECTS}
        self.fields = dict.fromkeys(("turn", *SEEN, *INFERRED), 0)
        self._last = [{} for _ in range(players)]

    def look(self, deal):
        now = dict.fromkeys(ASPECTS, 0)
        self._note(now, "turn", "turn", turn_of(deal))
        for seat, last in enumerate(self._last):
            view = deal.view(seat)
            for aspect, names in (("seen", SEEN), ("inferred", INFERRED)):
                for name in names:
                    value = getattr(view, name)
                    if name not in last or last[name] != value:
                        last[name] = value
                        self._note(
                            now, aspect, name, (len(self.positions["turn"]), seat, field_of(view, name))
                        )
        for aspect, digest in now.items():
            self.positions[aspect].append(f"{digest:08x}"[:DIGITS])

    def _note(self, now, aspect, name, value):
        text = _as_text(value).encode()
        now[aspect] = crc32(text, now[aspect])
        self.fields[name] = crc32(text, self.fields[name])

    def digests(self):
        by_position = {aspect: "".join(digests) for aspect, digests in self.positions.items()}
        return {**by_position, "fields": " ".join(f"{digest:08x}"[:4] for digest in self.fields.values())}


def result_of(deal):
    result = deal.result()
    return {
        "scores": numbers(result.scores),
        "card_points": numbers(result.card_points),
        "ending": result.ending,
        "void": result.void,
        "lines": [f"{line.id} {list(line.seats)} {numbers([line.points])}" for line in result.lines],
        "carried": sorted(f"{id} {seat} {numbers([count])}" for (id, seat), count in result.carried.items()),
    }


def standing_of(match):
    return {
        "totals": numbers(match.totals),
        "finished": match.finished,
        "winners": list(match.winners),
        "stakes": numbers(match.stakes),
    }


def described(deal, players):
    """The position in full, for a person to compare."""
    lines = [f"turn: {_as_text(turn_of(deal))}"]
    for seat in range(players):
        view = deal.view(seat)
        lines += [f"seat {seat} {name}: {_as_text(field_of(view, name))}" for name in (*SEEN, *INFERRED)]
    return "\n".join(lines)


def read_games():
    """Every recorded game by its name. A file has a line for a game, and then one for each of its deals."""
    games = {}
    for path in sorted((HERE / "playthroughs").glob("*.jsonl")):
        for line in path.read_text(encoding="utf-8").splitlines():
            entry = json.loads(line)
            if "name" in entry:
                game = games[entry["name"]] = {**entry, "deals": []}
            else:
                game["deals"].append(entry)
    return games
