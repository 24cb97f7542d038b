# Hearts. To play differently, start from "tarokk new my_club --from hearts".

format: 1
name: {en: Hearts, tr: Maça Kızı (Hearts)}
about:
  en: A game of avoidance, in which card points are penalties.
  tr: Kâğıt puanlarının ceza sayıldığı, puan almaktan kaçınmaya dayanan bir oyun.

players: 4
teams: none
direction: clockwise

deck: standard
groups:
  penalty_cards: [hearts, QS]
trumps: none

deal:
  hand: 13
passing:
  cards: 3
  to: [next, previous, opposite, nobody]   # deal by deal, and then again

tricks:
  first_lead: 2C              # whoever holds this card leads it
  must: [follow]
  held_back:                  # played only when the hand has nothing else
    clean_first_trick: {cards: [penalty_cards], from: first_trick}
    breaking_hearts: {cards: [hearts], from: leading, until_played: [penalty_cards]}

scoring:
  cards: {hearts: 1, QS: 13, others: 0}
  lines:
    penalties:
      name: {en: penalties, tr: cezalar}
      worth: card_points
      unless: {achieves: [moon]}
    moon:
      name: {en: shooting the moon, tr: kafa atma}
      when: {captures_all: [penalty_cards]}
      worth: 26
      to: others

match:
  until: 100
  winner: lowest

# Nothing below this line changes the game: it is for the rulebook.

family: {en: Other trick-taking games, tr: Öteki el alma oyunları}

names:
  penalty_cards: {en: penalty card, tr: cezalı kâğıt}

examples:
  clean_start: {first_trick: true, trick: [2C], hand: [QS, 4S, AH, 9D], legal: [4S, 9D]}
  hearts_unbroken: {hand: [AH, 3H, 9D], legal: [9D]}
  moon_shot: {facts: {card_points: [26, 0, 0, 0]}, scores: [0, 26, 26, 26]}
