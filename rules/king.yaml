# King, also called Rıfkı. To play differently, start from "tarokk new my_club --from king".

format: 1
name: King
family: {en: Turkish table games, tr: Türk masa oyunları}
about:
  en: >-
    Also called Rıfkı. In twenty deals, each player chooses three penalties to dodge and names trumps twice.
    “Almaz” means “takes no”: el is a trick, kupa a heart, erkek a king or jack, and kız a queen.
    Son İki is the last two tricks, and Koz is trumps.
  tr: Rıfkı da denir. Yirmi dağıtım boyunca her oyuncu üç kez ceza, iki kez koz söyler.

players: 4
teams: none
direction: counterclockwise

deck: standard
trumps: chosen

deal:
  hand: 13

steps:
  first_chooser: {when: {deal_in: 1, holds: {all: [2D]}}, becomes: declarer}
  later_chooser: {by: after_dealer, unless: {deal_in: 1}, becomes: declarer}
  choice:
    at: before_play
    by: declarer
    choose:
      may_pass: false
      contracts: [el_almaz, kupa_almaz, erkek_almaz, kiz_almaz, rifki, son_iki]
      trumps: any
      duties:
        three_penalties:
          name: {en: three penalties each, tr: üç ceza hakkı}
          never: [bid]
          when: {at_least: {penalties_chosen: 3}}
        two_trump_deals:
          name: {en: two trump deals each, tr: iki koz hakkı}
          never: [trump]
          when: {at_least: {trumps_chosen: 2}}
  trump_deal: {unless: {trumps: none}, contract: koz}

tricks:
  first_lead: declarer
  must: [follow]

contracts:
  el_almaz:
    name: El Almaz
    quota: 2
    changes:
      scoring: {lines: {taken: {worth: -50 * tricks}}}
  kupa_almaz:
    name: Kupa Almaz
    quota: 2
    changes:
      tricks:
        held_back: {breaking_hearts: {cards: [hearts], from: leading, until_played: [hearts]}}
        duties: {throw_heart: {must: [hearts], when: cannot_follow}}
        until: {everyone: {holds: {none: [hearts]}}}
      scoring: {lines: {taken: {worth: -30 * hearts}}}
  erkek_almaz:
    name: Erkek Almaz
    quota: 2
    changes:
      tricks:
        duties:
          beaten_man: {must: {cards: [kings, jacks], among: [suit_led], except: [winning_cards]}}
          throw_man: {must: [kings, jacks], when: cannot_follow}
        until: {everyone: {holds: {none: [kings, jacks]}}}
      scoring: {lines: {taken: {worth: -60 * men}}}
  kiz_almaz:
    name: Kız Almaz
    quota: 2
    changes:
      tricks:
        duties:
          beaten_queen: {must: {cards: [queens], among: [suit_led], except: [winning_cards]}}
          throw_queen: {must: [queens], when: cannot_follow}
        until: {everyone: {holds: {none: [queens]}}}
      scoring: {lines: {taken: {worth: -100 * queens}}}
  rifki:
    name: Rıfkı
    quota: 2
    changes:
      tricks:
        held_back: {breaking_hearts: {cards: [hearts], from: leading, until_played: [hearts]}}
        duties:
          beaten_rifki: {must: [KH], when: {led: [hearts], trick_holds: {all: [AH]}}}
          throw_rifki: {must: [KH], when: cannot_follow}
          throw_other_heart: {must: [hearts], when: cannot_follow}
        until: {already_played: [KH]}
      scoring: {lines: {taken: {when: {captures_all: [KH]}, worth: -320}}}
  son_iki:
    name: Son İki
    quota: 2
    changes:
      scoring: {lines: {taken: {worth: -180 * last_two}}}
  koz:
    name: Koz
    changes:
      tricks:
        must: [follow, trump, overtrump]
        held_back: {breaking_trumps: {cards: [trumps], from: leading, until_played: [trumps]}}

conditions:
  cannot_follow: {leading: false, holds: {none: [suit_led]}}

quantities:
  hearts: {name: {en: hearts taken, tr: alınan kupa sayısı}, count: [hearts]}
  men: {name: {en: men taken, tr: alınan erkek sayısı}, count: [kings, jacks]}
  queens: {name: {en: queens taken, tr: alınan kız sayısı}, count: [queens]}
  last_two: {name: {en: last tricks taken, tr: alınan son el sayısı}, tricks: {number: [second_last, last]}}
  penalties_chosen:
    name: {en: number of penalties chosen, tr: söylenen ceza sayısı}
    contracts_played: [el_almaz, kupa_almaz, erkek_almaz, kiz_almaz, rifki, son_iki]
  trumps_chosen: {name: {en: number of trump deals chosen, tr: söylenen koz sayısı}, contracts_played: [koz]}

