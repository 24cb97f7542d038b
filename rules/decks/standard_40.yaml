# The ordinary deck cut to 40 cards, with no eights, nines or tens.
name: {en: short deck, tr: kısa deste}
suits: [spades, clubs, hearts, diamonds]
ranks: [A, K, Q, J, 7, 6, 5, 4, 3, 2]
