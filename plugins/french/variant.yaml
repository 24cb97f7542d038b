# French Tarot, after the rules of the French federation (FFT).
# To play differently, start from "tarokk new my_club --from french".

format: 1
name: {en: French Tarot, tr: Fransız Tarotu}
family: {en: Tarot games, tr: Tarot oyunları}
about:
  en: >-
    The tarot game of France, after the official rules of the Fédération Française de Tarot. The
    federation has no rules for six players, so that form is this edition's choice.
  tr: >-
    Fransa'nın tarot oyunu; Fransız Tarot Federasyonunun resmî kurallarına dayanır. Federasyonun altı
    kişilik oyun için kuralı yoktur; buradaki biçim bu baskının tercihidir.

players: [3, 4, 5, 6]
usual_players: 4
teams: by_auction             # the taker against the rest
direction: counterclockwise

deck: french_tarot
groups:
  bouts: [T1, T21, FOOL]

deal:
  hand: 18
  packet: 3
  stock: singly               # the chien is set aside one card at a time

annul:
  when: after_deal
  compulsory: true
  hands:
    petit_sec:
      name: petit sec
      holding: {all: [T1], none: [trumps, FOOL], except: [T1]}

auction:
  rounds: one
  contracts:                  # lowest first; "value" is the multiplier
    prise: {name: prise, value: 1}
    garde: {name: garde, value: 2}
    garde_sans:
      name: garde sans
      value: 4
      changes: {discard: {by: nobody, stock_shown: false, counts_for: declarer}}
    garde_contre:
      name: garde contre
      value: 6
      changes: {discard: {by: nobody, stock_shown: false, counts_for: opponents}}

discard:
  by: declarer
  stock_shown: true
  never: [kings, bouts]
  last_resort: [trumps]       # only when nothing else can be put away
  shown: [trumps]

announcements:
  by: declarer                # the slam, below, is all that can be announced

declarations:                 # the poignées
  when: first_card
  cards: [trumps]
  shown: true
  stand_ins: [FOOL]
  discards_stand_in: true
  paid: to_winners
  kinds:
    single_poignee: {name: {en: single poignée, tr: tekli poignée}, count: 10, worth: 20}
    double_poignee: {name: {en: double poignée, tr: ikili poignée}, count: 13, worth: 30}
    triple_poignee: {name: {en: triple poignée, tr: üçlü poignée}, count: 15, worth: 40}

tricks:
  first_lead: after_dealer
  must: [follow, trump, overtrump]
  fool:
    role: excuse
    exchange: 0.5             # a low card is given for it
    last_trick: changes_sides
    wins_after_sweep: true

scoring:
  cards:
    bouts: 4.5
    kings: 4.5
    queens: 3.5
    knights: 2.5
    jacks: 1.5
    others: 0.5
  target:
    depends_on: [bouts]
    points: [56, 51, 41, 36]  # with no bout, one, two and three
    margin: rounded_up        # an odd half point goes to the winners
  lines:
    game:
      name: {en: game, tr: oyun}
      when: {wins: game}
      worth: (25 + margin) * contract
    petit_au_bout:
      name: petit au bout
      when: {last_trick_holds: [T1]}
      worth: 10 * contract
    slam:
      name: {en: slam, tr: şlem}
      when: {wins: every_trick}
      worth: 200
      announced: {worth: 400, failed: 200, leads_first: true}
  settlement: paid

match:
  after_void: next_dealer

by_players:                   # what differs from the game for four
  3:
    deal: {hand: 24, packet: 4}
    declarations:
      kinds: {single_poignee: {count: 13}, double_poignee: {count: 15}, triple_poignee: {count: 18}}
  5:
    deal: {hand: 15}
    call:
      when: before_discard
      cards: [kings, queens, knights, jacks]
      own_card: any
      suit_may_open: false
    declarations:
      kinds: {single_poignee: {count: 8}, double_poignee: {count: 10}, triple_poignee: {count: 13}}
  6:
    like: 5
    deal: {dealer_sits_out: true}

