# Koz Maça: what differs from İhaleli Batak.
# To play differently, start from "tarokk new my_club --from koz_maca".

format: 1
extends: batak
name: Koz Maça
about:
  en: Batak without an auction. Spades are always trumps, and everyone bids for themselves. The sources are informal.
  tr: İhalesiz Batak da denir. Koz hep maçadır; herkes kaç el alacağını söyler. Kaynakları resmî değildir.

trumps: spades

auction: null
bids:                         # each player says how many tricks they expect
  lowest: 0

tricks:
  first_lead: after_dealer

scoring:
  lines:
    defence: null
    contract:
      for: each_player
      only_if: {at_least: {bid: 1}}
      worth: 10 * bid + extra_tricks
      otherwise: -10 * bid
    el_almaz:
      name: {en: bid of none (el almaz), tr: el almaz}
      for: each_player
      only_if: {bids: 0}
      when: {wins: no_trick}
      worth: 50
      otherwise: -50

variations:
  first_speaker: null
  bid_only: null
  el_iptal:
    about:
      en: Before the bids, a player with nothing above a ten may throw the deal in. The same dealer deals again.
      tr: Onludan büyük kâğıdı olmayan, tekliflerden önce dağıtımı bozabilir; aynı oyuncu yeniden dağıtır.
    changes:
      match: {after_void: same_dealer}
  thirteen_deals:
    name: {en: Thirteen deals, tr: On üç dağıtım}
    about: {en: A match is thirteen deals instead of eleven., tr: "Parti on bir değil, on üç dağıtım sürer."}
    changes:
      match: {deals: 13}

# Nothing below this line changes the game: it is for the rulebook.

choices:
  auction.tricks: null
  scoring.lines.contract: {en: "What does a bid score?", tr: "Tutan ve tutmayan teklif ne yazar?"}
  scoring.lines.el_almaz: {en: "What is a bid of none worth?", tr: "El almaz kaç puandır?"}
answers:
  auction.tricks: null
  scoring.lines.contract:
    en: "If made, 10 for each trick bid and 1 for each trick over. If not, minus 10 for each trick bid."
    tr: "Tutarsa söylenen her el için 10, fazladan her el için 1. Tutmazsa söylenen her el için eksi 10."
  scoring.lines.el_almaz: {en: "50 points, won or lost.", tr: "Tutarsa artı, tutmazsa eksi 50 puan."}

examples:
  no_trick: null
  must_beat: {trumps: null}
  trumped_already: {trumps: null}
  none_made: {facts: {bids: [0, 5, 3, 2], tricks: [0, 5, 6, 2]}, scores: [50, 50, 33, 20]}
  one_short: {facts: {bids: [4, 3, 2, 3], tricks: [5, 2, 3, 3]}, scores: [41, -30, 21, 30]}
