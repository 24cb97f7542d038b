players: 5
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
    low:
      value: 1
      changes:
        tricks:
          must: [follow]
        scoring: {target: 10}
    middle: {value: 2}
    high:
      value: 3
      changes:
        discard: {counts_for: nobody}
discard:
  by: declarer
  shares: [1]
call:
  cards: [T6..T2]
  when: with_announcements
  free:
    after_discard_of: [trumps]
    cards: [queens]
  own_card: first_only
announcements:
  by: everyone
  doubles:
    kontra: {times: 2}
    rekontra: {times: 4}
declarations:
  cards: [trumps]
  kinds:
    pair: {count: 2, worth: 7}
tricks:
  must: [follow, trump]
  first_lead: declarer
scoring:
  cards: {T1: 4.5, kings: 4, others: 1}
  target: 13
  lines:
    game:
      when: {wins: game}
      worth: (10 + margin) * contract
      may_be_doubled: true
      unless:
        announced: [slam]
    slam:
      when: {wins: every_trick}
      worth: 50
      announced: 100
    last:
      when:
        wins_last_trick_with: [T1]
      worth: 20
      announced:
        worth: 40
        not_in_turn_with: [slam]
  settlement: paid_in_equal_shares
match: {deals: 1}
