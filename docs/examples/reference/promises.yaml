extends: hungarian
name: {en: Hungarian Tarokk with Promises, tr: Sözlü Macar Tarokku}
auction:
  jumps: {needs: {any: [T21, FOOL]}}
announcements:
  doubles_void: {wins: every_trick}
scoring:
  lines:
    owl:
      name: {en: owl, tr: baykuş}
      when: {trick: {number: second_last, with: [T2]}}
      worth: 0
      announced: {worth: 20, holds_back: [T2], for_trick: 8, binds_while: {holds: {any: [T3]}}}
    modesty: {name: {en: modesty, tr: tevazu}, when: {said: [hold]}, worth: 1}
