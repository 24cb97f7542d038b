# Doppelkopf, after the tournament rules of the German federation (DDV).
# To play differently, start from "tarokk new my_club --from doppelkopf".

format: 1
name: Doppelkopf
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: >-
    The German game with two of every card, after the tournament rules of the Deutscher Doppelkopf-Verband.
    The holders of the queens of clubs are partners, and at first nobody knows who they are.
  tr: >-
    Her kâğıttan iki tane bulunan Alman oyunu; Alman Doppelkopf Federasyonunun turnuva kurallarına dayanır.
    Sinek kızlarını tutanlar eştir, ama kim oldukları başta bilinmez.

players: 4
teams: by_cards
team_cards: [QC]
direction: clockwise

deck: standard_24
copies: 2
ranking:
  order: [A, 10, K, Q, J, 9]
  trump_order: [10H, QC, QS, QH, QD, JC, JS, JH, JD, rest]
trumps: diamonds

deal:
  hand: 12
  packet: 3

contracts:
  marriage: {name: {en: marriage, tr: evlilik}, changes: {teams: by_auction}}
  suit_solo: {name: {en: suit solo, tr: renk solosu}, changes: {teams: by_auction, trumps: chosen}}
  queens_solo:
    name: {en: queens solo, tr: kız solosu}
    changes: {teams: by_auction, trumps: none, ranking: {trump_order: [QC, QS, QH, QD]}}
  jacks_solo:
    name: {en: jacks solo, tr: vale solosu}
    changes: {teams: by_auction, trumps: none, ranking: {trump_order: [JC, JS, JH, JD]}}
  aces_solo:
    name: {en: aces solo, tr: as solosu}
    changes: {teams: by_auction, trumps: none, ranking: {trump_order: null}}

steps:
  reserving:
    name: {en: reservations, tr: çekinceler}
    unless: solos_due
    choose: {options: {reservation: {name: {en: reservation, tr: çekince}, say: bid reservation}}}
  naming:
    name: {en: naming the game, tr: oyunu söyleme}
    by: [asked_first, reserver]
    unless: solo
    becomes: declarer
    choose:
      may_pass: false
      options:
        spades: {name: {en: spades solo, tr: maça solosu}, say: bid solo S, contract: suit_solo, trumps: spades}
        clubs: {name: {en: clubs solo, tr: sinek solosu}, say: bid solo C, contract: suit_solo, trumps: clubs}
        hearts: {name: {en: hearts solo, tr: kupa solosu}, say: bid solo H, contract: suit_solo, trumps: hearts}
        diamonds: {name: {en: diamonds solo, tr: karo solosu}, say: bid solo D, contract: suit_solo, trumps: diamonds}
        queens: {name: {en: queens solo, tr: kız solosu}, say: bid solo queens, contract: queens_solo}
        jacks: {name: {en: jacks solo, tr: vale solosu}, say: bid solo jacks, contract: jacks_solo}
        aces: {name: {en: aces solo, tr: as solosu}, say: bid solo aces, contract: aces_solo}
        marriage:
          name: {en: marriage, tr: evlilik}
          say: bid marriage
          when: {holds: {all: [QC]}}
          unless: solos_due
          contract: marriage
  soloist_leads: {at: before_play, by: declarer, when: {meets: [solo, owing]}, leads: true}
  announcing:
    name: {en: announcements, tr: ilanlar}
    at: own_turn
    unless: unwed
    shows_side: true
    choose:
      options:
        re: {name: Re, when: {is: declarers_side, at_least: {card_count: 11}}, unless: spoken}
        kontra: {name: Kontra, when: {is: opponents, at_least: {card_count: 11}}, unless: spoken}
        no_90:
          name: {en: no 90, tr: 90 yok}
          when: {meets: spoke_in_time, at_least: {card_count: 10}}
          unless: {of: own_side, did: no_90}
        no_60:
          name: {en: no 60, tr: 60 yok}
          when: {all_of: [{of: own_side, did: no_90}], at_least: {card_count: 9}}
          unless: {of: own_side, did: no_60}
        no_30:
          name: {en: no 30, tr: 30 yok}
          when: {all_of: [{of: own_side, did: no_60}], at_least: {card_count: 8}}
          unless: {of: own_side, did: no_30}
        schwarz:
          name: schwarz
          when: {all_of: [{of: own_side, did: no_30}], at_least: {card_count: 7}}
          unless: {of: own_side, did: schwarz}
  replying:
    name: {en: late replies, tr: geç yanıtlar}
    when: {meets: challenged, at_most: {card_count: 10}, at_least: {card_count: 10 - denials_faced}}
    unless: spoken
    shows_side: true
    choose:
      options:
        late_re: {name: {en: Re in reply, tr: yanıt olarak Re}, say: announce re, when: {is: declarers_side}}
        late_kontra: {name: {en: Kontra in reply, tr: yanıt olarak Kontra}, say: announce kontra, when: {is: opponents}}
  wedding:
    name: {en: finding a partner, tr: eş bulma}
    at: after_trick
    by: trick_winner
    when: {contract: marriage, at_most: {tricks_played: 3}, nobody: {is: partner}, not: {is: declarer}}
    becomes: partner

