name: {en: Give and Take, tr: Al Gülüm Ver Gülüm}
players: 4
teams: opposite
deck: standard_32
trumps: spades
deal: {hand: 7}
steps:
  pick: {by: dealer, move: {packets_of: 2}}
  bury: {by: dealer, move: {cards: 2, from: hand, to: discards, shown: [trumps]}}
  give:
    move: {cards: 1, from: hand, to_player: opposite, duties: {no_aces: {never: [aces]}}}
  sevens: {by: dealer, choose: {suits: [any], in_secret: true}}
  flush: {by: after_dealer, when: {holds: {all: [jacks]}}, sits_out: true}
  dummy: {at: before_play, by: before_dealer, open_hand: true, played_by: opposite}
  lead_seven:
    at: after_card
    when: {trick_holds: {all: [7D]}, led: [{cards: [7D], among: [own_play]}]}
    choose: {suits: [any], as_suit_led: true, heads_suit: [7D]}
  unplayed: {at: after_play, by: dealer, move: {which: [named_suit], to: pile}}
tricks: {must: [follow]}
scoring: {cards: {aces: 11, tens: 10, others: 0}}
