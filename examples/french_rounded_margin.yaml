# French Tarot where the margin is rounded to the nearest 5.
name: {en: French Tarot with a rounded margin, tr: Farkın yuvarlandığı Fransız Tarotu}
extends: french
scoring:
  target: {round_to: 5}
