# The ordinary deck cut to 36 cards, six to ace.
name: {en: short deck, tr: kısa deste}
suits: [spades, clubs, hearts, diamonds]
ranks: [A, K, Q, J, 10, 9, 8, 7, 6]