tricks:
  first_lead: after_dealer
  must: [follow]

conditions:
  solo: {name: solo, contract: [suit_solo, queens_solo, jacks_solo, aces_solo]}
  owing: {name: {en: owing a solo, tr: solo borçlusu}, exactly: {solos_played: 0}}
  solos_due: {name: {en: forced solo, tr: zorla solo}, at_least: {solos_owed: deals_left}}
  reserver: {did: reservation}
  asked_first: {name: {en: asked first, tr: öncelikli}, meets: owing, any_of: [reserver, solos_due]}
  unwed:
    name: {en: undecided marriage, tr: belirsiz evlilik}
    contract: marriage
    less_than: {tricks_played: 3}
    nobody: {is: partner}
  spoke_in_time: {of: own_side, did: [re, kontra]}
  spoken: {of: own_side, did: [re, kontra, late_re, late_kontra]}
  challenged: {of: other_side, did: [re, kontra]}
  kontra_alone:
    name: {en: unanswered Kontra, tr: yanıtsız Kontra}
    anyone: {did: kontra}
    nobody: {did: [re, late_re]}
  two_a_side: {name: {en: two against two, tr: ikiye iki}, exactly: {re_players: 2}}
  winning: {name: {en: winning, tr: kazanan}, at_least: {card_points: points_needed, tricks: tricks_needed}}
  beaten: {of: other_side, meets: winning}

quantities:
  solos_played:
    name: {en: solos played, tr: oynanmış sololar}
    contracts_played: [suit_solo, queens_solo, jacks_solo, aces_solo]
  solos_owed: {name: {en: number of solos still owed, tr: oynanmamış solo sayısı}, players: owing}
  re_players: {name: {en: size of the Re side, tr: Re tarafının oyuncu sayısı}, players: {is: declarers_side}}
  delay:
    name: {en: marriage delay, tr: evlilik gecikmesi}
    is: tricks_played - 1
    as_at: wedding
    most: 2
    when: {contract: marriage}
  card_count: {name: {en: card count, tr: kâğıt sayısı}, is: hand_cards + delay}
  denials:
    name: {en: number of denials made, tr: yaptığı “yok” ilanı sayısı}
    of: own_side
    is: 0
    plus: [{when: {did: no_90}}, {when: {did: no_60}}, {when: {did: no_30}}, {when: {did: schwarz}}]
  denials_faced: {name: {en: number of denials faced, tr: karşıdan gelen “yok” ilanı sayısı}, of: other_side, is: denials}
  points_needed:
    name: {en: points needed, tr: gereken puan}
    cases:
      - {when: {did: schwarz}, is: 240}
      - {when: {did: no_30}, is: 211}
      - {when: {did: no_60}, is: 181}
      - {when: {did: no_90}, is: 151}
      - {when: {at_least: {denials_faced: 1}}, is: 120 - 30 * denials_faced}
      - {when: {is: declarers_side, meets: kontra_alone}, is: 120}
      - {when: {is: opponents, not: kontra_alone}, is: 120}
    is: 121
  tricks_needed:
    name: {en: tricks needed, tr: gereken el sayısı}
    cases: [{when: {did: schwarz}, is: tricks_played}]
    is: 1
  announced_points:
    name: {en: points for announcements, tr: ilan puanları}
    is: denials + denials_faced
    plus:
      - {when: {anyone: {did: [re, late_re]}}, is: 2}
      - {when: {anyone: {did: [kontra, late_kontra]}}, is: 2}
  margin_points:
    name: {en: margin points, tr: fark puanı}
    is: 0
    plus:
      - when: {more_than: {card_points: 150}}
      - when: {more_than: {card_points: 180}}
      - when: {more_than: {card_points: 210}}
      - when: {wins: every_trick}
  refutations:
    name: {en: points against denials, tr: çürütme puanı}
    is: 0
    plus:
      - when: {at_least: {denials_faced: 1, card_points: 120}}
      - when: {at_least: {denials_faced: 2, card_points: 90}}
      - when: {at_least: {denials_faced: 3, card_points: 60}}
      - when: {at_least: {denials_faced: 4, card_points: 30}}
  doppelkopfs: {name: {en: tricks of 40 or more, tr: en az 40 puanlık eller}, tricks: {points_at_least: 40}}
  foxes: {name: {en: foxes caught, tr: yakalanan tilkiler}, caught: [AD]}

