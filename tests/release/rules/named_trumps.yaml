players: 4
deck: standard
removed:
- ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10]
trumps: named
deal: {hand: 3}
bids: null
tricks:
  must: [follow]
  first_lead: declarer
scoring:
  lines:
    tricks: {worth: tricks}
    bonus:
      when: {wins: bid}
      worth: 10
match: {deals: 2}
auction:
  tricks: {lowest: 1, highest: 3}
  all_pass: {player: after_dealer, bid: 1}
passing: {cards: 2, to: opposite}
