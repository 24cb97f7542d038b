# Contract Bridge. To play differently, start from "tarokk new my_club --from bridge".

format: 1
name: {en: Contract Bridge, tr: Briç}
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: Four-deal (Chicago) Bridge, with each deal scored by itself as at duplicate.
  tr: Dört dağıtımlık (Chicago) briç; her dağıtım, turnuvalarda olduğu gibi kendi başına puanlanır.

players: 4
teams: opposite
direction: clockwise

deck: standard
trumps: by_bid

deal:
  hand: 13

auction:
  tricks: {lowest: 1, highest: 7, plus: 6}
  suits: [clubs, diamonds, hearts, spades, none]
  first: dealer
  rounds: until_all_pass
  declarer: first_of_suit
  doubles:
    double: {name: {en: double, tr: kontr}, times: 2}
    redouble: {name: {en: redouble, tr: sürkontr}, times: 4}

steps:
  dummy:
    name: {en: dummy, tr: yer}
    at: before_card           # and so just after the opening lead
    when: {is: partner, exactly: {tricks_played: 0}}
    open_hand: true
    played_by: declarer

tricks:
  first_lead: after_declarer
  must: [follow]

conditions:
  vulnerable:
    name: {en: vulnerable, tr: zonda}
    any_of: [{deal_in: 4}, {deal_in: [2, 3], is: dealer}]

quantities:
  stake: {name: {en: doubling factor, tr: kontr çarpanı}, doubling: game}
  trick_value:
    name: {en: trick value, tr: el değeri}
    by: trumps
    table: {clubs: 20, diamonds: 20, hearts: 30, spades: 30, none: 30}
  undoubled_points:
    name: {en: undoubled points, tr: kontrsuz puan}
    is: contract * trick_value
    plus: [{when: {trumps: none}, is: 10}]
  contract_points: {name: {en: contract points, tr: kontrat puanı}, is: undoubled_points * stake}
  game_bonus:
    name: {en: game bonus, tr: oyun primi}
    cases:
      - {when: {less_than: {contract_points: 100}}, is: 50}
      - {when: vulnerable, is: 500}
    is: 300
  slam_bonus:
    name: {en: slam bonus, tr: şlem primi}
    cases: [{when: vulnerable, is: 750}]
    is: 500
  overtrick_value:
    name: {en: overtrick value, tr: fazla el değeri}
    cases:
      - {when: {exactly: {doubles: 0}}, is: trick_value}
      - {when: vulnerable, is: 200 * doubles}
    is: 100 * doubles
  undertricks: {name: {en: undertricks, tr: eksik eller}, is: bid - tricks}
  doubled_penalty:
    name: {en: doubled penalty, tr: kontrlu ceza}
    cases:
      - {when: vulnerable, is: 300 * undertricks - 100}
      - {when: {at_most: {undertricks: 3}}, is: 200 * undertricks - 100}
    is: 300 * undertricks - 400
  penalty:
    name: {en: penalty, tr: ceza}
    cases:
      - {when: {at_least: {doubles: 1}}, is: doubled_penalty * doubles}
      - {when: vulnerable, is: 100 * undertricks}
    is: 50 * undertricks

scoring:
  lines:
    game:
      name: {en: contract, tr: kontrat}
      for: declarer
      when: {wins: bid}
      worth: contract_points
      otherwise: -penalty
    bonus:
      name: {en: game or part-score, tr: oyun ya da partskor}
      for: declarer
      when: {wins: bid}
      worth: game_bonus
    small_slam:
      name: {en: small slam, tr: küçük şlem}
      for: declarer
      when: {wins: bid, exactly: {contract: 6}}
      worth: slam_bonus
    grand_slam:
      name: {en: grand slam, tr: büyük şlem}
      for: declarer
      when: {wins: bid, exactly: {contract: 7}}
      worth: 2 * slam_bonus
    insult:
      name: {en: making a doubled contract, tr: kontrlu kontratı yapma}
      for: declarer
      when: {wins: bid, at_least: {doubles: 1}}
      worth: 50 * doubles
    overtricks:
      name: {en: overtricks, tr: fazla eller}
      for: declarer
      when: {at_least: {extra_tricks: 1}}
      worth: extra_tricks * overtrick_value
  settlement: paid

