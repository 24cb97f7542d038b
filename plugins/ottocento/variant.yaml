# Ottocento, the tarocchino of Bologna.
# To play differently, start from "tarokk new my_club --from ottocento".

format: 1
name: {en: Ottocento, tr: Ottocento}
family: {en: Tarot games, tr: Tarot oyunları}
about:
  en: >-
    Bologna's partnership game, in which sets and sequences, both in the hand and among the cards won, count for far
    more than card points. It is given here for an ordinary tarot pack, and without signals.
  tr: >-
    Bologna'nın eşli oyunu; eldeki ve alınan kâğıtlardaki gruplar ile seriler, kâğıt puanlarından çok daha fazla
    getirir. Burada sıradan bir tarot destesine göre ve işaretleşme olmadan anlatılır.

players: 4
teams: opposite
direction: counterclockwise

deck: tarot
removed: [{ranks: [2, 3, 4, 5]}]
ranking:
  reversed_pips: [cups, coins]
  highest_trumps: [T20]       # the Angel beats the World
  equal: [moors]
  later_wins: [moors]
groups:
  tarocchi: [T20, T21, T1, FOOL]
  wilds: [T1, FOOL]
  moors: [T2..T5]

deal: {hand: 15, packet: 5}
discard: {by: dealer, never: [tarocchi, kings]}

combinations:                 # five sets, then seven sequences
  tarocchi: {name: {en: tarocchi, tr: tarocchi}, cards: [tarocchi], at_least: 3, worth: 18 * (size - 2)}
  kings: {name: {en: kings, tr: papazlar}, cards: [kings], at_least: 3, worth: 17 * (size - 2)}
  queens: {name: {en: queens, tr: kızlar}, cards: [queens], at_least: 3, worth: 14 * (size - 2)}
  knights: {name: {en: knights, tr: şövalyeler}, cards: [knights], at_least: 3, worth: 13 * (size - 2)}
  jacks: {name: {en: jacks, tr: valeler}, cards: [jacks], at_least: 3, worth: 12 * (size - 2)}
  grande:
    name: grande
    cards: [T20, T21, T19, T18]
    at_least: 3
    with: [T20]
    wild: [wilds]
    continues: [T17..T6]
    ends_with: [moors]
    worth: 5 * (size - 1)
  swords:
    name: {en: sequence of swords, tr: kılıç serisi}
    cards: [KS, QS, NS, JS]
    at_least: 3
    with: [KS]
    wild: [wilds]
    also: [1S]
    worth: 5 * (size - 1)
  wands:
    name: {en: sequence of batons, tr: değnek serisi}
    cards: [KC, QC, NC, JC]
    at_least: 3
    with: [KC]
    wild: [wilds]
    also: [1C]
    worth: 5 * (size - 1)
  cups:
    name: {en: sequence of cups, tr: kupa serisi}
    cards: [KH, QH, NH, JH]
    at_least: 3
    with: [KH]
    wild: [wilds]
    also: [1H]
    worth: 5 * (size - 1)
  coins:
    name: {en: sequence of coins, tr: para serisi}
    cards: [KD, QD, ND, JD]
    at_least: 3
    with: [KD]
    wild: [wilds]
    also: [1D]
    worth: 5 * (size - 1)
  moors: {name: {en: Moors, tr: Mağribiler}, cards: [moors], at_least: 3, wild: [wilds], worth: 5 * (size - 1)}
  aces: {name: {en: aces, tr: aslar}, cards: [1S, 1C, 1H, 1D], at_least: 3, wild: [wilds], worth: 5 * (size - 1)}

