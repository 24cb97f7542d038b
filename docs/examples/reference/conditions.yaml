name: {en: Bonus Whist, tr: Primli Vist}
players: 4
teams: opposite
deck: standard
trumps: turned_up
deal: {hand: 12}
bids:
  team_at_least: 2
  duties:
    no_nil: {never: [bid 0], when: {holds: {any: [aces]}}}
tricks: {must: [follow]}
conditions:
  vulnerable: {name: {en: vulnerable, tr: zonda}, any_of: [{deal_in: 4}, {is: dealer}]}
scoring:
  cards: {aces: 4, kings: 3, others: 0}
  lines:
    risk: {name: risk, when: {meets: vulnerable}, worth: -1}
    late: {name: {en: late deal, tr: son dağıtım}, when: {deal_in: [3, 4]}, worth: 1}
    dealing: {name: {en: dealing, tr: dağıtma}, when: {is: dealer}, worth: 1}
    red: {name: {en: red trumps, tr: kırmızı koz}, when: {trumps: [hearts, diamonds]}, worth: 2}
    shut_out: {name: {en: shut-out, tr: kapot}, when: {of: other_side, wins: no_trick}, worth: 10}
    rich: {name: {en: riches, tr: zengin}, when: {at_least: {card_points: 20}}, worth: 3}
    poor: {name: {en: poverty, tr: yoksul}, when: {at_most: {tricks: 2}}, worth: -3}
    half: {name: {en: half, tr: yarı}, when: {exactly: {tricks: 6}}, worth: 1}
    over: {name: {en: surplus, tr: fazla}, when: {more_than: {tricks: bid}}, worth: 1}
    under: {name: {en: shortfall, tr: eksik}, when: {less_than: {tricks: bid}}, worth: -5}
    honours: {name: {en: honours, tr: onör}, when: {was_dealt: {all: [aces]}}, worth: 4}
    chicane: {name: {en: chicane, tr: şikan}, when: {held: {none: [trumps]}}, worth: 2}
    lady: {name: {en: lady, tr: hanım}, when: {pile_holds: {any: [QS]}}, worth: -2}
    sleeper: {name: {en: sleeper, tr: uyuyan as}, when: {stock_holds: {any: [aces]}}, worth: 1}
    first: {name: {en: first trick, tr: ilk el}, when: {trick: {number: first}}, worth: 1}
    seven: {name: {en: seven, tr: yedili}, when: {trick: {with: [sevens]}}, worth: 2}
    opening: {name: {en: ace ruffed, tr: kesilen as}, when: {trick: {led_with: [AS], with: [twos]}}, worth: 2}
    lost: {name: {en: lost king, tr: kaçan papaz}, when: {trick: {won_by: others, playing: [KH]}}, worth: -2}
    couple: {name: {en: couple, tr: çift}, when: {trick: {holding: [KH, QH]}}, worth: 2}
    jack: {name: {en: jack, tr: vale}, when: {trick: {holding_any: [JD, JH]}}, worth: 1}
    fat: {name: {en: fat trick, tr: dolu el}, when: {trick: {points_at_least: 10}}, worth: 2}
    ends: {name: {en: both ends, tr: iki uç}, when: {all_of: [{trick: first}, {trick: last}]}, worth: 3}
    no_last: {name: {en: lost ending, tr: kaçan son}, when: {not: {trick: last}}, worth: -1}
    wild: {name: {en: wild deal, tr: çılgın el}, when: {anyone: {tricks_at_least: 8}}, worth: 1}
    even: {name: {en: even deal, tr: dengeli el}, when: {everyone: {tricks_at_least: 2}}, worth: 1}
    modest: {name: {en: modesty, tr: tevazu}, when: {nobody: {tricks_at_least: 5}}, worth: 1}
    guarded: {name: {en: guard, tr: koruma}, only_if: {trumps: spades}, when: {trick: last}, worth: 2}
    ace_last: {name: {en: last ace, tr: son as}, when: {trick: {latest: true, with: [aces]}}, worth: 2}
