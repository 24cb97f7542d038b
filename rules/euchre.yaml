# Euchre. To play differently, start from "tarokk new my_club --from euchre".

format: 1
name: Euchre
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: The North American partnership game of five tricks, in which two jacks are the highest trumps.
  tr: Kuzey Amerika'nın beş ellik eşli oyunu; en büyük kozlar iki valedir.

players: 4
teams: opposite
direction: clockwise

deck: standard_24
ranking:
  trump_order: [jack of trumps, jack of same colour, rest]   # the right and left bowers
trumps: chosen

deal:
  hand: 5
  packet: [3, 2]

steps:
  turn_up: {turn_up: on_stock}
  order_up:
    name: {en: ordering up, tr: açık kâğıdı kabul etme}
    choose: {trumps: turned_suit, first_only: true}
    becomes: declarer
  pick_up: {by: dealer, when: {anyone: {did: order_up}}, move: {from: turned_up}}
  put_away:
    by: dealer
    when: {anyone: {did: order_up}}
    move: {cards: 1, from: hand, to: discards, duties: {keep_it: {never: [turned_card]}}}
  turn_down: {when: {nobody: {did: order_up}}, turn_up: down}
  second_round:
    name: {en: second round, tr: ikinci tur}
    when: {nobody: {did: order_up}}
    choose:
      trumps: other_suits
      first_only: true
      duties:
        stick_the_dealer: {never: [pass], when: {is: dealer}}
    becomes: declarer
  going_alone:
    by: declarer
    choose:
      options:
        alone:
          name: {en: alone, tr: tek başıma}
          then: {partner_rests: {by: own_partner, sits_out: true}}

tricks:
  first_lead: after_dealer
  must: [follow]

scoring:
  lines:
    point:
      name: {en: three or four tricks, tr: üç ya da dört el}
      for: declarer
      when: {tricks_at_least: 3}
      unless: {wins: every_trick}
      worth: 1
    march:
      name: {en: march, tr: bütün eller}
      for: declarer
      when: {wins: every_trick}
      unless: {did: alone}
      worth: 2
    lone_march:
      name: {en: lone march, tr: tek başına bütün eller}
      for: declarer
      when: {wins: every_trick, did: alone}
      worth: 4
    euchre:
      name: euchre
      for: opponents
      when: {tricks_at_least: 3}
      worth: 2

match:
  until: 10

variations:
  no_sticking:
    name: {en: No sticking, tr: Dağıtıcıya kalmaz}
    about:
      en: The dealer may pass twice, and the next dealer then deals again.
      tr: Dağıtıcı ikinci kez de pas diyebilir; o zaman sıradaki oyuncu yeniden dağıtır.
    changes:
      steps:
        second_round: {choose: {duties: {stick_the_dealer: null}}}
        throw_in: {at: after_deal, when: {nobody: {is: declarer}}, ends: void}
  canadian_loner:
    name: {en: Canadian loner, tr: Kanada usulü}
    about:
      en: A dealer's partner who accepts the turned suit must go alone.
      tr: Açık kâğıdın rengini dağıtıcının eşi kabul ederse tek başına oynamak zorundadır.
    changes:
      steps:
        going_alone:
          choose:
            duties:
              canadian: {never: [pass], when: {did: order_up, all_of: [{of: own_partner, is: dealer}]}}
  defending_alone:
    name: {en: Defending alone, tr: Tek başına savunma}
    about:
      en: Either defender may also play without partner, and scores 4 for a euchre.
      tr: Savunmacılardan biri de eşi olmadan oynayabilir; karşı tarafı batırırsa 4 puan yazar.
    changes:
      steps:
        defending_alone:
          at: before_play
          by: opponents
          choose:
            first_only: true
            options:
              lone_defence:
                name: {en: alone in defence, tr: tek başıma savunuyorum}
                say: announce alone
                then: {partner_rests: {by: own_partner, sits_out: true}}
      scoring:
        lines:
          euchre: {unless: {did: lone_defence}}
          lone_euchre:
            name: {en: lone euchre, tr: tek başına euchre}
            for: opponents
            when: {tricks_at_least: 3, did: lone_defence}
            worth: 4

# Nothing below this line changes the game: it is for the rulebook.

names:
  declarer: {en: maker, tr: kozcu}
  opponent: {en: defender, tr: savunmacı}
  stock: {en: kitty, tr: yer}
glossary:
  trump:
    en: The jack of trumps is called the right bower, and the other jack of its colour the left bower.
    tr: Koz valesine “right bower”, onun gibi kırmızı ya da siyah olan öteki valeye “left bower” denir.

choices:
  steps.put_away.move.duties:
    en: May the dealer put the turned card away again?
    tr: Dağıtıcı, aldığı açık kâğıdı gömebilir mi?
  steps.going_alone: {en: "When does the maker go alone?", tr: "Kozcu tek başına oynayacağını ne zaman söyler?"}
  tricks.first_lead: {en: "Who leads against a lone maker?", tr: "Kozcu tek başına oynarken ilk eli kim açar?"}
  match.until: {en: "How many points win?", tr: "Parti kaç puanda biter?"}
answers:
  steps.put_away.move.duties: {en: "No.", tr: "Hayır."}
  steps.going_alone: {en: "After the dealer's discard.", tr: "Dağıtıcı kâğıdını gömdükten sonra."}
  match.until: {en: "10.", tr: "10 puanda."}

examples:
  bower_has_left_its_suit: {trumps: hearts, trick: [AD], hand: [JD, 9D, KS], legal: [9D]}
  bower_is_a_trump: {trumps: hearts, trick: [9H], hand: [JD, AD, AC], legal: [JD]}
  bower_beats_the_ace: {trumps: spades, trick: [AS, JC, KS, AH], winner: JC}
  lone_march: {facts: {declarer: 1, alone: yes, tricks: 5}, scores: [4, 0, 4, 0]}
  euchred: {facts: {declarer: 1, tricks: 2}, scores: [0, 2, 0, 2]}
