# 3-5-8. To play differently, start from "tarokk new my_club --from three_five_eight".

format: 1
name: {en: 3-5-8, tr: Üç-Beş-Sekiz}
family: {en: Turkish table games, tr: Türk masa oyunları}
about:
  en: >-
    The Turkish relative of Sergeant Major. The three players owe eight, five and three tricks in turn,
    and whoever falls short pays in the next deal: for each trick short they are handed a card, and must
    give back their highest of its suit.
  tr: >-
    Üç oyuncu sırayla sekiz, beş ve üç el almak zorundadır; eksik kalan, bunu sonraki dağıtımda öder:
    her eksik el için kendisine bir kâğıt verilir, o da o renkteki en büyük kâğıdını geri verir.

players: 3
teams: none
direction: counterclockwise

deck: standard
trumps: chosen

deal:
  hand: 16

steps:
  eight: {by: after_dealer, becomes: declarer}
  first_gift:
    name: {en: the exchange, tr: kâğıt değişimi}
    by: first_up
    move: {cards: given, from: hand, to_player: down}
  first_answer:
    name: {en: the answer, tr: karşılık}
    by: down
    move:
      cards: returned
      from: hand
      to_player: first_up
      duties: {highest: {must: {cards: [suit_received], among: [own_hand], pick: highest}}}
  second_gift:
    name: {en: the second exchange, tr: ikinci değişim}
    by: second_up
    move: {cards: given, from: hand, to_player: down}
  second_answer:
    name: {en: the second answer, tr: ikinci karşılık}
    by: down
    move:
      cards: returned
      from: hand
      to_player: second_up
      duties: {highest: {must: {cards: [suit_received], among: [own_hand], pick: highest}}}
  name_trumps: {at: after_auction, by: declarer, choose: {trumps: [any, none], may_pass: false}}

discard:
  by: declarer
  before_taking: true
  counts_for: nobody

tricks:
  first_lead: declarer
  must: [follow, beat]

conditions:
  af: {name: af, deal_in: [1, 5, 9]}   # deals without the exchange
  up: {name: {en: up, tr: alacaklı}, more_than: {last_score: 0}, not: af}
  down: {name: {en: down, tr: borçlu}, less_than: {last_score: 0}, not: af}
  first_up: {name: {en: first up, tr: ilk alacaklı}, meets: up, not: second_up}
  second_up:                  # of two who are up, the one with the lower target
    name: {en: second up, tr: ikinci alacaklı}
    meets: up
    not: {is: declarer}
    any_of: [{of: declarer, meets: up}, {of: previous, meets: up}]

quantities:
  target:
    name: {en: target, tr: hedef}
    cases:
      - {when: {is: declarer}, is: 8}
      - {when: {is: dealer}, is: 3}
    is: 5
  shortfall: {name: {en: shortfall, tr: eksik}, is: 0 - last_score}
  their_shortfall: {name: {en: receiver's shortfall, tr: borçlunun eksiği}, of: other_player, is: shortfall}
  their_surplus: {name: {en: receiver's surplus, tr: alacaklının fazlası}, of: other_player, is: last_score}
  given: {name: {en: claim, tr: değişim hakkı}, is: last_score, most: their_shortfall}
  returned: {name: {en: debt, tr: değişim borcu}, is: shortfall, most: their_surplus}

scoring:
  lines:
    tricks: {name: {en: tricks, tr: eller}, worth: tricks - target}

match:
  deals: 12
  won_when: {tricks_at_least: 12}

variations:
  batak_duties:
    name: {en: Batak duties, tr: Çakmak zorunlu}
    about:
      en: A player who cannot follow must trump, and overtrump if possible.
      tr: Renge uyamayan oyuncu koz atmak, geçebiliyorsa yerdeki kozu geçmek zorundadır.
    changes:
      tricks: {must: [follow, beat, trump, overtrump]}
      examples:
        no_need_to_trump: null
        must_trump: {trumps: spades, trick: [9D], hand: [4S, 8C], legal: [4S]}
  stock_first:
    name: {en: Stock first, tr: Önce yer}
    about:
      en: The 8-player takes the stock before discarding.
      tr: Sekizci önce yerdeki kâğıtları alır, sonra gömer.
    changes:
      discard: {before_taking: false}
  nine_deals:
    name: {en: Nine deals, tr: Dokuz dağıtım}
    about:
      en: Nine deals, with no exchange in deals 1, 4 and 7, and no outright win.
      tr: Parti dokuz dağıtımdır; 1., 4. ve 7. dağıtımlarda af vardır, on iki el alan partiyi kazanmaz.
    changes:
      conditions: {af: {deal_in: [1, 4, 7]}}
      match: {deals: 9, won_when: null}

# Nothing below this line changes the game: it is for the rulebook.

names:
  declarer: {en: {one: 8-player, a: an 8-player}, tr: sekizci}
glossary:
  declarer:
    en: Also called the “sekizci”. The other two are the “beşçi” and the “üççü”.
    tr: Hedefi beş olan oyuncuya “beşçi”, üç olana “üççü” denir.

choices:
  steps.eight: {en: "Who plays for eight?", tr: "Sekizci kimdir?"}
  conditions.af: {en: "Which deals have no exchange?", tr: "Hangi dağıtımlarda af vardır?"}
  tricks.must: {en: "Must a player beat, or trump?", tr: "Yükseltmek ve çakmak zorunlu mudur?"}
answers:
  conditions.af: {en: "The first, fifth and ninth.", tr: "Birinci, beşinci ve dokuzuncu."}
  tricks.must: {en: "Must beat, but need not trump.", tr: "Yükseltmek zorunludur, çakmak değildir."}

examples:
  must_beat: {trumps: spades, trick: [9D], hand: [KD, JD, 3D], legal: [KD, JD]}
  no_need_to_trump: {trumps: spades, trick: [9D], hand: [4S, 8C], legal: [4S, 8C]}
  trumped_already: {trumps: spades, trick: [9D, 4S], hand: [KD, JD, 3D], legal: [KD, JD, 3D]}
  two_over: {facts: {tricks: [2, 10, 4]}, scores: [-1, 2, -1]}
