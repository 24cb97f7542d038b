# Batak where, if all four pass, the first speaker plays for 4 instead of the dealer.
name: {en: Batak where the first speaker is stuck, tr: İhalenin ilk konuşana kaldığı Batak}
extends: batak
auction:
  all_pass: {player: after_dealer}
