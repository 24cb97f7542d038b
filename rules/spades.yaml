# Spades. To play differently, start from "tarokk new my_club --from spades".

format: 1
name: Spades
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: A partnership game of judging your hand, in which winning too many tricks costs in the end.
  tr: Kâğıtlarınızı doğru tartmaya dayanan eşli bir oyun; fazladan alınan eller sonunda pahalıya patlar.

players: 4
teams: opposite
direction: clockwise

deck: standard
trumps: spades

deal:
  hand: 13
bids:                         # each player says how many tricks they expect
  lowest: 0
  team_at_most: 13

tricks:
  first_lead: after_dealer
  must: [follow]
  held_back:                  # played only when the hand has nothing else
    breaking_spades: {cards: [trumps], from: leading, until_played: [trumps]}

scoring:
  lines:
    contract:
      name: {en: contract, tr: kontrat}
      when: {wins: bid}
      worth: 10 * bid + extra_tricks
      otherwise: -10 * bid
    nil:
      name: {en: nil, tr: sıfır}
      for: each_player
      when: {bids: 0, wins: no_trick}
      worth: 100
    failed_nil:
      name: {en: failed nil, tr: batan sıfır}
      for: each_player
      when: {bids: 0, tricks_at_least: 1}
      worth: -100
    bags:
      name: {en: bags, tr: torba}
      tally: {counts: extra_tricks, every: 10}   # carried from deal to deal
      worth: -100

match:
  until: 500

# Nothing below this line changes the game: it is for the rulebook.

examples:
  spades_unbroken: {hand: [AS, 4S, 9D], legal: [9D]}
  low_trump_wins: {trick: [AH, KH, 2S, 9H], winner: 2S}
  nil_made: {facts: {bids: [4, 0, 3, 5], tricks: [5, 0, 3, 5]}, scores: [71, 150, 71, 150]}
