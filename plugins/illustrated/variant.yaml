# Illustrated Hungarian Tarokk: Paskievics with six more bonuses.
# To play differently, start from "tarokk new my_club --from illustrated".

format: 1
extends: hungarian
name: {en: Illustrated Hungarian Tarokk, tr: Resimli Macar Tarokku}
about:
  en: >-
    Hungarian Tarokk with six more bonuses, each of which promises a card to a trick, and with a doubled round
    after a deal is thrown in. These rules follow the account on the Pagat website.
  tr: >-
    Her biri bir kâğıdı belli bir ele bağlayan altı ek primle oynanan Macar Tarokku; bozulan dağıtımdan sonra
    puanlar bir süre iki kat sayılır. Bu kurallar Pagat sitesindeki anlatımı izler.

auction:
  jumps: {needs: {any: [high_honours]}, obliges: null}

announcements:
  duties:                     # an ultimó that has been raised to an uhu can no longer be doubled
    raised_pagat: {never: [contra ultimo], when: {nobody: ultimo_stands}}
    raised_spades:
      never: [contra king_ultimo_spades]
      when: {nobody: {announced: king_ultimo_spades, not: {announced: king_uhu_spades}}}
    raised_clubs:
      never: [contra king_ultimo_clubs]
      when: {nobody: {announced: king_ultimo_clubs, not: {announced: king_uhu_clubs}}}
    raised_hearts:
      never: [contra king_ultimo_hearts]
      when: {nobody: {announced: king_ultimo_hearts, not: {announced: king_uhu_hearts}}}
    raised_diamonds:
      never: [contra king_ultimo_diamonds]
      when: {nobody: {announced: king_ultimo_diamonds, not: {announced: king_uhu_diamonds}}}

declarations:
  compulsory_with: [ultimo, uhu, king_ultimo_spades, king_ultimo_clubs, king_ultimo_hearts, king_ultimo_diamonds,
                    king_uhu_spades, king_uhu_clubs, king_uhu_hearts, king_uhu_diamonds]

conditions:
  unbeaten: {of: other_side, wins: no_trick}
  ultimo_stands: {announced: ultimo, not: {announced: uhu}}
  ultimo_raised: {all_of: [{announced: ultimo}, {announced: uhu}]}

