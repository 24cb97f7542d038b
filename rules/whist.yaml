# Whist. To play differently, start from "tarokk new my_club --from whist".

format: 1
name: Whist
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: Classic English short whist, the ancestor of Bridge, played to five points without honours.
  tr: Bricin atası olan klasik İngiliz oyunu. Batak'tan farklı olarak yükseltmek de çakmak da zorunlu değildir.

players: 4
teams: opposite
direction: clockwise

deck: standard
trumps: last_card             # the dealer's, shown to everyone

deal:
  hand: 13

tricks:
  first_lead: after_dealer
  must: [follow]

scoring:
  lines:
    odd_tricks:
      name: {en: odd tricks, tr: altıdan fazla eller}
      when: {tricks_at_least: 7}
      worth: tricks - 6

match:
  until: 5

variations:
  honours:
    name: {en: Honours, tr: Onörler}
    about:
      en: >-
        A team dealt three of the four highest trumps scores 2, and 4 for all four; but not if it began the
        deal on 4 points, or if tricks have already decided the game.
      tr: >-
        En büyük dört kozun üçü kendisine gelen takım 2, dördü gelen 4 puan yazar. Dağıtıma 4 puanla başlayan
        takım onör yazamaz; parti alınan ellerle bitmişse de onör sayılmaz.
    not_with: [american]
    changes:
      conditions:
        out_by_tricks:
          name: {en: out by tricks, tr: elleriyle çıkmış}
          at_least: {total: 5 - (tricks - 6)}
      quantities:
        honours:
          name: {en: honours dealt, tr: gelen onör sayısı}
          count: [ace of trumps, king of trumps, queen of trumps, jack of trumps]
          in: dealt
      scoring:
        lines:
          honours:
            name: {en: honours, tr: onörler}
            when: {at_least: {honours: 3}, less_than: {total: 4}}
            unless: {any_of: [out_by_tricks, {of: other_side, meets: out_by_tricks}]}
            worth: 2 * (honours - 2)
  american:
    name: {en: American whist, tr: Amerikan usulü}
    about: {en: Game is 7 points., tr: Parti 7 puanda biter.}
    changes:
      match: {until: 7}
  fixed_trumps:
    name: {en: Fixed trumps, tr: Sıralı koz}
    about:
      en: No card is shown. Trumps are hearts, diamonds, spades and clubs, deal by deal, and then again.
      tr: Kâğıt gösterilmez. Koz sırayla kupa, karo, maça ve sinek olur; sonra sıra başa döner.
    changes:
      trumps: chosen
      quantities:
        earlier_rounds:
          name: {en: deals in earlier rounds, tr: önceki turların dağıtım sayısı}
          is: deal_number - 1
          round: {to: 4, way: down}
        place: {name: {en: deal's place in the round, tr: dağıtımın turdaki sırası}, is: deal_number - earlier_rounds}
      steps:
        hearts: {when: {exactly: {place: 1}}, trumps: hearts}
        diamonds: {when: {exactly: {place: 2}}, trumps: diamonds}
        spades: {when: {exactly: {place: 3}}, trumps: spades}
        clubs: {when: {exactly: {place: 4}}, trumps: clubs}

# Nothing below this line changes the game: it is for the rulebook.

choices:
  trumps: {en: "How are trumps fixed?", tr: "Koz nasıl belirlenir?"}
  match.until: {en: "How many points make a game?", tr: "Parti kaç puanda biter?"}
answers:
  trumps: {en: "By the dealer's last card.", tr: "Dağıtıcının son kâğıdıyla."}
  match.until: {en: "5.", tr: "5 puanda."}

examples:
  no_need_to_beat: {trumps: clubs, trick: [KD], hand: [AD, 3D, 9C], legal: [AD, 3D]}
  no_need_to_trump: {trumps: clubs, trick: [KD], hand: [9C, 4H], legal: [9C, 4H]}
  low_trump_wins: {trumps: clubs, trick: [KD, AD, 2C, AS], winner: 2C}
  three_odd_tricks: {facts: {tricks: [9, 4]}, scores: [3, 0, 3, 0]}
