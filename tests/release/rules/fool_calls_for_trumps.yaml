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
deal:
  hand: 3
  packet: [1, 2]
  stock: singly
discard: {by: dealer}
tricks:
  must: [follow, beat, trump, overtrump]
  fool: {playable: when_void, led: calls_for_trumps, exchange: 1, last_trick: to_winner}
scoring:
  cards: {bouts: 5, kings: 4, others: 1}
  lines:
    cards: {worth: card_points}
    bonus:
      when: {wins: every_trick}
      worth: 100
  per_trick: 1
  for_discard: 1
match: {deals: 3, loser_pays: 1, winner: lowest}
