# Tressette. To play differently, start from "tarokk new my_club --from tressette".

format: 1
name: Tressette
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: The Italian partnership game without trumps, in which threes and twos rank above the aces.
  tr: Üçlülerle ikililerin aslardan büyük olduğu, kozsuz ve eşli İtalyan oyunu.

players: 4
teams: opposite
direction: counterclockwise

deck: standard_40
ranking:
  order: [3, 2, A, K, Q, J, 7, 6, 5, 4]
trumps: none

deal:
  hand: 10
  packet: 5

combinations:
  napoletana: {name: napoletana, cards: [threes, twos, aces], same_suit: true, worth: 3}
  threes: {name: {en: threes, tr: üçlüler}, cards: [threes], at_least: 3, worth: size}
  twos: {name: {en: twos, tr: ikililer}, cards: [twos], at_least: 3, worth: size}
  aces: {name: {en: aces, tr: aslar}, cards: [aces], at_least: 3, worth: size}

steps:
  declaring:
    at: after_trick
    when: {exactly: {tricks_played: 1}}
    starting_with: after_dealer
    declare: {from: opening_hand}

tricks:
  first_lead: after_dealer
  must: [follow]

quantities:
  whole_points: {name: {en: whole points, tr: tam puan}, is: card_points, round: {way: down}}

scoring:
  cards: {aces: 1, threes: 1/3, twos: 1/3, kings: 1/3, queens: 1/3, jacks: 1/3, others: 0}
  lines:
    cards: {name: {en: cards, tr: kâğıtlar}, worth: whole_points}
    last_trick: {name: {en: last trick, tr: son el}, when: {trick: last}, worth: 1}
    declarations: {name: {en: declarations, tr: bildirimler}, worth: declared}

match:
  until: 21
  ties: play_on

variations:
  cappotto:
    name: Cappotto
    about:
      en: A team that takes all ten tricks wins the match at once.
      tr: On elin hepsini alan takım partiyi hemen kazanır.
    changes:
      match: {won_when: {wins: every_trick}}
  to_31:
    name: {en: To 31, tr: Otuz bire kadar}
    about: {en: The match is played to 31., tr: Parti 31 puanda biter.}
    changes:
      match: {until: 31}
  poor_hand:
    name: {en: Poor hand, tr: Zayıf kâğıt}
    about:
      en: A player dealt less than one point may throw the deal in before the first lead.
      tr: Kâğıtları bir puan bile etmeyen oyuncu, ilk elden önce dağıtımı bozabilir.
    changes:
      quantities:
        hand_points: {name: {en: points in hand, tr: eldeki puan}, points: [any_card], in: hand}
      steps:
        poor_hand:
          at: after_deal
          choose:
            options:
              annul:
                name: {en: throwing the deal in, tr: dağıtımı bozma}
                say: annul
                when: {less_than: {hand_points: 1}}
                ends: void

# Nothing below this line changes the game: it is for the rulebook.

glossary:
  queens: {en: "With an Italian pack, the horseman (cavallo).", tr: İtalyan destesinde atlı (cavallo).}

choices:
  steps.declaring: {en: "When are combinations declared?", tr: "Bildirimler ne zaman yapılır?"}
  match.until:
    en: How many points win, and may a team stop in the middle of a deal?
    tr: Parti kaç puanda biter; dağıtımın ortasında bitirilebilir mi?
answers:
  steps.declaring: {en: "After the first trick.", tr: "İlk elden sonra."}
  match.until: {en: "21, and every deal is played out.", tr: "21 puanda; her dağıtım sonuna kadar oynanır."}

examples:
  no_need_to_beat: {trick: [AH], hand: [2H, 5H, 3S], legal: [2H, 5H]}
  two_beats_ace: {trick: [AH, 2H, KH, 3S], winner: 2H}
  thirds_dropped: {facts: {card_points: [17/3, 5], last_trick: 1, declared: [0, 7]}, scores: [6, 12, 6, 12]}
