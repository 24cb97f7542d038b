# Königrufen, after the Upper Austrian cup rules.
# To play differently, start from "tarokk new my_club --from koenigrufen".

format: 1
name: {en: Königrufen, tr: Königrufen}
family: {en: Tarot games, tr: Tarot oyunları}
about:
  en: >-
    Austria's tarock for four, in which the declarer calls a king or plays one of many contracts alone. These
    are the Upper Austrian cup rules of 2023, scored with kontras as for money.
  tr: >-
    Avusturya'nın dört kişilik tarot oyunu; ihaleci bir papaz çağırır ya da birçok kontrattan birini tek başına
    oynar. Bunlar 2023 tarihli Yukarı Avusturya kupa kurallarıdır; kontralar parasına oyundaki gibi sayılır.

players: 4
teams: by_auction
direction: counterclockwise

deck: french_tarot
removed:
  - {suits: [spades, clubs], ranks: [1, 2, 3, 4, 5, 6]}
  - {suits: [hearts, diamonds], ranks: [5, 6, 7, 8, 9, 10]}
ranking: {reversed_pips: [hearts, diamonds]}
groups: {trull: [FOOL, T21, T1], birds: [T1..T4]}

deal: {hand: 12, packet: 6, stock_between: [6, 0]}

auction:
  hold: true
  holders: seniors
  duties:
    forehand_opens: {never: [pass], when: opening}
    forehand_holds: {never: [hold], unless: {is: after_dealer}}
    hold_needs_a_king: {never: [hold], when: {contract: [solorufer, besserrufer], holds: {all: [kings]}}}
    hold_needs_a_bird: {never: [hold], when: {contract: besserrufer, holds: {none: [birds]}}}
  contracts:                  # lowest first
    vorhand: {name: vorhand, value: 0}
    piccolo: {name: piccolo, value: 2, changes: {call: null, discard: null, announcements: null}}
    bettel: {name: bettel, value: 2, changes: {call: null, discard: null, announcements: null}}
    solorufer:
      name: solorufer
      value: 2
      when: can_call
      changes: {discard: {by: nobody, packets_of: null, stock_shown: false, counts_for: opponents},
                announcements: {doubles_void: {at_least: {king_in_talon: 1}}}}
    besserrufer: {name: besserrufer, value: 1, when: {meets: can_call, was_dealt: {any: [birds]}}}
    farbendreier:
      name: farbendreier
      value: 3
      changes: {call: null, discard: {last_resort: [plain_suits], shown: [plain_suits]}, tricks: {trumps_win: false}}
    sechserdreier:
      name: sechserdreier
      value: 4
      when: opening
      changes: {call: null, discard: {packets_of: null, stock_shown: false},
                scoring: {lines: {game: {otherwise: -2 * contract}}}}
    dreier: {name: dreier, value: 4, changes: {call: null}}
    farbensolo:
      name: farbensolo
      value: 6
      changes: {call: null, discard: {by: nobody, packets_of: null, stock_shown: false, counts_for: opponents},
                tricks: {trumps_win: false}}
    piccolo_ouvert: {name: piccolo ouvert, value: 6, changes: {call: null, discard: null, announcements: null}}
    bettel_ouvert: {name: bettel ouvert, value: 7, changes: {call: null, discard: null, announcements: null}}
    solodreier:
      name: solodreier
      value: 8
      changes: {call: null, discard: {by: nobody, packets_of: null, stock_shown: false, counts_for: opponents}}

