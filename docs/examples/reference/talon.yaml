name: {en: Talon Game, tr: Yer Oyunu}
players: 4
teams: by_auction
deck: standard_40
trumps: named
deal: {hand: 9, packet: 3, stock_between: [2, 2, 0]}
auction:
  numbers: [18, 20]
  up_to: 24
  hold: true
  holders: seniors
  winner_names: true
call:
  cards: [kings, queens]
  duties:
    plain: {never: [trumps]}
discard:
  by: declarer
  packets_of: 2
  takes_packet: 1
  before_taking: true
  counts_for: declarer
  rest_counts_for: opponents
  duties:
    keep_aces: {never: [aces]}
announcements:
  by: everyone
  once_a_deal: true
  doubler_must_know: true
  doubles:
    contra: {name: kontra, times: 2}
  duties:
    bold: {must: [announce slam], when: {holds: {all: [aces, kings]}}}
tricks: {must: [follow]}
scoring:
  cards: {aces: 11, kings: 4, others: 1}
  target: {points: 47, round_to: 5}
  lines:
    game: {name: {en: game, tr: oyun}, when: {wins: game}, worth: contract + margin, may_be_doubled: true}
    slam:
      name: {en: slam, tr: şlem}
      when: {wins: every_trick}
      worth: 50
      announced: {worth: 100, when: {is: declarers_side}, shows_side: true}
