# Auction Pitch. To play differently, start from "tarokk new my_club --from pitch".

format: 1
name: Auction Pitch
family: {en: Other trick-taking games, tr: Öteki el alma oyunları}
about:
  en: The American game of four points, also called Setback or High-Low-Jack, in its partnership form.
  tr: Setback ya da High-Low-Jack de denen, dört sayı için oynanan eşli Amerikan oyunu.

players: 4
teams: opposite
direction: clockwise

deck: standard
trumps: first_lead

deal:
  hand: 6
  packet: 3

auction:
  rounds: one
  numbers: [2, 3, 4]
  contracts:
    smudge:
      name: smudge
      value: 5
      changes:
        conditions: {successful: {at_least: {points: 4}, wins: every_trick}}
        scoring: {lines: {bid: {worth: 5, otherwise: -5}}}
  hold: true
  holders: anyone
  duties:
    dealer_holds: {never: [hold], unless: {is: dealer}}
    dealer_is_stuck: {never: [pass], when: {is: dealer, exactly: {players_passed: 3}}}

tricks:
  first_lead: declarer
  must: []
  duties:
    follow_or_trump: {must: [suit_led, trumps], when: {holds: {any: [suit_led]}}}

conditions:
  successful: {name: {en: successful, tr: başarılı}, at_least: {points: bid}}

quantities:
  points: {name: {en: tally, tr: kazanılan sayı}, is: high + low + jack + game}
  high:
    name: {en: point for High, tr: Büyük sayısı}
    is: 1
    when: {pile_holds: {any: {cards: [trumps], among: [dealt_cards], pick: highest}}}
  low:
    name: {en: point for Low, tr: Küçük sayısı}
    is: 1
    when: {pile_holds: {any: {cards: [trumps], among: [dealt_cards], pick: lowest}}}
  jack:
    name: {en: point for Jack, tr: Vale sayısı}
    is: 1
    when: {pile_holds: {any: [jack of trumps]}}
  game:
    name: {en: point for Game, tr: Oyun sayısı}
    is: 1
    when: {more_than: {card_points: their_card_points}}
  their_card_points:
    name: {en: other team's card points, tr: karşı tarafın kâğıt puanı}
    of: other_side
    is: card_points

scoring:
  cards: {tens: 10, aces: 4, kings: 3, queens: 2, jacks: 1, others: 0}
  lines:
    bid: {name: {en: bid, tr: teklif}, for: declarer, when: successful, worth: points, otherwise: -bid}
    defence: {name: {en: defence, tr: savunma}, for: opponents, worth: points}

match:
  won_when: {is: declarer, meets: successful, at_least: {new_total: 21}}

variations:
  low_as_dealt:
    name: {en: Low as dealt, tr: Küçük gelene yazılır}
    about:
      en: Low belongs to the team that was dealt it, whoever takes it.
      tr: Küçük, kim alırsa alsın, dağıtımda kime geldiyse onun takımına yazılır.
    changes:
      quantities:
        low: {when: {pile_holds: null, was_dealt: {any: {cards: [trumps], among: [dealt_cards], pick: lowest}}}}
  to_eleven:
    name: {en: To eleven, tr: On bire kadar}
    about:
      en: Either team wins on reaching 11. If both do so in one deal, the pitcher's team wins.
      tr: On bire ulaşan takım savunmada da olsa kazanır. İkisi birden ulaşırsa ihalecinin takımı kazanır.
    changes:
      match:
        won_when:
          is: null
          meets: null
          at_least: {new_total: 11}
          any_of: [{is: declarer}, {of: other_side, less_than: {new_total: 11}}]
  no_sticking:
    name: {en: No sticking, tr: Dağıtıcıya kalmaz}
    about:
      en: The dealer may pass after three passes, and the deal is then void.
      tr: Üç pastan sonra dağıtıcı da pas diyebilir; o zaman dağıtım bozulur.
    changes:
      auction: {duties: {dealer_is_stuck: null}}

# Nothing below this line changes the game: it is for the rulebook.

names:
  declarer: {en: pitcher, tr: ihaleci}
  opponent: {en: defender, tr: savunmacı}

choices:
  auction.hold:
    en: May the dealer take over a bid without raising it?
    tr: Dağıtıcı, artırmadan ihaleyi alabilir mi?
  tricks.duties.follow_or_trump:
    en: May a player trump while able to follow suit?
    tr: Renge uyabilen oyuncu koz atabilir mi?
  quantities.low: {en: "Who scores Low?", tr: "Küçük kime yazılır?"}
answers:
  auction.hold: {en: "Yes.", tr: "Evet."}
  tricks.duties.follow_or_trump: {en: "Yes.", tr: "Evet."}
  quantities.low: {en: "The side that wins it in a trick.", tr: "Onu bir elde alan tarafa."}

examples:
  follow_or_trump: {trumps: spades, trick: [KD], hand: [9D, 4S, AC], legal: [9D, 4S]}
  free_when_void: {trumps: spades, trick: [KD], hand: [4S, AC, 7H], legal: [4S, AC, 7H]}
  trump_lead: {trumps: spades, trick: [KS], hand: [9D, 4S, AC], legal: [4S]}
  three_made:
    facts: {contract: 3, declarer: 2, card_points: [22, 29], high: declarer, low: declarer, jack: declarer}
    scores: [1, 3, 1, 3]
