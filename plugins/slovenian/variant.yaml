# Slovenian Tarok, for four or three.
# To play differently, start from "tarokk new my_club --from slovenian".

format: 1
name: {en: Slovenian Tarok, tr: Sloven Taroku}
family: {en: Tarot games, tr: Tarot oyunları}
about:
  en: >-
    The national card game of Slovenia. The declarer calls a king to find a secret partner, or plays alone,
    and only the declarer's side writes a score. These rules follow the account on the Pagat website.
  tr: >-
    Slovenya'nın ulusal kâğıt oyunu. İhaleci bir papaz çağırarak gizli ortağını bulur ya da tek başına oynar;
    puanı yalnızca ihalecinin tarafı yazar. Bu kurallar Pagat sitesindeki anlatımı izler.

players: [3, 4]
usual_players: 4
teams: by_auction
direction: counterclockwise

deck: french_tarot
removed:
  - {suits: [spades, clubs], ranks: [1, 2, 3, 4, 5, 6]}
  - {suits: [hearts, diamonds], ranks: [5, 6, 7, 8, 9, 10]}
ranking: {reversed_pips: [hearts, diamonds]}
groups: {trula: [FOOL, T21, T1]}

deal: {hand: 12, packet: 6, stock: first}

annul: {when: after_deal, compulsory: true, hands: {no_taroks: {holding: {none: [trumps]}}}}

auction:
  first: second_seat
  hold: true
  holders: seniors
  winner_names: true
  duties:
    forehand_only: {never: [bid klop, bid three], unless: all_others_passed}
    forehand_plays: {never: [pass], when: all_others_passed}
    compulsory_klop:
      name: {en: compulsory klop, tr: zorunlu klop}
      never: [bid three, bid two, bid one, bid solo_three, bid solo_two, bid solo_one, bid beggar]
      when: {at_least: {klop_due: 1}}
  contracts:                  # lowest first
    klop:
      name: klop
      value: 70
      changes:
        teams: none
        call: null
        discard: null
        announcements: null
        conditions: {successful: {any_of: null, of: null, wins: no_trick}}
        scoring:
          settlement: none
          lines:
            game: {name: {en: no trick, tr: hiç el almama}, for: each_side, when: {wins: no_trick}, worth: contract,
                   otherwise: null, may_be_doubled: false}
            full: {name: {en: too many points, tr: fazla puan}, when: {more_than: {points: 35}}, worth: -contract}
            points_taken:
              name: {en: points taken, tr: alınan puanlar}
              when: {nobody: {any_of: [{wins: no_trick}, {more_than: {points: 35}}]}}
              worth: -klop_points
        tricks: {must: [follow, beat, trump, overtrump]}
    three: {name: {en: three, tr: üç}, value: 10, changes: {discard: {packets_of: 3}}}
    two: {name: {en: two, tr: iki}, value: 20, changes: {discard: {packets_of: 2}}}
    one: {name: {en: one, tr: bir}, value: 30, changes: {discard: {packets_of: 1}}}
    solo_three: {name: {en: solo three, tr: solo üç}, value: 40, changes: {call: null, discard: {packets_of: 3}}}
    solo_two: {name: {en: solo two, tr: solo iki}, value: 50, changes: {call: null, discard: {packets_of: 2}}}
    solo_one: {name: {en: solo one, tr: solo bir}, value: 60, changes: {call: null, discard: {packets_of: 1}}}
    beggar:
      name: {en: beggar, tr: dilenci}
      value: 70
      changes: {call: null, discard: null,
                scoring: {lines: {game: {when: {wins: no_trick}, worth: contract, otherwise: -contract}}},
                tricks: {first_lead: declarer, must: [follow, beat, trump, overtrump], until: beggar_lost}}
    solo_without:
      name: {en: solo without, tr: talonsuz solo}
      value: 80
      changes: {call: null, discard: {by: nobody, stock_shown: false, counts_for: opponents},
                tricks: {first_lead: declarer}, scoring: {lines: {game: {worth: contract, otherwise: -contract}}}}
    open_beggar:
      name: {en: open beggar, tr: açık dilenci}
      value: 90
      changes: {call: null, discard: null,
                scoring: {lines: {game: {when: {wins: no_trick}, worth: contract, otherwise: -contract}}},
                tricks: {first_lead: declarer, must: [follow, beat, trump, overtrump], until: beggar_lost}}
    colour_valat:
      name: {en: colour valat, tr: renk valatı}
      value: 125
      changes: {call: null, discard: null,
                scoring: {lines: {game: {when: {wins: every_trick}, worth: contract, otherwise: -contract}}},
                tricks: {first_lead: declarer, trumps_win: false, until: valat_lost,
                         upsets: {emperor: {when: {led: [trumps]}}}}}
    valat:
      name: valat
      value: 500
      changes: {call: null, discard: null,
                scoring: {lines: {game: {when: {wins: every_trick}, worth: contract, otherwise: -contract}}},
                tricks: {first_lead: declarer, until: valat_lost}}

