# French Tarot where the poignées are worth 20, 40 and 60 instead of 20, 30 and 40.
name: {en: French Tarot with bigger poignées, tr: Poignée'leri büyütülmüş Fransız Tarotu}
extends: french
declarations:
  kinds:                             # this holds at every table size; the single stays at 20
    double_poignee: {worth: 40}
    triple_poignee: {worth: 60}
