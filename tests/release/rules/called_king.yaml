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
  rounds: one
  all_pass: {contract: low}
discard:
  by: declarer
  shares: [1, 1, 1, 1]
call:
  cards: [kings, queens]
  when: before_discard
  count: 2
  suit_may_open: false
announcements: {by: declarer, doubles: null}
declarations:
  cards: [trumps]
  kinds:
    pair: {count: 2, worth: 7}
  exactly: true
  shown: true
  stand_ins: [FOOL]
  discards_stand_in: true
  paid: to_winners
tricks:
  must: [follow, trump]
scoring:
  cards: {T1: 4.5, kings: 4, others: 1}
  target:
    points: [15, 10]
    depends_on: [T1]
    margin: rounded_up
  lines:
    game:
      when: {wins: game}
      worth: (10 + margin) * contract
      may_be_doubled: true
    slam:
      when: {wins: every_trick}
      worth: 50
      announced: {worth: 100, failed: 1, leads_first: true}
    last:
      when:
        wins_last_trick_with: [T1]
      worth: 20
      announced: 40
  settlement: paid
match: {deals: 1}
