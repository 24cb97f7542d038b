# House rules for Spades. The reference takes some of its examples from here.
extends: spades
name: {en: Spades with high tens, tr: Onlusu büyük Spades}

ranking:
  order: [A, 10, K, Q, J, 9, 8, 7, 6, 5, 4, 3, 2]

scoring:
  lines:
    courage:
      name: {en: courage, tr: cesaret}
      when: {wins: exact_bid}
      worth: 20
      unless: {bids: 0}

examples:
  spades_broken: {played: [2S], hand: [AS, 9D], legal: [AS, 9D]}
  one_bag: {players: 4, facts: {bids: [4, 3, 3, 2], tricks: [4, 3, 4, 2]}, scores: [71, 70, 71, 70]}
