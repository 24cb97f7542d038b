players: 4
teams: by_auction
deck: tarot
removed:
- wands
- coins
- ranks: [3, 4, 5, 6, 7, 8, 9, 10, N, J]
- T7..T20
deal: {hand: 3, stock: first}
auction:
  contracts:
    low: {value: 1}
    middle: {value: 2}
    high: {value: 3}
discard:
  by: declarer
  shares: [1, 1, 1, 1]
  never: [kings]
  last_resort: [trumps]
  shown: [trumps]
  stock_shown: true
call:
  cards: [T6..T2]
  when: with_announcements
announcements:
  by: everyone
  doubles:
    kontra: {times: 2}
declarations:
  cards: [trumps]
  kinds:
    pair: {count: 2, worth: 7}
tricks:
  must: [follow, trump]
  fool: {last_trick: changes_sides, wins_after_sweep: true}
  first_lead: dealer
scoring:
  cards: {T1: 4.5, kings: 4, others: 1}
  target: 13
  lines:
    game:
      when: {wins: game}
      worth: (10 + margin) * contract
      may_be_doubled: true
    slam:
      when: {wins: every_trick}
      worth: 50
      announced: 100
    last:
      when:
        wins_last_trick_with: [T1]
      worth: 20
      announced: 40
    none:
      when: {wins: no_trick}
      worth: 9
      otherwise: -1
      to: others
  settlement: paid
match: {deals: null, until: 400}
