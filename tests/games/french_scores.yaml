# Worked scores of French Tarot, under the source that publishes each.
# A row: players, contract, the attack's oudlers, its card points, what else happened, the taker's score,
# and each defender's where the source gives it.

FFT, Règlement officiel du jeu de Tarot (2012), examples 1 to 5:
  - [4, garde, 2, 49, [single_poignee, petit_won], 318, -106]
  - [4, garde_sans, 2, 45, [petit_lost], 228, -76]
  - [4, prise, 1, 44, [single_poignee, petit_won], -126, 42]
  - [4, garde, 2, 52, [single_poignee], 276, -92]
  - [4, garde, 2, 87, [single_poignee, petit_won, slam_made], 1746, -582]
emmanuel-h/tarot-counter tests:
  - [3, garde, 2, 56, [], 160, -80]
  - [3, prise, 1, 60, [single_poignee, petit_won], 128, -64]
TarotClub tests:
  - [4, garde_sans, 1, 67, [triple_poignee], 612, null]
Soviann/tarot tests:
  - [5, prise, 2, 45, [], 116, -29]
  - [5, garde, 1, 60, [partner], 136, null]
  - [5, garde_contre, 0, 30, [partner], -612, null]
  - [5, prise, 2, 45, [single_poignee, partner], 98, null]
  - [5, garde, 1, 60, [petit_won, partner], 176, null]
  - [5, prise, 0, 40, [petit_lost, partner], -102, null]
  - [5, garde_sans, 3, 50, [slam_failed, partner], -88, null]
  - [5, garde, 1, 60, [triple_poignee, petit_won, partner], 256, null]
Axl-Lvy/TarotMeter tests:
  - [3, prise, 2, 41, [], 50, null]
  - [3, prise, 1, 51, [], 50, -25]
  - [4, prise, 1, 51, [], 75, -25]
  - [3, garde, 1, 51, [], 100, null]
  - [3, garde_contre, 1, 51, [], 300, null]
  - [3, prise, 1, 51, [double_poignee], 110, null]
  - [3, prise, 1, 50, [single_poignee], -92, null]
  - [3, garde, 1, 51, [petit_lost], 60, null]
  - [3, prise, 3, 91, [slam_made], 960, null]
  - [4, garde_sans, 2, 70, [double_poignee, petit_won], 858, -286]
