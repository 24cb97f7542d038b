# Spades where the bids of a team must add up to 4 or more.
name: {en: Spades with a team bid of at least four, tr: Takımın en az dört dediği Spades}
extends: spades
bids:
  team_at_least: 4
