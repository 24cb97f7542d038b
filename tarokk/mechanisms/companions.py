"""Checks that a setting has the others that it needs."""

from collections.abc import Iterable, Iterator

from tarokk.mechanisms.setup import Setup
from tarokk.syntax.settings import Log
from tarokk.text.message import any_of

# A setting that is in use, what it needs, and whether that is there.
Need = tuple[str, str | tuple[str, ...], bool]

# The ways to get what a setting needs. Advice names them all.
A_DECLARER = ("auction", "becomes: declarer")
TWO_SIDES = ("teams: by_auction", "teams: opposite", "teams: by_cards")


def needs(setup: Setup, path: str, needed: str | tuple[str, ...], log: Log) -> None:
    ways = (needed,) if isinstance(needed, str) else needed
    wanted = needed if isinstance(needed, str) else any_of(ways)
    log.error("needs", setup.at(path), setup.at(ways[0].partition(":")[0]), what=path, needed=wanted)


def report_needs(setup: Setup, wanted: Iterable[Need], log: Log) -> None:
    reported = set()
    for path, needed, present in wanted:
        if not present and needed not in reported:
            reported.add(needed)
            needs(setup, path, needed, log)


def check_companions(setup: Setup, log: Log) -> None:
    report_needs(setup, _needs(setup), log)


def _needs(setup: Setup) -> Iterator[Need]:
    auction, call, discard, declarations = setup.auction, setup.call, setup.discard, setup.declarations
    speakers = setup.announcements.by if setup.announcements else ""
    wants_declarer = {
        "teams": setup.teams == "by_auction",
        "trumps": setup.trumps == "named",
        "discard.by": discard.by == "declarer",
        "discard.counts_for": discard.counts_for == "declarer",
        "tricks.first_lead": setup.tricks.first_lead in ("declarer", "after_declarer"),
        "discard.rest_counts_for": discard.rest_counts_for != "nobody",
        "announcements": bool(speakers),
    }
    yield from ((path, A_DECLARER, setup.has_declarer) for path, wanted in wants_declarer.items() if wanted)
    wants_two_sides = {
        "discard.counts_for": discard.counts_for == "opponents",
        "tricks.fool.last_trick": bool(setup.excuse) and setup.tricks.fool.last_trick == "changes_sides",
        "discard.rest_counts_for": discard.rest_counts_for == "opponents",
        "announcements.by": speakers == "everyone",
        "announcements.doubles": bool(setup.announcements and setup.announcements.doubles),
    }
    yield from (
        (path, TWO_SIDES, setup.side_count == 2) for path, wanted in wants_two_sides.items() if wanted
    )
    if discard.partner_counts_for == "opponents":
        yield "discard.partner_counts_for", "teams: by_auction", setup.teams == "by_auction"
    if discard.counts_for == "opponents" and discard.by == "nobody":
        yield "discard.counts_for", A_DECLARER, setup.has_declarer
    if call:
        yield "call", "teams: by_auction", setup.teams == "by_auction"
        if call.when == "with_announcements":
            yield "call.when", "announcements", bool(speakers)
    if declarations and declarations.when == "with_announcements":
        yield "declarations.when", "announcements", bool(speakers)
    if declarations and declarations.paid == "to_winners":
        yield "declarations.paid", "scoring.target", setup.scoring.target is not None
    if setup.announcements and setup.announcements.doubles:
        yield "announcements.doubles", "announcements.by: everyone", speakers == "everyone"
    if auction and auction.last_seat:
        yield "auction.last_seat", "auction.needs", auction.needs is not None
    if setup.bids and setup.bids.team_at_most is not None:
        yield "bids.team_at_most", "teams: opposite", setup.teams == "opposite"
    if setup.teams == "by_cards":
        yield "teams", "team_cards", bool(setup.team_cards)
    if setup.trumps == "by_bid":
        yield "trumps", "auction.suits", bool(auction and auction.suits)
    if auction and auction.up_to is not None:
        yield "auction.up_to", "auction.numbers", bool(auction.numbers)
    if auction and auction.suits:
        yield "auction.suits", ("auction.tricks", "auction.numbers"), bool(auction.tricks or auction.numbers)
    if auction and (auction.doubles or auction.declarer == "first_of_suit"):
        path = "auction.doubles" if auction.doubles else "auction.declarer"
        yield path, "teams: opposite", setup.teams == "opposite"
    if auction and auction.rounds == "in_pairs":
        yield "auction.rounds", "auction.hold", auction.hold
    if discard.takes_packet:
        yield "discard.takes_packet", "discard.packets_of", bool(discard.packets_of)
    wants_dealer = {
        "discard.by": discard.by == "dealer",
        "tricks.first_lead": setup.tricks.first_lead == "dealer",
        "auction.all_pass": bool(auction and auction.all_pass and auction.all_pass.player == "dealer"),
    }
    for path in (path for path, wanted in wants_dealer.items() if wanted):
        yield path, "deal.dealer_sits_out: false", not setup.deal.dealer_sits_out
