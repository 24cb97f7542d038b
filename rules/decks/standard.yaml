# The ordinary 52 cards, with no jokers.
name: {en: standard deck, tr: iskambil destesi}
suits: [spades, clubs, hearts, diamonds]
# From the highest down: ace, king, queen, jack, then the numbered cards.
ranks: [A, K, Q, J, 10, 9, 8, 7, 6, 5, 4, 3, 2]
