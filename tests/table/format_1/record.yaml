format: 1
game: rules.yaml
rules: "867a89de8679"
players: [A, B, C]
bots: {C: random}
seed: 7
match: false
deals:
  - dealer: C
    hands:
      A: KS QS JS
      B: KH QH JH
      C: T1 T2 T3
    moves: pass, pass, pass
  - dealer: A
    hands:
      A: KS JH T1
      B: QS KH T21
      C: JS QH T2
    stock: T3 FOOL
    moves:
      - B: bid small
      - C: pass
      - A: pass
      - B: discard QS T3
      - B: T21 T2 T1
      - B: KH QH JH
      - B: FOOL JS KS
