players: 4
teams: by_auction
deck: tarot
removed:
- wands
- coins
- ranks: [3, 4, 5, 6, 7, 8, 9, 10, N, J]
- T7..T20
deal: {hand: 3}
auction:
  contracts:
    low: {value: 1}
    middle: {value: 2}
    high: {value: 3}
discard:
  by: declarer
  shares: [1, 1, 1, 1]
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
  settlement: paid
match: {deals: 1}
