# Schnapsen. To play differently, start from "tarokk new my_club --from schnapsen".

format: 1
name: Schnapsen
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: Austria's game for two, a race to 66 points in tricks and marriages.
  tr: Avusturya'nın iki kişilik oyunu; alınan eller ve evliliklerle 66 puana ilk ulaşan kazanır.

players: 2
teams: none

deck: standard_24
removed: [nines]
ranking:
  order: [A, 10, K, Q, J]
trumps: chosen

deal:
  hand: 5
  packet: [3, 2]
  stock_between: [1, 9]       # the card that is turned up, and the rest

combinations:
  marriage:
    name: {en: marriage, tr: evlilik}
    cards: [kings, queens]
    same_suit: true
    worth: 20
    in_trumps: 40

steps:
  trump_card: {turn_up: under_stock, trumps_from: [turned_card]}
  before_leading:
    name: {en: exchanging and closing, tr: değiştirme ve kapatma}
    at: own_turn
    when: {leading: true, meets: open_stock, holds: {none: [shown_cards]}}
    choose:
      options:
        exchange:
          name: {en: exchanging the jack, tr: valeyi değiştirme}
          say: exchange
          when: {holds: {all: [jack of trumps]}}
          move: {from: turned_up}
          then: {leave_jack: {move: {which: [jack of trumps], from: hand, to: turned_up}}}
        close: {name: {en: closing the stock, tr: yeri kapatma}, say: close, turn_up: down}
  marry:
    name: {en: marriages, tr: evlilikler}
    when: {leading: true}
    declare: {kinds: [marriage], one_a_turn: true}
  draw: {name: {en: drawing, tr: kâğıt çekme}, at: after_trick, when: open_stock, move: {cards: 1, from: stock}}

tricks:
  first_lead: after_dealer
  must: []
  duties:
    lead_the_marriage: {must: [shown_cards], when: {leading: true}}
    follow: {must: [suit_led], when: {leading: false}, unless: open_stock}
    win: {must: [winning_cards], when: {leading: false}, unless: open_stock}
  until: out

conditions:
  open_stock: {at_least: {stock_cards: 1}, nobody: {did: close}}
  out: {name: {en: out, tr: çıkmış}, at_least: {count: 66}}

quantities:
  count:
    name: {en: count, tr: sayı}
    is: card_points + declared
    when: {tricks_at_least: 1}  # a marriage waits for its owner's first trick
  opposing_count: {name: {en: opposing count, tr: karşı sayı}, of: other_side, is: count, as_at: close}
  own_count: {name: {en: count at closing, tr: kapanıştaki sayı}, is: count, as_at: close}
  game_points:
    name: {en: game value, tr: oyun değeri}
    cases:
      - {when: {exactly: {opposing_count: 0}}, is: 3}
      - {when: {less_than: {opposing_count: 33}}, is: 2}
    is: 1
  forfeit:
    name: {en: forfeit, tr: ceza}
    cases: [{when: {exactly: {own_count: 0}}, is: 3}]
    is: 2

scoring:
  cards: {aces: 11, tens: 10, kings: 4, queens: 3, jacks: 2}
  lines:
    going_out:
      name: {en: going out, tr: çıkma}
      when: out
      unless: {of: other_side, did: close}
      worth: game_points
    failed_closing:
      name: {en: beating the closer, tr: kapatanı yenme}
      when: {of: other_side, did: close, not: out}
      worth: forfeit
    last_trick:
      name: {en: last trick, tr: son el}
      when: {trick: last, nobody: {any_of: [out, {did: close}]}}
      worth: 1

match:
  until: 7

variations:
  sharp:
    name: {en: Sharp Schnapsen, tr: Sıkı Schnapsen}
    about:
      en: No exchange or marriage at the first lead, and no exchange or closing with two cards in the stock.
      tr: İlk elde vale değiştirilmez, evlilik bildirilmez; yerde iki kâğıt varken değiştirme ve kapatma yoktur.
    changes:
      steps:
        before_leading:
          when: {more_than: {stock_cards: 2}}
          choose: {options: {exchange: {when: {at_least: {tricks_played: 1}}}}}
        marry: {when: {at_least: {tricks_played: 1}}}
  claiming:
    name: {en: Claiming, tr: Çıktığını söyleme}
    about:
      en: Players count in their heads and must claim 66. A wrong claim loses the deal.
      tr: Oyuncular içinden sayar ve 66'ya ulaştığını kendisi söyler. Yanlış söyleyen dağıtımı kaybeder.
    changes:
      steps:
        claiming:
          at: own_turn
          when: {leading: true, any_of: [{tricks_at_least: 1}, {did: marriage}]}
          choose: {options: {claim: {name: {en: sixty-six, tr: altmış altı}, say: announce out, ends: play}}}
        last_claim:
          at: after_play
          by: trick_winner
          when: {nobody: {did: claim}}
          choose: {options: {claim: {name: {en: sixty-six, tr: altmış altı}, say: announce out}}}
      tricks: {until: null}
      conditions:
        out: {did: claim}
      quantities:
        false_claim:
          name: {en: forfeit for a wrong claim, tr: yanlış söyleme cezası}
          cases: [{when: {wins: no_trick}, is: 3}]
          is: 2
      scoring:
        lines:
          failed_closing: {unless: {of: other_side, did: claim}, only_if: {any_of: [out, {not: {did: claim}}]}}
          last_trick: {unless: {anyone: {did: claim}}}
          false_claim:
            name: {en: a wrong claim by the other player, tr: karşı tarafın yanlış söylemesi}
            when: {of: other_side, did: claim, not: out}
            worth: false_claim

# Nothing below this line changes the game: it is for the rulebook.

names:
  stock: {en: stock, tr: yer}
glossary:
  stock: {en: Austrians call it the talon., tr: Avusturya'da “Talon” denir.}

choices:
  tricks.until: {en: "Must a player claim 66?", tr: "Oyuncu 66'ya ulaştığını kendisi mi söylemelidir?"}
  steps.before_leading:
    en: May a player exchange or close at the first lead, or with two cards in the stock?
    tr: İlk elde ya da yerde iki kâğıt varken vale değiştirilebilir, yer kapatılabilir mi?
  scoring.lines.last_trick: {en: "What is the last trick worth?", tr: "Son elin değeri nedir?"}
answers:
  tricks.until:
    en: "No: play stops as soon as it is reached."
    tr: "Hayır; bu sayıya ulaşılınca oyun kendiliğinden biter."
  steps.before_leading: {en: "Yes, in both cases.", tr: "Evet, iki durumda da."}
  scoring.lines.last_trick:
    en: "1 point, if nobody is out or has closed."
    tr: "Kimse çıkmamış ya da kapatmamışsa 1 puan."

examples:
  ten_above_king: {trumps: hearts, trick: [KS, 10S], winner: 10S}
  other_suit_loses: {trumps: hearts, trick: [JS, AD], winner: JS}
  out_against_32: {facts: {tricks: [3, 3], card_points: [48, 32], declared: [20, 0]}, scores: [2, 0]}
