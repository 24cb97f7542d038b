# Italian Tarocchi with two house rules. Whatever this file does not mention stays as it is.
name: {en: Italian Tarocchi with overtrumping, tr: Üste çakmalı İtalyan Tarocchi}
extends: italian
tricks:
  must: [follow, trump, overtrump]   # whoever plays a trump must beat the highest one if they can
scoring:
  cards:
    T21: 10                          # the other two bouts keep their 4.5