scoring:
  lines:
    taken: {name: {en: points, tr: puan}, worth: 50 * tricks}

match:
  deals: 20
  next_dealer: declarer
  wins_with: 0

variations:
  king_yapmak:
    name: {en: Making King, tr: King yapmak}
    about:
      en: Whoever takes ten tricks or more in a trump deal wins the match alone.
      tr: Koz oyununda en az on el alan oyuncu partiyi tek başına kazanır.
    changes:
      match: {won_when: {contract: koz, tricks_at_least: 10}}
  king_with_eleven:
    name: {en: King with eleven, tr: On bir elle King}
    about: {en: Making King takes eleven tricks., tr: King yapmak için on bir el gerekir.}
    changes:
      match: {won_when: {contract: koz, tricks_at_least: 11}}
  king_with_thirteen:
    name: {en: King with thirteen, tr: On üç elle King}
    about: {en: Making King takes all thirteen tricks., tr: King yapmak için on üç elin hepsi gerekir.}
    changes:
      match: {won_when: {contract: koz, tricks_at_least: 13}}
  penalties_first:
    name: {en: Penalties first, tr: Önce cezalar}
    about: {en: The first four deals must be penalties., tr: İlk dört dağıtımda koz söylenemez.}
    changes:
      steps:
        choice: {choose: {duties: {penalties_first: {never: [trump], when: {deal_in: [1, 2, 3, 4]}}}}}
  one_queen_each:
    name: {en: One queen each, tr: Herkese bir kız}
    about:
      en: If everyone takes one queen in Kız Almaz, the deal is void, and the same player chooses on new cards.
      tr: Kız Almaz'da herkes birer kız alırsa dağıtım bozulur; yeni kâğıtlarla aynı oyuncu yeniden seçer.
    changes:
      steps:
        first_chooser: {unless: {anyone: {at_least: {choice_owed: 1}}}}
        same_chooser: {at: after_deal, when: {at_least: {choice_owed: 1}}, becomes: declarer}
        one_queen_each:
          at: after_play
          when: {contract: kiz_almaz, everyone: {exactly: {queens: 1}}}
          ends: void
      quantities:
        choice_made: {name: {en: choice made, tr: kullanılan seçim hakkı}, is: 1, when: {is: declarer}}
      remember:
        choice_owed: {name: {en: choice owed, tr: saklı seçim hakkı}, becomes: 0, after_void: choice_made}
      match: {after_void: same_dealer}

# Nothing below this line changes the game: it is for the rulebook.

names:
  declarer: {en: chooser, tr: seçici}
glossary:
  declarer:
    en: One with only trumps left to choose is a “mecburi kozcu”; one with only penalties, a “mecburi cezacı”.
    tr: Yalnızca koz hakkı kalana “mecburi kozcu”, yalnızca ceza hakkı kalana “mecburi cezacı” denir.

choices:
  tricks.must.overtrump:
    en: Must a trump beat the trumps already in the trick?
    tr: Atılan koz, yerdeki kozları geçmek zorunda mıdır?
  tricks.held_back.breaking_trumps: {en: "When may trumps be led?", tr: "El ne zaman kozla açılabilir?"}
  tricks.duties.throw_other_heart:
    en: In Rıfkı, must a player who cannot follow throw a heart?
    tr: Rıfkı'da renge uyamayan oyuncu kupa atmak zorunda mıdır?
answers:
  tricks.must.overtrump: {en: "Yes, if it can.", tr: "Geçebiliyorsa evet."}
  tricks.held_back.breaking_trumps:
    en: "Once a trump has been played, or with nothing else in hand."
    tr: "Bir koz oynandıktan sonra ya da elde başka kâğıt kalmadığında."
  tricks.duties.throw_other_heart: {en: "Yes.", tr: "Evet."}

examples:
  beaten_jack: {contract: erkek_almaz, trumps: none, trick: [QS], hand: [KS, JS, 4S, 9D], legal: [JS]}
  rifki_is_thrown: {contract: rifki, trumps: none, trick: [7C], hand: [KH, 3H, AD], legal: [KH]}
  overtrumping: {contract: koz, trumps: hearts, trick: [9C, 8H], hand: [JH, 4H, AD], legal: [JH]}
  queens_fall: {contract: kiz_almaz, trumps: none, trick: [5D, 9D, QS, QC], winner: 9D}
  men_taken: {facts: {contract: erkek_almaz, declarer: 1, men: [3, 0, 4, 1]}, scores: [-180, 0, -240, -60]}
  trump_deal: {facts: {contract: hearts, declarer: 1, tricks: [6, 3, 3, 1]}, scores: [300, 150, 150, 50]}
