# Skat, after the International Skat Order.
# To play differently, start from "tarokk new my_club --from skat".

format: 1
name: Skat
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: Germany's game for three, after the International Skat Order. One player takes on the other two.
  tr: Almanya'nın üç kişilik oyunu; Uluslararası Skat Tüzüğü'ne dayanır. Bir oyuncu ikiye karşı oynar.

players: 3
teams: by_auction
direction: clockwise

deck: standard_32
ranking:
  order: [A, 10, K, Q, J, 9, 8, 7]
  trump_order: [JC, JS, JH, JD, rest]
trumps: chosen

deal:
  hand: 10
  packet: [3, 4, 3]
  stock_between: [2, 0, 0]

auction:
  rounds: in_pairs
  hold: true
  holders: seniors
  numbers: [                  # every value that a game can have
    18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, 44, 45, 46, 48, 50, 54, 55, 59, 60, 63,
    66, 70, 72, 77, 80, 81, 84, 88, 90, 96, 99, 100, 108, 110, 117, 120, 121, 126, 130, 132, 135,
    140, 143, 144, 150, 153, 154, 156, 160, 162, 165, 168, 170, 176, 180, 187, 192, 198, 204, 216, 240, 264]

contracts:
  grand: {name: grand, changes: {trumps: none}}   # the jacks alone are trumps
  null_game:
    name: "null"
    changes:
      trumps: none
      ranking: {order: [A, K, Q, J, 10, 9, 8, 7], trump_order: null}
      tricks: {until: {is: declarer, tricks_at_least: 1}}
      scoring:
        lines:
          game: {when: {meets: null, wins: no_trick}, worth: null_value, otherwise: -2 * null_value}

discard: {by: nobody, counts_for: declarer}   # the skat is the declarer's, taken or not

steps:
  hand_game:
    name: {en: the skat, tr: skat}
    at: after_auction
    by: declarer
    choose: {options: {hand: {name: {en: hand, tr: elden}}}}
  take_skat: {by: declarer, unless: {did: hand}, move: {from: stock}}
  put_away: {by: declarer, unless: {did: hand}, move: {cards: 2, from: hand, to: discards}}
  name_game:
    name: {en: naming the game, tr: oyunu söyleme}
    by: declarer
    choose:
      may_pass: false
      trumps: any
      options:
        grand: {name: grand, contract: grand}
        null_game:
          name: "null"
          say: announce null
          when: {any_of: [{at_most: {bid: 46}}, {did: hand, at_most: {bid: 59}}]}
          contract: null_game
  raise:
    name: {en: raising the game, tr: oyunu yükseltme}
    by: declarer
    when: {any_of: [{did: hand}, {contract: null_game}]}
    choose:
      options:
        schneider: {name: schneider, unless: {contract: null_game}}
        schwarz: {name: schwarz, unless: {contract: null_game}}
        ouvert: {name: ouvert, open_hand: true}
      duties:
        cover_the_bid: {never: [pass], when: {contract: null_game, less_than: {null_value: bid}}}

tricks:
  first_lead: after_dealer
  must: [follow]

conditions:
  is_schneider:
    name: {en: playing at schneider, tr: schneider düzeyinde}
    any_of: [{at_most: {card_points: 30}}, {points_at_least: 90}, {did: [schneider, schwarz, ouvert]}]
  is_schwarz:
    name: {en: playing at schwarz, tr: schwarz düzeyinde}
    any_of: [{wins: no_trick}, {wins: every_trick}, {did: [schwarz, ouvert]}]
  overbid: {name: {en: overbid, tr: teklifin altında kalmış}, less_than: {game_value: bid}}
  successful:
    name: {en: successful, tr: başarılı}
    at_least: {card_points: points_needed}
    any_of: [{wins: every_trick}, {not: {did: [schwarz, ouvert]}}]
    not: overbid

