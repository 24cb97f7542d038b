players: [4, 5]
deck: standard
removed:
- ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]
trumps: spades
deal: {hand: 3, dealer_sits_out: true}
bids: {lowest: 1}
tricks:
  must: [follow]
  held_back:
    lead:
      cards: [spades]
      from: leading
      until_played: [spades]
    first:
      cards: [hearts]
      from: first_trick
scoring:
  lines:
    tricks: {worth: tricks}
    bonus:
      when: {wins: bid}
      worth: 10
match: {deals: 5}
passing:
  cards: 1
  to: [next, previous, nobody]
