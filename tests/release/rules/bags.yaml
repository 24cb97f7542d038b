players: 4
deck: standard
removed:
- ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]
trumps: turned_up
deal: {hand: 3}
bids: {lowest: 0, team_at_most: 3, total_may_match: false}
tricks:
  must: [follow]
scoring:
  lines:
    tricks: {worth: tricks}
    bonus:
      when: {wins: bid}
      worth: 10
    nil:
      for: each_player
      when: {bids: 0, wins: no_trick}
      worth: 30
    exact:
      when: {wins: exact_bid}
      unless: {bids: 0}
      worth: bid
    bags:
      worth: -7
      tally: {counts: extra_tricks, every: 2}
match: {deals: 5}
teams: opposite
