# Batak where a bid also fails with two tricks too many, or more.
name: {en: Batak where overtricks fail the bid, tr: Yan batarlı Batak}
extends: batak
scoring:
  lines:
    contract: {when: {less_than: {extra_tricks: 2}}}
