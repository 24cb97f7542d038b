# The ordinary deck cut to 24 cards, nine to ace.
name: {en: short deck, tr: kısa deste}
suits: [spades, clubs, hearts, diamonds]
ranks: [A, K, Q, J, 10, 9]
