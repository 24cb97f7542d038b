players: 4
teams: opposite
deck: tarot
removed:
- wands
- coins
- ranks: [4, 5, 6, 7, 8, 9, 10, N, J]
- T6..T20
groups:
  bouts: [T1, T21, FOOL]
deal: {hand: 3}
discard:
  by: dealer
  only_if:
    cards: [T1]
    holding:
      none: [trumps]
      except: [T1..T4]
tricks:
  must: [follow, trump]
  fool: {role: highest_trump}
  first_lead: KS
scoring:
  cards: {bouts: 5, kings: 4, others: 1}
  lines:
    cards: {worth: card_points}
    bonus:
      when: {wins: every_trick}
      worth: 100
    caught:
      when:
        catches: {card: T1, with: T21}
      worth: 21
    held:
      when:
        last_trick_holds: [T2]
      unless:
        captures_all: [kings]
      worth: 3
    lost:
      when:
        loses_last_trick_with: [T1]
      worth: -5
    rich:
      when: {points_at_least: 10}
      unless: {tricks_at_least: 3}
      worth: tricks
match: {deals: 1}
ranking:
  order: [1, K, Q, 3, 2]
  reversed_pips: [cups]
  highest_trumps: [T2]