steps:
  dealers_win:
    name: {en: Winning as dealer, tr: Dağıtıcının hemen kazanması}
    at: after_deal
    by: dealer
    when: {less_than: {total: goal}, at_least: {hand_value: goal - total}}
    show: [own_hand]
    ends: play
  declaring: {name: {en: Declarations, tr: Bildirimler}, at: before_card, when: {not: played}, declare: {from: hand}}
  leaders_win:
    name: {en: Winning as first player, tr: İlk oyuncunun hemen kazanması}
    when: {leading: true, not: played, less_than: {total: goal}, at_least: {declared_value: goal - total}}
    ends: play
  pay_for_fool:
    name: {en: Paying for the Matto, tr: Matto'nun karşılığı}
    at: after_play
    by: in_debt
    move: {cards: 1, which: [{cards: [any_card], except: [FOOL]}], from: pile, to: pile, to_player: next}
  forfeit_fool: {by: trickless, move: {which: [FOOL], from: pile, to: pile, to_player: next}}
  forfeit_discard: {by: dealer, when: trickless, move: {from: discards, to: pile, to_player: next}}

tricks:
  first_lead: after_dealer
  must: [follow, trump]
  fool: {role: excuse, playable: any_time, led: next_card_sets_suit, last_trick: kept}

conditions:
  played: {at_least: {tricks_played: 1}}
  in_debt:
    name: {en: in debt, tr: borçlu}
    trick: {won_by: others, playing: [FOOL]}
    not: {of: own_partner, trick: {holding: [FOOL]}}
  trickless: {name: {en: trickless, tr: elsiz}, of: own_side, wins: no_trick, meets: played}

quantities:                   # three or more sets count double, and so do three or more sequences
  goal: {name: {en: goal, tr: hedef}, is: 800}
  declared_sets:
    name: {en: number of sets declared, tr: bildirilen grup sayısı}
    combinations: {kinds: [tarocchi, kings, queens, knights, jacks], in: declared, counting: number}
  declared_set_points:
    name: {en: points for sets declared, tr: bildirilen grup puanı}
    combinations: {kinds: [tarocchi, kings, queens, knights, jacks], in: declared}
  declared_sequences:
    name: {en: number of sequences declared, tr: bildirilen seri sayısı}
    combinations: {kinds: [grande, swords, wands, cups, coins, moors, aces], in: declared, counting: number}
  declared_sequence_points:
    name: {en: points for sequences declared, tr: bildirilen seri puanı}
    combinations: {kinds: [grande, swords, wands, cups, coins, moors, aces], in: declared}
  declared_value:
    name: {en: declaration value, tr: bildirim değeri}
    is: declared_set_points + declared_sequence_points
    plus:
      - {when: {at_least: {declared_sets: 3}}, is: declared_set_points}
      - {when: {at_least: {declared_sequences: 3}}, is: declared_sequence_points}
  pile_sets:
    name: {en: number of sets won, tr: alınan grup sayısı}
    combinations: {kinds: [tarocchi, kings, queens, knights, jacks], in: pile, counting: number}
  pile_set_points:
    name: {en: points for sets won, tr: alınan grup puanı}
    combinations: {kinds: [tarocchi, kings, queens, knights, jacks], in: pile}
  pile_sequences:
    name: {en: number of sequences won, tr: alınan seri sayısı}
    combinations: {kinds: [grande, swords, wands, cups, coins, moors, aces], in: pile, counting: number}
  pile_sequence_points:
    name: {en: points for sequences won, tr: alınan seri puanı}
    combinations: {kinds: [grande, swords, wands, cups, coins, moors, aces], in: pile}
  pile_value:
    name: {en: pile value, tr: alınan kombinasyonların değeri}
    is: pile_set_points + pile_sequence_points
    plus:
      - {when: {at_least: {pile_sets: 3}}, is: pile_set_points}
      - {when: {at_least: {pile_sequences: 3}}, is: pile_sequence_points}
  hand_sets:
    name: {en: number of sets in hand, tr: eldeki grup sayısı}
    combinations: {kinds: [tarocchi, kings, queens, knights, jacks], in: hand, counting: number}
  hand_set_points:
    name: {en: points for sets in hand, tr: eldeki grup puanı}
    combinations: {kinds: [tarocchi, kings, queens, knights, jacks], in: hand}
  hand_sequences:
    name: {en: number of sequences in hand, tr: eldeki seri sayısı}
    combinations: {kinds: [grande, swords, wands, cups, coins, moors, aces], in: hand, counting: number}
  hand_sequence_points:
    name: {en: points for sequences in hand, tr: eldeki seri puanı}
    combinations: {kinds: [grande, swords, wands, cups, coins, moors, aces], in: hand}
  hand_value:
    name: {en: hand value, tr: eldeki kombinasyonların değeri}
    is: hand_set_points + hand_sequence_points
    plus:
      - {when: {at_least: {hand_sets: 3}}, is: hand_set_points}
      - {when: {at_least: {hand_sequences: 3}}, is: hand_sequence_points}

scoring:
  cards: {tarocchi: 4.5, kings: 4.5, queens: 3.5, knights: 2.5, jacks: 1.5, others: 0.5}
  lines:
    declarations: {name: {en: declarations, tr: bildirimler}, for: each_player, worth: declared_value}
    dealers_hand: {name: {en: dealer's hand, tr: dağıtıcının kâğıtları}, for: each_player, when: {did: dealers_win},
                   worth: hand_value}
    combinations: {name: {en: combinations won, tr: alınan kombinasyonlar}, only_if: played, worth: pile_value}
    cards: {name: {en: card points, tr: kâğıt puanları}, only_if: played, worth: card_points}
    last_trick: {name: {en: last trick, tr: son el}, when: {trick: last}, worth: 6}

match: {until: 800, ties: play_on}

variations:
  quattro_scartate:
    name: Quattro Scartate
    about: {en: "A match is exactly four deals, with no goal.", tr: Parti tam dört dağıtımdır; hedef yoktur.}
    not_with: [millone]
    changes:
      steps: {dealers_win: null, leaders_win: null}
      quantities: {goal: null, hand_value: null, hand_sets: null, hand_set_points: null, hand_sequences: null,
                   hand_sequence_points: null}
      scoring: {lines: {dealers_hand: null}}
      match: {deals: 4, until: null, ties: shared}
  millone:
    name: Millone
    about: {en: "The match is played to 1,000.", tr: Parti 1.000 puana kadar oynanır.}
    changes: {quantities: {goal: {is: 1000}}, match: {until: 1000}}
  signals:
    name: {en: Signals, tr: İşaretler}
    about:
      en: Whoever leads a trump, or a suit whose king has gone, may signal with a knock, a slide or a toss.
      tr: Eli kozla ya da papazı çıkmış bir renkle açan oyuncu vurarak, sürterek ya da fırlatarak işaret verebilir.
    changes:
      steps:
        signal:
          at: after_card
          when: {is: leader, any_of: [{led: [trumps]}, {already_played: [king of suit led]}]}
          choose:
            options:
              knock: {name: {en: knock, tr: vurma}}
              slide: {name: {en: slide, tr: sürtme}}
              toss: {name: {en: toss, tr: fırlatma}}

# Nothing below this line changes the game: it is for the rulebook.

names:
  FOOL: Matto
  T20: {en: Angel, tr: Melek}
  T21: {en: World, tr: Dünya}
  T19: {en: Sun, tr: Güneş}
  T18: {en: Moon, tr: Ay}
  T1: Bégato
  1: {en: Ace, tr: As}
  wands: {en: Batons, tr: Değnek}
  tarocchi: {en: {one: tarocco, many: tarocchi}, tr: tarocco}
  wilds: {en: wild card, tr: joker kâğıt}
  moors: {en: Moor, tr: Mağribi}
glossary:
  FOOL: {en: The Fool of other tarot games., tr: Öteki tarot oyunlarındaki Deli.}
  T20: {en: "The trump numbered 20, and the highest.", tr: 20 numaralı koz; en büyük kozdur.}
  T1: {en: "The lowest trump, numbered 1.", tr: "En küçük koz, yani 1 numaralı koz."}
  moors:
    en: A Bolognese pack leaves them unnumbered, and prints 16 to 5 on the trumps that are 17 to 6 here.
    tr: Bologna destesinde numarasızdırlar; burada 17'den 6'ya inen kozların üstünde de 16'dan 5'e inen sayılar yazar.

choices:
  combinations.grande:
    en: Which gaps in the grande can a wild card bridge?
    tr: Joker kâğıt, grande serisinde hangi boşlukları doldurur?
  steps.declaring: {en: "May a player declare less than they hold?", tr: "Oyuncu elindekinden azını bildirebilir mi?"}
  steps.pay_for_fool: {en: "When is a card given for the Matto?", tr: "Matto'nun karşılığı ne zaman verilir?"}
  match.ties: {en: "What if the totals are equal?", tr: "Toplamlar eşitse ne olur?"}
answers:
  combinations.grande:
    en: "Any single gap, but never two side by side."
    tr: "Tek kâğıtlık her boşluğu; yan yana iki boşluğu dolduramaz."
  steps.declaring:
    en: "A combination may be left undeclared, but not cut short."
    tr: "Bir kombinasyon hiç bildirilmeyebilir, ama eksik bildirilemez."
  steps.pay_for_fool: {en: "After the last trick.", tr: "Son elden sonra."}
  match.ties: {en: "Further deals are played.", tr: "Yeni dağıtımlar oynanır."}

examples:
  last_moor: {trick: [T4, T2, T1, T3], winner: T3}
  angel_on_top: {trick: [T21, T20, T19, FOOL], winner: T20}
  matto_any_time: {trick: [6H], hand: [1H, T9, FOOL, KS], legal: [1H, FOOL]}
  whole_count:
    facts: {card_points: 59, last_trick: 1, pile_value: [372, 70]}
    scores: [437, 98, 437, 98]
