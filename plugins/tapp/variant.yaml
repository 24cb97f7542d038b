# Tapp Tarock, the Viennese game for three.
# To play differently, start from "tarokk new my_club --from tapp".

format: 1
name: {en: Tapp Tarock, tr: Tapp Tarock}
family: {en: Tarot games, tr: Tarot oyunları}
about:
  en: >-
    The Viennese tarock for three, in which the declarer plays alone against the other two. It has no
    governing code; these rules use the flat tariff given by Alscher.
  tr: >-
    İhalecinin öteki iki oyuncuya karşı tek başına oynadığı, üç kişilik Viyana tarot oyunu. Resmî bir
    yönetmeliği yoktur; bu kurallar Alscher'in verdiği sabit puanları kullanır.

players: 3
teams: by_auction
direction: counterclockwise

deck: french_tarot
removed:
  - {suits: [spades, clubs], ranks: [1, 2, 3, 4, 5, 6]}
  - {suits: [hearts, diamonds], ranks: [5, 6, 7, 8, 9, 10]}
ranking: {reversed_pips: [hearts, diamonds]}
groups: {trull: [FOOL, T21, T1]}

deal: {hand: 16, packet: 4, stock: first}

auction:
  hold: true
  holders: seniors
  contracts:                  # lowest first; only a solo may skip a level
    dreier: {name: dreier, value: 3}
    unterer: {name: unterer, value: 4, when: {contract: dreier}, changes: {discard: {takes_packet: 2}}}
    oberer: {name: oberer, value: 5, when: {contract: unterer}, changes: {discard: {takes_packet: 1}}}
    solo:
      name: solo
      value: 8
      ends_auction: true
      changes:
        discard: {by: nobody, packets_of: null, stock_shown: false, counts_for: opponents}
        scoring: {lines: {pagat_ultimo: {worth: 8, announced: {worth: 16}}, failed_ultimo: {worth: -8}}}

discard:
  by: declarer
  packets_of: 3
  stock_shown: true
  never: [kings, trull]
  last_resort: [trumps]
  shown: [trumps]
  rest_counts_for: opponents

announcements:
  by: everyone
  duties:
    first_turn: {never: [announce], when: {at_least: {turns_taken: 1}}}
  doubles:
    kontra: {name: kontra, times: 2}
    rekontra: {name: rekontra, times: 4}
    subkontra: {name: subkontra, times: 8}

tricks:
  first_lead: after_dealer
  must: [follow, trump]
  fool: {role: highest_trump}

