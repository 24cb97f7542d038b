# Hearts where the ace, king and queen of spades may not be passed.
name: {en: Hearts with the high spades kept, tr: Büyük maçaların verilemediği Maça Kızı}
extends: hearts
passing:
  never: [AS, KS, QS]
