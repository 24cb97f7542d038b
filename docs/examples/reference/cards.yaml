name: {en: Five Suits, tr: Beş Renk}
family: {en: Games for the manual, tr: Kılavuz oyunları}
players: 4
teams: by_cards
team_cards: [QC]
deck: standard_24
copies: 2
extra_cards: [JOKER]
extra_suits:
  stars: {name: {en: Stars, tr: Yıldız}, letter: X, symbol: ★}
names: {JOKER: Joker}
trumps: diamonds
ranking:
  trump_order: [JOKER, queens, rest]
  equal: [9D, 10D]
  later_wins: [JOKER]
deal: {hand: 15}
passing:
  cards: 2
  never: [JOKER]
  duties:
    low_trump: {must: [{cards: [trumps], among: [own_hand], pick: lowest}]}
tricks:
  must: [follow]
  always_playable: [JOKER]
  duties:
    overtrump: {must: [winning_cards], among: [trumps], when: {leading: false}}
    ruff: {must: [trumps], when: {led: [plain_suits]}, unless: {partner_winning: true}}
    keep_aces: {never: [{cards: [aces], except: [trumps]}], unless: {already_played: [kings]}}
    head: {must: [{cards: [aces], among: [suit_led]}], when: {trick_holds: {any: [tens]}}}
  upsets:
    fox: {wins: [AD], when: {trick_holds: {all: [JOKER]}}}
combinations:
  foxes: {name: {en: both foxes, tr: iki tilki}, cards: [AD], copies: 2, worth: 20}
steps:
  melds: {at: before_play, declare: {}}
scoring:
  cards: {aces: 11, tens: 10, kings: 4, others: 0}
  lines:
    cards: {name: {en: cards and melds, tr: kâğıtlar ve perler}, worth: card_points + declared}
variations:
  short:
    name: {en: Short match, tr: Kısa parti}
    about: {en: For a lunch break., tr: Öğle arası için.}
    changes: {match: {deals: 2}}
  no_passing:
    name: {en: No passing, tr: Kâğıt vermeden}
    not_with: [short]
    changes: {passing: null}
