name: {en: Counting House, tr: Hesap Oyunu}
players: 4
deck: standard_32
trumps: first_lead
deal: {hand: 8}
tricks: {must: [follow], trumps_win: false}
quantities:
  men: {name: {en: men taken, tr: alınan erkekler}, count: [kings, jacks]}
  stake: {name: {en: stake, tr: bahis}, is: 2 + tricks}
  red_points: {name: {en: red points, tr: kırmızı puan}, points: [hearts, diamonds]}
  tops: {name: {en: tops, tr: tepeler}, run: [trumps], in: [opening_hand]}
  holes: {name: {en: missing tops, tr: eksik tepeler}, gap: [trumps], in: [opening_hand]}
  foxes: {name: {en: foxes caught, tr: yakalanan tilkiler}, caught: [AD]}
  endings: {name: {en: late tricks, tr: son eller}, tricks: {number: [7, 8]}}
  blanks: {name: {en: blank players, tr: boş oyuncular}, players: {wins: no_trick}}
  base: {name: {en: base value, tr: taban değer}, by: trumps, table: {clubs: 3, others: 2}}
  rivals: {name: {en: dealer's tricks, tr: dağıtıcının elleri}, of: dealer, is: tricks}
  prize: {name: {en: prize, tr: ödül}, is: 5, when: {trick: last}}
  rate: {name: {en: rate, tr: oran}, is: 1, cases: [{when: {trumps: hearts}, is: 2}]}
  level: {name: {en: level, tr: seviye}, is: 1, plus: [{when: {wins: every_trick}, is: 2}]}
  share: {name: {en: share, tr: pay}, is: card_points, shared_by: 2}
  tens: {name: {en: rounded points, tr: yuvarlak puan}, is: card_points, round: {to: 10, way: up}}
  floor: {name: {en: safe tricks, tr: güvenli eller}, is: tricks, least: 1}
  ceiling: {name: {en: paid tricks, tr: ödenen eller}, is: tricks, most: 5}
scoring:
  cards: {aces: 11, tens: 10, others: 0}
  lines:
    cards: {name: {en: cards, tr: kâğıtlar}, worth: men + red_points + tops - holes + foxes + share + tens}
    play: {name: {en: play, tr: oyun}, worth: stake + endings + blanks + prize + floor + ceiling - rivals}
    game: {name: {en: game, tr: parti}, worth: base * rate * level}
  times: 2
  round: 5
remember:
  sweeps:
    name: {en: sweeps, tr: süpürmeler}
    becomes: {is: sweeps, plus: [{when: {wins: every_trick}}]}
  pot: {name: {en: pot, tr: kasa}, for: table, starts: 4, becomes: pot + 1, after_void: pot + 2}
annul:
  hands:
    weak: {holding: {none: [aces, kings, queens]}}
match:
  deals: 8
  won_when: {at_least: {sweeps: 2}}
  lost_when: {at_most: {new_total: -200}}
  ties: play_on
  at_end: pot * sweeps
  void_counts: true
  same_dealer: {wins: every_trick}