call: {cards: [kings], own_card: any}

discard: {by: declarer, stock_shown: true, never: [kings, trula], shown: [trumps], rest_counts_for: opponents}

announcements:
  by: everyone
  once_a_deal: true
  doubler_must_know: true
  duties:
    no_bonuses: {never: [announce], unless: ordinary}
  doubles:
    kontra: {name: kontra, times: 2}
    rekontra: {name: rekontra, times: 4}
    subkontra: {name: subkontra, times: 8}
    mordkontra: {name: mordkontra, times: 16}

steps:
  raise_solo:
    at: after_discard
    by: declarer
    when: {contract: [solo_three, solo_two, solo_one]}
    choose: {contracts: [colour_valat]}
  klop_gift: {at: after_trick, by: trick_winner, when: {contract: klop}, move: {cards: 1, from: stock, to: pile}}
  open_beggar: {by: declarer, when: {contract: open_beggar, exactly: {tricks_played: 1}}, open_hand: true}
  king_takes_talon:
    by: declarer
    when: {trick: {latest: true, with: [{cards: [called_card], among: [drawn_cards]}]}}
    move: {from: stock, to: pile}

tricks:
  first_lead: after_dealer
  must: [follow, trump]
  fool: {role: highest_trump}
  upsets:
    emperor: {name: {en: The emperor trick, tr: İmparator eli}, wins: [T1], when: {trick_holds: {all: [trula]}}}
  duties:
    complete_trula: {must: [T1], when: {meets: negative, trick_holds: {all: [FOOL, T21]}}}
    pagat_last: {never: [T1], when: negative}
    keep_pagat: {never: [T1], when: {announced: pagat_ultimo}, unless: ultimos_free}
    keep_king: {never: [called_card], when: {announced: king_ultimo}, unless: ultimos_free}

conditions:
  all_others_passed: {exactly: {players_passed: 3}}
  ordinary: {contract: [three, two, one, solo_three, solo_two, solo_one]}
  negative: {contract: [klop, beggar, open_beggar]}
  beggar_lost: {of: declarer, tricks_at_least: 1}
  valat_lost: {of: opponents, tricks_at_least: 1}
  ultimos_free:
    name: {en: released, tr: serbest}
    any_of:
      - {anyone: {announced: valat}}
      - all_of: [{announced: pagat_ultimo}, {announced: king_ultimo}]
        holds: {none: [any_card], except: [T1, called_card]}
  valat_played: {anyone: {of: own_side, any_of: [{announced: valat}, {wins: every_trick}]}}
  valat_counts: {meets: [ordinary, valat_played]}
  bonuses_count: {meets: ordinary, not: valat_played}
  successful:
    name: {en: successful, tr: başarılı}
    of: own_side
    any_of:
      - {achieves: game, not: {announced: valat}}
      - {announced: valat, wins: every_trick}
      - {of: other_side, announced: valat, not: {wins: every_trick}}
  under_radl:
    name: {en: under a radl, tr: radl altında}
    at_least: {radli: 1}
    any_of: [{is: declarer}, {contract: klop}]

quantities:
  points: {name: {en: rounded points, tr: yuvarlanmış puan}, is: card_points, round: 1}
  difference:
    name: {en: difference, tr: fark}
    cases: [{when: {more_than: {points: 35}}, is: points - 35}]
    is: 35 - points
    round: 5
  klop_points: {name: {en: klop points, tr: klop puanı}, is: points, round: 5}
  mond_penalty: {name: {en: mond penalty, tr: mond cezası}, is: 20}
  radl_factor: {name: {en: radl factor, tr: radl çarpanı}, is: 1, cases: [{when: {is: under_radl}, is: 2}]}

