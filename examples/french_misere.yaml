# French Tarot where a player with no trump and no Excuse is paid 10 by each of the others.
name: {en: French Tarot with a misère, tr: Misère'li Fransız Tarotu}
extends: french
scoring:
  lines:
    misere: {name: misère, for: each_player, when: {held: {none: [trumps, FOOL]}}, worth: 10, to: from_each}
