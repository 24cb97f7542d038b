# Gömmeli Batak where the declarer buries four cards before taking the stock.
name: {en: Gömmeli Batak with a blind exchange, tr: Yer alınmadan gömülen Batak}
extends: gommeli_batak
discard:
  before_taking: true
