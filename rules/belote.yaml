# Belote, after the rules of the French federation.
# To play differently, start from "tarokk new my_club --from belote".

format: 1
name: {en: Belote, tr: Belot}
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: Classic French Belote by the federation's rules, with the declarations that it lays down for Coinche.
  tr: Fransız federasyonunun kurallarıyla klasik Belot; bildirimler federasyonun Coinche kurallarından alınmıştır.

players: 4
teams: opposite
direction: counterclockwise

deck: standard_32
ranking:
  order: [A, 10, K, Q, J, 9, 8, 7]
  trump_order: [jack of trumps, nine of trumps, rest]
trumps: chosen

deal:
  hand: 5                     # three more follow once trumps are made
  packet: [3, 2]

combinations:                 # the strongest first
  carre: {name: {en: carré, tr: kare}, set: 4, ranks: [J, 9, A, 10, K, Q], worth: 100, by_rank: {J: 200, 9: 150}}
  cent: {name: {en: cent, tr: yüzlük}, run: 5, ranks: [A, K, Q, J, 10, 9, 8, 7], worth: 100}
  cinquante: {name: {en: cinquante, tr: ellilik}, run: 4, ranks: [A, K, Q, J, 10, 9, 8, 7], worth: 50}
  tierce: {name: {en: tierce, tr: üçlük}, run: 3, ranks: [A, K, Q, J, 10, 9, 8, 7], worth: 20}

steps:
  turn_up: {turn_up: on_stock}
  first_round:
    name: {en: first round, tr: ilk tur}
    choose: {trumps: turned_suit, first_only: true}
    becomes: declarer
  second_round:
    name: {en: second round, tr: ikinci tur}
    when: {nobody: {is: declarer}}
    choose: {trumps: other_suits, first_only: true}
    becomes: declarer
  throw_in: {when: {nobody: {is: declarer}}, ends: void}
  pick_up: {by: declarer, move: {from: turned_up}}
  fill_hands: {move: {cards: 8 - hand_cards, from: stock}}
  declaring:
    at: own_turn
    when: {exactly: {tricks_played: 0}}
    declare: {shares_cards: false, only_best: true}
  belote:
    name: belote-rebelote
    at: after_card
    when:
      held: {all: [king of trumps, queen of trumps]}
      trick_holds: {any: [king of trumps, queen of trumps]}
    show: [king of trumps, queen of trumps]

tricks:
  first_lead: after_dealer
  must: [follow]
  duties:
    go_higher: {must: [winning_cards], when: {led: [trumps]}}
    ruff: {must: [winning_cards], when: cannot_follow, unless: {partner_winning: true}}
    undertrump: {must: [trumps], when: cannot_follow, unless: {partner_winning: true}}

conditions:
  cannot_follow: {leading: false, holds: {none: [suit_led]}}
  ahead: {name: {en: ahead, tr: önde}, more_than: {team_total: other_total}}
  dedans: {name: {en: dedans, tr: içeride}, less_than: {team_total: other_total}}
  litige: {name: {en: tied, tr: berabere}, exactly: {team_total: other_total}}

