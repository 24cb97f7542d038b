# The 78-card tarot deck with the French suits.
name: {en: French-suited tarot deck, tr: Fransız tipi tarot destesi}
suits: [spades, clubs, hearts, diamonds]
# From the highest down: king, queen, knight, jack, then the numbered cards.
ranks: [K, Q, N, J, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
trumps: 21
fool: true
