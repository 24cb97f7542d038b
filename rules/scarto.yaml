# Scarto, from Piedmont. To play differently, start from "tarokk new my_club --from scarto".

format: 1
name: Scarto
family: {en: Tarot games, tr: Tarot oyunları}
about:
  en: >-
    A simple tarot game from Piedmont, named after the dealer's discard. Cards are traditionally counted
    in threes; the count given here comes to the same.
  tr: >-
    Piemonte'den, adını dağıtıcının gömdüğü kâğıtlardan alan yalın bir tarot oyunu. Kâğıtlar geleneksel
    olarak üçer üçer sayılır; burada verilen sayım aynı sonuca varır.

players: 3
teams: none
direction: counterclockwise

deck: tarot
ranking:
  reversed_pips: [cups, coins]
  highest_trumps: [T20]       # the Angel beats the 21

deal:
  hand: 25
  packet: 5
discard:
  by: dealer
  never: [kings, T20, FOOL]
  only_if:                    # the Bagatto may go only as the dealer's sole trump
    cards: [T1]
    holding: {none: [trumps, FOOL], except: [T1]}

tricks:
  first_lead: after_dealer
  must: [follow, trump]
  fool:
    role: excuse

scoring:
  cards: {kings: 4, T20: 4, T1: 4, FOOL: 4, queens: 3, knights: 2, jacks: 1, others: 0}
  per_trick: 1
  for_discard: 1
  lines:
    cards:
      name: {en: Cards, tr: Kâğıtlar}
      worth: card_points - 26

match:
  deals: 3
  loser_pays: 1

variations:
  highest_21:
    name: {en: The 21 on top, tr: En büyük koz 21}
    about: {en: The 21 beats the Angel., tr: "21 numaralı koz, Melek'ten büyüktür."}
    changes:
      ranking: {highest_trumps: null}
      examples: {angel_beats_21: null, angel_loses: {trick: [T21, T20, T5], winner: T21}}
  fool_put_away:
    name: {en: Putting the Fool away, tr: Deli'yi gömme}
    about:
      en: A dealer who has no trumps may put the Fool away.
      tr: Hiç kozu olmayan dağıtıcı Deli'yi gömebilir.
    changes:
      quantities:
        own_trumps: {name: {en: number of trumps, tr: koz sayısı}, count: [trumps], in: [hand, discards]}
      discard:
        never: [kings, T20]
        duties: {keep_the_fool: {never: [FOOL], when: {at_least: {own_trumps: 1}}}}

# Nothing below this line changes the game: it is for the rulebook.

names:
  T20: {en: Angel, tr: Melek}
  T1: Bagatto
  wands: {en: Batons, tr: Değnek}
  knights: {en: Cavalier, tr: Şövalye}
glossary:
  T20: {en: The trump numbered 20., tr: 20 numaralı koz.}
  T1: {en: The trump numbered 1., tr: 1 numaralı koz.}
choices:
  ranking.highest_trumps: {en: "Which is the highest trump?", tr: "En büyük koz hangisidir?"}

examples:
  angel_beats_21: {trick: [T21, T20, T5], winner: T20}
  three_scores: {facts: {card_points: [30, 27, 21]}, scores: [4, 1, -5]}