quantities:
  base:
    name: {en: base value, tr: taban değer}
    by: trumps
    table: {diamonds: 9, hearts: 10, spades: 11, clubs: 12, none: 24}
  held: {name: {en: matadors held, tr: eldeki matadorlar}, run: [trumps], in: [dealt, first_stock]}
  missing: {name: {en: matadors missing, tr: eksik matadorlar}, gap: [trumps], in: [dealt, first_stock]}
  matadors: {name: {en: matadors, tr: matadorlar}, is: held + missing}   # one of the two is always 0
  multiplier:
    name: {en: multiplier, tr: çarpan}
    is: matadors + 1
    plus:
      - when: {did: hand}
      - when: is_schneider
      - when: {did: [schneider, schwarz, ouvert]}
      - when: is_schwarz
      - when: {did: [schwarz, ouvert]}
      - when: {did: ouvert}
  game_value: {name: {en: game value, tr: oyun değeri}, is: base * multiplier}
  lost_value:                 # an overbid game is raised until it covers the bid
    name: {en: losing value, tr: kayıp değeri}
    is: bid
    round: {to: base, way: up}
    least: game_value
  points_needed:
    name: {en: points needed, tr: gereken puan}
    cases: [{when: {did: schneider}, is: 90}]
    is: 61
  null_value:
    name: {en: null value, tr: null değeri}
    cases:
      - {when: {all_of: [{did: hand}, {did: ouvert}]}, is: 59}
      - {when: {did: ouvert}, is: 46}
      - {when: {did: hand}, is: 35}
    is: 23

scoring:
  cards: {aces: 11, tens: 10, kings: 4, queens: 3, jacks: 2, others: 0}
  lines:
    game:
      name: {en: game, tr: oyun}
      for: declarer
      when: successful
      worth: game_value
      otherwise: -2 * lost_value

match:
  deals: 36
  void_counts: true

variations:
  tournament:
    name: {en: Tournament scoring (Seeger–Fabian), tr: Turnuva puanlaması (Seeger–Fabian)}
    about:
      en: A win scores 50 more. A loss scores 50 less, and gives each defender 40.
      tr: Kazanan ihaleci 50 puan fazla, kaybeden 50 puan eksik yazar; o kaybedince her savunmacı 40 puan alır.
    changes:
      scoring:
        lines:
          result: {name: {en: result, tr: sonuç}, for: declarer, when: {achieves: game}, worth: 50, otherwise: -50}
          defence:
            name: {en: beating the declarer, tr: ihaleciyi batırma}
            for: opponents
            when: {of: declarer, not: {achieves: game}}
            worth: 40
  kontra:
    name: {en: Kontra and Re, tr: Kontra ve Re}
    about:
      en: A defender may double the game before the first lead, and the declarer may double it again.
      tr: İlk elden önce bir savunmacı oyunun değerini ikiye katlayabilir; ihaleci de yeniden katlayabilir.
    changes:
      announcements:
        by: everyone
        doubles: {kontra: {name: Kontra, times: 2}, re: {name: Re, times: 4}}
      scoring: {lines: {game: {may_be_doubled: true}}}

# Nothing below this line changes the game: it is for the rulebook.

names:
  stock: skat
  opponent: {en: defender, tr: savunmacı}
glossary:
  dealer:
    en: Also called rearhand. Forehand sits after the dealer, and middlehand between them.
    tr: Almancada “Hinterhand”. Ondan sonraki oyuncuya “Vorhand”, ortadakine “Mittelhand” denir.

choices:
  scoring.lines.game.otherwise:
    en: What if the declarer does not win, even in a hand game?
    tr: İhaleci, elden oynamış olsa bile, kazanamazsa ne olur?
  quantities.base.table.none: {en: "What is the base value of a grand ouvert?", tr: "Grand ouvert'in taban değeri nedir?"}
  steps.name_game.choose.options.null_game.when:
    en: May a null be named that is worth less than the bid?
    tr: Değeri tekliften düşük bir null seçilebilir mi?
answers:
  scoring.lines.game.otherwise: {en: "The loss counts double.", tr: "Kayıp iki kat yazılır."}
  quantities.base.table.none: {en: "24.", tr: "24."}
  steps.name_game.choose.options.null_game.when: {en: "No.", tr: "Hayır."}

examples:
  jack_is_no_spade: {trumps: hearts, trick: [AS], hand: [JS, 7S, 10H], legal: [7S]}
  jack_in_grand: {contract: grand, trick: [10C, JC, 9C], winner: JC}
  ten_above_queen: {trumps: hearts, trick: [10C, QC, 9C], winner: 10C}
  queen_in_null: {contract: null_game, trick: [10C, QC, 9C], winner: QC}
  with_one:
    facts: {contract: diamonds, bid: 18, matadors: 1, card_points: 61}
    scores: [18, 0, 0]
  overbid:                    # the Order's example, with a jack in the skat
    facts: {contract: hearts, bid: 36, hand: yes, matadors: 1, card_points: 80}
    scores: [-80, 0, 0]
