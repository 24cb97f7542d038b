# A draft. The reference takes some of its examples from here.
name: {en: Grandmother's game, tr: Ninemin oyunu}
draft: true
players: 3
deck: tarot
open_questions:
  hand: {en: "How many cards are dealt?", tr: "Kaç kâğıt dağıtılır?"}
