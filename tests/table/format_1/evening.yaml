format: 1
game: rules.yaml
rules: "867a89de8679"
players: [A, B, C]
first_dealer: A
entries:
  - dealer: A
    facts: {contract: small, declarer: B, card_points: 15}
    scores: [-9, 18, -9]
  - dealer: B
    facts: {ending: all_passed}
    scores: [0, 0, 0]
  - dealer: C
    facts: {contract: big, declarer: A, card_points: 8}
    scores: [-32, 16, 16]
totals: [-41, 34, 7]
