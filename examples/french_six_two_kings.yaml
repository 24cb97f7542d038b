# French Tarot for six in which nobody sits out. The taker calls two kings, and so has up to two partners.
name: {en: French Tarot for six with two called kings, tr: İki papaz çağrılan altı kişilik Fransız Tarotu}
extends: french
players: 6
usual_players: 6
deal:
  hand: 12                           # which leaves a chien of six
  dealer_sits_out: false
call:
  count: 2
declarations:
  kinds:                             # no source gives sizes for twelve cards; these are a suggestion
    single_poignee: {count: 7}
    double_poignee: {count: 9}
    triple_poignee: {count: 11}
