"""What happens in a deal, as one player witnessed it."""

from typing import NamedTuple

HIDDEN = "?"


class Event(NamedTuple):
    """Something that happened once `after` cards had been played to tricks.

    | `kind` | `seat` | and |
    | `said` | spoke | `move`; a declared combination's `cards` |
    | `moved` | moved `cards` from `source` to `target` | `other` is whose place that is; `move` if chosen |
    | `shown` | showed `cards` from the hand | `move` if chosen; `other` if only to that seat |
    | `turned_up`, `turned_down` | | `cards` of the stock; `word` says where they lie |
    | `counted` | owned up to a discard | |
    | `trumps`, `contract` | settled it | `word` is the suit or the contract |
    | `declarer`, `partner`, `sat_out` | became so | |
    | `opened` | laid the hand's `cards` face up | |
    | `played_by` | has its cards chosen by `other` | |
    | `side` | showed that they are on side `other` | |
    | `silenced` | has combinations that do not count | |
    | `played` | played `cards` to the trick | `move`; `other` chose it |
    | `won` | took the trick of `cards` | `word` is why |
    | `ended` | | `word` is how |

    A card that the player did not see is `?`, in `cards` and in `move`.
    """

    kind: str
    seat: int | None = None
    move: str = ""
    cards: tuple[str, ...] = ()
    source: str = ""
    target: str = ""
    other: int | None = None
    word: str = ""
    after: int = 0
