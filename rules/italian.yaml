# Italian Tarocchi, the introductory game for four.
#
# A line that starts with # is a note for you; tarokk skips it.
# To play differently, leave this file as it is and write a short one that starts with
# "extends: italian" and holds only your changes. "tarokk new my_club --from italian" starts one.

format: 1
name: {en: Italian Tarocchi, tr: İtalyan Tarocchi}
about:
  en: >-
    An introductory form of the Italian tarot game, with no bidding. These rules follow a
    community translation, whose author calls it intuitive and made from few sources.
  tr: >-
    İtalyan tarot oyununun ihalesiz, başlangıç düzeyindeki biçimi. Bu kurallar, yazarının az sayıda
    kaynaktan ve sezgiyle hazırladığını belirttiği Türkçe bir topluluk çevirisine dayanır.

players: 4
teams: opposite               # or none: everyone plays alone
direction: counterclockwise   # or clockwise

# Cards are written as rank and suit: KS is the king of swords and 10H the 10 of cups.
# S is swords, C wands, H cups and D coins. T1 to T21 are the trumps, and FOOL is the Fool.
deck: tarot
removed:                      # the four lowest cards of each suit
  - {suits: [swords, wands], ranks: [1, 2, 3, 4]}
  - {suits: [cups, coins], ranks: [7, 8, 9, 10]}
ranking:
  reversed_pips: [cups, coins]  # here the 1 is the highest numbered card
groups:                       # names of your own for sets of cards
  bouts: [T1, T21, FOOL]

deal:
  hand: 15                    # the cards left over are the stock
discard:
  by: dealer                  # takes the stock and puts as many cards away
  never: []                   # cards that may not be put away, such as [kings, bouts]
  counts_for: own_side        # or nobody

tricks:
  first_lead: after_dealer    # or dealer
  must: [follow, trump]       # add overtrump to make players beat a trump when they can
  fool:
    role: excuse              # or highest_trump
    playable: any_time        # or when_void: only when you cannot follow suit
    led: next_card_sets_suit  # or calls_for_trumps
    last_trick: kept          # or to_winner, or changes_sides

scoring:
  cards:                      # a single card, such as "T21: 10", overrides its group
    bouts: 4.5
    kings: 4.5
    queens: 3.5
    knights: 2.5
    jacks: 1.5
    others: 0.5
  lines:                      # what a team scores; add a line for each bonus
    cards:
      name: {en: Cards, tr: Kâğıtlar}
      worth: card_points

match:
  deals: 4

# Nothing below this line changes the game: it is for the rulebook.

family: {en: Tarot games, tr: Tarot oyunları}

names:
  bouts: {en: bout, tr: ana kâğıt}
  pile: {en: pile, tr: hazine}
glossary:
  bouts:
    en: Trump 1 is also called the Petit, or Petite.
    tr: Kaynakta “bout” diye geçer; 1 numaralı koza Petit (Petite) de denir.
  trump: {en: The source has the same word., tr: Kaynakta “trump” diye geçer.}
  pile: {en: The source calls it the hazine., tr: Bu ad kaynaktan alınmıştır.}
  swords: {en: Spades in a French-suited deck., tr: Fransız destesinde Maça; kaynakta “Swords”.}
  wands: {en: Clubs in a French-suited deck., tr: Fransız destesinde Sinek; kaynakta “Wands”.}
  cups: {en: Hearts in a French-suited deck., tr: Fransız destesinde de Kupa; kaynakta “Cups”.}
  coins: {en: Diamonds in a French-suited deck., tr: Fransız destesinde Karo; kaynakta “Coins”.}
  kings: {en: Roi (R) in the source., tr: Kaynakta Roi (R).}
  queens: {en: Dame (Q) in the source., tr: Kaynakta Dame (Q).}
  knights: {en: Cavalier (C) in the source., tr: Kaynakta Cavalier (C).}
  jacks: {en: Valet (V) in the source., tr: Kaynakta Valet (V).}

choices:                      # what the source leaves open, under the setting that settles it
  direction: {en: "Which way does play go?", tr: "Oyun hangi yönde döner?"}
  ranking.reversed_pips: {en: "How do the numbered cards rank?", tr: "Sayı kâğıtları nasıl sıralanır?"}
  discard.counts_for: {en: "For whom do the discards count?", tr: "Gömülen kâğıtlar kime sayılır?"}
  tricks.first_lead: {en: "Who leads first?", tr: "İlk eli kim açar?"}
  tricks.fool.playable: {en: "When may the Fool be played?", tr: "Deli ne zaman oynanabilir?"}
  tricks.fool.led: {en: "What if the Fool is led?", tr: "El Deli ile açılırsa ne olur?"}
  tricks.fool.last_trick: {en: "What if the Fool falls in the last trick?", tr: "Deli son elde oynanırsa ne olur?"}
  scoring.lines.cards: {en: "What is written down for a deal?", tr: "Bir dağıtımın sonunda ne yazılır?"}
  match.deals: {en: "How long is a match?", tr: "Bir parti ne kadar sürer?"}

examples:                     # "tarokk check" plays these, and the rulebook shows them
  reversed_cups: {trick: [3H, 6H, FOOL, 1H], winner: 1H}
  void_must_trump: {trick: [KS], hand: [QH, 2D, T4, T17, FOOL], legal: [T4, T17, FOOL]}
  close_win: {facts: {card_points: 45}, scores: [45, 38, 45, 38]}

variations:                   # off until a file that extends this one asks, as in "with: [overtrump]"
  overtrump:
    name: {en: Overtrumping, tr: Üste çakma}
    about:
      en: Whoever plays a trump must beat the highest one if they can.
      tr: Koz atan oyuncu, geçebiliyorsa yerdeki en büyük kozu geçmek zorundadır.
    changes:
      tricks: {must: [follow, trump, overtrump]}
  dealer_leads:
    name: {en: Dealer leads, tr: İlk eli dağıtıcı açar}
    about:
      en: The dealer leads to the first trick, as the source can also be read.
      tr: İlk eli dağıtıcı açar; kaynak böyle de okunabilir.
    changes:
      tricks: {first_lead: dealer}
