# Spades where two jokers are the highest trumps.
name: {en: Spades with jokers, tr: Jokerli Spades}
extends: spades
extra_cards: [BIG_JOKER, LITTLE_JOKER]
removed: [2C, 2D]                    # to keep 52 cards
ranking: {trump_order: [BIG_JOKER, LITTLE_JOKER, rest]}
names: {BIG_JOKER: {en: Big Joker, tr: Büyük Joker}, LITTLE_JOKER: {en: Little Joker, tr: Küçük Joker}}