match:
  deals: 4
  after_void: same_dealer

variations:
  dealer_not_vulnerable:
    name: {en: Dealer's opponents vulnerable, tr: Dağıtmayan taraf zonda}
    about:
      en: In the second and third deals, the dealer's opponents are vulnerable instead.
      tr: İkinci ve üçüncü dağıtımda dağıtıcının tarafı değil, karşı taraf zondadır.
    changes:
      conditions:
        vulnerable: {any_of: [{deal_in: 4}, {deal_in: [2, 3], not: {is: dealer}}]}
  honours:
    name: {en: Honours, tr: Onörler}
    about:
      en: Four of the top five trumps in one hand earn 100. All five, or four aces at no trumps, earn 150.
      tr: En büyük beş kozun dördü aynı oyuncudaysa 100; beşi de ondaysa ya da kozsuzda dört ası varsa 150 puan.
    changes:
      quantities:
        honours_held:
          name: {en: trump honours, tr: koz onörleri}
          count: [{cards: [aces, kings, queens, jacks, tens], among: [trumps]}]
          in: dealt
      scoring:
        lines:
          four_honours:
            name: {en: four honours, tr: dört onör}
            for: each_player
            when: {exactly: {honours_held: 4}}
            worth: 100
          full_honours:
            name: {en: five honours or four aces, tr: beş onör ya da dört as}
            for: each_player
            when: {any_of: [{exactly: {honours_held: 5}}, {trumps: none, was_dealt: {all: [aces]}}]}
            worth: 150
  passed_out_counts:
    name: {en: No redeal, tr: Yeniden dağıtım yok}
    about:
      en: A deal that all four pass counts as one of the four, and the deal passes on.
      tr: Herkesin pas dediği dağıtım da dört dağıtımdan biri sayılır; dağıtma sırası ilerler.
    changes:
      match: {void_counts: true, after_void: next_dealer}

# Nothing below this line changes the game: it is for the rulebook.

names:
  declarer: {en: declarer, tr: deklaran}
  opponent: {en: defender, tr: savunmacı}
  contract_value: {en: level, tr: seviye}
  double: {en: double, tr: kontr}
glossary:
  partner: {en: The declarer's partner is called dummy., tr: Deklaranın ortağına “yer” denir.}

choices:
  conditions.vulnerable:
    en: Who is vulnerable in the second and third deals?
    tr: İkinci ve üçüncü dağıtımda kim zondadır?
  scoring.lines.bonus:
    en: When is a part-score or game paid for?
    tr: Partskor ya da oyun primi ne zaman yazılır?
  match.after_void: {en: "What happens when all four pass?", tr: "Herkes pas derse ne olur?"}
answers:
  conditions.vulnerable: {en: "The dealer's side.", tr: "Dağıtıcının tarafı."}
  scoring.lines.bonus: {en: "At once, in the same deal.", tr: "Hemen, aynı dağıtımda."}
  match.after_void: {en: "The same player deals again.", tr: "Aynı oyuncu yeniden dağıtır."}

examples:
  follow_suit: {contract: 4H, trumps: hearts, trick: [KS], hand: [2S, AH, 9D], legal: [2S]}
  ruff: {contract: 4H, trumps: hearts, trick: [KS, AS, 2H, 3S], winner: 2H}
  no_trumps: {contract: 3NT, trumps: none, trick: [KS, AS, 2H, 3S], winner: AS}
  part_score: {facts: {contract: 2S, declarer: 1, tricks: 9}, scores: [140, -140, 140, -140]}
  three_down_doubled: {facts: {contract: 3NT, declarer: 1, double: yes, tricks: 6}, scores: [-500, 500, -500, 500]}