variations:
  misere:
    name: Misère
    about:
      en: A player with no trump and no Excuse is paid 10 by each of the others.
      tr: Elinde ne koz ne Deli olan oyuncu, ötekilerin her birinden 10 puan alır.
    changes:
      scoring:
        lines:
          misere: {name: misère, for: each_player, when: {held: {none: [trumps, FOOL]}}, worth: 10, to: from_each}
  rounding:
    name: {en: Rounding, tr: Yuvarlama}
    about: {en: The margin is rounded to the nearest 5., tr: Fark en yakın beşe yuvarlanır.}
    changes:
      scoring: {target: {round_to: 5}}
  pousse:
    name: Pousse
    about:
      en: The old count. Prise is 20, pousse 40, and the gardes 80, 160 and 320; the margin is added.
      tr: Eski sayım. Prise 20, pousse 40, garde'lar 80, 160 ve 320 puandır; fark bunlara eklenir.
    changes:
      auction:
        contracts:
          prise: {value: 20}
          garde: {value: 80}
          garde_sans: {value: 160}
          garde_contre: {value: 320}
          pousse: {name: pousse, value: 40, above: prise}
      scoring: {lines: {game: {worth: contract + margin}, petit_au_bout: {worth: 10}}}
      names: {contract_value: {en: base value, tr: taban değer}}
  big_poignees:
    name: {en: Bigger poignées, tr: Büyük poignée'ler}
    about: {en: "Poignées are worth 20, 40 and 60.", tr: "Poignée değerleri 20, 40 ve 60 olur."}
    changes:
      declarations: {kinds: {double_poignee: {worth: 40}, triple_poignee: {worth: 60}}}
  triple_of_22:
    name: {en: Triple poignée of 22, tr: Yirmi iki kozluk poignée}
    about:
      en: With three players, a triple poignée takes every trump and the Excuse.
      tr: Üç kişilik oyunda üçlü poignée için bütün kozlar ve Deli gerekir.
    changes:
      by_players: {3: {declarations: {kinds: {triple_poignee: {count: 22}}}}}
  equal_halves:
    name: {en: Equal halves, tr: Yarı yarıya}
    about:
      en: The taker and a called partner win or lose equally.
      tr: İhaleci ile çağırdığı ortak, kazancı da kaybı da eşit paylaşır.
    changes:
      scoring: {settlement: paid_in_equal_shares}
  bidding_again:
    name: {en: Bidding again, tr: Yeniden teklif}
    about: {en: A player may go on bidding until they pass., tr: Oyuncu pas diyene kadar yeniden teklif verebilir.}
    changes:
      auction: {rounds: until_one_left}
  excuse_to_winner:
    name: {en: Excuse to the winner, tr: Deli eli alana kalır}
    about:
      en: An Excuse played to the last trick goes to whoever wins it.
      tr: Son elde oynanan Deli, o eli kim alırsa ona kalır.
    changes:
      tricks: {fool: {last_trick: to_winner}}
  failed_slam_loses:
    name: {en: A failed slam loses, tr: Batan şlem oyunu batırır}
    about:
      en: A taker who announces a slam and fails loses the contract too.
      tr: Şlem ilan edip yapamayan ihaleci kontratı da kaybeder.
    changes:
      conditions:
        slam_failed: {of: declarers_side, announced: slam, not: {wins: every_trick}}
      scoring:
        lines:
          game: {unless: slam_failed}
          game_by_slam:
            name: {en: game after a failed slam, tr: batan şlemden sonra oyun}
            for: opponents
            when: slam_failed
            worth: (25 + margin) * contract

# Nothing below this line changes the game: it is for the rulebook.

names:
  FOOL: {en: Excuse, tr: Deli}
  T1: {en: Petit, tr: {one: Petit, accusative: "Petit'yi", dative: "Petit'ye"}}
  bouts: {en: bout, tr: ana kâğıt}
  declarer: {en: taker, tr: ihaleci}
  opponent: {en: defender, tr: savunmacı}
  stock: {en: chien, tr: yer}
  contract_value: {en: multiplier, tr: çarpan}
glossary:
  bouts: {en: Also called oudlers., tr: Fransızcada “bout” veya “oudler”.}
  FOOL: {en: The Fool of other tarot games., tr: Fransızcada “Excuse”.}
  T1: {en: "The lowest trump, numbered 1.", tr: "En küçük koz, yani 1 numaralı koz."}
  stock: {en: French for “dog”., tr: Fransızcada “chien”.}

choices:
  auction.rounds: {en: "May a player bid again?", tr: "Bir oyuncu yeniden teklif verebilir mi?"}
  announcements.by: {en: "Who announces a slam, and when?", tr: "Şlemi kim, ne zaman ilan eder?"}
  tricks.fool.last_trick:
    en: Who gets the Excuse when it falls in the last trick?
    tr: Son elde oynanan Deli kimde kalır?
  tricks.fool.wins_after_sweep:
    en: Can the Excuse ever win a trick, and for which side?
    tr: Deli el alabilir mi, alırsa hangi taraf için?
answers:
  auction.rounds: {en: "No.", tr: "Hayır."}
  announcements.by:
    en: "The taker, just before play begins."
    tr: "İhaleyi alan oyuncu, oyun başlamadan hemen önce."
  tricks.fool.last_trick: {en: "The other side.", tr: "Karşı tarafta."}
  tricks.fool.wins_after_sweep:
    en: "Only the last, for a side that has won all the others and leads it."
    tr: "Yalnızca son eli; öteki bütün elleri alıp son eli onunla açan taraf için."

examples:
  excuse_led: {trick: [FOOL, 5H], hand: [9H, T4, 2C], legal: [9H]}
  overtrump: {trick: [5S, T10], hand: [T3, T14, FOOL, 2H], legal: [T14, FOOL]}
  other_suit_loses: {trick: [5C, 8C, 10H, 2C], winner: 8C}
  garde_made:                 # the federation's first example
    facts: {contract: garde, declarer: 1, bouts: 2, card_points: 49, petit_au_bout: declarer, single_poignee: declarer}
    scores: [318, -106, -106, -106]
  prise_lost_with_five:
    players: 5
    facts: {contract: prise, declarer: 1, partner: 3, bouts: 1, card_points: 44, petit_au_bout: declarer}
    scores: [-44, 22, -22, 22, 22]