quantities:
  game_kontras: {name: {en: game's kontra factor, tr: oyunun kontra çarpanı}, doubling: game}
  trull_held: {name: {en: Trull cards held, tr: eldeki Trull kâğıdı sayısı}, count: [trull], in: opening_hand}

scoring:
  cards: {trull: 4⅓, kings: 4⅓, queens: 3⅓, knights: 2⅓, jacks: 1⅓, others: ⅓}
  target: 36
  lines:                      # "worth" is the silent value; "unless" cancels only that
    game:
      name: {en: game, tr: oyun}
      only_if: {not: {any_of: [{wins: every_trick}, {wins: no_trick}]}}
      when: {wins: game}
      worth: contract
      may_be_doubled: true
    valat:
      name: valat
      when: {wins: every_trick}
      worth: 4 * contract * game_kontras
      announced: {worth: 8 * contract, when: {is: declarer}}
    pagat_ultimo:
      name: Pagat ultimo
      when: {wins_last_trick_with: [T1]}
      worth: 4
      announced: {worth: 8, when: {is: declarer, holds: {any: [T1]}}, holds_back: [T1]}
    failed_ultimo:
      name: {en: failed ultimo, tr: batan ultimo}
      when: {loses_last_trick_with: [T1]}
      worth: -4
      unless: {announced: [pagat_ultimo]}
    whole_trull: {name: Trull, for: each_player, when: {exactly: {trull_held: 3}}, worth: 3, to: from_each}
    koepfe: {name: Köpfe, for: each_player, when: {exactly: {trull_held: 2}}, worth: 1, to: from_each}
    four_kings:
      name: {en: four kings, tr: dört papaz}
      for: each_player
      when: {held: {all: [kings]}}
      worth: 3
      to: from_each
  settlement: paid

match: {deals: 12, after_void: same_dealer}

variations:
  free_half:
    name: {en: Free choice of half, tr: Serbest talon seçimi}
    about:
      en: The declarer takes either half of the talon in an unterer and an oberer too.
      tr: İhaleci, unterer ve oberer kontratlarında da talonun istediği yarısını alır.
    changes:
      auction: {contracts: {unterer: {changes: null}, oberer: {changes: null}}}
  flat_valat:
    name: {en: Flat valat, tr: Sabit valat}
    about:
      en: A valat is worth 12, or 24 if announced, in every contract.
      tr: Valat her kontratta 12, ilan edilmişse 24 puandır.
    changes:
      scoring: {lines: {valat: {worth: 12 * game_kontras, announced: {worth: 24}}}}
  card_points_count:
    name: {en: Card points count, tr: Kâğıt puanları da sayılır}
    about:
      en: The side that wins the game adds its card points above 35 to the game's value.
      tr: Oyunu kazanan taraf, 35'in üstündeki kâğıt puanlarını oyunun değerine ekler.
    changes:
      scoring: {lines: {game: {worth: contract + card_points - 35}}}

# Nothing below this line changes the game: it is for the rulebook.

numerals: roman
names:
  FOOL: Sküs
  T21: Mond
  T1: Pagat
  1: {en: Ace, tr: As}
  trull: {en: Trull card, tr: Trull kâğıdı}
  trump: {en: tarock, tr: koz}
  stock: talon
  contract_value: {en: game value, tr: oyun değeri}
  double: kontra
glossary:
  FOOL: {en: "The Fool, which here is simply the highest tarock.", tr: Deli; bu oyunda yalnızca en büyük kozdur.}
  T21: {en: The tarock numbered XXI., tr: XXI numaralı koz.}
  T1: {en: "The lowest tarock, numbered I.", tr: "En küçük koz, yani I numaralı koz."}

choices:
  auction.holders: {en: "Who may hold a bid?", tr: "Bir teklifi kim tutabilir?"}
  discard.stock_shown: {en: "When is the talon shown?", tr: "Talon ne zaman açılır?"}
  tricks.first_lead: {en: "Who leads first?", tr: "İlk eli kim açar?"}
  scoring.lines.valat: {en: "What is a valat worth?", tr: "Valat kaç puandır?"}
  match.deals: {en: "How long is a match?", tr: "Parti ne kadar sürer?"}
answers:
  auction.holders:
    en: "A player who comes earlier in the order of play."
    tr: "Oyun sırasında daha önce gelen oyuncu."
  discard.stock_shown:
    en: "Before it is taken, and never in a solo."
    tr: "Alınmadan önce; soloda hiç gösterilmez."
  scoring.lines.valat:
    en: "Four times the game, or eight times when announced."
    tr: "Oyunun dört katı; ilan edilirse sekiz katı."

examples:
  follow_suit: {trick: [QH], hand: [KH, 4H, T9], legal: [KH, 4H]}
  any_tarock: {trick: [QH], hand: [KS, T1, T9], legal: [T1, T9]}
  whole_trull: {trick: [T21, FOOL, T1], winner: FOOL}
  red_ace: {trick: [4D, 1D, 2D], winner: 1D}
  solo_with_ultimo_lost:
    facts: {contract: solo, declarer: 1, card_points: 41, announced: pagat_ultimo, trull_held: [1, 1, 1]}
    scores: [-16, 8, 8]
  four_kings_held:
    facts: {contract: unterer, declarer: 1, card_points: 37, four_kings: 3, trull_held: [1, 1, 1]}
    scores: [5, -7, 2]
