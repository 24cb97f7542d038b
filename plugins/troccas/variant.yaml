# Troccas, from the Surselva in Graubünden.
# To play differently, start from "tarokk new my_club --from troccas".

format: 1
name: {en: Troccas, tr: Troccas}
family: {en: Tarot games, tr: Tarot oyunları}
about:
  en: >-
    The tarot game of the Romansh-speaking Surselva in Switzerland, here without its customary table talk.
    Cards are traditionally counted in fours; the count given here comes to the same.
  tr: >-
    İsviçre'de Romanşça konuşulan Surselva bölgesinin tarot oyunu; burada geleneksel masa konuşmaları yoktur.
    Kâğıtlar geleneksel olarak dörder dörder sayılır; burada verilen sayım aynı sonuca varır.

players: 4
teams: opposite
direction: counterclockwise

deck: tarot
ranking: {reversed_pips: [cups, coins]}
groups:
  honours: [kings, T21, T1, FOOL]
  numerals: [{ranks: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}]

deal: {hand: 19, packet: [6, 6, 7]}

steps:
  dealers_extra: {at: after_deal, by: dealer, move: {cards: 1, from: stock}}
  dealers_last: {by: dealer, move: {cards: 1, from: stock, shown: [any_card]}}
  last_cards: {unless: {is: dealer}, show: [last_dealt]}
  agreeing:
    name: {en: Throwing in, tr: Dağıtımı bozma}
    when: {any_of: [{is: after_dealer}, {of: previous, did: agree}]}
    unless: {is: dealer}
    choose: {options: {agree: {name: {en: agreeing to throw in, tr: bozmayı kabul etme}, say: annul}}}
  throwing_in:
    by: dealer
    choose:
      options:
        throw_in:
          name: {en: throwing in, tr: dağıtımı bozma}
          say: annul
          when: {any_of: [{of: previous, did: agree}, {holds: {none: [trumps]}}]}
          ends: void
  scart:
    name: {en: The scart, tr: Scart}
    by: dealer
    move: {cards: 2, from: hand, to: discards, duties: {keep_honours: {never: [honours]}}}
  calling:
    name: {en: Calling the jack, tr: Valeyi çağırma}
    at: after_trick
    by: trick_winner
    when: {exactly: {suit_leads: 1}, trick_holds: {any: [king of suit led], none: [jack of suit led]}}
    choose:
      options:
        buob:
          name: buob
          then:
            take_back: {by: jack_holder, move: {which: [own_play], from: trick}}
            give_jack: {by: jack_holder, move: {which: [jack of suit led], from: hand, to: trick}}
        buob_sche:
          name: buob sche
          then:
            refuse: {by: jack_holder, unless: played_numeral, show: [jack of suit led]}
            take_back: {by: jack_holder, when: played_numeral, move: {which: [own_play], from: trick}}
            give_jack: {by: jack_holder, when: played_numeral, move: {which: [jack of suit led], from: hand, to: trick}}
        own_buob:
          name: {en: own buob, tr: kendi valesi}
          when:
            trick: {latest: true, playing: [kings]}
            holds: {any: [jack of suit led]}
            trick_holds: {any: [{cards: [suit_led], among: [numerals]}]}
          move: {which: [jack of suit led], from: hand, to: trick}
  numeral_for_jack:
    by: trick_winner
    when: a_card_short
    move: {cards: 1, which: [{cards: [suit_led], among: [numerals]}], from: trick}
  forfeit_fool:
    name: {en: Taking no trick, tr: Hiç el alamamak}
    at: after_play
    by: trickless
    move: {which: [FOOL], from: pile, to: pile, to_player: beat_fool}
  forfeit_scart: {by: dealer, when: trickless, move: {from: discards, to: discards, to_player: trick_winner}}

tricks:
  first_lead: after_dealer
  must: [follow, trump]
  fool: {role: excuse, playable: any_time, led: next_card_sets_suit, last_trick: kept}

conditions:
  jack_holder:
    name: {en: bound to give the jack, tr: valeyi vermekle yükümlü}
    holds: {any: [jack of suit led]}
    not: {trick: {latest: true, won_by: anyone, playing: [FOOL, kings]}}
  played_numeral: {trick: {latest: true, won_by: anyone, playing: [numerals]}}
  a_card_short: {name: {en: a card short, tr: bir kâğıdı eksik}, less_than: {hand_cards: next_hand}}
  trickless: {name: {en: trickless, tr: elsiz}, of: own_side, wins: no_trick}
  beat_fool: {name: {en: the winner of the Fool's trick, tr: Deli'nin düştüğü eli alan}, trick: {holding: [FOOL]}}

