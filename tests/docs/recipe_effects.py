"""For each recipe without examples, a fact that is true of it and false of the game that it extends."""

from itertools import pairwise

EFFECTS = {}
SUITS = "SCHD"
RANKS = ["A", "K", "Q", "J", *map(str, range(10, 1, -1))]
PACK = [rank + suit for rank in RANKS for suit in SUITS]


def shows(heading):
    def register(effect):
        EFFECTS[heading] = effect
        return effect

    return register


def after(deal, *moves):
    for move in moves:
        deal.play(move)
    return deal


def played(deal, until=lambda deal: False):
    while not deal.finished and not until(deal):
        deal.play(deal.legal_moves()[0])
    return deal


def at_first_lead(deal):
    return played(deal, lambda deal: deal.phase == "tricks")


def won_by_first_speaker(rules, bid):
    return after(rules.new_deal(seed=1), f"bid {bid}", "pass", "pass", "pass")


def with_hands(rules, cards):
    """Seat 0 deals and gets the first thirteen cards."""
    return rules.new_deal(hands=[cards[start : start + 13] for start in range(0, 52, 13)])


def finished_match(rules, seed):
    match, deals = rules.new_match(seed=seed), []
    while not match.finished:
        deals.append(played(match.next_deal()))
    return match, deals


def trumps(deal):
    return deal.view(0).trumps


def book(rules):
    return rules.render("md", languages=["en"]).decode()


@shows("We play with 32 cards")
def short_pack(rules):
    return set(rules.cards) == set(PACK[:32])


@shows("There are three of us, so we take out a card")
def three_hands(rules):
    return [len(hand) for hand in rules.new_deal(seed=1).dealt] == [17] * 3 and "2D" not in rules.cards


@shows("We use two packs, and the second of two equal cards wins")
def later_copy_wins(rules):
    try:
        deal = rules.new_deal(hands=[["2S"], ["AS"], ["3S"], ["AS"]], number=10)
    except ValueError:
        return False
    return played(deal).tricks[0].winner == 3


@shows("The dealer's last card makes trumps")
def last_card(rules):
    rest = [card for card in PACK if card not in ("2H", "3S", "4S", "5S")]
    return trumps(rules.new_deal(hands=[["2H"], ["3S"], ["4S"], ["5S"]], stock=rest, number=10)) == "H"


@shows("Each suit is trumps in turn")
def rotation(rules):
    return [trumps(rules.new_deal(seed=1, number=number)) for number in (1, 2, 3, 4)] == list("HDSC")


@shows("The first card led makes trumps")
def first_lead(rules):
    return all(trumps(after(with_hands(rules, PACK), lead)) == lead[-1] for lead in ("JC", "JH"))


@shows("Trumps are chosen after five cards, and then the rest are dealt")
def five_then_eight(rules):
    deal = rules.new_deal(seed=1)
    return len(deal.hand(1)) == 5 and after(deal, "trump D").view(0).hand_sizes == (13,) * 4


@shows("The declarer may choose no trumps")
def no_trumps(rules):
    return "trump none" in won_by_first_speaker(rules, 5).legal_moves()


@shows("Trumps stay secret until someone cannot follow suit")
def secret_trumps(rules):
    deal = with_hands(rules, sorted(PACK, key=lambda card: SUITS.index(card[-1])))
    if "call H" not in deal.legal_moves():
        return False
    hidden = after(deal, "call H").view(1)
    return "H" not in hidden.history[0][1] and hidden.trumps is None and trumps(after(deal, "AC")) == "H"


@shows("The hands grow, and then shrink again")
def up_and_down(rules):
    return [len(deal.dealt[0]) for deal in finished_match(rules, 1)[1]] == [1, 2, 3, 4, 5, 4, 3, 2, 1]


@shows("A hand with no picture card may be thrown in")
def no_pictures(rules):
    deal = played(with_hands(rules, PACK), lambda deal: deal.to_move == 3)
    return "annul" in deal.legal_moves()


@shows("Partners swap two cards")
def swap(rules):
    deal = at_first_lead(rules.new_deal(seed=1))
    return len(set(deal.hand(0)) & set(deal.dealt[2])) == 2


@shows("The high spades may not be passed")
def high_spades(rules):
    deal = played(with_hands(rules, PACK), lambda deal: deal.to_move == 0)
    return {f"give {card}" for card in PACK[:13]} - set(deal.legal_moves()) == {
        "give AS",
        "give KS",
        "give QS",
    }


@shows("The highest bidder takes the kitty and puts four cards away")
def kitty(rules):
    deal = after(won_by_first_speaker(rules, 5), "trump S")
    return len(deal.hand(1)) == 16 and len(at_first_lead(deal).hand(1)) == 12


@shows("Everyone draws a card after each trick")
def drawing(rules):
    deal = played(rules.new_deal(seed=1), lambda deal: deal.tricks)
    return len(deal.hand(0)) == len(deal.dealt[0]) and len(played(deal).tricks) == 13


@shows("Everyone bids only once")
def one_round(rules):
    return after(rules.new_deal(seed=1), "bid 5", "bid 6", "pass", "pass").phase == "trumps"


@shows("If everyone passes, we deal again")
def all_pass(rules):
    deal = after(rules.new_deal(seed=1), *["pass"] * 4)
    return deal.finished and deal.result().void


