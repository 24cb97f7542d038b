name: {en: Melds, tr: Perler}
players: 4
teams: opposite
deck: standard_32
trumps: hearts
deal: {hand: 8}
combinations:
  four: {name: {en: four of a kind, tr: kare}, set: 4, ranks: [J, A, K], worth: 100, by_rank: {J: 200}}
  tierce: {name: {en: tierce, tr: üçlü seri}, run: 3, worth: 20}
  marriage: {name: {en: marriage, tr: evlilik}, cards: [kings, queens], same_suit: true, worth: 20, in_trumps: 40}
  court: {name: {en: court, tr: saray}, cards: [KH, QH, JH, 10H], at_least: 3, with: [KH], worth: 15}
  reds: {name: {en: red aces, tr: kırmızı aslar}, cards: [AH, AD], also: [AS, AC], worth: 5 * size}
  nines: {name: {en: nines, tr: dokuzlular}, cards: [nines], wild: [7H, 7D], wilds_fill: 2, worth: 10}
  ladder: {name: {en: ladder, tr: merdiven}, cards: [AS, KS], continues: [QS, JS], ends_with: [10S], worth: 5 * size}
  gift: {name: {en: gift, tr: armağan}, cards: [7S, 7C], when: {is: dealer}, worth: 10}
steps:
  melds: {at: before_play, declare: {kinds: [four, tierce], only_best: true, shares_cards: false}}
  pairs: {at: own_turn, declare: {kinds: [marriage], one_a_turn: true}}
  rest: {at: after_play, declare: {kinds: [court, reds, nines, ladder, gift], from: opening_hand}}
quantities:
  weddings:
    name: {en: marriages won, tr: alınan evlilikler}
    combinations: {kinds: [marriage], in: pile, counting: number, shares_cards: false}
tricks: {must: [follow]}
scoring:
  lines:
    melds: {name: {en: melds, tr: perler}, worth: declared + 10 * weddings}