scoring:
  cards: {trula: 4⅓, kings: 4⅓, queens: 3⅓, knights: 2⅓, jacks: 1⅓, others: ⅓}
  target: 35⅔                 # which is rounded to 36
  lines:                      # "worth" is the silent value; "unless" cancels only that
    game:
      name: {en: game, tr: oyun}
      for: declarer
      only_if: {not: valat_counts}
      when: {wins: game}
      worth: contract + difference
      otherwise: -contract - difference
      may_be_doubled: true
    trula:
      name: trula
      only_if: bonuses_count
      when: {pile_holds: {all: [trula]}}
      worth: 10
      unless: {of: other_side, announced: trula}
      announced: 20
    kings:
      name: {en: kings, tr: papazlar}
      only_if: bonuses_count
      when: {pile_holds: {all: [kings]}}
      worth: 10
      unless: {of: other_side, announced: kings}
      announced: 20
    king_ultimo:
      name: {en: king ultimo, tr: papaz ultimo}
      only_if: bonuses_count
      when: {trick: {number: last, playing: [called_card]}}
      worth: 10
      announced: {worth: 20, when: {holds: {any: [called_card]}}, shows_side: true}
    failed_king_ultimo:
      name: {en: failed king ultimo, tr: batan papaz ultimo}
      only_if: bonuses_count
      when: {trick: {number: last, playing: [called_card], won_by: others}}
      worth: -10
      unless: {announced: king_ultimo}
    pagat_ultimo:
      name: pagat ultimo
      only_if: bonuses_count
      when: {wins_last_trick_with: [T1]}
      worth: 25
      announced: {worth: 50, when: {holds: {any: [T1]}}}
    failed_pagat_ultimo:
      name: {en: failed pagat ultimo, tr: batan pagat ultimo}
      only_if: bonuses_count
      when: {loses_last_trick_with: [T1]}
      worth: -25
      unless: {announced: pagat_ultimo}
    valat:
      name: valat
      only_if: ordinary
      when: {wins: every_trick}
      worth: 250
      unless: {of: other_side, announced: valat}
      announced: 500
    mond:
      name: {en: captured mond, tr: yakalanan mond}
      for: each_player
      only_if: {any_of: [ordinary, {contract: solo_without}]}
      when: {trick: {won_by: anyone, playing: [T21], holding: [FOOL]}}
      worth: -mond_penalty
      to: player
    mond_left:
      name: {en: mond left in the talon, tr: talonda kalan mond}
      for: each_player
      only_if: ordinary
      when: {is: declarer, stock_holds: {any: [T21]}}
      worth: -mond_penalty
      to: player
  settlement: declarers_write
  times: radl_factor

remember:
  radli:
    name: {en: radli, tr: radl sayısı}
    becomes:
      is: radli
      plus:
        - {when: {meets: [under_radl, successful]}, is: -1}
        - {when: {any_of: [{at_least: {contract: 70}}, valat_played]}, is: 1}
  klop_due:
    name: {en: klop marker, tr: klop işareti}
    for: table
    becomes: {is: 1, when: {anyone: {exactly: {new_total: 0}, not: {exactly: {score: 0}}}}}
    after_void: 1

match: {deals: 12, after_void: same_dealer, at_end: -100 * radli}

by_players:
  3:
    deal: {hand: 16, packet: 8}
    call: null
    auction:
      first: after_dealer
      all_pass: {player: after_dealer, contract: klop}
      duties:
        forehand_only: {never: [bid klop], unless: null}
        forehand_plays: null
        compulsory_klop: {never: [bid three, bid two, bid one, bid beggar]}
      contracts: {solo_three: null, solo_two: null, solo_one: null, open_beggar: null, colour_valat: null, valat: null}
    steps: {raise_solo: null, open_beggar: null, king_takes_talon: null}
    tricks: {duties: {keep_king: null, keep_pagat: {unless: {meets: null, anyone: {announced: valat}}}}}
    conditions:
      ordinary: {contract: [three, two, one]}
      negative: {contract: [klop, beggar]}
      all_others_passed: null
      valat_lost: null
      ultimos_free: null
    quantities: {difference: {round: null}, klop_points: {round: null}, mond_penalty: {is: 21}}
    scoring: {lines: {king_ultimo: null, failed_king_ultimo: null}}

