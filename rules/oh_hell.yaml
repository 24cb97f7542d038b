# Oh Hell. To play differently, start from "tarokk new my_club --from oh_hell".

format: 1
name: Oh Hell
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: A game of exact prediction, played with ever smaller hands.
  tr: Gitgide daha az kâğıtla oynanan, tahmini tam tutturmaya dayanan bir oyun.

players: 4
teams: none
direction: clockwise

deck: standard
trumps: turned_up             # the suit of the stock's top card

deal:
  hand: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]   # deal by deal
bids:                         # each player says how many tricks they expect
  lowest: 0
  total_may_match: false      # so someone must fail

tricks:
  first_lead: after_dealer
  must: [follow]

scoring:
  lines:
    tricks:
      name: {en: tricks, tr: eller}
      worth: tricks
    exact:
      name: {en: exact bid, tr: tam isabet}
      when: {wins: exact_bid}
      worth: 10

match:
  deals: 10

# Nothing below this line changes the game: it is for the rulebook.

examples:
  no_need_to_trump: {trumps: clubs, trick: [KD], hand: [4C, 9H], legal: [4C, 9H]}
  one_too_many: {facts: {bids: [3, 2, 2, 2], tricks: [3, 3, 2, 2]}, scores: [13, 3, 12, 12]}
