# Worked cases of Hungarian Tarokk, each with the source that publishes it.

# A speaks first, then B, C and D. A player who is not mentioned when their turn comes passes.
# `promise` is the player and the card of a cue bid or a yield, and `shares` what A, B, C and D draw.
auctions:
  - calls: A three, B two, C pass, D one, A hold, B pass, D solo, A hold
    declarer: A
    contract: solo
    source: "McLeod, 'Hungarian Tarokk' (Pagat)"
  - calls: A three, B two, C pass, D one, A hold
    next: B
    legal: [pass, bid solo]
    source: "McLeod, 'Hungarian Tarokk' (Pagat)"
  - calls: A three, B two, C pass, D pass, A pass
    declarer: B
    contract: two
    promise: [A, T20]
    source: "McLeod, 'Illustrated Hungarian Tarokk' (Pagat)"
  - calls: A pass, B pass, C three, D two, C hold, D pass
    declarer: C
    contract: two
    source: "'Ungarisches Tarokk: Implementierungsspezifikation' (smatkovi/harbour-tarock)"
  - calls: A pass, B three, C pass, D two, B hold, D one, B pass
    declarer: D
    contract: one
    shares: [2, 2, 1, 1]
    source: "Révész, 'Illustrated Hungarian Tarokk: Example Deal 3' (Pagat)"
  - calls: A pass, B pass, C three, D pass
    declarer: C
    contract: three
    shares: [1, 1, 3, 1]
    source: "Révész, 'Illustrated Hungarian Tarokk: Example Deal 6' (Pagat)"
  - calls: A pass, B pass, C two, D pass
    declarer: C
    contract: two
    promise: [C, T19]
    shares: [1, 1, 2, 2]
    source: "Révész, 'Illustrated Hungarian Tarokk: Example Deal 12' (Pagat)"
  - calls: A three, B two, A one
    next: B
    allowed: hold
    promise: [A, T19]
    source: "Zsigri, 'Tarokk Survey' (Pagat)"
  - calls: A three, B two, C solo
    promise: [C, T19]
    source: "Zsigri, 'Tarokk Survey' (Pagat)"
  - calls: A three, B one, A hold, B pass
    declarer: A
    promise: [B, T19]
    source: "Board Game Arena, 'Hungarian Tarokk' game help (Kégl rules)"
  - calls: A two, B solo, A pass
    declarer: B
    promise: [A, T19]
    source: "Board Game Arena, 'Hungarian Tarokk' game help (Kégl rules)"
  - calls: A three, B solo, A hold
    declarer: A
    promise: [B, T18]
    source: "Board Game Arena, 'Hungarian Tarokk' game help (Kégl rules)"
  - calls: A one, B solo, A pass
    declarer: B
    promise: [A, T18]
    source: "Board Game Arena, 'Hungarian Tarokk' game help (Kégl rules)"

# Points and scores are those of the declarer's side, for each player. `ours` and `theirs` are what each side
# announced, with the number of kontras; a kontra of the game is under `ours`. `made` and `lost` are the bonuses
# that the declarer's side and the opponents brought off. `game_part` is game, double game and volát together.
scores:
  - given: {contract: two, points: 75}
    expect: {game_part: 4}
    source: "'Hungarian Tarokk' rules summary (pwinckles/card-game-rules)"
  - given: {contract: two, points: 94, tricks: 9, ours: {double_game: 0}}
    expect: {game_part: 14}
    source: "'Hungarian Tarokk' rules summary (pwinckles/card-game-rules)"
  - given: {contract: two, points: 65, ours: {double_game: 0}}
    expect: {game_part: -8}
    source: "'Hungarian Tarokk' rules summary (pwinckles/card-game-rules)"
  - given: {contract: two, points: 19, ours: {game: 1}}
    expect: {game_part: -8}
    source: "'Hungarian Tarokk' rules summary (pwinckles/card-game-rules)"
  - given: {contract: two, points: 19}
    expect: {game_part: -4}
    source: "'Hungarian Tarokk' rules summary (pwinckles/card-game-rules)"
  - given: {contract: two, points: 56, ours: {game: 2, double_game: 1, trull: 0}, made: [trull], alone: true}
    expect: {game_part: -8, game: 8, double_game: -16, trull: 2, total: -6, declarer: -18, each_opponent: 6}
    source: "Révész, 'Illustrated Hungarian Tarokk: Example Deal 12' (Pagat)"
  - given: {contract: three, points: 50, ours: {four_kings: 0}, lost: [four_kings]}
    expect: {four_kings: -3}
    source: "McLeod, 'Hungarian Tarokk' (Pagat)"
  - given: {contract: three, points: 61}
    expect: {game_part: 1, total: 1}
    source: "'Ungarisches Tarokk: Implementierungsspezifikation' (smatkovi/harbour-tarock)"
  - given: {contract: two, points: 68, ours: {trull: 2}, made: [trull]}
    expect: {game_part: 2, trull: 8, total: 10}
    source: "'Ungarisches Tarokk: Implementierungsspezifikation' (smatkovi/harbour-tarock)"
  - given: {contract: two, points: 70, ours: {ultimo: 0}, made: [ultimo, catch, trull], declares: eight_tarokks}
    expect: {game_part: 2, ultimo: 10, catch: 21, trull: 1, total: 34, declarer: 37, partner: 33, each_opponent: -35}
    source: "'Ungarisches Tarokk: Implementierungsspezifikation' (smatkovi/harbour-tarock)"

# Game, double game and volát together, in game values, when the declarer's side takes no trick, 23 points or
# fewer, 24 to 47, 48 to 70, 71 or more, and every trick.
table:
  source: "McLeod, 'Hungarian Tarokk' (Pagat) and its Illustrated companion"
  rows:
    - {ours: {}, theirs: {}, expect: [-3, -2, -1, 1, 2, 3]}
    - {ours: {double_game: 0}, theirs: {}, expect: [-7, -6, -5, -4, 4, 7]}
    - {ours: {volat: 0}, theirs: {}, expect: [-9, -8, -7, -6, -6, 6]}
    - {ours: {double_game: 0, volat: 0}, theirs: {}, expect: [-13, -12, -11, -10, -2, 10]}
    - {ours: {game: 1}, theirs: {}, expect: [-5, -4, -2, 2, 4, 5]}
    - {ours: {game: 1}, theirs: {double_game: 0}, expect: [-9, -6, 2, 6, 8, 9]}
    - {ours: {double_game: 1}, theirs: {}, expect: [-11, -10, -9, -8, 8, 11]}
    - {ours: {game: 1, double_game: 1}, theirs: {}, expect: [-13, -12, -10, -6, 10, 13]}
