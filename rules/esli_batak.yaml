# Eşli Batak: what differs from İhaleli Batak.
# To play differently, start from "tarokk new my_club --from esli_batak".

format: 1
extends: batak
name: Eşli Batak
about:
  en: Batak for two teams, in which the declarer also plays the partner's open hand. The sources are informal.
  tr: İki takımla oynanan Batak; ihaleci, eşinin yere açtığı kâğıtları da oynar. Kaynakları resmî değildir.

teams: opposite

auction:
  tricks: {lowest: 8}
  all_pass: {player: after_dealer, bid: 7}

steps:
  open_hand: {at: before_play, by: partner, open_hand: true, played_by: declarer}

variations:
  first_speaker: null         # it is the rule here
  two_tricks:
    name: {en: Two tricks in defence, tr: Savunmaya iki el}
    about:
      en: Defenders with fewer than two tricks score minus the bid.
      tr: İki el alamayan savunma, teklif kadar batar.
    changes:
      scoring: {lines: {defence: {when: {tricks_at_least: 2}}}}
  king:
    name: King
    about:
      en: A team that bids 13 and makes it wins the match at once.
      tr: On üç deyip bütün elleri alan takım partiyi hemen kazanır.
    changes:
      match: {won_when: {is: declarer, contract: 13, wins: every_trick}}

# Nothing below this line changes the game: it is for the rulebook.

choices:
  auction.all_pass: {en: "Who plays if everyone passes?", tr: "Herkes pas derse ihale kime kalır?"}
  steps.open_hand: {en: "Is the partner's hand laid open?", tr: "İhalecinin eşi kâğıtlarını açar mı?"}
answers:
  auction.tricks: {en: "From 8 to 13.", tr: "8'den 13'e kadar."}
  scoring.lines.contract:
    en: "A point for each trick that the side wins."
    tr: "Tarafının aldığı her el için bir puan."
  auction.all_pass: {en: "The player after the dealer, for 7.", tr: "Dağıtıcıdan sonraki oyuncuya, 7 ile."}
  steps.open_hand: {en: "Yes, and the declarer plays it.", tr: "Evet; o kâğıtları ihaleci oynar."}

examples:
  no_trick: null
  team_makes_nine: {facts: {contract: 9, declarer: 1, tricks: [10, 3]}, scores: [10, 3, 10, 3]}
