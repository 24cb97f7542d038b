# The ordinary deck cut to 32 cards, seven to ace.
name: {en: short deck, tr: kısa deste}
suits: [spades, clubs, hearts, diamonds]
ranks: [A, K, Q, J, 10, 9, 8, 7]
