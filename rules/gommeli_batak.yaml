# Gömmeli Batak: what differs from İhaleli Batak.
# To play differently, start from "tarokk new my_club --from gommeli_batak".

format: 1
extends: batak
name: Gömmeli Batak
about:
  en: Batak for three, in which the declarer takes a stock of four and buries four cards. The sources are informal.
  tr: Üç kişilik Batak; ihaleci yerdeki dört kâğıdı alır, dört kâğıt gömer. Kaynakları resmî değildir.

players: 3

deal:
  hand: 16
auction:
  tricks: {lowest: 8, highest: 16}
  all_pass: {bid: 7}
discard:                      # after trumps are named
  by: declarer
  counts_for: nobody

variations:
  kanli:
    name: {en: Kanlı batak (blind exchange), tr: Kanlı batak}
    about:
      en: The declarer buries four cards first, then takes the stock and must keep it.
      tr: İhaleci önce dört kâğıt gömer; yerdeki kâğıtları sonra alır ve onları gömemez.
    changes:
      discard: {before_taking: true}
  open_stock:
    name: {en: Open stock, tr: Açık yer}
    about:
      en: The stock is shown to everyone once trumps are named.
      tr: Koz söylendikten sonra yerdeki kâğıtlar herkese gösterilir.
    changes:
      discard: {stock_shown: true}

# Nothing below this line changes the game: it is for the rulebook.

glossary:
  stock: {en: Also called the “gömü”., tr: “Gömü” de denir.}

choices:
  auction.all_pass: {en: "Who plays if everyone passes?", tr: "Herkes pas derse ihale kime kalır?"}
  trumps:
    en: When are trumps named?
    tr: Koz ne zaman söylenir?
answers:
  auction.tricks: {en: "From 8 to 16.", tr: "8'den 16'ya kadar."}
  auction.all_pass: {en: "The dealer, for 7.", tr: "Dağıtıcıya, 7 ile."}
  trumps: {en: "Straight after the auction.", tr: "İhaleden hemen sonra."}

examples:
  no_trick: {facts: {contract: 10, declarer: 3, tricks: [0, 4, 12]}, scores: [-10, 4, 12]}
  one_short: {facts: {contract: 9, declarer: 2, tricks: [5, 8, 3]}, scores: [5, -9, 3]}
