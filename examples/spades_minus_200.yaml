# Spades where a team that falls to -200 loses the match.
name: {en: Spades with a floor of −200, tr: −200'de kaybedilen Spades}
extends: spades
match:
  lost_when: {at_most: {new_total: -200}}
