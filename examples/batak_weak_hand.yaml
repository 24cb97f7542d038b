# Batak where a player with nothing above a ten may throw the deal in.
name: {en: Batak with a redeal for a weak hand, tr: Zayıf kâğıtla dağıtımın bozulabildiği Batak}
extends: batak
annul:
  when: after_deal
  hands:
    nothing_above_ten:
      holding: {none: [aces, kings, queens, jacks]}
