# Batak where a declarer who makes the bid scores only the bid, however many tricks they take.
name: {en: Batak without overtricks, tr: Fazla ellerin yazılmadığı Batak}
extends: batak
scoring:
  lines:
    contract: {worth: bid}