variations:
  no_raising:
    name: {en: No raising, tr: Yükseltme yok}
    about:
      en: The winner of the auction plays the last bid, and may not name a higher contract.
      tr: İhaleyi kazanan son teklifi oynar; daha yüksek bir kontrat seçemez.
    changes: {auction: {winner_names: false}}
  suits_first:
    name: {en: Suits first, tr: Önce renkler}
    about:
      en: In a colour valat, a tarok may be led only by a player who has no other card.
      tr: Renk valatında, yalnızca başka kâğıdı kalmayan oyuncu eli kozla açabilir.
    changes:
      tricks: {duties: {suits_first: {never: [trumps], when: {contract: colour_valat, leading: true}}}}
      by_players: {3: {tricks: {duties: {suits_first: null}}}}
      examples:
        suits_first: {contract: colour_valat, hand: [KH, T21, 7S], legal: [KH, 7S]}
  losers_pay:
    name: {en: Losers pay winners, tr: Kaybeden kazanana öder}
    about:
      en: The two sides settle with each other. Klop and the captured mond are still written alone.
      tr: İki taraf birbirine öder. Klop ve yakalanan mond yine ayrıca yazılır.
    changes:
      scoring: {settlement: paid}
      quantities:
        radl_factor:
          cases: [{when: {any_of: [{is: under_radl}, {anyone: under_radl, not: {contract: klop}}]}, is: 2}]

# Nothing below this line changes the game: it is for the rulebook.

numerals: roman
names:
  FOOL: Škis
  T21: {en: mond, tr: Mond}
  T1: {en: pagat, tr: Pagat}
  1: {en: Ace, tr: As}
  trula: {en: trula card, tr: trula kâğıdı}
  trump: {en: tarok, tr: koz}
  stock: talon
  double: kontra
glossary:
  FOOL: {en: "The Fool, which here is simply the highest tarok.", tr: Deli; bu oyunda yalnızca en büyük kozdur.}
  T21: {en: The tarok numbered XXI., tr: XXI numaralı koz.}
  T1: {en: "The lowest tarok, numbered I.", tr: "En küçük koz, yani I numaralı koz."}

choices:
  announcements.once_a_deal:
    en: Can a bonus that one side has announced still count for the other?
    tr: Bir tarafın ilan ettiği prim karşı tarafa yazılabilir mi?
  announcements.doubler_must_know: {en: "Whose bonus may be doubled?", tr: "Kimin primine kontra denebilir?"}
  scoring.lines.valat: {en: "What is a valat worth?", tr: "Valat kaç puandır?"}
  match.deals: {en: "How long is a match?", tr: "Parti ne kadar sürer?"}
answers:
  announcements.once_a_deal: {en: "No.", tr: "Hayır."}
  announcements.doubler_must_know:
    en: "That of a player who is sure to be an opponent."
    tr: "Rakip olduğu kesin olan oyuncunun primine."
  scoring.lines.valat: {en: "250 points, or 500 when announced.", tr: "250 puan; ilan edilirse 500."}

examples:
  emperor_trick: {contract: two, trick: [8C, T21, FOOL, T1], winner: T1}
  pagat_on_the_trula: {contract: klop, trick: [8C, T21, FOOL], hand: [T1, T9, 4H], legal: [T1]}
  suit_comes_first: {contract: klop, trick: [8C, T21, FOOL], hand: [T1, 7C, QC], legal: [7C, QC]}
  colour_valat: {contract: colour_valat, trick: [QH, T21, 1H, T3], winner: QH}
  pagat_ultimo_lost:
    facts: {contract: two, declarer: 1, partner: 3, card_points: 35, announced: pagat_ultimo}
    scores: [-70, 0, -70, 0]
  solo_with_trula:
    facts: {contract: solo_three, declarer: 1, card_points: 50, announced: trula, trula: declarer}
    scores: [75, 0, 0, 0]
  klop:
    facts: {contract: klop, tricks: [2, 3, 3, 4], card_points: [8, 17, 22, 23]}
    scores: [-10, -15, -20, -25]
