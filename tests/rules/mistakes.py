"""Small files with one mistake each: its code, and the file with its line marked."""

from tests.rules.files import PLAIN

HERE = "←"


def _on(parent):
    return lambda text: f"extends: {parent}\n{text}"


italian, french, hungarian = _on("italian"), _on("french"), _on("hungarian")
hearts, spades, batak, oh_hell = _on("hearts"), _on("spades"), _on("batak"), _on("oh_hell")


DOUBLINGS = "".join(
    f"  q{n}: {{name: q{n}, is: q{n - 1} + q{n - 1}}}{HERE * (n == 13)}\n" for n in range(1, 40)
)


def worth(formula):
    return italian(f"scoring:\n  lines:\n    cards:\n      worth: {formula}←")


def bonus(game, settings):
    return game(f"scoring:\n  lines:\n    bonus:\n      name: bonus\n      worth: 1\n      {settings}←")


def example(game, settings):
    return game(f"examples:\n  ours: {{{settings}}}←")


MISTAKES = [
    # Files and parents
    ("misspelt_variant", "extends: italain←\nmatch: {deals: 8}"),
    ("unknown_variant", "extends: canasta←\nmatch: {deals: 8}"),
    ("extends_itself", "extends: club.yaml←"),
    ("newer_format", italian("format: 2←\nsomething_new: 1")),
    ("not_a_rule_file", italian("deck: club.yaml←")),
    ("expected_line", "extends: [italian, french]←"),
    ("expected_line", italian("id: [a, b]←")),
    ("extends_nothing", "extends:←\nmatch: {deals: 8}"),
    ("bad_id", italian("id: ../ours←")),
    # Keys
    ("repeated_key", italian("direction: clockwise\nDirection: clockwise←")),
    ("empty_key", italian("discard:←")),
    ("misspelt_key", italian("tricks:\n  msut: [follow]←")),
    ("misspelt_key", PLAIN.replace("deal: {hand: 13}", "deal: {hnad: 13}←")),
    ("misspelt_key", PLAIN.replace("deal: {hand: 13}", "dael: {hand: 13}←")),
    ("misplaced_key", italian("first_lead: dealer←")),
    ("misplaced_key", PLAIN.replace("deal: {hand: 13}", "deal: {packet: 1}\nhand: 13←")),
    ("indented_key", italian("tricks:\n  direction: clockwise←")),
    ("unknown_key", italian("tricks:\n  jokers: 2←")),
    ("missing_key", PLAIN.replace("deal: {hand: 13}", "deal: {packet: 2}←")),
    ("missing_in_child", italian("\npassing:←\n  to: next")),
    ("missing_in_child", italian("\ndeal: null←")),
    ("misplaced_key", italian("scoring:\n  cards:\n  kings: 5←")),
    ("misplaced_key", italian("scoring:\ncards:\nkings: 5←")),
    ("misplaced_key", italian("scoring:\n  Kupa Papazı: 6←")),
    ("misplaced_key", italian("groups:\ncourts: [kings, queens]←")),
    ("overindented_key", bonus(italian, "when:\n        wins: every_trick\n        otherwise: 0")),
    ("misspelt_key", italian("player: 6←")),
    ("misspelt_key", italian("deal: {hands: 14}←")),
    ("misspelt_key", italian("match: {deal: 3}←")),
    ("misspelt_word", italian("scoring: {cards: {other: 1}}←")),
    ("indented_key", italian("match:\n  deal:←\n    hand: 14")),
    ("dotted_key", italian("tricks.must: [follow]←")),
    ("only_at_some_tables", french("call: {suit_may_open: true}←")),
    ("too_few_copies", hearts("combinations:\n  pair: {name: pair, cards: [QS], copies: 2, worth: 1}←")),
    ("card_listed_twice", hearts("combinations:\n  pair: {name: pair, cards: [QS, QS], worth: 1}←")),
    ("never_earned", bonus(italian, "when: {catches: FOOL}")),
    ("never_earned", bonus(italian, "when: {catches: T21}")),
    ("never_earned", bonus(italian, "when: {wins_last_trick_with: FOOL}")),
    ("second_entry", french("scoring:\n  lines:\n    şlem:←\n      worth: 300")),
    ("second_entry", french("auction:\n  contracts:\n    gard: {name: garde, value: 3}←")),
    ("misspelt_key", batak("scoring:\n  lines:\n    defense: {otherwise: -5}←")),
    ("entry_gone", hearts("scoring:\n  lines:\n    moon: null←")),
    ("duties_replaced", italian("tricks:\n  must: overtrump←")),
    ("target_count", french("scoring:\n  target:\n    points: [55,5, 50, 40]←")),
    ("fool_turned_up", italian("removed: {add: numbered_trumps}\ndeal: {hand: 9}\ntrumps: turned_up←")),
    ("bad_name", italian("groups:\n  2nd: [T2]←")),
    ("bad_name", italian("by_players:\n  many: {direction: clockwise}←")),
    ("bad_language", italian("name:\n  en: Ours\n  turkish: Bizimki←")),
    # Kinds of value
    ("ambiguous_number", italian("match:\n  until: 1.500←")),
    ("misspelt_word", italian("direction: clokwise←")),
    ("expected_who", bonus(italian, "when: {of: [dealer]}")),
    ("expected_comparisons", bonus(italian, "when: {at_least: 3}")),
    ("expected_quantity", italian("quantities:\n  base: {name: base, by: [trumps]←, table: {others: 1}}")),
    ("expected_move", french("auction:\n  duties:\n    open: {never: [[pass]]}←")),
    ("bad_suit_letter", hearts("extra_suits:\n  stars: {name: Stars, letter: T}←")),
    ("bad_card_code", hearts("extra_cards: [J1]←")),
    ("word_not_known_yet", hearts("tricks:\n  always_playable: [suit_led]←")),
    ("misspelt_word", italian("deck: tarrot←")),
    ("misspelt_word", french("auction:\n  contracts:\n    pousse: {name: pousse, after: prize}←")),
    ("unknown_word", italian("direction: left←")),
    ("unknown_word", italian("names:\n  umpire: referee←")),
    ("expected_word", italian("direction: [clockwise]←")),
    ("out_of_range", italian("players: 13←")),
    ("out_of_range", italian("deal:\n  hand: 0←")),
    ("expected_section", italian("deal: 15←")),
    ("expected_section", french("by_players:\n  3: fewer←")),
    ("expected_number", italian("scoring:\n  per_trick: one←")),
    ("expected_whole", italian("deal:\n  hand: 14.5←")),
    ("expected_whole", italian("players: four←")),
    ("expected_yes_no", italian("draft: perhaps←")),
    ("expected_reference", hungarian("call:\n  discarder_doubles: [game]←")),
    ("expected_text", italian("name: [Ours]←")),
    ("expected_named", italian("groups: [T1, T21]←")),
    ("expected_named", hungarian("scoring:\n  lines: 5←")),
    ("expected_card_values", italian("scoring:\n  cards: 5←")),
    ("expected_suit", spades("trumps: [spades, hearts]←")),
    ("expected_rank", italian("ranking:\n  order: [[K, Q]]←")),
    ("expected_card", italian("tricks:\n  first_lead: [dealer]←")),
    ("expected_cards_item", italian("discard:\n  never: [[kings]]←")),
    ("expected_formula", worth("[1, 2]")),
    ("cards_gone", italian("\ngroups: {bouts: null}←")),
    # Lists
    ("not_in_list", italian("tricks:\n  must: {drop: [beat]}←")),
    ("empty_list", italian("players: []←")),
    ("repeated_item", italian("tricks:\n  must: [follow, follow]←")),
    ("before_and_after", french("auction: {contracts: {pousse: {name: x, before: garde, after: prise}}}←")),
    (
        "too_many_entries",
        french("auction:\n  contracts:←\n" + "".join(f"    c{n}: {{name: x}}\n" for n in range(61))),
    ),
    # Texts
    ("text_without_words", italian("name: {en: {many: Ours}}←")),
    ("missing_language", italian("name: {tr: Bizimki}←")),
    ("unnamed", italian("scoring:\n  lines:\n    bonus: {worth: 1}←")),
    ("unknown_placeholder", italian("about: We deal {deal.hands} cards.←")),
    ("choice_without_setting", italian("choices:\n  passing.cards: How many are passed?←")),
    # Cards
    ("removed_card", italian("tricks:\n  first_lead: 2C←")),
    ("removed_card", italian("examples:\n  ours: {trick: [KS, 1S, 5S, 6S], winner: KS}←")),
    ("range_across_suits", italian("discard:\n  never: [KS..KH]←")),
    ("group_in_itself", italian("groups:\n  bouts: [T1, bouts]←")),
    ("no_such_card", italian("discard:\n  never: [T22]←")),
    ("no_such_card", hearts("tricks:\n  first_lead: NS←")),
    ("unknown_cards", italian("discard:\n  never: [jokers]←")),
    ("unused_group", italian("groups:\n  courts: [kings, queens]←")),
    ("name_taken", italian("groups:\n  kings: [KS]←")),
    ("name_taken", french("declarations:\n  kinds:\n    slam: {name: slam, count: 18, worth: 1}←")),
    ("removals_put_back", italian("removed: [1S]←")),
    ("rank_twice", hearts("ranking:\n  order: [A, A, K, Q, J, 10, 9, 8, 7, 6, 5, 4, 3, 2]←")),
    ("rank_missing", hearts("ranking:\n  order: [A, 10, K, Q, J]←")),
    ("not_a_trump", italian("ranking:\n  highest_trumps: [KS]←")),
    # Formulas
    ("formula_power", worth("9 ** 9")),
    ("formula_power", worth("tricks ^ 2")),
    ("formula_unexpected", worth("2 tricks")),
    ("formula_unexpected", worth("tricks % 2")),
    ("formula_too_large", worth(" * ".join(["999999"] * 5))),
    ("formula_division", worth("10 / tricks")),
    ("formula_division", worth("tricks / (2 - 2)")),
    ("formula_unclosed", worth("2 * (tricks + 1")),
    ("formula_unfinished", worth("tricks +")),
    ("formula_too_long", worth("1 + " * 500 + "1")),
    # Table sizes
    ("like_no_row", french("by_players:\n  3: {like: 9}←")),
    ("idle_row", italian("by_players:\n  3: {teams: none}←")),
    ("idle_row", italian("usual_players: 3←")),
    ("no_effect", italian("deal:\n  hand: 15←")),
    # The deal
    ("too_few_players", PLAIN.replace("4", "2").replace("13}", "13, dealer_sits_out: true}←")),
    ("pack_too_small", PLAIN + "removed: [spades, hearts, diamonds, 2C..JC]←"),
    ("too_few_cards", italian("deal:\n  hand: 16←")),
    ("too_few_cards", french("deal:\n  hand: 20←")),
    ("no_opposite", spades("players: 3←")),
    ("no_opposite", hearts("players: 3←")),
    ("two_kinds_of_trump", italian("trumps: cups←")),
    ("nothing_to_turn_up", oh_hell("deal:\n  hand: 13←")),
    ("more_than_hand", hearts("passing:\n  cards: 14←")),
    ("shares_mismatch", italian("discard:\n  shares: [2, 1]←")),
    ("no_legal_discard", italian("discard:\n  never: [trumps]←")),
    # Bidding
    ("needs", italian("discard:\n  by: declarer←")),
    ("needs", italian("scoring:\n  lines:\n    cards: {worth: 10 * contract}←")),
    ("needs", french("\nauction: null←")),
    ("contracts_or_tricks", batak("auction: {numbers: [5, 6]}←")),
    ("one_of_keys", hearts("quantities:\n  both: {name: both, count: [QS], points: [QS]}←")),
    ("one_of_keys", hearts("tricks:\n  duties:\n    vague: {when: {leading: true}}←")),
    ("one_of_keys", hearts("combinations:\n  vague: {name: vague, worth: 1}←")),
    (
        "defined_by_itself",
        hearts("quantities:\n  one: {name: one, is: two}←\n  two: {name: two, is: one + 1}"),
    ),
    ("defined_by_itself", hearts("scoring:\n  lines:\n    moon: {when: {achieves: moon}}←")),
    ("too_involved", hearts("quantities:\n  q0: {name: q, is: 1}\n" + DOUBLINGS)),
    ("never_holds", hearts("tricks:\n  until: {at_least: {tricks: 14}}←")),
    ("quantity_not_here", hearts("tricks: {until: {at_least: {score: 1}}}←")),
    ("unused_name", hearts("conditions:\n  spare: {is: dealer}←")),
    ("step_does_nothing", hearts("steps:\n  rest: {by: dealer}←")),
    (
        "chosen_move_alone",
        hearts(
            "steps:\n  both: {choose: {options: {o: {name: o}}}, move: {cards: 1, from: hand, to: discards}}←"
        ),
    ),
    ("move_goes_nowhere", hearts("steps:\n  idle: {move: {cards: 1, from: hand}}←")),
    ("bad_move_spelling", hearts("steps:\n  ask: {choose: {options: {o: {name: o, say: pass}}}}←")),
    ("endless_match", hearts("match: {until: -100}←")),
    ("packets_too_large", hearts("deal: {packet: [7, 7]}←")),
    ("packets_mismatch", italian("discard: {packets_of: 3}←")),
    ("fits_every_hand", french("declarations:\n  kinds:\n    misere: {name: misère, count: 0, worth: 10}←")),
    ("only_declarer_declares", french("declarations: {when: with_announcements}←")),
    ("plural_is_a_card", hearts("scoring:\n  cards:\n    hearts: null\n    aces: 11\n    10s: 10←")),
    ("stock_between_mismatch", italian("deal: {stock_between: [3]}←")),
    ("empty_range", batak("auction:\n  tricks: {highest: 4}←")),
    ("unplayed_quantity", hungarian("auction:\n  last_seat:\n    pays_each: tricks←")),
    ("no_legal_call", french("by_players:\n  5:\n    call: {own_card: never, cards: [kings]}←")),
    # Tricks
    ("duty_without_trumps", hearts("tricks:\n  must: [follow, trump]←")),
    ("idle_fool", hungarian("tricks:\n  fool:\n    exchange: 1←")),
    ("idle_setting", hearts("discard: {by: nobody, never: [QS]}←")),
    ("inherited_rules_dead", "extends: bridge←\nmatch: {deals: 1}"),
    (
        "about_everyone_together",
        "extends: whist\nscoring: {times: stake}\nremember:\n  stake:\n    name: stake\n    for: table\n"
        "    becomes: {is: 1, plus: [{when: {exactly: {tricks: 6}}}]}←",
    ),
    (
        "worth_never_counted",
        "extends: whist\nsteps: {meld: {declare: pair}}\ncombinations: {pair: {name: p, set: 2, worth: 5}}←",
    ),
    ("never_played", italian("annul: {compulsory: true, hands: {any: {holding: {any: [trumps]}}}}←")),
    # Examples
    ("example_incomplete", example(italian, "trick: [KS]")),
    ("example_repeats_card", example(italian, "trick: [KS], hand: [KS], legal: [KS]")),
    ("example_trumps", example(batak, "trick: [KS], hand: [2S], legal: [2S]")),
    ("example_fixed_trumps", example(spades, "trumps: hearts, trick: [KS], hand: [2S], legal: [2S]")),
    ("example_trick_size", example(italian, "trick: [KS, QS], winner: KS")),
    ("example_trick_full", example(italian, "trick: [KS, QS, NS, JS], hand: [T2], legal: [T2]")),
    ("example_winner", example(italian, "trick: [KS, QS, T2, JS], winner: KS")),
    ("example_legal", example(italian, "trick: [KS], hand: [QS, T2], legal: [T2]")),
    ("example_facts", example(italian, "facts: {card_points: 200}, scores: [200, 0, 200, 0]")),
    ("example_scores", example(italian, "facts: {card_points: 45}, scores: [45, 45, 38, 38]")),
    # Scoring
    ("deals_still_limit", italian("match:\n  until: 200←")),
    ("two_values", italian("scoring:\n  cards:\n    cups: 1←")),
    ("no_value", PLAIN.replace("{per_trick: 1}", "{cards: {hearts: 1}}←")),
    ("no_value", italian("scoring: {cards: {others: null}}←")),
    ("idle_value", italian("scoring:\n  cards:\n    1S: 3←")),
    ("nothing_scored", PLAIN.replace("{per_trick: 1}", "{per_trick: 0}←")),
    ("target_count", french("scoring:\n  target:\n    points: [56, 51, 41]←")),
    ("target_count", french("groups: {bouts: {add: [T20]}}←")),
    ("never_earned", bonus(italian, "when: {tricks_at_least: 16}")),
    ("never_earned", bonus(italian, "when: {catches: {card: T21, with: T20}}")),
    ("never_earned", french("declarations:\n  kinds:\n    triple_poignee: {count: 23}←")),
    ("never_announced", bonus(italian, "announced: 2")),
    ("line_needs_sides", italian("scoring:\n  lines:\n    cards:\n      for: each_player←")),
    ("cannot_be_announced", hungarian("scoring:\n  lines:\n    game:\n      announced: 2←")),
]
