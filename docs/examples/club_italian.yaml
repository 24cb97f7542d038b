# Bonuses for Italian Tarocchi. The reference takes some of its examples from here.
extends: italian
name: {en: Tarocchi with bonuses, tr: İkramiyeli Tarocchi}

scoring:
  lines:
    last_king:
      name: {en: last king, tr: son papaz}
      when: {last_trick_holds: [kings]}
      worth: 5
      unless: {wins: every_trick, catches: T1}
    consolation:
      name: {en: consolation, tr: teselli}
      worth: 3
      unless: {tricks_at_least: 4, points_at_least: 20, captures_all: [bouts]}
    calm_ending:
      name: {en: calm ending, tr: sakin bitiriş}
      worth: 1
      unless: {last_trick_holds: [kings], wins_last_trick_with: [T21], loses_last_trick_with: [T1]}