@shows("A team must bid at least four")
def team_bid(rules):
    return after(rules.new_deal(seed=1), "bid 1", "bid 3").legal_moves()[0] == "bid 3"


@shows("The declarer calls an ace, and its holder is the partner")
def called_ace(rules):
    deal = after(with_hands(rules, PACK), "bid 5", "pass", "pass", "pass", "trump S")
    return "call AH" in deal.legal_moves() and after(deal, "call AH").view(0).sides[:2] == (0, 0)


@shows("The opponents may double")
def doubling(rules):
    plain = after(won_by_first_speaker(rules, 8), "trump S")
    if plain.phase != "announcements":
        return False
    doubled = after(plain.copy(), "pass", "contra contract")
    for deal in (plain, doubled):
        while deal.phase == "announcements":
            deal.play("pass")
    return played(doubled).result().scores[1] == 2 * played(plain).result().scores[1] != 0


@shows("Whoever has the two of clubs leads it")
def two_of_clubs(rules):
    return list(at_first_lead(rules.new_deal(seed=1)).legal_moves()) == ["2C"]


@shows("The declarer plays the partner's cards, face up")
def dummy(rules):
    deal = rules.new_deal(seed=1)
    if deal.phase != "auction":
        return False
    played(after(deal, "bid 7", "pass", "pass", "pass"), lambda deal: deal.view(0).player == 3)
    return deal.to_move == 1 and list(deal.view(0).open_hands[3]) == list(deal.hand(3))


@shows("We stop as soon as a team has seven tricks")
def seven_tricks(rules):
    deals = [played(rules.new_deal(seed=seed)) for seed in range(5)]
    return all(
        max(sum(trick.winner % 2 == team for trick in deal.tricks) for team in (0, 1)) == 7 for deal in deals
    )


@shows("Three cards in a row in one trick score a point")
def run_in_a_trick(rules):
    dealt_round = [card for seat in range(4) for card in sorted(PACK, key=lambda card: card[-1])[seat::4]]
    deal = played(with_hands(rules, dealt_round))
    tricks = [{card for _, card in trick.plays} for trick in deal.tricks]
    rows = [{rank + suit for rank in RANKS[top : top + 3]} for suit in SUITS for top in range(11)]
    runs = sum(any(row <= trick for row in rows) for trick in tricks)
    return sum(line.points for line in deal.result().lines if line.id == "runs") == runs > 0


@shows("With two packs, holding both copies is worth more")
def both_copies(rules):
    def offered(hand):
        others = [[rank + suit for suit in SUITS] for rank in "234"]
        try:
            deal = rules.new_deal(hands=[hand, *others], dealer=3, number=7)
        except ValueError:
            return set()
        return set(played(deal, lambda deal: deal.phase != "bids").legal_moves())

    both, one_jack = offered(["QS", "QS", "JD", "JD"]), offered(["QS", "QS", "JD", "AD"])
    return both - one_jack == {"announce double"} and "announce single" in one_jack


@shows("After a drawn deal, the next one is worth a point more")
def held_over(rules):
    drawn = rules.score(card_points=60)
    return rules.score(card_points=70, carried=drawn.carried).scores == (2, 0, 2, 0)


@shows("We play to seven points, or ten deals at most")
def to_seven(rules):
    matches = [finished_match(rules, seed) for seed in range(4)]
    return all(max(match.totals) >= 7 or len(deals) == 10 for match, deals in matches)


@shows("A team that falls to −200 loses")
def floor(rules):
    match = rules.new_match(seed=1)
    for _ in range(2):
        deal = match.next_deal()
        played(
            after(
                deal,
                *(
                    ("bid 6", "bid 1", "bid 7", "bid 1")
                    if deal.to_move % 2
                    else ("bid 1", "bid 6", "bid 1", "bid 7")
                ),
            )
        )
    return match.totals[1] == -260 and match.finished and set(match.winners) == {0, 2}


@shows("If we finish level, we play on")
def play_on(rules):
    def level_after_two(deals):
        return (
            len(deals) >= 2
            and len({sum(deal.result().scores[seat] for deal in deals[:2]) for seat in (0, 1)}) == 1
        )

    matches = [finished_match(rules, seed)[1] for seed in range(20)]
    return any(map(level_after_two, matches)) and all(
        len(deals) == 2 + level_after_two(deals) for deals in matches
    )


@shows("The dealer deals again until their team wins")
def same_dealer(rules):
    deals = [finished_match(rules, seed)[1] for seed in range(3)]
    pairs = [pair for match in deals for pair in pairwise(match)]
    return all(
        (last.dealer == then.dealer) == (last.result().scores[last.dealer] == 0) for last, then in pairs
    )


@shows("We have our own names for things")
def own_names(rules):
    return "Black Maria" in (text := book(rules)) and "banker" in text


@shows("No talking during play")
def table_rule(rules):
    return "Partners may not talk about their cards." in book(rules)


@shows("Each player may change up to two cards")
def changes_two_cards(rules):
    deal = rules.new_deal(seed=1)
    if "announce two" not in deal.legal_moves():
        return False
    seat = deal.to_move
    dealt = set(deal.hand(seat))
    at_first_lead(after(deal, "announce two", "pass", "pass", "pass"))
    return len(deal.hand(seat)) == len(dealt) and len(dealt - set(deal.hand(seat))) == 2