quantities:
  suit_leads:
    name: {en: number of tricks led in that suit, tr: o renkle açılan el sayısı}
    tricks: {won_by: anyone, led_with: [suit_led]}
  next_hand: {name: {en: full hand, tr: tam kâğıt sayısı}, of: next, is: hand_cards}

scoring:
  cards: {honours: 4, queens: 3, knights: 2, jacks: 1, others: 0}
  per_trick: 1
  for_discard: 1
  lines:
    cards: {name: {en: card points, tr: kâğıt puanları}, worth: card_points - 36}

match: {deals: 4, after_void: same_dealer}

variations:
  no_throwing_in:
    name: {en: No throwing in, tr: Dağıtım bozulmaz}
    about: {en: Every deal is played., tr: Her dağıtım oynanır.}
    changes: {steps: {agreeing: null, throwing_in: null}}
  six_players:
    name: {en: Six players, tr: Altı kişilik}
    about:
      en: Two teams of three sit alternately. Each player has thirteen cards, and there is no scart.
      tr: Üçer kişilik iki takım birer atlayarak oturur. Herkese on üç kâğıt verilir; scart yoktur.
    changes:
      players: 6
      teams: by_auction
      deal: {hand: 13, packet: [6, 7]}
      steps:
        dealers_extra: null
        dealers_last: null
        last_cards: {unless: null}
        first_seat: {at: after_deal, by: after_dealer, becomes: declarer}
        third_seat: {by: opposite, becomes: partner}
        fifth_seat: {by: before_dealer, becomes: partner}
        agreeing: null
        throwing_in: null
        scart: null
        forfeit_scart: null
      quantities:
        in_fours: {name: {en: count in fours, tr: dörtlü sayım}, is: card_points, round: {to: 1, way: up}}
      scoring: {per_trick: 1.5, for_discard: null, lines: {cards: {worth: in_fours - 36}}}
      match: {deals: 6}
      names: {declarer: {en: first player, tr: ilk oyuncu}}
      examples: {fool_led: {trick: [FOOL, 7D, 2D, KS, 9D, 8D]}}
  three_players:
    name: {en: Three players, tr: Üç kişilik}
    about:
      en: Each plays alone with 25 cards. The jack cannot be called, but its holder may add it to their own king.
      tr: Herkes 25 kâğıtla tek başına oynar. Vale çağrılamaz; valeyi tutan onu kendi papazına ekleyebilir.
    changes:
      players: 3
      teams: none
      deal: {hand: 25, packet: 5}
      steps:
        dealers_extra: {move: {cards: 2}}
        agreeing: null
        throwing_in: null
        scart: {move: {cards: 3}}
        calling: {choose: {options: {buob: null, buob_sche: null}}}
      conditions: {jack_holder: null, played_numeral: null}
      scoring: {lines: {cards: {worth: card_points - 26}}}
      match: {deals: 3}
      examples: {fool_led: {trick: [FOOL, 7D, 2D]}}

# Nothing below this line changes the game: it is for the rulebook.

names:
  T21: {en: Mund, tr: Mund}
  T1: {en: Bagat, tr: Bagat}
  wands: {en: Batons, tr: Değnek}
  honours: {en: {one: honour, a: an honour}, tr: onör}
  numerals: {en: numeral card, tr: sayılı kâğıt}
glossary:
  FOOL: {en: In Romansh “il narr”., tr: Romanşçada “il narr”.}
  T21: {en: "The World, the highest trump.", tr: "Dünya, yani en büyük koz."}
  T1: {en: "The lowest trump, numbered 1.", tr: "En küçük koz, yani 1 numaralı koz."}
  jacks: {en: In Romansh “buob”., tr: Romanşçada “buob”.}

choices:
  deal.packet:
    en: May a side that is behind demand larger packets?
    tr: Geride olan taraf daha büyük paket isteyebilir mi?
  steps.agreeing: {en: "When may a deal be thrown in?", tr: "Dağıtım ne zaman bozulabilir?"}
  steps.numeral_for_jack:
    en: When does a winner who holds the jack take a card back?
    tr: Valeyi tutan oyuncu, aldığı elden ne zaman kâğıt geri alır?
  tricks.first_lead: {en: "Who leads first?", tr: "İlk eli kim açar?"}
answers:
  deal.packet: {en: "No.", tr: "Hayır."}
  steps.agreeing: {en: "Once, after all the cards are dealt.", tr: "Bir kez, bütün kâğıtlar dağıtıldıktan sonra."}

examples:
  follow_or_fool: {trick: [5H], hand: [9H, T4, FOOL, KS], legal: [9H, FOOL]}
  trump_or_fool: {trick: [5H], hand: [T4, FOOL, KS], legal: [T4, FOOL]}
  fool_led: {trick: [FOOL, 7D, 2D, KS], winner: 2D}
  close_deal: {facts: {card_points: [38, 34]}, scores: [2, -2, 2, -2]}