scoring:
  lines:                      # the new bonuses are worth nothing unless announced
    centrum:
      name: centrum
      only_if: {announced: centrum}
      when: {trick: {number: 5, with: [T20]}, not: {trick: {number: [1, 2, 3, 4], won_by: others}}}
      worth: 0
      announced: {worth: 10, holds_back: [T20], for_trick: 5, binds_while: unbeaten}
    small_bird:
      name: {en: small bird, tr: küçük kuş}
      only_if: {announced: small_bird}
      when: {trick: {number: 6, with: [T21]}, not: {trick: {number: [1, 2, 3, 4, 5], won_by: others}}}
      worth: 0
      announced: {worth: 10, holds_back: [T21], for_trick: 6, binds_while: unbeaten}
    large_bird:
      name: {en: large bird, tr: büyük kuş}
      only_if: {announced: large_bird}
      when: {trick: {number: 7, with: [FOOL]}, not: {trick: {number: [1, 2, 3, 4, 5, 6], won_by: others}}}
      worth: 0
      announced: {worth: 10, holds_back: [FOOL], for_trick: 7, binds_while: unbeaten}
    uhu:
      name: pagát uhu
      only_if: {announced: uhu}
      when: {trick: {number: 8, with: [T1]}}
      worth: 0
      announced: {worth: 20, when: {not: {said: [announce ultimo]}}, holds_back: [T1], for_trick: 8}
    ultimo:
      only_if: {not: ultimo_raised}
      announced: {not_after: [uhu], for_trick: 9, binds_while: {not: {announced: uhu}}}
    late_ultimo:
      name: {en: ultimó after a failed uhu, tr: batan uhudan sonra ultimó}
      when: {meets: ultimo_raised, wins_last_trick_with: [T1]}
      worth: 5
    failed_ultimo:
      unless: {announced: null, meets: ultimo_stands}
    king_ultimo_spades:
      name: {en: king ultimó in spades, tr: maça papazı ultimó}
      only_if: {announced: king_ultimo_spades, not: {announced: king_uhu_spades}}
      when: {trick: {number: 9, with: [KS]}}
      worth: 0
      announced: {worth: 15, not_after: [king_uhu_spades], holds_back: [KS], for_trick: 9,
                  binds_while: {not: {announced: king_uhu_spades}}}
    king_ultimo_clubs:
      name: {en: king ultimó in clubs, tr: sinek papazı ultimó}
      only_if: {announced: king_ultimo_clubs, not: {announced: king_uhu_clubs}}
      when: {trick: {number: 9, with: [KC]}}
      worth: 0
      announced: {worth: 15, not_after: [king_uhu_clubs], holds_back: [KC], for_trick: 9,
                  binds_while: {not: {announced: king_uhu_clubs}}}
    king_ultimo_hearts:
      name: {en: king ultimó in hearts, tr: kupa papazı ultimó}
      only_if: {announced: king_ultimo_hearts, not: {announced: king_uhu_hearts}}
      when: {trick: {number: 9, with: [KH]}}
      worth: 0
      announced: {worth: 15, not_after: [king_uhu_hearts], holds_back: [KH], for_trick: 9,
                  binds_while: {not: {announced: king_uhu_hearts}}}
    king_ultimo_diamonds:
      name: {en: king ultimó in diamonds, tr: karo papazı ultimó}
      only_if: {announced: king_ultimo_diamonds, not: {announced: king_uhu_diamonds}}
      when: {trick: {number: 9, with: [KD]}}
      worth: 0
      announced: {worth: 15, not_after: [king_uhu_diamonds], holds_back: [KD], for_trick: 9,
                  binds_while: {not: {announced: king_uhu_diamonds}}}
    king_uhu_spades:
      name: {en: king uhu in spades, tr: maça papazı uhu}
      only_if: {announced: king_uhu_spades}
      when: {trick: {number: 8, with: [KS]}}
      worth: 0
      announced: {worth: 20, when: {not: {said: [announce king_ultimo_spades]}}, holds_back: [KS], for_trick: 8}
    king_uhu_clubs:
      name: {en: king uhu in clubs, tr: sinek papazı uhu}
      only_if: {announced: king_uhu_clubs}
      when: {trick: {number: 8, with: [KC]}}
      worth: 0
      announced: {worth: 20, when: {not: {said: [announce king_ultimo_clubs]}}, holds_back: [KC], for_trick: 8}
    king_uhu_hearts:
      name: {en: king uhu in hearts, tr: kupa papazı uhu}
      only_if: {announced: king_uhu_hearts}
      when: {trick: {number: 8, with: [KH]}}
      worth: 0
      announced: {worth: 20, when: {not: {said: [announce king_ultimo_hearts]}}, holds_back: [KH], for_trick: 8}
    king_uhu_diamonds:
      name: {en: king uhu in diamonds, tr: karo papazı uhu}
      only_if: {announced: king_uhu_diamonds}
      when: {trick: {number: 8, with: [KD]}}
      worth: 0
      announced: {worth: 20, when: {not: {said: [announce king_ultimo_diamonds]}}, holds_back: [KD], for_trick: 8}
  times: factor

remember:                     # a deal that is thrown in doubles each of the next four
  factor:
    name: {en: factor for the coming deal, tr: sıradaki dağıtımın çarpanı}
    for: table
    starts: 1
    becomes: second_factor
    after_void: 2 * factor
  second_factor:
    name: {en: factor for the second deal to come, tr: sıradaki ikinci dağıtımın çarpanı}
    for: table
    starts: 1
    becomes: third_factor
    after_void: 2 * second_factor
  third_factor:
    name: {en: factor for the third deal to come, tr: sıradaki üçüncü dağıtımın çarpanı}
    for: table
    starts: 1
    becomes: fourth_factor
    after_void: 2 * third_factor
  fourth_factor:
    name: {en: factor for the fourth deal to come, tr: sıradaki dördüncü dağıtımın çarpanı}
    for: table
    starts: 1
    becomes: 1
    after_void: 2 * fourth_factor

match: {deals: 16}

by_players:
  5:
    remember:
      fourth_factor: {becomes: fifth_factor}
      fifth_factor:
        name: {en: factor for the fifth deal to come, tr: sıradaki beşinci dağıtımın çarpanı}
        for: table
        starts: 1
        becomes: 1
        after_void: 2 * fifth_factor
    match: {deals: 20}

