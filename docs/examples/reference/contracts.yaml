name: {en: Little Bridge, tr: Küçük Briç}
players: 4
teams: opposite
deck: standard
trumps: by_bid
deal: {hand: 13}
auction:
  tricks: {lowest: 1, highest: 7, plus: 6}
  suits: [clubs, diamonds, hearts, spades, none]
  contracts:
    misere: {name: {en: misère, tr: mizer}, above: 3S, value: 3}
    slam: {name: {en: slam, tr: şlem}, ends_auction: true, value: 8}
  first: dealer
  rounds: until_all_pass
  declarer: first_of_suit
  doubles:
    double: {name: {en: double, tr: kontra}, times: 2}
  duties:
    open: {never: [pass], when: {holds: {all: [aces]}, exactly: {bids_made: 0}}}
tricks: {must: [follow], first_lead: after_declarer}
quantities:
  stake: {name: {en: stake, tr: bahis}, doubling: game}
scoring:
  lines:
    game: {name: {en: game, tr: oyun}, for: declarer, when: {wins: bid}, worth: 10 * contract, may_be_doubled: true}
    down: {name: {en: defeat, tr: batış}, for: declarer, unless: {wins: bid}, worth: -20 * stake}
