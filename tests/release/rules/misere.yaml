players: 3
teams: by_auction
deck: standard
trumps: named
deal: {hand: 6}
auction:
  contracts:
    three: {name: three, value: 1}
    none:
      name: none
      value: 2
      changes: {scoring: {lines: {game: {when: {tricks_at_least: null, wins: no_trick}}}}}
tricks: {must: [follow]}
scoring:
  lines:
    game: {name: game, for: declarer, when: {tricks_at_least: 3}, worth: contract, otherwise: -contract}
  settlement: paid