scoring:
  cards: {aces: 11, tens: 10, kings: 4, queens: 3, jacks: 2, others: 0}
  lines:
    game: {name: {en: game, tr: oyun}, when: winning, worth: 1 + announced_points}
    high_win: {name: {en: wide margin, tr: büyük fark}, unless: beaten, worth: margin_points}
    against_denials: {name: {en: against denials, tr: ilanları çürütme}, unless: beaten, worth: refutations}
    against_queens:
      name: {en: winning as Kontra, tr: Kontra olarak kazanma}
      for: opponents
      when: {meets: [two_a_side, winning]}
      worth: 1
    doppelkopf: {name: doppelkopf, when: two_a_side, worth: doppelkopfs}
    fox: {name: {en: fox, tr: tilki}, when: two_a_side, worth: foxes}
    karlchen: {name: Karlchen, when: {meets: two_a_side, wins_last_trick_with: [JC]}, worth: 1}
  settlement: paid

match:
  deals: 24
  same_dealer: {is: declarer, meets: [solo, owing], not: solos_due}

variations:
  no_nines:
    name: {en: Without nines, tr: Dokuzsuz}
    about:
      en: Ten cards each, and every announcement needs two cards fewer.
      tr: Herkese onar kâğıt dağıtılır; her ilan için elde iki kâğıt daha az bulunması yeter.
    changes:
      removed: [nines]
      deal: {hand: 10, packet: [3, 4, 3]}
      quantities: {card_count: {is: hand_cards + delay + 2}}
      examples: {ten_is_a_trump: {hand: [10H, QH, KH], legal: [KH]}, ten_in_queens_solo: null}
  second_ten_wins:
    name: {en: The second ten of hearts wins, tr: İkinci kupa onlusu alır}
    about:
      en: When both tens of hearts fall to one trick, the second beats the first.
      tr: İki kupa onlusu aynı ele düşerse ikincisi birincisini geçer.
    changes:
      ranking: {later_wins: [10H]}
  soloist_leads:
    name: {en: Any soloist leads, tr: Her solocu eli açar}
    about:
      en: The soloist leads in every solo, compulsory or not.
      tr: Zorunlu olsun olmasın, her soloda ilk eli solocu açar.
    changes:
      steps: {soloist_leads: {when: {meets: [solo]}}}

# Nothing below this line changes the game: it is for the rulebook.

names:
  declarer: {en: Re player, tr: Re oyuncusu}
  opponent: {en: Kontra player, tr: Kontra oyuncusu}
glossary:
  10H: {en: "Called the “Dulle”.", tr: "Almancada “Dulle”."}
  AD: {en: Called the fox., tr: Tilki diye anılır.}
  JC: {en: Called Karlchen., tr: Karlchen diye anılır.}
  QC:
    en: A player who holds both and says nothing plays alone, in a “silent marriage”.
    tr: İkisini de tutup sesini çıkarmayan oyuncu tek başına oynar; buna “sessiz evlilik” denir.

choices:
  steps.announcing:
    en: May a player announce out of turn, or skip a level?
    tr: Sırası gelmeyen oyuncu ilan yapabilir mi, basamak atlanabilir mi?
  match.deals:
    en: How long is a match, with its compulsory solos?
    tr: Parti, zorunlu sololarla birlikte ne kadar sürer?
answers:
  steps.announcing: {en: "No.", tr: "Hayır."}

examples:
  ten_is_a_trump: {trick: [AH], hand: [10H, QH, 9H], legal: [9H]}
  ten_in_queens_solo: {contract: queens_solo, trick: [AH], hand: [10H, QH, 9H], legal: [10H, 9H]}
  highest_trump: {trick: [AD, QC, 10H, JD], winner: 10H}
  no_90_made:
    facts: {team: [1, 3], tricks: 8, card_points: 151, re: 1, no_90: 1}
    scores: [5, -5, 5, -5]
