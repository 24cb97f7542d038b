players: 4
teams: opposite
deck: tarot
removed:
- wands
- coins
- ranks: [4, 5, 6, 7, 8, 9, 10, N, J]
- T6..T20
groups:
  bouts: [T1, T21, FOOL]
deal: {hand: 3}
discard: {by: dealer}
tricks:
  must: [follow, trump]
scoring:
  cards: {bouts: 5, kings: 4, others: 1}
  lines:
    cards: {worth: card_points}
    bonus:
      when: {wins: every_trick}
      worth: 100
match: {deals: 4}
annul:
  compulsory: true
  hands:
    poor:
      holding:
        none: [trumps]
