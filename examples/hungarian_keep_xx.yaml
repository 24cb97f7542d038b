# Hungarian Tarokk where the XX may not be discarded, as in tournaments.
name: {en: Hungarian Tarokk with the XX kept, tr: XX'nin gömülemediği Macar Tarokku}
extends: hungarian
discard:
  never: {add: [T20]}                # "add" keeps the honours and kings on the list