contracts:                    # only for forehand, after a vorhand and three passes
  rufer: {name: rufer, value: 1, when: can_call}
  trischaken:
    name: trischaken
    value: 3
    changes:
      teams: none
      call: null
      discard: null
      announcements: null
      conditions:
        top: {name: {en: on top, tr: en yüksek puanlı},
              at_most: {next_points: card_points, opposite_points: card_points, previous_points: card_points}}
        loser:
          name: {en: a loser, tr: kaybeden}
          meets: top
          any_of: [{is: after_dealer}, {not: {of: after_dealer, meets: top}}]
        winner: {name: {en: a winner, tr: kazanan}, not: loser, any_of: [{wins: no_trick}, {nobody: {wins: no_trick}}]}
      quantities:
        next_points: {name: {en: next player's points, tr: sonraki oyuncunun puanı}, of: next, is: card_points}
        opposite_points: {name: {en: opposite player's points, tr: karşıdakinin puanı}, of: opposite, is: card_points}
        previous_points: {name: {en: previous player's points, tr: öncekinin puanı}, of: previous, is: card_points}
        losers: {name: {en: number of losers, tr: kaybeden sayısı}, players: loser}
        winners: {name: {en: number of winners, tr: kazanan sayısı}, players: winner}
        penalty:
          name: {en: penalty, tr: ceza}
          is: 3
          cases:
            - {when: {exactly: {losers: 3}}, is: 1}
            - {when: {exactly: {losers: 2}}, is: 2}
            - {when: {is: after_dealer, points_at_least: 35⅔}, is: 12}
            - {when: {any_of: [{is: after_dealer}, {points_at_least: 35⅔}]}, is: 6}
            - {when: {exactly: {winners: 2}}, is: 4}
        share: {name: {en: share, tr: pay}, of: loser, is: penalty * losers, shared_by: winners}
      scoring:
        settlement: none
        lines:
          negative_game: null
          concession: null
          most_points: {name: {en: most points, tr: en çok puan}, when: loser, worth: -penalty}
          winnings: {name: {en: winnings, tr: kazanç}, when: winner, worth: share}

call: {cards: [kings], duties: {lacking: {never: [own_hand]}}}

discard:
  by: declarer
  packets_of: 3
  stock_shown: true
  never: [kings, trull]
  last_resort: [trumps]
  shown: [trumps]
  rest_counts_for: opponents
  duties:
    keep_a_bird:
      never: [{cards: [birds], except: [drawn_cards]}]
      when: {contract: besserrufer, exactly: {own_birds: 1}}

announcements:
  by: everyone
  once_a_deal: true
  doubler_must_know: true
  doubles:
    kontra: {name: kontra, times: 2}
    rekontra: {name: rekontra, times: 4}
    subkontra: {name: subkontra, times: 8}
  duties:
    one_turn: {never: [announce], when: {at_least: {turns_announced: 1}}}
    valat_or_kontra: {never: [contra], when: {meets: colour_game, is: opponents, said: [announce valat]}}
    kontra_or_valat: {never: [announce valat], when: {meets: colour_game, is: opponents, said: [contra]}}
    bird_owed: {never: [pass], when: {contract: besserrufer, is: declarer}, unless: bird_announced}

steps:
  naming:
    at: after_auction
    by: declarer
    when: {contract: vorhand}
    choose:
      contracts: [trischaken, rufer, piccolo, bettel, solorufer, besserrufer, farbendreier, dreier, farbensolo,
                  piccolo_ouvert, bettel_ouvert, solodreier]
      may_pass: false
  king_shows: {at: before_discard, when: king_showing, turn_up: whole_stock}
  conceding: {by: declarer, when: king_showing,
              choose: {options: {concede: {name: {en: I concede, tr: pes}, ends: play}}}}
  kontras:                    # each opponent of a piccolo or a bettel has a chain of their own
    at: before_play
    by: opponents
    starting_with: declarer
    when: piccolo_or_bettel
    choose: {options: {own_kontra: {name: kontra, say: contra game}}}
  rekontras:
    by: declarer
    when: {anyone: {did: own_kontra}}
    choose:
      several: true
      options:
        re_next: {name: {en: rekontra to the right, tr: sağdakine rekontra}, say: contra next,
                  when: {of: next, did: own_kontra}}
        re_opposite: {name: {en: rekontra opposite, tr: karşıdakine rekontra}, say: contra opposite,
                      when: {of: opposite, did: own_kontra}}
        re_previous: {name: {en: rekontra to the left, tr: soldakine rekontra}, say: contra previous,
                      when: {of: previous, did: own_kontra}}
  subkontras: {starting_with: declarer, when: redoubled,
               choose: {options: {own_subkontra: {name: subkontra, say: contra game}}}}
  declarer_leads: {by: declarer, when: negative, leads: true}
  ouvert: {at: after_trick, when: {contract: [piccolo_ouvert, bettel_ouvert], exactly: {tricks_played: 1}},
           open_hand: true}
  last_takes_talon: {at: after_play, by: trick_winner, when: {contract: trischaken}, move: {from: stock, to: pile}}
  kings_half: {by: declarer, when: {contract: solorufer}, move: {packets_of: 3, which: [called_card], to: pile}}

tricks:
  first_lead: after_dealer
  must: [follow, trump]
  fool: {role: highest_trump}
  until: {is: declarer, meets: piccolo_or_bettel, more_than: {tricks: aim}}
  duties:
    suits_first: {never: [trumps], when: {meets: colour_game, leading: true}}
    beat: {must: [winning_cards], when: {meets: negative, leading: false}}
    pagat_last: {never: [T1], when: {meets: negative, holds: {any: [T2..T21, FOOL]}}}

conditions:
  opening: {is: after_dealer, exactly: {bids_made: 0}}
  can_call: {not: {holds: {all: [kings]}}}
  king_showing: {contract: [rufer, besserrufer], stock_holds: {any: [called_card]}}
  colour_game: {contract: [farbendreier, farbensolo]}
  piccolo_or_bettel: {contract: [piccolo, bettel, piccolo_ouvert, bettel_ouvert]}
  negative: {contract: [trischaken, piccolo, bettel, piccolo_ouvert, bettel_ouvert]}
  positive: {not: negative, nobody: {did: concede}}
  every_bonus: {meets: positive, not: colour_game}
  valat_counts: {anyone: {of: own_side, any_of: [{announced: valat}, {wins: every_trick}]}}
  bird_announced:
    any_of: [{announced: pagat, was_dealt: {any: [T1]}}, {announced: uhu, was_dealt: {any: [T2]}},
             {announced: kakadu, was_dealt: {any: [T3]}}, {announced: quapil, was_dealt: {any: [T4]}}]
  redoubled:
    name: {en: under rekontra, tr: rekontra altında}
    any_of: [{of: previous, did: re_next}, {of: opposite, did: re_opposite}, {of: next, did: re_previous}]

quantities:
  aim: {name: {en: aim in tricks, tr: el hedefi}, by: contract_name, table: {piccolo: 1, piccolo_ouvert: 1, others: 0}}
  own_birds: {name: {en: dealt birds still held, tr: elde kalan kuş sayısı},
              count: [{cards: [birds], except: [drawn_cards]}], in: hand}
  king_in_talon: {name: {en: called kings in the talon, tr: talondaki çağrılan papaz sayısı},
                  count: [called_card], in: first_stock}
  bonus: {name: {en: bonus unit, tr: prim birimi},
          by: contract_name, table: {solorufer: 2, farbensolo: 2, solodreier: 2, others: 1}}
  game_kontras: {name: {en: game's kontra factor, tr: oyunun kontra çarpanı}, doubling: game}
  valat_value:
    name: {en: valat value, tr: valat değeri}
    is: 4 * contract * game_kontras
    cases:
      - {when: {contract: sechserdreier, is: opponents, wins: every_trick}, is: 8 * contract * game_kontras}
      - {when: {contract: sechserdreier, is: declarer, not: {wins: every_trick}}, is: 8 * contract * game_kontras}
  lowest_bird:
    name: {en: value of the lowest bird, tr: en küçük kuşun değeri}
    is: 8
    cases: [{when: {not: {contract: besserrufer}}, is: 0}, {when: {was_dealt: {any: [T1]}}, is: 2},
            {when: {was_dealt: {any: [T2]}}, is: 4}, {when: {was_dealt: {any: [T3]}}, is: 6}]
  chain:
    name: {en: own kontra factor, tr: kişisel kontra çarpanı}
    is: 1
    cases: [{when: {did: own_subkontra}, is: 8}, {when: redoubled, is: 4}, {when: {did: own_kontra}, is: 2}]

scoring:
  cards: {trull: 4⅓, kings: 4⅓, queens: 3⅓, knights: 2⅓, jacks: 1⅓, others: ⅓}
  target: 35⅔
  lines:                      # "worth" is the silent value; "unless" cancels only that
    game: {name: {en: game, tr: oyun}, for: declarer, only_if: {meets: positive, not: valat_counts}, when: {wins: game},
           worth: contract, otherwise: -contract, may_be_doubled: true}
    negative_game:
      name: {en: piccolo or bettel, tr: piccolo ya da bettel}
      for: each_player
      only_if: {meets: piccolo_or_bettel, is: opponents}
      when: {of: declarer, exactly: {tricks: aim}}
      worth: -contract * chain
      otherwise: contract * chain
      to: from_declarer
    concession: {name: {en: concession, tr: pes etme}, for: declarer, when: {did: concede}, worth: -1 - lowest_bird}
    trull: {name: Trull, only_if: every_bonus, when: {pile_holds: {all: [trull]}}, worth: bonus,
            unless: {meets: valat_counts, anyone: {announced: trull}}, announced: {worth: 2 * bonus, when: {not: colour_game}}}
    kings: {name: {en: kings, tr: papazlar}, only_if: positive, when: {pile_holds: {all: [kings]}}, worth: bonus,
            unless: {meets: valat_counts, anyone: {announced: kings}}, announced: 2 * bonus}
    king_ultimo:
      name: {en: king ultimo, tr: papaz ultimo}
      when: {trick: {number: 12, playing: [called_card]}}
      worth: bonus
      unless: valat_counts
      announced: {worth: 2 * bonus, when: {holds: {any: [called_card]}}, holds_back: [called_card],
                  for_trick: 12, shows_side: true}
    pagat:
      name: Pagat
      only_if: every_bonus
      when: {trick: {number: 12, with: [T1]}}
      worth: bonus
      unless: valat_counts
      announced: {worth: 2 * bonus, when: {not: colour_game, holds: {any: [T1]}}, holds_back: [T1], for_trick: 12}
    uhu:
      name: Uhu
      only_if: every_bonus
      when: {trick: {number: 11, with: [T2]}}
      worth: 2 * bonus
      unless: valat_counts
      announced: {worth: 4 * bonus, when: {not: colour_game, holds: {any: [T2]}}, holds_back: [T2], for_trick: 11}
    kakadu:
      name: Kakadu
      only_if: every_bonus
      when: {trick: {number: 10, with: [T3]}}
      worth: 3 * bonus
      unless: valat_counts
      announced: {worth: 6 * bonus, when: {not: colour_game, holds: {any: [T3]}}, holds_back: [T3], for_trick: 10}
    quapil:
      name: Quapil
      only_if: every_bonus
      when: {trick: {number: 9, with: [T4]}}
      worth: 4 * bonus
      unless: valat_counts
      announced: {worth: 8 * bonus, when: {not: colour_game, holds: {any: [T4]}}, holds_back: [T4], for_trick: 9}
    valat: {name: valat, only_if: positive, when: {wins: every_trick}, worth: valat_value,
            unless: {anyone: {announced: valat}}, announced: 2 * valat_value}
  settlement: paid

match: {deals: 16}

variations:
  tournament:
    name: {en: Tournament sheet, tr: Turnuva cetveli}
    about: {en: "Kontras may be said, but change no score.", tr: Kontra denebilir ama puanı değiştirmez.}
    changes:
      announcements: {doubles: {kontra: {times: 1}, rekontra: {times: 1}, subkontra: {times: 1}}}
      quantities: {chain: null}
      scoring: {lines: {negative_game: {worth: -contract, otherwise: contract}}}
  kaiserstich:
    name: Kaiserstich
    about:
      en: The Pagat wins a trick that contains the whole Trull.
      tr: Üç Trull kâğıdı aynı ele düşerse eli Pagat alır.
    changes:
      tricks: {upsets: {kaiserstich: {wins: [T1], when: {trick_holds: {all: [trull]}}}}}
      examples: {whole_trull: {winner: T1}}
  doubled_round:
    name: {en: Doubled round, tr: Çift sayılan dağıtımlar}
    about:
      en: The four deals after a trischaken score double.
      tr: Bir trischaken'den sonraki dört dağıtım iki kat sayılır.
    changes:
      remember:
        doubled_deals:
          name: {en: doubled deals to come, tr: kalan çift dağıtım sayısı}
          for: table
          becomes: {is: doubled_deals - 1, cases: [{when: {contract: trischaken}, is: 4}], least: 0}
      quantities:
        round_factor: {name: {en: round factor, tr: dağıtım çarpanı}, is: 1 + doubled_deals, most: 2}
      scoring: {times: round_factor}

# Nothing below this line changes the game: it is for the rulebook.

numerals: roman
names:
  FOOL: Sküs
  T21: Mond
  T1: Pagat
  1: {en: Ace, tr: As}
  trull: {en: Trull card, tr: Trull kâğıdı}
  birds: {en: bird, tr: kuş}
  trump: {en: tarock, tr: koz}
  stock: talon
  contract_value: {en: game value, tr: oyun değeri}
  double: kontra
glossary:
  FOOL: {en: "The Fool, which here is simply the highest tarock.", tr: Deli; bu oyunda yalnızca en büyük kozdur.}
  T21: {en: The tarock numbered XXI., tr: XXI numaralı koz.}
  T1: {en: "The lowest tarock, numbered I.", tr: "En küçük koz, yani I numaralı koz."}
  birds: {en: "Pagat, Uhu, Kakadu and Quapil, from I to IIII.", tr: "Sırasıyla Pagat, Uhu, Kakadu ve Quapil."}

choices:
  scoring.target: {en: "How many card points win?", tr: "Kazanmak için kaç kâğıt puanı gerekir?"}
  announcements.doubler_must_know: {en: "Whose bonus may be doubled?", tr: "Kimin primine kontra denebilir?"}
  scoring.lines.pagat:
    en: What does a bird score, silent or announced?
    tr: Kuş, ilanlı ya da ilansız, kaç puandır?
  scoring.lines.valat: {en: "What is a valat worth?", tr: "Valat kaç puandır?"}
  scoring.lines.concession: {en: "Which bird is paid for on conceding?", tr: "Pes eden hangi kuşu öder?"}
answers:
  scoring.target: {en: "35 2/3.", tr: "35 2/3."}
  announcements.doubler_must_know:
    en: "That of a player who is sure to be an opponent."
    tr: "Rakip olduğu kesin olan oyuncunun primine."
  scoring.lines.pagat:
    en: "Twice as much when announced. A silent one that fails costs nothing."
    tr: "İlan edilince değeri iki katına çıkar. İlansız kuş tutmazsa bir şey ödenmez."
  scoring.lines.valat:
    en: "The valat value, and twice that when announced."
    tr: "Valat değeri; ilan edilince bunun iki katı."
  scoring.lines.concession: {en: "The lowest.", tr: "En küçüğünü."}

examples:
  whole_trull: {contract: dreier, trick: [T21, FOOL, T1, T9], winner: FOOL}
  pagat_goes_last: {contract: bettel, trick: [9S, T12], hand: [T1, T5, KH], legal: [T5]}
  colour_game: {contract: farbendreier, trick: [QH, T21, 1H, T3], winner: QH}
  pagat_under_kontra:
    facts: {contract: besserrufer, declarer: 1, partner: 3, card_points: 45, announced: pagat, kontra: pagat,
            pagat: declarer}
    scores: [5, -5, 5, -5]
  bettel_lost:
    facts: {contract: bettel_ouvert, declarer: 1, tricks: [1, 3], own_kontra: [2, 3], re_opposite: yes}
    scores: [-49, 14, 28, 7]
