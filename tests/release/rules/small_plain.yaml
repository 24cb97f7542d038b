players: 4
deck: standard
removed:
- ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]
trumps: spades
deal: {hand: 3}
bids: {lowest: 0}
tricks:
  must: [follow]
scoring:
  lines:
    tricks: {worth: tricks}
    bonus:
      when: {wins: bid}
      worth: 10
match: {deals: 2}