quantities:
  last_trick:
    name: {en: last-trick bonus, tr: son el primi}
    cases:
      - {when: {wins: every_trick}, is: 100}
      - {when: {trick: last}, is: 10}
    is: 0
  all_declarations: {name: {en: declarations of both teams, tr: iki tarafın bildirimleri}, of: everyone, is: declared}
  declarations:
    name: {en: declarations credited, tr: sayılan bildirimler}
    cases:
      - {when: {wins: no_trick}, is: 0}
      - {when: {wins: every_trick}, is: all_declarations}
    is: declared
  belote_points: {name: {en: belote points, tr: belot puanı}, cases: [{when: {did: belote}, is: 20}], is: 0}
  team_total:
    name: {en: team total, tr: takım toplamı}
    is: card_points + last_trick + declarations + belote_points
  other_total: {name: {en: total to beat, tr: geçilecek toplam}, of: other_side, is: team_total}
  takers_total: {name: {en: takers' total, tr: kozu alan tarafın toplamı}, of: declarers_side, is: team_total}
  whole_pack:
    name: {en: full pack value, tr: bütün deste değeri}
    cases: [{when: {wins: every_trick}, is: 252}]
    is: 162

scoring:
  cards: {jack of trumps: 20, nine of trumps: 14, aces: 11, tens: 10, kings: 4, queens: 3, jacks: 2, others: 0}
  lines:
    made: {name: {en: contract made, tr: kontratı yapma}, for: declarer, when: ahead, worth: team_total}
    belote_kept:
      name: {en: belote of beaten takers, tr: batan tarafın belotu}
      for: declarer
      when: {meets: dedans, did: belote}
      worth: belote_points
    defence: {name: {en: defence, tr: savunma}, for: opponents, unless: ahead, worth: team_total}
    takers_beaten:
      name: {en: beating the takers, tr: kozu alanları batırma}
      for: opponents
      when: ahead
      worth: whole_pack + all_declarations + belote_points
    held_over_won:
      name: {en: winning the points held over, tr: bekleyen puanı alma}
      when: {meets: ahead, more_than: {held_over: 0}}
      worth: held_over

remember:
  held_over:
    name: {en: points held over, tr: bekleyen puan}
    for: table
    becomes: {is: held_over + takers_total, when: {of: declarers_side, meets: litige}}

match:
  until: 1000
  ties: play_on

variations:
  no_declarations:
    name: {en: No declarations, tr: Bildirimsiz}
    about:
      en: Only belote-rebelote counts, as in the federation's rules for classic Belote.
      tr: Federasyonun klasik Belot kurallarındaki gibi yalnızca belote-rebelote sayılır.
    changes:
      combinations: null
      steps: {declaring: null}
      quantities:
        all_declarations: null
        declarations: null
        team_total: {is: card_points + last_trick + belote_points}
      scoring: {lines: {takers_beaten: {worth: whole_pack + belote_points}}}
  no_undertrumping:
    name: {en: No undertrumping, tr: Alta çakmak zorunlu değil}
    about:
      en: A player who can neither follow suit nor beat an opponent's trump may play any card.
      tr: Renge uyamayan ve karşı tarafın kozunu geçemeyen oyuncu istediği kâğıdı atabilir.
    changes:
      tricks: {duties: {undertrump: null}}
      examples:
        too_low_to_overtrump: {legal: [QH, 7H, AD]}
  rounded:
    name: {en: Rounded scores, tr: Yuvarlanmış puanlar}
    about:
      en: Each score is rounded to the nearest ten, and 5 goes up.
      tr: Puanlar en yakın onluğa yuvarlanır; 5 yukarı gider.
    changes:
      scoring: {round: 10}

# Nothing below this line changes the game: it is for the rulebook.

names:
  declarer: {en: taker, tr: kozcu}
  opponent: {en: defender, tr: savunmacı}
glossary:
  declarer: {en: Called the “preneur” in French., tr: Fransızcada “preneur”.}

choices:
  steps.declaring: {en: "Are declarations played?", tr: "Bildirimler oynanır mı?"}
  steps.second_round:
    en: May the turned suit be named in the second round?
    tr: İkinci turda açık kâğıdın rengi koz seçilebilir mi?
  steps.belote: {en: "Must belote be announced?", tr: "Belotu söylemek gerekir mi?"}
  tricks.duties.undertrump:
    en: Must a player who cannot overtrump still play a trump?
    tr: Üste çakamayan oyuncu yine de koz atmak zorunda mıdır?
  remember.held_over:
    en: What becomes of held points after a second tie, or when the match ends?
    tr: Bekleyen puan, ikinci bir eşitlikte ya da parti bitince ne olur?
answers:
  steps.declaring: {en: "Yes, at the first trick.", tr: "Evet, ilk elde."}
  steps.second_round: {en: "No.", tr: "Hayır."}
  steps.belote:
    en: "No: the cards are shown as a matter of course."
    tr: "Hayır; kâğıtlar kendiliğinden gösterilir."
  tricks.duties.undertrump:
    en: "Yes, unless their partner is winning the trick."
    tr: "Evet; eli eşi alıyorsa gerekmez."
  remember.held_over: {en: "They add up, and lapse when the match ends.", tr: "Birikir; parti bitince silinir."}

examples:
  overtrump: {trumps: hearts, trick: [KS, 10H], hand: [9H, 7H, AD], legal: [9H]}
  too_low_to_overtrump: {trumps: hearts, trick: [KS, 10H], hand: [QH, 7H, AD], legal: [QH, 7H]}
  partner_is_winning: {trumps: hearts, trick: [AS, 7S], hand: [JH, 8D, 10C], legal: [JH, 8D, 10C]}
  over_partners_trump: {trumps: hearts, trick: [AH, 8H], hand: [9H, KH, 7C], legal: [9H]}
  saved_by_declarations:
    facts: {declarer: 1, card_points: [70, 82], last_trick: opponents, belote: 1, declared: [20, 0]}
    scores: [110, 92, 110, 92]
  litige:
    name: {en: A tie, tr: Eşitlik}
    facts: {declarer: 1, card_points: [81, 71], last_trick: opponents}
    scores: [0, 81, 0, 81]
  belote_kept:
    facts: {declarer: 1, card_points: [32, 120], last_trick: opponents, belote: 1}
    scores: [20, 162, 20, 162]