variations:
  doubled_round: null         # it is the rule here
  kovacs: null
  eagle:
    name: {en: The eagle, tr: Kartal}
    about:
      en: The II has an ultimó and an uhu, exactly like the pagát's.
      tr: II numaralı kozun da tıpkı Pagát gibi ultimó ve uhu primleri vardır.
    changes:
      announcements:
        duties: {raised_eagle: {never: [contra eagle_ultimo], when: {nobody: eagle_stands}}}
      declarations: {compulsory_with: {add: [eagle_ultimo, eagle_uhu]}}
      conditions:
        eagle_stands: {announced: eagle_ultimo, not: {announced: eagle_uhu}}
        eagle_raised: {all_of: [{announced: eagle_ultimo}, {announced: eagle_uhu}]}
      scoring:
        lines:
          eagle_ultimo:
            name: {en: eagle ultimó, tr: kartal ultimó}
            only_if: {not: eagle_raised}
            when: {wins_last_trick_with: [T2]}
            worth: 5
            announced: {worth: 10, not_after: [eagle_uhu], holds_back: [T2], for_trick: 9,
                        binds_while: {not: {announced: eagle_uhu}}}
          late_eagle:
            name: {en: eagle ultimó after a failed uhu, tr: batan uhudan sonra kartal ultimó}
            when: {meets: eagle_raised, wins_last_trick_with: [T2]}
            worth: 5
          failed_eagle:
            name: {en: failed eagle ultimó, tr: batan kartal ultimó}
            when: {loses_last_trick_with: [T2]}
            worth: -5
            unless: eagle_stands
          eagle_uhu:
            name: {en: eagle uhu, tr: kartal uhu}
            only_if: {announced: eagle_uhu}
            when: {trick: {number: 8, with: [T2]}}
            worth: 0
            announced: {worth: 20, when: {not: {said: [announce eagle_ultimo]}}, holds_back: [T2], for_trick: 8}
  pagat_catch:
    name: {en: Pagát-catch, tr: Pagát avı}
    about:
      en: Taking the other side's pagát scores 4, or 8 if announced.
      tr: Karşı tarafın Pagát kâğıdını almak 4, ilan edilmişse 8 puandır.
    changes:
      scoring:
        lines:
          pagat_catch: {name: {en: pagát-catch, tr: Pagát avı}, when: {catches: T1}, worth: 4, announced: 8}
  rounds_wait:
    name: {en: Doubled rounds wait, tr: Çift dağıtımlar sıraya girer}
    about:
      en: A second doubled round waits until the first has ended, so that nothing is quadrupled.
      tr: Yeni çift dağıtımlar, öncekiler bittikten sonra başlar; böylece hiçbir puan dörde katlanmaz.
    changes:
      remember:
        factor: null
        second_factor: null
        third_factor: null
        fourth_factor: null
        doubled_deals:
          name: {en: doubled deals to come, tr: kalan çift dağıtım sayısı}
          for: table
          becomes: {is: doubled_deals - 1, least: 0}
          after_void: doubled_deals + 4
      quantities:
        round_factor: {name: {en: round factor, tr: dağıtım çarpanı}, is: 1 + doubled_deals, most: 2}
      scoring: {times: round_factor}
      by_players:
        5: {remember: {fourth_factor: null, fifth_factor: null, doubled_deals: {after_void: doubled_deals + 5}}}

# Nothing below this line changes the game: it is for the rulebook.

choices:
  auction.jumps.obliges: null
  auction.jumps.needs: {en: "What does a cue bid need?", tr: "Sıçrama için ne gerekir?"}
  scoring.lines.uhu:
    en: What is the pagát uhu worth, and who may raise an ultimó to it?
    tr: Pagát uhu kaç puandır, ultimóyu uhuya kim yükseltebilir?
  match.deals: {en: "How long is a match?", tr: "Parti ne kadar sürer?"}
answers:
  auction.jumps.obliges: null
  scoring.lines.uhu:
    en: "20 points, only when announced. Not the player who announced the ultimó."
    tr: "Yalnızca ilan edilirse 20 puan. Ultimóyu ilan eden oyuncunun kendisi yükseltemez."

examples:
  volat_lost_uhu_made:
    facts: {contract: two, declarer: 1, partner: 3, card_points: 73, announced: [trull, uhu, volat], kontra: volat,
            trull: declarer, uhu: declarer}
    scores: [-2, 2, -2, 2]
  ultimo_after_uhu:
    facts: {contract: two, declarer: 1, partner: 3, card_points: 55, announced: [ultimo, uhu], ultimo: declarer}
    scores: [-13, 13, -13, 13]
