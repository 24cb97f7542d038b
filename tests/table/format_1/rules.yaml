# A game small enough to score by hand. The files beside it were made under it: none of the three may change.
players: 3
teams: by_auction
deck: french_tarot
removed:
  - clubs
  - diamonds
  - {suits: [spades, hearts], ranks: [N, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]}
  - T4..T20
deal: {hand: 3}
auction:
  rounds: one
  contracts:
    small: {value: 1}
    big: {value: 2, changes: {discard: {by: nobody, counts_for: declarer}}}
discard: {by: declarer, never: [kings]}
tricks:
  must: [follow, trump]
scoring:
  cards: {kings: 4, queens: 2.5, others: 1}
  target: 11
  lines:
    game: {when: {wins: game}, worth: (5 + margin) * contract}
    last: {when: {wins_last_trick_with: [T1]}, worth: 10}
  settlement: paid
