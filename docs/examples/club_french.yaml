# House rules for French Tarot. The reference takes some of its examples from here.
id: club_french
extends: french
name: {en: Club Tarot, tr: Kulüp Tarotu}

auction:
  contracts:
    pousse: {name: pousse, value: 1.5, after: prise}
    parole: {name: parole, value: 0.5, before: prise}
  all_pass: {player: after_dealer, contract: parole}

by_players:
  6:
    deal: {hand: 12, dealer_sits_out: false}
    call: {count: 2}
