# Games so small that random play soon meets every rule. test_no_dead_rule.py changes them one key at a time.

tarot:
  players: 4
  teams: opposite
  deck: tarot
  removed: [wands, coins, {ranks: [4, 5, 6, 7, 8, 9, 10, N, J]}, T6..T20]
  groups: {bouts: [T1, T21, FOOL]}
  deal: {hand: 3}
  discard: {by: dealer}
  tricks: {must: [follow, trump]}
  scoring:
    cards: {bouts: 5, kings: 4, others: 1}
    lines:
      cards: {worth: card_points}
      bonus: {when: {wins: every_trick}, worth: 100}
  match: {deals: 1}

auction:
  players: 4
  teams: by_auction
  deck: tarot
  removed: [wands, coins, {ranks: [3, 4, 5, 6, 7, 8, 9, 10, N, J]}, T7..T20]
  deal: {hand: 3}
  auction:
    contracts: {low: {value: 1}, middle: {value: 2}, high: {value: 3}}
  discard: {by: declarer, shares: [1, 1, 1, 1]}
  call: {cards: [T6..T2], when: with_announcements}
  announcements: {by: everyone, doubles: {kontra: {times: 2}}}
  declarations: {cards: [trumps], kinds: {pair: {count: 2, worth: 7}}}
  tricks: {must: [follow, trump]}
  scoring:
    cards: {T1: 4.5, kings: 4, others: 1}
    target: 13
    lines:
      game: {when: {wins: game}, worth: (10 + margin) * contract, may_be_doubled: true}
      slam: {when: {wins: every_trick}, worth: 50, announced: 100}
      last: {when: {wins_last_trick_with: [T1]}, worth: 20, announced: 40}
    settlement: paid
  match: {deals: 1}

plain:
  players: 4
  deck: standard
  removed: [{ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]}]
  trumps: spades
  deal: {hand: 3}
  bids: {lowest: 0}
  tricks: {must: [follow]}
  scoring:
    lines:
      tricks: {worth: tricks}
      bonus: {when: {wins: bid}, worth: 10}
  match: {deals: 2}

nothing: {}

teams:
  players: 4
  teams: opposite
  deck: standard
  removed: [{ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]}]
  trumps: spades
  deal: {hand: 3}
  tricks: {must: [follow]}
  scoring:
    cards: {aces: 11, kings: 4, others: 1}
    lines:
      cards: {worth: card_points}
      bonus: {worth: 100}
  match: {deals: 1}

melds:
  players: 2
  deck: standard
  removed: [clubs, {ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]}]
  trumps: spades
  deal: {hand: 5}
  combinations: {one: {worth: 20}}
  steps: {say: {at: own_turn, declare: {}}}
  tricks: {must: [follow]}
  scoring:
    lines:
      bonus: {worth: declared}
  match: {deals: 1}
